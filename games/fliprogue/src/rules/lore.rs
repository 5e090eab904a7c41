//! What the hero knows of potions, scrolls and Charms, and how the rest are disguised.

use super::item::Item;
use crate::content::items::RUNE_WORDS;
use crate::content::{Charm, Class, Missile, Potion, Scroll, Wand};
use stairwell_grid::Dice;

/// An item as the player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    /// An unknown one has a colour, below the number of potions.
    Potion(Guise<Potion, u8>),
    /// An unknown one has two rune words, each below [`RUNE_WORDS`].
    Scroll(Guise<Scroll, [u8; 2]>),
    /// An unknown one has one rune word, and does not show its curse.
    Charm {
        guise: Guise<Charm, u8>,
        cursed: bool,
    },
    Wand {
        wand: Wand,
        charges: u8,
    },
    Missiles {
        missile: Missile,
        count: u8,
    },
    Ration,
    Gold(u8),
    Arrows(u8),
    Gear,
    Key,
    Orb,
    /// Or a Mimic.
    Chest,
    OpenChest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guise<Kind, Look> {
    Known(Kind),
    Unknown(Look),
}

impl Thing {
    pub fn is_unknown(self) -> bool {
        matches!(
            self,
            Self::Potion(Guise::Unknown(_))
                | Self::Scroll(Guise::Unknown(_))
                | Self::Charm { guise: Guise::Unknown(_), .. }
        )
    }
}

#[derive(Clone)]
pub struct Lore {
    /// A bit for each potion, then each scroll, then each Charm.
    pub known: u32,
    colours: [u8; Potion::ALL.len()],
    /// Two for each scroll, then one for each Charm.
    words: [u8; RUNE_WORDS],
}

const FIRST_SCROLL: usize = Potion::ALL.len();
const FIRST_CHARM: usize = FIRST_SCROLL + Scroll::ALL.len();
const _: () =
    assert!(FIRST_CHARM + Charm::ALL.len() <= u32::BITS as usize, "each kind needs a bit of `known`");
const _: () =
    assert!(2 * Scroll::ALL.len() + Charm::ALL.len() <= RUNE_WORDS, "each kind needs its own runes");

impl Lore {
    pub const BLANK: Self = Self { known: 0, colours: [0; Potion::ALL.len()], words: [0; RUNE_WORDS] };

    pub fn new(seed: u64, class: Class) -> Self {
        let mut lore = Self::BLANK;
        let mut dice = Dice::stream(seed, "disguises", 0);
        for looks in [&mut lore.colours[..], &mut lore.words[..]] {
            looks.iter_mut().zip(0..).for_each(|(look, number)| *look = number);
            dice.shuffle(looks);
        }
        if class.calling().knows_scrolls {
            Scroll::ALL.iter().for_each(|&scroll| lore.learn(Item::Scroll(scroll)));
        }
        lore
    }

    pub fn learn(&mut self, item: Item) {
        self.known |= bit(item);
    }

    pub fn knows(&self, item: Item) -> bool {
        self.known & bit(item) == bit(item)
    }

    pub fn perceive(&self, item: Item) -> Thing {
        let item = item.semblance();
        self.perceive_as(item, self.knows(item))
    }

    pub fn perceive_as(&self, item: Item, known: bool) -> Thing {
        fn guise<Kind, Look>(known: bool, kind: Kind, look: Look) -> Guise<Kind, Look> {
            if known { Guise::Known(kind) } else { Guise::Unknown(look) }
        }
        match item {
            Item::Potion(potion) => Thing::Potion(guise(known, potion, self.colours[potion as usize])),
            Item::Scroll(scroll) => {
                let first = 2 * scroll as usize;
                Thing::Scroll(guise(known, scroll, [self.words[first], self.words[first + 1]]))
            }
            Item::Charm { charm, cursed } => {
                let word = self.words[2 * Scroll::ALL.len() + charm as usize];
                Thing::Charm { guise: guise(known, charm, word), cursed: known && cursed }
            }
            Item::Wand { wand, charges } => Thing::Wand { wand, charges },
            Item::Missiles { missile, count } => Thing::Missiles { missile, count },
            Item::Ration => Thing::Ration,
            Item::Gold(gold) => Thing::Gold(gold),
            Item::Arrows(count) => Thing::Arrows(count),
            Item::Gear | Item::Lure(_) => Thing::Gear,
            Item::Key => Thing::Key,
            Item::Orb => Thing::Orb,
            Item::Chest { .. } => Thing::Chest,
            Item::OpenChest => Thing::OpenChest,
        }
    }
}

/// No bit for what needs no learning.
fn bit(item: Item) -> u32 {
    match item {
        Item::Potion(potion) => 1 << potion as usize,
        Item::Scroll(scroll) => 1 << (FIRST_SCROLL + scroll as usize),
        Item::Charm { charm, .. } => 1 << (FIRST_CHARM + charm as usize),
        _ => 0,
    }
}
