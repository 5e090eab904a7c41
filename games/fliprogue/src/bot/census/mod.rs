//! What a run met, and what came of it.
//!
//! Invariant: it plays the run's Actions again in a world of its own, so it can sway nothing.

mod entry;

use crate::content::perks::{HOLD_LINE_FOES, VANTAGE_DISTANCE, VEILED_SENSE_RANGE};
use crate::content::{Class, Hazard, Perk, Ruleset, Species, Status, Terrain, Trap};
use crate::perception::{Question, View};
use crate::rules::Identity::Known;
use crate::rules::{Action, Cause, Event, Hunger, Thing, World};
use entry::Entry;
use stairwell_grid::Point;
use stairwell_scene::{ContentEntry, RunNotes};
use strum::IntoEnumIterator;

pub fn content(ruleset: Ruleset) -> Vec<ContentEntry> {
    Entry::all(ruleset).into_iter().map(Entry::describe).collect()
}

pub fn take(seed: u64, ruleset: Ruleset, class: Class, actions: &[Action]) -> RunNotes {
    let (mut world, entries) = (Box::new(World::blank()), Entry::all(ruleset));
    world.begin(seed, ruleset, class);
    let (mut seen, mut mattered) = (Vec::new(), Vec::new());
    for &action in actions {
        let target = if let Action::Go(way) = action { world.view().shot_toward(way) } else { None };
        let item_used = item_used(world.view(), action, target);
        world.act(action).expect("the bot keeps only Actions that were allowed");
        let (view, events) = (world.view(), world.events().collect::<Vec<_>>());
        let perks = Perk::iter().filter(|&perk| view.hero().has(perk));
        let at_work =
            perks.filter(|&perk| is_at_work(perk, view, item_used, target, &events)).map(Entry::Perk);
        let effects = events.iter().filter_map(|&event| effect(view, event));
        gather(&mut mattered, effects.chain(at_work).chain(item_used).chain(hazards_breathed(view)));
        gather(&mut seen, world.unmasked_things().map(Entry::item).chain(sights(view)));
    }
    let places = |met: &[Entry]| (0..entries.len()).filter(|&place| met.contains(&entries[place])).collect();
    seen.extend(&mattered);
    let actions = actions.iter().map(|action| crate::replay::encode(*action).to_vec()).collect();
    RunNotes { appeared: places(&seen), mattered: places(&mattered), actions }
}

fn gather(met: &mut Vec<Entry>, entries: impl Iterator<Item = Entry>) {
    for entry in entries {
        if !met.contains(&entry) {
            met.push(entry);
        }
    }
}

fn sights(view: View) -> impl Iterator<Item = Entry> {
    let ground = view.visible().points().flat_map(move |at| {
        let feature = match view.terrain(at) {
            Some(Terrain::Chasm) => Some(Entry::Chasm),
            Some(Terrain::Merchant) => Some(Entry::Merchant),
            _ => view.trap(at).map(Entry::Trap),
        };
        feature.into_iter().chain(view.hazard(at).map(Entry::Hazard))
    });
    let offered = (view.question() == Some(Question::Perk)).then(|| view.hero().class.stats().perks);
    let hunger = (view.hero().hunger() != Hunger::Fed).then_some(Entry::Hunger);
    let monsters = view.monsters().map(|monster| Entry::Monster(monster.species));
    monsters.chain(ground).chain(offered.into_iter().flatten().map(Entry::Perk)).chain(hunger)
}

/// What an Action is about to use, where no Event will name it. `target` is the tile that it shoots at.
fn item_used(view: View, action: Action, target: Option<Point>) -> Option<Entry> {
    match action {
        Action::Take(_) if view.question() == Some(Question::Trade) => Some(Entry::Merchant),
        Action::Take(_) => Some(Entry::Item(Thing::Chest)),
        Action::Aim(place, _) => view.rows().find(|row| row.place == place).map(|row| Entry::item(row.thing)),
        _ if view.hero().class == Class::Ranger => target.map(|_| Entry::item(Thing::Arrows(0))),
        _ => None,
    }
}

fn effect(view: View, event: Event) -> Option<Entry> {
    Some(match event {
        Event::Struck { by } | Event::Shot { by } => Entry::Monster(by),
        Event::Breathed => Entry::Monster(Species::Dragonling),
        Event::Digested => Entry::Monster(Species::Cube),
        Event::Quaffed(potion) | Event::Shattered { potion, .. } => Entry::item(Thing::Potion(Known(potion))),
        Event::Read(scroll) => Entry::item(Thing::Scroll(Known(scroll))),
        Event::Ate => Entry::Item(Thing::Ration),
        Event::Wore(thing) | Event::Took { thing: thing @ (Thing::Gear | Thing::Key | Thing::Orb), .. } => {
            Entry::item(thing)
        }
        Event::PerkWorked { perk, .. } => Entry::Perk(perk),
        Event::Sprang(trap) => Entry::Trap(trap),
        // Under the Wild rules that trap tells only of its gas, which no flask lets out at the bot's own feet.
        Event::Billowed(Hazard::Poison) if view.hazard(view.hero().at) == Some(Hazard::Poison) => {
            Entry::Trap(Trap::Poison)
        }
        Event::Suffered(Cause::Starvation) => Entry::Hunger,
        Event::Suffered(Cause::Fire) => Entry::Hazard(Hazard::Fire),
        Event::Flashed => Entry::Hazard(Hazard::Marsh),
        Event::Fell | Event::Toppled { .. } => Entry::Chasm,
        _ => return None,
    })
}

/// Marsh gas does nothing until it catches.
fn hazards_breathed(view: View) -> impl Iterator<Item = Entry> {
    let creatures = view.monsters().map(|monster| monster.at).chain([view.hero().at]);
    creatures.filter_map(move |at| view.hazard(at)).filter(|&air| air != Hazard::Marsh).map(Entry::Hazard)
}

/// For the perks that have no Event of their own.
fn is_at_work(
    perk: Perk,
    view: View,
    item_used: Option<Entry>,
    target: Option<Point>,
    events: &[Event],
) -> bool {
    let hero = view.hero();
    let has_hit = events.iter().any(|event| matches!(event, Event::Hit { .. } | Event::Slew { .. }));
    let shot_gave = |given| {
        let gives = |pair: &[Event]| match *pair {
            [Event::Hit { .. }, Event::Afflicted { status, .. }] => status == given,
            _ => false,
        };
        target.is_some() && events.windows(2).any(gives)
    };
    let gaps = || view.monsters().map(|monster| monster.at.manhattan(hero.at));
    match perk {
        Perk::IronHeart | Perk::TrapEye | Perk::QuartzMind => true,
        Perk::HoldLine => {
            events.iter().any(|event| matches!(event, Event::Struck { .. }))
                && gaps().filter(|&gap| gap == 1).count() >= HOLD_LINE_FOES
        }
        Perk::PinShot => target.is_some() && events.iter().any(|event| matches!(event, Event::Pushed { .. })),
        Perk::Hamstring | Perk::FrostRune => shot_gave(Status::Slowed),
        Perk::EmberStaff => shot_gave(Status::Burning),
        Perk::Vantage => has_hit && target.is_some_and(|at| at.manhattan(hero.at) >= VANTAGE_DISTANCE),
        Perk::DartHand => has_hit && matches!(item_used, Some(Entry::Item(Thing::Missiles { .. }))),
        Perk::Veil => gaps().any(|gap| gap > VEILED_SENSE_RANGE),
        Perk::ShieldBash | Perk::Riposte | Perk::Cleave | Perk::Overcharge => false,
    }
}
