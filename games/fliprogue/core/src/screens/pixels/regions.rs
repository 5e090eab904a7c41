//! Where a screen's rows, tabs and footer are drawn, so that a pointer can press them. The device links none of it.

use super::lists::{self, List};
use crate::art::{Font, Frame};
use crate::screens::{HandheldGame, Press, Screen, Tab};
use stairwell_grid::{Dir, Rect};
use strum::VariantArray;

/// What is drawn in a region.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Region {
    /// Of [`HandheldGame::choices`].
    Row(u8),
    Tab(Tab),
    /// The name of a button, or a page that the button turns.
    Press(Press),
}

const FOOTER: Rect = Rect::new(0, 54, Frame::WIDTH / 2, 10);
const PAGE: Rect = Rect::new(0, 0, Frame::WIDTH, FOOTER.y);
/// From the middle of a capital down to its baseline.
const HALF_A_LETTER: i16 = 3;
/// Round a word of the footer.
const MARGIN: i16 = 8;

impl HandheldGame {
    /// Gives each region with its dots. Where two overlap, the first counts.
    pub fn read_regions(&self, give: &mut dyn FnMut(Rect, Region)) {
        let [left, right] = self.footer();
        let back = Rect { width: Font::Small.width(left) + MARGIN, ..FOOTER };
        let mut press = |area, press| give(area, Region::Press(press));
        match self.screen {
            Screen::Title => {
                let width = Font::Small.width(right) + MARGIN;
                press(Rect::new(Frame::WIDTH - width, FOOTER.y + 2, width, FOOTER.height - 2), Press::Back);
            }
            Screen::Scores => {
                press(Rect { width: Font::Small.width("Back") + MARGIN, ..FOOTER }, Press::Back);
                press(back, Press::Step(Dir::Right));
            }
            Screen::Classes | Screen::Menu | Screen::Inventory(_) => {}
            _ if left.is_empty() => {}
            Screen::Identify | Screen::Topics | Screen::Topic(_) | Screen::Monster => {
                press(back, Press::Back)
            }
            Screen::Perk(_) | Screen::End => press(back, Press::Back),
            // A question names Back on the rule over its last line.
            _ => press(
                Rect { y: lists::RULE_Y - 4, height: Frame::HEIGHT - lists::RULE_Y + 4, ..back },
                Press::Back,
            ),
        }
        match self.screen {
            Screen::Scores | Screen::Topic(_) => press(PAGE, Press::Ok),
            Screen::Topics | Screen::Perk(_) | Screen::End => {
                press(Rect { x: FOOTER.width, ..FOOTER }, Press::Ok)
            }
            Screen::Inventory(_) => {
                Tab::VARIANTS.iter().for_each(|&tab| give(lists::tab_cell(tab as usize), Region::Tab(tab)));
            }
            _ => {}
        }
        let list = self.list();
        let first = list.first_shown(self.row);
        for row in first..(first + list.rows).min(self.choices().len() as u8) {
            let top = list.baseline(row - first) - HALF_A_LETTER - list.pitch / 2;
            give(Rect::new(0, top, Frame::WIDTH, list.pitch), Region::Row(row));
        }
    }

    fn list(&self) -> List {
        match self.screen {
            Screen::Title => self.title_list(),
            Screen::Classes => lists::CLASSES,
            Screen::Topics => lists::TOPICS,
            Screen::Menu => lists::MENU,
            Screen::Perks => lists::PERKS,
            Screen::Inventory(_) => {
                let mut list = lists::INVENTORY;
                self.read_text(&mut |_| list.give_up_a_row());
                list
            }
            _ => self.question_list(),
        }
    }
}
