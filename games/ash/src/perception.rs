//! The floor as the player knows it, for auto-move, speech and looking. All of it comes from a [`View`].

use crate::content::{CHASE_RANGE, MAP_HEIGHT, MAP_WIDTH, STARVING_DAMAGE};
use crate::rules::{self, Enemy, Tiles, View};
use crate::text;
use stairwell_scene::{Dir, FloorTiles, Ground, KnownFloor, Point, Sight, SightKind, name_layers};

/// Health is low at or under one part in this many.
const LOW_HEALTH_PARTS: u16 = 3;

pub fn floor(view: View) -> KnownFloor {
    let (hero, open, marked) = (view.hero(), view.open(), view.marked());
    let mut ground = vec![Ground::Unknown; MAP_WIDTH * MAP_HEIGHT];
    for at in (!&view.fog()).points() {
        ground[at.y as usize * MAP_WIDTH + at.x as usize] = match open.contains(at) {
            true if view.stairs() == Some(at) => Ground::Final,
            true if marked.contains(at) => Ground::Harmful,
            true => Ground::Open,
            false => Ground::Blocked,
        };
    }
    let enemies = view.enemies().map(|enemy| {
        let kind = if can_come(view, enemy) { SightKind::Threat } else { SightKind::Bystander };
        Sight::new(enemy.at, enemy.species.name(), kind, true)
    });
    let lying = |at, kind| Sight::new(at, text::ground(view.ground(at)), kind, true);
    let items = view.items().map(|at| lying(at, SightKind::Loot));
    let peril = marked.contains(hero.at).then(|| {
        let clear = open.without(&marked);
        text::peril(&|way| clear.contains(hero.at + way) && view.enemy_at(hero.at + way).is_none())
    });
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
        danger: text::starvation(view).map(Into::into),
        damage_ahead: u16::from(hero.is_starving()) * STARVING_DAMAGE * u16::from(KnownFloor::TURNS_TO_ACT),
        hindrance: peril.clone(),
        peril,
        rest: Err("Waiting heals nothing here. Only a potion or a new level does.".into()),
        gathering: None,
        loot_underfoot: Vec::new(),
        stairs: view.stairs(),
        descent: None,
        sights: enemies.chain(items).chain(view.stairs().map(|at| lying(at, SightKind::Feature))).collect(),
    }
}

pub fn look(view: View, at: Point) -> String {
    let mut layers = Vec::new();
    layers.extend((at == view.hero().at).then(|| "you".to_owned()));
    layers.extend(view.enemy_at(at).map(|enemy| text::enemy(view, enemy)));
    let ground = view.ground(at);
    if layers.is_empty() || ground != rules::Ground::Floor {
        layers.push(text::item(view, ground));
    }
    layers.extend(view.marked().contains(at).then(|| "marked for a blast".to_owned()));
    name_layers(&layers)
}

/// Whether an enemy would reach a hero who stood still. It knows no way round a wall.
pub fn can_come(view: View, enemy: Enemy) -> bool {
    let (hero, passes_walls) = (view.hero().at, view.rules().breed(enemy.species).passes_walls);
    let nearer = |&at: &Point| {
        let mut steps = at.steps_toward(hero).into_iter().flatten().map(|dir| at + dir);
        steps.find(|&to| passes_walls || view.ground(to) != rules::Ground::Wall)
    };
    enemy.at.manhattan(hero) <= CHASE_RANGE
        && std::iter::successors(Some(enemy.at), nearer).any(|at| at == hero)
}
