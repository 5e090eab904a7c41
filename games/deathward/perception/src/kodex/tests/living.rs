//! What is learned without dying.

use super::*;
use crate::content::{Affliction, Gear, Potion, Scroll, Slot, Trap};
use stairwell_deathward_rules::{Cause, Holder, Item, Piece};
use stairwell_grid::Dir;
use strum::IntoEnumIterator;

impl Kodex {
    fn kills(&self, kind: MonsterKind) -> u32 {
        self.kills.get(&kind).copied().unwrap_or(0)
    }
}

const EAST: Action = Action::Step(Dir::Right);
const IDENTIFY: Consumable = Consumable::Scroll(Scroll::Identify);
const INSIGHT: Consumable = Consumable::Potion(Potion::Insight);
const MIGHT: Consumable = Consumable::Potion(Potion::Might);
const FEAR: Consumable = Consumable::Scroll(Scroll::Fear);

fn at_deaths_door(kind: MonsterKind, map: &[&str]) -> World {
    cast_as(kind, map).with_monsters(|monster| monster.hp = 1).wearing(Gear::SteelSword)
}

fn kill(kodex: &mut Kodex, kind: MonsterKind) -> Vec<Entry> {
    entries(learn(kodex, &at_deaths_door(kind, &["####", "#@m#"]), EAST))
}

fn spring(kodex: &mut Kodex, trap: Trap) -> Vec<Entry> {
    let world = situation(&["####", "#@1#"]).with_place(|place| place.terrain.traps[0].1 = trap);
    entries(learn(kodex, &world, EAST))
}

fn wear(kodex: &mut Kodex, gear: Gear) -> Vec<Entry> {
    let world = alone_with(&[]).with_pile(1, 1, Holder::Ground, &[Item::Piece(Piece::plain(gear))]);
    entries(learn(kodex, &world, Action::Take(0)))
}

/// Each lesson of ten tries, with the number of the try that taught it.
fn timetable(mut attempt: impl FnMut() -> Vec<Entry>) -> Vec<(u32, Entry)> {
    (1..=10).flat_map(|number| attempt().into_iter().map(move |entry| (number, entry))).collect()
}

#[test]
fn the_first_third_and_eighth_kills_teach_rule_tell_and_counter() {
    let mut kodex = Kodex::knowing([Entry::Lore(Lore::WardenSlain)]);
    for kind in Ruleset::Classic.monsters() {
        let expected: Vec<_> = [1, 3, 8].into_iter().zip(ladder(Cause::Monster(kind))).collect();
        assert_eq!(timetable(|| kill(&mut kodex, kind)), expected);
        assert_eq!(kodex.kills(kind), 10);
    }
}

#[test]
fn a_rung_learned_by_dying_does_not_hurry_the_next() {
    let mut kodex = Kodex::knowing([Entry::Monster(MonsterKind::Orc, Rung::Rule)]);
    let expected = [
        (3, Entry::Monster(MonsterKind::Orc, Rung::Tell)),
        (8, Entry::Monster(MonsterKind::Orc, Rung::Counter)),
    ];
    assert_eq!(timetable(|| kill(&mut kodex, MonsterKind::Orc)), expected);
}

#[test]
fn a_kill_teaches_one_rung_at_most_and_skips_none() {
    let mut kodex = Kodex::new(0);
    kodex.kills.insert(MonsterKind::Orc, 20);
    let expected: Vec<_> = (1..).zip(ladder(Cause::Monster(MonsterKind::Orc))).collect();
    assert_eq!(timetable(|| kill(&mut kodex, MonsterKind::Orc)), expected);
}

#[test]
fn only_the_players_own_kills_count() {
    let rat = |map: &[&str]| at_deaths_door(MonsterKind::AngryRat, map);
    let beside = || rat(&["####", "#@m#"]);
    let burning = beside().with_monsters(|rat| rat.timers[Affliction::Burning as usize] = 1);
    for (how, world, action, kills) in [
        ("burning", burning, Action::Wait, 1),
        ("thorns", beside().wearing(Gear::ThornedCuirass), Action::Wait, 1),
        ("a scroll", beside().carrying(&[Consumable::Scroll(Scroll::Thunderclap)]), Action::Use(0), 1),
        ("a trap", rat(&["######", "#@.1m#"]), Action::Wait, 0),
        ("an orc", rat(&["########", "#@...mo#"]), Action::Wait, 0),
    ] {
        // The orc acts first, before its prey can walk off.
        let world = world.with_level(|level| level.monsters.reverse());
        let (mut kodex, mut after) = (Kodex::new(0), world.clone());
        learn(&mut kodex, &world, action);
        after.play(action);
        assert!(after.level().living().all(|it| it.kind != MonsterKind::AngryRat), "the rat outlived {how}");
        assert_eq!(kodex.kills(MonsterKind::AngryRat), kills, "{how}");
        assert_eq!(kodex.knows(Entry::Monster(MonsterKind::AngryRat, Rung::Rule)), kills > 0, "{how}");
    }
}

#[test]
fn the_first_and_third_springings_teach_rule_and_counter() {
    let mut kodex = Kodex::new(0);
    for trap in Trap::iter() {
        let expected = [(1, Entry::Trap(trap, Rung::Rule)), (3, Entry::Trap(trap, Rung::Counter))];
        assert_eq!(timetable(|| spring(&mut kodex, trap)), expected);
    }
}

#[test]
fn a_trap_sprung_by_a_monster_teaches_nothing() {
    let (world, mut kodex) = (situation(&["######", "#@.1k#"]), Kodex::new(0));
    assert_eq!(learn(&mut kodex, &world, Action::Wait), []);
    let mut after = world;
    after.play(Action::Wait);
    assert_eq!(after.level().spent, 1);
}

#[test]
fn use_identifies_a_kind_once_but_coating_and_dropping_do_not() {
    let (world, mut kodex) = (alone_with(&[MIGHT]), Kodex::new(0));
    assert_eq!(learn(&mut kodex, &world, Action::Coat(0)), []);
    assert_eq!(learn(&mut kodex, &world, Action::Drop { slot: 0, whole_stack: true }), []);
    assert_eq!(entries(learn(&mut kodex, &world, Action::Use(0))), [Entry::Consumable(MIGHT)]);
    assert_eq!(learn(&mut kodex, &world, Action::Use(0)), []);
}

#[test]
fn identify_names_the_unknown_kind_held_most_and_the_earlier_on_a_tie() {
    let named = |known: &[Consumable], pack: &[Consumable]| {
        let mut kodex = Kodex::knowing(known.iter().copied().map(Entry::Consumable));
        entries(learn(&mut kodex, &alone_with(pack), Action::Use(0)))
    };
    let (might, fear) = (Entry::Consumable(MIGHT), Entry::Consumable(FEAR));
    assert_eq!(named(&[IDENTIFY], &[IDENTIFY, MIGHT, FEAR, FEAR]), [fear]);
    assert_eq!(named(&[IDENTIFY], &[IDENTIFY, MIGHT, FEAR]), [might]);
    assert_eq!(named(&[IDENTIFY, FEAR], &[IDENTIFY, FEAR, FEAR, MIGHT]), [might]);
    assert_eq!(named(&[IDENTIFY], &[IDENTIFY]), []);
    assert_eq!(named(&[], &[IDENTIFY, IDENTIFY, IDENTIFY, MIGHT]), [Entry::Consumable(IDENTIFY), might]);
}

#[test]
fn insight_teaches_one_identity_or_next_rung_until_none_is_left() {
    let (world, mut kodex) = (alone_with(&[INSIGHT]), Kodex::knowing([Entry::Consumable(INSIGHT)]));
    let teachable = |entry: &Entry| !matches!(entry.tab(), Tab::Gear | Tab::Lore);
    while Entry::all(Ruleset::Classic).filter(teachable).any(|entry| !kodex.knows(entry)) {
        let [entry] = entries(learn(&mut kodex, &world, Action::Use(0)))[..] else {
            panic!("not one lesson")
        };
        let rungs: Vec<_> = match entry {
            Entry::Monster(kind, _) => ladder(Cause::Monster(kind)).collect(),
            Entry::Trap(trap, _) => ladder(Cause::Trap(trap)).collect(),
            _ => Vec::new(),
        };
        assert!(
            teachable(&entry) && rungs.iter().all(|&rung| kodex.knows(rung) == (rung <= entry)),
            "{entry:?}"
        );
    }
    assert_eq!(learn(&mut kodex, &world, Action::Use(0)), []);
}

#[test]
fn wearing_opens_a_piece_and_the_last_of_a_set_opens_its_lore() {
    for (slot, lore) in Slot::iter().zip([Lore::AllWeapons, Lore::AllArmour, Lore::AllBoots]) {
        let first_tier = if slot == Slot::Weapon { 4 } else { 1 };
        let in_set = |gear: &Gear| gear.spec().slot == slot && gear.spec().tier >= first_tier;
        let (set, mut kodex) = (Ruleset::Classic.gear().filter(in_set), Kodex::new(0));
        let learned: Vec<_> =
            set.clone().chain(set.clone()).flat_map(|gear| wear(&mut kodex, gear)).collect();
        assert_eq!(learned, set.map(Entry::Gear).chain([Entry::Lore(lore)]).collect::<Vec<_>>());
    }
}

#[test]
fn every_entry_can_be_earned_in_play() {
    let mut kodex = Kodex::new(0);
    for _ in 0..8 {
        Ruleset::Classic.monsters().for_each(|kind| _ = kill(&mut kodex, kind));
        Trap::iter().for_each(|trap| _ = spring(&mut kodex, trap));
    }
    // Last, so that Insight covers for no other.
    for kind in Consumable::all().filter(|&kind| kind != INSIGHT).chain([INSIGHT]) {
        assert_eq!(
            entries(learn(&mut kodex, &alone_with(&[kind]), Action::Use(0))),
            [Entry::Consumable(kind)]
        );
    }
    Ruleset::Classic.gear().for_each(|gear| _ = wear(&mut kodex, gear));
    learn(&mut kodex, &situation(&["####", "#@k#"]).with_hero(|hero| hero.hp = 1), Action::Wait);
    assert_eq!(Entry::all(Ruleset::Classic).find(|&entry| !kodex.knows(entry)), None);
}
