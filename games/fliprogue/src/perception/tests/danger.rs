//! A turn that auto-move is told is safe, is.

use crate::content::{Charm, Class, Hazard, Potion};
use crate::perception::{ItemMemory, known_floor};
use crate::rules::situation::{Item, situation, situation_for};
use crate::rules::{Action, Place, World};
use stairwell_grid::{Dice, Dir, Rect};
use stairwell_scene::{Ground, KnownFloor};
use strum::VariantArray;

const YARD: [&str; 7] = [
    "#########",   //
    "#..\"\"..~#", //
    "#..\"\"..~#", //
    "#.__@.-~#",   //
    "#.__....#",   //
    "#..:..6.#",   //
    "#########",
];

fn seeds() -> u64 {
    std::env::var("STAIRWELL_SEEDS").map_or(1500, |seeds| seeds.parse().expect("STAIRWELL_SEEDS is a number"))
}

fn known(world: &World) -> KnownFloor {
    known_floor(world.view(), &ItemMemory::default())
}

/// What auto-move might do: step onto any ground that a route may cross, or rest.
fn any_turn(floor: &KnownFloor, dice: &mut Dice) -> Option<Action> {
    let is_walkable = |&dir: &Dir| matches!(floor.ground(floor.hero + dir), Ground::Open | Ground::Awkward);
    let steps = Dir::CARDINAL.into_iter().filter(is_walkable).map(Action::Go);
    dice.pick(steps.chain(floor.rest.is_ok().then_some(Action::Interact)))
}

/// A hero who has just worn a Charm, and drunk and thrown something bad, at any health and near starving or not.
fn ailing(dice: &mut Dice) -> Box<World> {
    let mut potion = || Item::Potion(dice.choose(&[Potion::Venom, Potion::Flame, Potion::Strength]));
    let (drunk, thrown) = (potion(), potion());
    let charm = Item::charm(dice.choose(&[Charm::Cinder, Charm::Hungry, Charm::Dew]));
    let world = situation_for(dice.choose(Class::VARIANTS), &YARD).carrying(&[thrown, drunk, charm]);
    let mut world = if dice.one_in(2) { world.wild() } else { world };
    let target = dice.point_in(Rect::new(1, 1, 7, 5));
    for action in [Action::Use(Place(2)), Action::Use(Place(1)), Action::Aim(Place(0), target)] {
        // A throw at a tile behind the grass is refused.
        _ = world.act(action);
        world = world.with_hero(|hero| hero.hp = hero.max_hp);
    }
    let fullness = dice.choose(&[0, 1, 2, 8, 200]);
    world.with_hero(|hero| (hero.hp, hero.fullness) = (1 + dice.below(hero.max_hp.into()) as u8, fullness))
}

#[test]
fn no_turn_that_is_called_safe_kills_in_any_mix_of_hunger_poison_gas_and_fire() {
    let mut warnings = std::collections::BTreeSet::new();
    for seed in 0..seeds() {
        let mut dice = Dice::stream(seed, "ailing", 0);
        let mut world = ailing(&mut dice);
        for _ in 0..300 {
            let floor = known(&world);
            let Some(action) = any_turn(&floor, &mut dice).filter(|_| floor.is_turn_safe()) else {
                warnings.extend(floor.danger);
                break;
            };
            world.play(action);
            assert_eq!(world.view().ending(), None, "seed {seed}");
        }
    }
    assert!(warnings.len() >= 6, "only {warnings:?}");
}

#[test]
fn a_walk_that_ends_in_hunger_leaves_turns_to_spare_and_says_what_to_do() {
    for (hp, fullness) in (1..=24).flat_map(|hp| [(hp, 0), (hp, 20)]).filter(|&(hp, full)| hp > 7 || full > 0)
    {
        let mut world = situation(&["@."]).with_hero(|hero| (hero.hp, hero.fullness) = (hp, fullness));
        let mut steps = [Dir::Right, Dir::Left].into_iter().cycle().map(Action::Go);
        while known(&world).is_turn_safe() {
            world.play(steps.next().unwrap());
        }
        assert!(known(&world).danger.unwrap().ends_with("Eat a ration."));
        steps.take(KnownFloor::TURNS_TO_ACT.into()).for_each(|step| _ = world.play(step));
        assert_eq!(world.view().ending(), None, "{hp} HP, fullness {fullness}");
    }
}

#[test]
fn fire_or_gas_counts_only_where_it_can_be_seen() {
    let danger = |row, hazard| known(&situation(&[row]).wild().with_hazard(2, 0, hazard, 4)).danger;
    assert_eq!(danger("@..", Hazard::Fire).unwrap(), "Fire is near.");
    assert_eq!(danger("@..", Hazard::Poison).unwrap(), "Poison gas is near.");
    assert_eq!([Hazard::Fire, Hazard::Poison].map(|hazard| danger("@+.", hazard)), [None, None]);
}
