//! Lures, flotsam and merchants.

use super::super::secrecy::all_that_shows;
use super::*;
use crate::rules::item::Bait;

const LURES: [Item; 3] =
    [Item::Lure(Bait::Gear), Item::Lure(Bait::Wand(Wand::Arc)), Item::Lure(Bait::Charm(Charm::Glass))];

fn stall(gold: u16) -> Box<World> {
    let (mut world, ahead) = beside(Terrain::Merchant, 0);
    world.hero.gold = gold;
    world.play(Action::Go(ahead));
    world
}

#[test]
fn a_lure_shows_as_the_treasure_would_until_it_is_stepped_on() {
    for (lure, treasure) in LURES.into_iter().zip([Item::Gear, wand(Wand::Arc, 3), Item::charm(Charm::Glass)])
    {
        let mut world = wild(&["@.."]).with_item(1, 0, lure);
        assert_eq!(all_that_shows(&world), all_that_shows(&wild(&["@.."]).with_item(1, 0, treasure)));
        let events = world.play(RIGHT);
        assert!(matches!(
            events[..],
            [Event::MimicSprang { .. }, Event::Struck { .. } | Event::Missed { .. }, ..]
        ));
        assert!(world.floor.items.is_empty() && world.pack.items.is_empty());
    }
}

#[test]
fn a_throw_wakes_a_lure_from_afar() {
    let mut world = wild(&["@...."]).with_item(4, 0, LURES[0]).carrying(&[darts(1)]);
    assert!(world.play(aim(4, 0)).contains(&Event::Hit { species: Species::Mimic, at: at(4, 0) }));
}

#[test]
fn what_is_thrown_in_deep_water_drifts_whole_to_the_nearest_shore() {
    for item in [HEALING, darts(1)] {
        let mut world = wild(&["@.~~~~~-"]).carrying(&[item]);
        assert!(world.play(aim(3, 0)).contains(&Event::Floated));
        let places: Vec<_> = (0..5).map(|_| (world.play(OK), world.floor.items[0].at.x).1).collect();
        assert_eq!((places, world.floor.items[0].item), (vec![2, 2, 1, 1, 1], item));
        assert!(!world.knowledge.knows(HEALING));
    }
}

#[test]
fn what_is_dropped_there_drifts_past_other_things_and_into_a_waiting_hand() {
    let mut world = standing_on(Terrain::DeepWater, wild(&["@~.."])).carrying(&[HEALING]).with_item(
        2,
        0,
        Item::OpenChest,
    );
    world.play(DROP);
    world.hero.at = at(3, 0);
    pass(&mut world, 4);
    assert_eq!(world.pack.items[..], [HEALING]);
}

#[test]
fn classic_water_keeps_what_is_dropped_and_swallows_what_is_thrown() {
    let mut world = standing_on(Terrain::DeepWater, situation(&["@~."])).carrying(&[darts(2)]);
    world.play(aim(1, 0));
    world.play(DROP);
    pass(&mut world, 4);
    assert_eq!(world.floor.items.iter().map(|loot| loot.at).collect::<Vec<_>>(), [at(0, 0)]);
}

#[test]
fn a_ware_is_named_costs_gold_but_no_turn_and_is_sold_once() {
    let mut world = stall(100);
    let prices = [0, 1, 2].map(|offer| world.view().ware(offer).unwrap().price);
    assert_eq!((prices, world.view().ware(3)), ([15, 40, 30], None));
    let named = world.view().ware(1).unwrap().thing;
    assert!(matches!(named, Thing::Scroll(Identity::Known(_))));
    world.play(Action::Take(1));
    assert_eq!((world.hero.gold, world.turn, world.view().rows().next().unwrap().thing), (60, 0, named));
    world = reloaded(&world);
    assert_eq!(world.view().question(), Some(Question::Trade));
    assert_refused(&mut world, Action::Take(1), Refusal::Impossible);
}

#[test]
fn a_merchant_gives_no_credit_and_fills_no_full_pack() {
    assert_refused(&mut stall(39), Action::Take(1), Refusal::TooPoor);
    assert_refused(&mut stall(40).carrying(&[HEALING; 20]), Action::Take(1), Refusal::PackFull);
}
