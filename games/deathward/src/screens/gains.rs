//! What auto-move may take without asking: what Take all would, where that costs nothing.

use super::verb::Verb;
use crate::content::Slot;
use crate::perception::{Container, Senses, Thing};
use crate::rules::Piece;
use stairwell_scene::{Gathering, SightKind};

/// How to take the plain gains underfoot.
pub fn gathering(senses: Senses) -> Option<Gathering> {
    let gains = || senses.loot().map(|(_, thing)| thing).filter(|&thing| is_plain_gain(senses, thing));
    let is_of_note = |(container, thing)| {
        container == Container::Corpse || matches!(thing, Thing::Piece { .. } if is_tempting(senses, thing))
    };
    (gains().next().is_some() && gains().all(|thing| is_free(senses, thing)))
        .then(|| Gathering { input: Verb::TakeAll.input(), is_of_note: senses.loot().any(is_of_note) })
}

/// What exploring makes of a thing that lies on safe ground.
pub fn kind_of_loose(senses: Senses, thing: Thing) -> SightKind {
    match () {
        _ if is_plain_gain(senses, thing) && is_free(senses, thing) => SightKind::Gain,
        _ if is_tempting(senses, thing) => SightKind::Loot,
        _ => SightKind::Optional,
    }
}

/// What glinting remains hold is not known until the hero stands on them.
pub fn kind_of_remains(senses: Senses) -> SightKind {
    if senses.hero().is_hidden { SightKind::Loot } else { SightKind::Gain }
}

fn is_plain_gain(senses: Senses, thing: Thing) -> bool {
    match thing {
        Thing::Piece { piece, .. } => piece.is_better_than(worn_instead(senses, piece)),
        _ => senses.has_room_for(thing),
    }
}

/// A plain gain, or a trade-off.
pub(super) fn is_tempting(senses: Senses, thing: Thing) -> bool {
    match thing {
        Thing::Piece { piece, .. } => !worn_instead(senses, piece).is_as_good_as(piece),
        _ => senses.has_room_for(thing),
    }
}

/// Looting gives a hidden hero away, and the coat on a blade goes with the blade.
fn is_free(senses: Senses, thing: Thing) -> bool {
    let is_weapon = matches!(thing, Thing::Piece { piece, .. } if piece.gear.spec().slot == Slot::Weapon);
    let loses_coat = is_weapon && senses.coat().is_some();
    !senses.hero().is_hidden && !loses_coat
}

fn worn_instead(senses: Senses, piece: Piece) -> Piece {
    senses.hero().piece(piece.gear.spec().slot)
}
