//! Runs of earlier revisions. The files in `replays/revision-1` were recorded by the first release.

use super::{GAMES, in_crate};
use crate::game::DesktopGame;
use crate::replay::decode;
use crate::rules::World;
use crate::{FlipRogue, Ruleset};
use stairwell_fliprogue_core::screens::{HandheldGame, LoadError};
use stairwell_scene::{Game, GameFactory, Input};
use stairwell_storage::{Playback, Replay};
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

fn read(file: &Path) -> Replay {
    Replay::decode(&fs::read(file).unwrap(), GAMES).unwrap()
}

fn start_of(replay: &Replay) -> DesktopGame {
    let mut game = DesktopGame::new(Box::default(), 0.into());
    game.load_run(replay.start().snapshot.run.as_ref().unwrap()).unwrap();
    game.handheld.skip_title();
    game
}

/// Playing it checks the digest after every Action.
fn played(replay: &Replay) -> Playback {
    let mut playback = Playback::new(replay.clone()).unwrap();
    playback.finish().unwrap();
    playback
}

#[test]
fn every_revision_has_a_win_that_still_plays_and_can_be_pressed_out_on_six_buttons() {
    let mut covered = BTreeSet::new();
    for replay in fs::read_dir(in_crate("wins")).unwrap().map(|entry| read(&entry.unwrap().path())) {
        let (playback, mut game) = (played(&replay), start_of(&replay));
        for action in replay.actions().map(|action| decode(action).unwrap()) {
            let handheld = &mut game.handheld;
            assert!(
                (0..100).any(|_| handheld.press(handheld.press_toward(action).unwrap()).action.is_some())
            );
        }
        let status = game.status();
        assert_eq!((game.digest(), status.fate.as_ref()), (playback.game().digest(), "Won"));
        covered.insert((status.ruleset.id, status.revision));
    }
    let rulesets = FlipRogue::CLASSIC.info().rulesets.iter();
    assert_eq!(
        covered,
        rulesets.flat_map(|it| (1..=it.revision).map(|revision| (it.id, revision))).collect()
    );
}

/// In a passage full of slimes, the hero eats three times on a full stomach and then strikes.
#[test]
fn a_recorded_slime_still_finds_no_room_and_recorded_meals_are_still_eaten() {
    for name in ["classic", "wild"] {
        let replay = read(&in_crate(&format!("replays/revision-1/{name}-slimes.replay")));
        let end = |revision| {
            let mut world =
                Box::new(start_of(&replay).handheld.run().unwrap().clone()).with_revision(revision);
            replay.actions().for_each(|it| _ = world.play(decode(it).unwrap()));
            world
        };
        let slimes = |world: &World| world.view().monsters().count();
        let (old, playback) = (end(1), played(&replay));
        assert_eq!((old.digest(), playback.game().status().revision), (playback.game().digest(), 1));
        assert_eq!((old.view().hero().rations, slimes(&old), slimes(&end(2))), (0, 6, 7), "{name}");
    }
}

#[test]
fn the_run_after_an_old_one_has_the_newest_rules() {
    let replay = read(&in_crate("wins/wild.replay"));
    let mut game = start_of(&replay);
    replay.actions().for_each(|action| game.apply(action).unwrap());
    assert_eq!(game.status().revision, 1);
    assert!(game.input(Input::Confirm, false).began);
    assert_eq!(game.status().revision, Ruleset::Wild.newest_revision().into());
}

#[test]
fn the_device_reads_every_save_format_and_no_later_one() {
    const FORMAT_BYTE: usize = 5;
    let game = start_of(&read(&in_crate("wins/warrior.replay")));
    let mut file = Vec::new();
    game.handheld.write_save_file(&mut |byte| file.push(byte));
    let read_as = |format| {
        file[FORMAT_BYTE] = format;
        let (mut handheld, mut bytes) = (Box::<HandheldGame>::default(), file.iter().copied());
        handheld.read_save_file(&mut || bytes.next()).map(|()| handheld.run().unwrap().digest())
    };
    let whole = Ok(game.digest());
    assert_eq!(
        [0, 1, 2, 3, 4].map(read_as),
        [Err(LoadError::Damaged), whole, whole, whole, Err(LoadError::Newer)]
    );
}
