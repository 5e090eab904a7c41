//! The colour of the light on the map: bright by the torch and by lamps, dim in memory.
//!
//! Invariant: light is worked out from explored ground alone, so its shape reveals no unseen room.

use super::frame::{distance, middle};
use super::painter::Spot;
use super::palette::WHITE;
use super::regions::Style;
use crate::content::SIGHT;
use crate::perception::{Ground, Senses};
use stairwell_grid::Point;
use stairwell_scene::{Light, Rgb};

/// Things stand out from the ground that they are remembered on.
const REMEMBERED_THING: Rgb = Rgb::hex(0xa0a4c0);
const DAYLIGHT: Rgb = Rgb::hex(0xe8e0d8);

#[derive(Clone, Copy)]
pub struct Lighting<'a> {
    senses: Senses<'a>,
    style: &'static Style,
    /// None where all is evenly lit.
    torch: Option<Spot>,
}

/// Something in sight that lights the ground near it in a colour of its own.
#[derive(Clone, Copy)]
pub struct Lamp {
    pub at: Spot,
    pub colour: Rgb,
}

impl<'a> Lighting<'a> {
    pub fn by_torch(senses: Senses<'a>, torch: Spot) -> Self {
        Self { torch: Some(torch), ..Self::even(senses) }
    }

    pub fn even(senses: Senses<'a>) -> Self {
        Self { senses, style: Style::of(senses.region()), torch: None }
    }

    /// How well a tile's ground is known.
    pub fn knowledge(self, at: Point) -> Light {
        match () {
            _ if !self.senses.explored().contains(at) => Light::Unseen,
            _ if self.is_lit(at) => Light::Lit,
            _ if self.senses.seen_this_life().contains(at) => Light::Remembered,
            _ => Light::Charted,
        }
    }

    /// Whatever is in sight stays bright enough to be told at a glance.
    pub fn on_thing(self, at: Point) -> Rgb {
        if self.is_lit(at) { self.on(middle(at)).mix(WHITE, 75) } else { REMEMBERED_THING }
    }

    /// At the top left corner of a tile, from the four that meet there.
    pub fn at_corner(self, corner: Point, lamps: &[Lamp]) -> Rgb {
        let (mut open, mut lit, mut has_lit_wall, mut has_unseen) = (0, 0, false, false);
        for (x, y) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
            let at = corner - Point::new(x, y);
            match self.senses.ground(at) {
                None => has_unseen = true,
                Some(Ground::Wall) => has_lit_wall |= self.is_lit(at),
                Some(_) => (open, lit) = (open + 1, lit + u16::from(self.is_lit(at))),
            }
        }
        // Only open ground carries light, so that none passes through a wall.
        let share = (100 * lit).checked_div(open).unwrap_or(if has_lit_wall { 70 } else { 0 });
        let (spot, memory) = ((corner.x.into(), corner.y.into()), self.style.memory);
        let shine = || lamps.iter().fold(self.on(spot), |light, lamp| lamp.tinge(light, spot));
        let light = if share == 0 { memory } else { memory.mix(shine(), share as u8) };
        if has_unseen && self.torch.is_some() { light.mix(Rgb(0, 0, 0), 40) } else { light }
    }

    pub fn on(self, spot: Spot) -> Rgb {
        let away = |torch| distance(torch, spot) / f32::from(SIGHT);
        self.torch.map_or(DAYLIGHT, |torch| falloff(self.style.torchlight, away(torch)))
    }

    fn is_lit(self, at: Point) -> bool {
        self.torch.is_none() || self.senses.sees(at)
    }
}

impl Lamp {
    /// In tiles.
    const REACH: f32 = 3.2;

    fn tinge(self, light: Rgb, spot: Spot) -> Rgb {
        let near = 1.0 - distance(self.at, spot) / Self::REACH;
        if near > 0.0 { light.mix(self.colour, (90.0 * near) as u8) } else { light }
    }
}

/// From the first colour at 0 to the last at 1.
pub fn falloff([near, halfway, far]: [Rgb; 3], away: f32) -> Rgb {
    let away = away.min(1.0);
    let eased = 200.0 * away * away * (3.0 - 2.0 * away);
    if eased < 100.0 { near.mix(halfway, eased as u8) } else { halfway.mix(far, (eased - 100.0) as u8) }
}

pub fn lit(colour: Rgb, light: Rgb) -> Rgb {
    let channel = |own: u8, light: u8| (u16::from(own) * u16::from(light) / 255) as u8;
    Rgb(channel(colour.0, light.0), channel(colour.1, light.1), channel(colour.2, light.2))
}
