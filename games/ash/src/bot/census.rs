//! What a run met, and what came of it. The bot never sees this.

use crate::content::{Effect, Loot, Rules, Trick};
use crate::rules::{Action, Cause, Event, Ground, View};
use stairwell_scene::{ContentEntry, ContentKind, RunNotes};
use strum::VariantArray;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Entry {
    Danger(Cause),
    Item(Loot),
    Potion(Effect),
    Trick(Trick),
}

fn entries(rules: &Rules) -> Vec<Entry> {
    let dangers = rules.breeds.iter().map(|breed| Cause::Enemy(breed.species)).chain([Cause::Hunger]);
    let mut entries: Vec<Entry> = dangers.map(Entry::Danger).collect();
    match rules.has_uncertain_potions {
        true => entries.extend(Effect::VARIANTS.iter().copied().map(Entry::Potion)),
        false => entries.push(Entry::Item(Loot::Potion)),
    }
    entries.extend([Loot::Scroll, Loot::Gold].map(Entry::Item));
    entries.extend((rules.bread > 0).then_some(Entry::Item(Loot::Bread)));
    entries.extend(Trick::VARIANTS.iter().copied().map(Entry::Trick).filter(|_| rules.has_tricks));
    entries
}

pub fn content(rules: &Rules) -> Vec<ContentEntry> {
    let describe = |entry| {
        let (topic, name) = match entry {
            Entry::Danger(cause @ Cause::Enemy(_)) => (ContentKind::Monster, cause.name()),
            Entry::Danger(cause @ Cause::Hunger) => (ContentKind::Danger, cause.name()),
            Entry::Item(loot) => (ContentKind::Item, loot.name()),
            Entry::Potion(effect) => (ContentKind::Item, effect.name()),
            Entry::Trick(trick) => (ContentKind::Perk, trick.name()),
        };
        ContentEntry { topic, name: name.into() }
    };
    entries(rules).into_iter().map(describe).collect()
}

/// `view` is as the Action left it.
pub fn note(notes: &mut RunNotes, action: Action, events: &[Event], view: View) {
    notes.actions.push(minicbor::to_vec(action).expect("a Vec accepts every write"));
    let enemies = view.enemies().map(|enemy| Cause::Enemy(enemy.species));
    let dangers = enemies.chain(view.hero().is_starving().then_some(Cause::Hunger)).map(Entry::Danger);
    let items = view.items().filter_map(|at| match view.ground(at) {
        Ground::Item(loot) => Some(Entry::Item(loot)),
        _ => None,
    });
    let named = events.iter().filter_map(|event| match *event {
        Event::Named { effect, .. } => Some(Entry::Potion(effect)),
        _ => None,
    });
    let effects = events.iter().filter_map(|event| match *event {
        Event::Hurt { by, .. } => Some(Entry::Danger(by)),
        Event::Drank { .. } => Some(Entry::Item(Loot::Potion)),
        Event::Found { loot: loot @ (Loot::Gold | Loot::Bread) } => Some(Entry::Item(loot)),
        Event::Read => Some(Entry::Item(Loot::Scroll)),
        Event::Tasted { effect, .. } => Some(Entry::Potion(effect)),
        Event::UsedTrick { trick } => Some(Entry::Trick(trick)),
        _ => None,
    });
    let entries = entries(view.rules());
    let place = |entry| entries.iter().position(|&listed| listed == entry);
    notes.appeared.extend(dangers.chain(items).chain(named).chain(effects.clone()).filter_map(place));
    notes.mattered.extend(effects.filter_map(place));
}
