//! What the Wild rules lay over a finished floor: a stall, a chasm, ice, a meadow and a vent.
//!
//! Invariant: they take only bare floor, and what blocks the way has a ring of land round it.

use super::Mason;
use super::decor::Queue;
use super::sites::{has_a_way_round, is_bare, shows_loot};
use crate::content::dungeon::{Room, Site};
use crate::content::wild::*;
use crate::content::{Charm, Terrain, Wand};
use crate::rules::item::{Bait, Item};
use crate::rules::trade::merchant_on;
use stairwell_grid::{Dir, Point, Rect};

impl Mason<'_> {
    pub(super) fn run_wild(&mut self) {
        self.take_up_dice("wilds");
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
                Bait::Wand(self.dice.choose(&Wand::ALL)),
                Bait::Charm(self.dice.choose(&Charm::ALL)),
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

fn stall(mason: &mut Mason, room: Room) -> Option<()> {
    let at = mason.find_central(mason.room(room), &has_a_way_round)?;
    mason.put_fixture(at, Terrain::Merchant);
    Some(())
}

fn chasm(mason: &mut Mason, room: Room) -> Option<()> {
    let (width, height) = (mason.roll(CHASM_WIDTH), mason.roll(CHASM_HEIGHT));
    let from = |corner: Point| Rect::new(corner.x, corner.y, width, height);
    let fits = |mason: &Mason, corner| from(corner).points().all(|at| has_a_way_round(mason, at));
    let pit = from(mason.find_in(mason.room(room), &fits)?);
    pit.points().for_each(|at| mason.put_fixture(at, Terrain::Chasm));
    if mason.happens(ICY_BRINK) {
        let is_far_east = pit.centre().x > mason.room(room).centre().x;
        let (x, away) = if is_far_east { (pit.x, Dir::Left) } else { (pit.right() - 1, Dir::Right) };
        mason.lay_ice(Point::new(x, pit.centre().y), away);
    }
    Some(())
}

/// It runs along a row, with floor to step on from and a place for a trap at its other end.
fn frozen_run(mason: &mut Mason, room: Room) -> Option<()> {
    let (area, dir) = (mason.room(room), mason.dice.choose(&[Dir::Left, Dir::Right]));
    let fits = |mason: &Mason, end: Point| {
        let start = end + Point::new(dir.offset().x * (FROZEN_LENGTH + 1), 0);
        Rect::spanning(start, end).points().all(|at| area.contains(at) && is_bare(mason, at))
    };
    let end = mason.find_in(area, &fits)?;
    mason.lay_ice(end, dir);
    mason.claim(end);
    mason.plan.sting = Some(end);
    Some(())
}

fn vent(mason: &mut Mason, room: Room) -> Option<()> {
    let at = mason.find_central(mason.room(room), &is_bare)?;
    mason.put_fixture(at, Terrain::Vent);
    mason.floor.vent = Some(at);
    Some(())
}

fn meadow(mason: &mut Mason, room: Room) -> Option<()> {
    let (area, width) = (mason.room(room), mason.roll(MEADOW_WIDTH));
    let middle = mason.find_in(area.grown(-1), &is_bare)?;
    for at in Rect::new(middle.x - width / 2, middle.y - MEADOW_HEIGHT / 2, width, MEADOW_HEIGHT).points() {
        if area.contains(at) && is_bare(mason, at) && mason.dice.percent(MEADOW_DENSITY) {
            mason.floor.map.lay(at, Terrain::Grass);
        }
    }
    Some(())
}
