//! The floor as the player knows it, for auto-move, speech and looking. All of it comes from a [`View`].

use crate::content::{CHASE_RANGE, MAP_HEIGHT, MAP_WIDTH, STARVING_DAMAGE, Species};
use crate::rules::{self, Tiles, View};
use crate::text;
use stairwell_scene::{Dir, FloorTiles, Ground, KnownFloor, Point, Sight, SightKind, name_layers};

/// Health is low at or under one part in this many.
const LOW_HEALTH_PARTS: u16 = 3;

pub fn floor(view: View) -> KnownFloor {
    let hero = view.hero();
    let (mut ground, open) = (vec![Ground::Unknown; MAP_WIDTH * MAP_HEIGHT], view.open());
    for at in (!&view.fog()).points() {
        ground[at.y as usize * MAP_WIDTH + at.x as usize] = match open.contains(at) {
            true if view.stairs() == Some(at) => Ground::Final,
            true => Ground::Open,
            false => Ground::Blocked,
        };
    }
    let enemies = view.enemies().filter_map(|at| {
        let kind = if can_come(view, at) { SightKind::Threat } else { SightKind::Bystander };
        Some(Sight::new(at, view.enemy_at(at)?.name(), kind, true))
    });
    let lying = |at, kind| Sight::new(at, text::ground(view.ground(at)), kind, true);
    let items = view.items().map(|at| lying(at, SightKind::Loot));
    KnownFloor {
        number: view.floor(),
        width: MAP_WIDTH as i16,
        ground,
        unseen: FloorTiles::EMPTY,
        origin: Point::default(),
        board_size: Point::new(Tiles::BOUNDS.width, Tiles::BOUNDS.height),
        hero: hero.at,
        ways: &Dir::CARDINAL,
        barred: Vec::new(),
        health: hero.hp,
        is_health_low: hero.hp <= hero.max_hp() / LOW_HEALTH_PARTS,
        troubles: text::hunger(hero).map(Into::into).into_iter().collect(),
        danger: text::starvation(hero).map(Into::into),
        damage_ahead: u16::from(hero.is_starving()) * STARVING_DAMAGE * u16::from(KnownFloor::TURNS_TO_ACT),
        hindrance: None,
        peril: None,
        rest: Err("Waiting heals nothing here. Only a potion or a new level does.".into()),
        gathering: None,
        loot_underfoot: Vec::new(),
        stairs: view.stairs(),
        descent: None,
        sights: enemies.chain(items).chain(view.stairs().map(|at| lying(at, SightKind::Feature))).collect(),
    }
}

pub fn look(view: View, at: Point) -> String {
    let figure = if at == view.hero().at { Some("you") } else { view.enemy_at(at).map(Species::name) };
    let ground = Some(view.ground(at)).filter(|&it| figure.is_none() || it != rules::Ground::Floor);
    name_layers(&figure.into_iter().chain(ground.map(text::ground)).map(String::from).collect::<Vec<_>>())
}

/// Whether an enemy would reach a hero who stood still. It knows no way round a wall.
fn can_come(view: View, from: Point) -> bool {
    let hero = view.hero().at;
    let nearer = |&at: &Point| {
        let mut steps = at.steps_toward(hero).into_iter().flatten().map(|dir| at + dir);
        steps.find(|&to| view.ground(to) != rules::Ground::Wall)
    };
    from.manhattan(hero) <= CHASE_RANGE && std::iter::successors(Some(from), nearer).any(|at| at == hero)
}
