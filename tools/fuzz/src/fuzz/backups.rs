//! Backups, restored over the play that they were made from, or into an empty store.

use super::{SIGNALS, app_on, forgery, saves};
use crate::Monkey;
use stairwell_app::Launch;
use stairwell_catalogue::GAMES;
use stairwell_storage::{Backup, BackupMaker, Clock, MemoryStore};
use std::task::Poll;

const SETTINGS: &str = "sound.volume\t20\nkeys.preset\tvi\nkeys.ash.wait\tz\n";

pub fn sample_to_forge() -> Vec<u8> {
    let mut store = saves::after_a_death(saves::ash());
    let maker = BackupMaker::new(&mut store, GAMES, Clock::default().today(), SETTINGS.into());
    let Poll::Ready(backup) = maker.expect("it is small").finish(&mut store) else {
        unreachable!("memory answers at once")
    };
    forgery::backup_body(&backup.bytes).into()
}

pub fn attempt_forged(body: &[u8], monkey: &mut Monkey) -> bool {
    let file = forgery::backup(body);
    let is_accepted = Backup::decode(&file, GAMES).is_ok();
    let has_played = is_accepted && monkey.dice.one_in(4);
    let store = if has_played { saves::after_a_death(saves::ash()) } else { MemoryStore::default() };
    let mut app = app_on(&store, Launch::new(GAMES));
    app.take_file(&file);
    monkey.wander(&mut app, SIGNALS / 2);
    is_accepted
}
