//! The board as pixels and as cells. Both are made from the same [`Look`]s, so they always agree.

mod canvas;
mod cells;
mod colours;
mod ghost;
mod portraits;
mod sprites;
#[cfg(test)]
mod tests;
mod tile_painter;

pub use canvas::{CANVAS, Painter};
pub use cells::{board, monsters};
pub use colours::PALETTE;
pub use ghost::ghost;
pub use portraits::Portrait;

use crate::content::Species;
use crate::rules::{Ground, View};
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

/// All that shows on one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Look {
    ground: Ground,
    figure: Option<Figure>,
    /// A wall with known floor below it shows its bricks, which gives rooms their depth.
    wall_face: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Figure {
    Hero,
    Enemy(Species),
}

impl Look {
    const FOG: Self = Self { ground: Ground::Fog, figure: None, wall_face: false };

    /// Before a run there is no view, and all is fog.
    fn at(at: Point, view: Option<View>) -> Self {
        let Some(view) = view else { return Self::FOG };
        let ground = view.ground(at);
        let hero = (view.hero().at == at).then_some(Figure::Hero);
        Self {
            ground,
            figure: hero.or_else(|| view.enemy_at(at).map(Figure::Enemy)),
            wall_face: ground == Ground::Wall
                && !matches!(view.ground(at + Dir::Down), Ground::Fog | Ground::Wall),
        }
    }
}
