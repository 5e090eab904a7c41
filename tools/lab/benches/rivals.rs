//! Our sight and paths beside `bracket-pathfinding` and `pathfinding`, on the same floors in the same run.

use bracket_pathfinding::prelude as bracket;
use pathfinding::prelude::{astar, bfs};
use stairwell_grid::{BitGrid, Dice, Dir, Point, Scratch};
use stairwell_scene::BotHarness;
use std::hint::black_box;
use std::time::{Duration, Instant};

const WIDTH: usize = 64;
const FLOORS: u16 = 16;
const TRIPS_A_FLOOR: usize = 50;
const SIGHT: i16 = 8;
const MEASURED: Duration = Duration::from_millis(700);

type Tiles<const HEIGHT: usize> = BitGrid<WIDTH, HEIGHT>;

fn main() {
    let sight = |eye, open: &_, seen: &mut _| stairwell_fliprogue::measure::cast(eye, SIGHT, open, seen);
    compare(&stairwell_fliprogue::FlipRogue::CLASSIC, &Dir::CARDINAL, sight);
    compare(&stairwell_deathward::Deathward, &Dir::ALL, stairwell_deathward::measure::cast);
}

struct Floor<const HEIGHT: usize> {
    open: Tiles<HEIGHT>,
    ways: &'static [Dir],
    /// Any two open tiles.
    trips: Vec<[Point; 2]>,
}

fn compare<const HEIGHT: usize>(
    game: &dyn BotHarness,
    ways: &'static [Dir],
    cast: impl Fn(Point, &Tiles<HEIGHT>, &mut Tiles<HEIGHT>),
) {
    let floors: Vec<Floor<HEIGHT>> = (1..=FLOORS).map(|number| Floor::of(game, number, ways)).collect();
    let (name, mut seen, mut scratch) = (game.info().name, Tiles::EMPTY, Scratch::EMPTY);

    let ours = cost(&floors, |floor, eye, _| {
        seen.clear();
        cast(eye, &floor.open, &mut seen);
        black_box(&seen);
    });
    let theirs = cost(&floors, |floor, eye, _| {
        let eye = bracket::Point::new(eye.x, eye.y);
        black_box(bracket::FieldOfViewAlg::SymmetricShadowcasting.field_of_view_set(
            eye,
            SIGHT.into(),
            floor,
        ));
    });
    let recursive = cost(&floors, |floor, eye, _| {
        black_box(bracket::field_of_view_set(bracket::Point::new(eye.x, eye.y), SIGHT.into(), floor));
    });
    tell(name, "sight", ours, &[("bracket symmetric", theirs), ("bracket recursive", recursive)]);

    // Ours finds a shortest path but gives only its first step, which is all that a monster needs.
    let ours = cost(&floors, |floor, from, to| {
        scratch.open.clone_from(&floor.open);
        black_box(match ways.len() {
            4 => scratch.first_step(from, to),
            _ => scratch.first_king_step(from, to, i16::MAX),
        });
    });
    let bracket = cost(&floors, |floor, from, to| {
        drop(black_box(bracket::a_star_search(index(from), index(to), floor)))
    });
    let breadth =
        cost(&floors, |floor, from, to| drop(black_box(bfs(&from, |&at| floor.exits(at), |&at| at == to))));
    let guided = cost(&floors, |floor, from, to| {
        let exits = |&at: &Point| floor.exits(at).map(|next| (next, 1));
        black_box(astar(&from, exits, |&at| floor.distance(at, to), |&at| at == to));
    });
    tell(
        name,
        "a path",
        ours,
        &[("bracket A*", bracket), ("pathfinding BFS", breadth), ("pathfinding A*", guided)],
    );
}

/// Of one call.
#[derive(Clone, Copy)]
struct Cost {
    micros: f64,
    allocations: f64,
}

fn cost<const HEIGHT: usize>(
    floors: &[Floor<HEIGHT>],
    mut work: impl FnMut(&Floor<HEIGHT>, Point, Point),
) -> Cost {
    let mut round =
        || floors.iter().for_each(|floor| floor.trips.iter().for_each(|&[from, to]| work(floor, from, to)));
    let calls = (floors.len() * TRIPS_A_FLOOR) as f64;
    let allocations = allocation_counter::measure(&mut round).count_total as f64 / calls;
    let started = Instant::now();
    let rounds = (0..)
        .take_while(|_| started.elapsed() < MEASURED)
        .inspect(|_| round())
        .fold(0.0, |count, _| count + 1.0);
    Cost { micros: started.elapsed().as_secs_f64() * 1e6 / (rounds * calls), allocations }
}

fn tell(game: &str, job: &str, ours: Cost, rivals: &[(&str, Cost)]) {
    for (who, cost) in [("ours", ours)].iter().chain(rivals) {
        println!("{game}, {job}, {who}: {:.2} µs, {:.1} allocations", cost.micros, cost.allocations);
    }
    let fastest = rivals.iter().map(|rival| rival.1.micros).fold(f64::MAX, f64::min);
    println!("{game}, {job}, times as fast as the fastest rival: {:.1}", fastest / ours.micros);
}

impl<const HEIGHT: usize> Floor<HEIGHT> {
    fn of(game: &dyn BotHarness, number: u16, ways: &'static [Dir]) -> Self {
        let board = game.floor_map(&u64::from(number).into(), number).board;
        let is_open = |&at: &Point| board.get(at).is_some_and(|cell| cell.glyph != '#');
        let open: Tiles<HEIGHT> = Tiles::<HEIGHT>::BOUNDS.points().filter(is_open).collect();
        let mut dice = Dice::stream(0, "trips", number.into());
        let trips = (0..TRIPS_A_FLOOR)
            .map(|_| [(); 2].map(|()| dice.pick(open.points()).expect("a floor has floor")))
            .collect();
        Self { open, ways, trips }
    }

    fn exits(&self, at: Point) -> impl Iterator<Item = Point> + use<'_, HEIGHT> {
        self.ways.iter().map(move |&way| at + way).filter(|&to| self.open.contains(to))
    }

    fn distance(&self, from: Point, to: Point) -> i16 {
        if self.ways.len() == Dir::ALL.len() { from.chebyshev(to) } else { from.manhattan(to) }
    }
}

impl<const HEIGHT: usize> bracket::BaseMap for Floor<HEIGHT> {
    fn is_opaque(&self, tile: usize) -> bool {
        !self.open.contains(point(tile))
    }

    fn get_available_exits(&self, tile: usize) -> bracket::SmallVec<[(usize, f32); 10]> {
        self.exits(point(tile)).map(|to| (index(to), 1.0)).collect()
    }

    fn get_pathing_distance(&self, from: usize, to: usize) -> f32 {
        self.distance(point(from), point(to)).into()
    }
}

impl<const HEIGHT: usize> bracket::Algorithm2D for Floor<HEIGHT> {
    fn dimensions(&self) -> bracket::Point {
        bracket::Point::new(WIDTH, HEIGHT)
    }
}

fn index(at: Point) -> usize {
    at.y as usize * WIDTH + at.x as usize
}

fn point(index: usize) -> Point {
    Point::new((index % WIDTH) as i16, (index / WIDTH) as i16)
}
