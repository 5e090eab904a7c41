//! Labels for items, which say how a thing looks until it is known what it is.

use super::{capitalised, lessons, names, span, with_article};
use crate::content::{Potion, Scroll, Slot, Span};
use crate::rules::Piece;
use crate::senses::Thing;

/// By look: in full, and for a slot of the pack.
const COLOURS: [(&str, &str); Potion::ALL.len()] = [
    ("deep crimson", "Crimson"),
    ("viscous green", "Green"),
    ("cloudy blue", "Cloudy blue"),
    ("molten gold", "Molten gold"),
    ("milk-white", "White"),
    ("inky black", "Black"),
    ("fizzing pink", "Pink"),
    ("burnt orange", "Orange"),
    ("pale violet", "Violet"),
    ("murky brown", "Brown"),
    ("icy cyan", "Cyan"),
    ("sulphur yellow", "Yellow"),
    ("quicksilver", "Quicksilver"),
    ("sea-green", "Sea-green"),
    ("rusty red", "Rusty red"),
    ("midnight blue", "Midnight"),
    ("smoky grey", "Grey"),
    ("glowing lime", "Lime"),
];

/// By look: what is pressed into the wax.
#[rustfmt::skip]
const SEALS: [&str; Scroll::ALL.len()] = [
    "moon", "sun", "eye", "key", "crown", "serpent", "thorn", "wave", "star",
    "hand", "skull", "tower", "arrow", "spiral", "cross", "flame", "feather", "hourglass",
];

/// The most characters that a slot of the pack has room for.
pub(super) const SLOT_WIDTH: usize = 12;

pub fn thing(thing: Thing) -> String {
    capitalised(&noun(thing))
}

/// For the middle of a sentence.
pub(super) fn phrase(thing: Thing) -> String {
    match thing {
        Thing::Gold(_) => noun(thing),
        Thing::Piece { .. } => format!("the {}", noun(thing)),
        _ => with_article(&noun(thing)),
    }
}

pub fn noun(thing: Thing) -> String {
    match thing {
        Thing::Gold(gold) => format!("{gold} gold"),
        Thing::Potion { kind: Some(kind), .. } => format!("Potion of {}", names::potion(kind)),
        Thing::Potion { look, .. } => format!("{} potion", COLOURS[usize::from(look)].0),
        Thing::Scroll { kind: Some(kind), .. } => format!("Scroll of {}", names::scroll(kind)),
        Thing::Scroll { look, .. } => format!("{}-sealed scroll", SEALS[usize::from(look)]),
        Thing::Piece { piece: Piece { gear, bonus: 0 }, .. } => names::gear(gear).into(),
        Thing::Piece { piece: Piece { gear, bonus }, .. } => format!("{} +{bonus}", names::gear(gear)),
    }
}

/// For a slot of the pack.
pub fn short(thing: Thing) -> String {
    match thing {
        Thing::Gold(_) => "Gold".into(),
        Thing::Potion { kind: Some(Potion::GreaterHealing), .. } => "Full Healing".into(),
        Thing::Potion { kind: Some(kind), .. } => names::potion(kind).into(),
        Thing::Potion { look, .. } => COLOURS[usize::from(look)].1.into(),
        Thing::Scroll { kind: Some(Scroll::DetectTreasure), .. } => "Treasure".into(),
        Thing::Scroll { kind: Some(Scroll::EnchantWeapon), .. } => "Ench. Weapon".into(),
        Thing::Scroll { kind: Some(Scroll::EnchantArmour), .. } => "Ench. Armour".into(),
        Thing::Scroll { kind: Some(kind), .. } => names::scroll(kind).into(),
        Thing::Scroll { look, .. } => {
            let seal = capitalised(SEALS[usize::from(look)]);
            Some(format!("{seal} seal")).filter(|label| label.len() <= SLOT_WIDTH).unwrap_or(seal)
        }
        Thing::Piece { piece, .. } => format!("{:?}", piece.gear.spec().slot),
    }
}

/// One line on what it does, as far as that is known.
pub fn detail(thing: Thing) -> String {
    match thing {
        Thing::Gold(_) => "Of use to a vendor".into(),
        Thing::Potion { kind, .. } => {
            kind.map_or_else(|| "Drink it to learn it".into(), lessons::potion_gist)
        }
        Thing::Scroll { kind, .. } => kind.map_or_else(|| "Read it to learn it".into(), lessons::scroll_gist),
        Thing::Piece { piece, is_known } => match lessons::gear_gist(piece.gear).filter(|_| is_known) {
            Some(gist) => format!("{}; {gist}", figures(piece)),
            None if !is_known && piece.gear.is_magical() => format!("{}; magical", figures(piece)),
            None => figures(piece),
        },
    }
}

/// With the bonus counted in.
pub fn figures(Piece { gear, bonus }: Piece) -> String {
    let spec = gear.spec();
    let Span(least, most) = spec.damage;
    let worth = match spec.slot {
        Slot::Weapon => span(Span(least.saturating_add(bonus), most.saturating_add(bonus))),
        Slot::Boots if spec.defence == 0 && spec.speed != 0 => return format!("{:+} speed", spec.speed),
        Slot::Boots => format!("+{} def", spec.defence),
        Slot::Armour => format!("+{} def", spec.defence.saturating_add(bonus)),
    };
    if spec.speed == 0 { worth } else { format!("{worth}, {:+} speed", spec.speed) }
}
