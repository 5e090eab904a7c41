//! `stairwell saves`, and which save a start opens.

use crate::shell::{Shell, games};
use serde_json::Value;

fn listed(shell: &Shell, which: &str) -> Vec<Value> {
    shell.run("saves --json --data-dir .", "").last()[which].as_array().unwrap().clone()
}

/// With a run of `game` in the own save, and one on the seed `lantern` that was played after it.
fn with_two_runs(game: &str) -> (Shell, [Value; 2]) {
    let shell = Shell::new();
    let first = if game == "deathward" { "" } else { "choose Mage\n" };
    let play = |options, turns| {
        shell
            .run(&format!("pipe {game} --data-dir . {options}"), first.to_owned() + &"Space\n".repeat(turns))
            .last()
    };
    let runs = [play("", 2), play("--seed lantern", 3)];
    (shell, runs)
}

#[test]
fn each_save_is_listed_with_its_seed_rules_progress_date_and_size() {
    let (shell, runs) = with_two_runs("fliprogue");
    let (saves, table) = (listed(&shell, "saves"), shell.run("saves fliprogue --data-dir .", "").out);
    assert_eq!(saves.len(), 2);
    for ((save, run), line) in saves.iter().zip(runs).zip(table.lines().skip(1)) {
        assert_eq!(
            (&save["seed"], &save["turn"], &save["ruleset"]),
            (&run["seed"], &run["turn"], &"classic".into())
        );
        let name = save["name"].as_str().unwrap();
        assert_eq!(save["bytes"], 2 * std::fs::metadata(shell.path(name)).unwrap().len());
        for field in ["name", "seed", "progress", "date"] {
            assert!(line.contains(save[field].as_str().unwrap()), "no {field} in {line}");
        }
    }
    assert_eq!(shell.run("saves ash --data-dir .", "").out, "Nothing is saved.\n");
}

#[test]
fn no_seed_means_the_own_save_except_in_pipe_and_a_seeded_save_says_so() {
    for game in games() {
        let (shell, [_, seeded]) = with_two_runs(game);
        assert_eq!(shell.run(&format!("pipe {game} --data-dir ."), "").last()["digest"], seeded["digest"]);
        let name = listed(&shell, "saves")[1]["name"].as_str().unwrap().to_owned();
        for (options, is_seeded) in [(game.into(), false), (format!("--save {name}"), true)] {
            let opening = shell.run(&format!("{options} --plain --data-dir ."), "").out;
            assert_eq!(opening.contains("Seed lantern"), is_seeded, "{opening}");
        }
    }
}

#[test]
fn a_save_is_removed_exported_restored_and_only_deleted_on_a_yes() {
    for game in games() {
        let (shell, [_, seeded]) = with_two_runs(game);
        let saves = |options: &str, answer| shell.run(&format!("saves {options} --data-dir ."), answer);
        let name = listed(&shell, "saves")[1]["name"].as_str().unwrap().to_owned();
        let copy = format!("{game}.removed-1");
        assert_eq!(saves(&format!("--remove {name}"), "").status, 0);
        assert!(listed(&shell, "saves").len() == 1 && saves("", "").out.contains(&copy));
        assert!(
            shell
                .run(&format!("export {game} out --save {copy} --data-dir ."), "")
                .out
                .contains("seed lantern")
        );
        assert_eq!(saves(&format!("--restore {copy}"), "").status, 0);
        assert_eq!(
            shell.run(&format!("pipe {game} --seed lantern --data-dir ."), "").last()["digest"],
            seeded["digest"]
        );

        saves(&format!("--delete {name}"), "").assert_fails(1, "for good?");
        assert_eq!(saves(&format!("--delete {name}"), "y\n").status, 0);
        assert_eq!([listed(&shell, "saves").len(), listed(&shell, "removed").len()], [1, 0]);
        saves("--delete ../settings.toml --yes", "").assert_fails(1, "there is no save called");
    }
}
