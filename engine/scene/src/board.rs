//! The board as cells, for terminals, screen readers and programs.
//!
//! In every game `@` is the player, `#` wall, `.` floor, `>` and `<` stairs and
//! a space unseen, and letters are monsters and nothing else.

use crate::{Point, Rgb};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub width: u16,
    pub height: u16,
    /// `width` x `height` cells, in reading order.
    pub cells: Vec<Cell>,
    /// The tile of the floor that is under the top left cell.
    pub origin: Point,
    /// The player's cell. A host with too little room keeps it in view.
    pub player: Option<Point>,
    /// The cell being looked or aimed at. A host with too little room keeps it in view instead.
    pub cursor: Option<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    /// Printable ASCII, but for the mark of a route.
    pub glyph: char,
    pub ink: Rgb,
    pub ground: Rgb,
    pub light: Light,
    pub kind: CellKind,
}

/// What a cell's glyph stands for. [`crate::Game::look`] puts a tile into words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellKind {
    Unseen,
    Wall,
    /// With nothing on it.
    Floor,
    /// An item, stairs, a trap or other terrain.
    Feature,
    Monster,
    Player,
}

/// How well a cell is known, for hosts with too few colours to show it by shade.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Light {
    Unseen,
    /// On the map but not seen in this run, as from an earlier life.
    Charted,
    Remembered,
    Lit,
}

impl Cell {
    pub const fn unseen(ground: Rgb) -> Self {
        Self { glyph: ' ', ink: ground, ground, light: Light::Unseen, kind: CellKind::Unseen }
    }
}

impl Board {
    pub fn from_fn(
        width: u16,
        height: u16,
        player: Option<Point>,
        mut cell: impl FnMut(Point) -> Cell,
    ) -> Self {
        let mut cells = Vec::with_capacity(usize::from(width) * usize::from(height));
        for y in 0..height as i16 {
            cells.extend((0..width as i16).map(|x| cell(Point::new(x, y))));
        }
        Self { width, height, cells, origin: Point::new(0, 0), player, cursor: None }
    }

    pub fn get(&self, at: Point) -> Option<&Cell> {
        self.cells.get(self.index(at)?)
    }

    /// Its place in `cells`.
    pub fn index(&self, at: Point) -> Option<usize> {
        let (x, y) = (u16::try_from(at.x).ok()?, u16::try_from(at.y).ok()?);
        (x < self.width && y < self.height).then(|| usize::from(y) * usize::from(self.width) + usize::from(x))
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.cells.chunks(usize::from(self.width.max(1)))
    }

    /// The glyphs alone, a string a row.
    pub fn lines(&self) -> impl Iterator<Item = String> {
        self.rows().map(|row| row.iter().map(|cell| cell.glyph).collect())
    }
}
