//! The board as pixels and as cells. Both are made from a [`View`] alone.

mod camera;
mod canvas;
mod cells;
mod colours;
mod ghost;
mod motion;
mod portraits;
mod poster;
mod sprites;
#[cfg(test)]
mod tests;
mod tile_painter;

pub use camera::CANVAS;
pub use canvas::Painter;
pub use cells::{board, monsters};
pub use colours::PALETTE;
pub use ghost::ghost;
pub use portraits::Portrait;
pub use poster::POSTER;

use crate::content::{Loot, Species};
use crate::rules::{Ground, Tiles, View};
use stairwell_grid::{Dir, Point};
use stairwell_scene::{Dock, Frame, Ornament, PlayArea, Skin, Typeface};

pub const SKIN: Skin = Skin {
    palette: &PALETTE,
    typeface: Typeface::Sans,
    ornament: Ornament::Rounded,
    play_area: Some(PlayArea {
        lists_monsters: false,
        width: CANVAS.width as u16,
        height: CANVAS.height as u16,
        frame: Frame::Border,
        dock: Dock::Beside,
    }),
};

/// All that shows on one tile, under whoever stands there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Look {
    ground: Ground,
    is_occupied: bool,
    is_marked: bool,
    /// A wall with known floor below it shows its bricks, which gives rooms their depth.
    wall_face: bool,
    /// What lies there is Wild's crimson potion, and not Classic's.
    is_flask: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Figure {
    Hero,
    Enemy(Species),
}

impl Look {
    const FOG: Self =
        Self { ground: Ground::Fog, is_occupied: false, is_marked: false, wall_face: false, is_flask: false };

    fn at(at: Point, view: View, marked: &Tiles) -> Self {
        let ground = view.ground(at);
        Self {
            ground,
            is_occupied: matches!(ground, Ground::Item(_)) && view.enemy_at(at).is_some(),
            is_marked: marked.contains(at),
            is_flask: ground == Ground::Item(Loot::Potion) && view.rules().is_wild,
            wall_face: ground == Ground::Wall
                && !matches!(view.ground(at + Dir::Down), Ground::Fog | Ground::Wall),
        }
    }
}
