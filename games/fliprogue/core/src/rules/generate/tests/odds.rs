//! How often each thing turns up, and on which floors.

use super::*;
use crate::content::dungeon::Special;
use crate::content::{Potion, Trap};
use std::ops::RangeInclusive;
use strum::{EnumCount, IntoEnumIterator, VariantArray};

/// Counts trials, to compare with their expected rate.
#[derive(Clone, Copy, Default)]
struct Tally {
    hits: u32,
    trials: u32,
}

impl Tally {
    fn add(&mut self, is_hit: bool) {
        self.hits += u32::from(is_hit);
        self.trials += 1;
    }

    /// Within four standard errors, so that 0 and 1 must be exact.
    #[track_caller]
    fn assert_near(self, rate: f64, what: &str) {
        let Self { hits, trials } = self;
        let error = (rate * (1.0 - rate) / f64::from(trials)).sqrt();
        let found = f64::from(hits) / f64::from(trials);
        assert!((found - rate).abs() <= 4.0 * error, "{what}: {hits} of {trials}, not {rate:.3}");
    }
}

/// A name, the rate on each range of floors, and the test. On other floors the rate is 0.
/// A floor for which the test gives nothing does not count.
type Rule<'r> = (&'r str, &'r [(RangeInclusive<u8>, f64)], fn(&Cut) -> Option<bool>);

#[track_caller]
fn assert_rates(rules: &[Rule]) {
    let mut tallies: Vec<_> = rules.iter().map(|rule| vec![Tally::default(); rule.1.len()]).collect();
    for cut in floors_under(Ruleset::Classic) {
        for ((name, rates, test), tallies) in rules.iter().zip(&mut tallies) {
            let Some(is_hit) = test(&cut) else { continue };
            match rates.iter().position(|(floors, _)| floors.contains(&cut.floor.number)) {
                Some(range) => tallies[range].add(is_hit),
                None => assert!(!is_hit, "{name} on\n{}", cut.listing()),
            }
        }
    }
    for ((name, rates, _), tallies) in rules.iter().zip(tallies) {
        rates.iter().zip(tallies).for_each(|((_, rate), tally)| tally.assert_near(*rate, name));
    }
}

/// Whether so many items in the open match a pattern.
macro_rules! finds {
    ($item:pat) => {
        finds!(1, $item)
    };
    ($count:literal, $item:pat) => {
        |cut| Some(cut.open_items().filter(|item| matches!(item, $item)).count() >= $count)
    };
}

#[test]
fn loot_is_found_at_its_rates() {
    assert_rates(&[
        ("healing", &[(1..=18, 1.0)], finds!(Item::Potion(Potion::Healing))),
        ("ration", &[(1..=6, 1.0), (7..=12, 0.6), (13..=18, 0.3)], finds!(Item::Ration)),
        ("second potion", &[(1..=18, 0.5)], finds!(2, Item::Potion(_))),
        ("missiles", &[(1..=18, 2.0 / 3.0)], finds!(Item::Missiles { count: 3..=8, .. })),
        ("four arrows", &[(1..=6, 0.8)], finds!(Item::Arrows(4))),
        ("three arrows", &[(7..=12, 0.4), (13..=18, 0.2)], finds!(Item::Arrows(3))),
        ("scroll", &[(1..=18, 2.0 / 3.0)], finds!(Item::Scroll(_))),
        ("wand", &[(1..=18, 0.2)], finds!(Item::Wand { .. })),
        ("charm", &[(1..=18, 1.0 / 6.0)], finds!(Item::Charm { .. })),
        ("gear", &[(2..=18, 0.5)], finds!(Item::Gear)),
        ("chest", &[(2..=18, 1.0)], finds!(Item::Chest { .. })),
        ("mimic", &[(5..=18, 0.125)], finds!(Item::Chest { mimic: true })),
        ("gold", &[(1..=18, 2.0 / 3.0)], |cut| {
            Some(cut.open_items().any(|item| item == Item::Gold(4 + cut.floor.number)))
        }),
        ("secret rarity", &[(1..=18, 0.5)], |cut| {
            let hoard = cut.floor.items.iter().filter(|loot| cut.is_secret(loot.at));
            cut.plan.secret_room.map(|_| hoard.count() == 3)
        }),
    ]);
}

#[test]
fn rooms_and_their_decor_come_at_their_rates() {
    assert_rates(&[
        ("seventh room", &[(1..=18, 0.6)], |cut| {
            cut.plan.special.is_none().then(|| cut.plan.rooms.len() == 7)
        }),
        ("maze", &[(1..=18, 0.2)], |cut| cut.plan.special.is_none().then(|| cut.is_maze())),
        ("special", &[(4..=17, 5.0 / 18.0)], |cut| Some(cut.plan.special.is_some())),
        ("shrine", &[(4..=17, 1.0 / 18.0)], |cut| Some(cut.plan.special == Some(Special::Shrine))),
        ("secret room", &[(1..=18, 0.75)], |cut| Some(cut.plan.secret_room.is_some())),
        ("moat", &[(4..=18, 1.0 / 3.0)], |cut| {
            let door = cut.tiles(Terrain::HiddenDoor).next()?;
            let is_by = |room| cut.room(room).grown(1).contains(door);
            (!is_by(Room::E) && !is_by(Room::F)).then_some(cut.plan.has_moat)
        }),
        ("grass", &[(1..=18, 1.0)], |cut| {
            cut.plan.pool.is_none().then(|| (1..=5).contains(&cut.count(Terrain::Grass)))
        }),
        ("puddles", &[(1..=18, 1.0)], |cut| {
            (cut.count(Terrain::DeepWater) == 0).then(|| (1..=5).contains(&cut.count(Terrain::Puddle)))
        }),
        ("sand", &[(1..=18, 1.0)], |cut| {
            cut.plan.pool.is_none().then(|| (3..=7).contains(&cut.count(Terrain::Sand)))
        }),
        ("pool", &[(4..=18, 1.0 / 3.0)], |cut| {
            let has_room = cut.room(Room::B).height >= 5;
            (has_room && cut.plan.special.is_none()).then_some(cut.plan.pool.is_some())
        }),
        ("statue", &[(3..=18, 1.0)], |cut| Some(cut.count(Terrain::Statue) > 0)),
        // A maze may have no room that is high enough.
        ("grate", &[(5..=18, 0.25)], |cut| (!cut.is_maze()).then_some(cut.plan.vault.is_some())),
        ("button", &[(5..=18, 0.5)], |cut| cut.plan.vault.map(|_| cut.count(Terrain::Button) == 1)),
    ]);
}

#[test]
fn traps_are_set_from_their_floors() {
    fn has(cut: &Cut, trap: Trap, room: Room) -> Option<bool> {
        Some(cut.floor.traps.iter().any(|set| set.trap == trap && cut.room(room).contains(set.at)))
    }
    assert_rates(&[
        ("arrow", &[(1..=18, 1.0)], |cut| has(cut, Trap::Arrow, Room::B)),
        ("snare", &[(4..=18, 1.0)], |cut| has(cut, Trap::Snare, Room::C)),
        ("fire", &[(7..=18, 1.0)], |cut| has(cut, Trap::Fire, Room::F)),
        ("poison", &[(10..=18, 0.5)], |cut| has(cut, Trap::Poison, Room::D)),
    ]);
}

#[test]
fn placed_monsters_come_at_their_rates() {
    assert_rates(&[
        ("eels", &[(4..=18, 0.5)], |cut| cut.plan.pool.map(|_| cut.monsters(Species::Eel).count() > 0)),
        ("lurker", &[(3..=18, 1.0 - (16.0 * 16.0) / (17.0 * 17.0))], |cut| {
            cut.plan.pool.is_none().then(|| cut.monsters(Species::Lurker).count() > 0)
        }),
        ("guard", &[(4..=18, 0.25)], |cut| {
            let is_dry = cut.plan.secret_room.is_some() && !cut.plan.has_moat;
            is_dry.then(|| cut.floor.monsters.iter().any(|it| cut.is_secret(it.at)))
        }),
        ("prisoner", &[(5..=18, 0.5)], |cut| {
            cut.plan.vault.map(|_| cut.floor.monsters.iter().any(|it| cut.is_barred(it.at)))
        }),
    ]);
}

/// The last pack on a floor is always a roll on the spawn table. Gives its leader and its size.
fn last_pack(cut: &Cut) -> (Monster, usize) {
    let monsters = &cut.floor.monsters;
    let pack: Vec<_> = monsters.iter().filter(|it| it.pack == monsters[monsters.len() - 1].pack).collect();
    (*pack[0], pack.len())
}

#[test]
fn species_are_rolled_by_their_weights_in_each_band() {
    let mut tallies = [[Tally::default(); 6]; Species::COUNT];
    for cut in floors_under(Ruleset::Classic) {
        let (leader, band) = (last_pack(&cut).0, usize::from(cut.floor.number - 1) / 3);
        Species::VARIANTS.iter().for_each(|&kind| tallies[kind as usize][band].add(leader.species == kind));
    }
    for (kind, tallies) in Species::iter().zip(tallies) {
        for (tally, weight) in tallies.into_iter().zip(kind.stats().weights) {
            tally.assert_near(f64::from(weight) / 8.0, &format!("{kind:?}"));
        }
    }
}

#[test]
fn packs_and_tempers_come_at_their_rates() {
    fn last(cut: &Cut, species: Species) -> Option<(Monster, usize)> {
        Some(last_pack(cut)).filter(|(leader, _)| leader.species == species)
    }
    assert_rates(&[
        ("kobold pack", &[(1..=6, 0.25)], |cut| Some(last(cut, Species::Kobold)?.1 > 1)),
        ("bat pair", &[(7..=12, 1.0 / 3.0)], |cut| Some(last(cut, Species::Bat)?.1 == 2)),
        ("bat trio", &[(7..=12, 1.0 / 6.0)], |cut| Some(last(cut, Species::Bat)?.1 == 3)),
        ("lone dragonling", &[(16..=18, 1.0 / 6.0)], |cut| Some(last(cut, Species::Dragonling)?.1 == 1)),
        ("sleeping bat", &[(1..=12, 0.6)], |cut| Some(last(cut, Species::Bat)?.0.asleep)),
        ("hunting bat", &[(1..=12, 0.3)], |cut| Some(last(cut, Species::Bat)?.0.hunter)),
        ("hunting slime", &[(10..=12, 0.6)], |cut| Some(last(cut, Species::Slime)?.0.hunter)),
        ("hunting ogre", &[(13..=18, 1.0)], |cut| Some(last(cut, Species::Ogre)?.0.hunter)),
        ("sleeping ogre", &[], |cut| Some(last(cut, Species::Ogre)?.0.asleep)),
        ("roamer", &[(1..=18, 0.1)], |cut| Some(last_pack(cut).0).filter(|it| !it.asleep).map(|it| it.roams)),
    ]);
}
