//! What the hero has seen lying about. The pocket game shows only what is in sight, and a player remembers.
//!
//! Invariant: a tile's entry changes only while that tile is in sight.

use crate::rules::{Event, Thing, View};
use stairwell_scene::Point;

#[derive(Default)]
pub struct Finds(Vec<Find>);

#[derive(Clone, Copy)]
pub struct Find {
    floor: u8,
    pub at: Point,
    pub thing: Thing,
    pub was_dropped: bool,
}

impl Finds {
    /// Catches up after the Action that had `events`.
    pub fn follow(&mut self, view: View, mut events: impl Iterator<Item = Event>) {
        let has_dropped = events.any(|event| matches!(event, Event::Dropped(_)));
        let find = |(at, thing)| {
            let was_dropped =
                (has_dropped && at == view.hero().at) || self.at(view, at).is_some_and(|it| it.was_dropped);
            Find { floor: view.floor(), at, thing, was_dropped }
        };
        let in_sight: Vec<Find> = view.things().map(find).collect();
        self.0.retain(|find| find.floor != view.floor() || !view.visible().contains(find.at));
        self.0.extend(in_sight);
    }

    /// On the hero's floor.
    pub fn all(&self, view: View) -> impl Iterator<Item = Find> + '_ {
        let floor = view.floor();
        self.0.iter().copied().filter(move |find| find.floor == floor)
    }

    pub fn at(&self, view: View, at: Point) -> Option<Find> {
        self.all(view).find(|find| find.at == at)
    }
}
