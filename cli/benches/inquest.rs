//! How long the window takes to open the autopsy of a long life: at its death, and from its replay as History does.
//! It leaves a save and the replay in cargo's scratch folder, for the page's benchmark.

use stairwell_app::{App, KeyPress, Launch, Signal};
use stairwell_catalogue::{GAMES, find_game, find_harness};
use stairwell_scene::{BotEnd, Input, KeyCode, RunNotes};
use stairwell_storage::{MemoryStore, Replay, SaveFile, Store};
use stairwell_window::Offscreen;
use std::time::{Duration, Instant};

const TURNS: u32 = 7000;
const TRIES: usize = 9;
const SIZE: [f32; 2] = [1280.0, 800.0];

fn main() -> anyhow::Result<()> {
    let harness = find_harness("deathward")?;
    let is_long_death = |&seed: &u64| {
        let run = harness.bot_run(seed, 0, None);
        run.turns >= TURNS && matches!(run.end, BotEnd::Died { .. })
    };
    let (seed, mut notes) = ((0..).find(is_long_death).unwrap(), RunNotes::default());
    let turns = harness.bot_run(seed, 0, Some(&mut notes)).turns;
    let replay = Replay::record(harness, harness.bot_start(seed, 0).as_mut(), &notes.actions)?;
    let mut game = harness.bot_start(seed, 0);
    notes.actions[..notes.actions.len() - 1].iter().try_for_each(|action| game.apply(action))?;
    let save = SaveFile::of(harness, game.save()).encode();
    std::fs::write(concat!(env!("CARGO_TARGET_TMPDIR"), "/long-life.replay"), &replay)?;
    std::fs::write(concat!(env!("CARGO_TARGET_TMPDIR"), "/long-life.save"), &save)?;

    let report = |how: &str, time: &dyn Fn() -> Duration| {
        let mut times: Vec<Duration> = (0..TRIES).map(|_| time()).collect();
        times.sort();
        println!("window, the autopsy of a life of {turns} turns {how}, median: {:.1?}", times[TRIES / 2]);
    };
    report("at its death", &|| time_dying(&save));
    report("from its replay", &|| time_reopening(&replay));
    Ok(())
}

fn key(code: KeyCode) -> Signal {
    Signal::KeyDown(KeyPress { typed: Some(code), place: None, shift: false })
}

fn timed(window: &mut Offscreen, signal: Signal) -> Duration {
    let started = Instant::now();
    window.send(signal);
    started.elapsed()
}

fn shows_autopsy(window: &Offscreen) -> bool {
    window.scene().card.as_ref().is_some_and(|card| card.heading == "Autopsy")
}

/// The fatal key, and the frame in which the card appears.
fn time_dying(save: &[u8]) -> Duration {
    let mut store = MemoryStore::default();
    store.write("deathward.save", save).unwrap();
    let mut app =
        App::new(Box::new(store), Launch { game: find_game("deathward").ok(), ..Launch::new(GAMES) });
    let mut window = Offscreen::new(&mut app, SIZE);
    window.send(Signal::Click(Input::Confirm));
    loop {
        window.advance(1000);
        let fatal_key = timed(&mut window, key(KeyCode::Space));
        if shows_autopsy(&window) {
            let started = Instant::now();
            assert!(window.advance(window.scene().card.as_ref().unwrap().delay));
            return fatal_key + started.elapsed();
        }
    }
}

fn time_reopening(replay: &[u8]) -> Duration {
    let mut app = App::new(Box::new(MemoryStore::default()), Launch::new(GAMES));
    app.take_file(replay);
    let mut window = Offscreen::new(&mut app, SIZE);
    window.send(key(KeyCode::Escape));
    let open = window.scene().offers().into_iter().find(|offer| offer.label == "Open the autopsy").unwrap();
    let time = timed(&mut window, Signal::Click(open.input));
    assert!(shows_autopsy(&window));
    time
}
