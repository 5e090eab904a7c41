//! The pack as the bot last read it. Listing it anew is slow, and few Actions change it.

use super::{Means, supplies};
use crate::content::{Potion, Scroll, Wand};
use crate::perception::{Row, View};
use crate::rules::Identity::{Known, Unknown};
use crate::rules::Thing;

#[derive(Clone, Default)]
pub struct Pack {
    pub means: Means,
    /// Those that its means allow.
    rows: Vec<Row>,
}

impl Pack {
    pub fn read(&mut self, view: View) {
        self.rows = view.rows().filter(|row| self.allows(row.thing)).collect();
    }

    pub fn allows(&self, thing: Thing) -> bool {
        self.means == Means::All || !matches!(thing, Thing::Potion(_) | Thing::Scroll(_) | Thing::Wand { .. })
    }

    /// See [`supplies::worth`]. What it may not use is worth nothing.
    pub fn worth(&self, view: View, thing: Thing) -> u8 {
        if self.allows(thing) { supplies::worth(view, thing) } else { 0 }
    }

    pub fn rows(&self) -> impl Iterator<Item = Row> + Clone {
        self.rows.iter().copied()
    }

    pub fn potion(&self, potion: Potion) -> Option<Row> {
        self.rows().find(|row| row.thing == Thing::Potion(Known(potion)))
    }

    pub fn scroll(&self, scroll: Scroll) -> Option<Row> {
        self.rows().find(|row| row.thing == Thing::Scroll(Known(scroll)))
    }

    /// One with a charge left.
    pub fn wand(&self, wanted: Wand) -> Option<Row> {
        self.rows().find(|row| matches!(row.thing, Thing::Wand { wand, charges: 1.. } if wand == wanted))
    }

    /// The commonest, which is the likeliest to heal.
    pub fn unknown_potion(&self) -> Option<Row> {
        self.rows().filter(|row| matches!(row.thing, Thing::Potion(Unknown(_)))).max_by_key(|row| row.copies)
    }

    pub fn healing_potions(&self) -> u8 {
        self.potion(Potion::Healing).map_or(0, |row| row.copies)
    }
}
