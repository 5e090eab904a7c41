//! The rows of every menu. The dots and the desktop's cards are both made from these.

use super::{HandheldGame, Screen};
use crate::content::items::{CHEST_OFFERS, PACK_PLACES};
use crate::content::wild::WARES;
use crate::content::{Class, Perk, Ruleset};
use crate::perception::{Question, Row};
use crate::rules::{Identity, Place, Thing};
use crate::text::table::packed;
use crate::text::{self, Line, TOPICS};
use strum::{EnumCount, IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Continue,
    NewGame,
    Scores,
    Help,
    Sound,
    Ruleset(Ruleset),
    Class(Class),
    Topic(u8),
    Inventory,
    Eat,
    Look,
    Map,
    NewRun,
    QuitToTitle,
    Item(Place),
    Use(Place),
    Aim(Place),
    Drop(Place),
    Take(u8),
    Identify(Place),
    Perk(Perk),
    KeepRun,
    GiveUp,
    Stay,
    Jump,
}

const _: () = assert!(CHEST_OFFERS == WARES, "a chest and a stall share their rows");

pub type Choices = heapless::Vec<Choice, PACK_PLACES, u8>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, IntoStaticStr, VariantArray)]
pub enum Tab {
    All,
    Potions,
    Scrolls,
    Wands,
    Gear,
}

impl Tab {
    pub(super) fn holds(self, thing: Thing) -> bool {
        self == Self::All
            || self
                == match thing {
                    Thing::Potion(_) => Self::Potions,
                    Thing::Scroll(_) => Self::Scrolls,
                    Thing::Wand { .. } => Self::Wands,
                    _ => Self::Gear,
                }
    }
}

impl HandheldGame {
    pub fn choices(&self) -> Choices {
        use Choice::*;
        let view = self.view();
        let mut choices = Choices::new();
        let fixed: &[Choice] = match self.screen {
            Screen::Title => &[Continue, NewGame, Scores, Help, Sound][usize::from(!self.is_run_waiting())..],
            Screen::Menu => &[Inventory, Eat, Look, Map, NewRun, QuitToTitle],
            Screen::Abandon(_) => &[KeepRun, GiveUp],
            Screen::Jump => &[Stay, Jump],
            Screen::EatAnyway => &[KeepRun, Eat],
            Screen::Rulesets => {
                &[Ruleset(crate::content::Ruleset::Classic), Ruleset(crate::content::Ruleset::Wild)]
            }
            _ => &[],
        };
        let mut offer = |choice| add(&mut choices, choice);
        match self.screen {
            Screen::Classes => crate::content::Class::VARIANTS.iter().for_each(|&class| offer(Class(class))),
            Screen::Topics => (0..TOPICS.len() as u8).map(Topic).for_each(offer),
            Screen::Inventory(tab) => {
                view.rows().filter(|row| tab.holds(row.thing)).for_each(|row| offer(Item(row.place)))
            }
            Screen::Item(place, _) => {
                let thing = self.row_at(place).thing;
                if matches!(thing, Thing::Potion(_) | Thing::Scroll(_) | Thing::Charm { .. }) {
                    offer(Use(place));
                }
                if matches!(thing, Thing::Potion(_) | Thing::Wand { .. } | Thing::Missiles { .. }) {
                    offer(Aim(place));
                }
                offer(Drop(place));
            }
            Screen::Chest | Screen::Trade => (0..CHEST_OFFERS as u8).map(Take).for_each(offer),
            Screen::Identify => view.identifiable().for_each(|row| offer(Identify(row.place))),
            Screen::Perks => view.hero().class.stats().perks.iter().for_each(|&perk| offer(Perk(perk))),
            _ => fixed.iter().for_each(|&choice| offer(choice)),
        }
        choices
    }

    pub fn label(&self, choice: Choice) -> Line {
        let hero = self.view().hero();
        let (labels, index) = packed!(compressed match choice {
            Choice::Continue => "Continue",
            Choice::NewGame => "New game",
            Choice::Scores => "High Scores",
            Choice::Help => "Help",
            Choice::Sound if self.sound => "Sound: On",
            Choice::Sound => "Sound: Off",
            Choice::Inventory => "Inventory",
            Choice::Eat => "Eat (",
            Choice::Look => "Look",
            Choice::Map => "Map",
            Choice::NewRun => "New run",
            Choice::QuitToTitle => "Quit to title",
            Choice::Drop(_) => "Drop",
            Choice::KeepRun => "Keep playing",
            Choice::GiveUp => "Give it up",
            Choice::Stay => "Stay",
            Choice::Jump => "Jump",
            _ => "",
        });
        let mut line = labels.line(index);
        match choice {
            Choice::Class(class) => line.add(text::class(class)),
            Choice::Ruleset(ruleset) => line.add(text::ruleset(ruleset)),
            Choice::Topic(topic) => return text::topic_title(topic),
            Choice::Eat => line.number(hero.rations).add(")"),
            Choice::Item(place) | Choice::Identify(place) => return self.row_label(place),
            Choice::Use(place) => line.add(match self.row_at(place) {
                Row { thing: Thing::Potion(_), .. } => "Quaff",
                Row { thing: Thing::Scroll(_), .. } => "Read",
                Row { worn: true, .. } => "Take off",
                _ => "Wear",
            }),
            Choice::Aim(place) => line.add(self.aiming_verb(place)),
            Choice::Take(offer) => {
                line = self.thing_of(choice).map_or(Line::of("Sold"), text::thing);
                let Some(ware) = self.view().ware(offer).filter(|ware| !ware.is_sold) else { return line };
                line.add(" ").number(ware.price).add("g")
            }
            Choice::Perk(perk) => line.add(text::perk(perk)).add(if hero.has(perk) { " *" } else { "" }),
            _ => return line,
        };
        line
    }

    /// The item that a row stands for.
    pub(crate) fn thing_of(&self, choice: Choice) -> Option<Thing> {
        match (choice, self.view().question()) {
            (Choice::Item(place) | Choice::Identify(place), _) => Some(self.row_at(place).thing),
            (Choice::Take(offer), Some(Question::Chest(offers))) => offers.get(usize::from(offer)).copied(),
            (Choice::Take(offer), _) => self.view().ware(offer).filter(|it| !it.is_sold).map(|it| it.thing),
            _ => None,
        }
    }

    /// A line on what a row would bring, or nothing.
    pub fn detail(&self, choice: Choice) -> Line {
        match choice {
            Choice::Class(class) => text::class_blurb(class),
            Choice::Ruleset(ruleset) => text::ruleset_blurb(ruleset),
            Choice::Take(offer) if let Some(bar) = self.view().why_not_buy(offer) => {
                Line::of(text::refusal(bar).unwrap_or(""))
            }
            _ => self.thing_of(choice).map_or(Line::new(), text::hint),
        }
    }

    pub(super) fn aiming_verb(&self, place: Place) -> &'static str {
        if matches!(self.row_at(place).thing, Thing::Wand { .. }) { "Zap" } else { "Throw" }
    }

    pub(super) fn row_label(&self, place: Place) -> Line {
        let Row { thing, copies, worn, .. } = self.row_at(place);
        let mut line = text::thing(thing);
        if copies > 1 {
            line.add(" (").number(copies).add(")");
        }
        line.add(if worn { " *" } else { "" });
        line
    }

    /// A potion known to do harm is offered for throwing first.
    pub fn is_better_thrown(&self, place: Place) -> bool {
        matches!(self.row_at(place).thing, Thing::Potion(Identity::Known(potion)) if potion.is_harmful())
    }

    /// Screens hold only the places of rows, and are closed by any Action that could move one.
    pub(super) fn row_at(&self, place: Place) -> Row {
        self.view().row(place).unwrap_or(Row { place, thing: Thing::Ration, copies: 0, worn: false })
    }
}

/// Out of line, or the device would hold a copy for each screen.
#[inline(never)]
fn add(choices: &mut Choices, choice: Choice) {
    choices.push(choice).ok();
}
