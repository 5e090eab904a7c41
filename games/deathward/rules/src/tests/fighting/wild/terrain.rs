//! Doors, water and chasms.

use super::*;
use crate::content::terrain::FALL_DAMAGE;

#[test]
fn a_door_stops_sight_both_ways_except_for_whoever_stands_in_it() {
    let mut world = wild_situation(&["@+..k"]);
    world.beat(WAIT);
    assert!(world.monster(0).asleep && !world.sees(world.monster(0).at));
    world.beat(RIGHT);
    assert!(!world.monster(0).asleep && world.sees(world.monster(0).at) && world.sees(Point::new(0, 0)));
    world.beat(LEFT);
    assert!(!world.sees(Point::new(2, 0)));
}

#[test]
fn whatever_shoots_stares_or_charges_must_come_and_open_a_door() {
    for map in ["@+..s", "@+..e", "@+..t", "@+..h"] {
        let mut world = wild(&[map]);
        assert_eq!(world.watch(3), "step step step", "{map}");
        assert_eq!((world.gap(), world.lost()), (1, 0));
    }
}

#[test]
fn a_step_back_from_a_doorway_shuts_the_door_on_bile_and_a_gaze() {
    for map in [".+.s", ".+.e"] {
        let mut world = wild(&[&map.replacen('.', "@", 1)]);
        assert_eq!([world.beat(RIGHT), world.beat(LEFT)], ["aim", "miss"], "{map}");
    }
}

#[test]
fn a_step_back_from_a_doorway_shuts_the_door_on_a_charge_and_a_hook() {
    for map in ["@+.t", "@+.a"] {
        let mut world = wild(&[map]);
        assert_eq!(world.beat(RIGHT), "aim");
        assert!(world.beat(LEFT).contains("miss"), "{map}");
        assert_eq!((world.lost(), world.at()), (0, Point::new(0, 0)));
    }
}

#[test]
fn a_step_into_water_takes_twice_as_long_unless_you_float() {
    let steps_taken = |mut world: World| {
        world.play(RIGHT);
        7 - world.monster(0).at.x
    };
    assert_eq!(steps_taken(wild(&["@......k"])), 1);
    assert_eq!(steps_taken(wild(&["@~.....k"])), 2);
    assert_eq!(steps_taken(wild(&["@~.....k"]).under(Effect::Levitating)), 1);
}

#[test]
fn from_the_bank_you_strike_twice_before_a_wader_answers() {
    let mut world = wild(&["@~k"]);
    let wounds = [WAIT, RIGHT, WAIT].map(|action| {
        world.play(action);
        world.lost() > 0
    });
    assert_eq!(wounds, [false, false, true]);
}

#[test]
fn water_slows_neither_a_swimmer_nor_a_ghost() {
    for (map, is_slowed) in [("@.......~k", true), ("@.......~a", false), ("@.......~w", false)] {
        let mut world = wild(&[map]);
        assert_eq!(world.beat(WAIT), "step", "{map}");
        assert_eq!(world.monster(0).energy < 0, is_slowed, "{map}");
    }
}

#[test]
fn water_puts_out_a_burning_monster_and_keeps_it_from_all_fire() {
    let mut world = wild(&["@.~B"]).afflicted(Affliction::Burning, 9);
    world.beat(WAIT);
    assert_eq!(world.left_of(Affliction::Burning), 0);
    let mut world = world.afflicted(Affliction::Burning, 9);
    assert_eq!(world.left_of(Affliction::Burning), 0);
    assert_eq!(world.reads(Scroll::Firestorm).harms(), []);
}

#[test]
fn a_chasm_can_be_seen_and_shot_across_but_not_walked_or_charged() {
    assert_eq!(wild(&["@:"]).act(RIGHT), Err(Refusal::Chasm));
    assert_eq!(wild(&["@::s"]).watch(2), "aim spit");
    assert_eq!(wild(&["@::k"]).watch(2), "- -");
    assert_eq!(wild(&["@::t"]).watch(2), "- -");
    assert_eq!(wild(&["@::w"]).watch(3), "step step blow");
}

#[test]
fn a_monster_struck_with_a_chasm_straight_behind_it_is_gone_with_its_loot() {
    let mut world = wild(&["@g:"]);
    world.freely(RIGHT);
    assert!(world.level().monsters.is_empty() && world.level().piles.is_empty());
    let mut aslant = wild(&["@g.", "..:"]);
    assert!(aslant.freely(RIGHT).has(MonsterKind::Golem));
}

#[test]
fn what_walks_through_walls_neither_falls_nor_knocks_you_over() {
    assert!(wild(&["@w:"]).freely(RIGHT).has(MonsterKind::Wraith));
    assert_eq!(range_of(&wild(&[":@w"]), World::wound), ends(MonsterKind::Wraith.breed().damage));
}

#[test]
fn wounded_with_a_chasm_straight_behind_you_you_catch_the_edge() {
    let fall = |world: &mut World| {
        world.beat(WAIT);
        assert_eq!(world.at(), Point::new(1, 0));
        let damage = world.events.iter().find_map(|event| match *event {
            Event::Suffered { cause: Cause::Terrain(TerrainKind::Chasm), damage, .. } => Some(damage),
            _ => None,
        });
        damage.unwrap_or(0)
    };
    assert_eq!(range_of(&wild(&[":@k"]), fall), ends(FALL_DAMAGE));
    for spared in [
        wild(&[".@k", ":.."]),
        wild(&[":@k"]).under(Effect::Levitating),
        wild(&[":@k"]).with_bonus(Slot::Armour, 99),
    ] {
        assert_eq!(range_of(&spared, fall), (0, 0));
    }
}
