//! OK: the hero's own tile, then an adjacent chest, then a rest.

use super::*;

const CROSSROADS: &[&str] = &["8.8", ".@.", "8.8"];
const NEIGHBOURS: [Item; 3] = [Item::Chest { mimic: false }, Item::Chest { mimic: true }, Item::OpenChest];

/// The hero on `stairs` between statues, with each sort of chest on each side in turn.
fn beside_chests(stairs: Terrain) -> impl Iterator<Item = Box<World>> {
    let sides = Dir::CARDINAL.map(|dir| at(1, 1) + dir).into_iter();
    sides.flat_map(move |side| {
        NEIGHBOURS.map(|chest| standing_on(stairs, situation(CROSSROADS)).with_item(side.x, side.y, chest))
    })
}

#[test]
fn stairs_come_before_any_chest_and_take_no_turn() {
    for (stairs, floor) in [(Terrain::StairsDown, 3), (Terrain::StairsUp, 1)] {
        for mut world in beside_chests(stairs) {
            world.floor.number = 2;
            world.play(OK);
            assert_eq!((world.floor.number, world.view().question(), world.turn), (floor, None, 0));
        }
    }
}

#[test]
fn the_way_out_comes_before_any_chest_whether_it_is_shut_or_open() {
    for mut world in beside_chests(Terrain::StairsUp) {
        assert_refused(&mut world, OK, Refusal::NoOrb);
        world.hero.has_orb = true;
        assert_eq!(world.play(OK), [Event::Ended(Ending::Won)]);
    }
}

#[test]
fn a_direction_still_opens_a_chest_from_the_stairs() {
    let mut world = standing_on(Terrain::StairsDown, situation(&["@["]));
    world.play(RIGHT);
    assert!(matches!(world.view().question(), Some(Question::Chest(_))));
}

#[test]
fn a_button_underfoot_comes_before_a_chest() {
    let mut world = situation(&["@0["]);
    world.play(RIGHT);
    assert_refused(&mut world, OK, Refusal::ButtonIsDown);
}

#[test]
fn chests_are_tried_east_west_south_north_and_then_the_hero_rests() {
    let mut world = situation(&[".[[", "[@[", ".[."]);
    for chest in [at(2, 1), at(0, 1), at(1, 2), at(1, 0)] {
        world.play(OK);
        world.play(Action::Take(0));
        assert_eq!(world.floor.item_at(chest), Some(Item::OpenChest));
    }
    assert_eq!(world.play(OK), [Event::Rested]);
}

#[test]
fn doors_and_statues_answer_only_to_a_direction() {
    let mut world = situation(&["8@+"]);
    assert_eq!(world.play(OK), [Event::Rested]);
    assert!(matches!(world.play(LEFT)[..], [Event::Prayed(_)]));
    assert_eq!(world.play(RIGHT), [Event::DoorOpened]);
}

#[test]
fn a_starving_hero_can_open_a_chest_but_not_rest() {
    let starving = |map| situation(&[map]).with_hero(|hero| hero.fullness = 0);
    assert_refused(&mut starving("@."), OK, Refusal::TooStarved);
    assert_eq!(starving("@[").act(OK), Ok(()));
}
