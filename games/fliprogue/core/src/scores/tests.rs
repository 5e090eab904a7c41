use super::*;
use crate::content::{Class, FLOORS};
use crate::text::Line;
use proptest::prelude::*;
use strum::VariantArray;

const SAMPLE: &str =
    "1. & M F1 L6 412g\n   Home with the Orb.\n\n2.   R F3 L2 37g\n   Door creaks. Killed by Rat.\n\n";

fn run(has_orb: bool, gold: u16, text: &str) -> Entry {
    Entry { class: Class::Warrior, has_orb, floor: 2, level: 1, gold, text: Line::of(text) }
}

fn table(entries: impl IntoIterator<Item = Entry>) -> Scores {
    let mut scores = Scores::EMPTY;
    for entry in entries {
        scores.record(entry);
    }
    scores
}

fn read(file: impl AsRef<[u8]>) -> Scores {
    let mut bytes = file.as_ref().iter().copied();
    let mut scores = table([run(true, 1, "Replaced.")]);
    scores.read(&mut || bytes.next());
    scores
}

fn written(scores: &Scores) -> String {
    let mut file = String::new();
    scores.write(&mut |byte| file.push(byte.into()));
    file
}

fn texts(scores: &Scores) -> Vec<&str> {
    scores.entries().iter().map(|entry| &*entry.text).collect()
}

fn sound_in(file: impl AsRef<[u8]>) -> bool {
    let mut bytes = file.as_ref().iter().copied();
    read_sound(&mut || bytes.next())
}

#[test]
fn an_entry_is_three_lines_of_the_file() {
    let scores = table([
        Entry { class: Class::Ranger, floor: 3, level: 2, ..run(false, 37, "Door creaks. Killed by Rat.") },
        Entry { class: Class::Mage, floor: 1, level: 6, ..run(true, 412, "Home with the Orb.") },
    ]);
    assert_eq!(written(&scores), SAMPLE);
    assert_eq!(read(SAMPLE), scores);
}

#[test]
fn the_orb_outranks_gold_and_the_older_wins_a_tie() {
    let mut scores = Scores::EMPTY;
    let runs = [run(false, 50, "old"), run(false, 50, "new"), run(false, 900, "rich"), run(true, 0, "orb")];
    assert_eq!(runs.map(|entry| scores.record(entry)), [1, 2, 1, 1].map(Some));
    assert_eq!(texts(&scores), ["orb", "rich", "old", "new"]);
}

#[test]
fn a_full_table_drops_its_last_only_for_a_better_run() {
    let mut scores = table((1..=10).map(|rank| run(false, 10 * rank, "Old.")));
    assert_eq!(scores.record(run(false, 10, "Tied.")), None);
    assert_eq!(scores.record(run(false, 11, "Better.")), Some(10));
    assert!(written(&scores).ends_with("\n9.   W F2 L1 20g\n   Old.\n\n10.   W F2 L1 11g\n    Better.\n\n"));
}

#[test]
fn no_file_means_no_entries() {
    assert_eq!(read(""), Scores::EMPTY);
}

#[test]
fn reading_ignores_ranks_and_keeps_the_best_ten() {
    let file: String = (1..=30).map(|gold| format!("{gold}. W F1 L1 {gold}g\nDied.\n")).collect();
    let gold: Vec<_> = read(file).entries().iter().map(|entry| entry.gold).collect();
    assert_eq!(gold, [30, 29, 28, 27, 26, 25, 24, 23, 22, 21]);
}

#[test]
fn whatever_an_editor_does_to_the_file_is_forgiven() {
    let lower_case = SAMPLE.replace("M F1 L6 412g", "m f1 l6 412G");
    let edits = [
        format!("\u{feff}{SAMPLE}"),
        SAMPLE.replace('\n', "\r\n"),
        SAMPLE.replace(' ', &" \t".repeat(100)),
        SAMPLE.trim_end().into(),
        lower_case,
    ];
    for file in edits {
        assert_eq!(read(&file), read(SAMPLE), "{file:?}");
    }
}

#[test]
fn a_malformed_heading_costs_only_its_own_entry() {
    let cut_short = format!("{}. W F1 L1 5g and more", "1".repeat(Line::CAPACITY - ". W F1 L1 5g".len()));
    let shapes =
        ["W F1 L1 5g", "1 W F1 L1 5g", "1. X F1 L1 5g", "1. W L1 F1 5g", "1. W F1 L1 5", "1. W F1 L1 g"];
    let floors_and_levels =
        ["1. W F0 L1 5g", "1. W F19 L1 5g", "1. W F257 L1 5g", "1. W F1 L0 5g", "1. W F1 L7 5g"];
    let gold =
        ["1. W F1 L1 65536g", "1. W F1 L1 4294967301g", "1. W F1 L1 -5g", "1. W F1 L1 5gold", &cut_short];
    for heading in [&shapes[..], &floors_and_levels, &gold].concat() {
        assert_eq!(read(format!("{heading}\n   Lost.\n\n{SAMPLE}")), read(SAMPLE), "{heading}");
    }
}

#[test]
fn the_line_after_a_heading_is_its_text_whatever_it_holds() {
    assert_eq!(texts(&read("1. W F1 L1 5g\n2. W F1 L1 4g\n")), ["2. W F1 L1 4g"]);
    assert_eq!(texts(&read("1. W F1 L1 5g\n\n2. W F1 L1 4g")), ["", ""]);
    assert_eq!(texts(&read("1. W F1 L1 5g\n\x1b[2J\u{e9}")), ["?[2J??"]);
}

#[test]
fn a_long_text_is_cut_and_the_next_entry_still_found() {
    let scores = read(format!("1. & W F1 L1 999g\n{}\n{SAMPLE}", "x".repeat(100_000)));
    assert_eq!(texts(&scores)[0], "x".repeat(Entry::TEXT_LENGTH));
    assert_eq!(scores.entries()[1..], *read(SAMPLE).entries());
}

#[test]
fn a_file_that_never_ends_is_read_only_so_far() {
    let (mut scores, mut bytes) = (Scores::EMPTY, SAMPLE.bytes().chain(core::iter::repeat(b'x')));
    scores.read(&mut || bytes.next());
    assert_eq!(scores, read(SAMPLE));
    assert!(read_sound(&mut || Some(b'x')));
}

#[test]
fn the_sound_setting_is_one_line() {
    for (on, expected) in [(true, "sound=1\n"), (false, "sound=0\n")] {
        let mut file = String::new();
        write_sound(on, &mut |byte| file.push(byte.into()));
        assert_eq!((file.as_str(), sound_in(&file)), (expected, on));
    }
}

#[test]
fn sound_is_on_unless_the_first_line_turns_it_off() {
    for file in ["sound=0", "sound=0\r\n", "\u{feff}sound=0\n", " Sound = 0 \n"] {
        assert!(!sound_in(file), "{file:?}");
    }
    for file in ["", "sound=", "sound=00", "sound=2", "sound=0x", "mute", "\nsound=0"] {
        assert!(sound_in(file), "{file:?}");
    }
}

#[test]
fn the_scores_can_follow_the_setting_in_one_stream() {
    let file = format!("sound=0\r\n{SAMPLE}");
    let mut bytes = file.bytes();
    assert!(!read_sound(&mut || bytes.next()));
    assert!(bytes.eq(SAMPLE.bytes()));
}

prop_compose! {
    fn any_entry()(
        class in prop::sample::select(Class::VARIANTS),
        has_orb: bool,
        floor in 1..=FLOORS,
        level in 1..=6u8,
        gold in prop_oneof![0..3u16, any::<u16>()],
        text in "([!-~]{1,9}( [!-~]{1,9}){0,3})?",
    ) -> Entry {
        Entry { class, floor, level, ..run(has_orb, gold, &text) }
    }
}

proptest! {
    #[test]
    fn any_table_comes_back_as_it_was_written(entries in prop::collection::vec(any_entry(), 0..14)) {
        let scores = table(entries);
        prop_assert_eq!(read(written(&scores)), scores);
    }

    #[test]
    fn any_damage_leaves_a_table_in_order(
        damage in prop::collection::vec((0..SAMPLE.len(), prop::collection::vec(any::<u8>(), 0..60)), 0..6),
    ) {
        let mut file = SAMPLE.as_bytes().to_vec();
        for (at, bytes) in damage {
            file.splice(at..at, bytes);
        }
        let scores = read(&file);
        prop_assert!(scores.entries().is_sorted_by(|a, b| a.merit() >= b.merit()));
        prop_assert!(written(&scores).is_ascii());
        prop_assert!(sound_in(&file));
    }
}
