//! What the Wild rules lay over a finished floor: a stall, a chasm, ice, a meadow and a vent.
//!
//! Invariant: they take only bare floor, and what blocks the way has a ring of land round it.

use super::Generator;
use super::decor::Queue;
use super::sites::{has_a_way_round, is_bare, shows_loot};
use crate::content::dungeon::{Room, Site};
use crate::content::wild::*;
use crate::content::{Charm, Terrain, Wand};
use crate::rules::item::{Bait, Item};
use crate::rules::trade::merchant_on;
use stairwell_grid::{Dir, Point, Rect};
use strum::VariantArray;

impl Generator<'_> {
    pub(super) fn add_wild_features(&mut self) {
        self.switch_dice_stream("wilds");
        let mut queue: Queue = self.far_rooms().iter().copied().collect();
        self.dice.shuffle(&mut queue);
        if merchant_on(self.seed, self.floor.number).is_some() {
            self.offer(&mut queue, stall);
        }
        if self.happens(CHASM) {
            self.offer(&mut queue, chasm);
        }
        if self.happens(FROZEN_RUN) {
            self.offer(&mut queue, frozen_run);
        }
        if self.happens(VENT) {
            self.offer(&mut queue, vent);
        }
        if self.happens(MEADOW) {
            self.offer(&mut queue, meadow);
        }
        if self.happens(FLASK) {
            let flask = Item::Potion(self.dice.choose(&FLASKS));
            self.leave_about(flask);
        }
        if self.happens(LURE) {
            let baits = [
                Bait::Gear,
                Bait::Wand(self.dice.choose(Wand::VARIANTS)),
                Bait::Charm(self.dice.choose(Charm::VARIANTS)),
            ];
            let bait = self.dice.choose(&baits);
            self.leave_about(Item::Lure(bait));
        }
    }

    /// Where true treasure lies.
    fn leave_about(&mut self, item: Item) {
        let room = if item == Item::Lure(Bait::Gear) { Room::D } else { Room::E };
        if let Some(at) = self.find_at(Site::Middle(room), &shows_loot) {
            self.put_item(at, item);
        }
    }

    /// Freezes up to [`FROZEN_LENGTH`] bare tiles in a line from `end`, which stays as it is.
    fn lay_ice(&mut self, mut end: Point, dir: Dir) {
        for _ in 0..FROZEN_LENGTH {
            end = end + dir;
            if !is_bare(self, end) || !self.scratch.open.contains(end) {
                break;
            }
            self.put_fixture(end, Terrain::Ice);
        }
    }
}

fn stall(generator: &mut Generator, room: Room) -> Option<()> {
    generator.put_obstacle(room, Terrain::Merchant)
}

fn chasm(generator: &mut Generator, room: Room) -> Option<()> {
    let (width, height) = (generator.roll(CHASM_WIDTH), generator.roll(CHASM_HEIGHT));
    let from = |corner: Point| Rect::new(corner.x, corner.y, width, height);
    let fits = |generator: &Generator, corner| from(corner).points().all(|at| has_a_way_round(generator, at));
    let pit = from(generator.find_in(generator.room(room), &fits)?);
    pit.points().for_each(|at| generator.put_fixture(at, Terrain::Chasm));
    if generator.happens(ICY_BRINK) {
        let is_far_east = pit.centre().x > generator.room(room).centre().x;
        let (x, away) = if is_far_east { (pit.x, Dir::Left) } else { (pit.right() - 1, Dir::Right) };
        generator.lay_ice(Point::new(x, pit.centre().y), away);
    }
    Some(())
}

/// It runs along a row, with floor to step on from and a place for a trap at its other end.
fn frozen_run(generator: &mut Generator, room: Room) -> Option<()> {
    let (area, dir) = (generator.room(room), generator.dice.choose(&[Dir::Left, Dir::Right]));
    let fits = |generator: &Generator, end: Point| {
        let start = end + Point::new(dir.offset().x * (FROZEN_LENGTH + 1), 0);
        Rect::spanning(start, end).points().all(|at| area.contains(at) && is_bare(generator, at))
    };
    let end = generator.find_in(area, &fits)?;
    generator.lay_ice(end, dir);
    generator.claim(end);
    generator.plan.ice_trap = Some(end);
    Some(())
}

fn vent(generator: &mut Generator, room: Room) -> Option<()> {
    let at = generator.find_central(generator.room(room), &is_bare)?;
    generator.put_fixture(at, Terrain::Vent);
    generator.floor.vent = Some(at);
    Some(())
}

fn meadow(generator: &mut Generator, room: Room) -> Option<()> {
    let (area, width) = (generator.room(room), generator.roll(MEADOW_WIDTH));
    let middle = generator.find_in(area.grown(-1), &is_bare)?;
    for at in Rect::new(middle.x - width / 2, middle.y - MEADOW_HEIGHT / 2, width, MEADOW_HEIGHT).points() {
        if area.contains(at) && is_bare(generator, at) && generator.dice.percent(MEADOW_DENSITY) {
            generator.floor.map.lay(at, Terrain::Grass);
        }
    }
    Some(())
}
