//! What the hero has seen lying about. The pocket game shows only what is in sight, and a player remembers.
//!
//! Invariant: a tile's entry changes only while that tile is in sight.

use crate::content::{FLOORS, MAX_ITEMS};
use crate::rules::{Event, Memento, Thing, Tiles, View};
use stairwell_scene::Point;

const MOST_KEPT: usize = FLOORS as usize * MAX_ITEMS;

#[derive(Clone, Default)]
pub struct Finds(Vec<Entry>);

#[derive(Clone, Copy)]
pub struct Find {
    pub at: Point,
    pub thing: Thing,
    pub was_dropped: bool,
    /// Sight reaches past the top and bottom of the screen, so the hero can know of what the player has not seen.
    pub was_on_screen: bool,
}

#[derive(Clone, Copy)]
struct Entry {
    floor: u8,
    at: Point,
    memento: Memento,
    was_dropped: bool,
    was_on_screen: bool,
}

impl Finds {
    /// Catches up after the Action that had `events`.
    pub fn follow(&mut self, view: View, mut events: impl Iterator<Item = Event>) {
        let has_dropped = events.any(|event| matches!(event, Event::Dropped(_)));
        let entry = |(at, memento)| {
            let before = self.at(view, at);
            let was_dropped =
                (has_dropped && at == view.hero().at) || before.is_some_and(|it| it.was_dropped);
            let was_on_screen = before.is_some_and(|it| it.was_on_screen);
            Entry { floor: view.floor(), at, memento, was_dropped, was_on_screen }
        };
        let in_sight: Vec<Entry> = view.mementos().map(entry).collect();
        self.0.retain(|entry| entry.floor != view.floor() || !view.visible().contains(entry.at));
        self.0.extend(in_sight);
        for entry in self.0.iter_mut().filter(|entry| entry.floor == view.floor()) {
            entry.was_on_screen |= view.window().contains(entry.at);
        }
    }

    /// On the hero's floor.
    pub fn all(&self, view: View) -> impl Iterator<Item = Find> {
        let here = self.0.iter().filter(move |entry| entry.floor == view.floor());
        here.map(move |&Entry { at, memento, was_dropped, was_on_screen, .. }| Find {
            at,
            thing: view.recall(memento),
            was_dropped,
            was_on_screen,
        })
    }

    pub fn at(&self, view: View, at: Point) -> Option<Find> {
        self.all(view).find(|find| find.at == at)
    }

    /// A number for each, which [`Finds::restore`] takes back.
    pub fn records(&self) -> impl Iterator<Item = u64> {
        self.0.iter().map(|&Entry { floor, at, memento, was_dropped, was_on_screen }| {
            let ([sort, kind, amount], x, y) = (memento.to_bytes(), at.x as u8, at.y as u8);
            u64::from_be_bytes([floor, x, y, sort, kind, amount, was_dropped.into(), was_on_screen.into()])
        })
    }

    /// Skips a record that makes no sense.
    pub fn restore(&mut self, record: u64) {
        let [floor, x, y, sort, kind, amount, dropped, on_screen] = record.to_be_bytes();
        let at = Point::new(x.into(), y.into());
        if let Some(memento) = Memento::from_bytes([sort, kind, amount])
            && Tiles::BOUNDS.contains(at)
            && self.0.len() < MOST_KEPT
        {
            self.0.push(Entry { floor, at, memento, was_dropped: dropped > 0, was_on_screen: on_screen > 0 });
        }
    }
}
