//! How long the window takes over a key and over a frame of motion, and how much it works while it waits for one.

#[cfg(target_os = "linux")]
#[path = "../tests/window/desktop.rs"]
mod desktop;
#[cfg(target_os = "linux")]
#[expect(dead_code, reason = "the other benchmarks use the rest of it")]
mod process;

mod fight;

use fight::{FRAME, FRAMES_A_KEY, fight_frame_time};
use stairwell_app::{App, KeyPress, Launch, Signal};
use stairwell_catalogue::find_game;
use stairwell_scene::{AssistCommand, Input, KeyCode, Seed};
use stairwell_storage::MemoryStore;
use stairwell_window::Offscreen;
use std::time::{Duration, Instant};

const GAMES: [&str; 2] = ["ash", "deathward"];
const SIZE: [f32; 2] = [1280.0, 800.0];
const LARGE_SIZE: [f32; 2] = [1920.0, 1080.0];
const RUNS: u64 = 20;
/// Too few to starve on, so that nearly every frame is one of play.
const KEYS_A_RUN: usize = 100;

fn main() {
    let [width, height] = SIZE;
    for game in GAMES {
        let mut times: Vec<Duration> = (0..RUNS).flat_map(|seed| frame_times(game, seed)).collect();
        times.sort();
        for percentile in [50, 99] {
            let time = times[times.len() * percentile / 100].as_secs_f64() * 1000.0;
            println!(
                "window, {game}, key to frame ready for OpenGL at {width} x {height}, p{percentile}: {time:.2} ms"
            );
        }
        #[cfg(target_os = "linux")]
        real_window::measure(game);
    }
    for size @ [width, height] in [SIZE, LARGE_SIZE] {
        let mut times: Vec<Duration> = (0..RUNS).flat_map(|seed| fight_frame_times(size, seed)).collect();
        times.sort();
        let (count, time) = (times.len(), times[times.len() * 99 / 100].as_secs_f64() * 1000.0);
        println!(
            "window, deathward, a frame while walking through a fight at {width} x {height}, p99 of {count}: {time:.2} ms"
        );
    }
    endure();
}

/// Explores, and goes at whatever it meets. Times each frame that has a monster in view, from a key or between keys.
fn fight_frame_times(size: [f32; 2], seed: u64) -> Vec<Duration> {
    let mut app = launch("deathward", seed);
    let (mut window, mut times) = (Offscreen::new(&mut app, size), Vec::new());
    window.send(Signal::Click(Input::Confirm));
    let mut timed = |window: &mut Offscreen, draw: &dyn Fn(&mut Offscreen) -> bool| {
        times.extend(fight_frame_time(window, draw))
    };
    for _ in 0..KEYS_A_RUN {
        let scene = window.scene();
        let Some(board) = scene.board.as_ref().filter(|_| scene.card.is_none()) else { break };
        let (input, frames) = match scene.monsters.first() {
            Some(monster) => (Input::Point(monster.at - board.origin), FRAMES_A_KEY),
            None => (Input::Assist(AssistCommand::Explore), 4 * FRAMES_A_KEY),
        };
        timed(&mut window, &|window| window.send(Signal::Click(input)));
        (0..frames).for_each(|_| timed(&mut window, &|window| window.advance(FRAME)));
    }
    times
}

fn launch(game: &str, seed: u64) -> App {
    let launch = Launch {
        game: find_game(game).ok(),
        seed: Some(Seed::from(seed)),
        ..Launch::new(stairwell_catalogue::GAMES)
    };
    App::new(Box::new(MemoryStore::default()), launch)
}

/// Nobody goes hungry in Deathward, so one run can last. Only its two ends are drawn.
fn endure() {
    const TURNS: u32 = 100_000;
    const TIMED: u32 = 500;
    let mut app = launch("deathward", 1);
    app.signal(Signal::Click(Input::Confirm), 0);
    let wait = Signal::Click(app.scene().buttons().find(|button| button.label == "Wait").unwrap().input);
    let frame = |app: &mut App| {
        let mut window = Offscreen::new(app, SIZE);
        window.send(wait);
        let started = Instant::now();
        (0..TIMED).for_each(|_| _ = window.send(wait));
        started.elapsed() / TIMED
    };
    let first = frame(&mut app);
    (0..TURNS).for_each(|_| _ = app.signal(wait, 0));
    app.save();
    let (last, turn) = (frame(&mut app), app.status().unwrap().turn);
    println!("window, a frame at the start of a run and at turn {turn}: {first:.2?}, {last:.2?}");
}

/// Rules, Scene, board pixels, layout, triangles and the save's bytes; not the driver's work.
fn frame_times(game: &str, seed: u64) -> Vec<Duration> {
    let mut app = launch(game, seed);
    let mut window = Offscreen::new(&mut app, SIZE);
    let mut tap = |key| {
        let press = KeyPress { typed: Some(key), place: None, shift: false };
        let start = Instant::now();
        window.send(Signal::KeyDown(press));
        let time = start.elapsed();
        window.send(Signal::KeyUp(press));
        time
    };
    tap(KeyCode::Enter);
    let round =
        [KeyCode::Right, KeyCode::Down, KeyCode::Left, KeyCode::Up].into_iter().flat_map(|key| [key; 3]);
    round.cycle().take(KEYS_A_RUN).map(tap).collect()
}

#[cfg(target_os = "linux")]
mod real_window {
    use super::{desktop, process::processor_time};
    use std::{thread, time::Duration};

    const SETTLED: Duration = Duration::from_secs(1);
    const IDLE: Duration = Duration::from_secs(5);

    pub fn measure(game: &str) {
        let (screen, data) = (desktop::Desktop::start(&[]), tempfile::tempdir().unwrap());
        let window = screen.open(&[game, "--seed", "1"], data.path(), 1.0);
        let used_in = |span| {
            let before = processor_time(window.process.0.id());
            thread::sleep(span);
            processor_time(window.process.0.id()).saturating_sub(before)
        };
        screen.xdotool(&format!("mousemove --window {} 300 300 key Return Right Left space", window.id));
        desktop::eventually("the last frame", || (used_in(SETTLED) < SETTLED / 100).then_some(()));
        let idle = used_in(IDLE).as_secs_f64() * 1000.0;
        println!("window, {game}, processor time in {} s of waiting for a key: {idle:.2} ms", IDLE.as_secs());
    }
}
