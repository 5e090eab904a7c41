//! The arithmetic of blows and wounds, and what a kill leaves.

use super::*;
use crate::Holder;
use crate::content::Ruleset;

#[test]
fn each_monster_has_its_health_speed_and_damage() {
    use MonsterKind::*;
    for (kind, hp, speed, damage) in [
        (AngryRat, 3, 115, (1, 2)),
        (PlagueRat, 4, 150, (1, 3)),
        (Kobold, 11, 100, (3, 6)),
        (Spitter, 9, 90, (3, 6)),
        (Brute, 26, 55, (8, 15)),
        (Wraith, 10, 70, (4, 7)),
        (Mimic, 18, 100, (6, 11)),
        (Orc, 9, 105, (2, 5)),
        (Flicker, 16, 100, (3, 6)),
        (Beholder, 20, 75, (5, 9)),
        (Golem, 34, 90, (9, 16)),
        (Poltergeist, 16, 90, (1, 3)),
        (Warden, 70, 95, (10, 18)),
    ] {
        let world = duel(kind);
        let found = (world.monster(0).hp, kind.breed().speed, range_of(&world, World::wound));
        assert_eq!(found, (hp, speed, damage), "{kind:?}");
    }
}

#[test]
fn bonus_might_rage_and_heroism_all_add_to_a_blow() {
    let mut world = duel(MonsterKind::Warden).with_bonus(Slot::Weapon, 2);
    assert_eq!(range_of(&world, World::blow), (3, 5));
    for (effect, blow) in [(Effect::Mighty, (6, 8)), (Effect::Raging, (12, 14)), (Effect::Heroic, (17, 19))] {
        world = world.under(effect);
        assert_eq!(range_of(&world, World::blow), blow);
    }
}

#[test]
fn weakness_takes_three_from_a_blow_but_leaves_one() {
    assert_eq!(
        range_of(&duel(MonsterKind::Warden).wearing(Gear::BoneSword).under(Effect::Weak), World::blow),
        (1, 2)
    );
    assert_eq!(range_of(&duel(MonsterKind::Kobold).afflicted(Affliction::Weak, 9), World::wound), (1, 3));
}

#[test]
fn weakness_comes_off_before_a_crit_doubles_the_blow() {
    assert_eq!(
        range_of(&duel(MonsterKind::Warden).wearing(Gear::Rapier).under(Effect::Weak), World::blow),
        (1, 6)
    );
}

#[test]
fn armour_its_bonus_boots_stoneskin_and_heroism_all_come_off_a_blow() {
    let world = duel(MonsterKind::Golem)
        .wearing(Gear::LeatherJerkin)
        .with_bonus(Slot::Armour, 1)
        .wearing(Gear::MailBoots);
    assert_eq!(range_of(&world, World::wound), (5, 12));
    assert_eq!(range_of(&world.under(Effect::Stoneskin).under(Effect::Heroic), World::wound), (0, 5));
}

#[test]
fn plate_shrugs_off_a_rat_while_a_wraith_ignores_plate() {
    let in_plate = |kind| range_of(&duel(kind).wearing(Gear::FullPlate), World::wound);
    assert_eq!(
        [MonsterKind::AngryRat, MonsterKind::PlagueRat, MonsterKind::Beholder].map(in_plate),
        [(0, 0), (0, 0), (1, 5)]
    );
    assert_eq!(
        [MonsterKind::Wraith, MonsterKind::Spitter, MonsterKind::Poltergeist].map(in_plate),
        [(4, 7), (3, 6), (1, 3)]
    );
}

#[test]
fn rage_adds_two_to_a_wound_but_not_to_poison_or_a_blow_that_glances() {
    let raging = |kind| duel(kind).under(Effect::Raging);
    assert_eq!(range_of(&raging(MonsterKind::Kobold), World::wound), (5, 8));
    assert_eq!(range_of(&raging(MonsterKind::PlagueRat).wearing(Gear::FullPlate), World::wound), (0, 0));
    assert_eq!(raging(MonsterKind::Kobold).under(Effect::Poisoned).freely(WAIT).hero().hp, 999);
}

#[test]
fn warding_halves_a_wound_after_rage_and_rounds_up() {
    let warded = duel(MonsterKind::Kobold).under(Effect::Warded);
    assert_eq!(range_of(&warded, World::wound), (2, 3));
    assert_eq!(range_of(&warded.under(Effect::Raging), World::wound), (3, 4));
}

#[test]
fn vigor_soaks_twelve_points_and_is_gone() {
    let mut world = duel(MonsterKind::Golem);
    world.drinks(Potion::Vigor);
    assert_eq!(range_of(&world, World::wound), (0, 4));
    world.watch(4);
    assert!(!world.hero().is(Effect::Vigor));
}

#[test]
fn sanctuary_cancels_every_blow_and_the_gaze_but_not_poison() {
    for kind in Ruleset::Classic.monsters() {
        let mut world = duel(kind).under(Effect::Sanctuary).under(Effect::Poisoned);
        world.watch(3);
        assert_eq!((world.hero().hp, world.hero().is(Effect::Frozen)), (997, false), "{kind:?}");
    }
}

#[test]
fn a_golem_takes_a_quarter_from_steel_to_the_nearest_point() {
    let blow = |world: World| range_of(&world, World::blow);
    assert_eq!(blow(duel(MonsterKind::Golem)), (0, 1));
    assert_eq!(blow(duel(MonsterKind::Golem).with_bonus(Slot::Weapon, 9)), (3, 3));
    let mut thorned = duel(MonsterKind::Golem).wearing(Gear::ThornedCuirass);
    thorned.wound();
    assert_eq!(thorned.harms(), [(DamageSource::Thorns, 1)]);
}

#[test]
fn a_golem_takes_double_from_fire_and_a_quarter_from_darts_and_pits() {
    let source = |world: &mut World| {
        world.beat(WAIT);
        world.harms()[0].1
    };
    let traps = ["@.1g", "@.2g", "@.3g", "@.5g"].map(|map| range_of(&fight(&[map]), source));
    assert_eq!(traps, [(1, 2), (1, 2), (2, 2), (8, 18)]);
    assert_eq!(source(&mut duel(MonsterKind::Golem).afflicted(Affliction::Burning, 1)), 4);
    let scroll = |scroll| range_of(&duel(MonsterKind::Golem), |world| world.reads(scroll).harms()[0].1);
    assert_eq!([Scroll::Firestorm, Scroll::Thunderclap].map(scroll), [(16, 28), (14, 22)]);
}

#[test]
fn each_monster_carries_its_share_of_loot() {
    let loot = |world: &mut World| {
        world.hurt(0, 500, DamageSource::Blow);
        world.level().piles[0].items.len() as u16
    };
    let chances = [18, 20, 45, 35, 60, 40, 95, 25, 25, 25, 25, 25, 100];
    let most_rolls = [1, 1, 1, 1, 2, 1, 3, 1, 1, 1, 1, 1, 4];
    for ((kind, chance), most) in Ruleset::Classic.monsters().zip(chances).zip(most_rolls) {
        assert_eq!((kind.breed().loot_chance, range_of(&duel(kind), loot).1), (chance, most), "{kind:?}");
    }
    assert_chance(45, &duel(MonsterKind::Kobold), |world| loot(world) > 0);
}

#[test]
fn a_traps_kill_leaves_loot_and_a_brawls_leaves_none_and_neither_is_the_players() {
    let kill = |map| {
        range_of(&fight(&[map]).wounded_to(1), |world| {
            world.beat(WAIT);
            assert!(
                world
                    .monster_events()
                    .any(|what| matches!(what, MonsterEvent::Died(source) if !source.is_players()))
            );
            world.level().piles[0].items.len() as u16
        })
    };
    assert_eq!((kill("@..3B"), kill("@Bo")), ((0, 2), (0, 0)));
}

#[test]
fn what_dies_in_the_stone_leaves_its_body_on_the_floor() {
    let mut world = fight(&["@#w"]).wounded_to(1);
    world.beat(WAIT);
    let body = &world.freely(RIGHT).level().piles[0];
    assert_eq!((body.holder, body.at), (Holder::Body(MonsterKind::Wraith), Point::new(0, 0)));
}
