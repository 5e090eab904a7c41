//! Walks and rests, each on a drawn floor that obeys every step.

use super::auto_move::{AutoMove, Purpose};
use super::memory::Memory;
use super::words;
use stairwell_scene::{Dir, Ground, Input, KnownFloor, Point, Sight, SightKind};

/// `~` is awkward, `^` harmful, `>` final, `!` loot, `=` a chest, `+` the corpse, `r` a threat, `z` a sleeper,
/// `,` unseen in this life, and a space unknown.
fn floor(map: &[&str]) -> KnownFloor {
    let tiles = || {
        map.iter()
            .zip(0..)
            .flat_map(|(row, y)| row.chars().zip(0..).map(move |(it, x)| (it, Point::new(x, y))))
    };
    let ground = |glyph| match glyph {
        ' ' => Ground::Unknown,
        '#' | '=' => Ground::Blocked,
        '~' => Ground::Awkward,
        '^' => Ground::Harmful,
        '>' => Ground::Final,
        _ => Ground::Open,
    };
    let sight = |(glyph, at)| {
        let kinds = [
            ('!', "Potion", SightKind::Loot),
            ('=', "Chest", SightKind::Chest),
            ('+', "Corpse", SightKind::Corpse),
            ('r', "Rat", SightKind::Threat),
            ('z', "Bat", SightKind::Bystander),
        ];
        let (_, name, kind) = kinds.into_iter().find(|kind| kind.0 == glyph)?;
        Some(Sight { at, name: name.into(), kind, is_in_view: true })
    };
    KnownFloor {
        number: 1,
        width: map[0].len() as i16,
        ground: tiles().map(|tile| ground(tile.0)).collect(),
        unseen: tiles().filter(|tile| tile.0 == ',').map(|tile| tile.1).collect(),
        origin: Point::default(),
        board_size: Point::new(map[0].len() as i16, map.len() as i16),
        hero: tiles().find(|tile| tile.0 == '@').unwrap().1,
        ways: &Dir::CARDINAL,
        barred: Vec::new(),
        health: 10,
        is_health_low: false,
        troubles: Vec::new(),
        danger: None,
        damage_ahead: 0,
        hindrance: None,
        peril: None,
        rest: Ok(Input::Confirm),
        gathering: None,
        loot_underfoot: Vec::new(),
        stairs: None,
        descent: None,
        sights: tiles().filter_map(sight).collect(),
    }
}

/// The tiles walked, and the notice that a player gets. `then` changes the floor after each input.
fn walk(
    mut floor: KnownFloor,
    purpose: Purpose,
    mut then: impl FnMut(&mut KnownFloor),
) -> (Vec<(i16, i16)>, String) {
    let (mut auto_move, mut memory, mut walked) = (AutoMove::new(purpose), Memory::default(), Vec::new());
    loop {
        match auto_move.next(floor.clone(), &mut memory, &|_| "It".into()) {
            Ok(Input::Step(way)) => floor.hero = floor.hero + way,
            Ok(_) => {}
            Err(stop) if stop.reason.is_obvious() => return (walked, String::new()),
            Err(stop) => return (walked, stop.text.into()),
        }
        then(&mut floor);
        walked.push((floor.hero.x, floor.hero.y));
        assert!(walked.len() <= 200, "it never stops");
    }
}

fn travel(map: &[&str], x: i16, y: i16) -> (Vec<(i16, i16)>, String) {
    walk(floor(map), Purpose::Travel(Point::new(x, y)), |_| {})
}

#[test]
fn travel_goes_round_traps_water_and_sleepers() {
    for obstacle in ["@^.", "@~."] {
        assert_eq!(travel(&[obstacle, "..."], 2, 0).0, [(0, 1), (1, 1), (2, 1), (2, 0)]);
    }
    assert!(!travel(&["@....", "..z..", ".....", "....."], 4, 0).0.contains(&(2, 0)));
}

#[test]
fn a_route_keeps_to_one_direction_for_as_long_as_that_leads_nearer() {
    let room = ["@....", ".....", "....."];
    assert_eq!(travel(&room, 3, 2).0, [(1, 0), (2, 0), (3, 0), (3, 1), (3, 2)]);
    let ways = &[
        Dir::Right,
        Dir::Down,
        Dir::Left,
        Dir::Up,
        Dir::DownRight,
        Dir::DownLeft,
        Dir::UpLeft,
        Dir::UpRight,
    ];
    let travel =
        |x, y| walk(KnownFloor { ways, ..floor(&room) }, Purpose::Travel(Point::new(x, y)), |_| {}).0;
    assert_eq!(travel(4, 0), [(1, 0), (2, 0), (3, 0), (4, 0)]);
    assert_eq!(travel(4, 2), [(1, 0), (2, 0), (3, 1), (4, 2)]);
}

#[test]
fn a_tile_that_cannot_be_the_first_step_is_reached_the_long_way() {
    let aiming = KnownFloor { barred: vec![Dir::Right], ..floor(&["@.", ".."]) };
    let route = super::route::to_nearest(&aiming, &|at| at == Point::new(1, 0));
    assert_eq!(route, Ok([(0, 1), (1, 1), (1, 0)].map(|(x, y)| Point::new(x, y)).into()));
}

#[test]
fn a_monster_is_new_by_its_place_whatever_it_is_called() {
    let new_at = |before, after| {
        let (mut memory, mut after) = (Memory::default(), floor(&[after]));
        memory.observe(&floor(&[before]));
        after.sights.iter_mut().for_each(|sight| sight.name = "Renamed".into());
        memory.observe(&after).map(|sight| sight.at.x)
    };
    assert_eq!(new_at("@...rrrrr", "@..rrrrr."), None);
    assert_eq!(new_at("@...r....", "@..r..r.."), Some(6));
    assert_eq!(new_at("z...@....", "....@...z"), Some(8));
}

#[test]
fn water_on_the_only_route_is_crossed_and_a_trap_is_refused_at_once() {
    assert_eq!(travel(&["@~."], 2, 0), (vec![(1, 0), (2, 0)], String::new()));
    assert_eq!(travel(&["@.^."], 3, 0), (vec![], "The only way is past this: It, 2 east.".into()));
    assert_eq!(travel(&["@# ."], 3, 0), (vec![], "You know no way there.".into()));
}

#[test]
fn what_cannot_be_undone_is_walked_up_to_and_entered_only_by_asking_again() {
    assert_eq!(travel(&["@..>"], 3, 0), (vec![(1, 0), (2, 0)], "It: one more step.".into()));
    assert_eq!(travel(&["@>"], 1, 0).0, [(1, 0)]);
    assert_eq!(travel(&["@..#"], 3, 0).0, [(1, 0), (2, 0)]);
}

#[test]
fn exploring_never_paces_between_two_hazards_that_show_only_from_near() {
    let show_what_is_near = |floor: &mut KnownFloor| {
        for x in [2, 10] {
            let is_near = (floor.hero.x - x).abs() <= 2;
            floor.ground[x as usize] = if is_near { Ground::Harmful } else { Ground::Open };
        }
    };
    let (walked, why) = walk(floor(&[" .....@..... "]), Purpose::Explore, show_what_is_near);
    assert_eq!((walked.len(), why.as_str()), (6, "The only way is past this: It, 2 west."));
}

#[test]
fn a_slide_ends_the_walk() {
    let slide = |floor: &mut KnownFloor| floor.hero.x = 3;
    let (walked, why) = walk(floor(&["@~~.."]), Purpose::Travel(Point::new(2, 0)), slide);
    assert_eq!((walked.len(), why.as_str()), (1, "That step did not go as planned."));
}

#[test]
fn every_auto_move_stops_at_once_for_harm_a_monster_a_find_or_a_new_trouble() {
    fn appear(floor: &mut KnownFloor, kind: SightKind) {
        floor.sights.push(Sight { at: floor.hero + Dir::Down, name: "Thing".into(), kind, is_in_view: true });
    }
    type Change = fn(&mut KnownFloor);
    let changes: [(Change, &str); 5] = [
        (|floor| floor.health -= 1, "You are hurt."),
        (|floor| appear(floor, SightKind::Threat), "Thing, 1 south."),
        (|floor| appear(floor, SightKind::Bystander), "Thing, 1 south."),
        (|floor| appear(floor, SightKind::Loot), "Thing, 1 south."),
        (|floor| floor.troubles.push("Hungry".into()), "You stop: hungry."),
    ];
    for purpose in [Purpose::Explore, Purpose::Travel(Point::new(4, 0)), Purpose::Rest] {
        for (change, reason) in changes {
            let (walked, why) = walk(floor(&["@.... ", "######"]), purpose, change);
            assert_eq!((walked.len(), why.as_str()), (1, reason), "{purpose:?}");
        }
    }
}

#[test]
fn with_a_threat_in_view_travel_takes_one_step_and_nothing_else_starts() {
    let map = ["r..@... "];
    assert_eq!(travel(&map, 6, 0), (vec![(4, 0)], "An enemy is near: Rat, 4 west.".into()));
    for purpose in [Purpose::Explore, Purpose::Rest] {
        assert_eq!(walk(floor(&map), purpose, |_| {}), (vec![], "An enemy is near: Rat, 3 west.".into()));
    }
}

#[test]
fn exploring_stops_on_loot_takes_no_stairs_and_gives_up_an_edge_that_shows_nothing() {
    assert_eq!(walk(floor(&["@.!. "]), Purpose::Explore, |_| {}).0, [(1, 0), (2, 0)]);
    let done = "Nothing is left to explore here.".to_owned();
    assert_eq!(walk(floor(&["@> "]), Purpose::Explore, |_| {}), (vec![], done.clone()));
    assert_eq!(walk(floor(&[" .@. "]), Purpose::Explore, |_| {}), (vec![(3, 0), (2, 0), (1, 0)], done));
}

#[test]
fn exploring_goes_to_the_corpse_then_loot_then_ground_that_is_unknown_or_unseen() {
    let end = |row| walk(floor(&[row]), Purpose::Explore, |_| {}).0.last().map(|end| end.0);
    assert_eq!([" !@.....+", " .@...!", ",,..@##", " .@~..!"].map(end), [8, 6, 0, 6].map(Some));
    assert_eq!(walk(floor(&[" .@~..!"]), Purpose::Explore, |_| {}).0[0], (1, 0));
}

#[test]
fn exploring_gives_up_loot_that_a_sleeper_turns_out_to_lie_on_and_does_not_circle_it() {
    let reveal = |floor: &mut KnownFloor| {
        floor.sights.retain(|sight| !sight.is_monster());
        let bat = Sight::new(Point::new(5, 1), "bat", SightKind::Bystander, true);
        floor.sights.extend((floor.hero.x > 1).then_some(bat));
    };
    let (mut floor, mut memory) = (floor(&[".......", "@....!.", "......."]), Memory::default());
    let mut seen_before = floor.clone();
    seen_before.hero.x = 2;
    reveal(&mut seen_before);
    memory.observe(&seen_before);
    let mut auto_move = AutoMove::new(Purpose::Explore);
    let stop = (0..20).find_map(|_| match auto_move.next(floor.clone(), &mut memory, &|_| "It".into()) {
        Ok(input) => {
            floor.hero = if let Input::Step(way) = input { floor.hero + way } else { floor.hero };
            reveal(&mut floor);
            None
        }
        Err(stop) => Some(stop.text),
    });
    assert_eq!(stop.unwrap(), "The only way is past this: It, 3 east.");
}

#[test]
fn exploring_stops_beside_a_chest_and_names_loot_that_it_cannot_reach() {
    let explore = |row| walk(floor(&[row]), Purpose::Explore, |_| {});
    assert_eq!(explore("@..="), (vec![(1, 0), (2, 0)], "It, 1 east. That step is up to you.".into()));
    assert_eq!(explore("@#!"), (vec![], "The floor is explored. Still here: Potion, 2 east.".into()));
}

#[test]
fn no_step_is_taken_that_would_be_an_attack_or_go_astray() {
    let aiming = KnownFloor { barred: vec![Dir::Right], ..floor(&["@.. "]) };
    assert_eq!(
        walk(aiming, Purpose::Explore, |_| {}),
        (vec![], "A step that way would be an attack.".into())
    );
    let reeling = KnownFloor { hindrance: Some("You reel.".into()), ..floor(&["@.. "]) };
    assert_eq!(walk(reeling, Purpose::Explore, |_| {}), (vec![], "You reel.".into()));
}

fn poisoned(health: u16, damage_ahead: u16) -> KnownFloor {
    KnownFloor { health, damage_ahead, danger: Some("You are poisoned.".into()), ..floor(&["@.... "]) }
}

#[test]
fn no_auto_move_starts_in_a_danger_that_could_kill_or_in_any_at_low_health() {
    for purpose in [Purpose::Explore, Purpose::Travel(Point::new(4, 0)), Purpose::Rest] {
        let why = "Going on could kill you. You are poisoned.";
        assert_eq!(walk(poisoned(9, 9), purpose, |_| {}), (vec![], why.into()));
        let weak = KnownFloor { is_health_low: true, ..poisoned(3, 1) };
        let why = "You are too weak to go on. You are poisoned.";
        assert_eq!(walk(weak, purpose, |_| {}), (vec![], why.into()));
    }
}

#[test]
fn a_danger_that_cannot_kill_stops_auto_move_only_when_it_hurts_and_is_named() {
    let (walked, why) =
        walk(poisoned(9, 8), Purpose::Explore, |floor| floor.health -= floor.hero.x as u16 / 2);
    assert_eq!((walked.len(), why.as_str()), (2, "You are hurt. You are poisoned."));
}

#[test]
fn auto_move_stops_as_soon_as_a_danger_could_kill_even_before_it_hurts() {
    let worsen = |floor: &mut KnownFloor| floor.damage_ahead += 1;
    let (walked, why) = walk(poisoned(9, 7), Purpose::Explore, worsen);
    assert_eq!((walked.len(), why.as_str()), (2, "Going on could kill you. You are poisoned."));
}

#[test]
fn at_low_health_travel_steps_away_from_a_threat_but_not_beside_one() {
    let start = |is_health_low| KnownFloor { is_health_low, ..floor(&[".@..", "##r#"]) };
    let travel = |is_health_low, x| walk(start(is_health_low), Purpose::Travel(Point::new(x, 0)), |_| {});
    assert_eq!(travel(true, 3), (vec![], "An enemy is near: Rat, 1 south 1 east.".into()));
    assert_eq!((travel(true, 0).0, travel(false, 3).0), (vec![(0, 0)], vec![(2, 0)]));
}

#[test]
fn a_rest_ends_when_the_game_says_that_it_does_no_good_or_after_200_turns() {
    let heal = |floor: &mut KnownFloor| {
        floor.health += 1;
        if floor.health == 13 {
            floor.rest = Err("Rested.".into());
        }
    };
    assert_eq!(walk(floor(&["@"]), Purpose::Rest, heal), (vec![(0, 0); 3], "Rested.".into()));
    assert_eq!(walk(floor(&["@"]), Purpose::Rest, |_| {}).0.len(), 200);
}

#[test]
fn lists_give_directions_and_distances_nearest_first() {
    let floor = floor(&["z...", "#@.r", "#!##"]);
    assert_eq!(words::monsters(&floor), "Bat, 1 north 1 west. Rat, 2 east.");
    assert_eq!(words::things(&floor), "Potion, 1 south. Open ground: 1 north, 2 east, 1 south.");
}
