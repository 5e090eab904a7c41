use super::{assert_all_differ, at_rest, drawn, ink};
use crate::art::stage::BOUNDS;
use crate::art::{Frame, Motion, board, floor_map};
use crate::content::{Hazard, Potion, Species, Trap};
use crate::rules::World;
use crate::rules::situation::{Item, situation};
use stairwell_grid::{Point, Rect};
use strum::{IntoEnumIterator, VariantArray};

const ROOM: [&str; 3] = [
    "#######", //
    "#@....#", //
    "#######",
];

fn both_pictures(world: &World) -> [Frame; 2] {
    [at_rest(world), drawn(|frame| floor_map(frame, world.view()))]
}

fn busy_hall() -> Box<World> {
    situation(&[
        "######+#'#|########",
        "#<.......r...,\"\"\".#",
        "#..[..........\"\"\".#",
        "'.......@.k.......#",
        "#.--......g...8...+",
        "#-~~-..b.......::.#",
        "#-~~~-.......>.:::#",
        "###################",
    ])
    .with_monsters(|monster| monster.asleep = monster.species == Species::Rat)
    .with_item(5, 2, Item::Potion(Potion::VARIANTS[0]))
    .with_item(6, 3, Item::Key)
    .with_item(11, 6, Item::Gold(3))
    .with_trap(9, 5, Trap::Snare, true)
}

#[test]
fn nothing_hidden_is_drawn() {
    let secrets = situation(&[
        "###$#####", //
        "#@.L..#r#", //
        "#########",
    ])
    .with_monsters(|monster| monster.hidden = monster.species == Species::Lurker)
    .with_trap(2, 1, Trap::Fire, false)
    .with_item(7, 1, Item::Key);
    assert_eq!(both_pictures(&secrets), both_pictures(&situation(&ROOM)));
}

#[test]
fn a_mimic_looks_like_a_chest() {
    let with = |mimic| at_rest(&situation(&ROOM).with_item(3, 1, Item::Chest { mimic }));
    assert_eq!(with(true), with(false));
}

#[test]
fn a_known_trap_shows_under_the_hero_an_item_a_monster_or_grass() {
    let row = || situation(&["######", "#@.r\"#", "######"]).with_item(2, 1, Item::Ration);
    for x in 1..=4 {
        assert_ne!(at_rest(&row().with_trap(x, 1, Trap::Snare, true)), at_rest(&row()), "at {x}");
    }
}

#[test]
fn a_staircase_or_key_shows_under_the_hero() {
    let bare = || situation(&["####", "#@.#", "####"]);
    let on_stairs = situation(&["####", "#>@#", "####"]).with_hero(|hero| hero.at.x = 1);
    let beside_nothing = situation(&["####", "#.@#", "####"]).with_hero(|hero| hero.at.x = 1);
    assert_ne!(at_rest(&on_stairs), at_rest(&beside_nothing));
    assert_ne!(at_rest(&bare().with_item(1, 1, Item::Key)), at_rest(&bare()));
}

#[test]
fn a_known_trap_key_or_staircase_shows_under_fire_and_every_gas() {
    for hazard in Hazard::iter() {
        let under = |world: Box<World>| at_rest(&world.with_hazard(1, 0, hazard, 4));
        let bare = || situation(&["@."]);
        let [trap, key] = [bare().with_trap(1, 0, Trap::Snare, true), bare().with_item(1, 0, Item::Key)];
        assert_all_differ(&[bare(), trap, key, situation(&["@>"])].map(under));
    }
}

#[test]
fn a_staircase_shows_under_an_item() {
    let with_ration = |row| at_rest(&situation(&[row]).with_item(1, 0, Item::Ration));
    assert_ne!(with_ration("@>"), with_ration("@."));
}

#[test]
fn a_sleeper_shows_it_even_when_hemmed_in() {
    for row in ["#@.r.#", "#@r###"] {
        let with =
            |asleep| at_rest(&situation(&["######", row, "######"]).with_monsters(|it| it.asleep = asleep));
        assert_ne!(with(true), with(false));
    }
}

#[test]
fn the_elites_asleep_awake_and_marked() {
    let map = [
        "",
        "#####################",
        "#..R...B...K...Q...X#",
        "#...................#",
        "#..g...g..@.........#",
    ];
    let mut world =
        situation(&map).newest_wild().with_monsters(|it| it.asleep = it.species == Species::KingGnaw);
    world = world.with_monsters(|it| {
        if [7, 19].contains(&it.at.x) {
            it.mark()
        }
    });
    insta::assert_snapshot!(at_rest(&world).to_text());
}

#[test]
fn an_engulfed_hero_shows_it() {
    assert_ne!(at_rest(&situation(&ROOM).with_hero(|hero| hero.cube_hp = 5)), at_rest(&situation(&ROOM)));
}

#[test]
fn the_cursor_shows_on_every_tile_and_keeps_off_the_text() {
    let world = busy_hall();
    let aim = |at| drawn(|frame| _ = board(frame, world.view(), &mut Motion::STILL.clone(), Some(at), 0));
    let frames: Vec<Frame> = world.view().window().points().map(aim).collect();
    assert_all_differ(&frames);
    assert!(frames.iter().flat_map(ink).all(|dot| BOUNDS.contains(dot)));
}

#[test]
fn hall() {
    insta::assert_snapshot!(at_rest(&busy_hall()).to_text());
}

#[test]
fn map_of_a_room() {
    let world = situation(&[
        "",
        "######+######",
        "#...........#",
        "#...........#",
        "#.<...@...>.#",
        "#...........#",
        "#~~~........#",
        "#############",
    ]);
    insta::assert_snapshot!(drawn(|frame| floor_map(frame, world.view())).to_text());
}

#[test]
fn each_hazard_and_a_monster_standing_in_it_are_told_apart() {
    let eel = || situation(&["@.e"]);
    let beached = situation(&["@.g"]).with_monsters(|it| it.species = Species::Eel);
    let mut worlds = vec![situation(&["@.~"]), beached, eel()];
    worlds.extend([Hazard::Fire, Hazard::Poison].map(|hazard| eel().with_hazard(2, 0, hazard, 4)));
    worlds.extend(Hazard::iter().map(|hazard| situation(&["@.."]).with_hazard(2, 0, hazard, 4)));
    let frames: Vec<_> = worlds.iter().map(|world| at_rest(world)).collect();
    assert_all_differ(&frames);
}

#[test]
fn a_wild_room() {
    let map = [
        "",
        "#.........m......~~~~#",
        "#...g...g...g...g~e~~#",
        "#.........@......~~~~#",
        "#.6.___vvv..\"\"\"`.....#",
    ];
    let mut world = situation(&map);
    for (left, hazard) in [(3, Hazard::Fire), (7, Hazard::Poison), (11, Hazard::Marsh), (16, Hazard::Smoke)] {
        for Point { x, y } in Rect::new(left, 1, if hazard == Hazard::Smoke { 1 } else { 3 }, 3).points() {
            world = world.with_hazard(x, y, hazard, 4);
        }
    }
    insta::assert_snapshot!(at_rest(&world).to_text());
}
