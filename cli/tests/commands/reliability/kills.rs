//! The program is killed at random moments of play, and a second one is started beside it.

use super::in_memory::{any_keys, as_input, copy_of, play_in_memory};
use super::rules::Rules;
use super::{DATA, NextStart, effort, whole_lines};
use crate::shell::Shell;
use stairwell_grid::Dice;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Stdio};
use std::{thread, time::Duration};

const KEYS_A_PROCESS: usize = 60;
/// Longer than a turn and its save take, so that a kill can fall anywhere in one.
const LONGEST_DELAY_MICROS: u32 = 5000;

/// A program that has been sent its keys, and waits for more.
struct Process {
    child: Child,
    output: BufReader<ChildStdout>,
    printed: String,
}

impl Process {
    fn start(shell: &Shell, host: &str, game: Rules, keys: &[&str]) -> Self {
        let mut command = shell.command(&[host]);
        command.args(game.in_force(shell).arguments());
        command.args(["--data-dir", DATA]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        child.stdin.as_ref().unwrap().write_all(as_input(keys).as_bytes()).unwrap();
        Self { output: BufReader::new(child.stdout.take().unwrap()), child, printed: String::new() }
    }

    fn read_lines(&mut self, lines: u32) {
        (0..lines).for_each(|_| assert!(self.output.read_line(&mut self.printed).unwrap() > 0));
    }

    /// Gives all that it printed.
    fn kill(mut self, dice: &mut Dice) -> String {
        thread::sleep(Duration::from_micros(dice.below(LONGEST_DELAY_MICROS).into()));
        self.child.kill().unwrap();
        self.child.wait().unwrap();
        self.output.read_to_string(&mut self.printed).unwrap();
        self.printed
    }
}

#[test]
fn a_killed_pipe_loses_no_turn_that_it_printed_and_undoes_no_death() {
    for game in Rules::all() {
        let (shell, dice) = (Shell::new(), &mut Dice::stream(1, game.game(), 0));
        let (kills, mut unprinted, mut deaths) = (effort(10, 1000), 0, 0);
        for _ in 0..kills {
            let game = game.in_force(&shell);
            let (mut before, keys) = (copy_of(&shell.path(DATA)), any_keys(dice, KEYS_A_PROCESS));
            let mut process = Process::start(&shell, "pipe", game, &keys);
            process.read_lines(1 + dice.below(KEYS_A_PROCESS as u32 / 2));
            let printed = whole_lines(&process.kill(dice));

            let fresh = printed[0]["seed"].as_str().unwrap().parse().unwrap();
            let expected = play_in_memory(&mut before, game, fresh, &keys[..printed.len().min(keys.len())]);
            assert_eq!(printed, expected[..printed.len()], "{game}");
            let (last, next) = (printed.last().unwrap(), expected.last().unwrap());
            let found = NextStart::of(&shell, game);
            assert!(found.matches(last) || found.matches(next), "{game} printed {last}, then {found:?}");
            assert!(printed.iter().all(|line| line["over"] == false || found.lists(line)), "{found:?}");
            if printed.iter().any(|line| line["over"] == true) {
                found.assert_replay_agrees(&shell, game);
                deaths += 1;
            }
            unprinted += usize::from(!found.matches(last));
        }
        println!("{game}: {kills} kills; {unprinted} between a save and its line; {deaths} after a death");
    }
}

/// Line by line, the terminal saves as the window does: through the app, and off the input path.
#[test]
fn a_killed_terminal_leaves_a_save_that_resumes_and_never_runs_backwards() {
    for game in Rules::all() {
        let (shell, dice) = (Shell::new(), &mut Dice::stream(2, game.game(), 0));
        let mut before = NextStart::of(&shell, game);
        for _ in 0..effort(4, 300) {
            let keys: Vec<_> =
                any_keys(dice, KEYS_A_PROCESS).iter().map(|key| format!("key {key}")).collect();
            let keys: Vec<_> = keys.iter().map(String::as_str).collect();
            let mut process = Process::start(&shell, "--plain", game, &keys);
            process.read_lines(1 + dice.below(KEYS_A_PROCESS as u32 / 2));
            process.kill(dice);

            let after = NextStart::of(&shell, game);
            if after.ended == before.ended {
                assert!(after.resumed["turn"].as_u64() >= before.resumed["turn"].as_u64(), "{after:?}");
            } else {
                assert!(before.ended.first().is_none_or(|run| after.ended[1..].contains(run)), "{after:?}");
            }
            before = after;
        }
    }
}

#[test]
fn a_second_program_is_turned_away_until_the_first_is_gone() {
    for game in Rules::all() {
        let (shell, dice) = (Shell::new(), &mut Dice::stream(3, game.game(), 0));
        let mut first = Process::start(&shell, "pipe", game, &["Enter", "ArrowLeft", "ArrowRight"]);
        first.read_lines(4);
        assert_eq!(shell.run(&format!("export {game} copy --data-dir {DATA}"), "").status, 0);
        for second in [format!("pipe {game} --seed 7"), format!("{game} --plain"), "import copy --yes".into()]
        {
            shell.run(&format!("{second} --data-dir {DATA}"), "").assert_fails(1, "open elsewhere");
        }
        let last = whole_lines(&first.kill(dice)).pop().unwrap();
        assert!(last["turn"] != 0 && NextStart::of(&shell, game).matches(&last), "{last}");
    }
}
