//! Whatever lives, or once did.

mod folk;
mod horrors;
mod remains;
mod spirits;
mod vermin;
mod warriors;

use super::Beast;
use super::pen::Pen;
use super::pen::paints::*;
use crate::content::Kind;
use stairwell_scene::Rgb;

pub fn draw(pen: &mut Pen, beast: Beast) {
    match beast {
        Beast::Hero => folk::hero(pen),
        Beast::Vendor => folk::vendor(pen),
        Beast::Unknown => spirits::unknown(pen),
        Beast::Monster(kind) => (likeness(kind).draw)(pen, likeness(kind).hide),
        Beast::Body(Some(kind)) => remains::body(pen, kind, muted(likeness(kind).hide)),
        Beast::Body(None) => remains::heap(pen),
        Beast::Corpse => remains::corpse(pen),
        Beast::Emblem => remains::emblem(pen),
    }
}

pub fn glyph(beast: Beast) -> (char, Rgb) {
    match beast {
        Beast::Hero => ('@', WHITE),
        Beast::Vendor => ('&', GOLD),
        Beast::Unknown => ('?', spirits::DREAD),
        Beast::Monster(kind) => (likeness(kind).letter, likeness(kind).hide.mix(WHITE, 20)),
        Beast::Body(kind) => ('%', kind.map_or(STONE, |kind| likeness(kind).hide.mix(STONE, 60))),
        Beast::Corpse => ('+', light(CLOAK)),
        Beast::Emblem => ('+', BONE),
    }
}

/// One colour serves a kind's picture, its letter and its body.
struct Likeness {
    letter: char,
    hide: Rgb,
    draw: fn(&mut Pen, Rgb),
}

fn likeness(kind: Kind) -> Likeness {
    let row = |letter, hide, draw: fn(&mut Pen, Rgb)| Likeness { letter, hide: Rgb::hex(hide), draw };
    match kind {
        Kind::AngryRat => row('r', 0xa87850, vermin::angry_rat),
        Kind::PlagueRat => row('R', 0x9aa886, vermin::plague_rat),
        Kind::Kobold => row('k', 0xe07a34, warriors::kobold),
        Kind::Spitter => row('s', 0x86b535, vermin::spitter),
        Kind::Brute => row('B', 0xd08468, warriors::brute),
        Kind::Wraith => row('w', 0x8a86c8, spirits::wraith),
        Kind::Mimic => row('m', 0xb87a3c, horrors::mimic),
        Kind::Orc => row('o', 0x5fa552, warriors::orc),
        Kind::Flicker => row('f', 0xe85ad0, spirits::flicker),
        Kind::Beholder => row('e', 0xa85cb8, horrors::beholder),
        Kind::Golem => row('g', 0x9c9a90, horrors::golem),
        Kind::Poltergeist => row('p', 0xb4f2dc, spirits::poltergeist),
        Kind::Warden => row('W', 0xe0303c, warriors::warden),
    }
}

fn muted(paint: Rgb) -> Rgb {
    paint.mix(Rgb::hex(0x45444e), 48)
}
