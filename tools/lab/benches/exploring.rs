//! Exploring a first floor through the app, as a host drives it.

use stairwell_app::{App, Launch, Signal};
use stairwell_catalogue::GAMES;
use stairwell_scene::{AssistCommand, GameFactory, Input, Millis, Phase, SightKind, Surface, Viewport};
use stairwell_storage::MemoryStore;
use std::hint::black_box;
use std::time::{Duration, Instant};

const SEEDS: u64 = 40;
const MOST_PRESSES: usize = 600;
const VIEWPORT: Viewport = Viewport::new(1152, 576, 1.0);

fn main() {
    for &game in GAMES {
        let mut floors: Vec<Cost> = (0..SEEDS).filter_map(|seed| explore(game, seed)).collect();
        floors.sort_by_key(|cost| cost.logic);
        let (name, median, worst) = (game.info().name, &floors[floors.len() / 2], &floors[floors.len() - 1]);
        println!(
            "{name}, exploring a floor: {:.1?}, at worst {:.1?}; painting it, {:.1?} more ({} floors)",
            median.logic,
            worst.logic,
            median.painting,
            floors.len()
        );
    }
}

#[derive(Default)]
struct Cost {
    /// Routes, rules, Scenes and saves.
    logic: Duration,
    painting: Duration,
}

struct Host {
    app: App,
    now: Millis,
    surface: Surface,
    cost: Cost,
}

/// Until exploring has nothing new to do or say, with no threat in view. `None` if the hero dies first.
fn explore(game: &'static dyn GameFactory, seed: u64) -> Option<Cost> {
    let launch = Launch { game: Some(game), seed: Some(seed.into()), ..Launch::new(GAMES) };
    let app = App::new(Box::<MemoryStore>::default(), launch);
    let mut host = Host { app, now: 0, surface: Surface::default(), cost: Cost::default() };
    while host.app.scene().card.is_some() {
        host.press(Input::Confirm);
    }
    host.cost = Cost::default();
    for _ in 0..MOST_PRESSES {
        let before = (host.app.status()?.turn, host.app.scene().notice);
        host.press(Input::Assist(AssistCommand::Explore));
        if host.app.status()?.phase != Phase::Running {
            break;
        }
        let Some(floor) = host.app.known().cloned() else {
            host.press(Input::Confirm);
            continue;
        };
        if let Some(threat) = floor.monsters().find(|monster| monster.kind == SightKind::Threat) {
            let steps = floor.hero.steps_toward(threat.at).into_iter().flatten();
            steps.for_each(|way| host.press(Input::Step(way)));
        } else if (host.app.status()?.turn, host.app.scene().notice) == before {
            return Some(host.cost);
        }
    }
    None
}

impl Host {
    /// And follows it until the hero stands still. Frames of mere animation are left out.
    fn press(&mut self, input: Input) {
        self.now += 1000;
        self.frame(Signal::Click(input));
        while let Some(due) = self.app.update_at() {
            self.now = due;
            self.frame(Signal::Tick);
        }
    }

    fn frame(&mut self, signal: Signal) {
        let started = Instant::now();
        if !self.app.signal(signal, self.now) {
            return;
        }
        black_box(self.app.scene());
        self.app.save();
        let updated = Instant::now();
        self.app.paint(&mut self.surface, VIEWPORT, self.now);
        self.cost.logic += updated - started;
        self.cost.painting += updated.elapsed();
    }
}
