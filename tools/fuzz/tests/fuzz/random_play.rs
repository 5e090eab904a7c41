use crate::effort;
use stairwell_app::{App, Launch};
use stairwell_catalogue::HARNESSES;
use stairwell_fuzz::{Midrun, Monkey, reopen};
use stairwell_scene::{BotHarness, Game, Phase};
use stairwell_storage::{MemoryStore, SaveFile, Store};
use std::thread;

const INPUTS_A_START: u32 = 2000;
const INPUTS_BETWEEN_SAVES: u32 = 500;

/// A game, and a twin that knows only its last save and the Actions that it has recorded since.
struct Followed {
    harness: &'static dyn BotHarness,
    game: Box<dyn Game>,
    twin: Box<dyn Game>,
}

impl Followed {
    fn new(harness: &'static dyn BotHarness, game: Box<dyn Game>) -> Self {
        let twin = reopen(harness, &game.save()).unwrap();
        if game.status().phase != Phase::Before {
            assert_eq!(twin.digest(), game.digest(), "saving and loading changed the game");
        }
        Self { harness, game, twin }
    }

    /// Says whether the input was an Action.
    fn play(mut self, monkey: &mut Monkey) -> (Self, bool) {
        let (input, before) = (monkey.any_input(self.game.as_ref()), self.game.status());
        let outcome = self.game.input(input, monkey.dice.one_in(8));
        assert_eq!(self.game.check(), Ok(()), "after {input:?}");
        if let Some(action) = outcome.action.as_ref().filter(|_| !outcome.began) {
            self.twin.apply(action).unwrap();
        }
        if monkey.dice.one_in(16) {
            monkey.look_at(self.game.as_ref());
        }
        let after = self.game.status();
        let is_new = outcome.began || after.phase == Phase::Before;
        let is_milestone = (before.floor, before.phase) != (after.floor, after.phase);
        if is_milestone || outcome.began || monkey.dice.one_in(INPUTS_BETWEEN_SAVES) {
            assert!(is_new || self.twin.digest() == self.game.digest(), "the Actions lead somewhere else");
            self = Self::new(self.harness, self.game);
        }
        (self, outcome.action.is_some())
    }
}

fn play(harness: &'static dyn BotHarness) {
    let (starts, mut actions, mut deepest) = (effort(10, 10_000_000 / INPUTS_A_START), 0, 0);
    for seed in 0..starts {
        let harness = harness
            .info()
            .ruleset("wild")
            .and_then(|wild| harness.under(wild))
            .filter(|_| seed % 2 == 1)
            .unwrap_or(harness);
        let mut monkey = Monkey::seeded_by(&seed.to_le_bytes());
        let name = format!("{}, seed {seed}", harness.info().id);
        let sitting = thread::Builder::new().name(name).spawn(move || {
            let mut followed = Followed::new(harness, Midrun::of(harness, seed).game);
            let (start, floor, mut actions) = (followed.game.save(), followed.game.status().floor, 0);
            for _ in 0..INPUTS_A_START {
                let has_acted;
                (followed, has_acted) = followed.play(&mut monkey);
                actions += u32::from(has_acted);
                // It dies or gives up often, and would spend most of its time on first floors.
                if followed.game.status().turn == 0 && monkey.dice.one_in(2) {
                    followed = Followed::new(harness, reopen(harness, &start).unwrap());
                }
            }
            monkey.paint(followed.game.as_mut());
            (floor, actions)
        });
        let (floor, acted) = sitting.unwrap().join().unwrap();
        (actions, deepest) = (actions + acted, deepest.max(floor));
    }
    let inputs = starts * INPUTS_A_START;
    println!("{}: {inputs} inputs, {actions} Actions, down to floor {deepest}", harness.info().id);
    assert!(actions > inputs / 20 && deepest > 3, "the play was too shallow to prove much");
}

#[test]
fn whatever_is_pressed_the_invariants_hold_and_the_save_and_the_actions_lead_to_the_same_game() {
    thread::scope(|scope| {
        for &harness in HARNESSES {
            scope.spawn(move || play(harness));
        }
    });
}

#[test]
fn whatever_is_done_in_the_app_every_save_that_it_leaves_is_whole() {
    for seed in 0..effort(6, 600) {
        let (mut store, harness) = (MemoryStore::default(), HARNESSES[seed as usize % HARNESSES.len()]);
        let save = SaveFile::of(harness, Midrun::of(harness, seed).game.save());
        store.write(&format!("{}.save", harness.info().id), &save.encode()).unwrap();
        let launch =
            Launch { game: Some(harness), entropy: seed.into(), ..Launch::new(stairwell_catalogue::GAMES) };
        let mut app = App::new(Box::new(store.clone()), launch);
        Monkey::seeded_by(&seed.to_le_bytes()).wander(&mut app, 500);
        assert_eq!(app.close(), None);
        for name in store.list("").expect("memory never fails").iter().filter(|name| name.contains(".save")) {
            let file =
                SaveFile::decode(&store.read(name).unwrap().unwrap(), stairwell_catalogue::GAMES).unwrap();
            assert!(
                !name.contains("damaged") && reopen(file.factory, &file.snapshot).is_ok(),
                "{seed}: {name}"
            );
        }
    }
}
