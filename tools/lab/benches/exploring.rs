//! Exploring a first floor through the app, as a host drives it.

use stairwell_app::{App, Launch, MemoryStore, Signal};
use stairwell_catalogue::GAMES;
use stairwell_scene::{AssistCommand, Dir, GameFactory, Input, Millis, Phase, Surface, Viewport};
use std::hint::black_box;
use std::time::{Duration, Instant};

const SEEDS: u64 = 40;
const MOST_PRESSES: usize = 600;
const ROOM: Viewport = Viewport { width: 1152, height: 576, scale: 1.0 };

fn main() {
    for &title in GAMES {
        let mut floors: Vec<Cost> = (0..SEEDS).filter_map(|seed| explore(title, seed)).collect();
        floors.sort_by_key(|cost| cost.thinking);
        let (name, median, worst) = (title.info().name, &floors[floors.len() / 2], &floors[floors.len() - 1]);
        println!(
            "{name}, exploring a floor: {:.1?}, at worst {:.1?}; painting it, {:.1?} more ({} floors)",
            median.thinking,
            worst.thinking,
            median.painting,
            floors.len()
        );
    }
}

#[derive(Default)]
struct Cost {
    /// Routes, rules, Scenes and saves.
    thinking: Duration,
    painting: Duration,
}

struct Host {
    app: App,
    now: Millis,
    surface: Surface,
    cost: Cost,
}

/// Nothing if the hero dies before the floor is done.
fn explore(title: &'static dyn GameFactory, seed: u64) -> Option<Cost> {
    let launch = Launch { game: Some(title), seed: Some(seed.into()), ..Launch::new(GAMES) };
    let app = App::new(Box::<MemoryStore>::default(), launch);
    let mut host = Host { app, now: 0, surface: Surface::default(), cost: Cost::default() };
    while host.app.scene().card.is_some() {
        host.press(Input::Confirm);
    }
    host.cost = Cost::default();
    for _ in 0..MOST_PRESSES {
        host.press(Input::Assist(AssistCommand::Explore));
        let scene = host.app.scene();
        let notice = scene.notice.unwrap_or_default();
        if host.app.status()?.phase != Phase::Running {
            break;
        } else if notice.starts_with("Nothing is left") {
            return Some(host.cost);
        } else if scene.card.is_some() {
            host.press(Input::Confirm);
        } else if let Some((_, bearing)) = notice.split_once("is near:") {
            let ways = [("north", Dir::Up), ("east", Dir::Right), ("south", Dir::Down), ("west", Dir::Left)];
            ways.iter().filter(|way| bearing.contains(way.0)).for_each(|way| host.press(Input::Step(way.1)));
        }
    }
    None
}

impl Host {
    /// And follows it until the hero stands still.
    fn press(&mut self, input: Input) {
        self.now += 1000;
        self.frame(Signal::Click(input));
        while let Some(due) = self.app.wake_at() {
            self.now = due;
            if !self.frame(Signal::Tick) {
                break;
            }
        }
    }

    /// Says whether the Scene changed. A frame of mere animation is not counted.
    fn frame(&mut self, signal: Signal) -> bool {
        let started = Instant::now();
        if !self.app.signal(signal, self.now) {
            return false;
        }
        black_box(self.app.scene());
        self.app.save();
        let thought = Instant::now();
        self.app.paint(&mut self.surface, ROOM, self.now);
        self.cost.thinking += thought - started;
        self.cost.painting += thought.elapsed();
        true
    }
}
