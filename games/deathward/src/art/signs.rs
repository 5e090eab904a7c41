//! What a monster's tell shows on its figure: health, afflictions, and any intent that covers no ground.

use super::canvas::{Canvas, Ink};
use super::clock::Clock;
use super::marks::Mark;
use super::painter::Spot;
use super::palette::{self, ARCANE, BLOOD, BONE, EMBER, ICE, LIFE, STEEL, UNSEEN, WHITE};
use super::{Prop, Sprite, numerals};
use crate::perception::{Intent, Tell};
use crate::rules::{AttackKind, Strike};
use stairwell_scene::Area;
use std::f32::consts::TAU;

pub fn draw(canvas: &mut Canvas, (x, y): Spot, size: f32, tell: Tell, clock: &Clock) {
    health_bar(canvas, (x - 0.5, y - 0.5), tell);
    wild_signs(canvas, (x, y), size, tell, clock);
    let sign = match tell.intent {
        _ if tell.is_asleep => Some((Mark::Asleep, ICE)),
        Some(Intent::Fleeing) => Some((Mark::Flag, BONE)),
        Some(Intent::Hunting) => Some((Mark::Alert, BLOOD)),
        Some(Intent::Calm) => Some((Mark::Calm, STEEL)),
        _ => None,
    };
    if let Some((mark, colour)) = sign {
        canvas.mark(mark, (x + 0.36, y - 0.32 - 0.08 * clock.pulse(0.0)), Ink::of(colour, 1.0).sized(0.46));
    }
    for (affliction, index) in tell.afflictions().zip(0u8..) {
        let spot = (x - 0.38 + 0.28 * f32::from(index / 3), y - 0.36 + 0.28 * f32::from(index % 3));
        let ink = Ink::of(palette::of_affliction(affliction), 1.0).sized(0.36);
        canvas.mark(Mark::Affliction(affliction), spot, ink);
    }
}

fn health_bar(canvas: &mut Canvas, corner: Spot, Tell { hp, max_hp, .. }: Tell) {
    let ((x, y), tile) = (canvas.frame.pixel(corner), canvas.frame.tile);
    let (x, y) = (x.round() as i32, y.round() as i32);
    let (margin, edge, height) = (tile / 7, 1 + tile / 64, (tile / 12).max(2));
    let bar = Area::new(x + margin, y + tile - height - edge, tile - 2 * margin, height);
    let (hp, max_hp) = (i32::from(hp), i32::from(max_hp));
    let colour = match () {
        _ if 3 * hp <= max_hp => BLOOD,
        _ if 3 * hp <= 2 * max_hp => EMBER,
        _ => LIFE,
    };
    canvas.bar(Area::new(bar.x - edge, bar.y - edge, bar.width + 2 * edge, height + 2 * edge), UNSEEN, 0.85);
    canvas.bar(Area { width: (bar.width * hp / max_hp).clamp(1, tile), ..bar }, colour, 1.0);
}

/// For the intents that Wild adds. `size` is the figure's.
fn wild_signs(canvas: &mut Canvas, (x, y): Spot, size: f32, tell: Tell, clock: &Clock) {
    let head = y + 0.5 - 0.94 * size;
    match tell.intent {
        Some(Intent::Strike(Strike { attack: AttackKind::Riposte, .. })) => {
            canvas.ring((x, y), 0.68, 0.16, ICE, clock.pulse(0.5));
            canvas.mark(Mark::Guard, (x, y + 0.08), Ink::PLAIN.sized(0.66));
        }
        Some(Intent::Strike(Strike { attack: AttackKind::Call, .. })) => {
            let (sign, spot) = (Mark::Attack(AttackKind::Call, 0), (x, head + 0.3 * size));
            for (aside, is_flipped) in [(0.5 * size, false), (-0.5 * size, true)] {
                let ink = Ink { is_flipped, ..Ink::of(ARCANE, clock.pulse(0.5)).sized(0.8) };
                canvas.mark(sign, (spot.0 + aside, spot.1), ink);
            }
        }
        Some(Intent::Dazed(actions)) => {
            // A star for each action that is left.
            for star in 0..actions {
                let turn = TAU * (f32::from(star) / f32::from(actions) + 0.25 * clock.pulse(0.0));
                let spot = (x + 0.4 * turn.cos(), head - 0.1 + 0.08 * turn.sin());
                canvas.mark(Mark::Star, spot, Ink::of(EMBER.mix(WHITE, 20), 1.0).sized(0.38));
            }
        }
        Some(Intent::Heap(actions)) => {
            count(canvas, actions.into(), (x, y - 0.34), Ink::of(WHITE, 1.0).sized(0.5))
        }
        _ => {}
    }
    if tell.purse > 0 {
        let width = numerals::width(&Vec::from_iter(numerals::digits(tell.purse)), 0.36);
        canvas.sprite(Sprite::Prop(Prop::Gold), (x - width / 2.0, y - 0.76), Ink::PLAIN.sized(0.4));
        count(canvas, tell.purse, (x + 0.2, y - 0.76), Ink::of(EMBER, 1.0).sized(0.36));
    }
}

fn count(canvas: &mut Canvas, value: u32, spot: Spot, ink: Ink) {
    numerals::write(canvas, &Vec::from_iter(numerals::digits(value)), spot, ink);
}
