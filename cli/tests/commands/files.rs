use crate::shell::Shell;
use serde_json::Value;
use std::fs;

const REPLAY: &str = "phone/replays/ash-000001.replay";

/// A shell with a run of Ash in `phone`, exported to `run.save`, and that run's last line.
fn exported() -> (Shell, Value) {
    let shell = Shell::new();
    let last = shell.run("pipe ash --data-dir phone", "choose Rogue\nSpace\np\n").last();
    assert_eq!(shell.run("export ash run.save --data-dir phone", "").status, 0);
    (shell, last)
}

#[test]
fn a_run_moves_to_another_directory_which_need_not_exist() {
    let (shell, last) = exported();
    assert!(
        shell.run("--data-dir new/desk import run.save", "").out.contains("Imported Dungeon of Ash (Rogue")
    );
    assert_eq!(shell.run("pipe ash --data-dir new/desk", "").last(), last);
}

#[test]
fn import_asks_before_it_replaces_and_keeps_what_it_replaced() {
    let (shell, imported) = exported();
    let resident = shell.run("pipe ash --data-dir desk", "choose Mage\n").last();
    let resumed = || shell.run("pipe ash --data-dir desk", "").last();
    for refusal in ["", "n\n"] {
        shell.run("import run.save --data-dir desk", refusal).assert_fails(1, "(Mage, level 1, floor 1)");
        assert_eq!(resumed(), resident);
    }
    assert_eq!(shell.run("import run.save --data-dir desk", "Y\r\n").status, 0);
    assert_eq!(resumed(), imported);
    assert_eq!(shell.run("import desk/ash.save.replaced-1 --data-dir desk --yes", "").status, 0);
    assert_eq!(resumed(), resident);
}

#[test]
fn import_refuses_what_is_not_a_whole_save_and_changes_nothing() {
    let (shell, last) = exported();
    let whole = fs::read(shell.path("run.save")).unwrap();
    let newer = [&whole[..5], &[99], &whole[6..]].concat();
    let huge = [whole.clone(), vec![0; 2 << 20]].concat();
    let cases: [(&[u8], &str); 5] = [
        (b"", "is empty"),
        (b"%PDF-1.7", "is not a Stairwell save"),
        (&whole[..whole.len() / 2], "cut short"),
        (&newer, "newer Stairwell"),
        (&huge, "larger than a save can be"),
    ];
    for (bytes, cause) in cases {
        fs::write(shell.path("bad"), bytes).unwrap();
        shell.run("import bad --data-dir phone --yes", "").assert_fails(1, cause);
    }
    shell.run("import absent --data-dir phone", "").assert_fails(1, "cannot read absent");
    assert_eq!(shell.run("pipe ash --data-dir phone", "").last(), last);
}

#[test]
fn export_overwrites_an_earlier_export_but_asks_about_any_other_file() {
    let (shell, _) = exported();
    assert_eq!(shell.run("export ash run.save --data-dir phone", "").status, 0);
    fs::write(shell.path("thesis"), "years of work").unwrap();
    shell.run("export ash thesis --data-dir phone", "").assert_fails(1, "Overwrite it?");
    assert_eq!(fs::read_to_string(shell.path("thesis")).unwrap(), "years of work");
    shell.run("export ash none.save --data-dir empty", "").assert_fails(1, "no stored game");
}

#[test]
fn a_damaged_save_is_reported_once_and_play_resumes() {
    let (shell, last) = exported();
    fs::write(shell.path("phone/ash.save"), "STW").unwrap();
    let ran = shell.run("pipe ash --data-dir phone", "");
    assert!(ran.err.contains("cut short") && ran.err.contains("ash.save.damaged-1"), "{}", ran.err);
    assert_eq!(ran.last(), last);
    assert_eq!(shell.run("pipe ash --data-dir phone", "").err, "");
}

#[test]
fn verifying_a_replay_prints_the_digest_that_the_run_had() {
    let (shell, last) = exported();
    let ran = shell.run(&format!("replay {REPLAY} --verify"), "");
    assert!(ran.status == 0 && ran.out.contains(last["digest"].as_str().unwrap()), "{ran:?}");

    let whole = fs::read(shell.path(REPLAY)).unwrap();
    fs::write(shell.path("cut"), &whole[..whole.len() - 2]).unwrap();
    shell.run("replay cut --verify", "").assert_fails(1, "cut is damaged: it is cut short");
    shell.run("replay run.save", "").assert_fails(1, "is a save, not a replay");
}
