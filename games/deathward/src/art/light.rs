//! The colour of the light on the map: warm by the torch, cold in memory.
//!
//! Invariant: light is worked out from explored ground alone, so its shape reveals no unseen room.

use super::frame::{distance, middle};
use super::painter::Spot;
use super::palette::WHITE;
use crate::content::SIGHT;
use crate::perception::{Ground, Senses};
use stairwell_grid::Point;
use stairwell_scene::Rgb;

pub const MEMORY: Rgb = Rgb::hex(0x3e4e78);
/// Where memory meets the unseen.
pub const FRONTIER: Rgb = faded(MEMORY);
/// Things stand out from the ground that they are remembered on.
const REMEMBERED_THING: Rgb = Rgb::hex(0x7c8cb8);
const TORCH: Rgb = Rgb::hex(0xffdca6);
const DAYLIGHT: Rgb = Rgb::hex(0xe8d8c0);
/// At the limit of sight, for each five floors: grey, mould, amethyst and rust.
const GLOOM: [Rgb; 4] = [Rgb::hex(0x7c7078), Rgb::hex(0x64785e), Rgb::hex(0x7a6690), Rgb::hex(0x945a54)];

#[derive(Clone, Copy)]
pub struct Lighting<'a> {
    senses: Senses<'a>,
    /// None where all is evenly lit.
    torch: Option<Spot>,
}

impl<'a> Lighting<'a> {
    pub fn by_torch(senses: Senses<'a>, torch: Spot) -> Self {
        Self { senses, torch: Some(torch) }
    }

    pub fn even(senses: Senses<'a>) -> Self {
        Self { senses, torch: None }
    }

    pub fn on_ground(self, at: Point) -> Rgb {
        if self.is_lit(at) { self.on(middle(at)) } else { MEMORY }
    }

    /// Whatever is in sight stays bright enough to be told at a glance.
    pub fn on_thing(self, at: Point) -> Rgb {
        if self.is_lit(at) { self.on(middle(at)).mix(WHITE, 70) } else { REMEMBERED_THING }
    }

    /// At the top left corner of a tile, from the four that meet there.
    pub fn at_corner(self, corner: Point) -> Rgb {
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
        let share = (100 * lit).checked_div(open).unwrap_or(if has_lit_wall { 45 } else { 0 });
        let spot = (corner.x.into(), corner.y.into());
        let light = if share == 0 { MEMORY } else { MEMORY.mix(self.on(spot), share as u8) };
        if has_unseen && self.torch.is_some() { faded(light) } else { light }
    }

    fn is_lit(self, at: Point) -> bool {
        self.torch.is_none() || self.senses.sees(at)
    }

    fn on(self, spot: Spot) -> Rgb {
        let Some(torch) = self.torch else { return DAYLIGHT };
        let gloom = GLOOM[usize::from(self.senses.floor().saturating_sub(1) / 5).min(GLOOM.len() - 1)];
        falloff(gloom, distance(torch, spot) / f32::from(SIGHT))
    }
}

/// From torchlight at 0 to `gloom` at 1, through amber.
pub fn falloff(gloom: Rgb, away: f32) -> Rgb {
    const AMBER: Rgb = Rgb::hex(0xe8a468);
    let away = away.min(1.0);
    let eased = (100.0 * away * away * (3.0 - 2.0 * away)) as u8;
    TORCH.mix(AMBER, (100.0 * away) as u8).mix(gloom, eased)
}

pub fn lit(colour: Rgb, light: Rgb) -> Rgb {
    let channel = |own: u8, light: u8| (u16::from(own) * u16::from(light) / 255) as u8;
    Rgb(channel(colour.0, light.0), channel(colour.1, light.1), channel(colour.2, light.2))
}

const fn faded(light: Rgb) -> Rgb {
    light.mix(Rgb(0, 0, 0), 50)
}
