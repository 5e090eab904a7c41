//! The profile: the sound setting, and the high scores of each ruleset.

use crate::content::{FLOORS, Ruleset};
use stairwell_fliprogue_core::scores::{self, Entry, Scores};
use stairwell_scene::Stat;
use strum::EnumCount;

type Tables = [Scores; Ruleset::COUNT];

pub fn read(stored: &[u8]) -> (bool, Tables) {
    let mut bytes = stored.iter().copied();
    let sound = scores::read_sound(&mut || bytes.next());
    let mut tables = [Scores::EMPTY; Ruleset::COUNT];
    for table in &mut tables {
        table.read(&mut || bytes.next().filter(|&byte| byte != 0));
    }
    (sound, tables)
}

pub fn write(sound: bool, tables: &Tables) -> Vec<u8> {
    let mut bytes = Vec::new();
    scores::write_profile(sound, tables, &mut |byte| bytes.push(byte));
    bytes
}

/// A score that both hold is one run's. Two alike in one table are two runs', and both stay.
pub fn merge(ours: &[u8], theirs: &[u8]) -> Vec<u8> {
    combine(ours, theirs, |_| true)
}

/// A score on a chosen seed starts with its mark, and was made in that save alone.
pub fn add_seeded(ours: &[u8], theirs: &[u8]) -> Vec<u8> {
    combine(ours, theirs, |entry| !entry.text.starts_with('['))
}

fn combine(ours: &[u8], theirs: &[u8], may_be_shared: fn(&Entry) -> bool) -> Vec<u8> {
    let (sound, mut tables) = read(ours);
    for (table, other) in tables.iter_mut().zip(read(theirs).1) {
        let mut unmatched = table.entries().to_vec();
        for entry in other.entries() {
            match unmatched.iter().position(|held| held == entry && may_be_shared(entry)) {
                Some(place) => _ = unmatched.swap_remove(place),
                None => _ = table.record(entry.clone()),
            }
        }
    }
    write(sound, &tables)
}

/// Under either ruleset, ranked as the tables rank it.
pub fn best_score(stored: &[u8]) -> Option<Stat> {
    let tables = read(stored).1;
    let best = tables.iter().flat_map(Scores::entries).max_by_key(|entry| (entry.has_orb, entry.gold))?;
    let value = format!("{}{}g", if best.has_orb { "Orb, " } else { "" }, best.gold);
    Some(Stat::new("best_score", "Best score", value))
}

/// Whoever held the Orb has been to the bottom, wherever the run ended.
pub fn deepest_floor(stored: &[u8]) -> Option<u8> {
    let depth = |entry: &Entry| if entry.has_orb { FLOORS } else { entry.floor };
    read(stored).1.iter().flat_map(Scores::entries).map(depth).max()
}

pub fn describe(stored: &[u8]) -> String {
    match read(stored).1.iter().map(|table| table.entries().len()).sum() {
        0 => "no high scores".into(),
        1 => "1 high score".into(),
        count => format!("{count} high scores"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn profile(sound: u8, classic: &[u16], wild: &[u16]) -> Vec<u8> {
        let table = |golds: &[u16]| -> String {
            golds.iter().map(|gold| format!("1. W F1 L1 {gold}g\nBitten.\n\n")).collect()
        };
        let (sound, tables) = read(format!("sound={sound}\n{}\0{}", table(classic), table(wild)).as_bytes());
        write(sound, &tables)
    }

    #[test]
    fn a_merge_keeps_each_run_once_and_our_sound_setting() {
        let theirs = profile(1, &[9, 5, 5, 2], &[7]);
        let merged = merge(&profile(0, &[8, 5], &[]), &theirs);
        assert_eq!(merged, profile(0, &[9, 8, 5, 5, 2], &[7]));
        assert_eq!(merge(&merged, &theirs), merged);
        assert_eq!(describe(&merged), "6 high scores");
    }
}
