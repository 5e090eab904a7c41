//! A run's last two moves, its death and the start of the next.

use super::in_memory::{any_keys, play_in_memory, shell_with};
use super::rules::Rules;
use crate::shell::Shell;
use serde_json::Value;
use stairwell_grid::Dice;
use stairwell_storage::{MemoryStore, Store};

const AFTER_DEATH: [&str; 5] = ["Enter", "Enter", "Enter", "Space", "Enter"];

pub struct Ending {
    pub game: Rules,
    pub stored: MemoryStore,
    pub keys: Vec<&'static str>,
    /// What is printed when nothing goes wrong.
    pub lines: Vec<Value>,
    /// The name and the bytes that the dying run's replay then has.
    pub replay: (String, Vec<u8>),
}

impl Ending {
    pub fn of(game: Rules) -> Self {
        let play = |keys: &[&str]| {
            let mut store = MemoryStore::default();
            let lines = play_in_memory(&mut store, game, 7.into(), keys);
            (store, lines)
        };
        let wander = |count| any_keys(&mut Dice::stream(4, game.game(), 0), count);
        let is_over = |line: &Value| line["over"] == true;
        let mut walks = (8..15).map(|power| play(&wander(1 << power)).1);
        let walk = walks.find(|lines| lines.iter().any(is_over)).expect("wandering ends in death");
        // Line 0 is the opening, so key `n` leads from line `n` to the next.
        let fatal = walk.iter().position(is_over).unwrap() - 1;
        let last_move = (0..fatal).rfind(|&key| walk[key]["turn"] != walk[key + 1]["turn"]).unwrap();
        let keys = wander(fatal + 1);
        let before = &keys[..last_move];
        let keys = [&[keys[last_move], keys[fatal]][..], &AFTER_DEATH].concat();
        let mut store = play(before).0;
        let name = store.list("replays/").expect("memory never fails").remove(0);
        let lines = play_in_memory(&mut store, game, 7.into(), &keys);
        let bytes = store.read(&name).unwrap().unwrap();
        assert!(lines[2]["over"] == true && lines[keys.len()]["over"] == false, "{lines:?}");
        Self { game, stored: play(before).0, keys, lines, replay: (name, bytes) }
    }

    /// A directory of its own, with the game as it is before the first key.
    pub fn set_up(&mut self) -> Shell {
        shell_with(&mut self.stored)
    }
}
