//! What auto-move is told, on drawn floors.

mod danger;

use super::*;
use crate::art::cells;
use crate::content::items::PACK_PLACES;
use crate::content::{Charm, Class, Hazard, Potion, Scroll, Trap};
use crate::rules::situation::{Bait, Item, situation, situation_for};
use crate::rules::{Action, Place, Tiles, World};
use crate::save::{self, Extras};
use crate::{HandheldGame, game::DesktopGame};
use stairwell_scene::{CellKind, Dir, Game, Ground, Input, KnownFloor, Point, SightKind};

const POTION: Item = Item::Potion(Potion::Healing);

fn items_in(world: &World) -> ItemMemory {
    let mut items = ItemMemory::default();
    items.update(world.view(), std::iter::empty());
    items
}

fn known(world: &World) -> KnownFloor {
    known_floor(world.view(), &items_in(world))
}

fn looks(world: &World) -> Vec<String> {
    let items = items_in(world);
    Tiles::BOUNDS.points().map(|at| look(world.view(), &items, at)).collect()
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
        (situation(&["@["]), Blocked, Some(Chest)),
        (situation(&["@8"]), Blocked, Some(Feature)),
        (situation(&["@m"]), Blocked, Some(Feature)),
        (situation(&["@v"]), Blocked, None),
        (situation(&["@~"]), Awkward, None),
        (situation(&["@_"]), Awkward, None),
        (situation(&["@0"]), Awkward, Some(Feature)),
        (situation(&["@."]).with_trap(1, 0, Trap::Fire, true), Open, Some(Feature)),
        (with(POTION), Open, Some(Loot)),
        (with(POTION).carrying(&[POTION; PACK_PLACES]), Open, Some(Optional)),
        (with(Item::Ration).carrying(&[POTION; PACK_PLACES]), Open, Some(Loot)),
        (with(POTION).wild().with_hazard(1, 0, Hazard::Poison, 3), Harmful, Some(Optional)),
        (with(Item::charm(Charm::Dew)), Awkward, Some(Optional)),
        (with(Item::Gear), Open, Some(Loot)),
        (with(Item::Gear).wild(), Awkward, Some(Optional)),
        (with(Item::Orb), Final, Some(Optional)),
    ];
    for (number, (world, ground, kind)) in cases.into_iter().enumerate() {
        assert_eq!(ahead(&known(&world)), (ground, kind), "case {number}");
    }
}

#[test]
fn a_dropped_thing_is_left_alone_and_one_out_of_sight_is_remembered() {
    let mut world = situation(&["..", ".@+...."]).carrying(&[POTION]).with_item(0, 0, Item::Ration);
    let mut items = items_in(&world);
    for action in [Action::Drop(Place(0))].into_iter().chain([Action::Go(Dir::Right); 5]) {
        world.play(action);
        items.update(world.view(), world.events());
    }
    let floor = known_floor(world.view(), &items);
    let sights = Vec::from_iter(floor.sights.iter().map(|it| (it.at.x, it.kind, it.is_in_view)));
    assert_eq!(sights, [(0, SightKind::Loot, false), (1, SightKind::Feature, false)]);
    assert_eq!(floor.ground(Point::new(1, 1)), Ground::Awkward);
    assert_eq!(look(world.view(), &items, Point::new(0, 0)), "Ration (when last seen)");
}

#[test]
fn mapped_ground_is_unseen_until_it_is_in_sight_and_stays_so_in_a_save() {
    let mut world = situation(&["@.+..."]).carrying(&[Item::Scroll(Scroll::Mapping)]);
    let mut extras = Extras { items: items_in(&world), ..Extras::new(0.into()) };
    let mut unseen_after = |action| {
        world.play(action);
        extras.items.update(world.view(), world.events());
        known_floor(world.view(), &extras.items).unseen.contains(Point::new(5, 0))
    };
    let actions = [Action::Use(Place(0)), Action::Go(Dir::Right), Action::Go(Dir::Right)];
    assert_eq!(actions.map(&mut unseen_after), [true, true, false]);

    world.begin(1, crate::content::Ruleset::Classic, Class::Warrior);
    extras.items.unseen = UnseenGround::from_records(vec![(2, Tiles::from_iter([Point::new(5, 0)]))]);
    let read = save::read(&save::write(&world, "", &extras), &mut HandheldGame::playing(world)).unwrap();
    assert_eq!(read.items.unseen.records(), extras.items.unseen.records());
}

#[test]
fn an_item_in_sight_is_not_named_until_it_has_been_on_the_screen() {
    let column = ["@", ".", ".", ".", ".", ".", ".", ".", "."];
    let mut world = situation(&column).with_item(0, 8, Item::Ration);
    let mut items = items_in(&world);
    let told = [Dir::Down; 6].into_iter().chain([Dir::Up; 6]).map(|dir| {
        world.play(Action::Go(dir));
        items.update(world.view(), world.events());
        let floor = known_floor(world.view(), &items);
        (floor.sights.len(), floor.ground(Point::new(0, 8)))
    });
    assert_eq!(Vec::from_iter(told), [&[(0, Ground::Unknown); 5][..], &[(1, Ground::Open); 7]].concat());
}

#[test]
fn a_remembered_item_takes_its_true_name_once_its_kind_is_known() {
    let mut world = situation(&[".@+...."]).carrying(&[POTION]).with_item(0, 0, POTION);
    let mut items = items_in(&world);
    for action in [Action::Go(Dir::Right); 5].into_iter().chain([Action::Use(Place(0))]) {
        world.play(action);
        items.update(world.view(), world.events());
    }
    assert_eq!(look(world.view(), &items, Point::new(0, 0)), "Healing Potion (when last seen)");
}

#[test]
fn a_stored_item_tells_of_no_mimic_and_one_that_makes_no_sense_is_skipped() {
    let stored = |item| items_in(&situation(&["@."]).with_item(1, 0, item)).records();
    assert_eq!(stored(Item::Chest { mimic: true }), stored(Item::Chest { mimic: false }));
    assert_eq!(stored(Item::Lure(Bait::Gear)), stored(Item::Gear));
    let (ration, no_such_item) = ([5, 0, 0], [255, 0, 0]);
    let records = [(1, ration), (64, ration), (2, no_such_item)]
        .map(|(x, item)| (1, Point::new(x, 1), item, false, true));
    assert_eq!(ItemMemory::from_records(records.into()).records(), records[..1]);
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
fn a_look_and_the_scene_tell_of_every_layer() {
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
    assert_eq!(underfoot(world.view()), None);
    let world = world.with_item(0, 0, Item::Ration).with_trap(2, 0, Trap::Snare, true);
    assert_eq!(underfoot(world.view()).unwrap(), "ration");
    assert_eq!(monsters(world.view())[0].description, "Rat, asleep, Snare");
}

#[test]
fn monsters_in_sight_are_listed_nearest_first_with_what_their_cards_tell() {
    let world = situation(&["k...@.g+r"]).with_monsters(|it| (it.hp, it.asleep) = (2, it.at.x == 0));
    let listed =
        monsters(world.view()).into_iter().map(|it| (it.at.x, it.name, it.health, it.max_health, it.intent));
    assert_eq!(
        Vec::from_iter(listed),
        [(6, Some("Goblin"), Some(2), Some(6), None), (0, Some("Kobold"), Some(2), Some(5), Some("asleep"))]
    );
}

#[test]
fn a_cell_has_the_kind_of_its_glyph() {
    use CellKind::*;
    let world = situation(&["$@.>.r+."]).with_item(4, 0, Item::Key);
    let kinds = (0..8).map(|x| cells::cell(world.view(), Point::new(x, 0)).kind);
    assert_eq!(Vec::from_iter(kinds), [Wall, Player, Floor, Feature, Feature, Monster, Feature, Unseen]);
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
    let scene =
        |world: &World| DesktopGame::new(HandheldGame::playing(Box::new(world.clone())), 0.into()).scene();
    let shown = |world| (known(world), looks(world), scene(world));
    for (number, secret) in secrets.iter().enumerate() {
        assert!(shown(secret) == shown(&plain), "secret {number}");
    }
}

#[test]
fn a_sleeping_elite_stops_a_walk_and_is_listed_with_its_answer() {
    let world = situation(&["@....R"]).with_monsters(|elite| elite.asleep = true);
    assert_eq!(Vec::from_iter(known(&world).monsters().map(|it| it.kind)), [SightKind::Threat]);
    assert_eq!(
        monsters(world.view())[0].forecast(),
        Some("Two bites unless marked. Lead him into a puddle.")
    );
}
