//! What is on a tile, for whoever looks at it.

use super::{kind, thing, trap};
use crate::content::{Affliction, Kind};
use crate::senses::{Feature, Ground, Intent, Sighting, Tell, TrapMark};

pub fn figure(known: Option<Kind>) -> &'static str {
    known.map_or("something", kind)
}

pub fn sighting(monster: &Sighting) -> String {
    let name = figure(monster.kind);
    monster.tell.map_or(name.into(), |tell| format!("{name} ({})", condition(tell)))
}

/// Its health, what it is about, and what ails it.
pub fn condition(tell: Tell) -> String {
    let doing = if tell.is_asleep { Some("asleep") } else { tell.intent.map(intent) };
    let ailments = Affliction::ALL.into_iter().filter(|&it| tell.afflictions[it as usize]);
    let states =
        doing.map(String::from).into_iter().chain(ailments.map(|it| format!("{it:?}").to_lowercase()));
    states.fold(format!("{} of {} health", tell.hp, tell.max_hp), |all, state| format!("{all}, {state}"))
}

fn intent(intent: Intent) -> &'static str {
    match intent {
        Intent::Smash(_) => "winding up",
        Intent::Line { .. } => "taking aim",
        Intent::Gaze | Intent::Ray => "staring",
        Intent::Helpless => "helpless",
        Intent::Fleeing => "fleeing",
        Intent::Hunting => "hunting",
        Intent::Calm => "calm",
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
    }
}
