//! The promises about saves, tried on the real program and a real disk. See `docs/dev/reliability.md`.

mod corruption;
mod drafts;
mod ending;
#[cfg(target_os = "linux")]
mod faults;
#[cfg(target_os = "linux")]
mod faults_in_play;
mod in_memory;
mod kills;
mod plain_lines;
mod rules;

use crate::shell::Shell;
use rules::Rules;
use serde_json::Value;
use stairwell_storage::{Playback, Replay};
use std::{env, fs};

const DATA: &str = "data";

/// `short` in an ordinary run of the tests.
fn effort(short: usize, thorough: usize) -> usize {
    if env::var_os("STAIRWELL_THOROUGH").is_some() { thorough } else { short }
}

/// The lines of a program that may have been stopped in the middle of one.
fn whole_lines(output: &str) -> Vec<Value> {
    let whole = output.split_inclusive('\n').filter(|line| line.ends_with('\n'));
    whole.map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// What the next start finds.
#[derive(Debug)]
struct NextStart {
    resumed: Value,
    /// The last to end comes first.
    ended: Vec<Value>,
}

impl NextStart {
    /// Fails if the start has anything to complain of.
    fn of(shell: &Shell, game: Rules) -> Self {
        let start = shell.run(&format!("pipe {} --data-dir {DATA}", game.in_force(shell)), "");
        assert_eq!(start.err, "", "{game}");
        let history = shell.run(&format!("history {} --json --data-dir {DATA}", game.game()), "").last();
        Self { resumed: start.last(), ended: history["runs"].as_array().unwrap().clone() }
    }

    /// Whether the stored game is the one that `line` shows. After a death `pipe` opens on the next run.
    fn matches(&self, line: &Value) -> bool {
        match line["over"] == true {
            true => self.resumed["turn"] == 0 && self.lists(line),
            false if line["turn"] == 0 => self.resumed["turn"] == 0,
            false => self.resumed["digest"] == line["digest"],
        }
    }

    fn lists(&self, death: &Value) -> bool {
        self.ended.iter().any(|run| (&run["seed"], &run["turns"]) == (&death["seed"], &death["turn"]))
    }

    /// The replay of the last run to end leads to that end.
    fn assert_replay_agrees(&self, shell: &Shell, game: Rules) {
        let Some(run) = self.ended.first() else { return };
        let name = format!("{DATA}/replays/{}-{:06}.replay", game.game(), run["run"].as_u64().unwrap());
        let replay =
            Replay::decode(&fs::read(shell.path(&name)).unwrap(), stairwell_catalogue::GAMES).unwrap();
        let mut playback = Playback::new(replay).unwrap();
        playback.finish().unwrap();
        assert_eq!(run["turns"], playback.game().status().turn, "{name}");
    }
}
