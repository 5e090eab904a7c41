//! Wild's elites: their powers, their banes, and the stairs that they bar.

use super::*;
use crate::content::Ruleset;

fn lair(map: &[&str]) -> Box<World> {
    situation(map).newest_wild().exposed()
}

fn marked(map: &[&str]) -> Box<World> {
    lair(map).with_monsters(Monster::mark)
}

fn on_the_stairs(mut world: Box<World>) -> Box<World> {
    world.hero.at = world.floor.down;
    world.centre_camera();
    world.look_around();
    world
}

/// A real run, just above King Gnaw.
fn above_the_first_elite() -> Box<World> {
    let mut world = Box::new(World::blank());
    world.begin(1, Ruleset::Wild, Class::Warrior);
    world.skip_to_floor(2);
    on_the_stairs(world)
}

#[test]
fn an_elite_is_announced_on_coming_to_its_floor() {
    assert!(told(&after(above_the_first_elite(), OK), Event::Barred { by: Species::KingGnaw }));
}

#[test]
fn the_stairs_down_are_barred_until_it_dies() {
    let mut world = on_the_stairs(lair(&["@>R"]).monsters_at_health(3));
    assert_refused(&mut world, OK, Refusal::Barred);
    assert!(world.play(RIGHT).contains(&Event::Unbarred));
    assert_eq!(after(world, OK).floor.number, 4);
}

#[test]
fn one_that_is_pushed_down_a_chasm_opens_the_stairs_and_bars_none_below() {
    let mut world = lair(&[">@Rv"]).carrying(&[wand(Wand::Force)]);
    assert!(world.play(aim(2, 0)).contains(&Event::Unbarred));
    world = after(on_the_stairs(world), OK);
    assert!(world.floor.living().any(|it| it.species == Species::KingGnaw));
    assert_eq!(world.view().stair_guard(), None);
}

#[test]
fn a_chasm_leads_past_it() {
    assert_eq!(after(after(lair(&["v@|R"]), LEFT), Action::Jump).floor.number, 4);
}

#[test]
fn one_that_is_left_behind_is_found_whole_unmarked_and_asleep_by_the_stairs() {
    let mut world = after(above_the_first_elite(), OK);
    let landing = world.hero.at + Dir::Right;
    let elite = &mut world.floor.monsters[0];
    elite.mark();
    (elite.hp, elite.at) = (1, landing);
    let world = after(after(world, OK), OK);
    let elite = first(&world);
    assert_eq!((elite.hp, elite.asleep, elite.statuses.any(), elite.at), (24, true, false, world.floor.down));
}

#[test]
fn one_that_has_lost_the_hero_walks_back_to_the_stairs() {
    later(lair(&["@#########R...>."]), 6).assert_looks_like(&["@#########....R."]);
}

#[test]
fn its_waking_is_heard_through_a_wall() {
    assert!(wait(&mut lair(&["@#R"]).all_asleep(), 20).contains(&Event::Woke { species: Species::KingGnaw }));
}

#[test]
fn a_blow_does_three_at_most_and_a_shot_all_that_it_can() {
    assert_eq!([lair(&["@R"]), marked(&["@R"])].map(|world| first_wounds(&after(world, RIGHT))), [3, 4]);
    assert_eq!(first_wounds(&after(corridor(Class::Mage, 'R', 3).newest_wild(), RIGHT)), 5);
}

#[test]
fn armor_blocks_its_blow_and_a_shield_does_not() {
    assert_eq!(lost(&later(lair(&["@B"]).with_hero(|hero| hero.gear = [0, 3, 0, 2, 0]), 1)), 7);
}

#[test]
fn it_never_breaks() {
    assert_chance_after(&lair(&["@R"]).monsters_at_health(5), RIGHT, 0, |world| {
        first(world).is(Status::Afraid)
    });
}

#[test]
fn king_gnaw_bites_twice_until_marked() {
    assert_eq!([lair(&["@R"]), marked(&["@R"])].map(|world| lost(&later(world, 1))), [8, 4]);
}

#[test]
fn mother_bog_mends_three_a_turn_until_marked() {
    let health = |world: Box<World>| first(&later(world.monsters_at_health(10), 2)).hp;
    assert_eq!([lair(&["@|B"]), marked(&["@|B"])].map(health), [16, 10]);
}

#[test]
fn sir_rust_takes_one_from_a_shot_until_marked() {
    let world = corridor(Class::Mage, 'K', 3).newest_wild();
    assert_eq!(
        [world.clone(), world.with_monsters(Monster::mark)].map(|it| first_wounds(&after(it, RIGHT))),
        [1, 6]
    );
}

#[test]
fn old_quiver_shoots_until_marked() {
    assert_eq!([lair(&["@...Q"]), marked(&["@...Q"])].map(|world| lost(&later(world, 1))), [12, 0]);
}

#[test]
fn dame_silks_every_hit_slows_until_she_is_marked() {
    assert_chance_next(&lair(&["@X"]), 100, |world| world.hero.is(Status::Slowed));
    assert_chance_next(&marked(&["@X"]), 0, |world| world.hero.is(Status::Slowed));
}

#[test]
fn its_own_bane_and_no_other_ground_slows_and_marks_it() {
    let state = |map| {
        let elite = first(&later(lair(&[map]), 1));
        (elite.statuses.left(Status::Slowed), elite.is(Status::Marked))
    };
    assert_eq!(["@..-R", "@..:B", "@..-K", "@..:X"].map(state), [(10, true); 4]);
    assert_eq!(["@..:R", "@..-B"].map(state), [(0, false); 2]);
}

#[test]
fn its_bane_does_nothing_once_it_is_marked() {
    assert!(!first(&later(marked(&["@..-R"]), 1)).is(Status::Slowed));
}

#[test]
fn a_save_keeps_marks_sleep_and_the_count_of_blows() {
    let mut world = after(above_the_first_elite().knowing(Perk::ShieldBash), OK);
    world.floor.monsters[1].mark();
    world.hero.tally = 2;
    let (mut bytes, mut twin) = (vec![], Box::new(World::blank()));
    world.save(&mut |byte| bytes.push(byte));
    let mut bytes = bytes.into_iter();
    twin.load(&mut || bytes.next()).unwrap();
    assert_eq!((&twin.floor.monsters, twin.view().tally()), (&world.floor.monsters, Some(2)));
}
