use super::*;
use crate::content::consumables::price;

fn trading(gold: u32) -> World {
    let world =
        corridor(">@V").with_level(|level| level.vendor.as_mut().unwrap().stock = vec![HEALING, MAPPING]);
    after(world.with_hero(|hero| hero.gold = gold), &[Step(Right)])
}

fn stock(world: &World) -> &[Consumable] {
    &world.level().vendor.as_ref().unwrap().stock
}

#[test]
fn walking_into_the_vendor_opens_trade_and_none_of_it_takes_a_turn() {
    let mut world = trading(100);
    assert_eq!((world.question(), world.hero().at), (Some(Question::Trade), tile(2)));
    assert_refused(&mut world, Wait, Refusal::Impossible);
    let mut world = after(world, &[Buy(0), Sell(0), Cancel]);
    assert_eq!((world.question(), world.turn()), (None, 0));
    assert_refused(&mut world, Buy(0), Refusal::Impossible);
}

#[test]
fn what_is_bought_is_paid_for_and_never_restocked() {
    let mut world = after(trading(70), &[Buy(1), Buy(0), Cancel, Step(Right)]);
    assert_eq!((world.hero().gold, stock(&world)), (0, &[][..]));
    assert!(world.pack().stacks().eq([(MAPPING, 1), (HEALING, 1)]));
    assert_refused(&mut world, Buy(0), Refusal::Impossible);
}

#[test]
fn prices_rise_by_six_a_floor_from_the_fifth() {
    assert_eq!(
        [price(HEALING, 5), price(MAPPING, 5), price(VENOM, 19), price(MAPPING, 6)],
        [30, 40, 114, 46]
    );
}

#[test]
fn too_little_gold_or_no_room_is_refused() {
    assert_refused(&mut trading(29), Buy(0), Refusal::TooPoor);
    assert_refused(&mut with_full_pack(trading(30)), Buy(0), Refusal::PackFull);
}

#[test]
fn the_vendor_pays_twelve_for_a_potion_and_sixteen_for_a_scroll_and_resells_neither() {
    let world = after(trading(0).carrying(&[VENOM, VENOM, MAPPING]), &[Sell(0)]);
    assert_eq!((world.hero().gold, world.pack().count(VENOM)), (12, 1));
    let world = after(world, &[Sell(1)]);
    assert_eq!((world.hero().gold, stock(&world)), (28, &[HEALING, MAPPING][..]));
}

#[test]
fn the_vendor_is_gone_once_you_go_down() {
    assert_eq!(after(trading(0), &[Cancel, Step(Left), Descend, Ascend]).level().vendor, None);
}
