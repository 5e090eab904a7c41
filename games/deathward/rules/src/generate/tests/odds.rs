use super::{assert_odds, sample};
use crate::Item;
use crate::content::consumables::Rarity;
use crate::content::{Consumable, Gear, MonsterKind, Potion, Scroll, Slot};
use crate::generate::{gear, loot};
use stairwell_grid::Dice;
use std::collections::BTreeSet;

fn rolls<T>(mut roll: impl FnMut(&mut Dice) -> T) -> Vec<T> {
    let mut dice = Dice::stream(0, "odds", 0);
    (0..10_000).map(|_| roll(&mut dice)).collect()
}

/// The potions, and the scrolls.
fn consumables(floor: u8) -> (Vec<Consumable>, Vec<Consumable>) {
    let items = rolls(|dice| loot(dice, floor)).into_iter();
    let kinds = items.filter_map(|item| if let Item::Consumable(kind) = item { Some(kind) } else { None });
    kinds.partition(|kind| matches!(kind, Consumable::Potion(_)))
}

#[test]
fn a_roll_of_loot_is_gold_a_potion_or_a_scroll() {
    let items = rolls(|dice| loot(dice, 10));
    assert_odds(items.iter().map(|item| matches!(item, Item::Gold(68..=82))), 30.0);
    assert_odds(items.iter().map(|item| matches!(item, Item::Gold(10..=25))), 26.0);
    assert_odds(items.iter().map(|item| matches!(item, Item::Consumable(Consumable::Potion(_)))), 28.0);
    assert_odds(items.iter().map(|item| matches!(item, Item::Consumable(Consumable::Scroll(_)))), 16.0);
}

#[test]
fn a_chest_holds_two_rolls_as_often_as_one_or_three() {
    let sizes = rolls(|dice| loot::chest(dice, 1).len());
    for (size, percent) in [(1, 25.0), (2, 50.0), (3, 25.0)] {
        assert_odds(sizes.iter().map(|&found| found == size), percent);
    }
}

#[test]
fn uncommon_kinds_begin_on_floor_eight_and_rare_on_twelve() {
    for (floor, uncommon, rare) in [(7, 0.0, 0.0), (8, 30.0, 0.0), (11, 30.0, 0.0), (12, 27.0, 10.0)] {
        let (potions, _) = consumables(floor);
        assert_odds(potions.iter().map(|kind| kind.rarity() == Rarity::Uncommon), uncommon);
        assert_odds(potions.iter().map(|kind| kind.rarity() == Rarity::Rare), rare);
    }
}

#[test]
fn enchantments_have_a_chance_of_their_own_from_floor_eight() {
    let enchants = |kind| matches!(kind, Consumable::Scroll(Scroll::EnchantWeapon | Scroll::EnchantArmour));
    assert_odds(consumables(7).1.into_iter().map(enchants), 0.0);
    assert_odds(consumables(8).1.into_iter().map(enchants), 15.0 + 85.0 * 0.3 / 3.0);
}

#[test]
fn common_kinds_go_by_weight() {
    let (potions, scrolls) = consumables(1);
    for (potion, weight) in
        [(Potion::Healing, 3.0), (Potion::Venom, 2.0), (Potion::Weakness, 2.0), (Potion::Might, 1.0)]
    {
        assert_odds(potions.iter().map(|&kind| kind == Consumable::Potion(potion)), weight * 100.0 / 12.0);
    }
    for (scroll, percent) in [(Scroll::Mapping, 20.0), (Scroll::Identify, 20.0), (Scroll::Light, 10.0)] {
        assert_odds(scrolls.iter().map(|&kind| kind == Consumable::Scroll(scroll)), percent);
    }
}

#[test]
fn the_vendor_stocks_two_or_three_common_potions_and_one_or_two_common_scrolls() {
    let stocks = rolls(loot::stock);
    let shapes = stocks.iter().map(|stock| {
        let potions = stock.iter().filter(|kind| matches!(kind, Consumable::Potion(_))).count();
        (potions, stock.len() - potions)
    });
    assert_eq!(shapes.collect::<BTreeSet<_>>(), [(2, 1), (2, 2), (3, 1), (3, 2)].into());
    assert!(stocks.iter().flatten().all(|kind| matches!(kind.rarity(), Rarity::Common { .. })));
}

#[test]
fn each_monster_keeps_to_its_floors() {
    use MonsterKind::*;
    let ranges = [
        (PlagueRat, 2..=4),
        (Kobold, 2..=12),
        (Spitter, 2..=20),
        (Brute, 3..=20),
        (Wraith, 4..=20),
        (Mimic, 2..=19),
        (Orc, 8..=19),
        (Flicker, 6..=20),
        (Poltergeist, 10..=20),
        (Golem, 11..=20),
        (Beholder, 13..=20),
    ];
    for (kind, floors) in ranges {
        let found = sample(1..=20).filter(|floor| floor.count(kind) > 0).map(|floor| floor.number);
        assert_eq!(found.collect::<BTreeSet<_>>(), floors.collect(), "{kind:?}");
    }
}

#[test]
fn monsters_spawn_by_weight() {
    use MonsterKind::*;
    let dealt =
        sample(17..=18).flat_map(|floor| &floor.level.monsters).filter(|it| !matches!(it.kind, Orc | Mimic));
    let weights =
        [(Spitter, 2), (Brute, 7), (Wraith, 7), (Flicker, 2), (Poltergeist, 3), (Golem, 3), (Beholder, 1)];
    for (kind, weight) in weights {
        assert_odds(dealt.clone().map(|monster| monster.kind == kind), f64::from(weight) * 4.0);
    }
}

#[test]
#[rustfmt::skip]
fn ordinary_gear_and_its_bonuses_follow_the_depth() {
    use Slot::*;
    for (slot, floor, tiers, chance, bonuses) in [
        (Weapon, 2,  &[1][..],   80.0, [90.0, 7.5,  2.5,  0.0]),
        (Weapon, 4,  &[2],       80.0, [70.0, 22.5, 7.5,  0.0]),
        (Weapon, 7,  &[3],       80.0, [40.0, 45.0, 15.0, 0.0]),
        (Weapon, 8,  &[3],       70.0, [0.0,  61.8, 33.2, 5.0]),
        (Weapon, 14, &[3],       10.0, [0.0,  42.3, 22.7, 35.0]),
        (Armour, 2,  &[1],       55.0, [100.0, 0.0, 0.0,  0.0]),
        (Armour, 4,  &[1, 2],    55.0, [100.0, 0.0, 0.0,  0.0]),
        (Armour, 8,  &[1, 2, 3], 65.0, [75.0, 21.2, 3.8,  0.0]),
        (Armour, 11, &[2, 3],    75.0, [60.0, 28.0, 12.0, 0.0]),
        (Armour, 15, &[2, 3],    80.0, [40.0, 30.0, 30.0, 0.0]),
        (Boots,  2,  &[1],       50.0, [100.0, 0.0, 0.0,  0.0]),
        (Boots,  10, &[1, 2, 3], 50.0, [100.0, 0.0, 0.0,  0.0]),
        (Boots,  15, &[2, 3],    50.0, [100.0, 0.0, 0.0,  0.0]),
    ] {
        let found = rolls(|dice| gear::ordinary(dice, slot, floor));
        assert_odds(found.iter().map(Option::is_some), chance);
        let pieces = found.iter().flatten();
        assert!(pieces.clone().map(|piece| piece.gear.spec().tier).collect::<BTreeSet<_>>().iter().eq(tiers));
        for (percent, bonus) in bonuses.into_iter().zip(0..) {
            assert_odds(pieces.clone().map(|piece| piece.bonus == bonus), percent);
        }
    }
    for (slot, floor) in [(Weapon, 15), (Armour, 16), (Boots, 16)] {
        assert_odds(rolls(|dice| gear::ordinary(dice, slot, floor).is_some()), 0.0);
    }
}

#[test]
#[rustfmt::skip]
fn magical_gear_begins_on_floor_eight_and_grows_greater() {
    use Slot::*;
    for (slot, floor, lesser, greater) in [
        (Weapon, 7, 0.0, 0.0), (Weapon, 8, 14.4, 3.6), (Weapon, 12, 9.0, 6.0),  (Weapon, 19, 4.2, 7.8),
        (Boots,  7, 0.0, 0.0), (Boots,  8, 11.2, 2.8), (Boots,  12, 7.2, 4.8),  (Boots,  19, 3.5, 6.5),
        (Armour, 7, 0.0, 0.0), (Armour, 9, 20.0, 0.0), (Armour, 10, 11.0, 8.0), (Armour, 13, 9.2, 8.0),
        (Armour, 14, 8.8, 12.0), (Armour, 17, 5.3, 12.0), (Armour, 18, 4.8, 20.0), (Armour, 20, 0.0, 0.0),
    ] {
        let tiers = rolls(|dice| gear::magical(dice, slot, floor, 0).map(|gear: Gear| gear.spec().tier));
        assert_odds(tiers.iter().map(|&tier| tier == Some(4)), lesser);
        assert_odds(tiers.iter().map(|&tier| tier == Some(5)), greater);
    }
}
