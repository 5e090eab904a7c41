//! However the game ends, the terminal is as it was and no turn is lost.

use super::*;
use rustix::process::{Pid, Signal, kill_process};
use stairwell_app::{App, Launch};
use stairwell_catalogue::GAMES;
use stairwell_storage::{AppendError, Claim, Store, StoreError};
use std::{env, fs};

/// Takes two turns, and waits until both are on the screen.
fn play(pty: &mut Pty) {
    pty.send("dp");
    pty.wait_for("1 potion");
}

fn signal(pty: &Pty, signal: Signal) {
    kill_process(Pid::from_raw(pty.pid() as i32).unwrap(), signal).unwrap();
}

fn assert_resumes(data_dir: &Path) {
    let mut pty = Pty::start(pty::ash(data_dir));
    pty.wait_for("1 potion");
    assert_eq!(last_turn(pty, data_dir), 2);
}

fn assert_clean_end(end: impl FnOnce(&mut Pty)) {
    let data = tempdir().unwrap();
    let mut pty = begin(pty::ash(data.path()));
    play(&mut pty);
    end(&mut pty);
    assert!(pty.exit().success());
    pty.assert_restored();
    assert_eq!(pty.screen().contents(), "");
    assert_resumes(data.path());
}

#[test]
fn quit_in_the_menu() {
    assert_clean_end(|pty| pty.send(&[ESCAPE, "\x1b[A", ENTER].concat()));
}

#[test]
fn ctrl_c_on_either_keyboard() {
    assert_clean_end(|pty| pty.send(CTRL_C));
    assert_clean_end(|pty| pty.send("\x1b[99;5u"));
}

#[test]
fn a_signal_to_stop() {
    for stop in [Signal::HUP, Signal::INT, Signal::TERM] {
        assert_clean_end(|pty| signal(pty, stop));
    }
}

#[test]
fn a_closed_terminal_with_or_without_a_sighup() {
    for sends_sighup in [true, false] {
        let data = tempdir().unwrap();
        let mut command = pty::ash(data.path());
        command.set_controlling_tty(sends_sighup);
        let mut pty = begin(command);
        play(&mut pty);
        pty.close();
        assert!(pty.exit().success());
        assert_resumes(data.path());
    }
}

#[test]
fn a_kill_finds_the_turn_already_saved() {
    let data = tempdir().unwrap();
    let mut pty = begin(pty::ash(data.path()));
    play(&mut pty);
    // The game's own files are locked, so a copy is read.
    let saved = pty::eventually(|| {
        let copy = tempdir().unwrap();
        for file in fs::read_dir(data.path()).unwrap().flatten() {
            fs::copy(file.path(), copy.path().join(file.file_name())).ok();
        }
        (stored(copy.path())["turn"] == 2).then_some(())
    });
    assert!(saved.is_some(), "the turn is never saved");
    signal(&pty, Signal::KILL);
    assert!(!pty.exit().success());
    assert_resumes(data.path());
}

#[test]
fn ctrl_z_gives_the_shell_its_terminal_and_fg_redraws() {
    let data = tempdir().unwrap();
    let mut shell = pty::command("sh");
    shell.arg("-i");
    shell.env("PS1", "prompt>");
    shell.env("GAME", pty::STAIRWELL);
    shell.env("DATA", data.path());
    let mut pty = Pty::start(shell);
    pty.wait_for("prompt>");
    pty.send("\"$GAME\" ash --seed 7 --terminal --data-dir \"$DATA\"\r");
    pty.wait_for("Choose a survivor.");
    pty.send("\r\x1a");
    pty.wait_until("a second prompt", |pty| pty.screen().contents().matches("prompt>").count() == 2);
    pty.assert_restored();
    pty.send("fg; exit\r");
    wait_for_play(&mut pty);
    play(&mut pty);
    pty.send(CTRL_C);
    pty.exit();
    pty.assert_restored();
    assert_resumes(data.path());
}

#[test]
fn ctrl_z_does_not_freeze_a_game_with_no_shell_behind_it() {
    assert_clean_end(|pty| pty.send("\x1a\x03"));
}

/// Runs itself on a pseudo-terminal, where it hosts an app whose store panics.
#[test]
fn a_panic_leaves_its_message_on_a_restored_terminal() {
    const INSIDE: &str = "STAIRWELL_TEST_PANIC";
    if env::var_os(INSIDE).is_some() {
        let launch = Launch { game: stairwell_catalogue::find_game("ash").ok(), ..Launch::new(GAMES) };
        return stairwell_terminal::run(&mut App::new(Box::new(PanickingStore), launch)).unwrap();
    }
    let mut command = pty::command(env::current_exe().unwrap());
    command.args(["--nocapture", "--color=never", "a_panic_leaves_its_message"]);
    command.env(INSIDE, "1");
    command.env("RUST_BACKTRACE", "0");
    let mut pty = Pty::start(command);
    pty.wait_for("Choose a survivor.");
    pty.send(ENTER);
    assert!(!pty.exit().success());
    pty.assert_restored();
    assert_eq!(pty.find(PanickingStore::MESSAGE).map(|(column, _)| column), Some(0));
}

/// An empty store that panics when a run is written to it.
struct PanickingStore;

impl PanickingStore {
    const MESSAGE: &str = "the store panicked";
}

impl Store for PanickingStore {
    fn claim(&mut self, _: &str) -> Claim {
        Claim::Granted
    }

    fn release(&mut self, _: &str) {}

    fn read(&mut self, _: &str) -> Result<Option<Vec<u8>>, StoreError> {
        Ok(None)
    }

    fn write(&mut self, _: &str, _: &[u8]) -> Result<(), StoreError> {
        panic!("{}", Self::MESSAGE)
    }

    fn append(&mut self, _: &str, _: u64, _: &[u8]) -> Result<(), AppendError> {
        Ok(())
    }

    fn rename(&mut self, _: &str, _: &str) -> Result<(), StoreError> {
        Ok(())
    }

    fn remove(&mut self, _: &str) -> Result<(), StoreError> {
        Ok(())
    }

    fn list(&mut self, _: &str) -> Result<Vec<String>, StoreError> {
        Ok(Vec::new())
    }

    fn locate(&self, name: &str) -> String {
        name.into()
    }
}
