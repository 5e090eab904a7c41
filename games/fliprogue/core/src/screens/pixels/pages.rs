//! The screens that are text to read.

use super::align::{Align, write, write_heading};
use crate::art::{self, Frame};
use crate::screens::wording::LINES_A_PAGE;
use crate::screens::{HandheldGame, Notice};
use crate::text::Line;
use stairwell_grid::Rect;

/// It stops short of the footer's band.
const WINDOW: Rect = Rect::new(2, 14, 124, 39);
const FOOTER_BASELINE: i16 = 61;
const FOOTER_END: i16 = 123;
/// Of the text in the window.
pub const FIRST_LINE: i16 = 24;
pub const PITCH: i16 = 8;
pub const TEXT_X: i16 = 7;
pub const TEXT_END: i16 = WINDOW.right() - 2;

impl HandheldGame {
    pub(super) fn draw_heading(&self, frame: &mut Frame, baseline: i16) {
        write_heading(frame, baseline, &self.heading());
    }

    /// A line round the screen, with the heading inside it.
    pub(super) fn draw_frame(&self, frame: &mut Frame) {
        frame.outline(Frame::BOUNDS);
        self.draw_heading(frame, 12);
    }

    pub(super) fn draw_window(&self, frame: &mut Frame) {
        self.draw_heading(frame, 11);
        frame.outline(WINDOW);
        self.draw_footer(frame, FOOTER_BASELINE);
    }

    pub(super) fn draw_pages(&self, frame: &mut Frame) {
        self.draw_window(frame);
        let mut index = 0;
        self.read_text_over_backdrop(&mut |line| {
            if index / LINES_A_PAGE == self.row {
                let baseline = FIRST_LINE + PITCH * i16::from(index % LINES_A_PAGE);
                write(
                    frame,
                    Align::Left(TEXT_X, TEXT_END),
                    baseline,
                    last_sentences_within(line, TEXT_END - TEXT_X),
                );
            }
            index += 1;
        });
        let mut position = Line::new();
        write(
            frame,
            Align::Right(FOOTER_END),
            FOOTER_BASELINE,
            position.fraction(self.row + 1, self.pages()),
        );
    }

    /// Of a monster or a perk.
    pub(super) fn draw_card(&self, frame: &mut Frame) {
        self.draw_frame(frame);
        self.draw_text(frame, &[(Align::Left(38, Frame::WIDTH), 27)]);
        self.draw_footer(frame, 60);
    }

    pub(super) fn draw_end(&self, frame: &mut Frame) {
        self.draw_hud(frame, self.view().hero().hp);
        self.draw_heading(frame, 22);
        self.draw_text(frame, &[(Align::Centre, 35), (Align::Centre, 44), (Align::Centre, 52)]);
        frame.fill(Rect::new(0, 55, Frame::WIDTH, 1));
        self.draw_footer(frame, 63);
    }

    pub(super) fn draw_text(&self, frame: &mut Frame, places: &[(Align, i16)]) {
        let mut places = places.iter();
        self.read_text_over_backdrop(&mut |line| {
            if let Some(&(align, baseline)) = places.next() {
                write(frame, align, baseline, line);
            }
        });
    }

    pub(super) fn draw_footer(&self, frame: &mut Frame, baseline: i16) {
        let [left, right] = self.footer();
        write(frame, Align::Left(5, Frame::WIDTH), baseline, left);
        write(frame, Align::Right(FOOTER_END), baseline, right);
    }
}

pub fn draw_notice(frame: &mut Frame, notice: Notice) {
    const FIRST_BASELINE: i16 = 30;
    const NOTICE_PITCH: i16 = 9;
    frame.outline(Frame::BOUNDS);
    let mut index = 0;
    notice.read(&mut |line| {
        match index {
            0 => write_heading(frame, 15, line),
            _ => _ = write(frame, Align::Centre, FIRST_BASELINE + NOTICE_PITCH * (index - 1), line),
        }
        index += 1;
    });
    write(frame, Align::Centre, 58, "Press OK");
}

/// A score's text can be wider than the screen, and its cause of death is at the end.
fn last_sentences_within(mut text: &str, width: i16) -> &str {
    while art::Font::Small.width(text) > width {
        let stop = text.as_bytes().windows(2).position(|pair| matches!(pair, [b'.' | b'!' | b'?', b' ']));
        let Some(rest) = stop.and_then(|stop| text.get(stop + 2..)) else { break };
        text = rest;
    }
    text
}
