//! How each passing effect looks, frame by frame.
//!
//! Invariant: an effect is drawn only about a tile that the hero has explored.

use super::frame::Brush;
use super::icon::{Icon, Sprite, Sprites, sprites};
use super::picture::{Picture, cut};
use super::stage::Stage;
use crate::content::Species;
use crate::perception::View;
use crate::rules::{Flight, SmallPoint};
use stairwell_grid::{Point, Rect};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Effect {
    kind: EffectKind,
    at: SmallPoint,
    /// The frame in which it begins.
    start: u8,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum EffectKind {
    Flight {
        what: Flight,
        from: SmallPoint,
    },
    Blow,
    Wound,
    /// The monster stands until the missile reaches it.
    Death(Species),
    Discovery,
    Dew,
    /// Fire over three tiles by three.
    Burst,
    /// Rays over three tiles by three.
    Flare,
    Glint,
    Puff,
    Arrival,
}

impl Effect {
    pub fn new(kind: EffectKind, at: Point, start: u8) -> Self {
        Self { kind, at: SmallPoint::of(at), start }
    }

    /// The first frame without it.
    pub fn end(self) -> u8 {
        self.start.saturating_add(match self.kind {
            EffectKind::Flight { from, .. } => from.point().chebyshev(self.at.point()) as u8,
            EffectKind::Wound => 2,
            EffectKind::Blow
            | EffectKind::Death(_)
            | EffectKind::Glint
            | EffectKind::Puff
            | EffectKind::Arrival => 3,
            EffectKind::Discovery | EffectKind::Burst | EffectKind::Flare => 4,
            EffectKind::Dew => 8,
        })
    }

    pub fn shows_in(self, view: View) -> bool {
        let at = self.at.point();
        matches!(self.kind, EffectKind::Flight { .. })
            || view.window().contains(at) && view.explored().contains(at)
    }

    #[cfg_attr(target_os = "none", inline(never))]
    pub fn draw(self, stage: &mut Stage, view: View, frame: u8) {
        let at = self.at.point();
        let cell = stage.cell(at);
        let is_vacant = at != view.hero().at && view.monster(at).is_none();
        let Some(age) = frame.checked_sub(self.start).map(usize::from) else {
            if let (EffectKind::Death(species), true) = (self.kind, is_vacant) {
                stage.replace(at, Icon::Monster(species).pose(0));
            }
            return;
        };
        match self.kind {
            EffectKind::Flight { what, from } => draw_flight(stage, view, what, from.point(), at, age),
            EffectKind::Blow => {
                stage.surround(at);
                if age == 0 {
                    stage.paint(cell, Brush::Invert);
                }
            }
            EffectKind::Wound => stage.paint(cell.grown(1), Brush::Invert),
            EffectKind::Discovery => stage.surround(at),
            EffectKind::Death(_) | EffectKind::Puff if is_vacant => stage.replace(at, &PUFF[age]),
            EffectKind::Death(_) | EffectKind::Puff | EffectKind::Glint => draw_halo(stage, cell, &RAYS[age]),
            EffectKind::Arrival => draw_halo(stage, cell, &RAYS[RAYS.len() - 1 - age]),
            // The bubble rises a dot every other frame.
            EffectKind::Dew => draw_halo(stage, Rect { y: cell.y - age as i16 / 2, ..cell }, &BUBBLE[0]),
            EffectKind::Burst | EffectKind::Flare => self.draw_blast(stage, view, age),
        }
    }

    /// It takes its middle tile for a frame, then the eight round it.
    fn draw_blast(self, stage: &mut Stage, view: View, age: usize) {
        let centre = self.at.point();
        for at in Rect::around(centre, 1).points() {
            let is_open = view.visible().contains(at) && view.terrain(at).is_some_and(|it| !it.is_solid());
            if !is_open || (at == centre) != (age == 0) {
                continue;
            }
            if at == centre || at == view.hero().at || view.monster(at).is_some() {
                stage.paint(stage.cell(at), Brush::Invert);
            } else if matches!(self.kind, EffectKind::Burst) {
                stage.replace(at, &PUFF[age - 1]);
            } else {
                stage.replace(at, streak(at - centre));
            }
        }
    }
}

fn draw_flight(stage: &mut Stage, view: View, what: Flight, from: Point, to: Point, age: usize) {
    let reached = from.line_to(to).nth(age);
    let Some(at) = reached.filter(|&at| view.visible().contains(at)) else { return };
    let sprite = match what {
        Flight::Missile => streak(to - from),
        Flight::Magic => &BOLT[age % BOLT.len()],
    };
    stage.replace(at, sprite);
}

/// The line that lies closest to a heading.
fn streak(heading: Point) -> &'static Sprite {
    let [level, upright, falling, rising] = &STREAKS;
    match (heading.x.abs(), heading.y.abs()) {
        (across, down) if across > 2 * down => level,
        (across, down) if down > 2 * across => upright,
        _ if (heading.x > 0) == (heading.y > 0) => falling,
        _ => rising,
    }
}

/// A halo reaches this far beyond its cell. It inverts, so that it shows on walls too.
const HALO_MARGIN: i16 = 3;
const HALO_WIDTH: usize = 12;
pub type Halo = [u8; 2 * HALO_WIDTH];

pub fn draw_halo(stage: &mut Stage, cell: Rect, halo: &'static Halo) {
    stage.stamp(cell.grown(HALO_MARGIN), Picture::new(halo, HALO_WIDTH), Brush::Invert);
}

#[rustfmt::skip]
static STREAKS: Sprites<4> = sprites("
    ......  ..#...  ......  ......
    ......  ..#...  .#....  ....#.
    ######  ..#...  ..#...  ...#..
    ......  ..#...  ...#..  ..#...
    ......  ..#...  ....#.  .#....
    ......  ..#...  .....#  #.....
");

#[rustfmt::skip]
static BOLT: Sprites<2> = sprites("
    ..#...  #...#.
    .###..  .###..
    #####.  .###..
    .###..  .###..
    ..#...  #...#.
    ......  ......
");

#[rustfmt::skip]
static PUFF: Sprites<3> = sprites("
    #.##.#  #.#..#  #....#
    .####.  .#..#.  ......
    ######  .....#  ......
    ######  #.....  ......
    .####.  .#..#.  ......
    #.##.#  #..#.#  #....#
");

#[rustfmt::skip]
static RAYS: [Halo; 3] = cut(HALO_WIDTH, "
    ............  ............  #....##....#
    ............  .#...##...#.  .#........#.
    ..#..##..#..  ..#..##..#..  ............
    ...#....#...  ............  ............
    ............  ............  ............
    ..#......#..  .##......##.  #..........#
    ..#......#..  .##......##.  #..........#
    ............  ............  ............
    ...#....#...  ............  ............
    ..#..##..#..  ..#..##..#..  ............
    ............  .#...##...#.  .#........#.
    ............  ............  #....##....#
");

/// Round a marked monster.
#[rustfmt::skip]
pub static SIGHTS: [Halo; 1] = cut(HALO_WIDTH, "
    .....##.....
    .....##.....
    ............
    ............
    ............
    ##........##
    ##........##
    ............
    ............
    ............
    .....##.....
    .....##.....
");

#[rustfmt::skip]
static BUBBLE: [Halo; 1] = cut(HALO_WIDTH, "
    ............
    ............
    ....####....
    ...#....#...
    ..#......#..
    ..#......#..
    ..#......#..
    ..#......#..
    ...#....#...
    ....####....
");
