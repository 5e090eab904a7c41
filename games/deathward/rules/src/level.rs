//! A floor's monsters and loot, which last for one run.

use super::decode::is_default;
use super::monster::MonsterId;
use super::{Item, Monster, Tiles, strict};
use crate::content::{Consumable, MonsterKind};
use minicbor::{Decode, Encode};
use stairwell_grid::Point;

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub struct Level {
    /// In the order in which they act.
    #[n(0)] pub monsters: Vec<Monster>,
    #[n(1)] pub piles: Vec<Pile>,
    #[n(2)] #[cbor(decode_with = "strict")] pub vendor: Option<Vendor>,
    /// A bit for each of the terrain's traps: those that are spent in this run.
    #[n(3)] pub spent: u32,
    /// Tiles whose chest, item, body or vendor the player has seen in this run.
    #[n(4)] pub noticed: Tiles,
    /// The braziers that are spent in this run.
    #[n(5)] #[cbor(skip_if = "is_default")] pub tipped: Vec<Point>,
    /// Each with the turns that it has left.
    #[n(6)] #[cbor(skip_if = "is_default")] pub fires: Vec<(Point, u8)>,
    #[n(7)] #[cbor(skip_if = "is_default")] pub has_found_set_piece: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
#[rustfmt::skip]
pub struct Pile {
    #[n(0)] pub at: Point,
    #[n(1)] pub holder: Holder,
    /// Only a body stays when it is empty.
    #[n(2)] pub items: Vec<Item>,
}

/// Later ones lie on top of earlier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Encode, Decode)]
#[cbor(flat)]
#[rustfmt::skip]
pub enum Holder {
    #[n(0)] Body(#[n(0)] MonsterKind),
    #[n(1)] Ground,
    #[n(2)] Chest,
    /// The player's own. It belongs to the dungeon, and is never a [`Pile`].
    #[n(3)] Corpse,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
#[rustfmt::skip]
pub struct Vendor {
    #[n(0)] pub at: Point,
    #[n(1)] pub stock: Vec<Consumable>,
    /// From the player, to be sold back.
    #[n(2)] #[cbor(skip_if = "is_default", decode_with = "strict")] pub bought: Vec<Consumable>,
}

impl Vendor {
    pub fn new(at: Point, stock: Vec<Consumable>) -> Self {
        Self { at, stock, bought: Vec::new() }
    }
}

impl Level {
    pub const EMPTY: Self = Self {
        monsters: Vec::new(),
        piles: Vec::new(),
        vendor: None,
        spent: 0,
        noticed: Tiles::EMPTY,
        tipped: Vec::new(),
        fires: Vec::new(),
        has_found_set_piece: false,
    };

    pub fn living(&self) -> impl Iterator<Item = &Monster> + Clone {
        self.monsters.iter().filter(|monster| monster.is_alive())
    }

    pub(super) fn monster_at(&self, at: Point) -> Option<MonsterId> {
        self.monsters.iter().position(|monster| monster.at == at && monster.is_alive())
    }

    pub fn is_on_fire(&self, at: Point) -> bool {
        self.fires.iter().any(|&(tile, _)| tile == at)
    }

    pub fn has_vendor_at(&self, at: Point) -> bool {
        self.vendor.as_ref().is_some_and(|vendor| vendor.at == at)
    }
}
