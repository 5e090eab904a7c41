//! What holds whatever is pressed, on real floors.

use super::*;
use crate::content::{FLOORS, Region, Ruleset};
use crate::situation::{in_arena, seeds};
use crate::{Cheat, Monster, Run};
use stairwell_grid::{Dice, Dir, Rect};
use strum::{IntoEnumIterator, VariantArray};

const ACTIONS_PER_GAME: u32 = 400;

/// Any Action at all, though mostly one that has a chance of being allowed.
fn any_action(dice: &mut Dice, world: &World) -> Action {
    let (row, dir) = (dice.below(7) as u8, dice.choose(&Dir::ALL));
    let near = dice.point_in(Rect::around(world.hero().at, 5));
    let answers = [Buy(row / 2), Sell(row), Teleport(near), Banish(row / 4), Cancel, WalkOn];
    let take_all = dice.choose(&[TakeAll, TakeAllByTier]);
    let others =
        [Leap(dir), Wait, Descend, Ascend, Take((row / 3).into()), take_all, Use(row), Use(row), Coat(row)];
    match dice.below(20) {
        1.. if world.question().is_some() => dice.choose(&answers),
        0 => dice.choose(&answers),
        1 => Drop { slot: row, whole_stack: dice.one_in(2) },
        2..=4 => Action::Cheat(dice.choose(Cheat::VARIANTS)),
        5..=13 => dice.choose(&others),
        _ => Step(dir),
    }
}

/// Onto or beside something of interest, which a random walk would seldom find.
fn moved_somewhere_lively(dice: &mut Dice, world: World) -> World {
    let (place, level) = (world.place(), world.level());
    let sights = (level.monsters.iter().map(|monster| monster.at))
        .chain(level.piles.iter().map(|pile| pile.at))
        .chain(level.vendor.iter().map(|vendor| vendor.at))
        .chain(place.relics.iter().map(|relic| relic.0))
        .chain(place.corpse.iter().map(|corpse| corpse.at))
        .chain(place.terrain.stairs);
    let to = dice.pick(sights).and_then(|sight| world.nearest_free(sight)).unwrap_or(world.hero().at);
    world.with_hero(|hero| hero.at = to)
}

/// Any gear and a full pack, on any floor but as often as not a boss's, with the health to stay a while.
fn sent_into_the_wild(dice: &mut Dice, mut world: World) -> World {
    for slot in Slot::iter() {
        let made = world.dungeon().made;
        let gear = dice.pick(Gear::iter().filter(|gear| gear.spec().slot == slot && made & gear.bit() == 0));
        let gear = gear.expect("ordinary gear is never used up");
        world.dungeon.made |= if gear.is_unique() { gear.bit() } else { 0 };
        world = world.wearing(gear);
    }
    let any = 1 + dice.below(FLOORS.into()) as u8;
    (1..dice.choose(&[any, *Region::of(any).floors().end()])).for_each(|_| world.go_down());
    after(world.with_hero(|hero| (hero.hp, hero.max_hp) = (60, 60)), &[Action::Cheat(Cheat::Supplies)])
}

/// Hands `each` the world before every Action, and the Action to play on it.
fn play_at_random((ruleset, seed): (Ruleset, u64), mut each: impl FnMut(&mut World, Action)) -> World {
    let mut dice = Dice::stream(seed, "random play", 0);
    let mut world = World::begin(Dungeon::new(seed, ruleset), None);
    if ruleset == Ruleset::Wild {
        world = sent_into_the_wild(&mut dice, world);
    }
    for _ in 0..ACTIONS_PER_GAME {
        if matches!(world.ending(), Some(Ending::Died(_))) {
            world = next_run(&world);
            match ruleset {
                Ruleset::Classic => (0..dice.below(20)).for_each(|_| world.go_down()),
                Ruleset::Wild => world = sent_into_the_wild(&mut dice, world),
            }
        } else if world.question().is_none() && dice.one_in(12) {
            world = moved_somewhere_lively(&mut dice, world);
        }
        let action = any_action(&mut dice, &world);
        // Otherwise no fight with a boss would last.
        let skips_boss = action == Action::Cheat(Cheat::Descend) && world.are_stairs_sealed();
        each(&mut world, if skips_boss { Wait } else { action });
    }
    world
}

/// Under each ruleset, one game for every so many seeds.
fn games(one_in: u64) -> impl Iterator<Item = (Ruleset, u64)> {
    Ruleset::iter().flat_map(move |ruleset| (0..seeds(100).div_ceil(one_in)).map(move |seed| (ruleset, seed)))
}

fn saved(world: &World) -> Vec<u8> {
    minicbor::to_vec((world.dungeon(), world.run())).unwrap()
}

fn resumed(bytes: &[u8]) -> Option<World> {
    let (dungeon, run): (Dungeon, Run) = minicbor::decode(bytes).ok()?;
    World::resume(dungeon, run).ok()
}

/// Worn by the living, on a corpse, or lying on a floor.
fn magical_pieces(world: &World) -> Vec<Gear> {
    let places = world.dungeon().places.iter();
    let on_corpses = places.clone().flat_map(|place| &place.corpse).flat_map(|corpse| &corpse.items);
    let mut pieces: Vec<Gear> = (places.flat_map(|place| &place.relics).map(|relic| relic.1))
        .chain(on_corpses.filter_map(|item| if let Item::Piece(piece) = item { Some(*piece) } else { None }))
        .chain(world.hero().worn.into_iter().filter(|_| world.hero().hp > 0))
        .map(|piece| piece.gear)
        .filter(|gear| gear.is_unique())
        .collect();
    pieces.sort();
    pieces
}

#[test]
fn the_world_stays_sound_and_no_magical_piece_is_ever_destroyed_or_doubled() {
    let mut deaths = 0;
    for game in games(4) {
        let last = play_at_random(game, |world, action| {
            _ = world.act(action);
            assert_eq!(world.check(), Ok(()), "{game:?}, {action:?}");
            let made = Gear::iter().filter(|&gear| world.dungeon().made >> gear as u8 & 1 == 1);
            assert_eq!(magical_pieces(world), made.collect::<Vec<_>>(), "{game:?}, {action:?}");
        });
        deaths += last.dungeon().runs - 1;
    }
    assert!(deaths > 0);
}

#[test]
fn a_refusal_changes_nothing_and_a_resumed_world_plays_on_the_same() {
    for game in games(20) {
        play_at_random(game, |world, action| {
            let before = saved(world);
            let mut twin = resumed(&before).expect("a sound save is refused");
            assert_eq!(twin.visible, world.visible, "{game:?}");
            let outcome = world.act(action);
            assert_eq!((twin.act(action), twin.events()), (outcome, world.events()), "{game:?}, {action:?}");
            let after = saved(world);
            assert!(saved(&twin) == after, "{game:?}, {action:?}");
            assert!(outcome.is_ok() || after == before, "{game:?}, {action:?}");
        });
    }
}

#[test]
fn a_damaged_save_is_refused_or_else_plays_without_a_panic() {
    let cheats = [Cheat::Descend, Cheat::Descend, Cheat::Supplies, Cheat::Gear].map(Action::Cheat);
    let world =
        after(next_run(&after(World::begin(Dungeon::new(1, Ruleset::Classic), None), &cheats)), &cheats[1..]);
    assert_damage_is_harmless(&saved(&after(world, &[Wait; 3])), seeds(100) * 20);
}

#[test]
fn a_damaged_wild_save_is_refused_or_else_plays_without_a_panic() {
    let world = in_arena(1, *Region::Undercroft.floors().end()).with_monsters(Monster::wake);
    let world = world.with_hero(|hero| (hero.hp, hero.max_hp) = (200, 200));
    assert_damage_is_harmless(&saved(&after(world, &[Wait; 9])), seeds(100) * 10);
}

fn assert_damage_is_harmless(sound: &[u8], tries: u64) {
    let (mut played, mut refused) = (0, 0);
    for number in 0..tries {
        let (mut dice, mut bytes) = (Dice::stream(number, "damage", 0), sound.to_vec());
        for _ in 0..dice.roll(1..=3) {
            let index = dice.below(bytes.len() as u32) as usize;
            let (any, small) = (dice.below(256) as u8, dice.below(24) as u8);
            bytes[index] = dice.choose(&[any, small, bytes[index] ^ 1 << (any % 8)]);
        }
        let Some(mut world) = resumed(&bytes) else {
            refused += 1;
            continue;
        };
        played += 1;
        world = moved_somewhere_lively(&mut dice, world);
        (0..20).for_each(|_| _ = world.act(any_action(&mut dice, &world)));
        next_run(&world).go_down();
    }
    assert!(played > 0 && refused > 0);
}
