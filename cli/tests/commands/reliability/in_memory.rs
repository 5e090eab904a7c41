//! `pipe` on a copy of the data directory in memory, to learn what the real one would have done next.

use super::rules::Rules;
use super::{DATA, whole_lines};
use crate::shell::Shell;
use serde_json::Value;

use stairwell_grid::Dice;
use stairwell_scene::Seed;
use stairwell_storage::{Clock, MemoryStore, Request, Session, Store, Wanted};
use std::{fs, path::Path};

/// Enough to wander, fight, take stairs, die and begin again in every game.
const KEYS: [&str; 6] = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft", "Space", "Enter"];

pub fn any_keys(dice: &mut Dice, count: usize) -> Vec<&'static str> {
    (0..count).map(|_| dice.choose(&KEYS)).collect()
}

pub fn as_input(keys: &[impl AsRef<str>]) -> String {
    keys.iter().flat_map(|key| [key.as_ref(), "\n"]).collect()
}

pub fn copy_of(data: &Path) -> MemoryStore {
    let mut store = MemoryStore::default();
    for folder in ["", "replays/", "logs/"] {
        for entry in fs::read_dir(data.join(folder)).into_iter().flatten().flatten() {
            if let Ok(bytes) = fs::read(entry.path()) {
                store.write(&format!("{folder}{}", entry.file_name().display()), &bytes).unwrap();
            }
        }
    }
    store
}

/// A directory of its own, whose data directory has what `store` has.
pub fn shell_with(store: &mut MemoryStore) -> Shell {
    let shell = Shell::new();
    for folder in ["replays", "logs"] {
        fs::create_dir_all(shell.path(DATA).join(folder)).unwrap();
    }
    for name in store.list("").expect("memory never fails") {
        fs::write(shell.path(DATA).join(&name), store.read(&name).unwrap().unwrap()).unwrap();
    }
    shell
}

/// The opening line, and one for each key. `fresh` is the seed that a new run would have.
pub fn play_in_memory(store: &mut MemoryStore, game: Rules, fresh: Seed, keys: &[&str]) -> Vec<Value> {
    let request = Request {
        wanted: Wanted::Latest,
        skip_title: true,
        ruleset: Some(game.ruleset),
        ..Request::new(game.factory, fresh, Clock::default())
    };
    let (mut session, _) = Session::open(store, &request).unwrap();
    let mut output = Vec::new();
    stairwell_pipe::run(&mut session, store, as_input(keys).as_bytes(), &mut output, |why| panic!("{why}"))
        .unwrap();
    session.close(store);
    whole_lines(str::from_utf8(&output).unwrap())
}
