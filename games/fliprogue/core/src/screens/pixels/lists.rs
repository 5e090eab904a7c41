//! The screens that are rows with a cursor.

use super::align::{Align, write};
use crate::art::{self, Font, Frame, Icon, Portrait};
use crate::content::Class;
use crate::content::items::PACK_PLACES;
use crate::screens::choice::Choice;
use crate::screens::{HandheldGame, Screen, Tab};
use crate::text::Line;
use crate::text::table::{Texts, texts};
use stairwell_grid::Rect;
use strum::{EnumCount, VariantArray};

/// Where a list's rows go. Those that do not fit are scrolled to.
struct List {
    /// Rows are centred where there is none.
    x: Option<i16>,
    first_baseline: i16,
    pitch: i16,
    rows: u8,
}

const VERSION: &str = concat!("v", env!("CARGO_PKG_VERSION"));
/// How far inside a frame its text keeps.
const INSET: i16 = 4;
const RIGHT_EDGE: i16 = Frame::WIDTH - INSET;
pub const HINT_BASELINE: i16 = 59;
const MARK_OFFSET: i16 = 8;
const ICON_WIDTH: i16 = 8;
const TAB_NAMES: Texts<{ Tab::COUNT }> = texts!["All", "Pot", "Scr", "Wnd", "Gear"];

impl HandheldGame {
    pub(super) fn draw_title(&self, frame: &mut Frame) {
        let first_baseline = if self.is_run_waiting() { 22 } else { 26 };
        self.draw_rows(frame, &List { x: None, first_baseline, pitch: 8, rows: 5 });
        write(frame, Align::Left(2, Frame::WIDTH), 62, VERSION);
        write(frame, Align::Right(RIGHT_EDGE), 62, self.footer()[1]);
    }

    pub(super) fn draw_classes(&self, frame: &mut Frame) {
        let class = Class::VARIANTS[usize::from(self.row)];
        self.draw_heading(frame, 11);
        art::portrait(frame, 22, 24, Portrait::Hero(class));
        self.draw_rows(frame, &List { x: Some(60), first_baseline: 24, pitch: 11, rows: 3 });
        write(frame, Align::Centre, 61, &self.detail_over_backdrop(Choice::Class(class)));
    }

    pub(super) fn draw_topics(&self, frame: &mut Frame) {
        self.draw_window(frame);
        self.draw_rows(frame, &List { x: Some(18), first_baseline: 24, pitch: 8, rows: 4 });
        self.draw_position(frame, 11);
    }

    pub(super) fn draw_menu(&self, frame: &mut Frame) {
        self.draw_frame_with_left_heading(frame);
        self.draw_text(frame, &[(Align::Right(RIGHT_EDGE), 10), (Align::Left(INSET, RIGHT_EDGE), 18)]);
        self.draw_rows(frame, &List { x: Some(16), first_baseline: 26, pitch: 7, rows: 6 });
        let hero = self.view().hero();
        art::portrait(frame, 100, 26, Portrait::Hero(hero.class));
        let mut line = Line::of("XP ");
        line.number(hero.xp);
        if let Some(next) = hero.next_level_at() {
            line.add("/").number(next);
        }
        write(frame, Align::Right(RIGHT_EDGE), 52, &line);
        write(frame, Align::Right(RIGHT_EDGE), 60, Line::new().number(hero.gold).add("g"));
    }

    pub(super) fn draw_inventory(&self, frame: &mut Frame, current: Tab) {
        const TAB_WIDTH: i16 = 24;
        let end = self.draw_frame_with_left_heading(frame);
        let mut load = Line::new();
        load.fraction(self.view().places_used() as u8, PACK_PLACES as u8);
        write(frame, Align::Left(end + INSET, RIGHT_EDGE), 10, &load);
        self.draw_position(frame, 10);
        for tab in 0..Tab::COUNT {
            let name = TAB_NAMES.get(tab);
            let cell = Rect::new(INSET + TAB_WIDTH * tab as i16, 13, TAB_WIDTH, 10);
            frame.text(cell.x + (TAB_WIDTH - Font::Small.width(name) + 1) / 2, 21, name, Font::Small);
            if tab == current as usize {
                frame.invert(cell);
            }
        }
        frame.fill(Rect::new(0, 23, Frame::WIDTH, 1));
        let mut list = List { x: Some(13), first_baseline: 33, pitch: 9, rows: 4 };
        self.read_text_over_backdrop(&mut |line| {
            write(frame, Align::Left(INSET, RIGHT_EDGE + 2), list.first_baseline, line);
            (list.first_baseline, list.rows) = (list.first_baseline + list.pitch, list.rows - 1);
        });
        self.draw_rows(frame, &list);
    }

    /// A heading, a few rows, and one line about the item or the chosen row.
    pub(super) fn draw_question(&self, frame: &mut Frame) {
        self.draw_frame(frame);
        let x = match self.screen {
            Screen::Chest | Screen::Identify => 16,
            Screen::Trade => 12,
            _ => 44,
        };
        let is_long = matches!(self.screen, Screen::Identify);
        let rows = if is_long { 4 } else { 3 };
        self.draw_rows(frame, &List { x: Some(x), first_baseline: 25, pitch: 9, rows });
        if is_long {
            return self.draw_position(frame, 60);
        }
        frame.fill(Rect::new(INSET, 49, RIGHT_EDGE - INSET, 1));
        let mut hint = |line: &str| _ = write(frame, Align::Centre, HINT_BASELINE, line);
        self.read_text_over_backdrop(&mut hint);
        if let Some(&choice) = self.choices().get(usize::from(self.row)) {
            hint(&self.detail_over_backdrop(choice));
        }
    }

    pub(super) fn draw_perks(&self, frame: &mut Frame) {
        self.draw_frame(frame);
        self.draw_rows(frame, &List { x: Some(38), first_baseline: 23, pitch: 9, rows: 5 });
    }

    /// Gives the x at which the heading ends.
    fn draw_frame_with_left_heading(&self, frame: &mut Frame) -> i16 {
        frame.outline(Frame::BOUNDS);
        frame.text(INSET, 10, &self.heading(), Font::Bold)
    }

    fn draw_rows(&self, frame: &mut Frame, list: &List) {
        let first = (self.row + 1).saturating_sub(list.rows);
        let choices = self.choices();
        for row in first..first + list.rows {
            let Some(&choice) = choices.get(usize::from(row)) else { break };
            let baseline = list.first_baseline + list.pitch * i16::from(row - first);
            let label = self.label(choice);
            if matches!(choice, Choice::Sound) && row == self.row {
                write(frame, Align::Centre, baseline, Line::of("< ").add(&label).add(" >"));
                continue;
            }
            let x = match (list.x, self.thing_of(choice)) {
                (None, _) => write(frame, Align::Centre, baseline, &label),
                (Some(x), None) => write(frame, Align::Left(x, RIGHT_EDGE), baseline, &label),
                (Some(x), Some(thing)) => {
                    frame.icon(x, baseline - 6, Icon::Thing(thing));
                    write(frame, Align::Left(x + ICON_WIDTH, RIGHT_EDGE + 2), baseline, &label) - ICON_WIDTH
                }
            };
            if row == self.row {
                frame.text(x - MARK_OFFSET, baseline, ">", Font::Small);
            }
        }
    }

    /// The cursor's place in a list that scrolls.
    fn draw_position(&self, frame: &mut Frame, baseline: i16) {
        let count = self.choices().len() as u8;
        if count > 1 {
            write(frame, Align::Right(RIGHT_EDGE), baseline, Line::new().fraction(self.row + 1, count));
        }
    }
}
