//! The screens that are text to read.

use super::align::{Align, write, write_heading};
use crate::art::{self, Frame, Portrait};
use crate::screens::wording::LINES_A_PAGE;
use crate::screens::{HandheldGame, Notice, Screen};
use crate::text::{self, Line};
use stairwell_grid::Rect;

/// It stops short of the footer's band.
const WINDOW: Rect = Rect::new(2, 14, 124, 39);
const FOOTER_BASELINE: i16 = 61;
const FOOTER_END: i16 = 123;
const PITCH: i16 = 8;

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
        const TEXT_X: i16 = 7;
        const ICON_WIDTH: i16 = 9;
        self.draw_window(frame);
        let icons = if let Screen::Topic(topic) = self.screen { text::topic_icons(topic) } else { &[] };
        let mut index = 0;
        self.read_text(&mut |mut line| {
            if index / LINES_A_PAGE == self.row {
                let baseline = 24 + PITCH * i16::from(index % LINES_A_PAGE);
                let icon = icons.get(usize::from(index));
                icon.into_iter().for_each(|&icon| frame.icon(TEXT_X, baseline - 6, icon));
                if matches!(self.screen, Screen::Scores) {
                    line = last_sentences_within(line, WINDOW.right() - 2 - TEXT_X);
                }
                let x = if icon.is_some() { TEXT_X + ICON_WIDTH } else { TEXT_X };
                write(frame, Align::Left(x, WINDOW.right() - 2), baseline, line);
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
        let monster = self.view().monster(self.cursor).filter(|_| matches!(self.screen, Screen::Monster));
        let mut places = &[(Align::Centre, 30), (Align::Centre, 39), (Align::Centre, 48)];
        if let Some(monster) = monster {
            art::portrait(frame, 16, 16, Portrait::Monster(monster.species));
            places = &[(Align::Left(38, Frame::WIDTH), 27), (Align::Centre, 42), (Align::Centre, 50)];
        }
        self.draw_text(frame, places);
        self.draw_footer(frame, 60);
    }

    pub(super) fn draw_end(&self, frame: &mut Frame) {
        let hp = self.view().hero().hp;
        self.draw_hud(frame, hp);
        let emblem = if hp > 0 { Portrait::Orb } else { Portrait::Grave };
        art::portrait(frame, 8, 11, emblem);
        art::portrait(frame, 104, 11, emblem);
        self.draw_heading(frame, 22);
        self.draw_text(frame, &[(Align::Centre, 35), (Align::Centre, 44), (Align::Centre, 52)]);
        frame.fill(Rect::new(0, 55, Frame::WIDTH, 1));
        self.draw_footer(frame, 63);
    }

    pub(super) fn draw_text(&self, frame: &mut Frame, places: &[(Align, i16)]) {
        let mut places = places.iter();
        self.read_text(&mut |line| {
            if let Some(&(align, baseline)) = places.next() {
                write(frame, align, baseline, line);
            }
        });
    }

    fn draw_footer(&self, frame: &mut Frame, baseline: i16) {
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
