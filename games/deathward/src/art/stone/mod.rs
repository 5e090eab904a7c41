//! The layers that a tile of ground is made of, as they would look in white light or in chalk.

mod bond;
mod chalk;
mod edges;
mod hollows;
mod masonry;
pub mod texture;

pub use bond::{Bond, PERIOD};
pub use edges::{EAVES, Sides, ragged};
pub use masonry::{Masonry, Phase};

use super::regions::Style;
use super::scenery::{Cover, Dye, Flooring, Hanging, Litter};
use tiny_skia::Pixmap;

/// A tile's layers from the bottom up. The first is opaque.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stone {
    pub medium: Medium,
    pub base: Layer,
    pub overlays: [Option<Layer>; 3],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Medium {
    /// As it is, ready to be lit.
    Solid,
    /// As it was mapped. It takes no light.
    Chalk,
}

/// There are few of these, so that each can be drawn once and kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Layer {
    /// All that is unexplored. It takes no light, and is so dark that half the resolution serves.
    Bedrock(Phase),
    Paving(Phase),
    /// By the walls around it.
    Shadow(Sides),
    WallTop(Phase),
    /// What a wall shows to open ground on its south.
    WallFace(Phase),
    /// By the open ground around it.
    Rim(Sides),
    Flooring(Flooring, Dye, Phase),
    /// By the ground around it that has no flooring.
    Border(Dye, Sides),
    /// By the corners that it reaches, in the order of [`super::shading::Corners`].
    Cover(Cover, [bool; 4]),
    /// With the number of one way for it to lie.
    Litter(Litter, u8),
    Hanging(Hanging, Dye),
    /// By the dry ground around it.
    Pool(Phase, Sides),
    /// By the ground and the walls around it.
    Chasm(Phase, Sides),
    Bridge {
        runs_down: bool,
    },
}

impl Stone {
    pub fn plain(base: Layer) -> Self {
        Self { medium: Medium::Solid, base, overlays: [None; 3] }
    }
}

impl Layer {
    pub fn draw(self, medium: Medium, style: &Style, side: u32) -> Pixmap {
        match (medium, self) {
            (Medium::Solid, _) | (_, Self::Bedrock(_)) => self.solid(style, side),
            (_, Self::Paving(phase)) => style.paving.trace(side, phase, [0, 8].map(|it| style.slate(it))),
            (_, Self::Rim(open)) => chalk::outline(side, open, style),
            (_, Self::Pool(..)) => chalk::dimmed(self.solid(style, side), 36),
            (_, Self::Chasm(..)) => chalk::dimmed(self.solid(style, side), 55),
            (_, Self::Hanging(..) | Self::Bridge { .. }) => chalk::copied(self.solid(style, side), style, 60),
            _ => chalk::copied(self.solid(style, side), style, 24),
        }
    }

    fn solid(self, style: &Style, side: u32) -> Pixmap {
        match self {
            Self::Bedrock(phase) => {
                texture::stretched(&style.bedrock().draw(side.div_ceil(2), phase, 0.0), side)
            }
            Self::Paving(phase) => style.paving.draw(side, phase, 0.0),
            Self::Shadow(walls) => edges::shadow(side, walls, style.roughness),
            Self::WallTop(phase) => style.wall_top.draw(side, phase, 0.0),
            Self::WallFace(phase) => style.wall_face.draw(side, phase, EAVES),
            Self::Rim(open) => edges::rim(side, open, style.rim, style.roughness),
            Self::Flooring(flooring, dye, phase) => flooring.draw(side, phase, dye, style),
            Self::Border(dye, outside) => edges::border(side, outside, dye.border(style)),
            Self::Cover(cover, corners) => cover.draw(side, corners),
            Self::Litter(litter, way) => litter.draw(side, way, style),
            Self::Hanging(hanging, dye) => hanging.draw(side, dye, style),
            Self::Pool(phase, dry) => hollows::pool(side, phase, dry),
            Self::Chasm(phase, ground) => hollows::chasm(side, phase, ground, style),
            Self::Bridge { runs_down } => hollows::bridge(side, runs_down),
        }
    }
}
