//! Fields of fire and frost: small, short-lived, and kept with their floor.

use super::floor::Floor;
use super::monster_damage::Harm;
use super::{Event, Flow, Tiles, World};
use crate::content::Terrain;
use crate::content::ground::{FIELD_RADIUS, FROST_TURNS};
use crate::content::monsters::Ability;
use stairwell_grid::{Dir, Point, Rect};

const SIDE: usize = 2 * FIELD_RADIUS as usize + 1;
const _: () = assert!(SIDE <= u16::BITS as usize);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub element: Element,
    pub centre: Point,
    pub turns_left: u8,
    /// The square round `centre`, a bit for each tile.
    rows: [u16; SIDE],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Element {
    Fire,
    Frost,
}

impl Field {
    pub const fn new(element: Element, centre: Point, turns_left: u8) -> Self {
        Self { element, centre, turns_left, rows: [0; SIDE] }
    }

    /// All that it could cover.
    pub fn reach(&self) -> Rect {
        Rect::around(self.centre, FIELD_RADIUS)
    }

    pub fn covers(&self, at: Point) -> bool {
        self.locate(at).is_some_and(|(row, bit)| self.rows[row] & bit != 0)
    }

    /// Does nothing beyond its reach.
    pub fn cover(&mut self, at: Point, covered: bool) {
        if let Some((row, bit)) = self.locate(at) {
            self.rows[row] = if covered { self.rows[row] | bit } else { self.rows[row] & !bit };
        }
    }

    pub fn is_empty(&self) -> bool {
        self.rows.iter().all(|&row| row == 0)
    }

    /// Replaces `tiles` with those that it covers now, so that it can then grow from them.
    fn copy_to(&self, tiles: &mut Tiles) {
        tiles.clear();
        self.reach().points().for_each(|at| tiles.set(at, self.covers(at)));
    }

    /// The row that holds a tile, and its bit.
    fn locate(&self, at: Point) -> Option<(usize, u16)> {
        let Point { x, y } = at - self.centre + Point::new(FIELD_RADIUS, FIELD_RADIUS);
        ((x as usize) < SIDE && (y as usize) < SIDE).then(|| (y as usize, 1 << x))
    }
}

impl Floor {
    /// Where there is no room, the oldest goes. Gives its index.
    pub fn add_field(&mut self, field: Field) -> usize {
        if self.fields.is_full() {
            self.fields.remove(0);
        }
        self.fields.push(field).ok();
        self.fields.len() - 1
    }

    pub fn clear_spent_fields(&mut self) {
        while let Some(index) = self.fields.iter().position(|field| field.turns_left == 0) {
            self.fields.remove(index);
        }
    }
}

impl World {
    pub(super) fn run_fields(&mut self) -> Flow {
        if self.floor.fields.is_empty() {
            return Ok(());
        }
        if !self.is_wild() {
            self.scorch_those_in_flames()?;
        }
        for index in 0..self.floor.fields.len() {
            self.floor.fields[index].turns_left -= 1;
            self.floor.fields[index].copy_to(&mut self.scratch.reached);
            while let Some(from) = self.scratch.reached.pop() {
                for &dir in &Dir::CARDINAL {
                    let to = from + dir;
                    match self.floor.fields[index].element {
                        Element::Fire => self.spread_fire(index, to),
                        Element::Frost => self.freeze_tile(index, to),
                    }
                }
            }
        }
        self.floor.clear_spent_fields();
        Ok(())
    }

    /// Puts out the flames and freezes the water in a square of three.
    /// On dry ground it starts no field, and so evicts none.
    pub(super) fn chill(&mut self, centre: Point) {
        self.smother(centre);
        let area = Rect::around(centre, 1);
        if area.points().any(|at| self.floor.map.water().contains(at)) {
            self.emit(Event::Froze { at: centre });
            let index = self.floor.add_field(Field::new(Element::Frost, centre, FROST_TURNS));
            area.points().for_each(|at| self.freeze_tile(index, at));
        }
    }

    fn freeze_tile(&mut self, index: usize, at: Point) {
        if !self.floor.map.water().contains(at) {
            return;
        }
        self.floor.fields[index].cover(at, true);
        self.floor.map.change(at, Terrain::Ice);
        if let Some(id) = self.floor.monster_at(at).filter(|&id| self.floor.monsters[id].has(Ability::Swims))
        {
            self.wound(id, u8::MAX, Harm::Burst);
        }
    }
}
