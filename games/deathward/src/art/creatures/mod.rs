//! Sprites of the hero, the vendor, monsters and their remains.

mod bones;
mod corpse;
mod guardians;
mod hero;
mod horrors;
mod remains;
mod servants;
mod spirits;
mod vendor;
mod vermin;
mod warden;
mod warriors;
mod wild_remains;
mod wildlife;

use super::Creature;
use super::painter::Painter;
use super::painter::materials::*;
use crate::content::MonsterKind;
use crate::content::gear::STARTING_GEAR;
use stairwell_scene::Rgb;

pub fn draw(painter: &mut Painter, creature: Creature) {
    match creature {
        Creature::Hero => hero::draw(painter, STARTING_GEAR),
        Creature::HeroWearing(outfit) => hero::draw(painter, outfit),
        Creature::Vendor => vendor::draw(painter),
        Creature::Unknown => spirits::unknown(painter),
        Creature::Monster(kind) => (appearance(kind).draw)(painter, appearance(kind).hide),
        Creature::Body(Some(kind)) => remains::body(painter, kind, muted(appearance(kind).hide)),
        Creature::Body(None) => remains::heap(painter),
        Creature::Bones => bones::heap(painter),
        Creature::Corpse => corpse::draw(painter),
        Creature::Emblem => remains::emblem(painter),
    }
}

pub fn glyph(creature: Creature) -> (char, Rgb) {
    match creature {
        Creature::Hero | Creature::HeroWearing(_) => ('@', WHITE),
        Creature::Vendor => ('&', GOLD),
        Creature::Unknown => ('?', spirits::DREAD),
        Creature::Monster(kind) => (appearance(kind).letter, appearance(kind).hide.mix(WHITE, 20)),
        Creature::Body(kind) => ('%', kind.map_or(STONE, |kind| appearance(kind).hide.mix(STONE, 60))),
        Creature::Bones => (';', BONE),
        Creature::Corpse => ('+', light(CLOAK)),
        Creature::Emblem => ('+', BONE),
    }
}

/// One colour serves a kind's picture, its letter and its body.
struct Appearance {
    letter: char,
    hide: Rgb,
    draw: fn(&mut Painter, Rgb),
}

fn appearance(kind: MonsterKind) -> Appearance {
    let row = |letter, hide, draw: fn(&mut Painter, Rgb)| Appearance { letter, hide: Rgb::hex(hide), draw };
    match kind {
        MonsterKind::AngryRat => row('r', 0xa87850, vermin::angry_rat),
        MonsterKind::PlagueRat => row('R', 0x9aa886, vermin::plague_rat),
        MonsterKind::Kobold => row('k', 0xe07a34, warriors::kobold),
        MonsterKind::Spitter => row('s', 0x86b535, vermin::spitter),
        MonsterKind::Brute => row('B', 0xd08468, warriors::brute),
        MonsterKind::Wraith => row('w', 0x8a86c8, spirits::wraith),
        MonsterKind::Mimic => row('m', 0xb87a3c, horrors::mimic),
        MonsterKind::Orc => row('o', 0x5fa552, warriors::orc),
        MonsterKind::Flicker => row('f', 0xe85ad0, spirits::flicker),
        MonsterKind::Beholder => row('e', 0xa85cb8, horrors::beholder),
        MonsterKind::Golem => row('g', 0x9c9a90, horrors::golem),
        MonsterKind::Poltergeist => row('p', 0xb4f2dc, spirits::poltergeist),
        MonsterKind::Warden => row('W', 0xe0303c, warden::draw),
        MonsterKind::Tusker => row('t', 0x9c6648, wildlife::tusker),
        MonsterKind::Cutpurse => row('c', 0x3fa88c, servants::cutpurse),
        MonsterKind::Angler => row('a', 0xc8688c, wildlife::angler),
        MonsterKind::Puffball => row('u', 0xecd8a0, wildlife::puffball),
        MonsterKind::Rattler => row('z', 0xe6dcc0, bones::rattler),
        MonsterKind::Sexton => row('x', 0x6c8468, servants::sexton),
        MonsterKind::Stoker => row('h', 0xd8602c, servants::stoker),
        MonsterKind::Turnkey => row('y', 0xd8b040, servants::turnkey),
        MonsterKind::Cellarer => row('C', 0xb83c64, guardians::cellarer),
        MonsterKind::DrownedMother => row('M', 0xc4bce4, guardians::drowned_mother),
        MonsterKind::BoneBishop => row('O', 0x9c54d0, bones::bishop),
        MonsterKind::WildWarden => row('W', 0xa050f0, warden::wild),
    }
}

fn muted(paint: Rgb) -> Rgb {
    paint.mix(Rgb::hex(0x45444e), 48)
}
