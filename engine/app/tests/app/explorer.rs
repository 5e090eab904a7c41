//! Someone who leaves the walking to the app, and fights by hand when it stops.

use crate::player::{PAUSE, Player};
use crate::replays::replays;
use crate::test_store::TestStore;
use stairwell_app::{App, Signal};
use stairwell_catalogue::find_game;
use stairwell_scene::{AssistCommand, Dir, Ground, Input, KnownFloor, Millis, Phase, Point, SightKind};
use stairwell_storage::{Playback, Replay, Session};
use std::collections::{HashSet, VecDeque};

/// Longer than any auto-move takes.
const AN_AGE: Millis = 100_000;
const MOST_STOPS: usize = 600;
/// The stats of which exploring must spend none.
const STORES: [&str; 5] = ["Gold", "Rations", "Arrows", "Charges", "Supplies"];

pub struct Explorer {
    pub player: Player,
    pub store: TestStore,
    /// For the messages of failures.
    pub name: String,
}

impl Explorer {
    pub fn new(game: &str, seed: u64) -> Self {
        let store = TestStore::default();
        let player = Player::in_run(&store, game, Some(&seed.to_string()));
        let mut explorer = Self { player, store, name: format!("{game}, seed {seed}") };
        // A run has a replay from its first Action on.
        while replays(&explorer.store).is_empty() {
            explorer.player.play_random_input();
        }
        explorer
    }

    /// In Deathward, with shortcuts and no replay.
    pub fn wizard(seed: u64) -> Self {
        let (store, factory) = (TestStore::default(), find_game("deathward").unwrap());
        let session = Session::wizard(factory, seed.into(), None, true).unwrap();
        let player = Player::of(App::playing(Box::new(store.clone()), session, None, &Player::start()));
        Self { player, store, name: format!("deathward, seed {seed}") }
    }

    pub fn use_shortcut(&mut self, label: &str) {
        self.click(Input::Menu);
        self.player.choose(label);
    }

    /// The run so far, played again from its replay.
    pub fn replayed(&self) -> Playback {
        let mut playback =
            Playback::new(Replay::decode(&replays(&self.store)[0], stairwell_catalogue::GAMES).unwrap())
                .unwrap();
        playback.finish().unwrap();
        assert_eq!(playback.game().digest(), self.player.digest(), "{}", self.name);
        playback
    }

    pub fn floor(&self) -> KnownFloor {
        self.player.app.known().cloned().expect("the hero is free to step")
    }

    pub fn click(&mut self, input: Input) {
        self.player.after(PAUSE, Signal::Click(input));
    }

    /// Gives the notice with which auto-move ended.
    pub fn run(&mut self, input: Input) -> String {
        self.click(input);
        self.player.wait(AN_AGE);
        assert_eq!(self.player.app.wake_at(), None, "{}: auto-move never ends", self.name);
        self.notice()
    }

    pub fn notice(&self) -> String {
        self.player.app.scene().notice.unwrap_or_default().into()
    }

    pub fn is_alive(&self) -> bool {
        self.player.status().phase == Phase::Running
    }

    /// Says whether the hero lived until nothing was left to explore.
    pub fn explore_the_floor(&mut self) -> bool {
        (0..MOST_STOPS).find_map(|_| self.explore_or_fight()).unwrap_or_else(|| {
            panic!("{}: stalled on {:?}", self.name, self.notice());
        })
    }

    /// Says whether the hero lived to arrive.
    pub fn travel_to_the_stairs(&mut self) -> bool {
        for _ in 0..MOST_STOPS {
            let notice = self.run(Input::Assist(AssistCommand::Stairs));
            match () {
                _ if !self.is_alive() => return false,
                _ if notice == "You are on the stairs." || notice.ends_with("one more step.") => return true,
                _ if self.player.app.scene().card.is_some() => self.player.tap("Enter"),
                _ if !notice.is_empty() => self.press_on(),
                _ => {}
            }
        }
        panic!("{}: stalled on {:?}", self.name, self.notice());
    }

    /// One press. Once the floor or the run is over, says whether the hero lived.
    pub fn explore_or_fight(&mut self) -> Option<bool> {
        match () {
            _ if !self.is_alive() => return Some(false),
            _ if self.player.app.scene().card.is_some() => self.player.tap("Enter"),
            _ => {
                let (before, stores) = (self.player.status(), self.stores());
                let notice = self.run(Input::Assist(AssistCommand::Explore));
                let after = self.player.status();
                assert_eq!(after.floor, before.floor, "{}: it took the stairs", self.name);
                assert!(self.stores().iter().zip(stores).all(|(now, then)| *now >= then), "{}", self.name);
                if notice.starts_with("The floor is explored. Still here: ") {
                    return Some(true);
                }
                if notice == "Nothing is left to explore here." {
                    assert_eq!(self.floor().sights.iter().find(|it| it.is_prize()), None, "{}", self.name);
                    return Some(true);
                }
                if after.turn == before.turn {
                    assert_ne!(notice, "", "{}: it did nothing, and gave no reason", self.name);
                    self.press_on();
                }
            }
        }
        None
    }

    /// Walks to and fro by hand, and fights what comes. Says whether the hero lived until `is_time`.
    pub fn pace_until(&mut self, is_time: impl Fn(&KnownFloor) -> bool) -> bool {
        let mut last = None;
        while self.is_alive() {
            let Some(floor) = self.player.app.known() else {
                self.player.tap("Enter");
                continue;
            };
            if is_time(floor) {
                return true;
            }
            let ways = || last.into_iter().chain(Dir::CARDINAL);
            let blow = ways().find(|&way| floor.has_monster_at(floor.hero + way));
            let step = ways().find(|&way| floor.ground(floor.hero + way) == Ground::Open);
            let way = blow.or(step).expect("some way is open");
            last = Dir::of(floor.hero - (floor.hero + way));
            // With no save between turns, as hundreds of them would be most of a test's time.
            self.player.now += PAUSE;
            self.player.app.signal(Signal::Click(Input::Step(way)), self.player.now);
        }
        false
    }

    /// One step by hand: at the nearest monster, or else toward the unknown.
    pub fn press_on(&mut self) {
        let floor = self.floor();
        let toward = |kind| way_to(&floor, |at| floor.monsters().any(|it| it.at == at && it.kind == kind));
        let way = toward(SightKind::Threat)
            .or_else(|| toward(SightKind::Bystander))
            .or_else(|| way_to(&floor, |at| floor.ground(at) == Ground::Unknown));
        let input = way.map_or_else(|| self.player.any_input(), Input::Step);
        self.click(input);
        if self.player.card().starts_with("Step there?") {
            self.player.choose("Step");
        }
    }

    fn stores(&self) -> Vec<u32> {
        let stats = self.player.app.scene().stats;
        let stores = stats.iter().filter(|stat| STORES.contains(&stat.label.as_ref()));
        stores.map(|stat| stat.value.split(' ').next().unwrap().parse().unwrap()).collect()
    }
}

/// The first step of a shortest walk, through any harm.
pub fn way_to(floor: &KnownFloor, is_goal: impl Fn(Point) -> bool) -> Option<Dir> {
    let mut queue = VecDeque::from_iter(floor.ways.iter().map(|&way| (way, floor.hero + way)));
    let mut seen = HashSet::from([floor.hero]);
    while let Some((first, at)) = queue.pop_front() {
        if is_goal(at) {
            return Some(first);
        }
        if !matches!(floor.ground(at), Ground::Unknown | Ground::Blocked | Ground::Final) && seen.insert(at) {
            queue.extend(floor.ways.iter().map(|&way| (first, at + way)));
        }
    }
    None
}
