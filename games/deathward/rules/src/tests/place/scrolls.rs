use super::*;
use crate::content::Ruleset;
use crate::content::{Affliction, Span};
use crate::{Cheat, Plan};
use std::collections::BTreeSet;

fn kinds(world: &World) -> Vec<MonsterKind> {
    world.level().monsters.iter().map(|monster| monster.kind).collect()
}

fn fizzled(world: &World) -> bool {
    world.events().contains(&Event::Hero(HeroEvent::Fizzled))
}

#[test]
fn mapping_reveals_stone_and_stairs_and_never_loot_monsters_or_traps() {
    let before = corridor("@#.1>k").with_pile(3, 1, Holder::Chest, &[Item::Gold(5)]);
    let world = reading(before.clone(), Scroll::Mapping);
    assert!((3..=7).all(|x| world.place().explored.contains(tile(x)) && !world.sees(tile(x))));
    assert!(!world.place().explored.contains(tile(8)));
    assert_eq!((&world.level().noticed, world.place().marked), (&before.level().noticed, 0));
}

#[test]
fn identify_leaves_the_choice_to_the_kodex() {
    assert!(reading(corridor("@"), Scroll::Identify).events().contains(&Event::Hero(HeroEvent::Identify)));
}

#[test]
fn firestorm_and_thunderclap_hit_all_in_sight_and_only_one_is_fire() {
    let start = corridor("g.B....@#B");
    for (scroll, wounds) in [
        (Scroll::Firestorm, [(16, 28), (8, 14), (0, 0)]),
        (Scroll::Thunderclap, [(14, 22), (14, 22), (0, 0)]),
    ] {
        let wound = |id: usize, health: u16| {
            range_of(&start, |world| health - reading(world, scroll).level().monsters[id].hp)
        };
        assert_eq!([wound(0, 34), wound(1, 26), wound(2, 26)], wounds);
        assert_eq!(reading(start.clone(), scroll).hero().hp, 26);
    }
}

#[test]
fn escape_lands_on_any_free_tile_of_a_room() {
    let result = |world| reading(world, Scroll::Escape).hero().at.x as u16;
    assert_eq!(range_of(&corridor("@#...m"), result), (3, 5));
    assert!(fizzled(&reading(corridor("@"), Scroll::Escape)));
}

#[test]
fn summoning_calls_more_and_worse_with_depth_and_all_awake() {
    use MonsterKind::*;
    for (floor, count, called) in
        [(1, 2, &[PlagueRat, Kobold][..]), (6, 4, &[PlagueRat, Kobold, Spitter, Brute, Wraith])]
    {
        let start = after(
            World::begin(Dungeon::new(1, Ruleset::Classic), None),
            &vec![Cheat(Cheat::Descend); floor - 1],
        );
        let start =
            start.with_level(|level| level.monsters.clear()).with_hero(|hero| hero.has_phoenix = true);
        let mut found = BTreeSet::new();
        for number in 0..20 {
            let world = reading(start.clone().with_dice(number), Scroll::Summoning);
            assert_eq!(world.level().living().filter(|monster| !monster.asleep).count(), count);
            found.extend(kinds(&world));
        }
        assert!(found.iter().eq(called));
    }
    assert_eq!(kinds(&reading(corridor("@.."), Scroll::Summoning)).len(), 1);
}

#[test]
fn light_shines_seven_tiles_through_walls_for_a_turn_and_neither_marks_nor_wakes() {
    let world = reading(corridor("@#1k....."), Scroll::Light);
    assert!(world.sees(tile(8)) && !world.sees(tile(9)));
    assert!(world.place().marked == 0 && world.level().monsters[0].asleep);
    let world = after(world, &[Wait]);
    assert!(!world.sees(tile(8)) && world.place().explored.contains(tile(8)));
}

#[test]
fn aggravation_wakes_the_whole_floor() {
    assert!(!reading(corridor("@#k"), Scroll::Aggravation).level().monsters[0].asleep);
}

#[test]
fn detect_treasure_shows_chests_loose_items_relics_and_mimics_but_no_stone() {
    let world = corridor("@#...mk").with_pile(3, 1, Holder::Chest, &[Item::Gold(5)]).with_pile(
        4,
        1,
        Holder::Ground,
        &[Item::Gold(5)],
    );
    let world = world.with_place(|place| place.relics.push((tile(5), Piece::plain(Gear::Rapier))));
    let world = reading(world, Scroll::DetectTreasure);
    assert_eq!(
        [3, 4, 5, 6, 7].map(|x| world.level().noticed.contains(tile(x))),
        [true, true, true, true, false]
    );
    assert!(!world.place().explored.contains(tile(3)));
}

#[test]
fn each_enchantment_adds_one_for_good() {
    let scrolls = [Scroll::EnchantWeapon, Scroll::EnchantArmour, Scroll::EnchantWeapon];
    let world = scrolls.into_iter().fold(corridor("@"), reading);
    assert_eq!((world.hero().damage(), world.hero().defence()), (Span(3, 5), 1));
}

#[test]
fn invisibility_is_not_undone_by_its_own_reading() {
    assert!(reading(corridor("@"), Scroll::Invisibility).hero().is_hidden);
}

#[test]
fn fear_and_hold_reach_six_tiles_through_walls_and_pass_over_a_masked_mimic() {
    for (scroll, affliction, left) in
        [(Scroll::Fear, Affliction::Afraid, 7), (Scroll::HoldMonster, Affliction::Stunned, 9)]
    {
        let world = reading(corridor("@#m...kk"), scroll);
        assert!(
            world.level().monsters.iter().map(|monster| monster.timers[affliction as usize]).eq([0, left, 0])
        );
    }
}

#[test]
fn hold_breaks_a_wind_up_and_lasts_ten_turns() {
    let world = after(corridor("@B"), &[Wait, Wait]);
    assert_ne!(world.level().monsters[0].plan, Plan::Free);
    assert_eq!(reading(world, Scroll::HoldMonster).level().monsters[0].plan, Plan::Free);

    let world = after(reading(corridor("@k"), Scroll::HoldMonster), &[Wait; 9]);
    assert_eq!(world.hero().hp, 26);
    assert!(after(world, &[Wait]).hero().hp < 26);
}

#[test]
fn teleport_goes_to_any_free_mapped_floor_in_one_turn() {
    let mut world = reading(reading(corridor("@..B#........."), Scroll::Light), Scroll::Teleport);
    for barred in [tile(1), tile(4), tile(5), tile(14), Point::new(i16::MIN, i16::MAX)] {
        assert_refused(&mut world, Teleport(barred), Refusal::CannotLand);
    }
    let world = after(world, &[Teleport(tile(7))]);
    assert_eq!((world.hero().at, world.turn(), world.question()), (tile(7), 2, None));
}

#[test]
fn an_unseen_monster_turns_a_teleport_aside_and_does_not_refuse_it() {
    let world = reading(reading(corridor("@#B."), Scroll::Mapping), Scroll::Teleport);
    assert_eq!(after(world, &[Teleport(tile(3))]).hero().at, tile(4));
}

#[test]
fn cancelling_spends_a_teleport_and_its_turn_but_neither_of_a_banishment() {
    for (scroll, kept, turns) in [(Scroll::Teleport, 0, 1), (Scroll::Banishment, 1, 0)] {
        let world = after(reading(corridor("@."), scroll), &[Cancel]);
        assert_eq!((world.pack().stacks().count(), world.turn()), (kept, turns));
    }
}

#[test]
fn banishment_takes_a_kind_in_sight_off_the_whole_floor_and_leaves_nothing() {
    let mut world = reading(corridor("@m.B.kk#k#s"), Scroll::Banishment);
    assert_eq!(world.kinds_in_sight(), [(MonsterKind::Brute, 1), (MonsterKind::Kobold, 2)]);
    assert_refused(&mut world, Banish(2), Refusal::Impossible);
    let world = after(world, &[Banish(1)]);
    assert_eq!(kinds(&world), [MonsterKind::Mimic, MonsterKind::Brute, MonsterKind::Spitter]);
    assert_eq!((world.level().piles.len(), world.pack().stacks().count(), world.turn()), (0, 0, 1));
}

#[test]
fn the_warden_cannot_be_banished() {
    let world = after(reading(corridor("@..W"), Scroll::Banishment), &[Banish(0)]);
    assert!(fizzled(&world) && kinds(&world) == [MonsterKind::Warden]);
}

#[test]
fn descent_goes_onto_the_stairs_or_beside_them_and_not_down() {
    let world = reading(corridor("@#.>"), Scroll::Descent);
    assert_eq!((world.hero().at, world.floor()), (tile(4), 1));
    let taken = corridor("@#m.>").with_monsters(|mimic| mimic.at = tile(5));
    assert_eq!(reading(taken, Scroll::Descent).hero().at, tile(4));
    assert!(fizzled(&reading(after(corridor("@"), &[Cheat(Cheat::Descend); 19]), Scroll::Descent)));
}

#[test]
fn sanctuary_stops_blows_until_its_twelfth_turn_and_never_traps() {
    let world = after(reading(corridor("1@k"), Scroll::Sanctuary), &[Wait; 10]);
    assert_eq!(world.hero().hp, 26);
    assert!(after(world, &[Wait]).hero().hp < 26);
    assert!(after(reading(corridor("@1"), Scroll::Sanctuary), &[Step(Right)]).hero().hp < 26);
}
