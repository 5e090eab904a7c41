//! A seed gives one dungeon, however the game came to it.

use stairwell_fuzz::{harnesses, reopen};
use stairwell_scene::{BotEnd, BotHarness, Game, Input, Phase, RunNotes};

/// More than lie between a death and the next run.
const MOST_CARDS: usize = 8;

/// The first class's, and how they end.
fn bot_actions(harness: &dyn BotHarness, seed: u64) -> (Vec<Vec<u8>>, BotEnd) {
    let mut notes = RunNotes::default();
    let end = harness.bot_run(seed, 0, Some(&mut notes)).end;
    (notes.actions, end)
}

/// Plays the bot's run on `game` and on a fresh one. `at_stairs` may put another game in its place.
fn assert_plays_as_fresh(
    harness: &dyn BotHarness,
    mut game: Box<dyn Game>,
    at_stairs: impl Fn(Box<dyn Game>) -> Box<dyn Game>,
) {
    let seed = game.status().seed.value();
    let (mut fresh, mut floor) = (harness.bot_start(seed, 0), 1);
    for action in bot_actions(harness, seed).0 {
        assert_eq!((game.apply(&action), fresh.apply(&action)), (Ok(()), Ok(())));
        if game.status().floor != floor {
            (floor, game) = (game.status().floor, at_stairs(game));
            assert_eq!(game.digest(), fresh.digest(), "{}, seed {seed}, floor {floor}", harness.info().id);
        }
    }
    assert!(floor > 1 || fresh.status().depth > 1, "the bot took no stairs");
    assert_eq!(game.digest(), fresh.digest(), "{}, seed {seed}", harness.info().id);
}

#[test]
fn a_run_that_is_resumed_on_every_floor_is_the_same_run() {
    for harness in harnesses() {
        assert_plays_as_fresh(harness, harness.bot_start(1, 0), |game| {
            reopen(harness, &game.save()).unwrap()
        });
    }
}

#[test]
fn a_run_on_a_new_seed_owes_nothing_to_the_death_before_it() {
    let mut tried = 0;
    for harness in harnesses() {
        let runs = (0..).map(|seed| (seed, bot_actions(harness, seed)));
        let mut deaths = runs.filter(|(_, (_, end))| matches!(end, BotEnd::Died { .. }));
        let (seed, (actions, _)) = deaths.next().unwrap();
        let mut game = harness.bot_start(seed, 0);
        actions.iter().for_each(|action| game.apply(action).unwrap());
        assert!((0..MOST_CARDS).any(|_| game.input(Input::Confirm, false).began), "{}", harness.info().id);
        assert_eq!(game.status().phase, Phase::Running);
        // Deathward keeps its seed, and is meant to remember.
        if game.status().seed.value() != seed {
            assert_plays_as_fresh(harness, game, |game| game);
            tried += 1;
        }
    }
    assert!(tried > 0);
}
