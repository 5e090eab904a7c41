//! How long the window takes to open the autopsy of a long life from its replay, as History does.
//! It leaves the replay in cargo's scratch folder, for the page's benchmark.

use stairwell_app::{App, KeyPress, Launch, Signal};
use stairwell_catalogue::find_harness;
use stairwell_scene::{BotEnd, KeyCode, RunNotes};
use stairwell_storage::{MemoryStore, Replay};
use stairwell_window::Offscreen;
use std::time::{Duration, Instant};

const TURNS: u32 = 7000;
const TRIES: usize = 9;

fn main() -> anyhow::Result<()> {
    let game = find_harness("deathward")?;
    let is_long_death = |&seed: &u64| {
        let run = game.bot_run(seed, 0, None);
        run.turns >= TURNS && matches!(run.end, BotEnd::Died { .. })
    };
    let (seed, mut notes) = ((0..).find(is_long_death).unwrap(), RunNotes::default());
    let turns = game.bot_run(seed, 0, Some(&mut notes)).turns;
    let replay = Replay::record(game, game.bot_start(seed, 0).as_mut(), &notes.actions)?;
    std::fs::write(concat!(env!("CARGO_TARGET_TMPDIR"), "/long-life.replay"), &replay)?;

    let mut times: Vec<Duration> = (0..TRIES).map(|_| time_opening(&replay)).collect();
    times.sort();
    println!("window, opening the autopsy of a life of {turns} turns, median: {:.1?}", times[TRIES / 2]);
    Ok(())
}

fn time_opening(replay: &[u8]) -> Duration {
    let mut app = App::new(Box::new(MemoryStore::default()), Launch::new(stairwell_catalogue::GAMES));
    app.take_file(replay);
    app.signal(Signal::KeyDown(KeyPress { typed: Some(KeyCode::Escape), place: None, shift: false }), 0);
    let open = app.scene().offers().into_iter().find(|offer| offer.label == "Open the autopsy").unwrap();

    let mut window = Offscreen::new(&mut app, [1280.0, 800.0]);
    // The menu has been drawn before anyone can press on it.

    window.send(Signal::KeyDown(KeyPress { typed: Some(KeyCode::Up), place: None, shift: false }));
    let started = Instant::now();
    window.send(Signal::Click(open.input));
    let time = started.elapsed();
    drop(window);
    assert_eq!(app.scene().card.unwrap().heading, "Autopsy");
    time
}
