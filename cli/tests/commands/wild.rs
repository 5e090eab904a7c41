//! `--wild`, on the three commands that take it.

use crate::shell::Shell;

#[test]
fn a_wild_map_has_what_a_classic_one_lacks() {
    let floors = |flag| -> String {
        (2..6)
            .map(|floor| Shell::new().run(&format!("map fliprogue --seed 1 --floor {floor}{flag}"), "").out)
            .collect()
    };
    assert_eq!(["", " --wild"].map(|flag| floors(flag).matches('1').count()), [0, 1], "merchants");
}

#[test]
fn the_bot_plays_other_runs() {
    let turns =
        |flag| Shell::new().run(&format!("bot fliprogue --runs 2 --json{flag}"), "").last()["turns"].clone();
    assert_ne!(turns(""), turns(" --wild"));
}

#[test]
fn pipe_begins_a_wild_run_and_resumes_it_with_or_without_the_flag() {
    let shell = Shell::new();
    let begun = shell.run("pipe fliprogue --wild --data-dir .", "choose Ranger\nEnter\n").last();
    assert_eq!(begun["stats"]["Rules"], "Wild");
    for flag in ["", " --wild"] {
        assert_eq!(
            shell.run(&format!("pipe fliprogue --data-dir .{flag}"), "").last()["digest"],
            begun["digest"]
        );
    }
}

#[test]
fn a_waiting_classic_run_is_neither_replaced_nor_passed_off_as_wild() {
    let shell = Shell::new();
    let classic = shell.run("pipe fliprogue --data-dir .", "choose Mage\n").last();
    shell.run("pipe fliprogue --wild --data-dir .", "").assert_fails(1, "a Classic run is waiting");
    assert_eq!(shell.run("pipe fliprogue --data-dir .", "").last()["digest"], classic["digest"]);
}

#[test]
fn a_seed_keeps_a_run_under_each_ruleset_and_a_pasted_link_names_one() {
    let shell = Shell::new();
    let pipe =
        |seed: &str, keys| shell.run(&format!("pipe fliprogue --data-dir . --seed {seed}"), keys).last();
    let runs = [pipe("7", "choose Mage\n"), pipe("7 --wild", "choose Ranger\n")];
    let links =
        ["classic", "wild"].map(|rules| format!("https://example.org/?game=fliprogue&seed=7&rules={rules}"));
    assert_eq!(links.map(|link| pipe(&link, "")["digest"].clone()), runs.map(|run| run["digest"].clone()));
    shell.run("pipe fliprogue --rules tame", "").assert_fails(2, "it has: classic, wild");
}

#[test]
fn a_game_without_wild_rules_says_so() {
    for command in ["pipe ash", "bot deathward", "map ash --seed 1"] {
        Shell::new().run(&format!("{command} --wild"), "").assert_fails(2, "has no Wild rules");
    }
}
