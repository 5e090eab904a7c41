//! Saves and cached floors, over random play on real floors.

use super::secrecy::all_that_shows;
use super::wanderer::{Wanderer, wanderers};
use super::*;
use crate::bits::DecodeError;
use crate::rules::floor::Floor;
use crate::rules::stairs::Way;
use strum::IntoEnumIterator;

fn saved(world: &World) -> Vec<u8> {
    let mut bytes = vec![];
    world.save(&mut |byte| bytes.push(byte));
    bytes
}

fn loaded(bytes: &[u8]) -> Result<Box<World>, DecodeError> {
    let (mut world, mut bytes) = (Box::new(World::blank()), bytes.iter().copied());
    world.load(&mut || bytes.next()).map(|()| world)
}

fn try_to(world: &mut World, action: Action) {
    world.act(action).ok();
}

/// Field by field, as a digest cannot miss what a save leaves out.
#[track_caller]
pub fn assert_same_floor(a: &Floor, b: &Floor) {
    assert_eq!((a.number, &a.monsters, &a.items, &a.traps), (b.number, &b.monsters, &b.items, &b.traps));
    assert_eq!((&a.fields, &a.map.explored, &a.map.visible), (&b.fields, &b.map.explored, &b.map.visible));
    assert_eq!(a.map.air(), b.map.air());
    assert_eq!((a.map.land(), a.map.water(), a.map.clear()), (b.map.land(), b.map.water(), b.map.clear()));
    for at in a.map.exposed().points() {
        assert_eq!((a.map.terrain(at), a.map.remembered(at)), (b.map.terrain(at), b.map.remembered(at)));
    }
}

#[test]
fn every_action_leaves_the_world_valid_and_a_refused_one_leaves_it_as_it_was() {
    for mut wanderer in wanderers() {
        wanderer.tour(20, |world, action| {
            let before = Box::new(world.clone());
            if world.act(action).is_err() {
                assert_eq!(world.digest(), before.digest(), "seed {}: {action:?}", world.seed);
            }
            assert!(world.is_valid(), "seed {}: {action:?}", world.seed);
        });
        let world = wanderer.world;
        assert_eq!((world.hero.has_orb, world.floor.number), (true, 16), "seed {}", world.seed);
    }
}

#[test]
fn a_loaded_world_is_the_saved_one_and_plays_on_alike() {
    for mut wanderer in wanderers() {
        let mut when = wanderer.dice.clone();
        wanderer.tour(10, |world, action| {
            if !when.one_in(8) {
                return try_to(world, action);
            }
            let mut twin =
                loaded(&saved(world)).unwrap_or_else(|_| panic!("seed {} does not load", world.seed));
            assert_eq!(
                (twin.digest(), &twin.hero, twin.pursuer),
                (world.digest(), &world.hero, world.pursuer)
            );
            assert_same_floor(&twin.floor, &world.floor);
            for action in [action, RIGHT, LEFT] {
                assert_eq!(twin.act(action), world.act(action));
                assert!(twin.events().eq(world.events()));
            }
            assert_eq!(twin.digest(), world.digest());
        });
    }
}

#[test]
fn a_seed_gives_the_same_floors_fresh_after_another_run_and_resumed_on_each() {
    for mut wanderer in wanderers().take(2) {
        wanderer.tour(5, try_to);
        let (mut fresh, mut reused) = (Box::new(World::blank()), wanderer.world);
        let ruleset = reused.ruleset;
        [&mut fresh, &mut reused].into_iter().for_each(|world| world.begin(99, ruleset, Class::Ranger));
        let mut resumed = fresh.clone();
        for number in 2..=18 {
            resumed = loaded(&saved(&resumed)).expect("a sound save");
            for world in [&mut fresh, &mut reused, &mut resumed] {
                world.go_to_floor(number, Way::Down);
            }
            for other in [&reused, &resumed] {
                assert_same_floor(&other.floor, &fresh.floor);
                assert_eq!(other.digest(), fresh.digest(), "{ruleset:?}, floor {number}");
            }
        }
    }
}

#[test]
fn a_loaded_world_shows_what_the_saved_one_did() {
    let mut wanderer = wanderers().next().expect("a seed");
    wanderer.tour(3, |world, action| {
        try_to(world, action);
        assert_eq!(all_that_shows(&loaded(&saved(world)).expect("a sound save")), all_that_shows(world));
    });
}

#[test]
fn leaving_a_floor_and_returning_changes_nothing() {
    for mut wanderer in wanderers() {
        for _ in 1..18 {
            wanderer.wander(15, &mut try_to);
            wanderer.banish_elites();
            wanderer.jump_to(wanderer.world.floor.down);
            let world = &mut wanderer.world;
            let (before, dice) = (world.floor.clone(), world.dice.state());
            pass(world, 2);
            assert_same_floor(&world.floor, &before);
            assert_eq!(world.dice.state(), dice, "stairs leave the dice alone");
            world.play(OK);
        }
    }
}

#[test]
fn a_save_cut_short_or_of_another_version_is_refused() {
    let mut bytes = saved(&wanderers().next().expect("a seed").world);
    assert!((0..bytes.len()).all(|length| loaded(&bytes[..length]).is_err()));
    bytes[0] = 3;
    assert!(loaded(&bytes).is_err());
}

#[test]
fn a_run_keeps_its_revision_and_one_of_a_newer_revision_is_refused() {
    for ruleset in crate::content::Ruleset::iter() {
        let mut world = Box::new(World::blank());
        world.begin(1, ruleset, Class::Mage);
        let newest = world.revision;
        let reloaded =
            |revision| loaded(&saved(&world.clone().with_revision(revision))).map(|it| it.revision);
        assert_eq!(
            [1, newest, newest + 1].map(reloaded),
            [Ok(1), Ok(ruleset.newest_revision()), Err(DecodeError)]
        );
    }
}

#[test]
fn noise_is_refused() {
    for Wanderer { world, mut dice } in wanderers() {
        let mut bytes = saved(&world);
        bytes[1..].fill_with(|| dice.below(256) as u8);
        assert!(loaded(&bytes).is_err());
    }
}

#[test]
fn a_save_with_flipped_bits_is_refused_or_can_be_played() {
    let (mut refused, mut played) = (0, 0);
    for mut wanderer in wanderers() {
        wanderer.tour(2, try_to);
        let whole = saved(&wanderer.world);
        for _ in 0..12 {
            let (mut bytes, dice) = (whole.clone(), &mut wanderer.dice);
            // The hero is near the start of a save, and the hero's floor at its end.
            let length = bytes.len() as u32;
            let spots = [dice.below(160), length - 1 - dice.below(300), dice.below(length)];
            bytes[dice.choose(&spots) as usize] ^= dice.below(255) as u8 + 1;
            let Ok(world) = loaded(&bytes) else {
                refused += 1;
                continue;
            };
            played += 1;
            wanderer.world = world;
            for _ in 0..30 {
                let action = wanderer.any_action();
                try_to(&mut wanderer.world, action);
                assert!(wanderer.world.is_valid());
            }
        }
    }
    assert!(refused > 0 && played > 0);
}
