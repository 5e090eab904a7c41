use crate::player::{Player, games};
use crate::test_store::TestStore;
use stairwell_app::App;
use stairwell_storage::{Playback, Replay, ReplayError};

const RULES_BYTE: usize = 5;

pub fn verify(bytes: &[u8]) -> Result<u64, ReplayError> {
    let mut playback = Playback::new(Replay::decode(bytes, stairwell_catalogue::GAMES)?)?;
    playback.finish().map(|()| playback.game().digest())
}

pub fn replays(store: &TestStore) -> Vec<Vec<u8>> {
    store.names("replays/").iter().map(|name| store.get(name)).collect()
}

fn recorded(turns: u32) -> (Vec<u8>, u64) {
    let store = TestStore::default();
    let mut player = Player::in_run(&store, "ash", Some("7"));
    player.play_turns(turns);
    (replays(&store).remove(0), player.digest())
}

#[test]
fn a_run_resumed_many_times_is_one_replay_that_ends_where_the_run_did() {
    for game in games() {
        let store = TestStore::default();
        for _ in 0..4 {
            Player::in_run(&store, game, None).play_turns(3);
        }
        let mut player = Player::in_run(&store, game, None);
        player.play_to_the_end();
        assert_eq!(
            replays(&store).iter().map(|bytes| verify(bytes)).collect::<Vec<_>>(),
            [Ok(player.digest())]
        );
    }
}

#[test]
fn thousands_of_inputs_that_take_no_turn_leave_the_replay_whole() {
    for game in games() {
        let store = TestStore::default();
        let mut player = Player::in_run(&store, game, Some("7"));
        player.play_turns(1);
        for _ in 0..1000 {
            player.tap("f");
            player.tap("Escape");
        }
        let mut player = Player::in_run(&store, game, Some("7"));
        player.play_turns(2);
        assert_eq!(verify(&replays(&store)[0]), Ok(player.digest()), "{game}");
    }
}

#[test]
fn a_crash_between_the_replay_and_the_save_leaves_no_extra_turn() {
    let store = TestStore::default();
    let mut player = Player::in_run(&store, "ash", None);
    player.play_turns(3);
    let save = store.get("ash.save");
    player.tap("Space");
    store.put("ash.save", &save);
    let mut player = Player::in_run(&store, "ash", None);
    player.play_turns(2);
    assert_eq!(verify(&replays(&store)[0]), Ok(player.digest()));
}

#[test]
fn a_replay_that_was_lost_or_could_not_be_written_for_a_time_is_made_whole() {
    let lose = |store: &TestStore, player: &mut Player| {
        store.delete(&store.names("replays/")[0]);
        player.play_turns(2);
    };
    let fill = |store: &TestStore, player: &mut Player| {
        store.full.set(true);
        player.play_turns(2);
        store.full.set(false);
    };
    let spare = |_: &TestStore, player: &mut Player| player.play_turns(2);
    for game in games() {
        let [lost, filled, spared] = [lose, fill, spare].map(|failure| {
            let store = TestStore::default();
            let mut player = Player::in_run(&store, game, Some("7"));
            player.play_turns(2);
            failure(&store, &mut player);
            player.play_turns(3);
            replays(&store)
        });
        assert!(spared.len() == 1 && lost == spared && filled == spared, "{game}");
    }
}

#[test]
fn a_replay_that_was_lost_between_sessions_starts_again_from_the_save() {
    let store = TestStore::default();
    Player::in_run(&store, "ash", None).play_turns(2);
    store.delete("replays/ash-000001.replay");
    let mut player = Player::in_run(&store, "ash", None);
    player.play_turns(3);
    assert_eq!((verify(&replays(&store)[0]), player.app.scene().warning), (Ok(player.digest()), None));
}

#[test]
fn a_replay_that_alone_finds_no_room_is_warned_of_and_stored_later_though_its_run_has_ended() {
    let store = TestStore::default();
    let mut player = Player::in_run(&store, "ash", None);
    store.refuses_replays.set(true);
    player.play_turns(2);
    let last_digest = player.digest();
    player.give_up();
    assert_eq!(player.app.scene().warning.unwrap(), "The run is saved, but not its replay: no replay fits");
    store.refuses_replays.set(false);
    assert_eq!(player.app.close(), None);
    assert_eq!(verify(&replays(&store)[0]), Ok(last_digest));
}

#[test]
fn each_run_has_its_own_replay_and_the_latest_fifty_are_kept() {
    let store = TestStore::default();
    let mut player = Player::in_run(&store, "ash", None);
    for _ in 0..53 {
        player.tap("Space");
        player.give_up();
    }
    let names = store.names("replays/");
    assert_eq!((names.len(), names[0].as_str()), (50, "replays/ash-000004.replay"));
}

#[test]
fn a_replay_that_reaches_its_limit_is_kept_and_the_player_is_told() {
    let (store, name) = (TestStore::default(), "replays/ash-000001.replay");
    let mut player = Player::in_run(&store, "ash", None);
    player.play_turns(1);
    player.app.close();
    // The note's length of the replay is raised, as millions of turns would take too long.
    let (short, mut replay) = (store.get(name).len(), store.get(name));
    replay.resize(Replay::MAX_BYTES - 2, 0);
    store.put(name, &replay);
    store.put("ash.save", &with_replay_length(&store.get("ash.save"), short, replay.len()));
    for _ in 0..2 {
        let mut player = Player::in_run(&store, "ash", None);
        player.play_turns(2);
        assert!(player.app.scene().warning.unwrap().contains("its replay ends at the limit of 32 MiB"));
        assert!(player.app.close().is_none() && store.get(name) == replay);
    }
}

/// Edits the note, which is a save's last section, as `docs/dev/formats.md` lays it out.
fn with_replay_length(save: &[u8], old: usize, new: usize) -> Vec<u8> {
    let run_length = u32::from_le_bytes(save[8..12].try_into().unwrap()) as usize;
    let (head, section) = save.split_at(7 + 5 + run_length + 4);
    let note = &section[5..section.len() - 4];
    let field = [&[0x01, 0x19], &(old as u16).to_be_bytes()[..]].concat();
    let at = note.windows(field.len()).position(|window| window == field).unwrap();
    let note = [&note[..at], &[0x01, 0x1a], &(new as u32).to_be_bytes(), &note[at + field.len()..]].concat();
    let section = [&section[..1], &(note.len() as u32).to_le_bytes(), &note].concat();
    [head, &section, &crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&section).to_le_bytes()].concat()
}

#[test]
fn no_flipped_byte_goes_unnoticed() {
    let (whole, _) = recorded(10);
    for place in 0..whole.len() {
        let mut flipped = whole.clone();
        flipped[place] ^= 1;
        assert!(verify(&flipped).is_err(), "byte {place}");
    }
}

#[test]
fn a_refusal_names_its_cause() {
    let (whole, _) = recorded(10);
    let changed = |place: usize| {
        let mut bytes = whole.clone();
        bytes[place] = bytes[place].wrapping_add(1);
        verify(&bytes)
    };
    assert_eq!(verify(&whole[..whole.len() - 1]), Err(ReplayError::Truncated(9)));
    assert_eq!(verify(b"GIF89a"), Err(ReplayError::Foreign));
    assert_eq!(verify(b"STWL"), Err(ReplayError::IsSave));
    assert_eq!(changed(RULES_BYTE - 1), Err(ReplayError::Newer(2)));
    assert!(matches!(changed(RULES_BYTE), Err(ReplayError::NewerRules { found: 2, known: 1, .. })));
    assert_eq!(changed(whole.len() - 1), Err(ReplayError::Diverged(10)));
}

#[test]
fn a_watched_replay_pauses_steps_ends_and_starts_again() {
    let (bytes, digest) = recorded(10);
    let mut viewer = Player::of(App::watching(
        Box::new(TestStore::default()),
        Playback::new(Replay::decode(&bytes, stairwell_catalogue::GAMES).unwrap()).unwrap(),
        &Player::start(),
    ));
    viewer.wait(300);
    viewer.choose("Pause");
    assert_eq!((viewer.status().turn, viewer.app.wake_at()), (3, None));
    viewer.tap("ArrowRight");
    assert_eq!(viewer.status().turn, 4);
    viewer.tap("Space");
    viewer.wait(5000);
    viewer.assert_card_says("End of the replay");
    assert_eq!((viewer.digest(), viewer.app.wake_at()), (digest, None));
    viewer.choose("Watch again");
    assert_eq!(viewer.status().turn, 0);
    viewer.wait(300);
    viewer.choose("Pause");
    viewer.tap("Escape");
    viewer.choose("Watch again");
    viewer.wait(300);
    assert_eq!(viewer.status().turn, 2, "it plays though it had been paused");
}

#[test]
fn a_viewer_jumps_between_floors_and_writes_nothing() {
    let store = TestStore::default();
    let win = Replay::decode(
        include_bytes!("../../../../games/fliprogue/wins/wild.replay"),
        stairwell_catalogue::GAMES,
    )
    .unwrap();
    let mut viewer =
        Player::of(App::watching(Box::new(store.clone()), Playback::new(win).unwrap(), &Player::start()));
    viewer.choose("Pause");
    let floors = ["n", "n", "p", "p", "p"].map(|key| {
        viewer.tap(key);
        viewer.status().floor
    });
    assert_eq!(floors, [2, 3, 2, 1, 1]);
    viewer.choose("Floors");
    viewer.wait(0);
    viewer.choose("Floor 5");
    assert_eq!((viewer.status().floor, viewer.app.wake_at()), (5, None));
    let arrival = viewer.digest();
    ["ArrowRight", "ArrowRight", "p"].into_iter().for_each(|key| viewer.tap(key));
    assert_eq!(viewer.digest(), arrival);

    // While it plays, a second press soon after the first goes on to the floor before.
    viewer.choose("Play");
    viewer.wait(2000);
    viewer.tap("p");
    assert_eq!(viewer.digest(), arrival);
    viewer.wait(300);
    viewer.tap("p");
    assert_eq!(viewer.status().floor, 4);
    viewer.choose("Pause");
    viewer.tap("f");
    viewer.choose("The last moves");
    viewer.choose("Play");
    viewer.wait(3000);
    viewer.assert_card_says("Won");
    viewer.choose("Quit");
    assert!(viewer.app.is_finished() && store.names("").is_empty());
}
