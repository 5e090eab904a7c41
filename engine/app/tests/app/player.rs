//! A host with a clock of its own, and someone at its keys.

use crate::test_store::TestStore;
use stairwell_app::{App, KeyPress, Launch, Signal};
use stairwell_catalogue::{GAMES, find_game};
use stairwell_grid::Dice;
use stairwell_scene::{Dir, Input, Key, Millis, Phase, Status};
use stairwell_storage::Clock;
use std::cell::Cell;

/// Longer than any repeat or guard lasts.
pub const PAUSE: Millis = 1000;

const LONGEST_RUN: Millis = 500_000 * PAUSE;

/// Of 2026, in UTC.
pub const CHRISTMAS_NOON: u64 = 1_798_200_000;

thread_local! {
    /// What the calendar's clock says.
    pub static TIME: Cell<u64> = const { Cell::new(CHRISTMAS_NOON) };
}

pub struct Player {
    pub app: App,
    pub now: Millis,
    dice: Dice,
}

pub fn games() -> impl Iterator<Item = &'static str> {
    GAMES.iter().map(|game| game.info().id)
}

pub fn key(name: &str) -> KeyPress {
    let key: Key = name.parse().unwrap();
    KeyPress { typed: Some(key.code), place: Some(key.code), shift: key.shift }
}

impl Player {
    pub fn launch(store: &TestStore, game: Option<&str>, seed: Option<&str>) -> Self {
        let game = game.map(|game| find_game(game).unwrap());
        let launch = Launch { game, seed: seed.map(|seed| seed.parse().unwrap()), ..Self::start() };
        Self::of(App::new(Box::new(store.clone()), launch))
    }

    pub fn start() -> Launch {
        Launch { entropy: 5, clock: Clock(|| TIME.get()), ..Launch::new(GAMES) }
    }

    pub fn of(app: App) -> Self {
        Self { app, now: 0, dice: Dice::stream(1, "player", 0) }
    }

    /// In a run of `game`, new or resumed.
    pub fn in_run(store: &TestStore, game: &str, seed: Option<&str>) -> Self {
        let mut player = Self::launch(store, Some(game), seed);
        player.begin_run();
        player
    }

    /// Takes the first choice of each card that stands before the run.
    pub fn begin_run(&mut self) {
        for _ in 0..5 {
            if self.app.scene().card.is_some() {
                self.tap("Enter");
            }
        }
        assert_eq!(self.status().phase, Phase::Running);
    }

    /// Sends a Signal `delay` after the last, then saves as a host would.
    pub fn after(&mut self, delay: Millis, signal: Signal) -> bool {
        self.now += delay;
        let taken = self.app.signal(signal, self.now);
        self.app.save();
        taken
    }

    /// A deliberate click, with no save after it.
    pub fn click_unsaved(&mut self, input: Input) {
        self.now += PAUSE;
        self.app.signal(Signal::Click(input), self.now);
    }

    pub fn tap(&mut self, name: &str) {
        self.after(PAUSE, Signal::KeyDown(key(name)));
        self.after(0, Signal::KeyUp(key(name)));
    }

    /// Lets time pass, waking the app only when it asks.
    pub fn wait(&mut self, time: Millis) {
        let until = self.now + time;
        while let Some(due) = self.app.wake_at().filter(|&due| due <= until) {
            self.after(due.saturating_sub(self.now), Signal::Tick);
        }
        self.now = until;
    }

    pub fn choose(&mut self, label: &str) {
        let offers = self.app.scene().offers();
        let offer = offers.iter().find(|offer| offer.label == label);
        self.after(PAUSE, Signal::Click(offer.unwrap_or_else(|| panic!("no {label} in {offers:?}")).input));
    }

    /// Chooses on the second page of a game's menu.
    pub fn open_more(&mut self, label: &str) {
        self.after(PAUSE, Signal::Click(Input::Menu));
        self.choose("More");
        self.choose(label);
    }

    /// One random step, or the first choice of a card that is in the way. A shop is left.
    pub fn any_input(&mut self) -> Input {
        let step = Input::Step(Dir::CARDINAL[self.dice.below(4) as usize]);
        let answer = self.app.scene().card.and_then(|card| {
            let way_out = card.choices().find(|choice| choice.label == "Leave");
            way_out.or(card.choices().next()).map(|choice| choice.input)
        });
        answer.unwrap_or(step)
    }

    pub fn play_random_input(&mut self) {
        let input = self.any_input();
        self.after(PAUSE, Signal::Click(input));
    }

    pub fn play_turns(&mut self, turns: u32) {
        let goal = self.status().turn + turns;
        while self.status().turn < goal {
            assert_eq!(self.status().phase, Phase::Running, "the run ended early");
            self.play_random_input();
        }
    }

    pub fn play_to_the_end(&mut self) {
        while self.status().phase == Phase::Running {
            assert!(self.now < LONGEST_RUN, "the run does not end:\n{}", self.card());
            // With no save between turns, as hundreds of them would be most of a test's time.
            // Nothing kills on a floor of Deathward that has been cleared, so the stairs are taken.
            let is_on_stairs = self.app.known().is_some_and(|floor| floor.stairs == Some(floor.hero));
            let input = if is_on_stairs { Input::Confirm } else { self.any_input() };
            self.click_unsaved(input);
        }
        self.app.save();
    }

    pub fn status(&self) -> Status {
        self.app.status().expect("a game is open")
    }

    pub fn digest(&self) -> u64 {
        self.app.digest().expect("a game is open")
    }

    /// Every word on the open card.
    pub fn card(&self) -> String {
        let Some(card) = self.app.scene().card else { return String::new() };
        let choices = card.choices().flat_map(|choice| [&choice.label, &choice.detail, &choice.badge]);
        let words: Vec<_> =
            [card.heading.clone()].into_iter().chain(card.paragraphs()).chain(choices.cloned()).collect();
        words.join("\n")
    }

    #[track_caller]
    pub fn assert_card_says(&self, words: &str) {
        assert!(self.card().contains(words), "no {words:?} in:\n{}", self.card());
    }
}
