use crate::player::Player;
use crate::shelf::Shelf;
use stairwell_app::{Import, Playback, Replay, TITLES, export};

#[test]
fn an_imported_run_goes_on_in_its_own_slot_with_a_new_replay() {
    for (title, seed) in TITLES.iter().flat_map(|title| [(title, None), (title, Some("cold iron"))]) {
        let (mut phone, mut desk, game) = (Shelf::default(), Shelf::default(), title.about().id);
        let mut player = Player::in_run(&phone, game, seed);
        player.play_turns(5);
        let import = Import::check(&export(&mut phone, *title, None).unwrap()).unwrap();
        assert_eq!(import.replaces(&mut desk).unwrap(), None);
        import.commit(&mut desk).unwrap();

        let mut resumed = Player::in_run(&desk, game, None);
        assert_eq!((resumed.digest(), resumed.app.address()), (player.digest(), player.app.address()));
        resumed.play_turns(2);
        let mut playback =
            Playback::new(Replay::decode(&desk.get(&desk.names("replays/")[0])).unwrap()).unwrap();
        assert_eq!(playback.game().digest(), player.digest());
        playback.finish().unwrap();
        assert_eq!(playback.game().digest(), resumed.digest());
    }
}
