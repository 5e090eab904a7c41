//! What Wild adds to the Kodex, and what it leaves alone in Classic's.

use super::*;
use crate::content::{Gear, KILLS_TO_LEARN, Potion, SPRINGINGS_TO_LEARN};
use stairwell_deathward_rules::{Cause, Holder, Item, Piece};
use stairwell_grid::{Dir, Point};

const EAST: Action = Action::Step(Dir::Right);
const INSIGHT: Consumable = Consumable::Potion(Potion::Insight);

fn rule(kind: TerrainKind) -> Entry {
    Entry::Terrain(kind, Rung::Rule)
}

/// Only the lessons on terrain.
fn meet(kodex: &mut Kodex, kind: TerrainKind) -> Vec<Entry> {
    let world = match kind {
        TerrainKind::Door => wild_situation(&["@+"]),
        TerrainKind::Water => wild_situation(&["@~"]),
        TerrainKind::Chasm => wild_situation(&["@B:"]),
        TerrainKind::Brazier => wild_situation(&["@&."]),
        TerrainKind::Fire => {
            wild_situation(&["@."]).with_level(|level| level.fires.push((Point::new(1, 0), 1)))
        }
    };
    let mut learned = entries(learn(kodex, &world, EAST));
    learned.retain(|entry| entry.tab() == Tab::Traps);
    learned
}

#[test]
fn wild_has_190_distinct_entries_and_all_of_classics_but_its_warden() {
    let wild: BTreeSet<_> = Entry::all(Ruleset::Wild).collect();
    assert_eq!((wild.len(), Kodex::complete().progress(Ruleset::Wild, None)), (190, (190, 190)));
    assert!(Entry::all(Ruleset::Wild).map(Entry::tab).is_sorted());
    let classic_only = Entry::all(Ruleset::Classic).filter(|entry| !wild.contains(entry));
    assert!(classic_only.eq(ladder(Cause::Monster(MonsterKind::Warden))));
}

#[test]
fn terrain_is_learned_as_a_trap_is_and_counts_for_nothing_in_classic() {
    let mut kodex = Kodex::new(0);
    for kind in TerrainKind::iter() {
        let counter = Entry::Terrain(kind, Rung::Counter);
        assert_eq!([rule(kind), counter].map(|entry| kodex.to_go(entry)), SPRINGINGS_TO_LEARN);
        let mut learned = Vec::new();
        for number in 1..=9 {
            learned.extend(meet(&mut kodex, kind).into_iter().map(|entry| (number, entry)));
        }
        assert_eq!(learned, [(SPRINGINGS_TO_LEARN[0], rule(kind)), (SPRINGINGS_TO_LEARN[1], counter)]);
        assert_eq!(kodex.tally(counter), 9);
    }
    assert_eq!(kodex.progress(Ruleset::Classic, Some(Tab::Traps)).0, 0);
}

#[test]
fn a_pool_is_met_once_however_far_you_wade() {
    let mut play = Play::from_world(wild_situation(&["@~~~"]), Kodex::new(0));
    (0..3).for_each(|_| play.act(EAST).unwrap());
    assert_eq!(play.senses().kodex().tally(rule(TerrainKind::Water)), 1);
}

#[test]
fn terrain_that_only_a_monster_meets_teaches_nothing() {
    for map in ["@.~k", "@.+k"] {
        let world = wild_situation(&[map]).with_monsters(|it| it.asleep = false);
        assert_eq!(learn(&mut Kodex::new(0), &world, Action::Wait), []);
    }
}

#[test]
fn a_fall_is_a_kill_and_a_rattlers_collapse_is_not() {
    let kills = |kind, map| {
        let mut kodex = Kodex::new(0);
        learn(&mut kodex, &wild_situation(&[map]).with_hero(|hero| hero.worn[0].bonus = 20), EAST);
        kodex.tally(Entry::Monster(kind, Rung::Rule))
    };
    assert_eq!([kills(MonsterKind::Golem, "@g:"), kills(MonsterKind::Rattler, "@z..")], [1, 0]);
}

#[test]
fn insight_teaches_all_that_it_can_of_its_own_ruleset_and_nothing_of_the_other() {
    for (ruleset, world) in [(Ruleset::Classic, situation(&["@"])), (Ruleset::Wild, wild_situation(&["@"]))] {
        let (world, mut kodex) = (world.carrying(&[INSIGHT]), Kodex::new(0));
        let drink = || Some(entries(learn(&mut kodex, &world, Action::Use(0)))).filter(|it| !it.is_empty());
        let learned: BTreeSet<Entry> = std::iter::from_fn(drink).flatten().collect();
        let teachable = Entry::all(ruleset).filter(|entry| !matches!(entry.tab(), Tab::Gear | Tab::Lore));
        assert_eq!(learned, teachable.collect());
    }
}

#[test]
fn every_entry_that_wild_adds_can_be_earned_in_play() {
    let mut kodex = Kodex::knowing(Entry::all(Ruleset::Classic));
    for _ in 0..KILLS_TO_LEARN[2] {
        TerrainKind::iter().for_each(|kind| _ = meet(&mut kodex, kind));
        for kind in Ruleset::Wild.monsters() {
            let at_deaths_door = |it: &mut Monster| *it = Monster { hp: 1, ..Monster::new(kind, it.at) };
            learn(&mut kodex, &wild_situation(&["@k:"]).with_monsters(at_deaths_door), EAST);
        }
    }
    for gear in Gear::iter().filter(|gear| gear.is_trophy()) {
        let world =
            wild_situation(&["@"]).with_pile(0, 0, Holder::Ground, &[Item::Piece(Piece::plain(gear))]);
        learn(&mut kodex, &world, Action::Take(0));
    }
    assert_eq!(Entry::all(Ruleset::Wild).find(|&entry| !kodex.knows(entry)), None);
}

#[test]
fn a_merge_keeps_what_either_knows_of_terrain_and_the_higher_count() {
    let after = |meetings: &[TerrainKind]| {
        let mut kodex = Kodex::new(0);
        meetings.iter().for_each(|&kind| _ = meet(&mut kodex, kind));
        kodex
    };
    let [door, water, fire] = [TerrainKind::Door, TerrainKind::Water, TerrainKind::Fire];
    let mut kodex = after(&[door, door, water]);
    kodex.merge(after(&[door, water, water, fire]));
    let found = [door, water, fire].map(|kind| (kodex.knows(rule(kind)), kodex.tally(rule(kind))));
    assert_eq!(found, [(true, 2), (true, 2), (true, 1)]);
}

#[test]
fn a_kodex_from_before_wild_opens_and_is_stored_unchanged_until_it_meets_terrain() {
    let mut kodex = Kodex::knowing([DEATH]);
    let mut old = minicbor::Encoder::new(Vec::new());
    old.map(4).unwrap().u8(0).unwrap().encode(&kodex.known).unwrap();
    old.u8(1).unwrap().encode(&kodex.kills).unwrap().u8(2).unwrap().encode(&kodex.springings).unwrap();
    old.u8(3).unwrap().encode(&kodex.dice).unwrap();
    assert_eq!(minicbor::decode::<Kodex>(old.writer()).unwrap(), kodex);
    assert_eq!(minicbor::to_vec(&kodex).unwrap(), old.into_writer());

    meet(&mut kodex, TerrainKind::Door);
    assert_eq!(minicbor::decode::<Kodex>(&minicbor::to_vec(&kodex).unwrap()).unwrap(), kodex);
}
