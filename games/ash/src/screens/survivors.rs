//! The card before a run, on which the rules and a survivor are chosen.

use crate::art::Portrait;
use crate::content::{Class, Figures, Revision};
use crate::text::{self, wild};
use stairwell_scene::{Block, Card, Choice, ChoiceId, Dir, Input, Menu, Seed};
use strum::VariantArray;

/// In the order of their tabs, whose ids follow the survivors'.
const TABS: [Revision; 2] = [Revision::CLASSIC, Revision::WILD];

#[derive(Clone)]
pub struct Survivors {
    /// Of the run about to begin, as is `revision`.
    pub seed: Seed,
    pub revision: Revision,
    /// False when a command or a link has named the rules.
    offers_rules: bool,
    menu: Menu,
}

impl Survivors {
    pub fn new(seed: Seed, revision: Revision, offers_rules: bool) -> Self {
        Self { seed, revision, offers_rules, menu: Menu::default() }
    }

    /// Gives the survivor, once one is chosen.
    pub fn input(&mut self, input: Input) -> Option<Class> {
        let other = TABS[usize::from(self.revision == TABS[0])];
        let is_other_tab = matches!(input, Input::Step(Dir::Left | Dir::Right)) || input == tab_input(other);
        if self.offers_rules && is_other_tab {
            self.revision = other;
            return None;
        }
        self.menu.input(input, Class::VARIANTS.len()).map(|row| Class::VARIANTS[row])
    }

    pub fn card(&self) -> Card {
        let choices = Class::VARIANTS.iter().copied().enumerate().map(|(row, class)| {
            let (Figures { hp, attack, defense, potion_heals }, trick) = (class.figures(), class.trick());
            let special = match self.revision.rules().has_tricks {
                true => format!("{} {}", trick.name(), wild::trick(trick)),
                false => format!("potions heal {potion_heals}"),
            };
            Menu::choice(row, class.name())
                .detail(format!("{hp} HP · {attack} attack · {defense} defense · {special}"))
                .picture(Portrait::Of(class).picture())
        });
        let tab = |revision| Choice {
            selected: revision == self.revision,
            ..Choice::new(text::ruleset(revision).name, tab_input(revision))
        };
        let card = Card::new("DUNGEON OF ASH").text(
            "Choose a survivor. The floor is procedural, the items are uncertain, and death is permanent.",
        );
        let ruleset = text::ruleset(self.revision);
        let card = match self.offers_rules {
            true => card.with(Block::Tabs(TABS.map(tab).into())).note(ruleset.description),
            false => card.note(format!("{} rules. {}", ruleset.name, ruleset.description)),
        };
        card.with(self.menu.block(choices))
    }
}

fn tab_input(revision: Revision) -> Input {
    Input::Choose(ChoiceId(Class::VARIANTS.len() as u16 + u16::from(revision != TABS[0])))
}
