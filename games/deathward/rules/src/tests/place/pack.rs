use super::*;

#[test]
fn a_pickup_tops_up_a_stack_to_three_and_then_takes_the_first_empty_slot() {
    let world = corridor("@").carrying(&[HEALING, VENOM, HEALING, HEALING, HEALING]);
    assert_eq!(world.pack().0[..4], [Some((HEALING, 3)), Some((VENOM, 1)), Some((HEALING, 1)), None]);
}

#[test]
fn later_stacks_refill_earlier_ones_and_nothing_else_moves() {
    let world = corridor("@").carrying(&[HEALING, HEALING, HEALING, VENOM, HEALING, MAPPING]);
    let world = after(world, &[Use(0), Drop { slot: 1, whole_stack: false }]);
    assert_eq!(world.pack().0[..4], [Some((HEALING, 3)), None, None, Some((MAPPING, 1))]);
}

#[test]
fn what_does_not_fit_stays_where_it_lies() {
    let mut world =
        with_full_pack(corridor("@")).with_pile(1, 1, Holder::Ground, &[Item::Consumable(HEALING)]);
    assert_refused(&mut world, Take(0), Refusal::PackFull);
    assert_refused(&mut world, TakeAll, Refusal::PackFull);
}

#[test]
fn an_empty_slot_cannot_be_used_coated_with_or_dropped() {
    for slot in [0, 6, u8::MAX] {
        for action in [Use(slot), Coat(slot), Drop { slot, whole_stack: true }] {
            assert_refused(&mut corridor("@"), action, Refusal::EmptySlot);
        }
    }
}

#[test]
fn dropping_one_or_a_stack_takes_a_turn() {
    for (whole_stack, dropped) in [(false, 1), (true, 3)] {
        let world = after(corridor("@").carrying(&[HEALING; 3]), &[Drop { slot: 0, whole_stack }]);
        assert_eq!(underfoot(&world), vec![Item::Consumable(HEALING); dropped]);
        assert_eq!((usize::from(world.pack().count(HEALING)), world.turn()), (3 - dropped, 1));
    }
}

#[test]
fn what_is_dropped_goes_into_the_container_underfoot() {
    let world = corridor("@").carrying(&[HEALING]).with_pile(1, 1, Holder::Chest, &[Item::Gold(5)]);
    let world = after(world, &[Drop { slot: 0, whole_stack: false }]);
    assert!(world.loot().eq([(Holder::Chest, Item::Gold(5)), (Holder::Chest, Item::Consumable(HEALING))]));
}
