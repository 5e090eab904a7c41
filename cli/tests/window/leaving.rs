//! Leaving the window while the disk is slow or failing.

use crate::desktop::{Desktop, PROGRAM, Window, eventually};
use crate::session::Session;
use rustix::process::{Pid, Signal, kill_process};
use std::fs::Permissions;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;
use tempfile::TempDir;

const TURNS: usize = 12;

fn stored_turn(data: &TempDir) -> serde_json::Value {
    let listed =
        Command::new(PROGRAM).args(["saves", "--json", "--data-dir"]).arg(data.path()).output().unwrap();
    serde_json::from_slice::<serde_json::Value>(&listed.stdout).unwrap()["saves"][0]["turn"].clone()
}

fn send(window: &Window, signal: Signal) {
    kill_process(Pid::from_child(&window.process.0), signal).unwrap();
}

#[test]
fn a_signal_to_end_waits_for_the_turns_that_a_slow_disk_has_not_taken() {
    for signal in [Signal::TERM, Signal::HUP, Signal::INT] {
        let (desktop, data) = (Desktop::start(&[]), TempDir::new().unwrap());
        let mut slowly = desktop.command("strace");
        slowly.args(["-D", "-f", "--seccomp-bpf", "-o", "/dev/null", "-e", "trace=fdatasync"]);
        slowly.args(["-e", "inject=fdatasync:delay_enter=250ms", PROGRAM]);
        let mut window = desktop.open_by(slowly, &["ash", "--seed", "3"], data.path(), 1.0);
        desktop.xdotool("key 1");
        eventually("a save", || (stored_turn(&data) == 0).then_some(()));
        desktop.xdotool(&format!("key --delay 60{}", " space".repeat(TURNS)));
        eventually("the disk to fall behind", || (stored_turn(&data).as_u64() >= Some(5)).then_some(()));
        send(&window, signal);
        assert!(eventually("the program to end", || window.process.0.try_wait().unwrap()).success());
        assert_eq!(stored_turn(&data), TURNS);
    }
}

#[test]
fn closing_the_window_on_turns_that_cannot_be_saved_asks_first() {
    let mut session = Session::begin(1.0);
    let save =
        session.data.path().join(format!("ash-seed-{}.save", session.twin.status().unwrap().seed.value()));
    eventually("a save", || session.data.path().join("ash.last").exists().then_some(()));
    let set_mode = |mode| std::fs::set_permissions(&save, Permissions::from_mode(mode)).unwrap();
    set_mode(0o444);
    session.desktop.xdotool("key space");
    let replay = session.data.path().join("replays/ash-000001.replay");
    eventually("the turn to be played", || replay.exists().then_some(()));

    let before = session.shot();
    session.press_close_button();
    eventually("the question", || (session.shot() != before).then_some(()));
    set_mode(0o644);
    session.desktop.xdotool("sleep 1 key Down Return");
    assert!(eventually("the program to end", || session.window.process.0.try_wait().unwrap()).success());
    assert_eq!(stored_turn(&session.data), 1);
}
