//! Exploring, travel, warnings and speech, in real dungeons.

use crate::explorer::{Explorer, way_to};
use crate::player::Player;
use crate::player::{PAUSE, games, key};
use crate::test_store::TestStore;
use stairwell_app::Signal;
use stairwell_scene::{AssistCommand, Button, Dir, Ground, Input, KnownFloor, Point};

fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("STAIRWELL_SEEDS").map_or(6, |count| count.parse().expect("STAIRWELL_SEEDS is a number"))
}

/// The first hero who lives through all of the first floor.
fn survivor(game: &str) -> Explorer {
    let explored = |seed| {
        let mut explorer = Explorer::new(game, seed);
        explorer.explore_the_floor().then_some(explorer)
    };
    (1..20).find_map(explored).expect("some hero lives")
}

/// A cell of the board that is several steps of plain walking away.
fn far_cell(explorer: &Explorer, floor: &KnownFloor) -> Point {
    let board = explorer.player.app.scene().board.unwrap();
    let cells = (0..board.height as i16).flat_map(|y| (0..board.width as i16).map(move |x| Point::new(x, y)));
    let is_plain = |&cell: &Point| {
        let tile = cell + floor.origin;
        board.get(cell).unwrap().glyph == '.' && way_to(floor, |at| at == tile).is_some()
    };
    cells.filter(is_plain).max_by_key(|&cell| (cell + floor.origin).chebyshev(floor.hero)).unwrap()
}

#[test]
fn exploring_uncovers_the_floor_and_then_travel_reaches_the_stairs() {
    for game in games() {
        let mut survivors = 0;
        for mut explorer in seeds().map(|seed| Explorer::new(game, seed)) {
            let has_lived = explorer.explore_the_floor();
            explorer.replayed();
            if !has_lived {
                continue;
            }
            survivors += 1;
            let (floor, name) = (explorer.floor(), explorer.name.clone());
            assert_eq!(way_to(&floor, |at| floor.ground(at) == Ground::Unknown), None, "{name}");
            let stairs = floor.stairs.unwrap_or_else(|| panic!("{name}: no stairs"));
            let steps_left = i16::from(floor.ground(stairs) == Ground::Final);
            if floor.hero.manhattan(stairs) > steps_left && explorer.travel_to_the_stairs() {
                let end = explorer.floor();
                assert_eq!((end.number, end.hero.manhattan(stairs)), (1, steps_left), "{name}");
            }
        }
        assert!(survivors > 0, "{game}");
    }
}

/// Presses each of the three in turn until none takes a turn. Gives the last refusal that tells of danger.
fn lean_on_auto_move(explorer: &mut Explorer) -> Option<String> {
    let mut refusal = None;
    loop {
        let turn = explorer.player.status().turn;
        for command in [AssistCommand::Rest, AssistCommand::Explore, AssistCommand::Stairs] {
            let notice = explorer.run(Input::Assist(command));
            let fate = explorer.player.status().fate.to_lowercase();
            let ailments = ["starv", "hunger", "poison", "venom", "fire"];
            assert!(!ailments.iter().any(|it| fate.contains(it)), "{}: {fate}", explorer.name);
            let is_refusal =
                notice.starts_with("Going on could kill") || notice.starts_with("You are too weak");
            refusal = is_refusal.then_some(notice).or(refusal);
        }
        if refusal.is_some() || explorer.player.status().turn == turn {
            return refusal;
        }
    }
}

#[test]
fn however_often_it_is_asked_auto_move_stops_short_of_starving_and_says_why() {
    for game in ["ash", "fliprogue"] {
        let mut warned = 0;
        for mut explorer in
            seeds().flat_map(|seed| [2 * seed, 2 * seed + 1]).map(|seed| Explorer::new(game, seed))
        {
            // Some begin with health to spare, and some with their last point.
            let health = if explorer.player.status().seed.value() % 2 == 0 { 9 } else { 1 };
            if !explorer.pace_until(|floor| floor.danger.is_some() && floor.health <= health) {
                continue;
            }
            if let Some(refusal) = lean_on_auto_move(&mut explorer) {
                assert!(refusal.contains("starving") && explorer.is_alive(), "{}: {refusal}", explorer.name);
                assert!(explorer.floor().health >= health.min(5), "{}", explorer.name);
                let turn = explorer.player.status().turn;
                (0..20).for_each(|_| _ = lean_on_auto_move(&mut explorer));
                assert_eq!(explorer.player.status().turn, turn, "{}", explorer.name);
                warned += 1;
            }
        }
        assert!(warned > 0, "{game}");
    }
}

#[test]
fn however_often_it_is_asked_auto_move_takes_no_turn_once_poison_would_kill() {
    let mut warned = 0;
    for mut explorer in seeds().map(Explorer::wizard) {
        let venom =
            |it: &Explorer| it.player.app.scene().slots.into_iter().find(|slot| slot.label == "Venom");
        explorer.use_shortcut("Wizard: know everything");
        let is_lethal = |it: &Explorer| it.player.app.known().is_none_or(KnownFloor::is_danger_lethal);
        while !is_lethal(&explorer) {
            let Some(slot) = venom(&explorer) else {
                explorer.use_shortcut("Wizard: fill the pack");
                continue;
            };
            explorer.click(slot.input);
            if explorer.is_alive() && explorer.player.app.scene().card.is_some() {
                explorer.player.choose("Drink");
            }
            if !is_lethal(&explorer) {
                explorer.run(Input::Assist(AssistCommand::Explore));
            }
        }
        let turn = explorer.player.status().turn;
        let refusals = Vec::from_iter((0..20).filter_map(|_| lean_on_auto_move(&mut explorer)));
        assert_eq!(explorer.player.status().turn, turn, "{}", explorer.name);
        assert!(refusals.iter().all(|it| it == "Going on could kill you. You are poisoned."), "{refusals:?}");
        warned += refusals.len();
    }
    assert!(warned > 0);
}

#[test]
fn once_nothing_is_left_to_explore_its_button_leads_to_the_stairs() {
    let last_button = |explorer: &Explorer| explorer.player.app.scene().buttons().last().unwrap().clone();
    let mut explorer = survivor("deathward");
    let stairs = last_button(&explorer);
    assert_eq!(stairs, Button::new("Stairs", Input::Assist(AssistCommand::Stairs)));
    explorer.click(stairs.input);
    assert_eq!(last_button(&explorer).label, "Explore");
}

#[test]
fn the_look_cursor_stops_at_the_edges_of_the_board() {
    for mut explorer in games().map(|game| Explorer::new(game, 1)) {
        explorer.click(Input::Assist(AssistCommand::Look));
        let board = explorer.player.app.scene().board.unwrap();
        let far_corner = Point::new(board.width as i16 - 1, board.height as i16 - 1);
        for (ways, corner) in
            [([Dir::Up, Dir::Left], Point::default()), ([Dir::Down, Dir::Right], far_corner)]
        {
            (0..64).flat_map(|_| ways).for_each(|way| explorer.click(Input::Step(way)));
            assert_eq!(explorer.player.app.scene().board.unwrap().cursor, Some(corner), "{}", explorer.name);
        }
    }
}

#[test]
fn a_click_on_a_far_tile_shows_the_way_and_a_second_walks_it() {
    for mut explorer in games().map(survivor) {
        let (floor, turn) = (explorer.floor(), explorer.player.status().turn);
        let cell = far_cell(&explorer, &floor);
        assert!(explorer.run(Input::Point(cell)).contains("Press again to walk"));
        let board = explorer.player.app.scene().board.unwrap();
        assert_eq!((board.cursor, board.get(cell).unwrap().glyph), (Some(cell), '•'), "{}", explorer.name);
        assert_eq!(explorer.player.status().turn, turn);
        assert_eq!(explorer.run(Input::Point(cell)), "", "{}", explorer.name);
        assert_eq!(explorer.floor().hero, cell + floor.origin, "{}", explorer.name);
    }
}

#[test]
fn any_key_stops_a_walk_and_does_nothing_else() {
    for mut explorer in games().map(survivor) {
        let cell = far_cell(&explorer, &explorer.floor());
        explorer.player.after(PAUSE, Signal::Hover(Some(cell)));
        explorer.click(Input::Point(cell));
        assert!(explorer.player.app.wake_at().is_some(), "{} is not walking", explorer.name);
        let digest = explorer.player.digest();
        explorer.player.after(1, Signal::KeyDown(key("Space")));
        explorer.player.wait(PAUSE);
        assert_eq!(explorer.player.digest(), digest, "{}", explorer.name);
    }
}

#[test]
fn a_step_onto_a_known_trap_asks_and_can_be_answered_both_ways() {
    let beside_a_trap = |seed| {
        let mut explorer = Explorer::new("deathward", seed);
        let is_in_a_pit = |explorer: &Explorer| explorer.notice().starts_with("You are in a pit.");
        while !is_in_a_pit(&explorer) {
            explorer.explore_or_fight().is_none().then_some(())?;
            explorer.run(Input::Assist(AssistCommand::Explore));
        }
        let pit = explorer.floor().hero;
        while explorer.is_alive() && explorer.player.app.known().is_none_or(|floor| floor.hero == pit) {
            explorer.player.play_random_input();
        }
        // The hero must outlive a second fall.
        let floor = explorer.is_alive().then(|| explorer.floor()).filter(|floor| floor.health > 8)?;
        Dir::of(pit - floor.hero).filter(|_| floor.monsters().count() == 0).map(|way| (explorer, way))
    };
    let (mut explorer, way) = (0..60).find_map(beside_a_trap).expect("some hero finds a pit");
    let start = explorer.floor().hero;
    for (answer, end) in [("Stay", start), ("Step", start + way)] {
        explorer.click(Input::Step(way));
        explorer.player.assert_card_says("Step there?");
        explorer.player.choose(answer);
        assert_eq!(explorer.floor().hero, end);
    }
}

#[test]
fn the_frame_of_low_health_leaves_a_bordered_boards_margin_as_it_was() {
    let store = TestStore::default();
    store.put("ash.save", include_bytes!("../../../../cli/tests/samples/ash-three-turns-from-death.save"));
    let mut player = Player::in_run(&store, "ash", None);
    assert!(player.app.scene().alarm.is_some());
    let margins = [(768, 512), (390, 360)].map(|(width, height)| {
        let mut surface = stairwell_scene::Surface::default();
        player.app.paint(&mut surface, stairwell_scene::Viewport::new(width, height, 1.0), 0);
        let grid = surface.clip(surface.tiling.area);
        assert!(surface.pixel(grid.x as u32, grid.y as u32).0 > 200, "the frame is red");
        surface.margin.unwrap()
    });
    assert!(margins.iter().all(|margin| margin.0 < 50), "{margins:?}");
}

#[test]
fn low_health_raises_the_alarm() {
    // The hero walks up to a monster, and then only waits.
    let is_alarmed = |game, seed| {
        let mut explorer = Explorer::new(game, seed);
        (0..100).any(|_| {
            explorer.run(Input::Assist(AssistCommand::Explore));
            explorer.player.tap("Space");
            let scene = explorer.player.app.scene();
            let Some(health) = scene.stats.iter().find_map(|stat| stat.bar) else { return false };
            assert!(scene.alarm.is_none() || 2 * health.filled < health.of, "{game}: {health:?}");
            scene.alarm.is_some()
        })
    };
    for game in games() {
        assert!((0..10).any(|seed| is_alarmed(game, seed)), "{game}");
    }
}

#[test]
fn each_message_is_spoken_once_however_many_read_alike() {
    for game in games() {
        let mut explorer = Explorer::new(game, 1);
        explorer.player.app.take_speech();
        let told_before = explorer.replayed().game().log().len();
        let mut speech = Vec::new();
        for _ in 0..60 {
            if explorer.explore_or_fight().is_none() {
                speech.extend(explorer.player.app.take_speech());
            }
        }
        speech.extend(explorer.player.app.take_speech());
        let log = explorer.replayed().game().log();
        let messages = Vec::from_iter(log.iter().rev().skip(told_before).map(|line| line.text.to_string()));
        speech.retain(|sentence| messages.contains(sentence));
        assert_eq!(speech, messages, "{game}");
        assert!(
            messages.iter().any(|one| messages.iter().filter(|&other| other == one).count() > 1),
            "{game}"
        );
        assert_eq!(explorer.player.app.take_speech(), [""; 0]);
    }
}

#[test]
fn a_cursor_is_spoken_on_each_tile_and_no_message_again_when_it_closes() {
    let mut player = Explorer::new("fliprogue", 1).player;
    player.app.take_speech();
    let sentences = ["l", "d", "d", "Escape"].map(|name| {
        player.tap(name);
        player.app.take_speech().join(" ")
    });
    assert!(sentences[..3].iter().all(|it| !it.is_empty() && !it.contains("Orb")), "{sentences:?}");
    assert_eq!(sentences[3], "");
}
