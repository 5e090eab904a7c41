//! Builds floors.
//!
//! Invariant: a floor depends on the rules, the seed and its number alone, never on what was
//! played before it. Layout and life roll their own dice, so a change to what lives
//! on a floor cannot move its walls.

use super::Tiles;
use super::floor::{Enemy, Floor, Item, State};
use crate::content::{
    Colour, LEAST_BREAD_DETOUR, Loot, MAP_HEIGHT, MAP_WIDTH, ROOM_HEIGHT, ROOM_WIDTH, ROOMS, Rules, Species,
};
use stairwell_grid::{Dice, DistanceMap, Moves, Point, Rect};
use strum::VariantArray;

/// The map without its border, which is always wall.
pub const INTERIOR: Rect = Tiles::BOUNDS.grown(-1);

/// How many rooms are tried at random before every place is searched for the smallest.
const RANDOM_TRIES: u32 = 40;

/// A floor, and the tile on which the hero arrives.
pub fn floor(rules: &Rules, seed: u64, number: u16) -> (Floor, Point) {
    let mut layout = Dice::stream(seed, "layout", number.into());
    let rooms = rooms(&mut layout);
    let start = rooms[0].centre();
    let mut floor = Floor {
        number,
        open: dig(&rooms, &mut layout),
        seen: Tiles::EMPTY,
        stairs: rooms[rooms.len() - 1].centre(),
        enemies: Vec::new(),
        items: Vec::new(),
    };
    let mut life = Dice::stream(seed, "life", number.into());
    let taken = populate(rules, &mut floor, &rooms[1..], &mut life);
    if rules.bread > 0 {
        let mut in_rooms = Tiles::EMPTY;
        rooms[1..].iter().for_each(|&room| in_rooms.fill(room));
        place_bread(&mut floor, start, &in_rooms.without(&taken), &mut life);
    }
    floor.reveal_around(start);
    (floor, start)
}

pub fn rooms(dice: &mut Dice) -> Vec<Rect> {
    let mut rooms = Vec::with_capacity(*ROOMS.end());
    while rooms.len() < *ROOMS.end() {
        match another_room(&rooms, dice) {
            Some(room) => rooms.push(room),
            None if ROOMS.contains(&rooms.len()) => break,
            None => rooms.clear(),
        }
    }
    rooms
}

/// A room that touches none of `rooms`, if any fits.
fn another_room(rooms: &[Rect], dice: &mut Dice) -> Option<Rect> {
    let fits = |room: &Rect| rooms.iter().all(|other| !other.grown(1).overlaps(*room));
    (0..RANDOM_TRIES).map(|_| random_room(dice)).find(fits).or_else(|| {
        let (width, height) = (*ROOM_WIDTH.start(), *ROOM_HEIGHT.start());
        dice.pick(corners(width, height).points().map(|at| Rect::new(at.x, at.y, width, height)).filter(fits))
    })
}

fn random_room(dice: &mut Dice) -> Rect {
    let (width, height) = (dice.roll(ROOM_WIDTH), dice.roll(ROOM_HEIGHT));
    let corner = dice.point_in(corners(width, height));
    Rect::new(corner.x, corner.y, width, height)
}

/// Where the top left tile of a room of this size may lie.
fn corners(width: i16, height: i16) -> Rect {
    Rect { width: INTERIOR.width - width + 1, height: INTERIOR.height - height + 1, ..INTERIOR }
}

/// The rooms, and a corridor with one bend from each to the next.
fn dig(rooms: &[Rect], dice: &mut Dice) -> Tiles {
    let mut open = Tiles::EMPTY;
    rooms.iter().for_each(|&room| open.fill(room));
    for pair in rooms.windows(2) {
        let (from, to) = (pair[0].centre(), pair[1].centre());
        let bend = if dice.one_in(2) { Point::new(to.x, from.y) } else { Point::new(from.x, to.y) };
        open.fill(Rect::spanning(from, bend));
        open.fill(Rect::spanning(bend, to));
    }
    open
}

/// Puts each enemy and item on a tile of its own in one of `rooms`, and gives the tiles that are taken.
fn populate(rules: &Rules, floor: &mut Floor, rooms: &[Rect], dice: &mut Dice) -> Tiles {
    let mut taken = Tiles::from_iter([floor.stairs]);
    // Even the fewest and smallest rooms have five times the tiles needed, so this ends.
    let mut vacant_tile = |dice: &mut Dice| loop {
        let room = rooms[dice.below(rooms.len() as u32) as usize];
        let at = dice.point_in(room);
        if !taken.contains(at) {
            taken.insert(at);
            return at;
        }
    };
    let number = floor.number;
    for place in 0..rules.enemy_count.on(number).min(rules.most_enemies) {
        // A floor that warns of a new breed always has one.
        let new = rules.new_breed(number).filter(|_| place == 0);
        let species = new.map_or_else(|| roll_species(rules, number, dice), |breed| breed.species);
        let at = if species == Species::King { floor.stairs } else { vacant_tile(dice) };
        floor.seen.set(at, species == Species::King);
        floor.enemies.push(Enemy { species, at, hp: rules.full_hp(species, number), state: State::Ready });
    }
    for &(loot, _) in rules.loot.iter().filter(|&&(_, floors_apart)| number.is_multiple_of(floors_apart)) {
        let is_uncertain = loot == Loot::Potion && rules.has_uncertain_potions;
        let loot = if is_uncertain { dice.choose(Colour::VARIANTS).loot() } else { loot };
        floor.items.push(Item { loot, at: vacant_tile(dice) });
    }
    taken
}

fn roll_species(rules: &Rules, floor: u16, dice: &mut Dice) -> Species {
    let mut possible =
        rules.breeds.iter().rev().filter(|breed| breed.one_in > 0 && breed.first_floor <= floor);
    possible.find(|breed| dice.one_in(breed.one_in)).unwrap_or(&rules.breeds[0]).species
}

/// Off the straight way to the stairs, or as far off as the floor allows. It shows through the fog.
fn place_bread(floor: &mut Floor, start: Point, vacant: &Tiles, dice: &mut Dice) {
    let detour = detours(&floor.open, start, floor.stairs);
    let least = vacant.points().map(&detour).max().unwrap_or(0).min(LEAST_BREAD_DETOUR);
    if let Some(at) = dice.pick(vacant.points().filter(|&at| detour(at) >= least)) {
        floor.items.push(Item { loot: Loot::Bread, at });
        floor.seen.insert(at);
    }
}

/// For each open tile, the steps that a walk from `start` to `end` gains by passing it.
pub fn detours(open: &Tiles, start: Point, end: Point) -> impl Fn(Point) -> u16 + use<> {
    let mut steps = [[0; MAP_WIDTH]; MAP_HEIGHT];
    for from in [start, end] {
        let (mut distances, mut distance) = (DistanceMap::new(from, open.clone(), Moves::Cardinal), 0);
        while let Some(ring) = distances.widen() {
            distance += 1;
            ring.points().for_each(|at| steps[at.y as usize][at.x as usize] += distance);
        }
    }
    move |at| steps[at.y as usize][at.x as usize] - steps[end.y as usize][end.x as usize]
}
