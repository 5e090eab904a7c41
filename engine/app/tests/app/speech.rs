//! What a listener hears of a walk that a death or a card ends.

use crate::player::{PAUSE, Player, games};
use crate::test_store::TestStore;
use stairwell_app::Signal;
use stairwell_catalogue::find_harness;
use stairwell_scene::{AssistCommand, BotHarness, Input, RunNotes};
use stairwell_storage::SaveFile;

/// A walk seldom meets a card, so runs are tried until it has on each of its two steps.
const BOT_RUNS: std::ops::Range<u32> = 2..200;
/// A walk takes two steps at a time, and a card may open on either.
const LEAD: usize = 4;

/// A save from each of the last few moves before a card opened in one of the bot's runs.
fn saves_before_cards(harness: &'static dyn BotHarness, number: u32) -> Vec<Vec<u8>> {
    let (seed, mut notes) = (u64::from(number) + 1, RunNotes::default());
    harness.bot_run(seed, number, Some(&mut notes));
    let mut game = harness.bot_start(seed, number);
    let is_free_to_step: Vec<bool> =
        notes.actions.iter().map(|action| game.apply(action).is_ok() && game.known().is_some()).collect();
    let (mut game, mut saves) = (harness.bot_start(seed, number), Vec::new());
    for (action, ahead) in notes.actions.iter().zip(is_free_to_step.windows(LEAD + 1)) {
        game.apply(action).unwrap();
        if ahead[0] && ahead.contains(&false) {
            saves.push(SaveFile::of(harness, game.save()).encode());
        }
    }
    saves
}

#[test]
fn a_card_that_ends_a_walk_is_told_with_the_step_that_opened_it() {
    let mut steps_taken = Vec::new();
    let has_met_both = |steps: &[u32]| steps.contains(&1) && steps.contains(&2);
    for (number, game) in (0..BOT_RUNS.end).flat_map(|number| games().map(move |game| (number, game))) {
        if number >= BOT_RUNS.start && has_met_both(&steps_taken) {
            break;
        }
        let harness = find_harness(game).unwrap();
        // Under Wild rules, a charm that is walked over opens its card.
        let harness = harness.info().ruleset("wild").and_then(|wild| harness.under(wild)).unwrap_or(harness);
        for save in saves_before_cards(harness, number) {
            let store = TestStore::default();
            store.put(&format!("{game}.save"), &save);
            let mut player = Player::in_run(&store, game, None);
            let turn = player.status().turn;
            player.app.take_speech();
            player.after(PAUSE, Signal::Click(Input::Assist(AssistCommand::Explore)));
            while let Some(due) = player.app.known().and(player.app.wake_at()) {
                player.after(due - player.now, Signal::Tick);
            }
            if let Some(card) = player.app.scene().card {
                let said = player.app.take_speech();
                assert!(said.iter().any(|it| it.starts_with(&*card.heading)), "{game}: {said:?}");
                steps_taken.push(player.status().turn - turn);
            }
        }
    }
    assert!(has_met_both(&steps_taken), "walks met cards after {steps_taken:?}");
}
