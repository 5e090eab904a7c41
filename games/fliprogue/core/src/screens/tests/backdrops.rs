use crate::art::Frame;
use crate::content::Perk;
use crate::screens::{Backdrop, HandheldGame, Screen};
use crate::text::tests::samples::things;

#[test]
fn backdrops_are_numbered_in_order() {
    for (backdrop, number) in Backdrop::all().zip(0..) {
        assert_eq!(backdrop.number(), number, "{backdrop:?}");
    }
}

#[test]
fn every_things_number_leads_to_its_own_hint() {
    let stored: Vec<_> = Backdrop::all().map(Backdrop::stored).collect();
    for hint in things().into_iter().map(Backdrop::Hint) {
        assert!(hint.stored() == stored[usize::from(hint.number())], "{hint:?}");
    }
}

#[test]
fn a_damaged_blank_or_misplaced_backdrop_is_refused() {
    let [title, next] = [0, 1].map(|number| Backdrop::all().nth(number).unwrap());
    let mut stored = title.stored();
    assert!(title.is_in(&stored) && !next.is_in(&stored) && !title.is_in(&[0; _]));
    stored[500] ^= 1;
    assert!(!title.is_in(&stored));
}

#[test]
fn word_of_a_missing_backdrop_fits_on_its_screen() {
    let mut handheld = HandheldGame::new();
    for screen in
        [Screen::Title, Screen::Rulesets, Screen::Classes, Screen::Topic(0), Screen::Perk(Perk::Veil)]
    {
        let mut frame = Frame::BLANK;
        handheld.show(screen);
        handheld.backdrop().unwrap().draw_missing(&mut frame);
        assert!(frame.bytes() != Frame::BLANK.bytes());
        handheld.draw_over_backdrop(&mut frame, 0);
        assert!(frame.faults().is_empty(), "{}", frame.to_text());
    }
}
