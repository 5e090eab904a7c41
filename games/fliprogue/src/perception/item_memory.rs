//! The items that the player has seen. The handheld shows only those in sight, but a player remembers.
//!
//! Invariant: a tile's entry changes only while that tile is in sight.

use super::{SeenItem, UnseenGround, View};
use crate::content::{FLOORS, MAX_ITEMS};
use crate::rules::{Event, Thing, Tiles};
use stairwell_scene::Point;

const MOST_KEPT: usize = FLOORS as usize * MAX_ITEMS;

#[derive(Clone, Default)]
pub struct ItemMemory {
    items: Vec<Remembered>,
    /// Where there may be items that are not among them.
    pub unseen: UnseenGround,
}

#[derive(Clone)]
pub struct Remembered {
    floor: u8,
    pub at: Point,
    item: SeenItem,
    pub was_dropped: bool,
    /// Sight reaches past the top and bottom of the screen, so the hero can know of what the player has not seen.
    pub was_on_screen: bool,
}

/// The fields of a [`Remembered`], as they are saved.
pub type ItemRecord = (u8, Point, [u8; 3], bool, bool);

impl Remembered {
    /// Under its true name, if the hero has learned that since.
    pub fn thing(&self, view: View) -> Thing {
        view.recall(self.item)
    }
}

impl ItemMemory {
    /// Catches up after the Action that had `events`.
    pub fn update(&mut self, view: View, mut events: impl Iterator<Item = Event>) {
        self.unseen.update(view);
        let has_dropped = events.any(|event| matches!(event, Event::Dropped(_)));
        let entry = |(at, item)| {
            let before = self.at(view, at);
            let was_dropped =
                (has_dropped && at == view.hero().at) || before.is_some_and(|it| it.was_dropped);
            let was_on_screen = before.is_some_and(|it| it.was_on_screen);
            Remembered { floor: view.floor(), at, item, was_dropped, was_on_screen }
        };
        let in_sight: Vec<_> = view.seen_items().map(entry).collect();
        self.items.retain(|entry| entry.floor != view.floor() || !view.visible().contains(entry.at));
        self.items.extend(in_sight);
        for entry in self.items.iter_mut().filter(|entry| entry.floor == view.floor()) {
            entry.was_on_screen |= view.window().contains(entry.at);
        }
    }

    /// On the hero's floor.
    pub fn all(&self, view: View) -> impl Iterator<Item = &Remembered> {
        self.items.iter().filter(move |entry| entry.floor == view.floor())
    }

    pub fn at(&self, view: View, at: Point) -> Option<&Remembered> {
        self.all(view).find(|entry| entry.at == at)
    }

    pub fn records(&self) -> Vec<ItemRecord> {
        self.items
            .iter()
            .map(|it| (it.floor, it.at, it.item.to_bytes(), it.was_dropped, it.was_on_screen))
            .collect()
    }

    /// Skips a record that makes no sense.
    pub fn from_records(records: Vec<ItemRecord>) -> Self {
        let entry = |(floor, at, item, was_dropped, was_on_screen)| {
            let item = SeenItem::from_bytes(item).filter(|_| Tiles::BOUNDS.contains(at))?;
            Some(Remembered { floor, at, item, was_dropped, was_on_screen })
        };
        Self { items: records.into_iter().filter_map(entry).take(MOST_KEPT).collect(), ..Self::default() }
    }
}
