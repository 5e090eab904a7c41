//! What is kept on the card, and what becomes of it when the card or the power fails.

use crate::pair::{DAMAGED_SAVE, Pair, SAVE, on_the_desktop};
use stairwell_flipper_emulator::{Card, Device, Key};
use stairwell_fliprogue_core::Dir;
use stairwell_fliprogue_core::screens::{Notice, Press};

pub const RIGHT: Press = Press::Step(Dir::Right);
pub const SCORES: &[u8] =
    b"1. & M F1 L6 412g\n   Home with the Orb.\n\n2.   R F3 L2 37g\n   Door creaks. Killed by Rat.\n\n";

pub fn turn_on(card: &Card) -> u32 {
    on_the_desktop(card).status().turn
}

/// Has the app read the card, and then leave.
pub fn settled(card: Card) -> Card {
    let mut device = Device::start(card, 0);
    device.tap(Key::Back);
    assert!(device.has_exited, "the app had something to complain of");
    device.card().clone()
}

#[test]
fn a_run_is_saved_at_the_menu_and_on_exit_but_not_every_turn_and_resumes() {
    let mut pair = Pair::in_a_run();
    pair.presses(&[RIGHT, RIGHT]);
    assert_eq!(turn_on(pair.device.card()), 0);
    pair.press(Press::Back);
    let written = pair.device.card().bytes_written;
    pair.presses(&[Press::Back, Press::Back, Press::Back, Press::Ok]);
    assert_eq!((turn_on(pair.device.card()), pair.device.card().bytes_written), (2, written));

    let mut resumed = Pair::start(pair.exit());
    resumed.presses(&[Press::Ok, Press::Ok]);
    assert_eq!(turn_on(&resumed.exit()), 4);
}

#[test]
fn a_run_is_saved_once_at_a_pause_so_a_device_that_is_put_down_loses_nothing() {
    let mut pair = Pair::in_a_run();
    for _ in 0..2 {
        pair.press(RIGHT);
        pair.device.wait(3000);
    }
    assert_eq!(turn_on(pair.device.card()), 0);
    pair.device.wait(2000);
    let written = pair.device.card().bytes_written;
    assert_eq!(turn_on(pair.device.card()), 2);
    pair.device.wait(60_000);
    assert_eq!(pair.device.card().bytes_written, written);
}

#[test]
fn the_desktops_sample_of_each_save_format_plays_on() {
    for name in ["1", "2-items", "3"] {
        let sample = format!("{}/../../cli/tests/samples/fliprogue-{name}.save", env!("CARGO_MANIFEST_DIR"));
        let mut pair = Pair::start(Card::holding(&[(SAVE, &std::fs::read(sample).unwrap())]));
        let before = turn_on(pair.device.card());
        pair.presses(&[Press::Ok; 3]);
        assert_eq!(turn_on(&pair.exit()), before + 2);
    }
}

#[test]
fn scores_edited_on_windows_carry_over_and_the_setting_is_written_at_once() {
    let edited = [b"\xef\xbb\xbf", String::from_utf8_lossy(SCORES).replace('\n', "\r\n").as_bytes()].concat();
    let mut pair = Pair::start(Card::holding(&[("hiscores.txt", &edited)]));
    let mut bytes = SCORES.iter().copied();
    pair.twin.scores[0].read(&mut || bytes.next());
    pair.presses(&[
        Press::Step(Dir::Down),
        Press::Ok,
        Press::Back,
        Press::Step(Dir::Down),
        Press::Step(Dir::Down),
        RIGHT,
    ]);
    let card = pair.device.card();
    assert_eq!(
        (card.file("settings.txt"), card.file("hiscores.txt")),
        (Some(&b"sound=0\n"[..]), Some(SCORES))
    );
}

#[test]
fn a_save_cut_short_at_any_byte_leaves_the_one_before_it_or_is_whole() {
    let mut pair = Pair::in_a_run();
    pair.press(RIGHT);
    pair.device.card().history = Some(Vec::new());
    pair.press(Press::Back);
    let history = pair.device.card().history.take().unwrap();
    let turns: Vec<u32> =
        history.into_iter().map(|files| turn_on(&settled(Card { files, ..Card::default() }))).collect();
    assert!(turns.len() > 500 && turns.is_sorted() && (turns[0], turns[turns.len() - 1]) == (0, 1));
}

#[test]
fn scores_cut_short_are_never_lost_even_if_the_recovery_is_cut_too() {
    let mut pair =
        Pair::start(Card { history: Some(Vec::new()), ..Card::holding(&[("hiscores.txt", SCORES)]) });
    pair.presses(&[Press::Step(Dir::Up), RIGHT]);
    for files in pair.device.card().history.take().unwrap().into_iter().step_by(23) {
        let recovered = settled(Card { files, history: Some(Vec::new()), ..Card::default() });
        assert_eq!(recovered.file("hiscores.txt"), Some(SCORES));
        for files in recovered.history.unwrap().into_iter().step_by(31) {
            assert_eq!(settled(Card { files, ..Card::default() }).file("hiscores.txt"), Some(SCORES));
        }
    }
}

#[test]
fn a_card_removed_or_filled_mid_run_is_reported_once_and_saved_to_when_it_is_back() {
    let faults: [fn(&mut Card, bool); 2] =
        [|card, on| card.is_removed = on, |card, on| card.capacity = on.then_some(card.used() + 100)];
    for fault in faults {
        let mut pair = Pair::in_a_run();
        fault(pair.device.card(), true);
        pair.press(RIGHT);
        pair.press_unseen(Press::Back);
        pair.assert_notice(Notice::NotSaved);
        pair.presses(&[Press::Back, RIGHT, Press::Back, Press::Back]);
        assert_eq!(turn_on(pair.device.card()), 0);
        fault(pair.device.card(), false);
        assert_eq!(turn_on(&pair.exit()), 2);
    }
}

#[test]
fn with_no_card_the_game_says_so_plays_on_and_leaves_alone_a_card_put_in_later() {
    let card = Card::holding(&[("hiscores.txt", SCORES)]);
    let mut pair = Pair::start(Card { is_removed: true, ..card.clone() });

    pair.assert_notice(Notice::NoCard);
    pair.device.card().is_removed = false;
    pair.presses(&[Press::Ok, Press::Ok, Press::Ok, RIGHT]);
    assert_eq!(pair.exit().files, card.files);
}

#[test]
fn a_damaged_save_is_set_aside_and_a_newer_one_left_alone() {
    let whole = Pair::in_a_run().exit().file(SAVE).unwrap().to_vec();
    let with_byte = |at: usize, byte: u8| [&whole[..at], &[byte], &whole[at + 1..]].concat();
    for damaged in [with_byte(60, !whole[60]), whole[..whole.len() - 1].to_vec(), Vec::new()] {
        let mut pair = Pair::start(Card::holding(&[(SAVE, &damaged)]));
        pair.assert_notice(Notice::DamagedSave);
        assert_eq!(pair.device.card().file(DAMAGED_SAVE), Some(&damaged[..]));
    }
    let newer = with_byte(5, 9);
    let mut pair = Pair::start(Card::holding(&[(SAVE, &newer)]));
    pair.assert_notice(Notice::NewerSave);
    pair.presses(&[Press::Ok, Press::Ok, Press::Ok, RIGHT]);
    assert_eq!(pair.exit().file(SAVE), Some(&newer[..]));
}

#[test]
fn each_damaged_save_is_kept_under_a_name_of_its_own() {
    let damaged = |number: usize| format!("damaged save {number}").into_bytes();
    let mut card = Card::holding(&[]);
    let mut expected = card.files.clone();
    for number in 1..=11 {
        card.files.insert(format!("{}{SAVE}", Card::FOLDER), damaged(number));
        let mut pair = Pair::start(card);
        pair.assert_notice(Notice::DamagedSave);
        card = pair.device.card().clone();
        let ending = if number == 1 { String::new() } else { format!("-{number}") };
        expected.insert(format!("{}{DAMAGED_SAVE}{ending}", Card::FOLDER), damaged(number));
        assert_eq!(card.files, expected);
    }
}

#[test]
fn a_damaged_save_survives_a_power_cut_while_it_is_set_aside() {
    let card = Card::holding(&[(SAVE, b"second"), (DAMAGED_SAVE, b"first")]);
    let history = Device::start(Card { history: Some(Vec::new()), ..card }, 0).card().history.take().unwrap();
    assert!(history.len() > b"second".len());
    for files in history {
        let card = Device::start(Card { files, ..Card::default() }, 0).card().clone();
        assert_eq!((card.file(SAVE), card.file(DAMAGED_SAVE)), (None, Some(&b"first"[..])));
        assert!(card.files.values().any(|bytes| bytes == b"second"));
    }
}
