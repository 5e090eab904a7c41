//! The floor as the app's guide may know it.

#[cfg(test)]
mod tests;

use super::danger::dangers;
use super::finds::{Find, Finds};
use crate::content::items::PACK_PLACES;
use crate::content::monsters::Knack;
use crate::content::{Hazard, Ruleset, Status, Terrain};
use crate::rules::{Hero, Hunger, Sighting, Statuses, Thing, Tiles, View};
use crate::words;
use stairwell_scene::{Dir, Ground, Input, KnownFloor, Point, Sight, SightKind, name_layers};

pub fn floor(view: View, finds: &Finds) -> KnownFloor {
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
        let landmark = is_of_note(terrain).then(|| words::terrain(terrain));
        let name = landmark.or_else(|| view.trap(at).map(words::trap));
        sights.extend(name.map(|name| sight(at, name, SightKind::Feature)));
    }
    for find in finds.all(view).filter(|find| find.thing != Thing::OpenChest) {
        let (step, tile) = (step_onto(view, find), &mut ground[index(find.at)]);
        // The guide names nothing that the player has not seen, and explores toward it instead.
        if !find.was_on_screen {
            *tile = Ground::Unknown;
            continue;
        }
        if *tile == Ground::Open || matches!(step, Ground::Blocked | Ground::Final) {
            *tile = step;
        }
        stairs = stairs.or((find.thing == Thing::Orb).then_some(find.at));
        let is_loot = step == Ground::Open && *tile != Ground::Harmful && has_room_for(view, find.thing);
        let kind = if is_loot { SightKind::Loot } else { SightKind::Feature };
        sights.push(sight(find.at, &words::thing(find.thing), kind));
    }
    sights.extend(view.monsters().map(|monster| {
        let kind = if can_come(view, monster, &land) { SightKind::Threat } else { SightKind::Bystander };
        let name = [words::species(monster.species), if monster.asleep { " (asleep)" } else { "" }].concat();
        sight(monster.at, &name, kind)
    }));
    let dangers = dangers(view);
    KnownFloor {
        number: view.floor().into(),
        width,
        ground,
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
        rest: bar_to_resting(view, finds).map_or(Ok(Input::Confirm), |bar| Err(bar.into())),
        stairs,
        sights,
    }
}

pub fn look(view: View, finds: &Finds, at: Point) -> String {
    let hero = view.hero();
    let mut layers = Vec::new();
    layers.extend((at == hero.at).then(|| creature("You", hero.hp, false, hero.statuses)));
    layers.extend(
        view.monster(at).map(|it| creature(words::species(it.species), it.hp, it.asleep, it.statuses)),
    );
    let when = if view.visible().contains(at) { "" } else { " (when last seen)" };
    layers.extend(finds.at(view, at).map(|find| format!("{}{when}", &*words::thing(find.thing))));
    layers.extend(view.trap(at).map(|trap| format!("{} (found, so harmless)", words::trap(trap))));
    layers.extend(view.hazard(at).map(|hazard| words::hazard(hazard).into()));
    let terrain = view.terrain(at).filter(|&terrain| layers.is_empty() || terrain != Terrain::Floor);
    layers.extend(terrain.map(|terrain| words::terrain(terrain).into()));
    name_layers(&layers)
}

fn creature(name: &str, hp: u8, is_asleep: bool, statuses: Statuses) -> String {
    let states = is_asleep.then_some("asleep").into_iter().chain(statuses.iter().map(words::status));
    format!("{name} ({hp} HP{})", states.flat_map(|state| [", ", state]).collect::<String>())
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
fn step_onto(view: View, find: Find) -> Ground {
    match find.thing {
        Thing::Chest => Ground::Blocked,
        Thing::Orb => Ground::Final,
        _ if find.was_dropped => Ground::Awkward,
        // The one opens its card, and the other the grates.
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
    match monster.species.breed().knack {
        _ if monster.asleep => false,
        _ if monster.at.manhattan(hero) == 1 => true,
        Some(Knack::Swims) => view.terrain(hero).is_some_and(Terrain::is_water),
        Some(Knack::Shoots | Knack::Breathes | Knack::Guards) => true,
        _ => land.region_of(monster.at).spread().contains(hero),
    }
}

fn troubles(hero: &Hero) -> impl Iterator<Item = &'static str> {
    let hunger = match hero.hunger() {
        Hunger::Fed => None,
        Hunger::Hungry => Some("hungry"),
        Hunger::Starving => Some("starving"),
    };
    hero.statuses.iter().filter(|&status| status != Status::Warded).map(words::status).chain(hunger)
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
fn bar_to_resting(view: View, finds: &Finds) -> Option<&'static str> {
    let hero = view.hero();
    let is_chest = |dir| finds.at(view, hero.at + dir).is_some_and(|find| find.thing == Thing::Chest);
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
