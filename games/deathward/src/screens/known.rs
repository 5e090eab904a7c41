//! The floor as the app's guide may know it. Like all else here, it is made from the senses alone.

use super::verb::Verb;
use crate::art::{self, View};
use crate::content::effects::POISON_DAMAGE;
use crate::content::{Effect, Gear, Kind, WIDTH};
use crate::rules::{Hero, Tiles};
use crate::senses::{self, Feature, Intent, Senses, Sighting};
use crate::words;
use stairwell_scene::{
    Dir, Ground, Input, KnownFloor, Point, Sight, SightKind, Text, VisibleMonster, name_layers,
};

/// Straight ones first, so that routes do not zigzag.
const WAYS: [Dir; 8] =
    [Dir::Up, Dir::Right, Dir::Down, Dir::Left, Dir::UpRight, Dir::DownRight, Dir::DownLeft, Dir::UpLeft];

pub fn floor(senses: Senses, view: View) -> KnownFloor {
    let (hero, monsters) = (senses.hero(), senses.monsters());
    let window = view.window(hero.at);
    let index = |at: Point| at.y as usize * WIDTH + at.x as usize;
    let sight = |at, name: &str, kind| Sight::new(at, name, kind, senses.sees(at));
    let mut ground = vec![Ground::Unknown; WIDTH * Tiles::BOUNDS.height as usize];
    let mut sights = Vec::new();
    for (at, stone) in senses.explored().points().filter_map(|at| Some((at, senses.ground(at)?))) {
        ground[index(at)] = if stone == senses::Ground::Wall { Ground::Blocked } else { Ground::Open };
        if matches!(stone, senses::Ground::StairsUp | senses::Ground::StairsDown) {
            sights.push(sight(at, words::ground(stone), SightKind::Feature));
        }
    }
    for (at, mark) in senses.traps().into_iter().filter(|trap| trap.1.may_spring()) {
        if !hero.wears(Gear::Featherfall) {
            ground[index(at)] = Ground::Harmful;
        }
        sights.push(sight(at, &words::trap_mark(mark), SightKind::Feature));
    }
    for (at, feature) in senses.features() {
        let is_loot = match feature {
            Feature::Body { glints: false, .. } => continue,
            Feature::Body { .. } => true,
            Feature::Loose(thing) => senses.has_room_for(thing),
            Feature::Corpse { .. } => false,
            // A step would trade with the one, and might wake the other.
            Feature::Vendor | Feature::Chest { .. } => {
                ground[index(at)] = if at == hero.at { Ground::Open } else { Ground::Blocked };
                false
            }
        };
        let is_loot = is_loot && ground[index(at)] == Ground::Open;
        sights.push(sight(
            at,
            &words::feature(feature),
            if is_loot { SightKind::Loot } else { SightKind::Feature },
        ));
    }
    sights.extend(monsters.iter().map(|monster| {
        let is_asleep = monster.tell.is_some_and(|tell| tell.is_asleep);
        let name = [words::figure(monster.kind), if is_asleep { " (asleep)" } else { "" }].concat();
        sight(monster.at, &name, temper(monster))
    }));
    let warden = monsters.iter().find(|monster| monster.kind == Some(Kind::Warden));
    let poison = poison_ahead(hero);
    KnownFloor {
        number: senses.floor().into(),
        width: WIDTH as i16,
        ground,
        origin: Point::new(window.x, window.y),
        board_size: Point::new(window.width, window.height),
        hero: hero.at,
        ways: &WAYS,
        barred: Vec::new(),
        health: hero.hp,
        is_health_low: is_low(hero),
        troubles: hero.effects().filter(|it| it.is_harmful()).map(|it| words::effect(it).into()).collect(),
        danger: (poison > 0).then(|| "You are poisoned.".into()),
        damage_ahead: poison,
        hindrance: hindrance(hero, &monsters).map(Into::into),
        rest: rest(hero),
        stairs: senses.stairs().or(warden.map(|warden| warden.at)),
        sights,
    }
}

pub fn look(senses: Senses, at: Point) -> String {
    let mut layers = Vec::new();
    layers.extend((at == senses.hero().at).then(|| "you".into()));
    layers.extend(senses.monsters().iter().find(|monster| monster.at == at).map(words::sighting));
    layers.extend(senses.features().into_iter().find(|it| it.0 == at).map(|it| words::feature(it.1)));
    layers.extend(senses.traps().into_iter().find(|it| it.0 == at).map(|it| words::trap_mark(it.1)));
    let stone = senses.ground(at).filter(|&stone| layers.is_empty() || stone != senses::Ground::Floor);
    layers.extend(stone.map(|stone| words::ground(stone).into()));
    layers.extend(art::perils_at(senses, at).map(String::from));
    name_layers(&layers)
}

/// Nearest first.
pub fn monsters(senses: Senses) -> Vec<VisibleMonster> {
    let mut monsters = senses.monsters();
    monsters.sort_by_key(|monster| monster.at.chebyshev(senses.hero().at));
    let describe = |monster: &Sighting| {
        let ((glyph, ink), tell) = (art::monster_glyph(monster), monster.tell);
        let condition = tell.map(|tell| format!(", {}", words::condition(tell))).unwrap_or_default();
        VisibleMonster {
            at: monster.at,
            glyph,
            ink,
            name: monster.kind.map(words::kind),
            health: tell.map(|tell| tell.hp),
            max_health: tell.map(|tell| tell.max_hp),
            intent: tell
                .and_then(|tell| if tell.is_asleep { Some("asleep") } else { tell.intent.map(intent_id) }),
            description: format!("{}{condition}", words::figure(monster.kind)).into(),
        }
    };
    monsters.iter().map(describe).collect()
}

/// The attacks that are about to land on the hero's tile.
pub fn underfoot(senses: Senses) -> Option<Text> {
    let perils: Vec<&str> = art::perils_at(senses, senses.hero().at).collect();
    (!perils.is_empty()).then(|| perils.join(", ").into())
}

fn intent_id(intent: Intent) -> &'static str {
    match intent {
        Intent::Smash(_) => "winding_up",
        Intent::Line { .. } => "taking_aim",
        Intent::Gaze | Intent::Ray => "staring",
        Intent::Helpless => "helpless",
        Intent::Fleeing => "fleeing",
        Intent::Hunting => "hunting",
        Intent::Calm => "calm",
    }
}

pub fn is_low(hero: &Hero) -> bool {
    hero.hp <= hero.max_hp / 4
}

/// Without its tell, nothing shows that a monster is harmless.
fn temper(monster: &Sighting) -> SightKind {
    match monster.tell {
        Some(tell) if tell.is_asleep || tell.intent == Some(Intent::Calm) => SightKind::Bystander,
        _ => SightKind::Threat,
    }
}

/// The most health that poison has still to take. Healing comes first in a turn, and outdoes it.
fn poison_ahead(hero: &Hero) -> u16 {
    let healing_turns =
        if hero.wears(Gear::Lifeweaver) { u8::MAX } else { hero.turns_left(Effect::Regenerating) };
    u16::from(hero.turns_left(Effect::Poisoned).saturating_sub(healing_turns)) * POISON_DAMAGE
}

fn hindrance(hero: &Hero, monsters: &[Sighting]) -> Option<&'static str> {
    let is_winding_up = |monster: &Sighting| {
        let intent = monster.tell.and_then(|tell| tell.intent);
        matches!(intent, Some(Intent::Smash(_) | Intent::Line { .. } | Intent::Gaze | Intent::Ray))
    };
    Some(match () {
        _ if hero.is(Effect::Frozen) => "You are frozen.",
        _ if hero.is(Effect::Confused) => "You are too confused to walk straight.",
        _ if hero.in_pit => "You are in a pit. Take a step to climb out.",
        _ if monsters.iter().any(is_winding_up) => "An attack is about to land. Choose your own step.",
        _ => return None,
    })
}

fn rest(hero: &Hero) -> Result<Input, Text> {
    let mends = hero.is(Effect::Regenerating) || hero.wears(Gear::Lifeweaver);
    match () {
        _ if hero.is(Effect::Confused) || hero.is(Effect::Weak) => Ok(Verb::Wait.input()),
        _ if hero.hp == hero.max_hp => Err("You are unhurt.".into()),
        _ if mends => Ok(Verb::Wait.input()),
        _ => Err("Wounds do not close by themselves here.".into()),
    }
}
