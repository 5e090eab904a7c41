//! The window under weston, a Wayland compositor that draws no title bars. Its screen is a window in Xvfb.

use crate::{
    desktop::{Desktop, PROGRAM, Process, Window, eventually},
    session::Session,
};
use stairwell_scene::{Area, Dir, Input, Rgb};
use std::{fs::Permissions, os::unix::fs::PermissionsExt, process::Stdio};
use tempfile::TempDir;

const SOCKET: &str = "wayland-test";
/// Adwaita's dark title bar, while its window has the focus.
const TITLE_BAR: Rgb = Rgb(48, 48, 48);

struct Weston {
    _process: Process,
    _runtime: TempDir,
}

/// The session's window is weston's whole screen.
fn open(game: &'static str) -> (Session, Weston) {
    let desktop = Desktop::start(&[]);
    let runtime = tempfile::Builder::new().permissions(Permissions::from_mode(0o700)).tempdir().unwrap();
    let mut weston = desktop.command("weston");
    weston.args(["--backend=x11-backend.so", "--use-pixman", "--no-config", "--idle-time=0"]);
    weston.args(["--width=1280", "--height=800", &format!("--socket={SOCKET}")]);
    weston.env("XDG_RUNTIME_DIR", runtime.path()).stderr(Stdio::null());
    let process = Process(weston.spawn().expect("weston must be installed"));
    let id = eventually("weston", || {
        let found = desktop.xdotool("search --onlyvisible --class weston");
        (!found.is_empty() && runtime.path().join(SOCKET).exists()).then_some(found)
    });
    desktop.xdotool(&format!("windowfocus --sync {id}"));

    let session = Session::on(desktop, game, 7, 1.0, |desktop, arguments, data| {
        let mut program = desktop.command(PROGRAM);
        program.args(arguments).arg("--data-dir").arg(data).env_remove("DISPLAY");
        program.env("WAYLAND_DISPLAY", SOCKET).env("XDG_RUNTIME_DIR", runtime.path());
        Window { id, process: Process(program.spawn().unwrap()) }
    });
    title_bar(&session);
    // Weston follows the pointer by its motion, and learns where it is only as it enters.
    session.desktop.xdotool("mousemove 2000 1200 sleep 0.2 mousemove 0 0");
    (session, Weston { _process: process, _runtime: runtime })
}

#[track_caller]
fn title_bar(session: &Session) -> Area {
    eventually("a title bar", || {
        session.shot().patches(TITLE_BAR, 30).into_iter().find(|bar| bar.width > 1000)
    })
}

/// Counted from the right: close, maximise, minimise.
fn press_title_bar_button(session: &Session, place: i32) {
    const PITCH: i32 = 37;
    let bar = title_bar(session);
    let button = Area { x: bar.x + bar.width - PITCH * (place + 1), width: PITCH, ..bar };
    session.desktop.xdotool(&format!("{} sleep 0.3 click 1", session.pointing_at(button)));
}

#[test]
fn every_game_takes_keys_and_saves_and_the_title_bar_closes_it() {
    for (game, cards) in [("ash", 1), ("fliprogue", 3), ("deathward", 1)] {
        let (mut session, _weston) = open(game);
        let keys = "Delete Return ".repeat(cards) + "Right Left";
        let inputs = [vec![Input::Confirm; cards], [Dir::Right, Dir::Left].map(Input::Step).into()].concat();
        session.keys(&keys, &inputs);
        assert!(session.twin.status().unwrap().turn > 0, "{game}");
        press_title_bar_button(&session, 0);
        assert!(eventually("the program to end", || session.window.process.0.try_wait().unwrap()).success());
    }
}

#[test]
fn the_board_is_shown_pixel_for_pixel_and_takes_clicks() {
    let (mut session, _weston) = open("ash");
    session.keys("Return Escape Escape", &[Input::Confirm, Input::Menu, Input::Menu]);
    session.board();
    let wait = crate::buttons(&session).wait;
    session.click(wait, &[session.button("Wait")]);
}

#[test]
fn a_window_that_is_minimised_while_it_moves_sleeps() {
    let (mut session, _weston) = open("deathward");
    session.keys("Return", &[Input::Confirm]);
    session.desktop.xdotool("key o");
    press_title_bar_button(&session, 2);
    eventually("the window to go", || session.shot().patches(TITLE_BAR, 30).is_empty().then_some(()));
    session.wait_for_sleep();
}
