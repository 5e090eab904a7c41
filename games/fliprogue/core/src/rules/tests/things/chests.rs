//! Chests and Mimics.

use super::*;

fn offers(world: &World) -> [Thing; 3] {
    let Some(Question::Chest(offers)) = world.view().question() else { panic!("no chest is open") };
    offers
}

#[test]
fn looking_into_a_chest_is_free_and_its_offers_never_change() {
    let mut world = situation(&["@["]);
    world.play(RIGHT);
    let first = offers(&world);
    world.play(Action::Cancel);
    world.assert_looks_like(&["@["]);
    world.dice.below(2);
    world.play(OK);
    assert_eq!((offers(&world), world.turn), (first, 0));
}

#[test]
fn chests_offer_a_potion_a_scroll_and_any_charm_or_any_wand_with_two_charges() {
    let (mut world, mut rarities) = (situation(&["@["]), BTreeSet::new());
    for seed in 0..300 {
        world.seed = seed;
        rarities.insert(match world.chest_offers(at(1, 0)) {
            [Item::Potion(_), Item::Scroll(_), Item::Wand { wand, charges: 2 }] => Ok(wand),
            [Item::Potion(_), Item::Scroll(_), Item::Charm { charm, .. }] => Err(charm),
            offers => panic!("a chest offers {offers:?}"),
        });
    }
    assert_eq!(rarities.len(), 8 + 9);
}

#[test]
fn taking_one_offer_costs_a_turn_and_the_rest_vanish() {
    for offer in 0..3 {
        let mut world = situation(&["@["]);
        world.play(RIGHT);
        let chosen = offers(&world)[usize::from(offer)];
        world.play(Action::Take(offer));
        assert_eq!(world.view().rows().map(|row| row.thing).collect::<Vec<_>>(), [chosen]);
        assert_eq!((world.view().thing(at(1, 0)), world.turn), (Some(Thing::OpenChest), 1));
    }
}

#[test]
fn a_full_pack_leaves_a_chest_closed() {
    let mut world = situation(&["@["]).carrying(&[HEALING; 20]);
    world.play(RIGHT);
    assert_refused(&mut world, Action::Take(0), Refusal::PackFull);
    assert_refused(&mut world, Action::Take(3), Refusal::Impossible);
}

#[test]
fn an_opened_chest_is_walkable_and_inert() {
    let mut world = situation(&["@."]).with_item(1, 0, Item::OpenChest);
    assert_eq!(world.play(OK), [Event::Rested]);
    assert!(world.play(RIGHT).is_empty());
    assert_eq!((world.hero.at, world.floor.item_at(at(1, 0))), (at(1, 0), Some(Item::OpenChest)));
}

#[test]
fn a_mimic_replaces_its_chest_and_strikes_twice_in_one_turn() {
    for action in [RIGHT, OK] {
        let mut world = situation(&["@."])
            .with_item(1, 0, Item::Chest { mimic: true })
            .with_hero(|hero| hero.dexterity = 0);
        world.play(action);
        assert_eq!((monster(&world).species, monster(&world).hp), (Species::Mimic, 14));
        assert_eq!((world.hero.hp, world.turn, world.floor.items.len()), (14, 1, 0));
    }
}
