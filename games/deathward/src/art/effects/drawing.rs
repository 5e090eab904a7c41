//! How each effect looks partway through.

use super::{Effect, Numeral, TimedEffect};
use crate::art::canvas::{Canvas, Ink};
use crate::art::figures::standing_on;
use crate::art::frame::{between, distance, middle, scatter, shifted, toward};
use crate::art::marks::Mark;
use crate::art::numerals;
use crate::art::painter::Spot;
use crate::art::palette::{BLOOD, UNSEEN, WHITE};
use crate::content::{HEIGHT, WIDTH};
use stairwell_scene::Millis;
use std::f32::consts::TAU;

impl TimedEffect {
    /// `spot` is where its anchor is.
    pub fn draw(&self, canvas: &mut Canvas, spot @ (x, y): Spot, now: Millis) {
        let colour = self.colour;
        let done = match (self.progress(now), self.effect) {
            (Some(done), _) => done,
            (None, Effect::Dissolve { .. } | Effect::Plunge { .. }) if now < self.begins => 0.0,
            (None, _) => return,
        };
        let (left, spread, fade) = (1.0 - done, 1.0 - (1.0 - done).powi(2), (3.0 * (1.0 - done)).min(1.0));
        match self.effect {
            Effect::Lunge { .. } | Effect::Hop | Effect::Flash | Effect::Fall | Effect::Shake { .. } => {}
            Effect::Aura { .. } => canvas.glow(spot, 1.2, colour, 0.55 * left),
            Effect::Entrance => canvas.glow((x, y - 0.5), 2.8, colour, 0.55 * left * (8.0 * done).min(1.0)),
            Effect::Number { value, style, lane } => {
                let size = if style == Numeral::Large { 0.8 } else { 0.56 };
                let sign = (style == Numeral::Gain).then_some(Mark::Plus);
                let marks: Vec<Mark> = sign.into_iter().chain(numerals::digits(value.into())).collect();
                let height = 0.3 + size / 2.0 + 0.5 * (spread + f32::from(lane));
                numerals::write(canvas, &marks, (x, y - height), Ink::of(colour, fade).sized(size));
            }
            Effect::Slash => {
                let rows = (0.0, (0.5 + 2.0 * done).min(1.0));
                canvas.mark(Mark::Slash, spot, Ink { rows, ..Ink::of(colour, left) });
            }
            Effect::Wound { from } => arrowhead(canvas, spot, middle(from), 0.62 - 0.14 * spread, fade),
            Effect::Missile { from } => {
                let along = |share: f32| between(middle(from), spot, share.clamp(0.0, 1.0));
                canvas.beam(along(done - 0.35), along(done), 0.1, colour, 0.7);
                canvas.spark(along(done), 0.2, colour.mix(WHITE, 30), 1.0);
            }
            Effect::Dart { from } => {
                let tip = between(from, spot, 0.1 + 0.9 * done);
                canvas.beam(from, tip, 0.03, colour, 0.35);
                canvas.beam(toward(tip, from, distance(tip, from).min(0.5)), tip, 0.06, WHITE, 1.5);
            }
            Effect::Beam { from } => {
                let from = toward(middle(from), spot, 0.3);
                canvas.beam(from, spot, 0.1 + 0.24 * left, colour, 0.7 * fade);
                canvas.beam(from, spot, 0.1 * left, WHITE, fade);
            }
            Effect::Lightning { from } => {
                let joints = 2 * distance(middle(from), spot).ceil() as u8;
                let kinks = self.scattered(joints, 0.3).zip(1..joints).map(|(kink, joint)| {
                    let side = if joint % 2 == 0 { kink } else { (-kink.0, -kink.1) };
                    shifted(between(middle(from), spot, f32::from(joint) / f32::from(joints)), side)
                });
                kinks.chain([spot]).fold(middle(from), |start, end| {
                    canvas.beam(start, end, 0.12, colour, 0.5 * left);
                    canvas.beam(start, end, 0.04, WHITE, 2.0 * left);
                    end
                });
            }
            Effect::Trail { from } => {
                canvas.beam(between(middle(from), spot, done), spot, 0.2, colour, 0.35 * left)
            }
            Effect::Sparks { count, reach } => {
                for (across, down) in self.scattered(count, reach * (0.2 + 0.8 * spread)) {
                    let spark = (x + across, y + down + 0.3 * done * done);
                    canvas.spark(spark, 0.03 + 0.05 * left, colour, fade);
                }
            }
            Effect::Motes => {
                canvas.glow(spot, 0.9, colour, 0.4 * left);
                for (across, down) in self.scattered(8, 0.55) {
                    let mote = (x + across, y + down + 0.2 - 0.8 * done);
                    canvas.spark(mote, 0.07, colour.mix(WHITE, 30), fade);
                }
            }
            Effect::Cloud => {
                for (across, down) in self.scattered(6, 0.15 + 0.3 * spread) {
                    canvas.glow((x + across, y + down - 0.3 * done), 0.4 + 0.2 * done, colour, 0.6 * left);
                }
            }
            Effect::Wave { reach } => {
                canvas.ring(spot, 0.3 + (reach - 0.3) * spread, 0.14 + reach / 16.0, colour, 0.8 * left)
            }
            Effect::Peal => {
                // It gathers speed, so that it can be seen to leave the room and still reach the far corner.
                let diagonal = (WIDTH as f32).hypot(HEIGHT as f32);
                let radius = 0.4 + diagonal * done * (0.2 + 0.8 * done * done);
                canvas.ring(spot, radius, 0.24, colour, 0.7 * fade);
            }
            Effect::Implosion => canvas.ring(spot, 0.2 + left, 0.16, colour, fade),
            Effect::Sign(mark) => {
                canvas.mark(mark, (x, y - 0.4 - 0.3 * spread), Ink::of(colour, fade).sized(0.55))
            }
            Effect::Plunge { sprite, size, is_flipped, from } => {
                // It flies out over the drop, and then sinks behind the near edge.
                let ((x, y), sunk) = (between(middle(from), spot, (4.0 * done).min(1.0)), done * done);
                let ink =
                    Ink { wash: (colour, done), rows: (0.0, 1.0 - sunk), size, is_flipped, ..Ink::PLAIN };
                canvas.sprite(sprite, standing_on((x, y + sunk * size), size), ink);
            }
            Effect::Dissolve { sprite, size, is_flipped } => {
                let wash = (colour, if now < self.begins { 0.0 } else { 0.7 });
                let ink = Ink { wash, opacity: left * left, size, is_flipped, ..Ink::PLAIN };
                canvas.sprite(sprite, standing_on((x, y - 0.25 * spread), size), ink);
            }
        }
    }

    /// Offsets all round the anchor, which are the same in every frame but for their reach.
    fn scattered(&self, count: u8, reach: f32) -> impl Iterator<Item = Spot> {
        let seed = self.begins as i32;
        (0..count).map(move |index| {
            let roll = scatter(seed, index.into());
            let angle = TAU * (f32::from(index) + (roll % 16) as f32 / 16.0) / f32::from(count);
            let length = reach * (0.4 + 0.6 * (roll / 16 % 16) as f32 / 15.0);
            (length * angle.cos(), length * angle.sin())
        })
    }
}

/// It points at `victim` from the side of `source`.
fn arrowhead(canvas: &mut Canvas, victim: Spot, source: Spot, gap: f32, opacity: f32) {
    const WING: f32 = 0.2;
    let length = distance(victim, source).max(f32::EPSILON);
    let (across, down) = (WING * (source.1 - victim.1) / length, WING * (victim.0 - source.0) / length);
    let (tip, (x, y)) = (toward(victim, source, gap - WING / 2.0), toward(victim, source, gap + WING / 2.0));
    for (girth, colour) in [(0.12, UNSEEN), (0.07, BLOOD.mix(WHITE, 15))] {
        for wing in [(x + across, y + down), (x - across, y - down)] {
            canvas.beam(tip, wing, girth, colour, 2.0 * opacity);
        }
    }
}
