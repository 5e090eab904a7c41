//! The heading, text and footer of every screen.

use super::backdrop::HELP_PAGES;
use super::{HandheldGame, Screen};
use crate::content::Ruleset;
use crate::rules::{Ending, Hunger};
use crate::scores::Entry;
use crate::text::table::packed;
use crate::text::{self, Line};

pub const NAME: &str = "FlipRogue";
pub const FIRST_MESSAGE: &str = "The Orb lies 18 floors down.";
pub(super) const LINES_A_PAGE: u8 = 4;
const LINES_A_SCORE: u8 = 2;

impl HandheldGame {
    /// Empty where the screen is the board itself.
    pub fn heading(&self) -> Line {
        let view = self.view();
        Line::of(match self.screen {
            Screen::Title => NAME,
            Screen::Topic(topic) => return text::topic_title(topic),
            Screen::Monster => view.monster(self.cursor).map_or("", |monster| text::species(monster.species)),
            Screen::Item(place, _) => return self.row_label(place),
            Screen::Perk(perk) => text::perk(perk),
            Screen::Trade => {
                let mut line = Line::of("Buy? You have ");
                line.number(view.hero().gold).add("g");
                return line;
            }
            screen => {
                let (headings, index) = packed!(compressed match screen {
                                Screen::Rulesets => "Choose the rules",
                    Screen::Jump => "A chasm",
                    Screen::EatAnyway => "Not hungry",
                    Screen::Scores if self.ruleset == Ruleset::Wild => "Wild Scores",
                    Screen::Classes => "Choose a class",
                    Screen::Scores => "High Scores",
                    Screen::Topics => "Help",
                    Screen::Menu => "Menu",
                    Screen::Inventory(_) => "Inventory",
                    Screen::Chest => "Take one",
                    Screen::Identify => "Identify which?",
                    Screen::Perks => "Choose a perk",
                    Screen::Abandon(_) => "End this run?",
                    Screen::End if view.ending() == Some(Ending::Won) => "Victory!",
                    Screen::End => "Game Over",
                    _ => "",
                });
                return headings.line(index);
            }
        })
    }

    /// Those of the ruleset that is chosen.
    pub fn shown_scores(&self) -> &[Entry] {
        self.scores[self.ruleset as usize].entries()
    }

    /// Gives each line of the screen's text, on all of its pages.
    pub fn read_text(&self, say: &mut dyn FnMut(&str)) {
        self.read_text_over_backdrop(say);
        // On the other screens, the backdrop's text is the detail of a row.
        if let Screen::Topic(_) | Screen::Monster | Screen::Perk(_) | Screen::Item(..) = self.screen
            && let Some(backdrop) = self.backdrop()
        {
            backdrop.read(say);
        }
    }

    /// The lines that the device must make for itself.
    pub(super) fn read_text_over_backdrop(&self, say: &mut dyn FnMut(&str)) {
        let (view, hero) = (self.view(), self.view().hero());
        let (mut line, scores) = (Line::new(), self.shown_scores());
        match self.screen {
            Screen::Scores if !scores.is_empty() => {
                for (entry, rank) in scores.iter().zip(1..) {
                    say(&entry.heading(rank));
                    say(&entry.text);
                }
            }

            Screen::Monster => {
                if let Some(monster) = view.monster(self.cursor) {
                    let stats = monster.species.stats();
                    say(line.add("HP ").fraction(monster.hp, stats.hp).add("  Dmg ").number(stats.damage));
                }
            }
            Screen::Menu => {
                say(line
                    .add("S")
                    .number(hero.strength)
                    .add(" I")
                    .number(hero.intellect)
                    .add(" D")
                    .number(hero.dexterity));
                line = Line::of(if hero.statuses.any() { "Fx:" } else { "Fx: none" });
                for status in hero.statuses.iter() {
                    line.add(" ").add(text::status_short(status));
                }
                say(&line);
            }
            Screen::Inventory(super::Tab::Gear) => text::gear_lines(hero).iter().for_each(|line| say(line)),

            Screen::End => {
                line.add("Floor ").number(view.floor()).add(", ").number(hero.gold).add(" gold");
                if let Some(rank) = self.rank {
                    line.add(", rank ").number(rank);
                }
                say(&line);
                self.log.read_last_moments(hero.hp > 0, say);
            }
            screen => {
                let (remarks, index) = packed!(compressed match screen {
                    Screen::Scores => "No one has fallen yet.",
                    Screen::Inventory(_) if self.choices().is_empty() => "Nothing here yet.",
                    Screen::Abandon(_) => "It will earn no score.",
                    Screen::EatAnyway => "A ration heals 3 HP.",
                    Screen::Jump => "One floor down, for 3-6 HP.",
                    _ => "",
                });
                let remark = remarks.line(index);
                if !remark.is_empty() {
                    say(&remark);
                }
            }
        }
    }

    pub(super) fn pages(&self) -> u8 {
        match self.screen {
            Screen::Topic(topic) => HELP_PAGES[usize::from(topic)],
            Screen::Scores => (self.shown_scores().len() as u8 * LINES_A_SCORE).div_ceil(LINES_A_PAGE).max(1),
            _ => 1,
        }
    }

    /// What OK and Back do, where that is not plain.
    pub fn footer(&self) -> [&'static str; 2] {
        match self.screen {
            Screen::Title => ["", "Back quits"],
            Screen::Scores if self.ruleset == Ruleset::Wild => ["Back  < Classic", ""],
            Screen::Scores => ["Back  > Wild", ""],
            Screen::Item(_, None) => ["Back stows it", ""],
            Screen::Topics => ["Back", "OK open"],
            Screen::Perk(perk) if self.view().hero().has(perk) => ["Back", "Owned"],
            Screen::Perk(_) => ["Back", "OK choose"],
            Screen::End => ["Back: title", "OK: new run"],
            Screen::Perks | Screen::Play | Screen::Cursor(_) => ["", ""],
            _ => ["Back", ""],
        }
    }

    /// The hunger label or, at the end, the cause of death.
    pub fn condition(&self) -> &'static str {
        match (self.view().ending(), self.view().hero().hunger()) {
            (Some(Ending::Died(cause)), _) => text::cause_label(cause),
            (Some(Ending::Won), _) => "WIN",
            (None, Hunger::Fed) => "",
            (None, Hunger::Hungry) => "HNGR",
            (None, Hunger::Starving) => "STRV",
        }
    }
}
