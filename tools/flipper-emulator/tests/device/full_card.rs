//! A card with room for a file, but not for the second copy that moving it takes.

use crate::buttons::follow_the_warrior;
use crate::card::{RIGHT, SCORES, settled, turn_on};
use crate::pair::{DAMAGED_SAVE, Pair, SAVE};
use stairwell_flipper_emulator::{Card, Fap};
use stairwell_fliprogue_core::Dir;
use stairwell_fliprogue_core::screens::{Notice, Press};

fn with_room_for(bytes: usize, mut card: Card) -> Card {
    Fap::built().assets.unpack(&mut card).unwrap();
    Card { capacity: Some(card.used() + bytes), ..card }
}

fn with_room_to_spare(card: Card) -> Card {
    Card { capacity: None, ..card }
}

/// The winning Warrior, standing on the first stairs. OK takes them, which saves a second floor.
fn on_the_stairs() -> Pair {
    follow_the_warrior(b"", |pair, press| {
        let response = pair.twin.clone().press(press);
        response.is_checkpoint && response.action.is_some()
    })
}

#[test]
fn a_save_that_has_grown_is_never_lost_however_little_room_there_is() {
    let mut pair = on_the_stairs();
    let before = pair.device.card().clone();
    pair.press(Press::Ok);
    let after = pair.device.card().clone();
    let [old, new] = [&before, &after].map(|card| card.file(SAVE).unwrap().len());
    assert!(old < new, "only a save that has grown can fit once and not twice: {old} B became {new} B");
    // Writing it takes `new`. Copying it takes as much again, less the old save.
    let enough = 2 * new - old;
    for room in [0, new - 1, new, enough - 1, enough] {
        let mut pair = on_the_stairs();
        *pair.device.card() = with_room_for(room, before.clone());
        pair.press_unseen(Press::Ok);
        // Started once while the card is still full, and once after.
        let restarted = with_room_to_spare(settled(pair.device.card().clone()));
        let expected = if room < new { &before } else { &after };
        assert!(settled(restarted).files == expected.files, "with room for {room} B the files are wrong");
        if room < enough {
            pair.assert_notice(Notice::NotSaved);
        } else {
            pair.assert_same_frame();
        }
    }
}

#[test]
fn a_run_that_cannot_be_moved_into_place_resumes_and_is_saved_once_there_is_room() {
    let save = Pair::in_a_run().exit().file(SAVE).unwrap().to_vec();
    let card = with_room_for(save.len() - 1, Card::holding(&[("fliprogue.save.new", &save)]));
    let mut pair = Pair::start(card.clone());
    let mut bytes = save.iter().copied();
    pair.twin.read_save_file(&mut || bytes.next()).unwrap();
    pair.presses(&[Press::Ok, RIGHT]);
    pair.press_unseen(Press::Back);
    pair.assert_notice(Notice::NotSaved);
    assert_eq!(pair.device.card().files, card.files);

    pair.device.card().capacity = None;
    pair.press(Press::Back);
    assert_eq!(turn_on(&pair.exit()), 1);
}

#[test]
fn scores_that_cannot_be_moved_into_place_are_shown_and_kept() {
    let card = Card::holding(&[("hiscores.txt", b""), ("hiscores.txt.new", SCORES)]);
    let mut pair = Pair::start(with_room_for(SCORES.len() - 1, card));
    let mut bytes = SCORES.iter().copied();
    pair.twin.scores[0].read(&mut || bytes.next());
    pair.presses(&[Press::Step(Dir::Down), Press::Ok]);
    let card = settled(with_room_to_spare(pair.device.card().clone()));
    assert_eq!(card.files, Card::holding(&[("hiscores.txt", SCORES)]).files);
}

#[test]
fn a_damaged_save_that_cannot_be_set_aside_stays_whole_until_it_can() {
    // Longer than a new run, for which there would be room.
    let damaged = [b'x'; 4000];
    let card = with_room_for(damaged.len() - 1, Card::holding(&[(SAVE, &damaged)]));
    let mut pair = Pair::start(card.clone());
    assert_eq!(pair.device.card().files, card.files);
    pair.assert_notice(Notice::DamagedSave);
    pair.presses(&[Press::Ok; 2]);
    pair.press_unseen(Press::Ok);
    pair.assert_notice(Notice::NotSaved);
    assert_eq!(pair.device.card().file(SAVE), Some(&damaged[..]));

    pair.device.card().capacity = None;
    pair.press(RIGHT);
    let card = pair.exit();
    assert_eq!((card.file(DAMAGED_SAVE), turn_on(&card)), (Some(&damaged[..]), 1));
}

#[test]
fn saving_resumes_if_the_player_deletes_a_damaged_save_to_make_room() {
    let mut pair = Pair::start(with_room_for(0, Card::holding(&[(SAVE, b"damaged")])));
    pair.assert_notice(Notice::DamagedSave);
    (pair.device.card().files, pair.device.card().capacity) = (Card::holding(&[]).files, None);
    pair.presses(&[Press::Ok, Press::Ok, Press::Ok, RIGHT]);
    assert_eq!(turn_on(&pair.exit()), 1);
}
