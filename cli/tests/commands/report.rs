//! `stairwell bot --report` and `--replays`.

use crate::shell::{Shell, games};
use std::fs;

#[test]
fn a_report_is_one_page_of_plots_and_the_same_on_any_number_of_threads() {
    for game in games() {
        let pages = ["1", "3"].map(|threads| {
            let shell = Shell::new();
            let mut command =
                shell.command(&["bot", game, "--runs", "4", "--seed", "<b>x</b>", "--report", "r.html"]);
            let output = command.env("RAYON_NUM_THREADS", threads).output().unwrap();
            assert!(
                output.status.success() && output.stderr.is_empty(),
                "no bar is drawn off a terminal: {output:?}"
            );
            fs::read_to_string(shell.path("r.html")).unwrap()
        });
        let page = &pages[0];
        assert!(pages[1] == *page, "{game}");
        assert_eq!(page.matches("<svg").count(), if game == "deathward" { 4 } else { 3 }, "{game}");
        assert!(page.contains("<h2>Monsters") && page.contains("<h2>Items"), "{game}");
        assert!(page.contains("&lt;b&gt;x&lt;/b&gt;"));
        assert!(["<b>", "<script", "src=", "href="].iter().all(|outside| !page.contains(outside)));
    }
}

/// Plays a few seeds at a time, so that it is quick where wins are common and still finds a rare one.
#[test]
fn each_win_leaves_a_replay_that_verifies() {
    const RUNS: usize = 3;
    const MOST_SEEDS: usize = 300;
    let has_win = |seed| {
        let shell = Shell::new();
        let line = format!("bot fliprogue --wild --runs {RUNS} --seed {seed} --json --replays kept/all");
        let summary = shell.run(&line, "").last();
        let files = fs::read_dir(shell.path("kept/all")).unwrap();
        let files = files.map(|entry| entry.unwrap().path().display().to_string());
        let (wins, others): (Vec<_>, Vec<_>) = files.partition(|file| file.ends_with("-won.replay"));
        assert!(summary["wins"] == wins.len() && summary["stalled"] == others.len(), "{wins:?} {others:?}");
        for file in &wins {
            let ran = shell.run_with(&["replay", file, "--verify"], "");
            assert!(ran.status == 0 && ran.out.contains("Won as a Wild"), "{ran:?}");
        }
        !wins.is_empty()
    };
    assert!((1..=MOST_SEEDS).step_by(RUNS).any(has_win), "the bot won none of {MOST_SEEDS} runs");
}

#[test]
fn a_place_that_cannot_be_written_is_refused_before_any_run() {
    let shell = Shell::new();
    fs::write(shell.path("file"), "").unwrap();
    shell
        .run("bot ash --runs 4000000000 --report nowhere/r.html", "")
        .assert_fails(1, "cannot write nowhere/r.html");
    shell.run("bot ash --runs 4000000000 --replays file/kept", "").assert_fails(1, "cannot create file/kept");
}
