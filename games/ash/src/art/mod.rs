//! The board as pixels and as cells. Both are made from the same [`Look`]s, so they always agree.

mod canvas;
mod cells;
mod colours;
mod pen;
mod portraits;
mod sprites;

pub use canvas::{CANVAS, Painter};
pub use cells::board;
pub use colours::PALETTE;
pub use portraits::Portrait;

use crate::content::Species;
use crate::rules::{Ground, View};
use stairwell_grid::Point;

/// All that shows on one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Look {
    ground: Ground,
    figure: Option<Figure>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Figure {
    Hero,
    Enemy(Species),
}

impl Look {
    /// Before a run there is no view, and all is fog.
    fn at(at: Point, view: Option<View>) -> Self {
        let Some(view) = view else { return Self { ground: Ground::Fog, figure: None } };
        let hero = (view.hero().at == at).then_some(Figure::Hero);
        Self { ground: view.ground(at), figure: hero.or_else(|| view.enemy_at(at).map(Figure::Enemy)) }
    }
}
