//! The screens that are rows with a cursor.

use super::align::{Align, write};
use crate::art::{Font, Frame, Icon};
use crate::content::items::PACK_PLACES;
use crate::screens::choice::Choice;
use crate::screens::{HandheldGame, Screen, Tab};
use crate::text::table::{Texts, texts};
use crate::text::{self, Line};
use stairwell_grid::Rect;
use strum::EnumCount;

/// Where a list's rows go. Those that do not fit are scrolled to.
pub(super) struct List {
    /// Rows are centred where there is none.
    x: Option<i16>,
    first_baseline: i16,
    pub pitch: i16,
    pub rows: u8,
}

pub(super) const CLASSES: List = List { x: Some(60), first_baseline: 24, pitch: 11, rows: 3 };
pub(super) const TOPICS: List = List { x: Some(18), first_baseline: 24, pitch: 8, rows: 4 };
pub(super) const MENU: List = List { x: Some(16), first_baseline: 26, pitch: 7, rows: 6 };
pub(super) const INVENTORY: List = List { x: Some(13), first_baseline: 33, pitch: 9, rows: 4 };
pub(super) const PERKS: List = List { x: Some(38), first_baseline: 23, pitch: 9, rows: 5 };
/// Of the line between a question's rows and its hint.
pub(super) const RULE_Y: i16 = 48;
const TAB_WIDTH: i16 = 24;

const VERSION: &str = concat!("v", env!("CARGO_PKG_VERSION"));
/// How far inside a frame its text keeps.
const INSET: i16 = 4;
const RIGHT_EDGE: i16 = Frame::WIDTH - INSET;
pub const HINT_BASELINE: i16 = 59;
const MARK_OFFSET: i16 = 8;
const ICON_WIDTH: i16 = 8;
const TAB_NAMES: Texts<{ Tab::COUNT }> = texts!["All", "Pot", "Scr", "Wnd", "Gear"];

impl List {
    pub fn first_shown(&self, cursor: u8) -> u8 {
        (cursor + 1).saturating_sub(self.rows)
    }

    /// Counting from the first row that is shown.
    pub fn baseline(&self, row: u8) -> i16 {
        self.first_baseline + self.pitch * i16::from(row)
    }

    /// The top one, to a line of text.
    pub fn give_up_a_row(&mut self) {
        (self.first_baseline, self.rows) = (self.baseline(1), self.rows - 1);
    }
}

pub(super) fn tab_cell(tab: usize) -> Rect {
    Rect::new(INSET + TAB_WIDTH * tab as i16, 13, TAB_WIDTH, 10)
}

impl HandheldGame {
    pub(super) fn title_list(&self) -> List {
        List { x: None, first_baseline: if self.is_run_waiting() { 22 } else { 26 }, pitch: 8, rows: 5 }
    }

    pub(super) fn question_list(&self) -> List {
        let x = match self.screen {
            Screen::Chest | Screen::Identify => 16,
            Screen::Trade => 12,
            _ => 44,
        };
        let rows = if matches!(self.screen, Screen::Identify) { 4 } else { 3 };
        List { x: Some(x), first_baseline: 25, pitch: 9, rows }
    }

    pub(super) fn draw_title(&self, frame: &mut Frame) {
        self.draw_rows(frame, &self.title_list());
        write(frame, Align::Left(2, Frame::WIDTH), 62, VERSION);
        write(frame, Align::Right(RIGHT_EDGE), 62, self.footer()[1]);
    }

    pub(super) fn draw_classes(&self, frame: &mut Frame) {
        self.draw_heading(frame, 11);

        self.draw_rows(frame, &CLASSES);
    }

    pub(super) fn draw_topics(&self, frame: &mut Frame) {
        self.draw_window(frame);
        self.draw_rows(frame, &TOPICS);
        self.draw_position(frame, 11);
    }

    pub(super) fn draw_menu(&self, frame: &mut Frame) {
        self.draw_frame_with_left_heading(frame);
        self.draw_text(frame, &[(Align::Right(RIGHT_EDGE), 10), (Align::Left(INSET, RIGHT_EDGE), 18)]);
        self.draw_rows(frame, &MENU);
        let hero = self.view().hero();

        let mut line = Line::of("XP ");
        line.number(hero.xp);
        if let Some(next) = hero.next_level_at() {
            line.add("/").number(next);
        }
        write(frame, Align::Right(RIGHT_EDGE), 52, &line);
        write(frame, Align::Right(RIGHT_EDGE), 60, Line::new().number(hero.gold).add("g"));
    }

    pub(super) fn draw_inventory(&self, frame: &mut Frame, current: Tab) {
        let end = self.draw_frame_with_left_heading(frame);
        let mut load = Line::new();
        load.fraction(self.view().places_used() as u8, PACK_PLACES as u8);
        write(frame, Align::Left(end + INSET, RIGHT_EDGE), 10, &load);
        self.draw_position(frame, 10);
        for tab in 0..Tab::COUNT {
            let name = TAB_NAMES.get(tab);
            let cell = tab_cell(tab);
            frame.text(cell.x + (TAB_WIDTH - Font::Small.width(name) + 1) / 2, 21, name, Font::Small);
            if tab == current as usize {
                frame.invert(cell);
            }
        }
        frame.fill(Rect::new(0, 23, Frame::WIDTH, 1));
        let mut list = INVENTORY;
        self.read_text_over_backdrop(&mut |line| {
            write(frame, Align::Left(INSET, RIGHT_EDGE + 2), list.first_baseline, line);
            list.give_up_a_row();
        });
        self.draw_rows(frame, &list);
    }

    /// A heading, a few rows, and one line about the item or the chosen row.
    pub(super) fn draw_question(&self, frame: &mut Frame) {
        self.draw_frame(frame);
        self.draw_rows(frame, &self.question_list());
        if matches!(self.screen, Screen::Identify) {
            self.draw_footer(frame, 60);
            return self.draw_position(frame, 60);
        }
        let rule_x = frame.text(INSET, RULE_Y + 3, self.footer()[0], Font::Small) + 2;
        frame.fill(Rect::new(rule_x, RULE_Y, RIGHT_EDGE - rule_x, 1));
        let mut hint = |line: &str| _ = write(frame, Align::Centre, HINT_BASELINE, line);
        self.read_text_over_backdrop(&mut hint);
        if let Some(reason) = self.view().why_not_buy(self.row).and_then(text::refusal) {
            hint(reason);
        }
    }

    pub(super) fn draw_perks(&self, frame: &mut Frame) {
        self.draw_frame(frame);
        self.draw_rows(frame, &PERKS);
    }

    /// Gives the x at which the heading ends.
    fn draw_frame_with_left_heading(&self, frame: &mut Frame) -> i16 {
        frame.outline(Frame::BOUNDS);
        frame.text(INSET, 10, &self.heading(), Font::Bold)
    }

    fn draw_rows(&self, frame: &mut Frame, list: &List) {
        let first = list.first_shown(self.row);
        let choices = self.choices();
        for row in first..first + list.rows {
            let Some(&choice) = choices.get(usize::from(row)) else { break };
            let baseline = list.baseline(row - first);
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
