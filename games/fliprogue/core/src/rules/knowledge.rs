//! What the hero knows of potions, scrolls and Charms, and how the rest are disguised.

use super::item::Item;
use crate::content::items::RUNE_WORDS;
use crate::content::{Charm, Class, Missile, Potion, Scroll, Wand};
use stairwell_grid::Dice;
use strum::{EnumCount, VariantArray};

/// An item as the player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    /// An unknown one has a colour, below the number of potions.
    Potion(Identity<Potion, u8>),
    /// An unknown one has two rune words, each below [`RUNE_WORDS`].
    Scroll(Identity<Scroll, [u8; 2]>),
    /// An unknown one has one rune word, and does not show its curse.
    Charm {
        identity: Identity<Charm, u8>,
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
pub enum Identity<Kind, Look> {
    Known(Kind),
    Unknown(Look),
}

impl Thing {
    pub fn is_unknown(self) -> bool {
        matches!(
            self,
            Self::Potion(Identity::Unknown(_))
                | Self::Scroll(Identity::Unknown(_))
                | Self::Charm { identity: Identity::Unknown(_), .. }
        )
    }
}

#[derive(Clone)]
pub struct ItemKnowledge {
    /// A bit for each potion, then each scroll, then each Charm.
    pub known: u32,
    colours: [u8; Potion::COUNT],
    /// Two for each scroll, then one for each Charm.
    words: [u8; RUNE_WORDS],
}

const FIRST_SCROLL: usize = Potion::COUNT;
const FIRST_CHARM: usize = FIRST_SCROLL + Scroll::COUNT;
const _: () = assert!(FIRST_CHARM + Charm::COUNT <= u32::BITS as usize, "each kind needs a bit of `known`");
const _: () = assert!(2 * Scroll::COUNT + Charm::COUNT <= RUNE_WORDS, "each kind needs its own runes");

impl ItemKnowledge {
    pub const BLANK: Self = Self { known: 0, colours: [0; Potion::COUNT], words: [0; RUNE_WORDS] };

    pub fn new(seed: u64, class: Class) -> Self {
        let mut knowledge = Self::BLANK;
        let mut dice = Dice::stream(seed, "disguises", 0);
        for looks in [&mut knowledge.colours[..], &mut knowledge.words[..]] {
            looks.iter_mut().zip(0..).for_each(|(look, number)| *look = number);
            dice.shuffle(looks);
        }
        if class.stats().knows_scrolls {
            Scroll::VARIANTS.iter().for_each(|&scroll| knowledge.learn(Item::Scroll(scroll)));
        }
        knowledge
    }

    pub fn learn(&mut self, item: Item) {
        self.known |= bit(item);
    }

    pub fn knows(&self, item: Item) -> bool {
        self.known & bit(item) == bit(item)
    }

    pub fn perceive(&self, item: Item) -> Thing {
        let item = item.appearance();
        self.perceive_as(item, self.knows(item))
    }

    pub fn perceive_as(&self, item: Item, known: bool) -> Thing {
        fn identity<Kind, Look>(known: bool, kind: Kind, look: Look) -> Identity<Kind, Look> {
            if known { Identity::Known(kind) } else { Identity::Unknown(look) }
        }
        match item {
            Item::Potion(potion) => Thing::Potion(identity(known, potion, self.colours[potion as usize])),
            Item::Scroll(scroll) => {
                let first = 2 * scroll as usize;
                Thing::Scroll(identity(known, scroll, [self.words[first], self.words[first + 1]]))
            }
            Item::Charm { charm, cursed } => {
                let word = self.words[2 * Scroll::COUNT + charm as usize];
                Thing::Charm { identity: identity(known, charm, word), cursed: known && cursed }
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
