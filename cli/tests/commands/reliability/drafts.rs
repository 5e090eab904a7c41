//! What the next start makes of the drafts that a killed program left.

use super::ending::Ending;
use super::in_memory::as_input;
use super::rules::Rules;
use super::{DATA, NextStart};
use crate::shell::Shell;
use stairwell_storage::draft_name;
use std::fs;

/// The save after the first `count` keys of `ending`.
fn play(shell: &Shell, ending: &Ending, count: usize) -> Vec<u8> {
    let ran = shell.run(&format!("pipe {} --data-dir {DATA}", ending.game), as_input(&ending.keys[..count]));
    assert_eq!(ran.status, 0);
    fs::read(shell.path(DATA).join(ending.game.save())).unwrap()
}

/// The dying run's save before and after its last move but one, and its replay after.
struct Turn {
    ending: Ending,
    before: Vec<u8>,
    after: Vec<u8>,
    replay: Vec<u8>,
}

impl Turn {
    fn of(game: Rules) -> Self {
        let mut ending = Ending::of(game);
        let shell = ending.set_up();
        let [before, after] = [0, 1].map(|count| play(&shell, &ending, count));
        let replay = fs::read(shell.path(DATA).join(&ending.replay.0)).unwrap();
        Self { ending, before, after, replay }
    }

    /// As a kill leaves it, with `keys` stored in full and the turn's replay written.
    fn killed(&mut self, keys: usize, drafts: &[&[u8]]) -> Shell {
        let shell = self.ending.set_up();
        play(&shell, &self.ending, keys);
        if keys == 0 {
            fs::write(shell.path(DATA).join(&self.ending.replay.0), &self.replay).unwrap();
        }
        // From 9, so that the numbers do not sort as text.
        for (number, draft) in (9..).zip(drafts) {
            fs::write(shell.path(DATA).join(draft_name(&self.ending.game.save(), number)), draft).unwrap();
        }
        shell
    }

    /// The next start has the game as it was after `keys`, and can play it to its death with its replay whole.
    fn assert_resumes(&self, shell: &Shell, keys: usize, case: &str) {
        let Ending { game, keys: all_keys, lines, replay: (name, whole), .. } = &self.ending;
        let found = NextStart::of(shell, *game);
        assert!(found.matches(&lines[keys]), "{game}, {case}: {found:?}");
        assert_eq!(count_in(shell), 0, "{game}, {case}");
        shell.run(&format!("pipe {game} --data-dir {DATA}"), as_input(&all_keys[keys..2]));
        assert!(fs::read(shell.path(DATA).join(name)).unwrap() == *whole, "{game}, {case}");
    }
}

#[test]
fn a_draft_is_taken_only_if_it_is_whole_goes_on_from_its_save_and_has_its_replay() {
    for game in Rules::all() {
        let mut turn = Turn::of(game);
        let (before, after) = (turn.before.clone(), turn.after.clone());
        let other = Shell::new();
        other.run(&format!("pipe {game} --data-dir {DATA}"), as_input(&["Enter", "Enter", "Enter", "Space"]));
        let of_other_run = fs::read(other.path(DATA).join(game.save())).unwrap();

        let cases: [(&str, usize, &[&[u8]], usize); 6] = [
            ("the next turn", 0, &[&after], 1),
            ("two, in order", 0, &[&before, &after], 1),
            ("one cut short", 0, &[&after, &after[..after.len() - 1]], 1),
            ("an earlier turn", 1, &[&before], 1),
            ("a turn before the death", 2, &[&after], 2),
            ("another run", 0, &[&of_other_run], 0),
        ];
        for (case, keys_stored, drafts, keys_found) in cases {
            let shell = turn.killed(keys_stored, drafts);
            turn.assert_resumes(&shell, keys_found, case);
        }

        let shell = turn.killed(0, &[&after]);
        fs::write(shell.path(DATA).join(&turn.ending.replay.0), &turn.replay[..turn.replay.len() - 1])
            .unwrap();
        turn.assert_resumes(&shell, 0, "a power cut took the end of the replay");
    }
}

#[test]
fn a_draft_is_in_what_other_commands_read_stands_in_for_a_damaged_save_and_waits_for_a_newer_release() {
    const FORMAT_BYTE: usize = 5;
    let game = Rules::all().last().unwrap();
    let mut turn = Turn::of(game);
    let after = turn.after.clone();

    let listed = turn.killed(0, &[&after]).run(&format!("saves --json --data-dir {DATA}"), "").last();
    assert_eq!(listed["saves"][0]["turn"], turn.ending.lines[1]["turn"]);

    let shell = turn.killed(0, &[&after]);
    fs::write(shell.path(DATA).join(game.save()), "damaged").unwrap();
    let ran = shell.run(&format!("pipe {game} --data-dir {DATA}"), "");
    assert!(
        ran.err.contains("last good copy") && ran.last()["digest"] == turn.ending.lines[1]["digest"],
        "{ran:?}"
    );

    let mut newer = after;
    newer[FORMAT_BYTE] = u8::MAX;
    let shell = turn.killed(0, &[&newer]);
    NextStart::of(&shell, game);
    assert_eq!(count_in(&shell), 1);
}

pub fn count_in(shell: &Shell) -> usize {
    let names = fs::read_dir(shell.path(DATA)).unwrap().map(|entry| entry.unwrap().file_name());
    names.filter(|name| name.to_string_lossy().contains(".draft-")).count()
}
