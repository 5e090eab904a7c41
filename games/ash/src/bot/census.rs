//! What a run met, and what came of it. The bot never sees this.

use crate::content::{LOOT_PER_FLOOR, Loot, Species};
use crate::rules::{Action, Cause, Event, Ground, View};
use stairwell_scene::{ContentEntry, ContentKind, RunNotes};
use strum::VariantArray;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Entry {
    Danger(Cause),
    Item(Loot),
}

fn entries() -> impl Iterator<Item = Entry> {
    let dangers = Species::VARIANTS.iter().copied().map(Cause::Enemy).chain([Cause::Hunger]);
    dangers.map(Entry::Danger).chain(LOOT_PER_FLOOR.map(Entry::Item))
}

pub fn content() -> Vec<ContentEntry> {
    let describe = |entry| {
        let (topic, name) = match entry {
            Entry::Danger(cause @ Cause::Enemy(_)) => (ContentKind::Monster, cause.name()),
            Entry::Danger(cause @ Cause::Hunger) => (ContentKind::Danger, cause.name()),
            Entry::Item(loot) => (ContentKind::Item, loot.name()),
        };
        ContentEntry { topic, name: name.into() }
    };
    entries().map(describe).collect()
}

/// `view` is as the Action left it.
pub fn note(notes: &mut RunNotes, action: Action, events: &[Event], view: View) {
    notes.actions.push(minicbor::to_vec(action).expect("a Vec accepts every write"));
    let enemies = view.enemies().filter_map(|at| view.enemy_at(at)).map(Cause::Enemy);
    let dangers = enemies.chain(view.hero().is_starving().then_some(Cause::Hunger)).map(Entry::Danger);
    let items = view.items().filter_map(|at| match view.ground(at) {
        Ground::Item(loot) => Some(Entry::Item(loot)),
        _ => None,
    });
    let effects = events.iter().filter_map(|event| match *event {
        Event::Hurt { by, .. } => Some(Entry::Danger(by)),
        Event::Drank { .. } => Some(Entry::Item(Loot::Potion)),
        Event::Found { loot: Loot::Gold } => Some(Entry::Item(Loot::Gold)),
        _ => None,
    });
    let place = |entry| entries().position(|listed| listed == entry);
    notes.appeared.extend(dangers.chain(items).chain(effects.clone()).filter_map(place));
    notes.mattered.extend(effects.filter_map(place));
}
