//! The board as pixels, at the device's own resolution.

use crate::{Input, Point, Rgb};

/// The space that a host can give the board, in device pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub width: u32,
    pub height: u32,
    /// Device pixels to a logical pixel.
    pub scale: f32,
    pub framing: Framing,
}

impl Viewport {
    pub const fn new(width: u32, height: u32, scale: f32) -> Self {
        Self { width, height, scale, framing: Framing { zoom: 100, focus: None } }
    }
}

/// How the player wants the floor shown, in a game that [`crate::GameInfo::can_zoom`]. The app fills it in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Framing {
    /// The size of a tile, in hundredths of the usual.
    pub zoom: u16,
    /// The cell that the app's look cursor is on, which must be in view.
    pub focus: Option<Point>,
}

/// A rectangle of pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Area {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }
}

/// Where the board's cells lie among the pixels. Those of a board that is cropped lie partly outside.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tiling {
    pub area: Area,
    pub tile: i32,
}

/// Pixels that a game sizes and paints, and a host shows one to one. A host keeps
/// its Surface from frame to frame, so that nothing is allocated for a turn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Surface {
    width: u32,
    height: u32,
    pixels: Vec<[u8; 4]>,
    pub tiling: Tiling,
    /// The colour round a board that has a border. A host carries it on to the edge of its frame.
    pub margin: Option<Rgb>,
    /// The tiles go on past the Board's cells, to every edge.
    pub has_tiles_beyond: bool,
    /// What the game has painted to be pressed, such as the rows of a menu. The first that holds a pixel counts.
    pub targets: Vec<(Area, Input)>,
}

impl Surface {
    /// A transparent surface.
    pub fn new(width: u32, height: u32) -> Self {
        let mut surface = Self::default();
        surface.resize(width, height);
        surface
    }

    /// Sets the size, for a new picture. What the pixels then hold is unspecified.
    pub fn resize(&mut self, width: u32, height: u32) {
        (self.width, self.height, self.has_tiles_beyond) = (width, height, false);
        self.margin = None;
        self.targets.clear();
        self.pixels.resize(width as usize * height as usize, [0; 4]);
    }

    pub fn width(&self) -> u32 {
        self.width
    }

    pub fn height(&self) -> u32 {
        self.height
    }

    pub fn area(&self) -> Area {
        Area::new(0, 0, self.width as i32, self.height as i32)
    }

    /// Red, green, blue and straight alpha, in reading order. A board is opaque.
    pub fn rgba(&self) -> &[u8] {
        self.pixels.as_flattened()
    }

    pub fn rgba_mut(&mut self) -> &mut [u8] {
        self.pixels.as_flattened_mut()
    }

    pub fn pixel(&self, x: u32, y: u32) -> Rgb {
        let [red, green, blue, _] = self.pixels[(y * self.width + x) as usize];
        Rgb(red, green, blue)
    }

    /// The lightest colour along the diagonal: on a handheld's screen, that of a dot that is off.
    pub fn backlight(&self) -> Rgb {
        let diagonal = (0..self.width.min(self.height)).map(|at| self.pixel(at, at));
        diagonal
            .max_by_key(|&Rgb(red, green, blue)| [red, green, blue].map(u32::from).iter().sum::<u32>())
            .unwrap_or_default()
    }

    /// The cell of the board under a pixel. It may lie outside the Board if it [`Surface::has_tiles_beyond`].
    pub fn cell_at(&self, x: i32, y: i32) -> Option<Point> {
        let Tiling { area, tile } = self.tiling;
        let tiled = if self.has_tiles_beyond { self.area() } else { area };
        let is_tiled =
            (0..tiled.width).contains(&(x - tiled.x)) && (0..tiled.height).contains(&(y - tiled.y));
        let along = |pixels: i32| pixels.div_euclid(tile) as i16;
        (is_tiled && tile > 0).then(|| Point::new(along(x - area.x), along(y - area.y)))
    }

    /// What a press on a pixel asks for, if it is on one of the `targets`.
    pub fn target_at(&self, x: i32, y: i32) -> Option<Input> {
        let holds =
            |area: Area| (0..area.width).contains(&(x - area.x)) && (0..area.height).contains(&(y - area.y));
        self.targets.iter().find(|target| holds(target.0)).map(|target| target.1)
    }

    /// Paints a line just inside the edge of an area.
    pub fn outline(&mut self, Area { x, y, width, height }: Area, stroke: i32, colour: Rgb) {
        for offset in [0, height - stroke] {
            self.fill(Area::new(x, y + offset, width, stroke), colour);
        }
        for offset in [0, width - stroke] {
            self.fill(Area::new(x + offset, y, stroke, height), colour);
        }
    }

    /// Paints the part of `area` that is on the surface.
    pub fn fill(&mut self, area: Area, Rgb(red, green, blue): Rgb) {
        let Area { x, y, width, height } = self.clip(area);
        for row in y..y + height {
            self.row_mut(x, row, width).fill([red, green, blue, u8::MAX]);
        }
    }

    /// Copies `sprite`, alpha and all, with its top left corner at `left`, `top`.
    pub fn copy(&mut self, sprite: &Self, left: i32, top: i32) {
        let Area { x, y, width, height } = self.clip(Area { x: left, y: top, ..sprite.area() });
        for row in y..y + height {
            let start = ((row - top) * sprite.width as i32 + x - left) as usize;
            self.row_mut(x, row, width).copy_from_slice(&sprite.pixels[start..][..width as usize]);
        }
    }

    /// Lays `sprite` over what is there, by its alpha.
    pub fn blend(&mut self, sprite: &Self, left: i32, top: i32) {
        let Area { x, y, width, height } = self.clip(Area { x: left, y: top, ..sprite.area() });
        for row in y..y + height {
            let start = ((row - top) * sprite.width as i32 + x - left) as usize;
            for (under, &[over @ .., alpha]) in
                self.row_mut(x, row, width).iter_mut().zip(&sprite.pixels[start..])
            {
                let [alpha, opaque] = [alpha, u8::MAX].map(u16::from);
                for (under, over) in under.iter_mut().zip(over) {
                    *under =
                        ((u16::from(over) * alpha + u16::from(*under) * (opaque - alpha)) / opaque) as u8;
                }
            }
        }
    }

    /// A square sprite from as many rows of dots. `ink` gives a dot's colour and alpha, unless it is clear.
    pub fn of_dots(rows: &[&str], side: u32, ink: impl Fn(u8) -> Option<(Rgb, u8)>) -> Self {
        let mut sprite = Self::new(side, side);
        let dot = |pixel: usize| pixel * rows.len() / side as usize;
        for (index, pixel) in sprite.pixels.iter_mut().enumerate() {
            let (x, y) = (dot(index % side as usize), dot(index / side as usize));
            if let Some((Rgb(red, green, blue), alpha)) = ink(rows[y].as_bytes()[x]) {
                *pixel = [red, green, blue, alpha];
            }
        }
        sprite
    }

    fn row_mut(&mut self, x: i32, y: i32, width: i32) -> &mut [[u8; 4]] {
        &mut self.pixels[(y * self.width as i32 + x) as usize..][..width as usize]
    }

    /// The part of `area` that is on the surface.
    pub fn clip(&self, area: Area) -> Area {
        let (x, y) = (area.x.max(0), area.y.max(0));
        let width = (area.x + area.width).min(self.width as i32) - x;
        let height = (area.y + area.height).min(self.height as i32) - y;
        if width > 0 && height > 0 { Area { x, y, width, height } } else { Area::default() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RED: Rgb = Rgb(255, 0, 0);

    #[test]
    fn painting_over_the_edge_is_clipped() {
        let mut sprite = Surface::new(3, 3);
        sprite.fill(Area::new(2, 2, 9, 9), RED);
        let mut surface = Surface::new(2, 2);
        surface.copy(&sprite, -2, -2);
        surface.copy(&sprite, 5, 0);
        assert_eq!([surface.pixel(0, 0), surface.pixel(1, 0)], [RED, Rgb::default()]);
    }

    #[test]
    fn the_corner_pixels_hit_the_corner_cells() {
        let mut surface = Surface::new(50, 50);
        assert_eq!(surface.cell_at(0, 0), None);
        surface.tiling = Tiling { area: Area::new(5, 5, 40, 20), tile: 10 };
        assert_eq!(surface.cell_at(5, 5), Some(Point::new(0, 0)));
        assert_eq!(surface.cell_at(44, 24), Some(Point::new(3, 1)));
        assert_eq!([surface.cell_at(4, 5), surface.cell_at(45, 24)], [None, None]);
        surface.has_tiles_beyond = true;
        assert_eq!(surface.cell_at(4, 49), Some(Point::new(-1, 4)));
        assert_eq!([surface.cell_at(-1, 5), surface.cell_at(50, 24)], [None, None]);
    }
}
