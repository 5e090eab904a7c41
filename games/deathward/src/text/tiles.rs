//! What is on a tile, for whoever looks at it.

use super::forecast::long_forecast;
use super::lessons::terrain_summary;
use super::names::terrain;
use super::perils::peril;
use super::{Comparison, kind, thing, trap};
use crate::content::TerrainKind;
use crate::content::{Affliction, MonsterKind};
use crate::kodex::Rung;
use crate::perception::Senses;
use crate::perception::{Feature, Ground, Intent, Sighting, Surroundings, Tell, TrapMark};
use crate::rules::AttackKind;
use stairwell_scene::{Point, name_layers};

/// Everything on a tile, topmost first. A monster comes with its forecast, and gear with its comparison.
pub fn look(around: &Surroundings, at: Point) -> String {
    let senses = around.senses;
    let hero = (at == senses.hero().at).then(|| "you".to_owned());
    let monster = around.monster_at(at).map(|monster| {
        let notes = monster.tell.map(condition).into_iter().chain(long_forecast(senses, monster));
        with_notes(monster_name(monster.kind), notes)
    });
    let top = Vec::from_iter(hero.into_iter().chain(monster));
    let (below, mut layers) = (top.len(), layers(around, at, top));
    if let Some(Feature::Loose(lying)) = around.feature_at(at) {
        let comparison = Comparison::of(lying, senses.hero());
        layers[below] = with_notes(&thing(lying), comparison.iter().map(Comparison::to_string));
    }
    let place = senses.set_piece_at(at).map(|it| format!(", in {}", super::set_piece_name(it)));
    name_layers(&layers) + &place.unwrap_or_default()
}

fn with_notes(name: &str, notes: impl Iterator<Item = String>) -> String {
    let notes = Vec::from_iter(notes);
    if notes.is_empty() { name.into() } else { format!("{name} ({})", notes.join("; ")) }
}

/// A monster, its condition, and what its glyph covers.
pub fn monster(around: &Surroundings, monster: &Sighting) -> String {
    let top = [monster_name(monster.kind).into()].into_iter().chain(monster.tell.map(condition));
    layers(around, monster.at, top.collect()).join(", ")
}

/// What the hero's glyph covers, unless it is bare floor that nothing threatens.
pub fn underfoot(around: &Surroundings) -> Option<String> {
    let layers = layers(around, around.senses.hero().at, vec!["you".into()]);
    (layers.len() > 1).then(|| layers[1..].join(", "))
}

/// Adds to `top` what lies on a tile and what threatens it. Floor is named only when it is bare.
fn layers(around: &Surroundings, at: Point, top: Vec<String>) -> Vec<String> {
    let mut layers = top;
    let corpse = around.senses.corpse_here().filter(|corpse| corpse.0 == at);
    let is_named_below = |it: &Feature| corpse.is_some() && matches!(it, Feature::Corpse { .. });
    layers.extend(around.feature_at(at).filter(|it| !is_named_below(it)).map(feature));
    layers.extend(corpse.map(|(_, things)| super::corpse_holding(&things)));
    layers.extend(around.trap_at(at).map(trap_mark));
    layers.extend(around.fires.contains(at).then(|| explained(around.senses, TerrainKind::Fire)));
    let terrain = around.senses.ground(at).filter(|&terrain| layers.is_empty() || terrain != Ground::Floor);
    layers.extend(terrain.map(|terrain| match terrain {
        Ground::Door => explained(around.senses, TerrainKind::Door),
        Ground::Water => explained(around.senses, TerrainKind::Water),
        Ground::Chasm => explained(around.senses, TerrainKind::Chasm),
        Ground::Brazier { is_upright: true } => explained(around.senses, TerrainKind::Brazier),
        _ => ground(terrain).into(),
    }));
    let is_only_charted = around.feature_at(at).is_none()
        && around.senses.explored().contains(at)
        && !around.senses.seen_this_life().contains(at);
    layers.extend(is_only_charted.then(|| "not seen in this life".into()));
    layers.extend(around.perils().filter(|&(tile, _)| tile == at).map(|(_, it)| peril(it).into()));
    layers
}

/// Its name, and what it does if that is known.
fn explained(senses: Senses, kind: TerrainKind) -> String {
    let summary = senses.knows_terrain(kind, Rung::Rule).then(|| terrain_summary(kind));
    with_notes(terrain(kind), summary.into_iter())
}

pub fn monster_name(known: Option<MonsterKind>) -> &'static str {
    known.map_or("something", kind)
}

fn condition(tell: Tell) -> String {
    states(tell)
        .fold(format!("{} of {} health", tell.hp, tell.max_hp), |all, state| format!("{all}, {state}"))
}

/// What a monster is doing and what ails it, which may be nothing.
pub fn state(tell: Tell) -> String {
    Vec::from_iter(states(tell)).join(", ")
}

fn states(tell: Tell) -> impl Iterator<Item = String> {
    let doing = intent(tell).map(|(_, words)| match tell.intent {
        Some(Intent::Heap(actions)) => format!("{words}, rising in {actions}"),
        _ => words.into(),
    });
    let purse = (tell.purse > 0).then(|| format!("with {} of your gold", tell.purse));
    doing.into_iter().chain(purse).chain(tell.afflictions().map(|it| affliction(it).into()))
}

/// What a monster is doing: a stable id for programs, and words for the player.
pub fn intent(tell: Tell) -> Option<(&'static str, &'static str)> {
    if tell.is_asleep {
        return Some(("asleep", "asleep"));
    }
    Some(match tell.intent? {
        Intent::Smash(_) => ("winding_up", "winding up"),
        Intent::Line { .. } => ("taking_aim", "taking aim"),
        Intent::Gaze | Intent::Ray => ("staring", "staring"),
        Intent::Strike(strike) => match strike.attack {
            AttackKind::Spit | AttackKind::Lance | AttackKind::Hook | AttackKind::Coals => {
                ("taking_aim", "taking aim")
            }
            AttackKind::Charge => ("charging", "about to charge"),
            AttackKind::Burst => ("swelling", "about to burst"),
            AttackKind::Reap => ("winding_up", "about to sweep"),
            AttackKind::Pounce => ("winding_up", "about to pounce"),
            AttackKind::Wave => ("winding_up", "raising a wave"),
            AttackKind::Riposte => ("guarding", "on guard"),
            AttackKind::Call => ("calling", "calling for help"),
            AttackKind::Blow | AttackKind::Smash | AttackKind::Gaze | AttackKind::Ray => {
                ("winding_up", "winding up")
            }
        },
        Intent::Dazed(_) => ("dazed", "dazed"),
        Intent::Heap(_) => ("collapsed", "in a heap"),
        Intent::Helpless => ("helpless", "helpless"),
        Intent::Fleeing => ("fleeing", "fleeing"),
        Intent::Hunting => ("hunting", "hunting"),
        Intent::Calm => ("calm", "calm"),
    })
}

fn affliction(affliction: Affliction) -> &'static str {
    match affliction {
        Affliction::Burning => "burning",
        Affliction::Envenomed => "envenomed",
        Affliction::Afraid => "afraid",
        Affliction::Confused => "confused",
        Affliction::Enraged => "enraged",
        Affliction::Weak => "weak",
        Affliction::Stunned => "stunned",
    }
}

pub fn feature(feature: Feature) -> String {
    match feature {
        Feature::Body { kind: known, glints } => {
            let whose = known.map(|known| format!(" of {}", kind(known))).unwrap_or_default();
            format!("{}remains{whose}", if glints { "glinting " } else { "" })
        }
        Feature::Loose(lying) => thing(lying),
        Feature::Chest { breathes: false } => "chest".into(),
        Feature::Chest { breathes: true } => "breathing chest".into(),
        Feature::Corpse { is_empty: false } => "your corpse".into(),
        Feature::Corpse { is_empty: true } => "your empty-handed corpse".into(),
        Feature::Vendor => "vendor".into(),
    }
}

pub fn trap_mark(mark: TrapMark) -> String {
    match mark {
        TrapMark::Marked { kind, is_armed } => {
            format!("{}{}", if is_armed { "" } else { "spent " }, kind.map_or("trap", trap))
        }
        TrapMark::Glint => "a glint".into(),
    }
}

pub fn ground(ground: Ground) -> &'static str {
    match ground {
        Ground::Wall => "wall",
        Ground::Floor => "floor",
        Ground::Gate => "the gate",
        Ground::StairsUp => "stairs up",
        Ground::StairsDown => "stairs down",
        Ground::SealedStairs => "barred stairs down",
        Ground::Door => terrain(TerrainKind::Door),
        Ground::Water => terrain(TerrainKind::Water),
        Ground::Chasm => terrain(TerrainKind::Chasm),
        Ground::Brazier { is_upright: true } => terrain(TerrainKind::Brazier),
        Ground::Brazier { is_upright: false } => "tipped brazier",
    }
}
