//! The program for Windows, under Wine. Where it can be, the native program is the measure.

#![cfg(all(target_os = "linux", target_arch = "x86_64"))]

#[path = "../window/desktop.rs"]
#[expect(dead_code, reason = "the window's own tests use the rest")]
mod desktop;
#[path = "../terminal/pty.rs"]
#[expect(dead_code, reason = "the terminal's own tests use the rest")]
mod pty;
mod runner;

use desktop::{Process, eventually};
use runner::Wine;
use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples");
const GAMES: [&str; 3] = ["ash", "fliprogue", "deathward"];
/// With the line ends that a program on Windows would send.
const KEYS: &str = "Enter\r\nEnter\r\nEnter\r\nw\r\na\r\ns\r\nd\r\nexplore\r\n";

fn copy_samples(wine: &Wine, name: &str) {
    assert!(wine.tool("cp").args(["-r", SAMPLES, name]).status().unwrap().success());
}

/// Of the last run played in the data directory `data`, read without its lock.
fn stored_turn(wine: &Wine) -> Option<u64> {
    wine.run_native("saves --json --data-dir data", "").last()["saves"][0]["turn"].as_u64()
}

/// Through `start`, which gives a console program a console of its own, as Explorer does.
fn launch(wine: &Wine, arguments: &str) -> Process {
    let mut start = wine.tool("wine");
    Process(
        start.args(["start", "/wait", "stairwell-launcher.exe"]).args(arguments.split(' ')).spawn().unwrap(),
    )
}

#[test]
fn every_game_plays_saves_resumes_and_exports_as_the_native_program_does() {
    let wine = Wine::start();
    for game in GAMES {
        let pipe = format!("pipe {game} --seed 7 --data-dir");
        let played = wine.run(&format!(r"{pipe} сейвы\deep"), KEYS);
        assert_eq!(played, wine.run_native(&format!("{pipe} native"), KEYS));
        assert!(played.last()["turn"].as_u64() > Some(0));

        let resumed = wine.run(&format!(r"{pipe} сейвы\deep"), "explore\n");
        assert_eq!(resumed, wine.run_native(&format!("{pipe} native"), "explore\n"));

        let exported = wine.run(&format!(r"export {game} {game}.save --seed 7 --data-dir сейвы\deep"), "");
        assert_eq!(exported.status, 0, "{exported:?}");
        assert_eq!(wine.run_native(&format!("import {game}.save --data-dir back"), "").status, 0);
        assert_eq!(wine.run_native(&format!("{pipe} back"), "").last()["digest"], resumed.last()["digest"]);

        let (plain, words) = (format!("{game} --plain --seed 7 --data-dir"), "1\r\n1\r\n1\r\nexplore\r\n");
        let spoken = wine.run(&format!("{plain} plain"), words);
        assert_eq!(spoken, wine.run_native(&format!("{plain} plain-native"), words));
        assert!(spoken.status == 0 && spoken.out.lines().count() > 4, "{spoken:?}");
    }
}

#[test]
fn a_game_that_is_open_is_locked_until_its_program_ends() {
    let wine = Wine::start();
    let mut first = wine.command("stairwell.exe");
    first.args(["pipe", "ash", "--data-dir", "data"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut first = Process(first.spawn().unwrap());
    BufReader::new(first.0.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();

    let second = wine.run("pipe ash --data-dir data", "");
    assert!(second.status == 1 && second.err.contains("another Stairwell"), "{second:?}");
    assert!(first.0.wait().unwrap().success());
    assert_eq!(wine.run("pipe ash --data-dir data", "").status, 0);
}

#[test]
fn the_released_samples_open_as_they_do_natively() {
    let wine = Wine::start();
    copy_samples(&wine, "wine");
    copy_samples(&wine, "native");
    let mut lines = Vec::new();
    for sample in fs::read_dir(SAMPLES).unwrap() {
        let name = sample.unwrap().file_name().into_string().unwrap();
        let game = name.split('-').next().unwrap();
        if name.ends_with(".replay") {
            lines.push(format!("replay COPY/{name} --verify"));
        } else if name.ends_with(".save") {
            lines.push(format!("import COPY/{name} --data-dir COPY/{name}.data"));
            let rules = if name.contains("wild") { " --wild" } else { "" };
            lines.push(format!("pipe {game}{rules} --data-dir COPY/{name}.data"));
        }
    }
    for game in GAMES {
        lines.push(format!("pipe {game} --data-dir COPY/first-release/data"));
        lines.push(format!("history {game} --json --data-dir COPY/first-release/data"));
    }
    for line in lines {
        let ran = wine.run(&line.replace("COPY", "wine"), "");
        let native = wine.run_native(&line.replace("COPY", "native"), "");
        assert_eq!(ran.status, 0, "{line}: {ran:?}");
        // An import names paths, which differ.
        assert!(line.starts_with("import") || ran.out == native.out, "{line}: {ran:?} is not {native:?}");
    }
}

#[test]
fn in_cmd_it_prints_takes_pipes_and_gives_its_exit_status() {
    let wine = Wine::start();
    let script = [
        "@echo off",
        "stairwell --version",
        "echo Enter| stairwell pipe ash --seed 7 > lines.json",
        "stairwell nethack 2> error.txt",
        "echo status %errorlevel%",
    ];
    fs::write(wine.path("script.bat"), script.join("\r\n") + "\r\n").unwrap();
    let ran = runner::run(wine.tool("wine"), "cmd /c script.bat", "");
    let version = concat!("stairwell ", env!("CARGO_PKG_VERSION"));
    assert_eq!(ran.out.lines().collect::<Vec<_>>(), [version, "status 2"]);
    let written = |name| fs::read_to_string(wine.path(name)).unwrap();
    assert_eq!(written("lines.json"), wine.run_native("pipe ash --seed 7", "Enter\n").out);
    assert!(written("error.txt").contains("no game called"));
}

#[test]
fn in_cmd_the_terminal_host_takes_keys_and_quits_on_ctrl_c() {
    let wine = Wine::start();
    let mut cmd = pty::command("wine");
    cmd.args("cmd /c stairwell ash --seed 7 --terminal --data-dir data".split(' '));
    cmd.cwd(wine.path(""));
    wine.tool("wine").get_envs().for_each(|(name, value)| cmd.env(name, value.unwrap_or_default()));
    let mut console = pty::Pty::start(cmd);
    // Wine's console knows no escape codes and breaks them up, so only the keys and the saves can be checked.
    console.wait_for("attack");
    console.send("\r");
    eventually("a run", || stored_turn(&wine));
    console.send(" ");
    eventually("a turn", || stored_turn(&wine).filter(|&turn| turn == 1));
    console.send("\x03");
    assert!(console.exit().success());
}

#[test]
fn the_launcher_opens_the_window_and_no_console() {
    let wine = Wine::start();
    let _launcher = launch(&wine, "ash --seed 7 --data-dir data");
    let windows = |title: &str| wine.desktop.xdotool(&format!("search --onlyvisible --name {title}"));
    let id = eventually("the window", || Some(windows("Dungeon.of.Ash")).filter(|id| !id.is_empty()));
    eventually("a turn", || {
        // Wine drops keys until it has dealt with the focus.
        wine.desktop.xdotool(&format!("windowfocus --sync {id} key Return sleep 1 key space"));
        stored_turn(&wine).filter(|&turn| turn > 0)
    });
    assert_eq!(windows(".+"), id);
}

#[test]
fn the_launcher_shows_why_the_program_failed() {
    let wine = Wine::start();
    let mut launcher = launch(&wine, "nethack");
    let search = || wine.desktop.xdotool("search --onlyvisible --name Stairwell.has.stopped");
    let id = eventually("a message", || Some(search()).filter(|id| !id.is_empty()));
    let status = eventually("the launcher to end", || {
        wine.desktop.xdotool(&format!("windowfocus {id} key Return"));
        launcher.0.try_wait().unwrap()
    });
    assert_eq!(status.code(), Some(1));
}
