//! Figures on their way from tile to tile, and how far the camera is behind the hero.
//!
//! Invariant: a figure keeps to the path that it took. Each unfinished slide holds it back along that
//! path by the part that is left, so slides can overlap, and none waits for another.

use super::effects::Anchor;
use super::frame::{between, gap, middle, scaled, shifted};
use super::painter::Spot;
use stairwell_grid::Point;
use stairwell_scene::Millis;

const SLIDE: Millis = 80;
/// The time from one step of a held key to the next.
pub const STRIDE: Millis = 130;
/// A step that comes within this of the last is taken for a held key's.
const LONGEST_STRIDE: Millis = 160;
/// A lone step is already this far on in its first frame, so that a key is answered at once.
const HEAD_START: Millis = 12;
/// Over exactly two strides, the eases of a held key's steps add up to a constant speed.
const CAMERA_EASE: Millis = 2 * STRIDE;
const HURRIED_CAMERA_EASE: Millis = 120;

/// How long one Action's slides last.
#[derive(Clone, Copy)]
pub struct Pace {
    slide: Millis,
    head_start: Millis,
    camera: Millis,
}

impl Pace {
    /// For an Action that comes this long after the one before.
    pub fn after(pause: Millis) -> Self {
        match pause {
            ..SLIDE => Self { slide: SLIDE, head_start: 0, camera: HURRIED_CAMERA_EASE },
            // The slide lasts until the next step is due, or the walk would stutter.
            SLIDE..=LONGEST_STRIDE => Self { slide: pause, head_start: 0, camera: CAMERA_EASE },
            _ => Self { slide: SLIDE, head_start: HEAD_START, camera: CAMERA_EASE },
        }
    }
}

#[derive(Clone, Copy)]
pub struct Slide {
    pub who: Anchor,
    pub from: Point,
    pub to: Point,
    pub begins: Millis,
    pub pace: Pace,
}

impl Slide {
    /// From 1 to 0.
    fn left(&self, now: Millis) -> f32 {
        1.0 - share((now + self.pace.head_start).saturating_sub(self.begins), self.pace.slide)
    }

    pub fn end(&self) -> Millis {
        self.begins + if self.who == Anchor::Hero { self.pace.camera } else { self.pace.slide }
    }
}

/// Where a figure whose tile is `at` has got to, and how many steps it has still to make.
pub fn place(slides: &[Slide], who: Anchor, at: Point, now: Millis) -> (Spot, f32) {
    let own = || slides.iter().rev().filter(|slide| slide.who == who);
    let steps: f32 = own().map(|slide| slide.left(now)).sum();
    let (mut spot, mut behind) = (middle(at), steps);
    for slide in own() {
        if behind <= 0.0 {
            break;
        }
        spot = between(middle(slide.to), middle(slide.from), behind.min(1.0));
        behind -= 1.0;
    }
    (spot, steps)
}

/// From the hero's tile back to where the camera has got to.
pub fn camera_lag(slides: &[Slide], now: Millis) -> Spot {
    slides.iter().filter(|slide| slide.who == Anchor::Hero).fold((0.0, 0.0), |lag, slide| {
        let left = 1.0 - eased(share(now.saturating_sub(slide.begins), slide.pace.camera));
        shifted(lag, scaled(gap(middle(slide.to), middle(slide.from)), left))
    })
}

/// From 0 to 1.
pub fn share(elapsed: Millis, length: Millis) -> f32 {
    (elapsed as f32 / length as f32).min(1.0)
}

/// Gathers speed evenly for the first half, and loses it evenly in the second.
pub fn eased(share: f32) -> f32 {
    if share < 0.5 { 2.0 * share * share } else { 1.0 - 2.0 * (1.0 - share) * (1.0 - share) }
}
