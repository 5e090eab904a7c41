//! The three pieces that the guardians leave.

use super::*;
use crate::content::gear::{PUNISH, RELIQUARY_HEALING};

#[test]
fn the_bung_mallet_does_more_to_a_monster_that_is_helpless() {
    let blows = |plan| {
        let world = wild(&["@B"]).wearing(Gear::BungMallet).with_monsters(|it| it.plan = plan);
        range_of(&world, World::blow)
    };
    let Span(least, most) = Gear::BungMallet.spec().damage;
    let punished = |blow| scaled(blow, PUNISH);
    assert_eq!(blows(Plan::Free), (least, most));
    assert_eq!(blows(Plan::Rest(1)), (punished(least), punished(most)));
    assert_eq!(blows(Plan::Dazed(1)).1, punished(scaled(most, DAZED_DAMAGE)));
}

#[test]
fn in_waders_water_is_as_quick_as_floor() {
    let [wet, dry] = ["@~.....k", "@......k"].map(|map| {
        let mut world = wild(&[map]).wearing(Gear::Waders);
        world.play(RIGHT);
        (world.gap(), world.hero().energy)
    });
    assert_eq!(wet, dry);
}

#[test]
fn the_reliquary_heals_for_each_monster_that_a_blow_kills() {
    let healed = |world: World| world.wearing(Gear::Reliquary).with_hp(1).freely(RIGHT).hero().hp - 1;
    assert_eq!(healed(wild(&["@B"])), 0);
    assert_eq!(healed(wild(&["@B"]).deadly()), RELIQUARY_HEALING);
    assert_eq!(healed(wild(&["k@B"]).wearing(Gear::BoneAxe).deadly()), 2 * RELIQUARY_HEALING);
    assert_eq!(healed(wild(&["@z..."]).deadly()), 0);
}

#[test]
fn each_guardian_leaves_a_trophy_of_its_own_in_every_life_whatever_kills_it() {
    let trophies = BOSSES.iter().filter_map(|boss| boss.trophy);
    assert!(trophies.eq(Gear::iter().filter(|gear| gear.is_trophy())));
    for (boss, mut start) in arenas(0) {
        start.dungeon.made = u64::MAX;
        for source in [DamageSource::Blow, DamageSource::Brawl, DamageSource::Fall] {
            let mut world = start.clone();
            world.hurt(0, u16::MAX, source);
            let left: Vec<Piece> = world.all_loot().into_iter().filter_map(Item::piece).collect();
            assert_eq!(left, Vec::from_iter(boss.trophy.map(Piece::plain)));
        }
    }
}
