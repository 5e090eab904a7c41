//! Gold and the vendor, under Wild.

use super::*;
use crate::content::wild::{RESALE, SALES_KEPT, price};
use crate::content::{FLOORS, PACK_SLOTS, STACK};
use crate::situation::wild_situation;
use crate::{Corpse, Ware};

fn wild_corridor(row: &str) -> World {
    wild_situation(&["#", &format!("#{row}#")])
}

fn trading(gold: u32) -> World {
    let world =
        wild_corridor("@V").with_level(|level| level.vendor.as_mut().unwrap().stock = vec![HEALING, MAPPING]);
    after(world.with_hero(|hero| hero.gold = gold), &[Step(Right)])
}

#[test]
fn a_step_onto_gold_takes_it_and_nothing_else_in_no_extra_time() {
    let items = [Item::Gold(7), Item::Consumable(HEALING), Item::Gold(5)];
    for holder in [Holder::Ground, Holder::Chest, Holder::Body(MonsterKind::Kobold)] {
        let world = after(wild_corridor("@.").with_pile(2, 1, holder, &items), &[Step(Right)]);
        assert_eq!((world.hero().gold, world.turn(), underfoot(&world)), (12, 1, vec![items[1]]));
    }
    let classic = after(corridor("@.").with_pile(2, 1, Holder::Ground, &items), &[Step(Right)]);
    assert_eq!(classic.hero().gold, 0);
}

#[test]
fn a_step_onto_your_corpse_takes_its_gold_and_leaves_its_gear() {
    let corpse = Corpse { at: tile(2), items: vec![Item::Gold(7), piece(Gear::Rapier, 0)] };
    let world = after(wild_corridor("@.").with_place(|place| place.corpse = Some(corpse)), &[Step(Right)]);
    assert_eq!((world.hero().gold, underfoot(&world)), (7, vec![piece(Gear::Rapier, 0)]));
}

#[test]
fn the_vendor_asks_the_regions_price() {
    let asked = price(MAPPING, 1);
    assert_refused(&mut trading(asked - 1), Buy(1), Refusal::TooPoor);
    let world = after(trading(asked), &[Buy(1)]);
    assert_eq!((world.hero().gold, world.pack().count(MAPPING), world.wares().count()), (0, 1, 1));
}

#[test]
fn no_price_gives_a_kind_away() {
    for (floor, kind) in (1..=FLOORS).flat_map(|floor| Consumable::all().map(move |kind| (floor, kind))) {
        let alike = if matches!(kind, Consumable::Potion(_)) { HEALING } else { MAPPING };
        assert_eq!(price(kind, floor), price(alike, floor));
    }
}

#[test]
fn what_was_sold_can_be_bought_back_once_for_what_it_fetched() {
    let (world, fetched) = (after(trading(0).carrying(&[VENOM]), &[Sell(0)]), price(VENOM, 1) / RESALE);
    assert_eq!(world.hero().gold, fetched);
    assert_eq!(world.wares().last(), Some(Ware { item: VENOM, price: fetched, is_buyback: true }));
    let mut world = after(world, &[Cancel, Step(Right), Buy(2)]);
    assert_eq!((world.hero().gold, world.pack().count(VENOM)), (0, 1));
    assert_refused(&mut world, Buy(2), Refusal::Impossible);
}

#[test]
fn the_vendor_keeps_only_the_latest_sales() {
    assert!(SALES_KEPT >= PACK_SLOTS * usize::from(STACK), "a whole pack can be bought back");
    let mut world = after(trading(0).carrying(&[VENOM]), &[Sell(0)]);
    for _ in 0..SALES_KEPT {
        world = after(world.carrying(&[MAPPING]), &[Sell(0)]);
    }
    let kept = world.wares().filter(|ware| ware.is_buyback).map(|ware| ware.item);
    assert!(kept.eq([MAPPING; SALES_KEPT]));
}

#[test]
fn nothing_bought_from_one_vendor_sells_at_a_profit_to_any() {
    for kind in [HEALING, MAPPING] {
        let prices = (1..=FLOORS).map(|floor| price(kind, floor));
        assert!(prices.clone().max().unwrap() / RESALE < prices.min().unwrap());
    }
}
