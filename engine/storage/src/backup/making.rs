//! Making a backup. It writes nothing, so any game may be open elsewhere.
//!
//! Invariant: whatever is left out is said. Removed saves and replays give way to the limit of size, and nothing else does.

use super::Backup;
use super::file::{Body, GameFiles, MAX_SETTINGS_BYTES, MOST_FILES};
use crate::log::LogLink;
use crate::profile::Profile;
use crate::replay::archive;
use crate::{Date, History, SaveList, Store, StoreError, StoredSave, size_in_words};
use minicbor::bytes::ByteVec;
use stairwell_scene::{Games, counted};
use std::cmp::Reverse;
use std::task::{Poll, ready};

/// The most that CBOR adds to a file: its length, its run's number, and a longer count of the list.
const FRAMING_BYTES: usize = 16;

/// Reads all but the replays at once. A store may keep it waiting for each of those.
pub struct BackupMaker {
    games: Games,
    body: Body,
    /// In bytes.
    room: usize,
    /// The next is the last.
    unread_replays: Vec<UnreadReplay>,
    past_runs: usize,
    unreadable: usize,
    without_room: usize,
}

#[derive(Clone, Copy)]
struct UnreadReplay {
    /// Of its game.
    place: usize,
    number: u32,
    /// How many of its game's are later. Games take turns, so that none loses its latest to another's oldest.
    age: usize,
}

pub struct NewBackup {
    pub bytes: Vec<u8>,
    /// What it holds and what it lacks, as sentences.
    pub contents: Vec<String>,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum MakeError {
    #[error(
        "the saves are more than a backup can hold ({} MiB, and {MOST_FILES} for each game). Export them one at a time",
        Backup::MAX_BYTES >> 20
    )]
    TooLarge,
    #[error("the settings are more than a backup can hold ({} KiB)", MAX_SETTINGS_BYTES >> 10)]
    TooManySettings,
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl BackupMaker {
    pub fn new(store: &mut dyn Store, games: Games, date: Date, settings: String) -> Result<Self, MakeError> {
        Self::within(Backup::MAX_BYTES, store, games, date, settings)
    }

    /// As [`BackupMaker::new`], for a file of at most `limit` bytes.
    pub fn within(
        limit: usize,
        store: &mut dyn Store,
        games: Games,
        date: Date,
        settings: String,
    ) -> Result<Self, MakeError> {
        let mut maker = Self {
            games,
            body: Body { date, settings, games: Vec::new() },
            room: 0,
            unread_replays: Vec::new(),
            past_runs: 0,
            unreadable: 0,
            without_room: 0,
        };
        let lists: Vec<_> = games.iter().map(|&game| SaveList::read(store, game)).collect();
        lists.iter().try_for_each(|list| maker.add_game(store, list))?;
        let has_too_many = maker.body.games.iter().any(|game| game.count() > MOST_FILES);
        let room = limit.checked_sub(maker.body.encode().len());
        if maker.body.settings.len() > MAX_SETTINGS_BYTES {
            return Err(MakeError::TooManySettings);
        }
        maker.room = room.filter(|_| !has_too_many).ok_or(MakeError::TooLarge)?;

        for (place, list) in lists.iter().enumerate() {
            for copy in &list.removed {
                if let Some(bytes) = maker.with_log(store, copy, None)
                    && maker.take_room(place, &bytes)
                {
                    maker.body.games[place].removed.push(bytes);
                }
            }
        }
        maker.unread_replays.sort_unstable_by_key(|replay| Reverse(replay.age));
        Ok(maker)
    }

    /// After `Pending` the host wakes the app, which asks again.
    pub fn finish(&mut self, store: &mut dyn Store) -> Poll<NewBackup> {
        while let Some(&UnreadReplay { place, number, .. }) = self.unread_replays.last() {
            match ready!(store.read_replay(&archive::name(self.games[place], number))) {
                Ok(Some(bytes)) if self.take_room(place, &bytes) => {
                    self.body.games[place].replays.push((number, bytes.into()));
                }
                Ok(_) => {}
                Err(_) => self.unreadable += 1,
            }
            self.unread_replays.pop();
        }
        let bytes = self.body.encode();
        Poll::Ready(NewBackup { contents: self.contents(bytes.len()), bytes })
    }

    fn add_game(&mut self, store: &mut dyn Store, list: &SaveList) -> Result<(), StoreError> {
        list.ensure_complete()?;
        let (profile, history) = (Profile::read(store, list), History::beside(store, list));
        self.unreadable +=
            usize::from(profile.fault().is_some()) + usize::from(history.trouble(store).is_some());
        self.past_runs += history.runs().count();
        // Not from a listing, which in a browser knows only the replays of games that have been claimed.
        let (place, numbers) = (self.body.games.len(), history.replay_numbers().into_iter().rev());
        self.unread_replays.extend(numbers.enumerate().map(|(age, number)| UnreadReplay {
            place,
            number,
            age,
        }));
        let mut saves: Vec<_> = list.saves.iter().collect();
        saves.sort_by_key(|save| save.slot() == list.last_played);
        let saves = saves.into_iter().filter_map(|save| self.with_log(store, save, Some(&profile))).collect();
        self.body.games.push(GameFiles {
            profile: profile.as_file().encode().into(),
            history: history.encode().into(),
            saves,
            removed: Vec::new(),
            replays: Vec::new(),
        });
        Ok(())
    }

    /// With `profile` in place of its own copy, which may hold what has since been erased.
    fn with_log(
        &mut self,
        store: &mut dyn Store,
        save: &StoredSave,
        profile: Option<&Profile>,
    ) -> Option<ByteVec> {
        let is_readable = save.removed.is_none() || save.can_be_restored();
        let whole = save
            .whole()
            .filter(|file| is_readable && (file.holds_only_a_profile() || file.summary().is_some()));
        self.unreadable += usize::from(whole.is_none());
        let mut file = whole?.clone();
        file.load_log(store);
        (file.log, file.note.chosen_seed, file.note.removed) =
            (LogLink::default(), save.chosen_seed(), save.removed);
        profile.into_iter().for_each(|profile| profile.copy_into(&mut file));
        Some(file.encode().into())
    }

    /// Says whether there was room for one more file of the game at `place`.
    fn take_room(&mut self, place: usize, file: &[u8]) -> bool {
        let has_place = self.body.games[place].count() < MOST_FILES;
        let left = self.room.checked_sub(file.len() + FRAMING_BYTES).filter(|_| has_place);
        self.room = left.unwrap_or(self.room);
        self.without_room += usize::from(left.is_none());
        left.is_some()
    }

    fn contents(&self, bytes: usize) -> Vec<String> {
        let total = |count: fn(&GameFiles) -> usize| self.body.games.iter().map(count).sum::<usize>();
        let holds = format!(
            "It holds your settings and records, {}, {} and {}, in {}.",
            counted(total(|game| game.saves.len()), "save"),
            counted(self.past_runs, "past run"),
            counted(total(|game| game.replays.len()), "replay"),
            size_in_words(bytes as u64)
        );
        let lacks =
            |count, why: &str| (count > 0).then(|| format!("It lacks {} {why}.", counted(count, "file")));
        let unreadable = lacks(self.unreadable, "that cannot be read");
        let without_room = lacks(self.without_room, "for want of room, all replays or removed saves");
        [holds].into_iter().chain(unreadable).chain(without_room).collect()
    }
}
