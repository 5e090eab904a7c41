//! A boss's floor: an antechamber, one door, and the arena.

use super::stamp;
use crate::content::TerrainKind;
use crate::content::bosses::Boss;
use crate::content::legend::Mark;
use crate::landscape::{Arena, Placement};
use crate::{Terrain, Tiles};
use stairwell_grid::{Dice, Point, Rect};

const ANTECHAMBER_RADIUS: i16 = 2;

pub fn terrain_of(dice: &mut Dice, boss: &Boss) -> Terrain {
    let (width, height) = (boss.arena[0].len() as i16, boss.arena.len() as i16);
    let middle = Tiles::BOUNDS.centre();
    let area = Rect::new(middle.x - width / 2 + ANTECHAMBER_RADIUS, middle.y - height / 2, width, height);
    let door = Point::new(area.x - 1, middle.y);
    let antechamber = Rect::around(Point::new(door.x - 1 - ANTECHAMBER_RADIUS, door.y), ANTECHAMBER_RADIUS);

    let mut terrain = Terrain {
        open: antechamber.points().collect(),
        rooms: vec![antechamber, area],
        entrance: Point::new(antechamber.x, door.y),
        stairs: None,
        traps: Vec::new(),
        landscape: None,
    };
    terrain.lay(door, Some(TerrainKind::Door));
    let placement = Placement { area, mirrors_x: false, mirrors_y: dice.one_in(2) };
    stamp(&mut terrain, boss.arena, placement);
    let post = placement.marks(boss.arena).find(|&(_, mark)| mark == Mark::Monster(boss.kind));
    terrain.landscape.get_or_insert_default().arena = post.map(|(post, _)| Arena { area, post });
    terrain
}

/// At the side of the antechamber, out of the way from the stairs to the door.
pub fn vendors_place(terrain: &Terrain) -> Point {
    terrain.entrance + Point::new(ANTECHAMBER_RADIUS, -ANTECHAMBER_RADIUS)
}
