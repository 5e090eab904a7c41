//! What only a Wild run has to store. It follows all that a Classic run stores.

use super::entities::{read_item, write_item};
use super::{FLOOR_BITS, KIND_BITS};
use crate::bits::{Reader, Writer, bits_for};
use crate::content::perks::PERIOD;
use crate::content::wild::{MAX_FALLEN, MAX_HAZARDS};
use crate::content::{FLOORS, Species};
use crate::rules::World;
use crate::rules::air::Cell;
use crate::rules::falling::{Fallen, Faller};
use strum::VariantArray;

pub fn write(to: &mut Writer, world: &World) {
    to.word(world.sold, 16);
    to.small(world.fallen.len() as u8, 8);
    for fallen in &world.fallen {
        to.small(fallen.floor, FLOOR_BITS);
        to.point(fallen.at);
        to.flag(matches!(fallen.what, Faller::Item(_)));
        match fallen.what {
            Faller::Item(item) => write_item(to, item),
            Faller::Monster { species, hp } => {
                to.small(species as u8, KIND_BITS);
                to.small(hp, 8);
            }
        }
    }
    let cells = world.floor.map.air().cells();
    to.small(cells.len() as u8, 8);
    cells.iter().for_each(|cell| to.word(cell.0, 16));
    to.small(world.hero.tally, tally_bits(world));
}

pub fn read(from: &mut Reader, world: &mut World) {
    world.sold = from.word(16);
    for _ in 0..from.within(0, MAX_FALLEN as u8, 8) {
        let (floor, at) = (from.within(2, FLOORS, FLOOR_BITS), from.point());
        let what = if from.flag() {
            let item = read_item(from);
            from.require(item.takes_a_place());
            Faller::Item(item)
        } else {
            let species = from.one_of(Species::VARIANTS, KIND_BITS);
            from.require(!matches!(species, Species::Eel | Species::Warden));
            Faller::Monster { species, hp: from.within(1, species.stats().hp, 8) }
        };
        world.fallen.push(Fallen { what, floor, at }).ok();
    }
    for _ in 0..from.within(0, MAX_HAZARDS as u8, 8) {
        let is_valid = world.floor.map.restore_hazard(Cell(from.word(16)));
        from.require(is_valid);
    }
    world.hero.tally = from.within(0, PERIOD - 1, tally_bits(world));
}

/// None for a hero who counts nothing, as under the first two revisions.
fn tally_bits(world: &World) -> u8 {
    world.tally().map_or(0, |_| bits_for(PERIOD - 1))
}
