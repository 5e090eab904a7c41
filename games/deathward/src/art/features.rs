//! Paints what lies on the floor: stairs, traps, loot and braziers.

use super::canvas::{Canvas, Ink};
use super::clock::Clock;
use super::frame::middle;
use super::light::Lighting;
use super::marks::Mark;
use super::painter::Spot;
use super::palette::{BLOOD, EMBER, ICE, UNSEEN, WHITE};
use super::{Creature, Prop, Sprite, hoard};
use crate::content::TerrainKind;
use crate::perception::{Feature, Ground, Surroundings, TrapMark};

pub fn draw(canvas: &mut Canvas, around: &Surroundings, lighting: Lighting, clock: &Clock) {
    let (senses, shown) = (around.senses, canvas.frame.shown());
    let ink = |at| Ink::of(lighting.on_thing(at), 1.0);
    for at in shown.points() {
        if let Some(stairs) = senses.ground(at).and_then(sprite_of_ground) {
            // Faded underfoot, or the hero would be lost in them.
            let opacity = if at == senses.hero().at { 0.4 } else { 1.0 };
            canvas.sprite(stairs, middle(at), Ink { opacity, ..ink(at) });
        }
    }
    for &(at, mark) in around.traps.iter().filter(|&&(at, _)| shown.contains(at)) {
        match mark {
            TrapMark::Marked { kind, is_armed } => {
                canvas.sprite(Sprite::Prop(Prop::Trap { kind, is_armed }), middle(at), ink(at));
            }
            TrapMark::Glint => {
                canvas.mark(Mark::Glint, middle(at), Ink::of(ICE, clock.pulse(0.5)).sized(0.6))
            }
        }
    }
    for &(at, feature) in around.features.iter().filter(|&&(at, _)| shown.contains(at)) {
        let pulse = |least| if senses.sees(at) { clock.pulse(least) } else { 1.0 };
        let ((x, y), sprite) = (middle(at), sprite_of(feature));
        match feature {
            Feature::Chest { breathes: true } => mimic(canvas, (x, y), ink(at), pulse(0.0)),
            // Loot shrinks into a corner, so as not to hide stairs or a trap.
            _ if around.trap_at(at).is_some() || senses.ground(at).and_then(sprite_of_ground).is_some() => {
                canvas.sprite(sprite, (x + 0.2, y + 0.2), ink(at).sized(0.6));
            }
            Feature::Body { .. } | Feature::Corpse { is_empty: true } => {
                canvas.sprite(sprite, (x, y), ink(at))
            }
            Feature::Corpse { is_empty: false } | Feature::Vendor => {
                canvas.glow((x, y), 1.1, EMBER, 0.3);
                canvas.sprite(sprite, (x, y), ink(at));
            }
            _ if hoard::is_heap(feature, senses.floor()) => {
                if senses.sees(at) {
                    canvas.glow((x, y + 0.1), 0.9, hoard::GILDING, 0.45);
                }
                canvas.mark(Mark::Heap, (x, y), ink(at));
            }
            Feature::Loose(_) | Feature::Chest { .. } => {
                canvas.mark(Mark::Shadow, (x, y - 0.04), Ink::PLAIN);
                canvas.sprite(sprite, (x, y), ink(at));
            }
        }
        if let Feature::Body { glints: true, .. } = feature {
            let glint = Ink::of(EMBER.mix(WHITE, 40), pulse(0.3)).sized(0.5);
            canvas.mark(Mark::Glint, (x + 0.22, y - 0.16), glint);
        }
    }
}

pub fn sprite_of(feature: Feature) -> Sprite {
    match feature {
        Feature::Body { kind, .. } => Sprite::Creature(Creature::Body(kind)),
        Feature::Loose(thing) => Sprite::of(thing),
        Feature::Chest { .. } => Sprite::Prop(Prop::Chest),
        Feature::Corpse { .. } => Sprite::Creature(Creature::Corpse),
        Feature::Vendor => Sprite::Creature(Creature::Vendor),
    }
}

/// For what stands on the ground, or is cut into it. A door is drawn to suit its wall.
pub fn sprite_of_ground(ground: Ground) -> Option<Sprite> {
    match ground {
        Ground::Wall | Ground::Floor | Ground::Door | Ground::Water | Ground::Chasm => None,
        Ground::Gate => Some(Sprite::Prop(Prop::Gate)),
        Ground::StairsUp => Some(Sprite::Prop(Prop::StairsUp)),
        Ground::StairsDown => Some(Sprite::Prop(Prop::StairsDown)),
        Ground::SealedStairs => Some(Sprite::Prop(Prop::SealedStairs)),
        Ground::Brazier { is_upright: true } => Some(Sprite::Prop(Prop::Terrain(TerrainKind::Brazier))),
        Ground::Brazier { is_upright: false } => Some(Sprite::Prop(Prop::TippedBrazier)),
    }
}

/// A chest outlined in red, whose lid lifts with each breath.
fn mimic(canvas: &mut Canvas, (x, y): Spot, ink: Ink, pulse: f32) {
    const HINGE: f32 = 0.48;
    const OUTLINE: f32 = 0.055;
    let (chest, lift) = (Sprite::Prop(Prop::Chest), 0.1 * pulse);
    for (across, down) in [(-OUTLINE, 0.0), (OUTLINE, 0.0), (0.0, OUTLINE), (0.0, -OUTLINE - lift)] {
        canvas.sprite(chest, (x + across, y + down), Ink { wash: (BLOOD, 1.0), ..ink });
    }
    canvas.sprite(chest, (x, y), Ink { wash: (BLOOD.mix(UNSEEN, 70), 1.0), ..ink });
    canvas.sprite(chest, (x, y), Ink { rows: (HINGE, 1.0), ..ink });
    canvas.sprite(chest, (x, y - lift), Ink { rows: (0.0, HINGE), ..ink });
}
