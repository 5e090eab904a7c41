use crate::{released::SAMPLES, shell::Shell};

#[test]
fn a_bad_argument_exits_with_2_and_names_its_cause() {
    let cases = [
        ("nethack", "no game called \"nethack\"; the games are: deathward"),
        ("pipe nethack", "no game called"),
        ("ash --fast", "--fast"),
        ("ash --seed 1 --daily", "--daily"),
        ("ash --terminal --window", "--window"),
        ("--seed 1 pipe ash", "before a command"),
        ("bot ash --runs 0", "--runs"),
        ("map ash", "--seed"),
        ("map ash --seed 1 --floor 0", "there is no floor 0"),
        ("replay a --verify --window", "--window"),
    ];
    for (line, cause) in cases {
        Shell::new().run(line, "").assert_fails(2, cause);
    }
}

#[test]
fn with_no_display_and_no_terminal_it_names_pipe_and_bot_and_stores_nothing() {
    let shell = Shell::new();
    let ran = shell.run("ash --terminal --data-dir data", "");
    ran.assert_fails(1, "stairwell pipe");
    ran.assert_fails(1, "stairwell bot");
    assert!(!shell.path("data").exists());
}

#[test]
fn every_path_may_start_at_home() {
    let shell = Shell::new();
    std::fs::copy(format!("{SAMPLES}/ash-1.replay"), shell.path("r")).unwrap();
    std::fs::copy(format!("{SAMPLES}/ash-1-challenge.txt"), shell.path("c")).unwrap();
    for line in [
        "pipe ash --seed 1 --data-dir=~/data",
        "export ash ~/save --seed 1 --data-dir ~/data",
        "import ~/save --data-dir=~/other",
        "map ash --seed 1 --png=~/map.png",
        "bot ash --runs 1 --report=~/report.html --replays=~/replays",
        "replay ~/r --verify",
        "pipe ash --challenge=~/c",
    ] {
        let ran = shell.run(line, "Enter\nSpace\n");
        assert!(ran.status == 0 && !shell.path("~").exists(), "{line}: {ran:?}");
    }
    assert!(["data", "save", "other", "map.png", "report.html"].iter().all(|name| shell.path(name).exists()));
    shell.run("pipe ash --data-dir=./~", "Enter\n").last();
    assert!(shell.path("~").is_dir());
}

#[test]
fn a_seed_is_a_number_or_words_in_any_script() {
    let map = |seed| Shell::new().run_with(&["map", "ash", "--seed", seed], "");
    let maps =
        ["1", "-1", "99999999999999999999999", "холодный пепел", "灰", "<b>x</b>"].map(|seed| map(seed).out);
    assert!(maps.iter().all(|map| map.contains('@')));
    assert_eq!(maps.iter().collect::<std::collections::HashSet<_>>().len(), maps.len());
    assert_eq!(map(" Холодный  ПЕПЕЛ").out, maps[3]);
    map("").assert_fails(2, "the seed is empty");
}

#[test]
fn an_error_does_not_echo_a_huge_seed_or_an_escape() {
    let huge = Shell::new().run_with(&["pipe", "ash", "--seed", &"x".repeat(100_000)], "");
    huge.assert_fails(2, "limit of 200 characters");
    assert!(huge.err.len() < 400);
    for arguments in [["pipe", "\u{1b}[2J"], ["import", "\u{1b}[2J"]] {
        let ran = Shell::new().run_with(&arguments, "");
        assert!(ran.status != 0 && !ran.err.contains('\u{1b}'), "{ran:?}");
    }
}
