use crate::player::{PAUSE, Player, games, key};
use crate::test_store::TestStore;
use stairwell_app::Signal;
use stairwell_catalogue::find_harness;
use stairwell_scene::{Dir, Input, Phase, RunNotes};
use stairwell_storage::SaveFile;

/// A run of Ash with five empty tiles to the right and no enemy on the way.
fn before_a_corridor() -> Player {
    let start = |seed: u32| Player::in_run(&TestStore::default(), "ash", Some(&seed.to_string()));
    let is_quiet = |&seed: &u32| {
        let mut scout = start(seed);
        (0..5).for_each(|_| scout.tap("ArrowRight"));
        scout.status().turn == 5 && enemies(&scout) == 0
    };
    start((1..).find(is_quiet).unwrap())
}

fn enemies(player: &Player) -> usize {
    player.app.scene().board.unwrap().cells.iter().filter(|cell| cell.glyph.is_alphabetic()).count()
}

#[test]
fn a_held_direction_repeats_after_220_ms_and_then_every_130() {
    for hold in [Signal::KeyDown(key("d")), Signal::Hold(Input::Step(Dir::Right))] {
        let mut player = before_a_corridor();
        player.after(PAUSE, hold);
        let turns = [219, 1, 129, 1].map(|time| {
            player.wait(time);
            player.status().turn
        });
        assert_eq!(turns, [1, 2, 2, 3]);
    }
}

#[test]
fn release_loss_of_focus_and_the_menu_each_end_a_walk_at_once() {
    for end in [Signal::KeyUp(key("d")), Signal::LetGo, Signal::KeyDown(key("Escape"))] {
        let mut player = before_a_corridor();
        player.after(PAUSE, Signal::KeyDown(key("d")));
        player.after(10, end);
        assert_eq!((player.status().turn, player.app.wake_at()), (1, None), "{end:?}");
    }
}

#[test]
fn releasing_an_earlier_key_does_not_end_the_walk() {
    let mut player = before_a_corridor();
    player.after(PAUSE, Signal::KeyDown(key("Space")));
    player.after(10, Signal::KeyDown(key("d")));
    player.after(10, Signal::KeyUp(key("Space")));
    assert!(player.app.wake_at().is_some());
}

#[test]
fn a_walk_stops_on_the_step_that_shows_an_enemy() {
    let mut stops = 0;
    for seed in 1..40 {
        let mut player = Player::in_run(&TestStore::default(), "ash", Some(&seed.to_string()));
        let mut seen = enemies(&player);
        player.after(PAUSE, Signal::KeyDown(key("d")));
        while let Some(due) = player.app.wake_at() {
            assert!(enemies(&player) <= seen, "seed {seed} walks on");
            seen = enemies(&player);
            player.after(due - player.now, Signal::Tick);
        }
        stops += usize::from(enemies(&player) > seen);
    }
    assert!(stops > 0, "no walk met an enemy");
}

#[test]
fn without_releases_a_tap_is_one_turn_and_only_directions_repeat() {
    let mut player = before_a_corridor();
    for name in ["d", "Space"] {
        player.after(PAUSE, Signal::KeyTyped(key(name)));
        assert_eq!(player.app.wake_at(), None);
        player.after(30, Signal::KeyTyped(key(name)));
    }
    assert_eq!(player.status().turn, 3);
}

/// Twenty presses leave the card as it is, and one after a pause answers it.
fn assert_guarded(mut player: Player, hammer: impl Fn(Input) -> Signal) {
    let card = player.app.scene().card.expect("a card has opened");
    let first_choice = card.choices().next().map_or(Input::Confirm, |choice| choice.input);
    for _ in 0..20 {
        player.after(150, hammer(first_choice));
    }
    assert_eq!(player.app.scene().card.as_ref(), Some(&card));
    player.after(PAUSE, Signal::Click(first_choice));
    assert_ne!(player.app.scene().card, Some(card));
}

#[test]
fn nothing_hammered_through_a_death_answers_its_card() {
    let hammers: [fn(Input) -> Signal; 3] =
        [|_| Signal::KeyDown(key("ArrowDown")), |_| Signal::KeyTyped(key("Space")), Signal::Click];
    for game in games() {
        for hammer in hammers {
            let mut player = Player::in_run(&TestStore::default(), game, Some("7"));
            player.play_to_the_end();
            assert_guarded(player, hammer);
        }
    }
}

#[test]
fn nothing_hammered_through_a_new_level_chooses_its_perk() {
    const ASKING: &str = "Choose a perk";
    let (harness, mut notes) = (find_harness("fliprogue").unwrap(), RunNotes::default());
    harness.bot_run(1, 0, Some(&mut notes));
    let mut game = harness.bot_start(1, 0);
    let a_blow_away = notes.actions.iter().find_map(|action| {
        let before = game.save();
        game.apply(action).unwrap();
        game.scene()
            .card
            .filter(|card| card.heading == ASKING)
            .map(|_| SaveFile::of(harness, before).encode())
    });
    let strike = |name| {
        let store = TestStore::default();
        store.put("fliprogue.save", a_blow_away.as_ref().unwrap());
        let mut player = Player::in_run(&store, "fliprogue", None);
        player.tap(name);
        player.card().starts_with(ASKING).then_some(player)
    };
    for hammer in ["ArrowDown", "Enter"] {
        let player = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"].into_iter().find_map(strike);
        assert_guarded(player.expect("one way is the blow"), |_| Signal::KeyDown(key(hammer)));
    }
}

#[test]
fn a_key_that_was_not_in_use_answers_a_death_at_once() {
    let mut player = Player::in_run(&TestStore::default(), "ash", Some("7"));
    player.play_to_the_end();
    player.after(1, Signal::KeyDown(key("r")));
    assert_eq!(player.status().phase, Phase::Running);
}

#[test]
fn a_key_that_means_nothing_is_left_to_the_host() {
    let mut player = before_a_corridor();
    assert!(!player.after(PAUSE, Signal::KeyDown(key("Tab"))));
}
