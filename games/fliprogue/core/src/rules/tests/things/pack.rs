//! Picking up, stacking, dropping, gear and disguises.

use super::*;
use crate::rules::ItemKnowledge;
use strum::IntoEnumIterator;

const MAPPING: Item = Item::Scroll(Scroll::Mapping);

fn copies(world: &World) -> Vec<u8> {
    world.view().rows().map(|row| row.copies).collect()
}

#[test]
fn stepping_on_an_item_takes_it() {
    let mut world = situation(&["@."]).with_item(1, 0, HEALING);
    world.play(RIGHT);
    assert_eq!(world.pack.items, [HEALING]);
    assert!(world.floor.items.is_empty());
}

#[test]
fn each_copy_in_a_stack_takes_one_of_the_twenty_places() {
    let mut world =
        situation(&["@.."]).carrying(&[HEALING; 19]).with_item(1, 0, HEALING).with_item(2, 0, HEALING);
    world.play(RIGHT);
    assert!(matches!(world.play(RIGHT)[..], [Event::Left(_)]));
    assert_eq!((copies(&world), world.floor.item_at(at(2, 0))), (vec![20], Some(HEALING)));
}

#[test]
fn potions_and_scrolls_stack_wherever_their_row_is_and_wands_do_not() {
    let frost = wand(Wand::Frost, 1);
    let world = situation(&["@"]).carrying(&[HEALING, MAPPING, frost, MAPPING, HEALING, frost, HEALING]);
    assert_eq!(copies(&world), [3, 2, 1, 1]);
}

#[test]
fn using_a_stack_spends_one_copy_and_keeps_its_row_in_place() {
    let mut world = situation(&["@"]).carrying(&[HEALING, MAPPING, HEALING]);
    world.play(USE);
    assert_eq!(world.pack.items, [HEALING, MAPPING]);
}

#[test]
fn gold_rations_arrows_keys_gear_and_the_orb_take_no_place() {
    let mut world = situation_for(Class::Ranger, &["@......"]).carrying(&[HEALING; 20]);
    for (item, x) in
        [Item::Gold(7), Item::Ration, Item::Arrows(4), Item::Key, Item::Gear, Item::Orb].into_iter().zip(1..)
    {
        world = world.with_item(x, 0, item);
        world.play(RIGHT);
    }
    let hero = &world.hero;
    assert_eq!((hero.gold, hero.rations, hero.shots, hero.has_orb), (7, 4, 16, true));
    assert!(world.floor.items.is_empty());
}

#[test]
fn counters_stop_at_their_highest_and_never_wrap() {
    let mut world = situation_for(Class::Ranger, &["@..."])
        .with_hero(|hero| (hero.gold, hero.rations, hero.shots) = (65_530, 255, 254));
    for (item, x) in [Item::Gold(9), Item::Ration, Item::Arrows(4)].into_iter().zip(1..) {
        world = world.with_item(x, 0, item);
        world.play(RIGHT);
    }
    assert_eq!((world.hero.gold, world.hero.rations, world.hero.shots), (65_535, 255, 255));
}

#[test]
fn darts_past_twenty_start_another_stack_and_never_join_stones() {
    let stones = Item::Missiles { missile: Missile::Stone, count: 1 };
    let mut world = situation(&["@."]).carrying(&[stones, darts(18)]).with_item(1, 0, darts(5));
    world.play(RIGHT);
    assert_eq!(world.pack.items, [stones, darts(20), darts(3)]);
}

#[test]
fn a_full_pack_tops_up_a_stack_and_leaves_the_rest() {
    let mut world =
        situation(&["@."]).carrying(&[darts(18)]).carrying(&[HEALING; 19]).with_item(1, 0, darts(5));
    let seen = |count| Thing::Missiles { missile: Missile::Dart, count };
    assert_eq!(world.play(RIGHT), [Event::Took { thing: seen(2), place: None }, Event::Left(seen(3))]);
    assert_eq!((world.pack.items[0], world.floor.item_at(at(1, 0))), (darts(20), Some(darts(3))));
}

#[test]
fn a_new_charm_offers_its_actions() {
    let mut world = situation(&["@."]).carrying(&[HEALING]).with_item(1, 0, Item::charm(Charm::Dew));
    assert!(matches!(world.play(RIGHT)[..], [Event::Took { place: Some(Place(1)), .. }]));
}

#[test]
fn dropping_lays_down_one_copy_and_takes_a_turn() {
    for (carried, one) in [(&[HEALING, HEALING][..], HEALING), (&[darts(2)], darts(1))] {
        let mut world = situation(&["@"]).carrying(carried);
        world.play(DROP);
        assert_eq!(
            (&world.pack.items[..], world.floor.item_at(at(0, 0)), world.turn),
            (&[one][..], Some(one), 1)
        );
    }
}

#[test]
fn nothing_can_be_dropped_on_another_item() {
    let mut world = situation(&["@"]).carrying(&[HEALING]).with_item(0, 0, MAPPING);
    assert_refused(&mut world, DROP, Refusal::GroundFull);
}

#[test]
fn a_floor_holds_thirty_two_items() {
    let mut world = situation(&["@.", &".".repeat(31)]).carrying(&[HEALING; 2]);
    world = (0..31).fold(world, |world, x| world.with_item(x, 1, Item::Ration));
    world.play(DROP);
    world.play(RIGHT);
    assert_refused(&mut world, DROP, Refusal::GroundFull);
}

#[test]
fn an_empty_place_cannot_be_used_aimed_or_dropped() {
    for action in [USE, aim(1, 0), DROP] {
        assert_refused(&mut situation(&["@."]), action, Refusal::Impossible);
    }
}

#[test]
fn gear_raises_any_one_piece_that_is_under_three() {
    let start = situation(&["@."]).with_item(1, 0, Item::Gear).with_hero(|hero| hero.gear = [3, 2, 4, 0, 3]);
    let gear = outcomes(&start, |world| {
        world.play(RIGHT);
        world.hero.gear
    });
    assert_eq!(gear, [[3, 2, 4, 1, 3], [3, 3, 4, 0, 3]]);
}

#[test]
fn gear_is_of_no_use_when_every_piece_is_at_three() {
    let mut world = situation(&["@."]).with_item(1, 0, Item::Gear).with_hero(|hero| hero.gear = [3; 5]);
    assert!(world.play(RIGHT).contains(&Event::GearOfNoUse));
    assert_eq!(world.hero.gear, [3; 5]);
}

#[test]
fn headgear_adds_health_and_footwear_adds_evasion() {
    for (slot, max_hp, evasion) in [(Slot::Head, 25, 24), (Slot::Feet, 24, 16)] {
        let mut world = situation(&["@."]).with_item(1, 0, Item::Gear).with_hero(|hero| hero.gear = [3; 5]);
        world.hero.gear[slot as usize] = 0;
        world.play(RIGHT);
        assert_eq!((world.hero.max_hp, world.hero.evasion()), (max_hp, evasion));
    }
}

/// The colours of the potions, and the words of the scrolls and Charms.
fn disguises(seed: u64) -> (Vec<u8>, Vec<u8>) {
    let (knowledge, mut colours, mut words) = (ItemKnowledge::new(seed, Class::Warrior), vec![], vec![]);
    let kinds = Potion::iter().map(Item::Potion).chain(Scroll::iter().map(Item::Scroll));
    for item in kinds.chain(Charm::iter().map(Item::charm)) {
        match knowledge.perceive(item) {
            Thing::Potion(Identity::Unknown(colour)) => colours.push(colour),
            Thing::Scroll(Identity::Unknown(pair)) => words.extend(pair),
            Thing::Charm { identity: Identity::Unknown(word), cursed: false } => words.push(word),
            thing => panic!("{thing:?} gives itself away"),
        }
    }
    (colours, words)
}

#[test]
fn no_two_kinds_share_a_colour_or_a_word() {
    let (colours, words) = disguises(1);
    assert_eq!(BTreeSet::from_iter(colours), BTreeSet::from_iter(0..10));
    assert_eq!(words.iter().filter(|&&word| word < 34).collect::<BTreeSet<_>>().len(), 33);
}

#[test]
fn the_seed_deals_the_disguises() {
    assert_eq!(disguises(1), disguises(1));
    assert!(disguises(1).0 != disguises(2).0 && disguises(1).1 != disguises(2).1);
}

#[test]
fn use_names_that_kind_and_no_other() {
    for (item, action) in
        [(HEALING, USE), (HEALING, aim(1, 0)), (MAPPING, USE), (Item::charm(Charm::Dew), USE)]
    {
        let mut world = situation(&["@."]).carrying(&[item, item, FLAME]);
        world.play(action);
        let unknown: Vec<_> = world.view().rows().filter(|row| row.thing.is_unknown()).collect();
        assert!(matches!(unknown[..], [row] if world.pack.get(row.place) == Ok(FLAME)), "{item:?}");
    }
}

#[test]
fn a_mage_knows_every_scroll_and_everyone_knows_wands() {
    let knows = |class, item| !ItemKnowledge::new(0, class).perceive(item).is_unknown();
    assert!(Scroll::iter().all(|scroll| knows(Class::Mage, Item::Scroll(scroll))));
    assert!(!knows(Class::Mage, HEALING) && !knows(Class::Ranger, MAPPING));
    assert!(knows(Class::Warrior, wand(Wand::Arc, 1)));
}
