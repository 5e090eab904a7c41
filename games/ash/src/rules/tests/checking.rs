//! The worlds that a save may not hold.

use super::*;
use crate::rules::{State, situation::wild};

type Spoil = fn(&mut World);

const FAR_AWAY: Point = Point::new(i16::MAX, i16::MIN);

#[test]
fn each_flaw_is_named() {
    let flaws: &[(Spoil, &str)] = &[
        (|world| world.hero.level = 0, "the level is 0"),
        (|world| world.hero.hp = 19, "HP is above its maximum"),
        (|world| world.hero.hp = 0, "HP and death disagree"),
        (|world| world.death = Some(Cause::Hunger), "HP and death disagree"),
        (|world| world.hero.xp = 6, "XP is past the next level"),
        (|world| world.hero.hunger = 101, "hunger is above 100%"),
        (|world| world.hero.at = FAR_AWAY, "the survivor is in a wall"),
        (|world| world.hero.at = world.floor.stairs, "the survivor is on the stairs"),
        (|world| world.floor.number = 0, "the floor number is 0"),
        (|world| world.floor.seen = Tiles::EMPTY, "the survivor is in the fog"),
        (|world| world.floor.stairs = FAR_AWAY, "the stairs are in a wall"),
        (|world| world.floor.open.insert(Point::new(0, 1)), "the outer wall has a gap"),
        (|world| world.floor.open.insert(Point::new(9, 9)), "a part of the floor is cut off"),
        (|world| world.floor.enemies = world.floor.enemies.repeat(6), "there are too many enemies"),
        (|world| world.floor.enemies[0].hp = 0, "an enemy's HP is out of range"),
        (|world| world.floor.enemies[0].hp = 6, "an enemy's HP is out of range"),
        (|world| world.floor.enemies[0].at = FAR_AWAY, "an enemy has no tile of its own"),
        (|world| world.floor.enemies[0].at = world.hero.at, "an enemy has no tile of its own"),
        (|world| world.floor.enemies[0] = world.floor.enemies[1], "an enemy has no tile of its own"),
        (|world| world.floor.items = world.floor.items.repeat(4), "there are too many items"),
        (|world| world.floor.items[0].at = world.floor.stairs, "an item has no tile of its own"),
        (|world| world.hero.kit.is_raging = true, "the survivor has what these rules lack"),
        (|world| world.floor.enemies[0].species = Species::Ghoul, "an enemy does not live here"),
        (|world| world.floor.enemies[1].at = Point::new(9, 9), "an enemy has no tile of its own"),
        (|world| world.floor.enemies[0].state = State::Stunned(1), "an enemy is doing what it cannot"),
        (|world| world.floor.items[0].loot = Loot::Bread, "an item is not of these rules"),
    ];
    assert_each_is_named(&situation(&["", "#@rw!>#"]), flaws);
}

#[test]
fn each_flaw_of_a_wild_world_is_named() {
    let flaws: &[(Spoil, &str)] = &[
        (|world| world.hero.potions = 1, "a potion has no colour"),
        (|world| world.hero.kit.kills_to_trick = 6, "the trick is out of range"),
        (|world| world.hero.kit.hidden_turns = 9, "the trick is out of range"),
        (|world| world.floor.number = 13, "the floor is below the last"),
        (|world| world.floor.number = 2, "an enemy does not live here"),
        (|world| world.floor.enemies[1].at = Point::new(0, 1), "an enemy has no tile of its own"),
        (
            |world| world.floor.enemies[0].state = State::Aiming(Dir::UpLeft),
            "an enemy is doing what it cannot",
        ),
        (|world| world.floor.enemies[1].state = State::Aiming(Dir::Up), "an enemy is doing what it cannot"),
        (
            |world| (world.floor.number, world.hero.hp, world.death) = (12, 0, Some(Cause::Hunger)),
            "the run is both won and lost",
        ),
    ];
    assert_each_is_named(&wild(&["", "#@sw%>#"]), flaws);
}

fn assert_each_is_named(sound: &World, flaws: &[(Spoil, &str)]) {
    assert_eq!(sound.check(), Ok(()));
    for &(spoil, flaw) in flaws {
        let mut world = sound.clone();
        spoil(&mut world);
        assert_eq!(world.check(), Err(flaw));
    }
}
