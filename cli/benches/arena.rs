//! How long the window takes over a frame of a fight with each of Wild Deathward's bosses.
//! It leaves the saves that it starts from in cargo's scratch folder, for the page's benchmark.

mod fight;

use fight::{FRAME, FRAMES_A_KEY, fight_frame_time};
use stairwell_app::{App, KeyPress, Launch, Signal};
use stairwell_catalogue::{GAMES, find_game, find_harness};
use stairwell_scene::{BotEnd, BotHarness, Input, KeyCode, RunNotes};
use stairwell_storage::{MemoryStore, SaveFile, Store};
use stairwell_window::Offscreen;
use std::time::Duration;

const SIZES: [[f32; 2]; 2] = [[1280.0, 800.0], [1920.0, 1080.0]];
const BOSS_FLOORS: [u16; 4] = [5, 10, 15, 20];
const WINS: usize = 2;
/// From the stairs to the middle of the arena.
const STEPS_IN: usize = 12;
const MOST_KEYS: usize = 40;

fn main() -> anyhow::Result<()> {
    let game = find_harness("deathward")?;
    let wild = game.under(&game.info().rulesets[1]).expect("Deathward has a bot for each ruleset");
    let won = (0..).filter(|&seed| wild.bot_run(seed, 0, None).end == BotEnd::Won).take(WINS);
    let saves: Vec<Vec<u8>> = won.flat_map(|seed| antechambers(wild, seed)).collect();
    for (number, save) in saves.iter().enumerate() {
        std::fs::write(format!("{}/arena-{number}.save", env!("CARGO_TARGET_TMPDIR")), save)?;
    }
    for size @ [width, height] in SIZES {
        let mut times: Vec<Duration> = saves.iter().flat_map(|save| frame_times(save, size)).collect();
        times.sort();
        let (count, time) = (times.len(), times[times.len() * 99 / 100]);
        println!("window, deathward, a frame in an arena at {width} x {height}, p99 of {count}: {time:.2?}");
    }
    Ok(())
}

/// A save from the bot's arrival on each boss's floor.
fn antechambers(wild: &'static dyn BotHarness, seed: u64) -> Vec<Vec<u8>> {
    let (mut notes, mut game) = (RunNotes::default(), wild.bot_start(seed, 0));
    wild.bot_run(seed, 0, Some(&mut notes));
    let mut actions = notes.actions.iter();
    let mut arrive = |floor| {
        while game.status().floor < floor {
            game.apply(actions.next().unwrap()).unwrap();
        }
        SaveFile::of(wild, game.save()).encode()
    };
    BOSS_FLOORS.map(&mut arrive).into()
}

/// Walks in, then strikes and waits by turns. Times each frame that has a monster in view.
fn frame_times(save: &[u8], size: [f32; 2]) -> Vec<Duration> {
    let mut store = MemoryStore::default();
    store.write("deathward-wild.save", save).unwrap();
    let game = find_game("deathward").unwrap();
    let launch = Launch { game: Some(game), ruleset: game.info().rulesets.get(1), ..Launch::new(GAMES) };
    let mut app = App::new(Box::new(store), launch);
    let (mut window, mut times) = (Offscreen::new(&mut app, size), Vec::new());
    window.send(Signal::Click(Input::Confirm));
    let mut timed = |window: &mut Offscreen, draw: &dyn Fn(&mut Offscreen) -> bool| {
        times.extend(fight_frame_time(window, draw))
    };
    let fight = [KeyCode::Char('f'), KeyCode::Char('.')].into_iter().cycle();
    for key in [KeyCode::Right; STEPS_IN].into_iter().chain(fight).take(MOST_KEYS) {
        let press = KeyPress { typed: Some(key), place: None, shift: false };
        timed(&mut window, &|window| window.send(Signal::KeyDown(press)));
        window.send(Signal::KeyUp(press));
        (0..FRAMES_A_KEY).for_each(|_| timed(&mut window, &|window| window.advance(FRAME)));
    }
    times
}
