//! What a run met, and what came of it. The bot never sees this.

use crate::content::{Loot, Species};
use crate::rules::{Action, Cause, Event, Ground, View};
use crate::screens::{ground_name, species_name};
use stairwell_scene::{Exhibit, Notes, Topic};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Entry {
    Peril(Cause),
    Item(Loot),
}

const ENTRIES: [Entry; 6] = [
    Entry::Peril(Cause::Enemy(Species::Rat)),
    Entry::Peril(Cause::Enemy(Species::Wraith)),
    Entry::Peril(Cause::Hunger),
    Entry::Item(Loot::Potion),
    Entry::Item(Loot::Scroll),
    Entry::Item(Loot::Gold),
];

pub fn exhibits() -> Vec<Exhibit> {
    let exhibit = |entry| {
        let (topic, name) = match entry {
            Entry::Peril(Cause::Enemy(species)) => (Topic::Monster, species_name(species)),
            Entry::Peril(Cause::Hunger) => (Topic::Danger, "hunger"),
            Entry::Item(loot) => (Topic::Item, ground_name(Ground::Item(loot))),
        };
        Exhibit { topic, name: name.into() }
    };
    ENTRIES.map(exhibit).into()
}

/// `view` is as the Action left it.
pub fn note(notes: &mut Notes, action: Action, events: &[Event], view: View) {
    notes.actions.push(minicbor::to_vec(action).expect("a Vec accepts every write"));
    let enemies = view.enemies().filter_map(|at| view.enemy_at(at)).map(Cause::Enemy);
    let perils = enemies.chain(view.hero().is_starving().then_some(Cause::Hunger)).map(Entry::Peril);
    let items = view.items().filter_map(|at| match view.ground(at) {
        Ground::Item(loot) => Some(Entry::Item(loot)),
        _ => None,
    });
    let effects = events.iter().filter_map(|event| match *event {
        Event::Hurt { by, .. } => Some(Entry::Peril(by)),
        Event::Drank { .. } => Some(Entry::Item(Loot::Potion)),
        Event::Found { loot: Loot::Gold } => Some(Entry::Item(Loot::Gold)),
        _ => None,
    });
    let place = |entry| ENTRIES.iter().position(|&listed| listed == entry);
    notes.appeared.extend(perils.chain(items).chain(effects.clone()).filter_map(place));
    notes.mattered.extend(effects.filter_map(place));
}
