//! The program is killed at random moments of play, and a second one is started beside it.

use super::ending::Ending;
use super::in_memory::{any_keys, as_input, copy_of, play_in_memory, shell_with};
use super::rules::Rules;
use super::{DATA, NextStart, drafts, effort, whole_lines};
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
    fn start(shell: &Shell, host: &str, game: Rules, keys: &[impl AsRef<str>]) -> Self {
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
        let (mut shell, dice) = (Shell::new(), &mut Dice::stream(1, game.game(), 0));
        let (kills, mut unprinted, mut deaths) = (effort(10, 1000), 0, 0);
        let mut ending = Ending::of(game);
        for kill in 0..kills {
            // Random keys seldom die in Deathward, so the last fifth start on the brink.
            if kill >= kills - kills / 5 {
                shell = ending.set_up();
            }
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

fn any_lines(dice: &mut Dice, count: usize) -> Vec<String> {
    any_keys(dice, count).iter().map(|key| format!("key {key}")).collect()
}

/// Line by line, the terminal saves as the window does: through the app, with the flush on another thread.
#[test]
fn a_killed_terminal_leaves_a_save_that_resumes_and_never_runs_backwards() {
    for game in Rules::all() {
        let (shell, dice) = (Shell::new(), &mut Dice::stream(2, game.game(), 0));
        let mut before = NextStart::of(&shell, game);
        for _ in 0..effort(4, 300) {
            let mut process = Process::start(&shell, "--plain", game, &any_lines(dice, KEYS_A_PROCESS));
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
fn a_terminal_killed_as_it_answers_has_stored_all_that_one_that_was_closed_has() {
    const NONSENSE: (&str, &str) = ("xyzzy", "I do not know that");
    for game in Rules::all() {
        let (shell, dice) = (Shell::new(), &mut Dice::stream(6, game.game(), 0));
        let (kills, mut unflushed) = (effort(4, 300), 0);
        for _ in 0..kills {
            // A run must be waiting, or each program would make up a seed of its own.
            while NextStart::of(&shell, game).resumed["turn"] == 0 {
                shell.run(&format!("pipe {game} --data-dir {DATA}"), as_input(&any_keys(dice, 8)));
            }
            let (twin, count) = (shell_with(&mut copy_of(&shell.path(DATA))), 1 + dice.below(30));
            let lines = [any_lines(dice, count as usize), vec![NONSENSE.0.into()]].concat();
            twin.run(&format!("{} --plain --data-dir {DATA}", game.in_force(&twin)), as_input(&lines));

            let mut process = Process::start(&shell, "--plain", game, &lines);
            while !process.printed.contains(NONSENSE.1) {
                process.read_lines(1);
            }
            process.child.kill().unwrap();
            process.child.wait().unwrap();
            unflushed += usize::from(drafts::count_in(&shell) > 0);

            let (found, expected) = (NextStart::of(&shell, game), NextStart::of(&twin, game));
            assert!(found.matches(&expected.resumed), "{game}: {found:?}, and not {expected:?}");
            assert_eq!(found.ended, expected.ended, "{game}");
        }
        println!("{game}: {kills} kills; {unflushed} with turns still to be flushed");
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
