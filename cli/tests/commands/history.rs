use crate::shell::Shell;
use std::fs;

/// Two runs of Ash given up in `data`, the first on a seed that holds an escape code.
fn played() -> Shell {
    let shell = Shell::new();
    let arguments = ["pipe", "ash", "--data-dir", "data", "--seed", "\u{1b}[2J<b>"];
    shell.run_with(&arguments, "choose Mage\nSpace\nSpace\nr\nSpace\nr\n").json();
    shell
}

#[test]
fn runs_played_through_a_pipe_are_listed_latest_first() {
    let shell = played();
    let listed = shell.run("history ash --data-dir data --json", "").last();
    let first = &listed["runs"][1];
    assert_eq!((&listed["kept"], &listed["runs"][0]["run"]), (&50.into(), &2.into()));
    assert_eq!([&first["seed"], &first["class"], &first["fate"]], ["\u{fffd}[2J<b>", "Mage", "Given up"]);
    assert_eq!([&first["turns"], &first["depth"]], [2, 1]);

    let table = shell.run("history ash --data-dir data", "").out;
    assert!(table.contains("Mage   1      2      Given up  Chosen seed  \u{fffd}[2J<b>\n"), "{table}");
}

#[test]
fn an_empty_history_says_so_and_makes_no_directory() {
    let shell = Shell::new();
    assert_eq!(shell.run("history ash --data-dir new", "").out, "No run of Dungeon of Ash has ended yet.\n");
    assert!(!shell.path("new").exists());
}

#[test]
fn a_past_run_s_replay_is_exported_and_import_says_how_to_watch_it() {
    let shell = played();
    assert_eq!(shell.run("export ash first --run 1 --data-dir data", "").status, 0);
    assert!(shell.run("replay first --verify", "").out.contains("Verified 2 actions"));
    shell.run("import first --data-dir data", "").assert_fails(1, "`stairwell replay first`");

    let first = fs::read(shell.path("first")).unwrap();
    shell.run("export ash first --run 2 --data-dir data", "").assert_fails(1, "Overwrite it?");
    shell.run("export ash first --run 9 --data-dir data -y", "").assert_fails(1, "`stairwell history ash`");
    assert_eq!(fs::read(shell.path("first")).unwrap(), first);
}
