//! The log of a whole game, and its book.

use super::never_power::wizard;
use super::*;
use crate::screens::log::Log;
use stairwell_scene::{Block, Line, LogPages, Snapshot, Tone};

fn line(serial: u32) -> Line {
    let tone = [Tone::Plain, Tone::Danger][serial as usize % 2];
    Line { text: format!("Message {}.", serial % 701).into(), tone, serial }
}

fn with_lines(count: u32) -> Screens {
    let mut screens = Screens { log: Log::default(), ..wizard(1, Kodex::new(1)) };
    (1..=count).map(line).for_each(|line| screens.log.add(line.text.into(), line.tone));
    screens
}

fn with_pages(screens: &Screens, log: LogPages) -> Screens {
    Screens::restore(&StartOptions::fresh(0.into()).with(&Snapshot { log, ..screens.save() })).unwrap()
}

fn selected_text(screens: &Screens) -> String {
    let blocks = screens.scene().card.unwrap().blocks.into_iter();
    let mut entries = blocks.flat_map(|it| if let Block::Entries(entries) = it { entries } else { vec![] });
    entries.find(|entry| entry.selected).unwrap().text.into()
}

#[test]
fn every_line_keeps_its_words_tone_and_serial_over_a_resume_and_is_found_by_its_serial() {
    for count in [0, 1, 543, 544, 545, 2500] {
        let screens = with_lines(count).reopened();
        assert!(screens.log.lines().eq((1..=count).rev().map(line)));
        for from in [0, 1, 511, 512, 513, 1024, 2048, 2049] {
            assert!(screens.log_from(from).eq((1..=from.min(count)).rev().map(line)), "{from} of {count}");
        }
    }
}

#[test]
fn scrolling_passes_every_line_once_in_each_direction() {
    let mut screens = with_lines(700);
    screens.keys("l");
    for (key, serials) in [("ArrowDown", Vec::from_iter((1..700).rev())), ("ArrowUp", (2..=700).collect())] {
        for serial in serials {
            screens.keys(key);
            assert_eq!(selected_text(&screens), line(serial).text);
        }
        let end = selected_text(&screens);
        screens.keys(key);
        assert_eq!(selected_text(&screens), end);
    }
}

#[test]
fn the_book_goes_from_the_end_of_one_run_to_the_next_by_choice_or_key() {
    let mut screens = wizard(1, Kodex::new(1));
    for run in 1..=4 {
        (0..400).for_each(|_| _ = screens.keys("<"));
        screens.log.add(format!("The last of {run}."), Tone::Plain);
        screens.begin_again();
    }
    let mut screens = screens.reopened();
    screens.keys("Enter l");
    for run in (1..=4).rev() {
        screens.choose(&format!("Run {run}"));
        assert_eq!(selected_text(&screens), format!("The last of {run}."));
        assert!(screens.card_text().contains(&format!("The end of run {run}.")));
    }
    screens.keys("1");
    assert_eq!(selected_text(&screens), "The last of 2.");
    screens.keys("Enter l");
    assert!(selected_text(&screens).starts_with("Run 5."));
    screens.choose("Run 1");
    assert_eq!(selected_text(&screens), "The last of 1.");
}

#[test]
fn lost_pages_and_one_that_makes_no_sense_are_each_told_in_a_line() {
    let screens = with_lines(5 * 512 + 40);
    let saved = screens.save().log;
    let pages = [saved.get(0).unwrap(), b"", b"", saved.get(3).unwrap(), b"junk"];
    let told = with_pages(&screens, pages.into_iter().collect()).messages();
    let lost: Vec<_> = told.iter().filter_map(|text| Some(text.split_once(" are lost")?.0)).collect();
    assert_eq!((lost, told.len()), (vec!["Lines 2049 to 2560", "Lines 513 to 1536"], 2 * 512 + 40 + 2));
}

#[test]
fn a_log_that_is_full_keeps_its_latest_lines_and_says_which_it_has_not() {
    let kept = LogPages::MAX_PAGES as u32 * 512;
    let mut screens = with_lines(0);
    (0..kept + 1100).for_each(|_| screens.log.add("Again.".into(), Tone::Plain));
    let screens = screens.reopened();
    let lines: Vec<_> = screens.log.lines().skip(75).take(3).map(|line| (line.text, line.serial)).collect();
    let gap = format!("Lines {} to {} were not kept: the log is full.", kept + 1, kept + 1024);
    assert_eq!(lines, [("Again.".into(), kept + 1025), (gap.into(), kept + 1024), ("Again.".into(), kept)]);
}
