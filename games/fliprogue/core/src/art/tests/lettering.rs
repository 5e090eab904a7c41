use super::{assert_all_differ, drawn, ink};
use crate::art::frame::Brush;
use crate::art::{Font, Frame, Icon};
use proptest::prelude::*;
use stairwell_grid::{Point, Rect};

fn written(text: &str, font: Font) -> Frame {
    drawn(|frame| assert_eq!(frame.text(0, 10, text, font), font.width(text)))
}

#[test]
fn bytes_are_in_xbm_order() {
    let frame = drawn(|frame| frame.paint(9, 2, Brush::Ink));
    assert_eq!(frame.bytes()[2 * 16 + 1], 0b10);
    assert_eq!(ink(&frame), [Point::new(9, 2)]);
}

#[test]
fn an_outline_has_no_corners() {
    let frame = drawn(|frame| frame.outline(Rect::new(0, 0, 4, 4)));
    assert_eq!(frame.to_text().trim_end(), "▄▀▀▄\n▀▄▄▀");
}

#[test]
fn text_at_the_last_coordinates_is_clipped_whole() {
    for (x, y) in [(i16::MAX - 30, 10), (10, i16::MAX), (i16::MIN, i16::MIN)] {
        assert_eq!(drawn(|frame| _ = frame.text(x, y, "clipped", Font::Bold)), Frame::BLANK);
    }
}

proptest! {
    #[test]
    fn no_coordinate_is_an_error(x: i16, y: i16, width: i16, height: i16) {
        let area = Rect::new(x, y, width, height);
        let mut frame = drawn(|frame| frame.fill(area));
        frame.invert(area);
        prop_assert_eq!(&frame, &Frame::BLANK);
        frame.outline(area);
        frame.icon(x, y, Icon::Hero);
        frame.text(x, y, "clipped", Font::Bold);
    }
}

#[test]
fn every_printable_character_has_a_glyph_of_its_own() {
    for font in [Font::Small, Font::Bold] {
        assert_all_differ(&(' '..='~').map(|it| written(&it.to_string(), font)).collect::<Vec<_>>());
    }
}

#[test]
fn other_characters_show_as_question_marks() {
    assert_eq!(written("é\n", Font::Small), written("??", Font::Small));
}

#[test]
fn small_text_keeps_to_seven_rows() {
    for letter in '!'..='~' {
        assert!(ink(&written(&letter.to_string(), Font::Small)).iter().all(|dot| (4..=10).contains(&dot.y)));
    }
}

#[test]
fn thirty_characters_of_the_log_fit_on_a_line() {
    assert!(Font::Small.width("You hit the rat. It bites you.") <= Frame::WIDTH);
}

#[test]
fn text_off_the_screen_or_over_other_text_is_a_fault() {
    let mut frame = Frame::BLANK;
    frame.text(0, 6, "gap", Font::Small);
    frame.text(0, 13, "Below", Font::Small);
    frame.text(4, 14, "Over", Font::Small);
    frame.text(120, 30, "Edge", Font::Small);
    assert_eq!(frame.faults(), [r#""Over" overlaps "Below""#, r#""Edge" runs off the screen"#]);
    frame.clear();
    assert!(frame.faults().is_empty());
}

#[test]
fn erased_text_may_be_written_over() {
    let mut frame = written("Under", Font::Small);
    frame.erase(Rect::new(0, 0, 40, 20));
    frame.text(0, 10, "Over", Font::Small);
    assert!(frame.faults().is_empty());
}

#[test]
fn specimen() {
    let frame = drawn(|frame| {
        let small = [
            "The quick brown fox jumps",
            "over a lazy dog. Snake bites!",
            "ABCDEFGHIJKLMNOPQRSTUVW",
            "XYZ 0123456789 (+3) 16/21 *?",
        ];
        for (line, row) in small.into_iter().zip(0..) {
            frame.text(0, 6 + 7 * row, line, Font::Small);
        }
        let bold =
            ["High Scores FlipRogue", "Inventory, Menu, Help", "Game Over 1234567", "Jack Wizard Quits"];
        for (line, row) in bold.into_iter().zip(0..) {
            frame.text(0, 36 + 9 * row, line, Font::Bold);
        }
    });
    assert!(frame.faults().is_empty());
    insta::assert_snapshot!(frame.to_text());
}
