//! Files as players have them. A sample is never remade: each new format adds another.

use crate::shell::Shell;
use std::fs;

pub const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples");

/// The file, its game, and the turn and digest that it holds.
pub const SAVES: &[(&str, &str, u32, &str)] = &[
    ("ash-1.save", "ash", 11, "d94c9b8ad51c8dbb"),
    ("ash-1-deep.save", "ash", 268, "8c4202fafdb75c3f"),
    ("deathward-1.save", "deathward", 3, "8134c21178ab46ce"),
    ("deathward-1-deep.save", "deathward", 4853, "67e27ec08f427e60"),
    ("deathward-1-fourth-life.save", "deathward", 120, "074a7ae631373574"),
    ("fliprogue-1.save", "fliprogue", 811, "d68623c361f5387a"),
    ("fliprogue-1-wild.save", "fliprogue", 784, "9d6676c0a3ab5596"),
];

/// The file, and the digest at its end.
const REPLAYS: &[(&str, &str)] = &[("ash-1.replay", "d94c9b8ad51c8dbb")];

#[test]
fn a_save_in_each_format_resumes_where_it_stood() {
    for &(file, game, turn, digest) in SAVES {
        let shell = Shell::new();
        fs::copy(format!("{SAMPLES}/{file}"), shell.path(&format!("{game}.save"))).unwrap();
        let ran = shell.run(&format!("pipe {game} --data-dir ."), "");
        assert_eq!((ran.err.as_str(), &ran.last()["turn"]), ("", &turn.into()), "{file}");
        assert_eq!(ran.last()["digest"], digest, "{file}");
    }
}

/// The digest is of the rules' state alone.
#[test]
fn what_the_dead_have_learned_is_kept_too() {
    let shell = Shell::new();
    fs::copy(format!("{SAMPLES}/deathward-1-fourth-life.save"), shell.path("deathward.save")).unwrap();
    let stats = &shell.run("pipe deathward --data-dir .", "").last()["stats"];
    assert!(stats["Kodex"].as_str().unwrap().starts_with("18/") && stats["Deaths"] == "3", "{stats}");
}

#[test]
fn a_replay_in_each_format_verifies() {
    for (file, digest) in REPLAYS {
        let ran = Shell::new().run_with(&["replay", &format!("{SAMPLES}/{file}"), "--verify"], "");
        assert!(ran.status == 0 && ran.out.contains(digest), "{ran:?}");
    }
}

#[test]
fn a_history_in_each_format_is_listed() {
    let shell = Shell::new();
    fs::copy(format!("{SAMPLES}/ash-1.history"), shell.path("ash.history")).unwrap();
    let runs = &shell.run("history ash --data-dir . --json", "").last()["runs"];
    let retry = serde_json::json!({
        "run": 2, "date": "2026-12-25", "seed": "daily 2026-12-25", "class": "Rogue", "depth": 1, "turns": 3,
        "fate": "Given up", "chosen": true, "daily": true, "retry": true, "wild": false,
    });
    assert_eq!((&runs[0], &runs[1]["retry"]), (&retry, &false.into()));
}
