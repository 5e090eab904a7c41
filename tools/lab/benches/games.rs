//! The rules and the bots, on one core.

use stairwell_scene::Snapshot;
use std::hint::black_box;
use std::time::{Duration, Instant};

const MEASURED: Duration = Duration::from_secs(3);

fn main() {
    for game in stairwell_catalogue::HARNESSES {
        let turns = rate(|number| game.bot_run(number.into(), number, None).turns);
        println!("{}, bot turns a second, one core: {turns:.0}", game.info().name);
    }
    let mut game = stairwell_fliprogue::measure::Bench::default();
    println!("FlipRogue, random turns a second, rules only: {:.0}", rate(|number| game.wander(number)));
    println!("FlipRogue, floors generated a second: {:.0}", rate(|number| game.cut_every_floor(number)));
    println!("FlipRogue, state, scratch and screens: {} B", size_of::<stairwell_fliprogue::HandheldGame>());

    let floors = rate(|number| stairwell_deathward::measure::generate_every_floor(number.into()));
    println!("Deathward, a new floor: {:.3} ms", 1000.0 / floors);
    let late = stairwell_deathward::measure::late_game();
    let size = |saved: Snapshot| {
        [saved.profile, saved.dungeon, saved.run].into_iter().flatten().map(|part| part.len()).sum::<usize>()
    };
    let saves = rate(|_| black_box((late.digest(), late.save())).1.run.is_some().into());
    println!("Deathward, digest and save late in a game: {:.2} ms, {} B", 1000.0 / saves, size(late.save()));
}

/// How many things a second `work` does, given how many it does each time.
fn rate(work: impl FnMut(u32) -> u32) -> f64 {
    let started = Instant::now();
    let done: u64 = (0..).take_while(|_| started.elapsed() < MEASURED).map(work).map(u64::from).sum();
    done as f64 / started.elapsed().as_secs_f64()
}
