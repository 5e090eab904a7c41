//! Tiles and monsters, put into words.

use super::{ItemMemory, Sighting, View};
use crate::art::{cells, pixels};
use crate::content::{Species, Status, Terrain};
use crate::rules::Statuses;
use crate::text;
use stairwell_scene::{Cell, Listing, Point, Text, VisibleMonster, name_layers};

pub fn look(view: View, items: &ItemMemory, at: Point) -> String {
    let hero = view.hero();
    let mut layers = Vec::new();
    layers.extend((at == hero.at).then(|| creature("You", hero.hp, false, hero.statuses)));
    layers.extend(
        view.monster(at).map(|it| creature(text::species(it.species), it.hp, it.asleep, it.statuses)),
    );
    let when = if view.visible().contains(at) { "" } else { " (when last seen)" };
    layers.extend(items.at(view, at).map(|item| format!("{}{when}", &*text::thing(item.thing(view)))));
    layers.extend(view.trap(at).map(|trap| format!("{} (found, so harmless)", text::trap(trap))));
    layers.extend(view.hazard(at).map(|hazard| text::hazard(hazard).into()));
    let terrain = view.terrain(at).filter(|&terrain| layers.is_empty() || terrain != Terrain::Floor);
    layers.extend(terrain.map(|terrain| text::terrain(terrain).into()));
    name_layers(&layers)
}

fn creature(name: &str, hp: u8, is_asleep: bool, statuses: Statuses) -> String {
    let states = is_asleep.then_some("asleep").into_iter().chain(statuses.iter().map(text::status));
    format!("{name} ({hp} HP{})", states.flat_map(|state| [", ", state]).collect::<String>())
}

/// Nearest first. A monster's card gives both figures of its health, so they are no secret.
pub fn monsters(view: View) -> Vec<VisibleMonster> {
    let describe = |Sighting { species, at, hp, asleep, statuses }| {
        let (name, intent) = (text::species(species), asleep.then_some("asleep"));
        let Cell { glyph, ink, .. } = cells::cell(view, at);
        let words: Vec<&str> = [name].into_iter().chain(intent).chain(covered(view, at)).collect();
        let (health, max_health) = (Some(hp.into()), Some(species.stats().hp.into()));
        let description = words.join(", ").into();
        let states = intent.into_iter().chain(statuses.iter().map(text::status));
        let states = Vec::from_iter(states.chain((!view.window().contains(at)).then_some("off screen")));
        let listing = Listing {
            picture: pixels::monster(species),
            heading: name.into(),
            state: states.join(", ").into(),
            is_urgent: false,
            forecast: advice(species, statuses),
            is_boss: false,
        };
        VisibleMonster {
            at,
            glyph,
            ink,
            name: Some(name),
            health,
            max_health,
            intent,
            description,
            listing: Some(listing),
        }
    };
    let mut monsters: Vec<_> = view.monsters().map(describe).collect();
    monsters.sort_by_key(|monster| monster.at.manhattan(view.hero().at));
    monsters
}

/// An elite's card, so that nobody meets one without being told its power and its answer.
fn advice(species: Species, statuses: Statuses) -> Text {
    match species.elite() {
        None => Text::default(),
        Some(_) if statuses.has(Status::Marked) => {
            "Marked: it has lost its power, and takes 1 more from all harm.".into()
        }
        Some(_) => text::flavour(species).replace('\n', " ").into(),
    }
}

pub fn underfoot(view: View) -> Option<Text> {
    let words: Vec<&str> = covered(view, view.hero().at).collect();
    (!words.is_empty()).then(|| words.join(", ").into())
}

/// What a creature's glyph hides.
fn covered(view: View, at: Point) -> impl Iterator<Item = &'static str> {
    let stairs = view.terrain(at).filter(|terrain| terrain.is_stairs()).map(text::terrain);
    let (thing, trap) = (view.thing(at).map(text::category), view.trap(at).map(text::trap));
    [thing, trap, view.hazard(at).map(text::hazard), stairs].into_iter().flatten()
}
