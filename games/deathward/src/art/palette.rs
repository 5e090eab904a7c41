//! A cold crypt by torchlight. A colour means the same in pixels, in cells and in the interface.

use crate::content::{Affliction, AttackKind, Effect};
use crate::perception::Peril;
use stairwell_scene::{Palette, Rgb};

pub static PALETTE: Palette = Palette {
    page: UNSEEN,
    panel: Rgb::hex(0x10141f),
    control: Rgb::hex(0x1d2333),
    border: Rgb::hex(0x39415a),
    plain: BONE,
    muted: Rgb::hex(0x969db2),
    accent: EMBER,
    danger: Rgb::hex(0xff6b60),
    good: LIFE,
    info: Rgb::hex(0x86c3f0),
    magic: ARCANE,
};

pub const UNSEEN: Rgb = Rgb::hex(0x06080e);
pub const BONE: Rgb = Rgb::hex(0xe9e1cd);
pub const WHITE: Rgb = Rgb::hex(0xffffff);
pub const EMBER: Rgb = Rgb::hex(0xf4b84e);
pub const FIRE: Rgb = Rgb::hex(0xff7a26);
pub const BLOOD: Rgb = Rgb::hex(0xf0352f);
pub const LIFE: Rgb = Rgb::hex(0x7fd88a);
pub const BILE: Rgb = Rgb::hex(0x8fe63a);
pub const ICE: Rgb = Rgb::hex(0xaee2ff);
pub const ARCANE: Rgb = Rgb::hex(0xc79cff);
pub const STEEL: Rgb = Rgb::hex(0xaab4c6);

pub fn of_effect(effect: Effect) -> Rgb {
    match effect {
        Effect::Swift => Rgb::hex(0x4fe3d6),
        Effect::Mighty => FIRE,
        Effect::Stoneskin => STEEL,
        Effect::Regenerating => Rgb::hex(0xff9ec4),
        Effect::Vigor => Rgb::hex(0x5d9bff),
        Effect::Raging => BLOOD,
        Effect::Warded => Rgb::hex(0x8f86ff),
        Effect::Levitating => BONE,
        Effect::Heroic => EMBER,
        Effect::Sanctuary => WHITE,
        Effect::Poisoned => BILE,
        Effect::Weak => Rgb::hex(0xa08a6a),
        Effect::Confused => ARCANE,
        Effect::Frozen => ICE,
    }
}

pub fn of_peril(peril: Peril) -> Rgb {
    match peril {
        Peril::Smash => BLOOD,
        Peril::Bile => BILE,
        Peril::Lance => ARCANE,
        Peril::Gaze | Peril::Ray => ICE,
        Peril::Strike(AttackKind::Hook) => EMBER,
        Peril::Strike(AttackKind::Burst) => BILE,
        Peril::Strike(AttackKind::Coals) => FIRE,
        // Not blue, which would be lost on the water.
        Peril::Strike(AttackKind::Wave) => Rgb::hex(0xff6ec8),
        Peril::Strike(AttackKind::Reap) => Rgb::hex(0x30e0c8),
        Peril::Strike(AttackKind::Call | AttackKind::Pounce) => ARCANE,
        Peril::Strike(_) => BLOOD,
    }
}

pub fn of_affliction(affliction: Affliction) -> Rgb {
    match affliction {
        Affliction::Burning => FIRE,
        Affliction::Envenomed => BILE,
        Affliction::Afraid => BONE,
        Affliction::Confused => ARCANE,
        Affliction::Enraged => BLOOD,
        Affliction::Weak => of_effect(Effect::Weak),
        Affliction::Stunned => ICE,
    }
}
