//! The 6 x 6 sprites of creatures, items and ground.
//!
//! Creatures are heavy and fill their cell, items are small, and ground is a light pattern.
//! Invariant: an item's sprite tells only its category, and a hidden door's is a wall's.

use super::picture::cut;
use crate::content::{Hazard, Missile, Species, Terrain};
use crate::rules::Thing;
use strum::EnumCount;

/// The side of a sprite, in dots.
pub const CELL: i16 = 6;

/// Its columns. A reference to one is a third the size of a `Picture`.
pub type Sprite = [u8; CELL as usize];
pub type Sprites<const COUNT: usize> = [Sprite; COUNT];

pub const fn sprites<const COUNT: usize>(sheet: &str) -> Sprites<COUNT> {
    cut(CELL as usize, sheet)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Hero,
    Monster(Species),
    Thing(Thing),
    Terrain(Terrain),
    Trap,
    Hazard(Hazard),
}

impl Icon {
    /// What moves goes round its poses. All else has only one.
    pub(super) fn pose(self, pose: u32) -> &'static Sprite {
        let pose = pose as usize;
        match self {
            Self::Hero => &HERO[0],
            Self::Monster(species) => &MONSTERS[species as usize],
            Self::Thing(thing) => sprite_of(thing),
            Self::Terrain(Terrain::Grass) if pose % 2 == 1 => &BENT_GRASS[0],
            Self::Terrain(Terrain::DeepWater) if !pose.is_multiple_of(3) => &WAVES[pose % 3 - 1],
            Self::Terrain(Terrain::HiddenDoor) => &TERRAIN[Terrain::Wall as usize],
            Self::Terrain(terrain) => &TERRAIN[terrain as usize - usize::from(terrain > Terrain::HiddenDoor)],
            Self::Trap => &TRAP[0],
            Self::Hazard(Hazard::Fire) => &FLAMES[pose % FLAMES.len()],
            Self::Hazard(gas) => &GASES[2 * (gas as usize - 1) + pose % 2],
        }
    }
}

fn sprite_of(thing: Thing) -> &'static Sprite {
    let [potion, scroll, charm, wand, stones, darts, ration, gold, arrows, gear, key, orb, chest, open] =
        &THINGS;
    match thing {
        Thing::Potion(_) => potion,
        Thing::Scroll(_) => scroll,
        Thing::Charm { .. } => charm,
        Thing::Wand { .. } => wand,
        Thing::Missiles { missile: Missile::Stone, .. } => stones,
        Thing::Missiles { missile: Missile::Dart, .. } => darts,
        Thing::Ration => ration,
        Thing::Gold(_) => gold,
        Thing::Arrows(_) => arrows,
        Thing::Gear => gear,
        Thing::Key => key,
        Thing::Orb => orb,
        Thing::Chest => chest,
        Thing::OpenChest => open,
    }
}

#[rustfmt::skip]
static HERO: Sprites<1> = sprites("
    ..##..
    ..##..
    ######
    ..##..
    .#..#.
    .#..#.
");

#[rustfmt::skip]
static MONSTERS: Sprites<{ Species::COUNT }> = sprites("
  - rat     bat     snake   kobold  goblin  archer  wisp    slime
    ......  ......  ..###.  .....#  #...#.  ##..#.  ...#..  ......
    .#....  #....#  ..#.##  .##..#  #####.  ##...#  #.##..  ......
    #...#.  ##..##  ..#...  ###..#  #.#.#.  .....#  .#..#.  .####.
    #.####  ######  ...##.  .#####  #####.  ######  .#..#.  ##.#.#
    .####.  #.##.#  #...#.  .##..#  .###..  ##...#  ..##.#  ######
    .#..#.  ......  .###..  #..#.#  .#.#..  #.#.#.  .#....  ######
  - wight   ogre    cube    dragon  eel     mimic   lurker  warden
    .###..  .##.##  ..####  #..##.  .###..  ######  ......  #.##.#
    #####.  .##.##  .#..##  ##.###  ##.##.  #.#.#.  .####.  ######
    #.#.#.  ####.#  ####.#  ##.#..  ...##.  #.....  ##..##  #.##.#
    #####.  ######  #..#.#  .####.  ..##..  #..#.#  ######  .####.
    #####.  ####..  #..##.  #####.  ..##..  ######  .#..#.  ######
    #.#.#.  #..#..  ####..  ..#.#.  ##..##  ######  #....#  ##..##
  - gnaw    bog     rust    quiver  silk
    #.#.#.  #.#.#.  #.#.#.  #.#.#.  #.#.#.
    #####.  ######  #####.  #####.  .####.
    .###..  #.#.##  #...#.  .#.#.#  ######
    #.####  ######  #####.  ###..#  .####.
    .####.  ######  .#####  ######  #.##.#
    .#.#.#  ##..##  ##.##.  #.#.#.  #....#
");

#[rustfmt::skip]
static THINGS: Sprites<14> = sprites("
  - potion  scroll  charm   wand    stones  darts   ration
    .###..  .####.  ..#...  ....#.  ......  ......  ...##.
    ..#...  .#..##  .###..  ...###  ..##..  ....#.  ..####
    .#.#..  .#..#.  .#.#..  ...##.  ..##..  ...#..  ..####
    #...#.  .#..#.  #...#.  ..#...  ......  ###...  ..###.
    #####.  ##..#.  #...#.  .#....  ##.##.  .##...  ##....
    .###..  .####.  .###..  #.....  ##.##.  ..#...  .#....
  - gold    arrows  gear    key     orb     chest   open
    ......  ..###.  .....#  ......  .####.  ......  .####.
    ..#...  ...##.  ....#.  ###...  ##.###  .####.  #....#
    .###..  ..#.#.  #..#..  #.####  #.####  #....#  .####.
    ##.##.  .#....  .##...  ###.#.  ######  ######  #....#
    .###..  #.....  .##...  ....#.  ######  #.##.#  #....#
    ..#...  ......  #..#..  ......  .####.  ######  ######
");

/// All but the hidden door.
#[rustfmt::skip]
static TERRAIN: Sprites<{ Terrain::COUNT - 1 }> = sprites("
  - wall    floor   door    up      down    grass   puddle  deep    sand
    ######  ......  ..##..  ......  ######  ......  ......  .##...  ......
    ###.##  ......  .#..#.  ....##  ......  ..#...  ......  #..###  .#..#.
    ######  ......  #....#  ....##  .####.  #.#.#.  .##...  ......  ......
    ######  ..#...  #..#.#  ..####  ......  #.#.#.  ......  .##...  ...#..
    .#####  ......  #....#  ..####  ..##..  .###..  ...##.  #..###  #.....
    ######  ......  ######  ######  ......  ......  ......  ......  ......
  - grate   button  statue  chasm   vent    merchant
    #.#.#.  ......  .####.  #.#.#.  ......  ..##..
    ######  ......  .#..#.  .#.#.#  ..#...  ######
    #.#.#.  ..##..  ..##..  #.#.#.  ...#..  .#..#.
    #.#.#.  .####.  .#..#.  .#.#.#  .#..#.  ######
    ######  .####.  .#..#.  #.#.#.  #....#  #.##.#
    #.#.#.  ......  ######  .#.#.#  .####.  #....#
  - ice     open    flat    raised  pressed ashes
    ......  ..##..  ......  #.#.#.  ......  ......
    ...#..  .#..#.  ......  ######  ......  ......
    ..#...  .#..#.  ......  ......  ......  ......
    .#..#.  .#..#.  .#.#..  ......  ......  ...#..
    ...#..  .#..#.  ..#...  ......  .####.  .#.##.
    ......  .#..#.  ......  #...#.  ......  ......
");

#[rustfmt::skip]
static BENT_GRASS: Sprites<1> = sprites("
    ......
    ...#..
    .#.#.#
    #.#.#.
    .###..
    ......
");

#[rustfmt::skip]
static WAVES: Sprites<2> = sprites("
    ...##.  #....#
    ###..#  .####.
    ......  ......
    ...##.  #....#
    ###..#  .####.
    ......  ......
");

#[rustfmt::skip]
static TRAP: Sprites<1> = sprites("
    ......
    ..#...
    .#.#..
    #...#.
    #####.
    ......
");

#[rustfmt::skip]
static FLAMES: Sprites<3> = sprites("
    ..#...  ...#..  ......
    ..##..  ..##..  ..#...
    .#.#..  ..#.#.  .#.#..
    .#..#.  .#..#.  .#.##.
    ..##..  ..##..  ..##..
    ......  ......  ......
");

/// Two poses of each. They are faint, so that a creature stands out among them.
#[rustfmt::skip]
static GASES: Sprites<6> = sprites("
  - poison          smoke           marsh
    ......  ..#...  #.#.#.  .#.#.#  ......  ......
    ..#...  .#.#..  ......  ......  ...#..  ..#...
    .#.#..  ..#...  .#.#.#  #.#.#.  ..#...  ...#..
    ..#...  ......  ......  ......  ...#..  ..#...
    ......  ......  #.#.#.  .#.#.#  ..#...  ...#..
    ......  ......  ......  ......  ......  ......
");
