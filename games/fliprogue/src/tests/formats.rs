//! Saves of each format, and Actions as replays keep them.

use super::{GAMES, in_crate};
use crate::content::{Perk, Wand};
use crate::replay::{decode, encode};
use crate::rules::situation::{Item, situation};
use crate::rules::{Action, Place, Refusal};
use crate::{FlipRogue, save};
use stairwell_scene::{Dir, Game, GameFactory, Point, Snapshot, StartOptions, Tone};
use stairwell_storage::SaveFile;
use strum::IntoEnumIterator;

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(in_crate(&format!("../../cli/tests/samples/fliprogue-{name}.save"))).unwrap()
}

fn snapshot(name: &str) -> Snapshot {
    SaveFile::decode(&sample(name), GAMES).unwrap().snapshot
}

fn open(snapshot: &Snapshot) -> Box<dyn Game> {
    FlipRogue::CLASSIC.open(StartOptions::fresh(0.into()).with(snapshot)).unwrap()
}

/// The two samples hold the same run.
#[test]
fn formats_two_and_three_keep_the_typed_seed_the_log_and_the_items_out_of_sight() {
    for name in ["2-items", "3"] {
        let game = open(&snapshot(name));
        assert_eq!(game.status().seed.to_string(), "Deep Water");
        let log = game.log();
        assert_eq!(
            Vec::from_iter(log.iter().map(|line| (line.serial, line.text.as_ref(), line.tone))),
            [
                (6, "Not hungry.", Tone::Muted),
                (5, "Door creaks.", Tone::Muted),
                (4, "Door creaks.", Tone::Muted),
                (3, "Door creaks.", Tone::Muted),
                (2, "Stairs up. Press OK.", Tone::Plain),
                (1, "The Orb lies 18 floors down.", Tone::Accent),
            ]
        );
        assert_eq!(game.look(Point::new(17, 6)), "Ration (when last seen)");
        assert_eq!(game.save().run, snapshot("3").run);
    }
}

#[test]
fn the_first_release_keeps_every_line_of_a_full_log() {
    let (file, log) = (sample("1"), open(&snapshot("1")).log());
    let lines = Vec::from_iter(log.iter().rev().map(|line| line.text.as_ref()));
    let stored = String::from_utf8_lossy(&file);
    let stored = Vec::from_iter(stored.split('\n'));
    let is_the_log = |run: &[&str]| {
        run.iter().zip(&lines).all(|(it, line)| it.get(1..).is_some_and(|it| it.starts_with(line)))
    };
    assert!(lines.len() == 300 && stored.windows(300).any(is_the_log));
}

#[test]
fn a_run_whose_extras_are_missing_or_cut_short_still_opens() {
    let whole = snapshot("3");
    let (run, digest) = (whole.run.clone().unwrap(), open(&whole).digest());
    let opens = |length: &usize| {
        let cut = Snapshot { run: Some(run[..*length].into()), ..Snapshot::default() };
        let game = FlipRogue::CLASSIC.open(StartOptions::fresh(0.into()).with(&cut));
        game.is_ok_and(|game| game.digest() == digest && game.log().is_empty())
    };
    let world = (0..run.len()).find(opens).unwrap();
    assert!((world..run.len()).all(|length| opens(&length)));
    // An old run whose world is damaged is left for `open` to refuse.
    assert_eq!(save::upgrade(run[..world - 1].into()), run[..world - 1]);
}

#[test]
fn every_action_is_decoded_as_it_was_encoded() {
    let (place, corner) = (Place(19), Point::new(63, 31));
    let with_items =
        [Action::Use(place), Action::Aim(place, corner), Action::Drop(place), Action::Identify(place)];
    let others = [
        Action::Interact,
        Action::Eat,
        Action::Target(corner),
        Action::Take(2),
        Action::Jump,
        Action::Cancel,
    ];
    let listed = Dir::CARDINAL.map(Action::Go).into_iter().chain(Perk::iter().map(Action::Learn));
    for action in listed.chain(with_items).chain(others) {
        assert_eq!(decode(&encode(action)), Some(action));
    }
}

#[test]
fn a_record_that_names_no_action_is_not_decoded_and_one_out_of_range_is_refused() {
    assert_eq!([&[12, 0, 0, 0][..], &[0, 4, 0, 0], &[9, 15, 0, 0], &[1]].map(decode), [None; 4]);
    let mut world = situation(&["@"]).carrying(&[Item::Wand { wand: Wand::Blink, charges: 1 }]);
    let before = world.digest();
    for record in [[3, 255, 0, 0], [4, 0, 255, 255], [5, 20, 0, 0], [6, 0, 255, 255], [8, 255, 0, 0]] {
        assert_eq!((world.act(decode(&record).unwrap()), world.digest()), (Err(Refusal::Impossible), before));
    }
}
