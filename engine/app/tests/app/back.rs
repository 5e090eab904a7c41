//! Going back, by Escape, by a Back choice and by the system's Back button.

use crate::crawler::{SCREENS, heading};
use crate::explorer::Explorer;
use crate::player::{PAUSE, Player, games};
use crate::test_store::TestStore;
use stairwell_app::Signal;
use stairwell_scene::{AssistCommand, Input};
use stairwell_storage::Claim;
use std::collections::HashSet;

const PICKER: &str = "Stairwell";
/// More than the deepest screen needs.
const MOST_PRESSES: usize = 10;

const WAYS_BACK: [fn(&mut Player); 4] = [
    |player| player.tap("Escape"),
    |player| player.choose("Back"),
    |player| _ = player.after(PAUSE, Signal::Click(Input::Menu)),
    Player::back,
];

impl Player {
    fn back(&mut self) {
        assert!(self.app.can_go_back() && self.after(PAUSE, Signal::Back));
    }

    fn heading(&self) -> String {
        heading(&self.app.scene()).into()
    }
}

#[test]
fn back_from_settings_lands_on_the_picker_that_opened_it() {
    for back in WAYS_BACK {
        let mut player = TestStore::default().picker();
        player.choose("Settings");
        player.choose("Volume");
        back(&mut player);
        assert_eq!([player.heading(), player.selected()], [PICKER, "Settings"]);
    }
}

#[test]
fn every_way_back_retraces_the_way_in_with_each_cursor_where_it_was() {
    let paths: [&[&str]; 4] = [
        &["More", "Settings", "Change keys"],
        &["More", "Export and import", "Export another save", "Dungeon of Ash, your own", "Export"],
        &["More", "History", "Other games", "FlipRogue"],
        &["More", "Seeds and the daily dungeon", "Daily dungeon", "Enter a seed"],
    ];
    for (path, back) in paths.into_iter().flat_map(|path| WAYS_BACK.map(|back| (path, back))) {
        let mut player = Player::in_run(&TestStore::default(), "ash", None);
        player.tap("Escape");
        let mut visited = Vec::new();
        for &label in path {
            visited.push([player.heading(), label.into()]);
            player.choose(label);
        }
        while let Some(place) = visited.pop() {
            back(&mut player);
            assert_eq!([player.heading(), player.selected()], place);
        }
    }
}

#[test]
fn a_screen_that_is_returned_to_shows_what_has_changed() {
    let store = TestStore::default();
    Player::in_run(&store, "ash", None).play_turns(2);
    let mut player = store.picker();
    player.assert_card_says("Run waiting");
    for label in ["Saves", "Dungeon of Ash, your own", "Remove", "Remove it"] {
        player.choose(label);
    }
    player.assert_card_says("Nothing is saved yet");
    for label in ["Recently removed", "Dungeon of Ash", "Restore", "Back"] {
        player.choose(label);
    }
    player.assert_card_says("Nothing has been removed");
    player.back();
    player.assert_card_says("Dungeon of Ash, your own");
    for label in ["Dungeon of Ash, your own", "Set the run aside", "Set it aside", "Back"] {
        player.choose(label);
    }
    assert!(player.heading() == PICKER && !player.card().contains("Run waiting"));
}

#[test]
fn the_history_beneath_an_import_lists_the_runs_that_it_brought() {
    let other = TestStore::default();
    Player::in_run(&other, "ash", None).play_turns(2);
    let store = TestStore::default();
    Player::on_another_device(&store, "ash", None).play_turns(2);
    let mut player = store.picker();
    player.choose("History");
    player.choose("Dungeon of Ash");
    player.app.take_file(&other.export("ash", None).bytes());
    player.choose("Replace it");
    player.back();
    player.assert_card_says("Set aside");
}

#[test]
fn a_game_that_was_launched_directly_is_saved_and_left_for_the_picker_where_back_ends() {
    for game in games() {
        let store = TestStore::default();
        let mut player = Player::in_run(&store, game, None);
        while player.status().turn < 3 {
            let input = player.any_input();
            player.click_unsaved(input);
        }
        let digest = player.digest();
        player.back();
        player.assert_card_says("Run waiting");
        assert_eq!((player.app.address().game, player.app.can_go_back()), (None, false));
        assert!(!player.after(PAUSE, Signal::Back) && player.heading() == PICKER);
        assert_eq!(Player::launch(&store, Some(game), None).digest(), digest);
    }
}

#[test]
fn in_play_back_first_closes_what_is_open() {
    let opened =
        [("deathward", "k"), ("deathward", "i"), ("deathward", "x"), ("fliprogue", "i"), ("fliprogue", "l")];
    for (game, key) in opened.into_iter().chain(games().flat_map(|game| [(game, ";"), (game, "?")])) {
        let mut player = Player::in_run(&TestStore::default(), game, Some("7"));
        player.tap("Space");
        let before = (player.app.scene(), player.digest());
        player.tap(key);
        assert!(player.app.scene() != before.0, "{key} in {game}");
        player.back();
        assert!((player.app.scene(), player.digest()) == before, "{key} in {game}");
    }
}

#[test]
fn back_stops_auto_move_and_stays_in_the_game() {
    let mut player = Player::in_run(&TestStore::default(), "fliprogue", Some("7"));
    player.after(PAUSE, Signal::Click(Input::Assist(AssistCommand::Explore)));
    assert!(player.app.wake_at().is_some());
    player.back();
    assert!(player.app.known().is_some() && player.app.wake_at().is_none());
}

#[test]
fn back_does_not_waste_a_scroll_that_is_being_aimed() {
    let mut explorer = Explorer::wizard(1);
    explorer.use_shortcut("Wizard: know everything");
    let scroll = (0..100).find_map(|_| {
        explorer.use_shortcut("Wizard: fill the pack");
        explorer.player.app.scene().slots.into_iter().find(|slot| slot.detail.contains("Teleport"))
    });
    explorer.click(scroll.expect("the wizard finds one").input);
    let player = &mut explorer.player;
    assert!(player.app.scene().board.unwrap().cursor.is_some());
    player.back();
    assert_eq!(player.heading(), PICKER);
}

#[test]
fn from_every_screen_back_reaches_the_picker_and_changes_no_game() {
    let mut games_where_escape_acts = HashSet::new();
    for route in SCREENS.iter() {
        let mut player = route.follow();
        let (start, digest) = (player.heading(), player.app.digest());
        for _ in 0..MOST_PRESSES {
            player.after(PAUSE, Signal::Back);
            assert!(player.app.digest().is_none_or(|after| Some(after) == digest), "from {start}");
        }
        assert!(!player.app.can_go_back() && player.heading() == PICKER, "from {start}");

        let mut player = route.follow();
        player.tap("Escape");
        games_where_escape_acts.extend(player.app.address().game.filter(|_| player.app.digest() != digest));
    }
    assert_eq!(games_where_escape_acts, ["deathward", "fliprogue"].into());
}

#[test]
fn back_asks_before_it_leaves_a_game_that_cannot_be_saved() {
    let store = TestStore::default();
    let mut player = Player::in_run(&store, "ash", None);
    store.full.set(true);
    player.play_turns(2);
    player.back();
    player.assert_card_says("Leave without saving?");
    player.back();
    assert!(player.app.known().is_some());

    player.back();
    player.choose("Free some room");
    store.full.set(false);
    player.back();
    player.choose("Leave");
    player.assert_card_says("Run waiting");
}

#[test]
fn back_leaves_a_replay_for_the_card_that_opened_it() {
    let mut player = Player::in_run(&TestStore::default(), "ash", None);
    player.play_turns(4);
    player.give_up();
    let digest = player.digest();
    player.open_more("History");
    player.choose("Given up");
    player.choose("Watch the replay");
    player.back();
    assert_eq!((player.heading(), player.digest()), ("Run 1".into(), digest));
}

#[test]
fn back_gives_up_on_a_game_that_is_being_claimed_or_is_open_elsewhere() {
    for claim in [Claim::Pending, Claim::Elsewhere] {
        let store = TestStore::default();
        store.claim.set(Some(claim));
        let mut player = Player::launch(&store, Some("ash"), None);
        player.back();
        store.claim.set(None);
        player.after(1, Signal::Tick);
        assert_eq!(player.heading(), PICKER);
    }
}
