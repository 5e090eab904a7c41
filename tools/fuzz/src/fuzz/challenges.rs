//! Challenges, opened and played.

use super::{SIGNALS, app_on, forgery};
use crate::Monkey;
use crate::midrun::harnesses;
use stairwell_app::Launch;
use stairwell_catalogue::GAMES;
use stairwell_scene::{BotHarness, Phase, RunNotes};
use stairwell_storage::{Challenge, MemoryStore, Playback, Replay};

const SEEDS_TRIED: u32 = 6;

/// Of the shortest of a few runs under each ruleset, as a mutant is played from its start.
fn codes() -> impl Iterator<Item = String> {
    let code = |harness: &'static dyn BotHarness| {
        let seed = (0..SEEDS_TRIED).min_by_key(|&seed| harness.bot_run(seed.into(), seed, None).turns)?;
        let mut notes = RunNotes::default();
        harness.bot_run(seed.into(), seed, Some(&mut notes));
        let replay =
            Replay::record(harness, harness.bot_start(seed.into(), seed).as_mut(), &notes.actions).ok()?;
        Some(Challenge::of_replay(Replay::decode(&replay, GAMES).ok()?, true).ok()?.code().to_owned())
    };
    harnesses().map(move |harness| code(harness).expect("a bot's run is a challenge"))
}

pub fn samples() -> Vec<Vec<u8>> {
    codes().map(|code| format!("> https://example.org/#challenge={code}\r\n").into()).collect()
}

pub fn samples_to_forge() -> Vec<Vec<u8>> {
    codes().map(|code| forgery::challenge_body(&code)).collect()
}

/// Whatever is accepted is a run that replays to the end that it claims, and reads back as itself.
pub fn attempt(text: &[u8], monkey: &mut Monkey) -> bool {
    let read = Challenge::read(text, GAMES);
    if let Ok(challenge) = &read {
        let replay = Replay::decode(&challenge.replay(), GAMES);
        let mut playback = replay.and_then(Playback::new).expect("it was just recorded");
        assert_eq!(playback.skip(u32::MAX), Ok(false));
        assert!(playback.game().status() == challenge.end && challenge.end.phase != Phase::Running);
        assert_eq!(playback.game().check(), Ok(()));
    }
    let (is_accepted, mut app) = (read.is_ok(), app_on(&MemoryStore::default(), Launch::new(GAMES)));
    app.take_challenge(read);
    monkey.wander(&mut app, SIGNALS / 2);
    is_accepted
}
