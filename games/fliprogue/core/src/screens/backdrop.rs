//! The parts of screens that never change: help pages, flavour text, hints and the larger pictures.
//!
//! The desktop paints them. The device has no memory for that, so they are painted when its app is
//! built, and it reads each from its card as a whole frame.
//!
//! Invariant: a backdrop holds nothing that the game cannot be played without.

use super::choice::Choice;
use super::wording::LINES_A_PAGE;
use super::{HandheldGame, Screen};
use crate::content::{Charm, Class, Missile, Perk, Potion, Ruleset, Scroll, Species, Wand};
use crate::rules::{Identity, Thing};
use crate::text::{self, TOPICS};
use strum::{EnumCount, IntoEnumIterator, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backdrop {
    Title,
    Ruleset(Ruleset),
    Class(Class),
    Menu(Class),
    Victory,
    Death,
    Help {
        topic: u8,
        page: u8,
    },
    Monster(Species),
    /// In its sure form, or as it is left to chance.
    Perk {
        perk: Perk,
        is_sure: bool,
    },
    Hint(Thing),
}

/// The pages of each topic.
pub(super) static HELP_PAGES: [u8; TOPICS.len()] = {
    let (mut pages, mut topic) = ([0; _], 0);
    while topic < TOPICS.len() {
        pages[topic] = TOPICS[topic].line_count().div_ceil(LINES_A_PAGE);
        topic += 1;
    }
    pages
};

impl HandheldGame {
    pub fn backdrop(&self) -> Option<Backdrop> {
        match self.screen {
            _ if self.notice.is_some() => None,
            Screen::Title => Some(Backdrop::Title),
            Screen::Rulesets => Ruleset::VARIANTS.get(usize::from(self.row)).copied().map(Backdrop::Ruleset),
            Screen::Classes => Class::VARIANTS.get(usize::from(self.row)).copied().map(Backdrop::Class),
            Screen::Menu => Some(Backdrop::Menu(self.view().hero().class)),
            Screen::End => Some(if self.view().hero().hp > 0 { Backdrop::Victory } else { Backdrop::Death }),
            Screen::Topic(topic) => Some(Backdrop::Help { topic, page: self.row }),
            Screen::Monster => self.view().monster(self.cursor).map(|it| Backdrop::Monster(it.species)),
            Screen::Perk(perk) => Some(Backdrop::Perk { perk, is_sure: self.view().rules().has_sure_perks }),
            Screen::Item(place, _) => Some(Backdrop::Hint(self.row_at(place).thing)),
            Screen::Chest | Screen::Trade if self.view().why_not_buy(self.row).is_none() => {
                self.thing_of(Choice::Take(self.row)).map(Backdrop::Hint)
            }
            _ => None,
        }
    }
}

impl Backdrop {
    /// One of each that looks different, by [`Backdrop::number`].
    pub fn all() -> impl Iterator<Item = Self> {
        let pages = |(&pages, topic)| (0..pages).map(move |page| Self::Help { topic, page });
        let things = OTHER_THINGS
            .into_iter()
            .chain(Potion::iter().map(|potion| Thing::Potion(Identity::Known(potion))))
            .chain(Scroll::iter().map(|scroll| Thing::Scroll(Identity::Known(scroll))))
            .chain(Charm::iter().map(|it| Thing::Charm { identity: Identity::Known(it), cursed: false }))
            .chain(Wand::iter().map(|wand| Thing::Wand { wand, charges: 0 }));
        [Self::Title, Self::Victory, Self::Death]
            .into_iter()
            .chain(Ruleset::VARIANTS.iter().copied().map(Self::Ruleset))
            .chain(Class::iter().map(Self::Class))
            .chain(Class::iter().map(Self::Menu))
            .chain(Species::iter().map(Self::Monster))
            .chain(Perk::iter().flat_map(|perk| [false, true].map(|is_sure| Self::Perk { perk, is_sure })))
            .chain(things.map(Self::Hint))
            .chain(HELP_PAGES.iter().zip(0..).flat_map(pages))
    }

    /// Its place in [`Backdrop::all`].
    pub fn number(self) -> u8 {
        const RULESETS: u8 = 3;
        const CLASSES: u8 = RULESETS + Ruleset::COUNT as u8;
        const MENUS: u8 = CLASSES + Class::COUNT as u8;
        const MONSTERS: u8 = MENUS + Class::COUNT as u8;
        const PERKS: u8 = MONSTERS + Species::COUNT as u8;
        const HINTS: u8 = PERKS + 2 * Perk::COUNT as u8;
        const HELP: u8 = HINTS + WAND_HINTS + Wand::COUNT as u8;
        match self {
            Self::Title => 0,
            Self::Victory => 1,
            Self::Death => 2,
            Self::Ruleset(ruleset) => RULESETS + ruleset as u8,
            Self::Class(class) => CLASSES + class as u8,
            Self::Menu(class) => MENUS + class as u8,
            Self::Monster(species) => MONSTERS + species as u8,
            Self::Perk { perk, is_sure } => PERKS + 2 * perk as u8 + u8::from(is_sure),
            Self::Hint(thing) => HINTS + hint_number(thing),
            Self::Help { topic, page } => HELP + HELP_PAGES[..topic.into()].iter().sum::<u8>() + page,
        }
    }

    /// Gives each line of its text. A page of help gives all of its topic.
    pub(super) fn read(self, say: &mut dyn FnMut(&str)) {
        let text = match self {
            Self::Title | Self::Menu(_) | Self::Victory | Self::Death => return,
            Self::Ruleset(ruleset) => &text::ruleset_blurb(ruleset),
            Self::Class(class) => &text::class_blurb(class),
            Self::Help { topic, .. } => TOPICS[usize::from(topic)].text,
            Self::Monster(species) => text::flavour(species),
            Self::Perk { perk, is_sure } => text::perk_effect(perk, is_sure),
            Self::Hint(thing) => &text::hint(thing),
        };
        text.split(['\n', text::WRAP]).for_each(say);
    }
}

/// One for each hint but those of known potions, scrolls, Charms and wands.
const OTHER_THINGS: [Thing; 13] = [
    Thing::Potion(Identity::Unknown(0)),
    Thing::Scroll(Identity::Unknown([0, 1])),
    Thing::Charm { identity: Identity::Unknown(0), cursed: false },
    Thing::Missiles { missile: Missile::Stone, count: 1 },
    Thing::Missiles { missile: Missile::Dart, count: 1 },
    Thing::Ration,
    Thing::Gold(1),
    Thing::Arrows(1),
    Thing::Gear,
    Thing::Key,
    Thing::Orb,
    Thing::Chest,
    Thing::OpenChest,
];
const POTION_HINTS: u8 = OTHER_THINGS.len() as u8;
const SCROLL_HINTS: u8 = POTION_HINTS + Potion::COUNT as u8;
const CHARM_HINTS: u8 = SCROLL_HINTS + Scroll::COUNT as u8;
const WAND_HINTS: u8 = CHARM_HINTS + Charm::COUNT as u8;

fn hint_number(thing: Thing) -> u8 {
    match thing {
        Thing::Potion(Identity::Known(potion)) => POTION_HINTS + potion as u8,
        Thing::Scroll(Identity::Known(scroll)) => SCROLL_HINTS + scroll as u8,
        Thing::Charm { identity: Identity::Known(charm), .. } => CHARM_HINTS + charm as u8,
        Thing::Wand { wand, .. } => WAND_HINTS + wand as u8,
        Thing::Potion(_) => 0,
        Thing::Scroll(_) => 1,
        Thing::Charm { .. } => 2,
        Thing::Missiles { missile, .. } => 3 + missile as u8,
        Thing::Ration => 5,
        Thing::Gold(_) => 6,
        Thing::Arrows(_) => 7,
        Thing::Gear => 8,
        Thing::Key => 9,
        Thing::Orb => 10,
        Thing::Chest => 11,
        Thing::OpenChest => 12,
    }
}
