use crate::shell::Shell;
use serde_json::Value;
use std::fs;

const REPLAY: &str = "phone/replays/ash-000001.replay";

/// A shell with a run of Ash in `phone`, exported to `run.save`, and that run's last line.
fn exported() -> (Shell, Value) {
    let shell = Shell::new();
    let last = shell.run("pipe ash --data-dir phone", "choose Rogue\nSpace\np\n").state();
    assert_eq!(shell.run("export ash run.save --data-dir phone", "").status, 0);
    (shell, last)
}

#[test]
fn a_run_moves_to_another_directory_which_need_not_exist() {
    let (shell, last) = exported();
    assert!(
        shell
            .run("--data-dir new/laptop import run.save", "")
            .out
            .contains("Imported your own save of Dungeon of Ash (seed")
    );
    assert_eq!(shell.run("pipe ash --data-dir new/laptop", "").state(), last);
}

#[test]
fn import_asks_before_it_replaces_and_keeps_what_it_replaced() {
    let (shell, imported) = exported();
    let resident = shell.run("pipe ash --data-dir laptop", "choose Mage\n").state();
    let resumed = || shell.run("pipe ash --data-dir laptop", "").state();
    for refusal in ["", "n\n"] {
        let asked = shell.run("import run.save --data-dir laptop", refusal);
        for side in [&imported, &resident] {
            let (seed, turn) = (side["seed"].as_str().unwrap(), &side["turn"]);
            asked.assert_fails(1, &format!("(seed {seed}, Classic, floor 1, turn {turn}, last played 20"));
        }
        assert_eq!(resumed(), resident);
    }
    assert_eq!(shell.run("import run.save --data-dir laptop", "Y\r\n").status, 0);
    assert_eq!(resumed(), imported);
    assert_eq!(shell.run("saves --restore ash.removed-1 --data-dir laptop --yes", "").status, 0);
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
    assert_eq!(shell.run("pipe ash --data-dir phone", "").state(), last);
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
fn export_takes_the_own_save_and_never_puts_another_game_over_its_backup_unasked() {
    let shell = Shell::new();
    let export = |options: &str| shell.run(&format!("export deathward backup.save {options}"), "");
    shell.run("pipe deathward --data-dir home", "Space\n");
    shell.run("pipe deathward --seed lantern --data-dir home", "Space\nSpace\n");
    let told = export("--data-dir home").out;
    assert!(told.contains("your own save of Deathward") && told.contains("(Kodex 3 of 144)"), "{told}");

    let backup = fs::read(shell.path("backup.save")).unwrap();
    shell.run("pipe deathward --data-dir fresh", "Space\nSpace\n");
    for options in ["--data-dir home --seed lantern", "--data-dir fresh"] {
        export(options).assert_fails(1, "not an earlier copy of the same save");
        assert_eq!(fs::read(shell.path("backup.save")).unwrap(), backup);
    }
    assert!(
        export("--data-dir home --seed lantern --yes")
            .out
            .contains("a seeded save of Deathward (seed lantern")
    );
}

#[test]
fn a_picture_or_a_report_overwrites_only_its_own_kind_unasked() {
    for command in ["map ash --seed 1 --png out", "bot ash --runs 1 --report out"] {
        let shell = Shell::new();
        for other in ["years of work", "<!doctype html>\n<html lang=\"en\">\n<title>My site</title>"] {
            fs::write(shell.path("out"), other).unwrap();
            shell.run(command, "n\n").assert_fails(1, "Overwrite it?");
            assert_eq!(fs::read_to_string(shell.path("out")).unwrap(), other);
        }
        assert_eq!(shell.run(&format!("{command} --yes"), "").status, 0);
        assert_eq!(shell.run(command, "").err, "");
    }
}

#[test]
fn a_damaged_save_is_reported_once_and_play_resumes() {
    let (shell, last) = exported();
    fs::write(shell.path("phone/ash.save"), "STW").unwrap();
    let ran = shell.run("pipe ash --data-dir phone", "");
    assert!(ran.err.contains("cut short") && ran.err.contains("ash.save.damaged-1"), "{}", ran.err);
    assert_eq!(ran.state(), last);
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
