//! What the Wild rules add.

mod chasms;
mod fire;
mod gas;
mod goods;

use super::*;
use crate::content::Hazard;
use crate::rules::situation::beside;

const VENOM: Item = Item::Potion(Potion::Venom);
const SMOKE: Item = Item::Potion(Potion::Smoke);

fn wild(map: &[&str]) -> Box<World> {
    situation(map).wild()
}

fn tiles_with(world: &World, hazard: Hazard) -> usize {
    world.floor.map.air().cells().iter().filter(|cell| cell.hazard() == hazard).count()
}

fn reloaded(world: &World) -> Box<World> {
    let (mut bytes, mut twin) = (vec![], Box::new(World::blank()));
    world.save(&mut |byte| bytes.push(byte));
    let mut bytes = bytes.into_iter();
    twin.load(&mut || bytes.next()).expect("a sound save");
    twin
}
