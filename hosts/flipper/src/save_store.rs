//! What is kept on the card, and when it is written.
//!
//! Invariant: a file that could not be read is never overwritten.

use crate::card::{Card, Failure};
use crate::now;
use stairwell_fliprogue_core::Millis;
use stairwell_fliprogue_core::scores::{read_sound, write_sound};
use stairwell_fliprogue_core::screens::{HandheldGame, LoadError, Notice, Response};

const SCORES: [&str; 2] = ["hiscores.txt", "hiscores-wild.txt"];
const SETTINGS: &str = "settings.txt";
const RUN: &str = "fliprogue.save";
/// Saving each turn would wear the card and hold up the buttons, so turns are saved at a pause this long.
const PAUSE: Millis = 5000;

pub struct SaveStore<'a> {
    card: &'a Card,
    /// Nothing may be written, as the card could not be read at the start.
    is_read_only: bool,
    /// The run's file is from a newer version, and stays as it is.
    run_is_newer: bool,
    /// The run's file is damaged, and must be set aside before a run is saved.
    run_is_damaged: bool,
    run_changed: bool,
    /// When the last turn was played, until there is an attempt to save it.
    played_at: Option<Millis>,
    profile_changed: bool,
    /// The last attempt failed, and the player has been told.
    is_failing: bool,
}

impl<'a> SaveStore<'a> {
    pub fn new(card: &'a Card) -> Self {
        Self {
            card,
            is_read_only: false,
            run_is_newer: false,
            run_is_damaged: false,
            run_changed: false,
            played_at: None,
            profile_changed: false,
            is_failing: false,
        }
    }

    pub fn load(&mut self, game: &mut HandheldGame) {
        if self.read_all(game).is_err() {
            self.is_read_only = true;
            game.notify(Notice::NoCard);
        }
    }

    /// How long until the turns that are unsaved will be, if nothing is pressed.
    pub fn due_in(&self) -> Option<Millis> {
        self.played_at.map(|then| PAUSE.saturating_sub(now().wrapping_sub(then)))
    }

    /// Saves if it is time to. False if that has just failed, and the player is being told.
    pub fn follow(&mut self, game: &mut HandheldGame, response: Response) -> bool {
        if self.is_read_only {
            return true;
        }
        if response.began || response.action.is_some() {
            (self.run_changed, self.played_at) = (true, Some(now()));
        }
        self.profile_changed |= response.profile_changed;
        if !(response.is_checkpoint || response.profile_changed || self.due_in() == Some(0)) {
            return true;
        }
        self.played_at = None;
        let has_failed = self.write_changes(game).is_err();
        let is_news = has_failed && !self.is_failing;
        self.is_failing = has_failed;
        if is_news {
            game.notify(Notice::NotSaved);
        }
        !is_news
    }

    fn read_all(&mut self, game: &mut HandheldGame) -> Result<(), Failure> {
        self.card.read(SETTINGS, &mut |source| game.sound = read_sound(source))?;
        for (name, table) in SCORES.iter().zip(&mut game.scores) {
            self.card.read(name, &mut |source| table.read(source))?;
        }
        let mut loaded = Ok(());
        self.card.read(RUN, &mut |source| loaded = game.read_save_file(source))?;
        match loaded {
            Ok(()) => {}
            Err(LoadError::Newer) => {
                self.run_is_newer = true;
                game.notify(Notice::NewerSave);
            }
            Err(LoadError::Damaged) => {
                self.run_is_damaged = self.card.set_aside(RUN).is_err();
                game.notify(Notice::DamagedSave);
            }
        }
        Ok(())
    }

    fn write_changes(&mut self, game: &HandheldGame) -> Result<(), Failure> {
        if self.profile_changed {
            for (name, table) in SCORES.iter().zip(&game.scores) {
                self.card.replace(name, &mut |sink| table.write(sink))?;
            }
            self.card.replace(SETTINGS, &mut |sink| write_sound(game.sound, sink))?;
            self.profile_changed = false;
        }
        if self.run_changed && !self.run_is_newer {
            if self.run_is_damaged {
                self.card.set_aside(RUN)?;
                self.run_is_damaged = false;
            }
            self.card.replace(RUN, &mut |sink| game.write_save_file(sink))?;
            self.run_changed = false;
        }
        Ok(())
    }
}
