//! The Kodex is tested through play: a world, Actions, and the lessons that come back.

mod deaths;
mod living;
mod wild;

use super::{Entry, Kodex, Lesson, Lore, Rung, Tab, Teacher, ladder};
use crate::content::{Consumable, MonsterKind, Ruleset, TerrainKind};
use crate::{Percept, Play};
use stairwell_deathward_rules::situation::{situation, wild_situation};
use stairwell_deathward_rules::{Action, Monster, World};
use std::collections::BTreeSet;
use strum::IntoEnumIterator;

const DEATH: Entry = Entry::Lore(Lore::Death);

fn lessons_of(play: &Play) -> Vec<Lesson> {
    let lesson =
        |percept: &Percept| if let Percept::Learned(lesson) = percept { Some(*lesson) } else { None };
    play.percepts().iter().filter_map(lesson).collect()
}

/// Plays one Action with `kodex` looking on, and gives what it learned.
fn learn(kodex: &mut Kodex, world: &World, action: Action) -> Vec<Lesson> {
    let mut play = Play::from_world(world.clone(), kodex.clone());
    play.act(action).expect("the action is refused");
    *kodex = play.senses().kodex().clone();
    lessons_of(&play)
}

fn entries(lessons: Vec<Lesson>) -> Vec<Entry> {
    lessons.into_iter().map(|lesson| lesson.entry).collect()
}

/// Puts an awake monster of a kind wherever the map has an `m`.
fn cast_as(kind: MonsterKind, map: &[&str]) -> World {
    situation(map).with_monsters(|monster| {
        if monster.kind == MonsterKind::Mimic {
            *monster = Monster { asleep: false, masked: false, ..Monster::new(kind, monster.at) };
        }
    })
}

fn alone_with(kinds: &[Consumable]) -> World {
    situation(&["####", "#@.#"]).carrying(kinds)
}

#[test]
fn there_are_144_distinct_entries_each_in_its_tab() {
    let sizes: Vec<_> =
        Tab::iter().map(|tab| (tab, Kodex::complete().progress(Ruleset::Classic, Some(tab)))).collect();
    let expected = [
        (Tab::Monsters, 39),
        (Tab::Traps, 10),
        (Tab::Scrolls, 18),
        (Tab::Potions, 18),
        (Tab::Gear, 54),
        (Tab::Lore, 5),
    ];
    assert_eq!(sizes, expected.map(|(tab, size)| (tab, (size, size))));
    assert_eq!(Entry::all(Ruleset::Classic).collect::<BTreeSet<_>>().len(), 144);
    assert!(Entry::all(Ruleset::Classic).map(Entry::tab).is_sorted());
    for entry in Entry::all(Ruleset::Classic) {
        let tab = format!("{:?}", entry.tab());
        assert!(
            format!("{entry:?}").contains(&format!("{}(", tab.trim_end_matches('s'))),
            "{entry:?} is in {tab}"
        );
    }
}

#[test]
fn a_new_kodex_knows_only_the_starting_gear() {
    let kodex = Kodex::new(0);
    assert_eq!(
        (kodex.progress(Ruleset::Classic, None), kodex.progress(Ruleset::Classic, Some(Tab::Gear))),
        ((3, 144), (3, 54))
    );
    assert!(alone_with(&[]).hero().worn.iter().all(|piece| kodex.knows(Entry::Gear(piece.gear))));
}

#[test]
fn a_complete_kodex_comes_back_from_its_bytes() {
    let bytes = minicbor::to_vec(Kodex::complete().with_looks([])).unwrap();
    assert_eq!(minicbor::decode::<Kodex>(&bytes).unwrap(), Kodex::complete().with_looks([]));
}
