//! Labels for items, which say how a thing looks until it is known what it is.

use super::{capitalised, lessons, names, with_article};
use crate::content::{Potion, Scroll, Slot};
use crate::perception::Thing;
use crate::rules::{GearStats, Piece};
use strum::EnumCount;

/// By look: in full, and for a slot of the pack.
const COLOURS: [(&str, &str); Potion::COUNT] = [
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
const SEALS: [&str; Scroll::COUNT] = [
    "moon", "sun", "eye", "key", "crown", "serpent", "thorn", "wave", "star",
    "hand", "skull", "tower", "arrow", "spiral", "cross", "flame", "feather", "hourglass",
];

/// The most characters that a slot of the pack has room for.
const SLOT_WIDTH: usize = 12;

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
        Thing::Piece { piece, .. } => names::slot(piece.gear.spec().slot).into(),
    }
}

/// One line on what it does, as far as that is known.
pub fn detail(thing: Thing) -> String {
    match thing {
        Thing::Gold(_) => "Of use to a vendor".into(),
        Thing::Potion { kind, .. } => {
            kind.map_or_else(|| "Drink it to learn it".into(), lessons::potion_summary)
        }
        Thing::Scroll { kind, .. } => {
            kind.map_or_else(|| "Read it to learn it".into(), lessons::scroll_summary)
        }
        Thing::Piece { piece, is_known } => match lessons::gear_traits(piece.gear) {
            _ if !is_known && piece.gear.is_magical() => format!("{}; magical", figures(piece)),
            traits if is_known && !traits.is_empty() => format!("{}; {}", figures(piece), traits.join(", ")),
            _ => figures(piece),
        },
    }
}

/// With the bonus counted in.
pub fn figures(piece: Piece) -> String {
    let GearStats { min_damage, max_damage, defence, speed } = piece.stats();
    let main = match piece.gear.spec().slot {
        Slot::Weapon => format!("{min_damage}-{max_damage}"),
        Slot::Boots if defence == 0 && speed != 0 => return format!("{speed:+} speed"),
        Slot::Armour | Slot::Boots => format!("+{defence} def"),
    };
    if speed == 0 { main } else { format!("{main}, {speed:+} speed") }
}
