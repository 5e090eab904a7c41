//! Every screen, as 128 x 64 dots.

mod align;
mod backdrops;
mod lists;
mod pages;
mod regions;

pub use regions::Region;

pub use backdrops::{BACKDROPS_FILE, StoredBackdrop};

use super::{HandheldGame, Screen};
use crate::art::{self, Font, Frame};
use crate::content::Class;
use crate::text::{self, Line};
use crate::{Millis, sooner};
use align::{Align, write};
use stairwell_grid::Rect;

const HUD_BASELINE: i16 = 8;
const CONDITION_X: i16 = 78;
const SHOTS_X: i16 = 110;
/// The lowest of those that count toward a perk. They stack up to the top of the row.
const PIP: Rect = Rect::new(106, 6, 3, 2);
const LOG_BASELINE: i16 = 63;
const MAP_HINT: Rect = Rect::new(0, 56, 24, 8);

impl HandheldGame {
    /// Says how long it is until the frame changes by itself, if it ever does.
    pub fn draw(&mut self, frame: &mut Frame, now: Millis) -> Option<Millis> {
        frame.clear();
        if let Some(backdrop) = self.backdrop() {
            backdrop.draw(frame);
        }
        self.draw_over_backdrop(frame, now)
    }

    /// As [`HandheldGame::draw`], on a frame that holds only the [`HandheldGame::backdrop`], if any.
    #[inline(never)] // Or all that drawing needs would lie on the stack while the rules run.
    pub fn draw_over_backdrop(&mut self, frame: &mut Frame, now: Millis) -> Option<Millis> {
        if let Some(notice) = self.notice {
            pages::draw_notice(frame, notice);
            return None;
        }
        match self.screen {
            Screen::Play | Screen::Cursor(_) => return self.draw_board(frame, now),
            Screen::Map => self.draw_map(frame),
            Screen::Title => self.draw_title(frame),
            Screen::Classes => self.draw_classes(frame),
            Screen::Scores | Screen::Topic(_) => self.draw_pages(frame),
            Screen::Topics => self.draw_topics(frame),
            Screen::Menu => self.draw_menu(frame),
            Screen::Inventory(tab) => self.draw_inventory(frame, tab),
            Screen::Item(..)
            | Screen::Chest
            | Screen::Identify
            | Screen::Abandon(_)
            | Screen::Rulesets
            | Screen::Trade
            | Screen::EatAnyway
            | Screen::Jump => self.draw_question(frame),
            Screen::Perks => self.draw_perks(frame),
            Screen::Monster | Screen::Perk(_) => self.draw_card(frame),
            Screen::End => self.draw_end(frame),
        }
        None
    }

    fn draw_board(&mut self, frame: &mut Frame, now: Millis) -> Option<Millis> {
        let view = self.world.view();
        let (shown, next_line) = self.log.shown(now);
        let (line, hp) = shown.map_or(("", view.hero().hp), |shown| (&shown.text, shown.hp));
        let mut line = Line::of(line);
        let mut cursor = None;
        if let Screen::Cursor(aim) = self.screen {
            (line, cursor) = (self.prompt(aim), Some(self.cursor));
        }
        let next_frame = art::board(frame, view, &mut self.motion, cursor, now);
        self.draw_hud(frame, hp);
        write(frame, Align::Left(0, Frame::WIDTH), LOG_BASELINE, &line);
        sooner(next_line, next_frame)
    }

    /// The floor can fill the screen, so the way out is named only while its corner is unexplored.
    fn draw_map(&self, frame: &mut Frame) {
        art::floor_map(frame, self.view());
        if !MAP_HINT.points().any(|at| frame.is_ink(at.x, at.y)) {
            frame.text(1, LOG_BASELINE, "Back", Font::Small);
        }
    }

    fn draw_hud(&self, frame: &mut Frame, hp: u8) {
        let (view, hero) = (self.view(), self.view().hero());
        let mut line = Line::new();
        line.add_byte(text::class_initial(hero.class));
        let health_x = frame.text(0, HUD_BASELINE, line.number(hero.level).add(" "), Font::Small);
        line = Line::of("HP");
        let end = frame.text(health_x, HUD_BASELINE, line.fraction(hp, hero.max_hp), Font::Small);
        if hero.is_low() {
            frame.invert(Rect::new(health_x - 1, 1, end - health_x + 1, HUD_BASELINE));
        }
        line = Line::of(" F");
        let end = frame.text(
            end,
            HUD_BASELINE,
            line.number(view.floor()).add(if hero.has_orb { "*" } else { "" }),
            Font::Small,
        );

        let condition = match self.condition() {
            "" => hero.statuses.iter().next().map_or("", text::status_short),
            condition => condition,
        };
        let has_shots = hero.class != Class::Warrior && view.ending().is_none();
        let mut limit = if has_shots { SHOTS_X - 1 } else { Frame::WIDTH };
        if let Some(tally) = view.tally().filter(|_| view.ending().is_none()) {
            limit = PIP.x - 1;
            for pip in 0..i16::from(tally) + 1 {
                frame.fill(Rect { y: PIP.y - pip * (PIP.height + 1), ..PIP });
            }
        }
        write(frame, Align::Left(CONDITION_X.max(end + 2), limit), HUD_BASELINE, condition);
        if has_shots {
            line = Line::of(if hero.class == Class::Ranger { "A" } else { "C" });
            let x = SHOTS_X.min(Frame::WIDTH - Font::Small.width(line.number(hero.shots)));
            frame.text(x, HUD_BASELINE, &line, Font::Small);
        }
    }
}
