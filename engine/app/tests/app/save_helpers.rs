//! What a player does with their saves, on top of playing.

use crate::player::Player;
use crate::test_store::TestStore;
use stairwell_app::{App, Launch, Signal};
use stairwell_catalogue::find_game;
use stairwell_scene::{Input, Phase};
use stairwell_storage::{Export, History, Run, SaveList};

impl Player {
    /// As [`Player::in_run`], with other fresh seeds.
    pub fn on_another_device(store: &TestStore, game: &str, seed: Option<&str>) -> Self {
        let launch = Launch { entropy: 99, ..Self::start() }.invited(Some(game), seed, None);
        let mut player = Self::of(App::new(Box::new(store.clone()), launch));
        player.begin_run();
        player
    }

    /// Leaves the run for a new one, in the way that its game offers.
    pub fn give_up(&mut self) {
        let seed = self.status().seed;
        let keys: &[&str] = match self.app.address().game.unwrap() {
            "ash" => &["r", "r"],
            "fliprogue" => &["Escape", "ArrowUp", "ArrowUp", "Enter", "ArrowDown", "Enter"],
            _ => &["Escape", "n", "y"],
        };
        for key in keys {
            if self.status().seed == seed {
                self.tap(key);
            }
        }
        assert!(self.status().seed != seed && self.status().phase == Phase::Running, "{}", self.card());
    }

    /// From the picker or from play.
    pub fn open_saves(&mut self) {
        match self.app.status() {
            Some(_) => self.open_more("Saves"),
            None => self.choose("Saves"),
        }
    }

    /// Opens the first row of Recently removed that has this badge.
    pub fn open_removed(&mut self, reason: &str) {
        self.open_saves();
        self.choose("Recently removed");
        let card = self.app.scene().card.unwrap();
        let row = card.choices().find(|row| row.badge == reason).map(|row| row.input);
        self.click(row.unwrap_or_else(|| panic!("nothing was {reason}:\n{}", self.card())));
    }

    /// Restores it, whatever that replaces, and plays it.
    pub fn restore(&mut self, reason: &str) {
        self.open_removed(reason);
        self.choose("Restore");
        self.choose_if_offered("Restore it");
        self.choose("Play it");
    }

    /// Imports it, whatever that replaces, and plays it.
    pub fn import(&mut self, file: &[u8]) {
        self.app.take_file(file);
        self.choose_if_offered("Replace it");
        self.choose("Play it");
    }

    fn choose_if_offered(&mut self, label: &str) {
        if self.app.scene().offers().iter().any(|offer| offer.label == label) {
            self.choose(label);
        }
    }

    fn click(&mut self, input: Input) {
        self.after(crate::player::PAUSE, Signal::Click(input));
    }
}

impl TestStore {
    pub fn picker(&self) -> Player {
        Player::launch(self, None, None)
    }

    pub fn saves(&self, game: &str) -> SaveList {
        SaveList::read(&mut self.clone(), find_game(game).unwrap())
    }

    pub fn runs(&self, game: &str) -> Vec<Run> {
        History::read(&mut self.clone(), find_game(game).unwrap()).runs().cloned().collect()
    }

    pub fn export(&self, game: &str, seed: Option<&str>) -> Export {
        let seed = seed.map(|seed| seed.parse().unwrap());
        Export::find(&mut self.clone(), find_game(game).unwrap(), seed.as_ref(), None).unwrap()
    }

    /// The game's profile in a few words.
    pub fn profile(&self, game: &str) -> String {
        self.export(game, None).describe_profile().unwrap_or_default()
    }
}
