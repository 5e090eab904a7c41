//! Brief effects, and how each looks partway through.

use super::Sprite;
use super::canvas::{Canvas, Ink};
use super::frame::{between, distance, middle, scatter, toward};
use super::marks::Mark;
use super::painter::Spot;
use super::palette::{BLOOD, EMBER, FIRE, UNSEEN, WHITE};
use stairwell_grid::Point;
use stairwell_scene::{Millis, Rgb};
use std::f32::consts::{PI, TAU};

/// An effect, on a tile and in a colour, that begins some time after the Action.
#[derive(Clone, Copy)]
pub struct TimedEffect {
    pub effect: Effect,
    pub at: Point,
    pub colour: Rgb,
    pub delay: Millis,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Effect {
    /// These four move or colour whoever stands on the tile.
    Lunge {
        toward: Point,
    },
    Hop,
    Flash,
    Aura {
        lasts: Millis,
    },
    /// `lane` stacks those that rise from one tile.
    Number {
        value: u16,
        style: Numeral,
        lane: u8,
    },
    Slash,
    /// An arrowhead on the side from which a wound came.
    Wound {
        from: Point,
    },
    Missile {
        from: Point,
    },
    Beam {
        from: Point,
    },
    Trail {
        from: Point,
    },
    Sparks {
        count: u8,
        reach: f32,
    },
    Motes,
    Cloud,
    Wave {
        reach: f32,
    },
    Implosion,
    Blaze {
        reach: f32,
    },
    Sign(Mark),
    Dissolve {
        sprite: Sprite,
        is_flipped: bool,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Numeral {
    Plain,
    Large,
    Gain,
}

/// How the running effects have moved and coloured a figure.
#[derive(Clone, Copy)]
pub struct Pose {
    pub spot: Spot,
    pub wash: (Rgb, f32),
}

impl Pose {
    pub fn of(at: Point, effects: &[TimedEffect], elapsed: Millis) -> Self {
        let mut pose = Self { spot: middle(at), wash: (WHITE, 0.0) };
        for timed in effects.iter().filter(|timed| timed.at == at) {
            let Some(done) = timed.progress(elapsed) else { continue };
            // A figure is already under way in the first frame, so that a key is answered at once.
            let swing = (PI * (0.2 + 0.8 * done)).sin();
            match timed.effect {
                Effect::Lunge { toward: goal } => pose.spot = toward(pose.spot, middle(goal), 0.36 * swing),
                Effect::Hop => pose.spot.1 -= 0.09 * swing,
                Effect::Flash => pose.wash = (timed.colour, 0.9 * (1.0 - done)),
                Effect::Aura { .. } => pose.wash = (timed.colour, 0.6 * (1.0 - done)),
                _ => {}
            }
        }
        pose
    }
}

impl Effect {
    pub fn follows_its_figure(self) -> bool {
        matches!(self, Self::Flash | Self::Aura { .. } | Self::Number { .. } | Self::Sign(_))
    }

    fn length(self) -> Millis {
        match self {
            Self::Lunge { .. } | Self::Hop | Self::Missile { .. } => 150,
            Self::Flash | Self::Slash | Self::Trail { .. } => 220,
            Self::Beam { .. } | Self::Implosion | Self::Dissolve { .. } => 300,
            Self::Sparks { .. } | Self::Wave { .. } | Self::Sign(_) => 380,
            Self::Number { .. } | Self::Wound { .. } | Self::Motes | Self::Cloud | Self::Blaze { .. } => 500,
            Self::Aura { lasts } => lasts,
        }
    }
}

impl TimedEffect {
    pub fn end(&self) -> Millis {
        self.delay + self.effect.length()
    }

    /// From 0 to 1, while it plays.
    fn progress(&self, elapsed: Millis) -> Option<f32> {
        let is_playing = (self.delay..self.end()).contains(&elapsed);
        is_playing.then(|| (elapsed - self.delay) as f32 / self.effect.length() as f32)
    }

    pub fn draw(&self, canvas: &mut Canvas, elapsed: Millis) {
        let Some(done) = self.progress(elapsed) else { return };
        let (spot @ (x, y), colour) = (middle(self.at), self.colour);
        let (left, spread, fade) = (1.0 - done, 1.0 - (1.0 - done).powi(2), (3.0 * (1.0 - done)).min(1.0));
        match self.effect {
            Effect::Lunge { .. } | Effect::Hop | Effect::Flash => {}
            Effect::Aura { .. } => canvas.glow(spot, 1.2, colour, 0.55 * left),
            Effect::Number { value, style, lane } => {
                let height = 0.45 + 0.5 * (spread + f32::from(lane));
                number(canvas, (x, y - height), value, style, Ink::of(colour, fade));
            }
            Effect::Slash => {
                let rows = (0.0, (0.5 + 2.0 * done).min(1.0));
                canvas.mark(Mark::Slash, spot, Ink { rows, ..Ink::of(colour, left) });
            }
            Effect::Wound { from } => arrowhead(canvas, spot, middle(from), 0.62 - 0.14 * spread, fade),
            Effect::Missile { from } => {
                let along = |share: f32| between(middle(from), spot, share.clamp(0.0, 1.0));
                canvas.beam(along(done - 0.3), along(done + 0.2), 0.08, colour, 0.7);
                canvas.spark(along(done + 0.2), 0.18, colour.mix(WHITE, 30), 1.0);
            }
            Effect::Beam { from } => {
                canvas.beam(middle(from), spot, 0.1 + 0.3 * left, colour, 0.7 * fade);
                canvas.beam(middle(from), spot, 0.12 * left, WHITE, fade);
            }
            Effect::Trail { from } => {
                canvas.beam(between(middle(from), spot, done), spot, 0.2, colour, 0.35 * left)
            }
            Effect::Sparks { count, reach } => {
                for (across, down) in self.scattered(count, reach * (0.2 + 0.8 * spread)) {
                    let spark = (x + across, y + down + 0.3 * done * done);
                    canvas.spark(spark, 0.04 + 0.06 * left, colour, fade);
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
                for (across, down) in self.scattered(6, 0.2 + 0.6 * spread) {
                    canvas.glow((x + across, y + down - 0.3 * done), 0.45 + 0.3 * done, colour, 0.6 * left);
                }
            }
            Effect::Wave { reach } => {
                canvas.ring(spot, 0.3 + reach * spread, 0.14 + reach / 12.0, colour, 0.8 * left)
            }
            Effect::Implosion => canvas.ring(spot, 0.2 + left, 0.16, colour, fade),
            Effect::Blaze { reach } => {
                canvas.glow(spot, reach.min(3.0), EMBER, 0.8 * left);
                for (across, down) in self.scattered((6.0 * reach) as u8, reach * (0.3 + 0.7 * spread)) {
                    let flame = (x + across, y + down - 0.4 * done);
                    let cooling = (70.0 * done) as u8;
                    canvas.mark(Mark::Flame, flame, Ink::of(FIRE.mix(BLOOD, cooling), 0.9 * fade).sized(0.8));
                    let core = (flame.0, flame.1 + 0.14);
                    canvas.mark(Mark::Flame, core, Ink::of(EMBER.mix(FIRE, cooling), fade).sized(0.45));
                }
            }
            Effect::Sign(mark) => {
                canvas.mark(mark, (x, y - 0.4 - 0.3 * spread), Ink::of(colour, fade).sized(0.55))
            }
            Effect::Dissolve { sprite, is_flipped } => {
                let ink = Ink { wash: (colour, 0.8), opacity: left, is_flipped, ..Ink::PLAIN };
                canvas.sprite(sprite, (x, y - 0.25 * spread), ink);
            }
        }
    }

    /// Offsets all round the tile, which are the same in every frame but for their reach.
    fn scattered(&self, count: u8, reach: f32) -> impl Iterator<Item = Spot> {
        let seed = i32::from(self.at.x) * 64 + i32::from(self.at.y);
        (0..count).map(move |index| {
            let roll = scatter(seed, index.into());
            let angle = TAU * (f32::from(index) + (roll % 16) as f32 / 16.0) / f32::from(count);
            let length = reach * (0.4 + 0.6 * (roll / 16 % 16) as f32 / 15.0);
            (length * angle.cos(), length * angle.sin())
        })
    }
}

fn number(canvas: &mut Canvas, (x, y): Spot, value: u16, style: Numeral, ink: Ink) {
    let size = if style == Numeral::Large { 0.8 } else { 0.56 };
    let sign = (style == Numeral::Gain).then_some(Mark::Plus);
    let digits = value.to_string().into_bytes().into_iter().map(|digit| Mark::Digit(digit - b'0'));
    let marks: Vec<Mark> = sign.into_iter().chain(digits).collect();
    for (index, &mark) in marks.iter().enumerate() {
        let aside = 0.62 * size * (index as f32 - (marks.len() - 1) as f32 / 2.0);
        canvas.mark(mark, (x + aside, y), ink.sized(size));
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
