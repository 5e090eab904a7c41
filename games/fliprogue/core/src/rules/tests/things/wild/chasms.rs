use super::*;
use crate::content::wild::MAX_FALLEN;

fn toppled(events: &[Event]) -> bool {
    events.iter().any(|event| matches!(event, Event::Toppled { .. }))
}

#[test]
fn stepping_in_asks_first_and_staying_costs_nothing() {
    let (mut world, ahead) = beside(Terrain::Chasm, 0);
    let before = world.digest();
    assert_refused(&mut world, Action::Jump, Refusal::Impossible);
    world.play(Action::Go(ahead));
    assert_eq!(reloaded(&world).view().question(), Some(Question::Jump));
    world.play(Action::Cancel);
    assert_eq!(world.digest(), before);
}

#[test]
fn a_fall_hurts_keeps_the_orb_and_lands_on_a_safe_tile_with_a_way_to_the_stairs() {
    let mut losses = BTreeSet::new();
    for seed in 0..60 {
        let (mut world, ahead) = beside(Terrain::Chasm, seed);
        let above = world.floor.number;
        world.hero.has_orb = true;
        world.play(Action::Go(ahead));
        world.play(Action::Jump);
        let (floor, at) = (&world.floor, world.hero.at);
        assert_eq!(
            (floor.number, floor.map.terrain(at), floor.trap_at(at)),
            (above + 1, Terrain::Floor, None)
        );
        assert!(world.hero.has_orb && floor.map.land().region_of(floor.up).contains(at));
        losses.insert(24 - world.hero.hp);
    }
    assert_eq!(Vec::from_iter(losses), [3, 4, 5, 6]);
}

#[test]
fn a_fall_can_kill() {
    let (mut world, ahead) = beside(Terrain::Chasm, 0);
    world.hero.hp = 3;
    world.play(Action::Go(ahead));
    world.play(Action::Jump);
    assert_eq!(reloaded(&world).view().ending(), Some(Ending::Died(Cause::Fall)));
}

#[test]
fn the_hero_never_reels_blinks_or_slides_into_one() {
    let reeling =
        wild(&["vvv", "v@v", "vvv"]).with_hero(|hero| hero.statuses.give(Dose(Status::Confused, 5)));
    assert_eq!(outcomes(&reeling, |world| (world.play(RIGHT), world.hero.at.x, world.hero.at.y).1), [1]);
    let mut world = wild(&["@.vv."]).carrying(&[wand(Wand::Blink, 2)]);
    assert_eq!([3, 4].map(|x| (world.play(aim(x, 0)), world.hero.at.x).1), [1, 4]);
    assert_eq!(outcomes(&wild(&["@__v"]), |world| (world.play(RIGHT), world.hero.at.x).1), [1, 2]);
}

#[test]
fn wild_ice_carries_the_hero_off_its_end_and_onto_a_trap_there() {
    let start = wild(&["@___.."]).with_trap(4, 0, Trap::Arrow, false);
    assert_chance(80.0, &start, |world| world.play(RIGHT).contains(&Event::Sprang(Trap::Arrow)));
}

#[test]
fn force_sends_a_monster_over_unless_it_flies() {
    let pushed = |map| toppled(&wild(&[map]).carrying(&[wand(Wand::Force, 1)]).play(aim(2, 0)));
    assert_eq!(["@.ov", "@.bv", "@.wv", "@.o.v"].map(pushed), [true, false, false, false]);
}

#[test]
fn shield_bash_and_ice_do_too() {
    let basher = wild(&["@Dv"]).with_hero(|hero| hero.perks = 1 << crate::content::Perk::ShieldBash as u8);
    assert_eq!(outcomes(&basher, |world| toppled(&world.play(RIGHT))), [false, true]);
    assert_chance(80.0, &wild(&["@v__o"]), |world| toppled(&world.play(OK)));
}

#[test]
fn a_monster_that_the_fall_kills_pays_its_xp() {
    let mut world = wild(&["@.rv"]).carrying(&[wand(Wand::Force, 1)]);
    world.play(aim(2, 0));
    assert_eq!((world.hero.xp, world.fallen.len()), (1, 0));
}

#[test]
fn what_falls_is_found_below_even_after_a_save() {
    let (mut world, ahead) = beside(Terrain::Chasm, 0);
    let (brink, chasm) = (world.hero.at, world.hero.at + ahead);
    world = world.carrying(&[Item::Potion(Potion::Strength), wand(Wand::Force, 1)]);
    assert!(world.play(aim(chasm.x, chasm.y)).contains(&Event::ItemFell));
    let mimic = world.floor.add_monster(Monster::new(Species::Mimic, brink + Dir::Left, 0)).unwrap();
    assert!(world.topple(mimic, chasm));
    world.play(Action::Go(ahead));

    world = reloaded(&world);
    world.play(Action::Jump);
    let is_near = |at: Point| at.manhattan(world.hero.at) <= 8;
    let mimic = world.floor.living().find(|it| it.species == Species::Mimic).unwrap();
    assert!(is_near(mimic.at) && (8..=11).contains(&mimic.hp));
    assert!(world.floor.items.iter().any(|it| it.item == Item::Potion(Potion::Strength) && is_near(it.at)));
    assert!(world.fallen.is_empty());
}

#[test]
fn the_warden_climbs_back_in_eight_turns() {
    let mut world = wild(&["@.Wv", ".###", ">###"]).carrying(&[wand(Wand::Force, 1)]);
    assert!(toppled(&world.play(aim(2, 0))));
    pass(&mut world, 6);
    assert!(world.floor.monsters.is_empty());
    world.play(OK);
    assert_eq!((monster(&world).species, monster(&world).at), (Species::Warden, at(0, 2)));
}

#[test]
fn when_too_much_has_fallen_nothing_more_does_and_nothing_is_lost() {
    let mut world = wild(&["<@.v"]).carrying(&[darts(20)]);
    for _ in 0..=MAX_FALLEN {
        world.play(aim(3, 0));
    }
    assert_eq!((world.fallen.len(), world.floor.item_at(at(2, 0))), (MAX_FALLEN, Some(darts(1))));
}
