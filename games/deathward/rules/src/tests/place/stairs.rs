use super::*;

#[test]
fn stairs_lead_to_the_entrance_below_and_back_and_take_no_turn() {
    let world = after(corridor("@>").with_hero(|hero| hero.hp = 5), &[Step(Right), Descend]);
    assert_eq!((world.floor(), world.hero().at), (2, world.place().terrain.entrance));
    let world = after(world, &[Ascend]);
    assert_eq!((world.floor(), world.hero().at, world.turn(), world.hero().hp), (1, tile(2), 1, 5));
}

#[test]
fn stairs_must_be_stood_on_and_the_gate_stays_shut() {
    let mut world = corridor("<@>");
    assert_refused(&mut world, Descend, Refusal::NoStairs);
    assert_refused(&mut world, Ascend, Refusal::NoStairs);
    assert_refused(&mut after(world, &[Step(Left)]), Ascend, Refusal::GateIsShut);
}

#[test]
fn walking_into_a_wall_costs_nothing() {
    assert_refused(&mut corridor("@"), Step(Left), Refusal::Wall);
}

#[test]
fn no_monster_follows_and_a_floor_stays_as_it_was_left() {
    let world = after(corridor("@>..k"), &[Step(Right)]);
    let left = world.level().clone();
    assert_eq!(after(world, &[Descend, Wait, Wait, Ascend]).level(), &left);
}

#[test]
fn a_monster_on_the_arrival_tile_is_moved_aside() {
    let mut world = after(corridor("@>#B"), &[Step(Right), Descend]);
    world.run.levels[0].monsters[0].at = tile(2);
    after(world, &[Ascend]).assert_looks_like(&["####", "#B@#"]);
}

#[test]
fn effects_and_invisibility_cross_the_stairs() {
    let world = drinking(drinking(corridor("@>"), Potion::Might), Potion::Invisibility);
    let world = after(world, &[Step(Right), Descend]);
    assert!(world.hero().is(Effect::Mighty) && world.hero().is_hidden);
}
