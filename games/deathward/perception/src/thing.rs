//! Items as the player sees them.

use super::Senses;
use crate::content::{Consumable, MonsterKind, Potion, Scroll};
use crate::kodex::Entry;
use stairwell_deathward_rules::{Holder, Item, Piece};
use stairwell_grid::Dice;
use strum::EnumCount;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Thing {
    Gold(u32),
    Potion {
        look: Look,
        kind: Option<Potion>,
    },
    Scroll {
        look: Look,
        kind: Option<Scroll>,
    },
    /// Its name and stats are always visible, but its trait is known only once it has been worn.
    Piece {
        piece: Piece,
        is_known: bool,
    },
}

impl Thing {
    /// A piece whose trait is known, as that of any worn piece is.
    pub fn known(piece: Piece) -> Self {
        Self::Piece { piece, is_known: true }
    }

    /// Whether it is a potion that is known to be worth wiping on a blade.
    pub fn is_known_coating(self) -> bool {
        matches!(self, Self::Potion { kind: Some(potion), .. } if potion.coating().is_some())
    }
}

/// A potion's colour, or a scroll's rune, by number.
pub type Look = u8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Container {
    Ground,
    Chest,
    Body(Option<MonsterKind>),
    Corpse,
}

/// The look of each kind of potion and scroll, which the seed decides.
#[derive(Clone)]
pub struct Looks {
    potions: [Look; Potion::COUNT],
    scrolls: [Look; Scroll::COUNT],
}

impl Looks {
    pub fn shuffled(seed: u64) -> Self {
        let mut dice = Dice::stream(seed, "looks", 0);
        let mut looks = Self {
            potions: std::array::from_fn(|look| look as Look),
            scrolls: std::array::from_fn(|look| look as Look),
        };
        dice.shuffle(&mut looks.potions);
        dice.shuffle(&mut looks.scrolls);
        looks
    }
}

impl Senses<'_> {
    /// How an identified potion or scroll looks, for its page of the Kodex.
    pub fn appearance(self, kind: Consumable) -> Option<Thing> {
        self.kodex.identified().contains(&kind).then(|| self.thing(Item::Consumable(kind)))
    }

    pub(super) fn thing(self, item: Item) -> Thing {
        match item {
            Item::Gold(gold) => Thing::Gold(gold),
            Item::Piece(piece) => Thing::Piece { piece, is_known: self.kodex.knows(Entry::Gear(piece.gear)) },
            Item::Consumable(kind) => {
                let is_known = self.kodex.identified().contains(&kind);
                match kind {
                    Consumable::Potion(it) => {
                        Thing::Potion { look: self.looks.potions[it as usize], kind: is_known.then_some(it) }
                    }
                    Consumable::Scroll(it) => {
                        Thing::Scroll { look: self.looks.scrolls[it as usize], kind: is_known.then_some(it) }
                    }
                }
            }
        }
    }

    pub(super) fn container(self, holder: Holder) -> Container {
        match holder {
            Holder::Ground => Container::Ground,
            Holder::Chest => Container::Chest,
            Holder::Body(kind) => Container::Body(self.known_kind(kind)),
            Holder::Corpse => Container::Corpse,
        }
    }
}
