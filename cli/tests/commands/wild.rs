//! `--wild`, on the commands that take it.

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
    shell.run("pipe fliprogue --wild --data-dir .", "").assert_fails(1, "a Classic run is in progress");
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
fn deathward_is_wild_with_the_flag_and_classic_without_it_whatever_was_played_last() {
    for seed in ["", " --seed 7"] {
        let shell = Shell::new();
        let pipe = |flag, keys| shell.run(&format!("pipe deathward --data-dir .{seed}{flag}"), keys).last();
        let (classic, wild) = (pipe("", "Space\n"), pipe(" --wild", "Space\nSpace\n"));
        assert!(classic["stats"]["Rules"].is_null() && wild["stats"]["Rules"] == "Wild");
        assert_eq!(pipe("", "")["digest"], classic["digest"]);
        assert_eq!(pipe(" --wild", "")["digest"], wild["digest"]);
        let verified = shell.run("replay replays/deathward-000002.replay --verify", "").out;
        assert!(verified.contains("Wild run 1"), "{verified}");
    }
}

#[test]
fn a_wild_dungeon_is_exported_imported_and_restored_beside_the_classic_one() {
    let shell = Shell::new();
    let pipe = |options, keys| shell.run(&format!("pipe deathward {options}"), keys).last()["digest"].take();
    let (classic, wild) = (pipe("--data-dir here", "Space\n"), pipe("--data-dir there --wild", "Space\n"));
    pipe("--data-dir there", "Space\n");
    for command in [
        "export deathward out --wild --data-dir there",
        "import out --data-dir here",
        "saves --remove deathward-wild.save --data-dir here",
        "saves --restore deathward.removed-1 --data-dir here",
    ] {
        assert_eq!(shell.run(command, "").status, 0, "{command}");
    }
    assert_eq!([pipe("--data-dir here", ""), pipe("--data-dir here --wild", "")], [classic, wild]);
}

#[test]
fn deathwards_wizard_bot_and_map_take_the_flag() {
    let shell = Shell::new();
    assert_eq!(shell.run("pipe deathward --wizard --wild", "").last()["stats"]["Rules"], "Wild");
    assert!(shell.run("bot deathward --wild --runs 1", "").out.starts_with("Deathward, Wild"));
    assert_eq!(shell.run("map deathward --wild --seed 1", "").status, 0);
}

#[test]
fn ashs_bot_and_map_take_the_flag_and_its_wild_map_ends_at_floor_twelve() {
    let shell = Shell::new();
    assert!(shell.run("bot ash --wild --runs 1", "").out.starts_with("Dungeon of Ash, Wild"));
    let has_king = |flag| shell.run(&format!("map ash --seed 1 --floor 12{flag}"), "").out.contains('K');
    assert_eq!(["", " --wild"].map(has_king), [false, true]);
    shell.run("map ash --seed 1 --floor 13 --wild", "").assert_fails(2, "has floors 1 to 12");
}

#[test]
fn ash_is_wild_by_the_flag_or_by_its_tab_and_the_history_says_so() {
    let (shell, play) = (Shell::new(), "choose Rogue\nq\nchoose Scroll\n");
    let by_tab = shell.run("pipe ash --seed 7", format!("choose Wild\n{play}")).last();
    let by_flag = shell.run("pipe ash --seed 7 --wild --data-dir .", play).last();
    assert_eq!(by_tab["digest"], by_flag["digest"]);
    assert!(by_flag["stats"]["Rules"] == "Wild" && by_flag["numbers"]["hidden"] == 7, "{by_flag}");
    shell.run("pipe ash --seed 7 --wild --data-dir .", "r\n");
    assert_eq!(shell.run("history ash --json --data-dir .", "").last()["runs"][0]["wild"], true);
}
