//! The floor and its monsters as data, for auto-move, speech and programs.

use super::gains;
use super::verb::Verb;
use crate::art::{self, View};
use crate::content::effects::POISON_DAMAGE;
use crate::content::{Effect, Gear, MonsterKind, WIDTH};
use crate::perception::{self, Feature, Intent, Sighting, Surroundings};
use crate::rules::{Hero, Tiles};
use crate::text;
use stairwell_scene::{
    Descent, Dir, Ground, Input, KnownFloor, Listing, Point, Sight, SightKind, Text, VisibleMonster,
    capitalised,
};

pub fn floor(around: &Surroundings, view: View) -> KnownFloor {
    let (senses, hero, monsters) = (around.senses, around.senses.hero(), &around.monsters);
    let window = view.window(hero.at);
    let index = |at: Point| at.y as usize * WIDTH + at.x as usize;
    let sight = |at, name: &str, kind| Sight::new(at, name, kind, senses.sees(at));
    let mut ground = vec![Ground::Unknown; WIDTH * Tiles::BOUNDS.height as usize];
    let mut sights = Vec::new();
    for (at, stone) in senses.explored().points().filter_map(|at| Some((at, senses.ground(at)?))) {
        ground[index(at)] = if stone.is_walkable() { Ground::Open } else { Ground::Blocked };
        use perception::Ground::{SealedStairs, StairsDown, StairsUp};
        if matches!(stone, StairsUp | StairsDown | SealedStairs) {
            sights.push(sight(at, text::ground(stone), SightKind::Feature));
        }
    }
    for at in around.fires.points().filter(|_| !hero.wears(Gear::Rimewalkers)) {
        ground[index(at)] = Ground::Harmful;
    }
    for kind in senses.ruleset().terrain() {
        let is_spent = |at| senses.ground(at) == Some(perception::Ground::Brazier { is_upright: false });
        let tiles = senses.terrain(kind);
        let nearest = tiles
            .points()
            .filter(|&at| senses.sees(at) && !is_spent(at))
            .min_by_key(|at| at.squared_distance(hero.at));
        sights.extend(nearest.map(|at| sight(at, text::terrain(kind), SightKind::Terrain)));
    }
    for &(at, mark) in around.traps.iter().filter(|trap| trap.1.may_spring()) {
        if !hero.wears(Gear::Featherfall) {
            ground[index(at)] = Ground::Harmful;
        }
        sights.push(sight(at, &text::trap_mark(mark), SightKind::Feature));
    }
    for &(at, feature) in &around.features {
        // A step would open the vendor's trade, or might wake a mimic.
        if matches!(feature, Feature::Vendor | Feature::Chest { .. }) {
            ground[index(at)] = if at == hero.at { Ground::Open } else { Ground::Blocked };
        }
        let kind = match feature {
            Feature::Body { glints: false, .. } | Feature::Corpse { is_empty: false } => continue,
            Feature::Corpse { is_empty: true } => SightKind::Feature,
            Feature::Chest { .. } => SightKind::Chest,
            Feature::Vendor => SightKind::Optional,
            _ if ground[index(at)] == Ground::Harmful => SightKind::Optional,
            Feature::Body { glints: true, .. } => gains::kind_of_remains(senses),
            Feature::Loose(thing) => gains::kind_of_loose(senses, thing),
        };
        sights.push(sight(at, &text::feature(feature), kind));
    }
    let corpse = senses.corpse_here();
    sights.extend(corpse.map(|(at, things)| sight(at, &text::corpse_holding(&things), SightKind::Corpse)));
    sights.extend(monsters.iter().map(|monster| {
        let is_asleep = monster.tell.is_some_and(|tell| tell.is_asleep);
        let name = [text::monster_name(monster.kind), if is_asleep { " (asleep)" } else { "" }].concat();
        sight(monster.at, &name, sight_kind(monster))
    }));
    let boss = monsters.iter().find(|monster| monster.kind.is_some_and(MonsterKind::is_boss));
    let stairs = senses.way_down();
    let poison = poison_ahead(hero);
    KnownFloor {
        number: senses.floor().into(),
        width: WIDTH as i16,
        ground,
        unseen: senses.walkable().without(senses.seen_this_life()).points().collect(),
        origin: Point::new(window.x, window.y),
        board_size: Point::new(window.width, window.height),
        hero: hero.at,
        // `Dir::ALL` lists the straight directions first, so routes do not zigzag.
        ways: &Dir::ALL,
        barred: Vec::new(),
        health: hero.hp,
        is_health_low: is_low(hero),
        troubles: hero.effects().filter(|it| it.is_harmful()).map(|it| text::effect(it).into()).collect(),
        danger: (poison > 0).then(|| "You are poisoned.".into()),
        damage_ahead: poison,
        hindrance: hindrance(around).map(Into::into),
        peril: text::peril_underfoot(around).map(Into::into),
        rest: rest(hero),
        gathering: gains::gathering(senses),
        loot_underfoot: senses.loot().map(|(_, thing)| text::thing(thing).into()).collect(),
        stairs: stairs.or(boss.map(|boss| boss.at)).or(senses.stairs()),
        descent: stairs
            .map(|_| Descent { input: Verb::Descend.input(), is_charted: senses.knows_floor_below() }),
        sights,
    }
}

/// Nearest first.
pub fn monsters(around: &Surroundings) -> Vec<VisibleMonster> {
    let describe = |monster: &Sighting| {
        let ((glyph, ink), tell) = (art::Sprite::of_monster(monster.kind).glyph(), monster.tell);
        VisibleMonster {
            at: monster.at,
            glyph,
            ink,
            name: monster.kind.map(text::kind),
            health: tell.map(|tell| tell.hp),
            max_health: tell.map(|tell| tell.max_hp),
            intent: tell.and_then(text::intent).map(|(id, _)| id),
            description: text::monster(around, monster).into(),
            listing: Some(Listing {
                picture: art::Sprite::of_monster(monster.kind).picture(),
                heading: capitalised(text::monster_name(monster.kind)).into(),
                state: tell.map(text::state).unwrap_or_default().into(),
                is_urgent: around.warnings.iter().any(|warning| warning.from == monster.at),
                forecast: text::short_forecast(around.senses, monster).unwrap_or_default().into(),
                is_boss: monster.kind.is_some_and(MonsterKind::is_boss),
            }),
        }
    };
    let mut monsters: Vec<_> = around.monsters.iter().map(describe).collect();
    monsters.sort_by_key(|monster| monster.at.chebyshev(around.senses.hero().at));
    monsters
}

pub fn is_low(hero: &Hero) -> bool {
    hero.hp <= hero.max_hp / 4
}

/// Without its tell, nothing shows that a monster is harmless.
fn sight_kind(monster: &Sighting) -> SightKind {
    match monster.tell {
        Some(tell) if tell.is_asleep || tell.intent == Some(Intent::Calm) => SightKind::Bystander,
        _ => SightKind::Threat,
    }
}

/// The most health that poison can still take. Healing comes first in a turn, and outweighs it.
fn poison_ahead(hero: &Hero) -> u16 {
    let healing_turns =
        if hero.wears(Gear::Lifeweaver) { u8::MAX } else { hero.turns_left(Effect::Regenerating) };
    u16::from(hero.turns_left(Effect::Poisoned).saturating_sub(healing_turns)) * POISON_DAMAGE
}

fn hindrance(around: &Surroundings) -> Option<&'static str> {
    let hero = around.senses.hero();
    Some(match () {
        _ if hero.is(Effect::Frozen) => "You are frozen.",
        _ if hero.is(Effect::Confused) => "You are too confused to walk straight.",
        _ if hero.in_pit => "You are in a pit. Take a step to climb out.",
        _ if !around.warnings.is_empty() => "An attack is about to land. Choose your own step.",
        _ => return None,
    })
}

fn rest(hero: &Hero) -> Result<Input, Text> {
    if hero.is(Effect::Confused) || hero.is(Effect::Weak) {
        Ok(Verb::Wait.input())
    } else if hero.hp == hero.max_hp {
        Err("You are unhurt.".into())
    } else if hero.is(Effect::Regenerating) || hero.wears(Gear::Lifeweaver) {
        Ok(Verb::Wait.input())
    } else {
        Err("Wounds do not close by themselves here.".into())
    }
}
