//! The pictures and text that are read from the card, and what shows when they cannot be.

use crate::buttons::follow_the_warrior;
use crate::card::{RIGHT, turn_on};
use crate::pair::Pair;
use stairwell_flipper_emulator::{Assets, Card, Fap, NoRoom};
use stairwell_fliprogue_core::Dir;
use stairwell_fliprogue_core::screens::{BACKDROPS_FILE, Backdrop, Press, Screen, StoredBackdrop};
use stairwell_fliprogue_core::text::TOPICS;

const DOWN: Press = Press::Step(Dir::Down);
const TO_HELP: [Press; 3] = [DOWN, DOWN, Press::Ok];

fn unpacked() -> Card {
    let mut card = Card::default();
    Fap::built().assets.unpack(&mut card).unwrap();
    card
}

#[test]
fn every_page_of_help_is_the_desktops() {
    let (mut pair, mut pages) = (Pair::start(Card::default()), 0);
    pair.presses(&TO_HELP);
    for _ in TOPICS {
        pair.press(Press::Ok);
        while let Screen::Topic(_) = pair.twin.screen() {
            pair.press(Press::Ok);
            pages += 1;
        }
        pair.press(DOWN);
    }
    assert_eq!(pages, Backdrop::all().filter(|it| matches!(it, Backdrop::Help { .. })).count());
}

#[test]
fn a_monsters_card_is_the_desktops() {
    let foe_ahead = |pair: &mut Pair, press| {
        let view = pair.twin.run().unwrap().view();
        let Press::Step(dir) = press else { return None };
        view.monster(view.hero().at + dir).filter(|_| pair.twin.screen() == Screen::Play).map(|_| press)
    };
    let mut toward_it = None;
    let mut pair = follow_the_warrior(b"", |pair, press| {
        toward_it = foe_ahead(pair, press);
        toward_it.is_some()
    });
    pair.presses(&[Press::LongOk, toward_it.unwrap(), Press::Ok]);
    assert!(matches!(pair.twin.backdrop(), Some(Backdrop::Monster(_))));
}

#[test]
fn a_missing_short_or_damaged_file_is_reported_and_is_whole_after_a_restart() {
    let faults: [fn(&mut Card); 3] = [
        |card| _ = card.assets.remove(BACKDROPS_FILE),
        |card| card.assets.get_mut(BACKDROPS_FILE).unwrap().truncate(size_of::<StoredBackdrop>() - 1),
        |card| {
            let file = card.assets.get_mut(BACKDROPS_FILE).unwrap();
            file.iter_mut().step_by(size_of::<StoredBackdrop>()).for_each(|byte| *byte ^= 1)
        },
    ];
    for fault in faults {
        let mut card = unpacked();
        fault(&mut card);
        let mut pair = Pair::start(card);
        pair.lacks_backdrops = true;
        pair.assert_same_frame();
        pair.presses(&TO_HELP);
        pair.presses(&[Press::Ok, DOWN, Press::LongBack, Press::Ok, Press::Ok, Press::Ok, RIGHT]);
        let card = pair.exit();
        assert!(turn_on(&card) == 1 && !card.assets.contains_key(Assets::SIGNATURE));
        Pair::start(card).assert_same_frame();
    }
}

#[test]
fn with_the_card_out_no_earlier_page_shows_and_with_it_back_the_right_one_does() {
    let mut pair = Pair::start(Card::default());
    pair.presses(&TO_HELP);
    pair.press(Press::Ok);
    for (is_out, press) in [(true, DOWN), (false, Press::Step(Dir::Up))] {
        pair.device.card().is_removed = is_out;
        pair.press(press);
    }
}

#[test]
fn a_full_card_stops_only_the_first_start() {
    let needed = unpacked().assets[BACKDROPS_FILE].len();
    let mut card = Card { capacity: Some(needed - 1), ..Card::default() };
    assert_eq!(Fap::built().assets.unpack(&mut card), Err(NoRoom));
    card.capacity = Some(needed);
    for _ in 0..2 {
        let mut pair = Pair::start(card);
        pair.assert_same_frame();
        card = pair.device.card().clone();
    }
}
