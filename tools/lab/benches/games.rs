//! The rules and the bots, on one core.

use stairwell_catalogue::{GAMES, find_game};
use stairwell_scene::{Game, Line, LogView};
use stairwell_storage::{Clock, Import, MemoryStore, SaveEditor, SaveFile, Store};
use std::hint::black_box;
use std::time::{Duration, Instant};

const MEASURED: Duration = Duration::from_secs(3);

fn main() {
    for &game in stairwell_catalogue::HARNESSES {
        for ruleset in game.info().rulesets {
            let game = game.under(ruleset).unwrap_or(game);
            let turns = rate(|number| game.bot_run(number.into(), number, None).turns);
            println!("{}, {}, bot turns a second, one core: {turns:.0}", game.info().name, ruleset.name);
        }
    }
    let mut game = stairwell_fliprogue::measure::Bench::default();
    println!("FlipRogue, random turns a second, rules only: {:.0}", rate(|number| game.wander(number)));
    println!("FlipRogue, floors generated a second: {:.0}", rate(|number| game.cut_every_floor(number)));
    println!("FlipRogue, state, scratch and screens: {} B", size_of::<stairwell_fliprogue::HandheldGame>());

    let floors = rate(|number| stairwell_deathward::measure::generate_every_floor(number.into()));
    println!("Deathward, a new floor: {:.3} ms", 1000.0 / floors);
    save_and_read(stairwell_deathward::measure::late_game().as_ref());
}

fn save_and_read(late: &dyn Game) {
    let factory = find_game("deathward").expect("it is in the catalogue");
    let (mut store, name) = (MemoryStore::default(), "deathward.save");
    let export = SaveFile::of(factory, late.save()).encode();
    let import = Import::check(&export, GAMES, Clock::default()).expect("it has just been saved");
    SaveEditor::new(&mut store, factory).import(&import).expect("memory never fails");
    let pages = late.save().log.bytes();
    let lines = late.log_from(Line::NEWEST).next().map_or(1, |line| line.serial);
    let saves = rate(|_| black_box((late.digest(), late.save())).1.run.is_some().into());
    println!(
        "Deathward, digest and save with {lines} lines of log: {:.2} ms, {} B",
        1000.0 / saves,
        store.size(name)
    );
    println!("Deathward, a line of the log: {:.1} B", pages as f64 / f64::from(lines));
    let views =
        rate(|number| black_box(LogView::of(late, number * 997 % lines + 1)).lines.len().min(1) as u32);
    println!("Deathward, turning to any place in that log: {:.2} ms", 1000.0 / views);
}

/// How many things a second `work` does, given how many it does each time.
fn rate(work: impl FnMut(u32) -> u32) -> f64 {
    let started = Instant::now();
    let done: u64 = (0..).take_while(|_| started.elapsed() < MEASURED).map(work).map(u64::from).sum();
    done as f64 / started.elapsed().as_secs_f64()
}
