//! A second press never acts on what the first one brought up, and fast deliberate play loses nothing.

use crate::crawler::{Route, SCREENS, heading, targets};
use crate::player::{PAUSE, Player, games, key};
use crate::settings::at_settings;
use crate::test_store::TestStore;
use stairwell_app::Signal;
use stairwell_scene::{AssistCommand, Dir, Input, Millis, Phase, Point, Scene, Text, Tone};
use std::collections::HashSet;

const GAPS: [Millis; 2] = [60, 300];
const QUICKLY: Millis = 100;

/// All that a press could change.
fn state(player: &Player) -> (Scene, Option<u64>) {
    (player.app.scene(), player.app.digest())
}

/// The game, the card and the floor.
fn place(player: &Player) -> (Text, Text, Option<u16>) {
    let scene = player.app.scene();
    (scene.title.clone(), heading(&scene), player.app.known().map(|floor| floor.number))
}

fn button(player: &Player, label: &str) -> Option<Input> {
    player.app.scene().offers().iter().find(|offer| offer.label == label).map(|offer| offer.input)
}

fn type_quickly(player: &mut Player, gap: Millis, names: &[&str]) {
    player.wait(PAUSE);
    for name in names {
        player.after(gap, Signal::KeyDown(key(name)));
        player.after(0, Signal::KeyUp(key(name)));
    }
}

fn screen(is_wanted: impl Fn(&Player) -> bool) -> &'static Route {
    SCREENS.iter().find(|route| is_wanted(&route.follow())).expect("the crawler finds it")
}

#[test]
fn the_crawler_reaches_the_screens_where_a_slip_costs_most() {
    let scenes: Vec<Scene> = SCREENS.iter().map(|route| route.follow().app.scene()).collect();
    let labels = scenes.iter().flat_map(targets).map(|target| target.1);
    let words: Vec<Text> = scenes.iter().map(heading).chain(labels).collect();
    for wanted in [
        "Erase it",
        "Give it up",
        "The vendor",
        "Drop one",
        "Descend",
        "Take all",
        "Take one",
        "Reset to defaults",
    ] {
        assert!(words.iter().any(|word| word == wanted), "no {wanted}");
    }
}

/// A host may lay anything under the finger, so the second press is tried on all that is new.
#[test]
fn a_double_click_on_any_button_of_any_screen_presses_nothing_new() {
    for route in SCREENS.iter() {
        let before = route.follow();
        let old_targets = targets(&before.app.scene());
        for ((first, label), gap) in old_targets.iter().flat_map(|target| GAPS.map(|gap| (target, gap))) {
            let mut player = route.follow();
            player.after(PAUSE, Signal::Click(*first));
            let once = state(&player);
            let is_free_to_step = before.app.known().and(player.app.known()).is_some();
            let has_traded = once.0.card.is_some() && once.1 != before.app.digest();
            let is_new = |target: &(Input, Text)| match target.0 {
                Input::Step(_) if target.0 == *first && is_free_to_step => false,
                _ if place(&player) != place(&before) => true,
                second if second == *first => has_traded,
                Input::Point(_) => false,
                _ => !old_targets.contains(target),
            };
            let new_targets: Vec<_> = targets(&once.0).into_iter().filter(is_new).collect();
            player.now += gap;
            for (second, landing) in new_targets {
                player.after(0, Signal::Click(second));
                assert!(
                    state(&player) == once,
                    "{label} on {:?}, then {landing} after {gap} ms",
                    place(&before)
                );
            }
        }
    }
}

#[test]
fn a_doubled_enter_or_space_on_any_row_of_any_screen_takes_nothing_new() {
    for route in SCREENS.iter() {
        let before = route.follow();
        let rows = before.app.scene().card.map_or(1, |card| card.choices().count().max(1));
        for (row, (name, gap)) in (0..rows).flat_map(|row| [(row, ("Enter", 300)), (row, ("Space", 60))]) {
            let mut player = route.follow();
            (0..row).for_each(|_| _ = player.after(PAUSE, Signal::Click(Input::Step(Dir::Down))));
            player.tap(name);
            let once = state(&player);
            let has_traded = once.0.card.is_some() && once.1 != before.app.digest();
            let has_no_run = player.app.status().is_some_and(|status| !status.phase.is_waiting());
            if (has_traded || place(&player) != place(&before)) && !has_no_run {
                player.after(gap, Signal::KeyDown(key(name)));
                assert!(state(&player) == once, "{name} twice on row {row} of {:?}", place(&before));
            }
        }
    }
}

#[test]
fn no_question_of_danger_takes_a_yes_before_it_can_be_read() {
    let mut asked = HashSet::new();
    for route in SCREENS.iter() {
        let before = route.follow();
        for (first, _) in targets(&before.app.scene()) {
            let mut player = route.follow();
            player.after(PAUSE, Signal::Click(first));
            let once = state(&player);
            let is_new = heading(&once.0) != heading(&before.app.scene()) && once.1 == before.app.digest();
            let Some(card) = once.0.card.as_ref().filter(|card| is_new && card.tone == Tone::Danger) else {
                continue;
            };
            for yes in card.choices().skip(1) {
                player.after(600, Signal::Click(yes.input));
                assert!(state(&player) == once, "{} on {}", yes.label, card.heading);
                asked.insert(yes.label.clone());
            }
        }
    }
    assert!(asked.contains("Erase it") && asked.contains("Give it up"), "{asked:?}");
}

#[test]
fn keys_typed_ahead_do_not_erase_the_kodex_but_a_considered_one_does() {
    for keys in [
        &["Escape", "n", "y"][..],
        &["Escape", "n", "ArrowDown", "Enter"],
        &["Escape", "n", "y", "y", "y", "y"],
    ] {
        for gap in [0, 60, 300] {
            let mut player = Player::in_run(&TestStore::default(), "deathward", None);
            let seed = player.status().seed;
            type_quickly(&mut player, gap, keys);
            player.assert_card_says("Erase everything?");
            player.tap("y");
            assert_ne!(player.status().seed, seed);
        }
    }
}

#[test]
fn a_question_takes_a_no_at_once() {
    for no in ["n", "Escape", "Enter"] {
        let mut player = Player::in_run(&TestStore::default(), "deathward", None);
        type_quickly(&mut player, QUICKLY, &["Escape", "n", no]);
        player.assert_card_says("Continue");
    }
}

#[test]
fn hammering_the_stairs_takes_them_once_and_a_pause_takes_them_back() {
    for game in ["deathward", "fliprogue"] {
        let name = stairwell_catalogue::find_game(game).unwrap().info().name;
        let route = screen(|player| {
            let floor = player.app.known().filter(|floor| floor.stairs == Some(floor.hero));
            floor.is_some_and(|floor| floor.sights.iter().all(|it| !it.is_monster()))
                && player.app.scene().title == name
                && player.app.scene().panels.is_empty()
        });
        let hero = route.follow().app.scene().board.unwrap().player.unwrap();
        let enter = key("Enter");
        for press in [Signal::KeyDown(enter), Signal::KeyTyped(enter), Signal::Click(Input::Point(hero))] {
            let mut player = route.follow();
            let floor = player.status().floor;
            player.wait(PAUSE);
            for _ in 0..4 {
                player.after(0, press);
                player.after(0, Signal::KeyUp(enter));
                player.wait(300);
                assert_eq!(player.status().floor, floor + 1, "{game}, {press:?}");
            }
            player.tap("Enter");
            assert_eq!(player.status().floor, floor, "{game}, {press:?}");
        }
    }
}

#[test]
fn a_double_tap_or_a_doubled_key_drinks_one_potion() {
    for by_key in [false, true] {
        let mut player = Player::in_run(&TestStore::default(), "ash", None);
        player.wait(PAUSE);
        if by_key {
            type_quickly(&mut player, 150, &["p", "p"]);
        } else {
            let drink = Signal::Click(button(&player, "Drink Potion").unwrap());
            (0..2).for_each(|_| _ = player.after(150, drink));
        }
        assert_eq!(player.status().turn, 1);
        player.tap("p");
        assert_eq!(player.status().turn, 2);
    }
}

#[test]
fn a_doubled_digit_takes_one_thing() {
    let route = screen(|player| player.app.scene().panels.iter().any(|panel| panel.choices().count() > 2));
    let [once, twice] = [&["1"][..], &["1", "1"]].map(|keys| {
        let mut player = route.follow();
        type_quickly(&mut player, QUICKLY, keys);
        player.digest()
    });
    assert!(once == twice && once != route.follow().digest());
}

/// On the first turn of Ash, with open floor to the west.
fn in_a_room() -> (Player, Point) {
    let player = Player::in_run(&TestStore::default(), "ash", Some("7"));
    let hero = player.app.scene().board.unwrap().player.unwrap();
    (player, hero)
}

#[test]
fn a_double_tap_beside_the_hero_is_one_step_and_no_wait() {
    let (mut player, hero) = in_a_room();
    for gap in [PAUSE, QUICKLY] {
        player.after(gap, Signal::Click(Input::Point(hero + Dir::Left)));
    }
    assert_eq!(player.status().turn, 1);
}

#[test]
fn a_second_tap_that_waited_behind_a_slow_frame_is_still_ignored() {
    for (frame, turns) in [(PAUSE, 1), (10, 2)] {
        let (mut player, hero) = in_a_room();
        let tap = Signal::Click(Input::Point(hero + Dir::Left));
        player.after(PAUSE, tap);
        player.after(frame, Signal::Drawn(player.now));
        player.after(PAUSE - frame, tap);
        assert_eq!(player.status().turn, turns);
    }
}

#[test]
fn a_double_tap_or_a_double_click_on_a_far_tile_walks_all_the_way() {
    for has_mouse in [false, true] {
        let (mut player, hero) = in_a_room();
        let goal = hero + Point::new(-3, 0);
        player.after(PAUSE, Signal::Hover(has_mouse.then_some(goal)));
        for gap in [0, 20] {
            player.after(gap, Signal::Click(Input::Point(goal)));
        }
        player.wait(PAUSE);
        assert_eq!((player.app.known().unwrap().hero, player.status().turn), (goal, 3));
    }
}

#[test]
fn a_double_tap_on_explore_does_not_stop_it_but_a_later_tap_does() {
    let turn_after = |gaps: &[Millis]| {
        let mut player = Player::in_run(&TestStore::default(), "fliprogue", Some("7"));
        gaps.iter()
            .for_each(|&gap| _ = player.after(gap, Signal::Click(Input::Assist(AssistCommand::Explore))));
        player.wait(60 * PAUSE);
        player.status().turn
    };
    assert_eq!(turn_after(&[PAUSE, 300]), turn_after(&[PAUSE]));
    assert!(turn_after(&[PAUSE, 300, 300]) < turn_after(&[PAUSE]));
}

#[test]
fn the_pad_wait_attack_and_the_hero_can_be_tapped_as_fast_as_one_likes() {
    for game in games() {
        let start = || Player::in_run(&TestStore::default(), game, Some("7"));
        let wait = button(&start(), "Wait").unwrap_or(Input::Confirm);
        let attack = button(&start(), "Attack").unwrap_or(wait);
        let hero = Input::Point(start().app.scene().board.unwrap().player.unwrap());
        let [left, right] = [Dir::Left, Dir::Right].map(Input::Step);
        let taps = [hero, hero, left, left, right, wait, wait, attack, attack, right].map(Signal::Click);
        let presses = [&taps[..], &[Signal::KeyDown(key("Space")); 3]].concat();
        let [slowly, quickly] = [PAUSE, QUICKLY].map(|gap| {
            let mut player = start();
            player.wait(PAUSE);
            presses.iter().for_each(|&press| _ = player.after(gap, press));
            state(&player)
        });
        assert!(slowly == quickly && slowly != state(&start()), "{game}");
    }
}

#[test]
fn a_setting_can_be_stepped_quickly() {
    let [slowly, quickly] = [PAUSE, QUICKLY].map(|gap| {
        let mut player = at_settings(&TestStore::default());
        let volume = button(&player, "Volume").unwrap();
        player.wait(PAUSE);
        for press in [Signal::Click(volume), Signal::KeyDown(key("Enter"))] {
            (0..2).for_each(|_| _ = player.after(gap, press));
        }
        player.app.volume()
    });
    assert_eq!(slowly, quickly);
}

#[test]
fn practised_keys_go_through_titles_and_menus_at_any_speed() {
    let mut player = Player::launch(&TestStore::default(), Some("fliprogue"), None);
    type_quickly(&mut player, QUICKLY, &["Enter", "Enter", "Enter", "i", "i", "m", "m"]);
    assert!(player.status().phase == Phase::Running && player.app.known().is_some());

    let (mut player, _) = in_a_room();
    type_quickly(&mut player, 0, &["Escape", "ArrowUp", "ArrowUp", "Enter", "ArrowDown", "ArrowUp", "Enter"]);
    assert_eq!(heading(&player.app.scene()), "Settings");
    type_quickly(&mut player, QUICKLY, &["Escape"; 3]);
    assert!(player.app.known().is_some());
}

#[test]
fn a_gamepad_goes_through_a_menu_at_any_speed() {
    let (mut player, _) = in_a_room();
    player.wait(PAUSE);
    for input in [Input::Menu, Input::Step(Dir::Up), Input::Step(Dir::Up), Input::Confirm] {
        player.after(QUICKLY, Signal::Click(input));
    }
    assert_eq!(heading(&player.app.scene()), "More");
}

#[test]
fn presses_that_go_on_after_a_card_has_closed_reach_the_board_within_a_second() {
    let mut player = Player::launch(&TestStore::default(), Some("ash"), Some("7"));
    let mage = button(&player, "Mage").unwrap();
    player.after(PAUSE, Signal::Click(mage));
    for _ in 0..12 {
        player.after(250, Signal::KeyDown(key("Space")));
        player.after(0, Signal::KeyUp(key("Space")));
    }
    assert_eq!(player.status().turn, 9);
}
