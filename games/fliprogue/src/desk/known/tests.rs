//! What the guide is told, on drawn floors.

use super::*;
use crate::content::{Charm, Class, Potion, Trap};
use crate::rules::situation::{Bait, Item, situation, situation_for};
use crate::rules::{Action, Place, World};

const POTION: Item = Item::Potion(Potion::Healing);

fn finds_in(world: &World) -> Finds {
    let mut finds = Finds::default();
    finds.follow(world.view(), std::iter::empty());
    finds
}

fn known(world: &World) -> KnownFloor {
    floor(world.view(), &finds_in(world))
}

fn looks(world: &World) -> Vec<String> {
    let finds = finds_in(world);
    Tiles::BOUNDS.points().map(|at| look(world.view(), &finds, at)).collect()
}

/// Of the tile to the hero's right, at the top left corner.
fn ahead(floor: &KnownFloor) -> (Ground, Option<SightKind>) {
    let at = Point::new(1, 0);
    (floor.ground(at), floor.sights.iter().find(|sight| sight.at == at).map(|sight| sight.kind))
}

#[test]
fn a_walk_keeps_off_whatever_a_step_would_use_or_start() {
    use {Ground::*, SightKind::*};
    let with = |item| situation(&["@."]).with_item(1, 0, item);
    let cases = [
        (situation(&["@>"]), Open, Some(Feature)),
        (situation(&["@+"]), Open, None),
        (situation(&["@["]), Blocked, Some(Feature)),
        (situation(&["@8"]), Blocked, Some(Feature)),
        (situation(&["@m"]), Blocked, Some(Feature)),
        (situation(&["@v"]), Blocked, None),
        (situation(&["@~"]), Awkward, None),
        (situation(&["@_"]), Awkward, None),
        (situation(&["@0"]), Awkward, Some(Feature)),
        (situation(&["@."]).with_trap(1, 0, Trap::Fire, true), Open, Some(Feature)),
        (with(POTION), Open, Some(Loot)),
        (with(POTION).carrying(&[POTION; PACK_PLACES]), Open, Some(Feature)),
        (with(Item::Ration).carrying(&[POTION; PACK_PLACES]), Open, Some(Loot)),
        (with(POTION).wild().with_hazard(1, 0, Hazard::Poison, 3), Harmful, Some(Feature)),
        (with(Item::charm(Charm::Dew)), Awkward, Some(Feature)),
        (with(Item::Gear), Open, Some(Loot)),
        (with(Item::Gear).wild(), Awkward, Some(Feature)),
        (with(Item::Orb), Final, Some(Feature)),
    ];
    for (number, (world, ground, kind)) in cases.into_iter().enumerate() {
        assert_eq!(ahead(&known(&world)), (ground, kind), "case {number}");
    }
}

#[test]
fn a_dropped_thing_is_left_alone_and_one_out_of_sight_is_remembered() {
    let mut world = situation(&["..", ".@+...."]).carrying(&[POTION]).with_item(0, 0, Item::Ration);
    let mut finds = finds_in(&world);
    for action in [Action::Drop(Place(0))].into_iter().chain([Action::Go(Dir::Right); 5]) {
        world.play(action);
        finds.follow(world.view(), world.events());
    }
    let floor = floor(world.view(), &finds);
    let sights = Vec::from_iter(floor.sights.iter().map(|it| (it.at.x, it.kind, it.is_in_view)));
    assert_eq!(sights, [(0, SightKind::Loot, false), (1, SightKind::Feature, false)]);
    assert_eq!(floor.ground(Point::new(1, 1)), Ground::Awkward);
    assert_eq!(look(world.view(), &finds, Point::new(0, 0)), "Ration (when last seen)");
}

#[test]
fn a_find_in_sight_is_not_named_until_it_has_been_on_the_screen() {
    let column = ["@", ".", ".", ".", ".", ".", ".", ".", "."];
    let mut world = situation(&column).with_item(0, 8, Item::Ration);
    let mut finds = finds_in(&world);
    let told = [Dir::Down; 6].into_iter().chain([Dir::Up; 6]).map(|dir| {
        world.play(Action::Go(dir));
        finds.follow(world.view(), world.events());
        let floor = floor(world.view(), &finds);
        (floor.sights.len(), floor.ground(Point::new(0, 8)))
    });
    assert_eq!(Vec::from_iter(told), [&[(0, Ground::Unknown); 5][..], &[(1, Ground::Open); 7]].concat());
}

#[test]
fn a_remembered_find_takes_its_true_name_once_its_kind_is_known() {
    let mut world = situation(&[".@+...."]).carrying(&[POTION]).with_item(0, 0, POTION);
    let mut finds = finds_in(&world);
    for action in [Action::Go(Dir::Right); 5].into_iter().chain([Action::Use(Place(0))]) {
        world.play(action);
        finds.follow(world.view(), world.events());
    }
    assert_eq!(look(world.view(), &finds, Point::new(0, 0)), "Healing Potion (when last seen)");
}

#[test]
fn a_stored_find_tells_of_no_mimic_and_one_that_makes_no_sense_is_skipped() {
    let stored = |item| Vec::from_iter(finds_in(&situation(&["@."]).with_item(1, 0, item)).records());
    assert_eq!(stored(Item::Chest { mimic: true }), stored(Item::Chest { mimic: false }));
    assert_eq!(stored(Item::Lure(Bait::Gear)), stored(Item::Gear));
    let mut finds = Finds::default();
    let (off_the_floor, no_such_item) = (0x0140_0005_0000_0001, 0x0101_01ff_0000_0001);
    [off_the_floor, no_such_item].into_iter().for_each(|record| finds.restore(record));
    assert_eq!(finds.records().count(), 0);
}

#[test]
fn only_a_monster_that_can_come_or_shoot_is_a_threat() {
    let is_threat = |world: Box<World>| known(&world).monsters().next().unwrap().kind == SightKind::Threat;
    assert!(["@..k", "@.|a", "@e"].into_iter().all(|row| is_threat(situation(&[row]))));
    assert!(!["@.|k", "@vk", "@.e"].into_iter().any(|row| is_threat(situation(&[row]))));
    assert!(!is_threat(situation(&["@.r"]).with_monsters(|rat| rat.asleep = true)));
}

#[test]
fn a_way_that_would_loose_an_arrow_is_barred() {
    assert_eq!(known(&situation_for(Class::Ranger, &["@..r", "."])).barred, [Dir::Right]);
    assert_eq!(known(&situation(&["@..r", "."])).barred, []);
}

#[test]
fn the_way_onward_is_down_then_the_orb_then_up() {
    let onward = |world: Box<World>| known(&world).stairs.map(|at| at.x);
    assert_eq!(onward(situation(&["<@>"])), Some(2));
    assert_eq!(onward(situation(&["<@.."]).with_item(3, 0, Item::Orb)), Some(3));
    assert_eq!(onward(situation(&["<@>"]).with_hero(|hero| hero.has_orb = true)), Some(0));
}

#[test]
fn a_rest_never_takes_stairs_or_opens_a_chest() {
    let hurt = |row| situation(&[row]).with_hero(|hero| (hero.hp, hero.at.x) = (1, 1));
    assert_eq!(known(&hurt("@.")).rest, Ok(Input::Confirm));
    assert_eq!(known(&hurt("@>")).rest, Err("Step off the stairs to rest.".into()));
    assert_eq!(known(&hurt("@.[")).rest, Err("Step away from the chest to rest.".into()));
    assert_eq!(known(&situation(&["@."])).rest, Err("You are fully rested.".into()));
}

#[test]
fn a_look_and_a_cell_tell_of_every_layer() {
    let world = situation(&["@,r"])
        .wild()
        .with_item(1, 0, Item::Key)
        .with_trap(1, 0, Trap::Snare, true)
        .with_hazard(1, 0, Hazard::Marsh, 3)
        .with_monsters(|rat| rat.asleep = true);
    assert_eq!(
        looks(&world)[1..3],
        ["Key, Snare (found, so harmless), Marsh gas, Flat grass", "Rat (3 HP, asleep)"]
    );
    let world = world.with_item(0, 0, Item::Ration);
    let names = [0, 1, 2].map(|x| crate::desk::cells::cell(world.view(), Point::new(x, 0)).name);
    assert_eq!(names, ["You, ration", "key, Snare, Marsh gas", "Rat, asleep"]);
}

#[test]
fn a_hidden_lurker_door_mimic_or_trap_changes_nothing_that_is_known() {
    const PLAIN: &[&str] = &["@...[.", "..#..."];
    let draw = |map| situation_for(Class::Mage, map).wild().with_item(3, 1, Item::Gear);
    let plain = draw(PLAIN);
    let secrets = [
        draw(&["@.L.[.", "..#..."]),
        draw(&["@...[.", "..$..."]),
        draw(PLAIN).with_item(4, 0, Item::Chest { mimic: true }),
        draw(PLAIN).with_item(3, 1, Item::Lure(Bait::Gear)),
        draw(PLAIN).with_trap(1, 0, Trap::Fire, false),
    ];
    for (number, secret) in secrets.iter().enumerate() {
        assert!((known(secret), looks(secret)) == (known(&plain), looks(&plain)), "secret {number}");
    }
}
