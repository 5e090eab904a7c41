//! The floor as auto-move may know it.

use super::danger::dangers;
use super::item_memory::{ItemMemory, Remembered};
use super::{Sighting, View};
use crate::content::items::PACK_PLACES;
use crate::content::monsters::Ability;
use crate::content::{Hazard, Ruleset, Status, Terrain};
use crate::rules::{Hero, Hunger, Thing, Tiles};
use crate::text;
use stairwell_scene::{Dir, Ground, Input, KnownFloor, Point, Sight, SightKind};

pub fn known_floor(view: View, items: &ItemMemory) -> KnownFloor {
    let (hero, window, width) = (view.hero(), view.window(), Tiles::BOUNDS.width);
    let index = |at: Point| at.y as usize * width as usize + at.x as usize;
    let sight = |at, name: &str, kind| Sight::new(at, name, kind, view.visible().contains(at));
    let onward = if hero.has_orb { Terrain::StairsUp } else { Terrain::StairsDown };
    let mut ground = vec![Ground::Unknown; width as usize * Tiles::BOUNDS.height as usize];
    let (mut sights, mut stairs, mut land) = (Vec::new(), None, Tiles::EMPTY);
    for (at, terrain) in view.explored().points().filter_map(|at| Some((at, view.terrain(at)?))) {
        ground[index(at)] = footing(terrain, view.hazard(at));
        land.set(at, terrain.is_land());
        stairs = stairs.or((terrain == onward).then_some(at));
        let landmark = is_of_note(terrain).then(|| text::terrain(terrain));
        let name = landmark.or_else(|| view.trap(at).map(text::trap));
        sights.extend(name.map(|name| sight(at, name, SightKind::Feature)));
    }
    for item in items.all(view).filter(|item| item.thing(view) != Thing::OpenChest) {
        let thing = item.thing(view);
        let (step, tile) = (step_onto(view, item), &mut ground[index(item.at)]);
        // Auto-move names nothing that the player has not seen, and explores toward it instead.
        if !item.was_on_screen {
            *tile = Ground::Unknown;
            continue;
        }
        if *tile == Ground::Open || matches!(step, Ground::Blocked | Ground::Final) {
            *tile = step;
        }
        stairs = stairs.or((thing == Thing::Orb).then_some(item.at));
        let is_loot = step == Ground::Open && *tile != Ground::Harmful && has_room_for(view, thing);
        let kind = match thing {
            _ if is_loot => SightKind::Loot,
            _ if item.was_dropped => SightKind::Feature,
            Thing::Chest => SightKind::Chest,
            _ => SightKind::Optional,
        };
        sights.push(sight(item.at, &text::thing(thing), kind));
    }
    sights.extend(view.monsters().map(|monster| {
        let kind = if can_come(view, monster, &land) { SightKind::Threat } else { SightKind::Bystander };
        let name = [text::species(monster.species), if monster.asleep { " (asleep)" } else { "" }].concat();
        sight(monster.at, &name, kind)
    }));
    let dangers = dangers(view);
    KnownFloor {
        number: view.floor().into(),
        width,
        ground,
        unseen: items.unseen.on_this_floor(view).points().collect(),
        origin: Point::new(window.x, window.y),
        board_size: Point::new(window.width, window.height),
        hero: hero.at,
        ways: &Dir::CARDINAL,
        barred: Dir::CARDINAL.into_iter().filter(|&dir| view.shot_toward(dir).is_some()).collect(),
        health: hero.hp.into(),
        is_health_low: hero.is_low(),
        troubles: troubles(hero).map(Into::into).collect(),
        danger: dangers.first().map(|danger| danger.warning.into()),
        damage_ahead: dangers.iter().map(|danger| u16::from(danger.damage)).sum(),
        hindrance: hindrance(hero).map(Into::into),
        peril: None,
        rest: why_not_rest(view, items).map_or(Ok(Input::Confirm), |bar| Err(bar.into())),
        gathering: None,
        loot_underfoot: Vec::new(),
        stairs,
        descent: None,
        sights,
    }
}

fn footing(terrain: Terrain, hazard: Option<Hazard>) -> Ground {
    match (terrain, hazard) {
        _ if terrain.is_solid() || terrain == Terrain::Chasm => Ground::Blocked,
        (_, Some(hazard)) if hazard.is_harmful() => Ground::Harmful,
        // A button opens cages as well as vaults.
        (Terrain::DeepWater | Terrain::Ice | Terrain::Button, _) | (_, Some(_)) => Ground::Awkward,
        _ => Ground::Open,
    }
}

fn is_of_note(terrain: Terrain) -> bool {
    use Terrain::*;
    matches!(terrain, StairsUp | StairsDown | Button | Statue | Merchant | Vent)
}

/// A step takes whatever lies there, so all that the player should decide on is walked round.
fn step_onto(view: View, item: &Remembered) -> Ground {
    match item.thing(view) {
        Thing::Chest => Ground::Blocked,
        Thing::Orb => Ground::Final,
        _ if item.was_dropped => Ground::Awkward,
        // A Charm opens its card, and a key opens the grates.
        Thing::Charm { .. } | Thing::Key => Ground::Awkward,
        // Either may be a Mimic.
        Thing::Gear | Thing::Wand { .. } if view.ruleset() == Ruleset::Wild => Ground::Awkward,
        _ => Ground::Open,
    }
}

fn has_room_for(view: View, thing: Thing) -> bool {
    let takes_a_place =
        matches!(thing, Thing::Potion(_) | Thing::Scroll(_) | Thing::Wand { .. } | Thing::Missiles { .. });
    !takes_a_place || view.places_used() < PACK_PLACES
}

/// Whether it could do harm, as far as the known `land` tells.
fn can_come(view: View, monster: Sighting, land: &Tiles) -> bool {
    let hero = view.hero().at;
    match monster.species.stats().ability {
        // A walk that passed a sleeping elite would wake it at arm's length.
        _ if monster.asleep => monster.species.elite().is_some(),
        _ if monster.at.manhattan(hero) == 1 => true,
        Some(Ability::Swims) => view.terrain(hero).is_some_and(Terrain::is_water),
        Some(Ability::Shoots | Ability::Breathes | Ability::Guards) => true,
        _ => land.region_of(monster.at).spread().contains(hero),
    }
}

fn troubles(hero: &Hero) -> impl Iterator<Item = &'static str> {
    let hunger = match hero.hunger() {
        Hunger::Fed => None,
        Hunger::Hungry => Some("hungry"),
        Hunger::Starving => Some("starving"),
    };
    hero.statuses.iter().filter(|&status| status != Status::Warded).map(text::status).chain(hunger)
}

fn hindrance(hero: &Hero) -> Option<&'static str> {
    Some(match () {
        _ if hero.is_engulfed() => "You are engulfed. Strike any way to cut free.",
        _ if hero.is(Status::Confused) => "You are too confused to walk straight.",
        _ if hero.is(Status::Afraid) => "You are too afraid to choose your steps.",
        _ if hero.is(Status::Blind) => "You cannot see where you are going.",
        _ => return None,
    })
}

/// OK rests only where it has nothing else to do.
fn why_not_rest(view: View, items: &ItemMemory) -> Option<&'static str> {
    let hero = view.hero();
    let is_chest = |dir| items.at(view, hero.at + dir).is_some_and(|item| item.thing(view) == Thing::Chest);
    Some(match view.terrain(hero.at) {
        _ if hero.is_engulfed() => return hindrance(hero),
        _ if hero.hp == hero.max_hp && hindrance(hero).is_none() => "You are fully rested.",
        _ if hero.hunger() == Hunger::Starving => "You are too starved to rest.",
        _ if view.hazard(hero.at).is_some_and(Hazard::is_harmful) => "This is no place to rest.",
        Some(Terrain::StairsUp | Terrain::StairsDown) => "Step off the stairs to rest.",
        Some(Terrain::PressedButton) => "Step off the button to rest.",
        _ if Dir::CARDINAL.into_iter().any(is_chest) => "Step away from the chest to rest.",
        _ => return None,
    })
}
