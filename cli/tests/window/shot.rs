//! Screenshots, and finding things in them by colour, as a player would.

use crate::desktop::{Desktop, Window};
use stairwell_scene::{Area, Rgb, Surface};

#[derive(PartialEq)]
pub struct Shot {
    pub width: i32,
    pub height: i32,
    pixels: Vec<Rgb>,
}

impl Shot {
    pub fn take(desktop: &Desktop, window: &Window) -> Self {
        // If the window has gone, `import` waits for a click on another.
        let mut import = desktop.command("timeout");
        import.args(["60", "import", "-silent", "-window", &window.id, "-depth", "8", "ppm:-"]);
        let ppm = import.output().expect("ImageMagick must be installed").stdout;
        let mut fields = ppm.splitn(5, u8::is_ascii_whitespace).skip(1);
        let mut number = || str::from_utf8(fields.next().expect("no picture")).unwrap().parse().unwrap();
        let (width, height, _brightest) = (number(), number(), number());
        let pixels = fields.next().unwrap().chunks(3).map(|rgb| Rgb(rgb[0], rgb[1], rgb[2])).collect();
        Self { width, height, pixels }
    }

    fn get(&self, x: i32, y: i32) -> Option<Rgb> {
        let inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        inside.then(|| self.pixels[(y * self.width + x) as usize])
    }

    pub fn count(&self, colour: Rgb) -> usize {
        self.pixels.iter().filter(|&&pixel| pixel == colour).count()
    }

    /// The bounds of each patch of `colour` that is at least `side` both ways, in reading order.
    pub fn patches(&self, colour: Rgb, side: i32) -> Vec<Area> {
        let mut unvisited: Vec<bool> = self.pixels.iter().map(|&pixel| pixel == colour).collect();
        let mut patches = Vec::new();
        for start in 0..self.width * self.height {
            if !unvisited[start as usize] {
                continue;
            }
            let (mut left, top) = (start % self.width, start / self.width);
            let (mut right, mut bottom, mut open) = (left, top, vec![(left, top)]);
            while let Some((x, y)) = open.pop() {
                if self.get(x, y).is_some() && std::mem::take(&mut unvisited[(y * self.width + x) as usize]) {
                    (left, right, bottom) = (left.min(x), right.max(x), bottom.max(y));
                    open.extend([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]);
                }
            }
            patches.push(Area::new(left, top, right + 1 - left, bottom + 1 - top));
        }
        patches.retain(|patch| patch.width >= side && patch.height >= side);
        patches
    }

    /// Where the cells of `board` are shown, if they are there pixel for pixel.
    pub fn find(&self, board: &Surface) -> Option<Area> {
        let grid = board.tiling.area;
        let painted = |x, y| board.pixel((grid.x + x) as u32, (grid.y + y) as u32);
        let points = || (0..grid.height).flat_map(|y| (0..grid.width).map(move |x| (x, y)));
        // Most of a board is one colour, so its extremes are the quickest way to rule a place out.
        let brightness = |Rgb(red, green, blue)| u32::from(red) + u32::from(green) + u32::from(blue);
        let shade = |&(x, y): &(i32, i32)| brightness(painted(x, y));
        let mut landmarks = vec![points().min_by_key(shade)?, points().max_by_key(shade)?];
        // Its edges rule out nearly all the places that are left.
        let edges = points().filter(|&(x, y)| x > 0 && painted(x, y) != painted(x - 1, y));
        landmarks.extend(edges.step_by(17));
        let places =
            (0..=self.height - grid.height).flat_map(|y| (0..=self.width - grid.width).map(move |x| (x, y)));
        places.map(|(x, y)| Area { x, y, ..grid }).find(|place| {
            landmarks
                .iter()
                .copied()
                .chain(points())
                .all(|(x, y)| self.get(place.x + x, place.y + y) == Some(painted(x, y)))
        })
    }
}
