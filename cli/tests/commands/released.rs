//! Files as players have them. A sample is never remade: each new format adds another.

use crate::shell::Shell;
use serde_json::Value;
use stairwell_storage::{History, MemoryStore, Store};
use std::{fs, path::Path};

pub const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples");

/// The file, its game, and the turn and digest that it holds.
pub const SAVES: &[(&str, &str, u32, &str)] = &[
    ("ash-1.save", "ash", 11, "d94c9b8ad51c8dbb"),
    ("ash-1-deep.save", "ash", 268, "8c4202fafdb75c3f"),
    ("ash-2-wild.save", "ash", 739, "7fb1832c150b171f"),
    ("deathward-1.save", "deathward", 3, "8134c21178ab46ce"),
    ("deathward-1-deep.save", "deathward", 4853, "67e27ec08f427e60"),
    ("deathward-1-fourth-life.save", "deathward", 120, "074a7ae631373574"),
    ("deathward-2.save", "deathward", 4, "5b77b1109ccaa932"),
    ("deathward-3-export.save", "deathward", 67, "c7d161773e2576f3"),
    ("deathward-3-near-death.save", "deathward", 77, "e5fcf341bfcb10d5"),
    ("fliprogue-2.save", "fliprogue", 3, "7174ddc5ced29d8e"),
    ("fliprogue-2-items.save", "fliprogue", 64, "a28aba366d7a1f8c"),
    ("fliprogue-3.save", "fliprogue", 64, "a28aba366d7a1f8c"),
    ("fliprogue-1.save", "fliprogue", 811, "d68623c361f5387a"),
    ("fliprogue-1-wild.save", "fliprogue", 784, "9d6676c0a3ab5596"),
];

/// The file, and the digest at its end.
const REPLAYS: &[(&str, &str)] = &[
    ("ash-1.replay", "d94c9b8ad51c8dbb"),
    ("deathward-2.replay", "5b77b1109ccaa932"),
    ("fliprogue-2.replay", "7174ddc5ced29d8e"),
    ("first-release/replays/deathward-7701-won.replay", "95d578d4151d0994"),
    ("first-release/replays/fliprogue-7700-warrior-won.replay", "b5948ec13d29eb82"),
    ("first-release/replays/fliprogue-wild-7710-warrior-won.replay", "f611ba9a683790d9"),
];

/// The games of the first release's data directory, and the digests of the own run and of the one on `lantern`.
const WAITING: [(&str, [&str; 2]); 3] = [
    ("ash", ["ee1399ca2c1330ae", "88d12090aa341adf"]),
    ("fliprogue", ["d4dd5a03e92aedf9", "d43978f93f160544"]),
    ("deathward", ["d13889649178f5a3", "b2e344bd8081f9e1"]),
];

fn upgraded_from(folder: &str) -> Shell {
    with_data_of(&Path::new("first-release").join(folder))
}

/// With a copy of this folder of samples as its data directory.
fn with_data_of(folder: &Path) -> Shell {
    fn copy(from: &Path, to: &Path) {
        fs::create_dir_all(to).unwrap();
        for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
            let to = to.join(entry.file_name());
            if entry.path().is_dir() {
                copy(&entry.path(), &to)
            } else {
                _ = fs::copy(entry.path(), to).unwrap()
            }
        }
    }
    let shell = Shell::new();
    copy(&Path::new(SAMPLES).join(folder), &shell.path(""));
    shell
}

/// What `pipe` opens on once the own save has been played, for a turn or none.
fn in_own_save(shell: &Shell, game: &str) -> Value {
    fs::write(shell.path(&format!("{game}.last")), format!("{game}.save")).unwrap();
    shell.run(&format!("pipe {game} --data-dir ."), "").last()
}

#[test]
fn every_run_of_the_first_release_resumes_plays_on_and_keeps_its_history_and_replay() {
    let shell = upgraded_from("data");
    for (game, [own, seeded]) in WAITING {
        let history = || shell.run(&format!("history {game} --json --data-dir ."), "").last()["runs"].clone();
        let before = history();
        let numbers: Vec<_> =
            before.as_array().unwrap().iter().map(|run| run["run"].as_u64().unwrap()).collect();
        assert_eq!((numbers, &before[0]["wild"]), (vec![5, 4, 2, 1], &(game == "fliprogue").into()));

        for (digest, number) in [(seeded, 6), (own, 3)] {
            let ran = shell.run(&format!("pipe {game} --data-dir ."), "Space\n");
            let lines = ran.json();
            assert_eq!((ran.err.as_str(), &lines[0]["digest"]), ("", &digest.into()), "{game}");
            assert_ne!(lines[1]["digest"], digest);
            let verified = shell.run(&format!("replay replays/{game}-00000{number}.replay --verify"), "").out;
            assert!(verified.contains(lines[1]["digest"].as_str().unwrap()), "{game}: {verified}");
            in_own_save(&shell, game);
        }
        for number in [1, 2, 4, 5] {
            let verified = shell.run(&format!("replay replays/{game}-00000{number}.replay --verify"), "").out;
            assert!(verified.contains("; over at turn"), "{game}: {verified}");
        }
        assert_eq!(history(), before);
    }
}

#[test]
fn lessons_and_scores_in_the_first_releases_seeded_saves_join_the_profile() {
    let shell = upgraded_from("data");
    // The own save knew 9 entries, and the seeded one those and 2 more.
    assert_eq!(in_own_save(&shell, "deathward")["stats"]["Kodex"], "11/144");
    in_own_save(&shell, "fliprogue");
    for game in ["deathward", "fliprogue"] {
        let seeded = format!("saves --delete {game}-seed-3099242574040410792.save --yes --data-dir .");
        assert_eq!(shell.run(&seeded, "").status, 0);
    }
    assert_eq!(in_own_save(&shell, "deathward")["stats"]["Kodex"], "11/144");
    assert!(shell.run("export fliprogue out --data-dir .", "").out.contains("(4 high scores)"));
}

#[test]
fn the_first_releases_settings_are_used() {
    let played = upgraded_from("data").run("ash --plain --data-dir .", "help\nkey ?\n").out;
    assert!(played.contains("X: Attack") && !played.contains("Check your settings"), "{played}");
}

#[test]
fn what_the_first_release_replaced_or_set_aside_can_be_restored() {
    let shell = upgraded_from("spares");
    for (name, game, turn) in
        [("deathward.save.replaced-1", "deathward", 254), ("ash.save.set-aside-1", "ash", 3)]
    {
        assert_eq!(shell.run(&format!("saves --restore {name} --yes --data-dir ."), "").status, 0);
        assert_eq!(in_own_save(&shell, game)["turn"], turn);
    }
    assert_eq!(in_own_save(&shell, "deathward")["stats"]["Kodex"], "9/144");
}

#[test]
fn scores_that_the_first_release_made_alike_on_three_seeds_stay_three() {
    let shell = upgraded_from("alike");
    for seed in ["one", "two", "three"] {
        shell.run(&format!("pipe fliprogue --seed {seed} --data-dir ."), "choose Mage\n");
        assert!(shell.run("export fliprogue out --yes --data-dir .", "").out.contains("(3 high scores)"));
    }
}

#[test]
fn a_copy_that_the_first_release_replaced_is_kept_but_undoes_no_death() {
    let shell = upgraded_from("alike");
    let name = "ash-seed-6194697599854497452.save.replaced-1";
    assert_eq!(
        shell.run("pipe ash --seed embers --data-dir .", "Space\nSpace\nSpace\n").last()["over"],
        true
    );
    shell
        .run(&format!("saves --restore {name} --yes --data-dir ."), "")
        .assert_fails(1, "a death is never undone");
    assert!(shell.path(name).exists());
}

#[test]
fn a_save_under_a_seed_that_is_now_read_otherwise_stays_listed_and_resumes() {
    let shell = upgraded_from("spares");
    let saves = shell.run("saves ash --json --data-dir .", "").last()["saves"].clone();
    let old = saves.as_array().unwrap().iter().find(|save| save["seed"] == "“lantern”").unwrap();
    let resumed =
        shell.run(&format!("pipe ash --data-dir . --seed {}", old["seed_number"].as_str().unwrap()), "");
    assert_eq!((&resumed.last()["turn"], &resumed.last()["seed"]), (&2.into(), &old["seed"]));
    assert_eq!(shell.run("pipe ash --data-dir . --seed “lantern”", "").last()["seed"], "lantern");
}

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

/// It is from the middle of a fight with the Warden, with fire, minions and wind-ups.
#[test]
fn a_wild_deathward_save_resumes_where_it_stood() {
    let shell = Shell::new();
    fs::copy(format!("{SAMPLES}/deathward-4-wild.save"), shell.path("deathward-wild.save")).unwrap();
    let ran = shell.run("pipe deathward --wild --data-dir .", "");
    assert_eq!((ran.err.as_str(), &ran.last()["digest"]), ("", &"fd99373b5cd352c3".into()));
    assert_eq!(ran.last()["stats"]["Kodex"], "190/190");
}

#[test]
fn a_log_in_each_format_is_there_to_its_oldest_line() {
    let oldest = |shell: &Shell, options: &str| {
        shell.run(&format!("pipe deathward --data-dir . {options}"), "<\n");
        let card = shell.run(&format!("pipe deathward --data-dir . {options}"), "l\nchoose Oldest\n").last()
            ["card"]
            .take();
        card["text"]
            .as_array()
            .unwrap()
            .iter()
            .map(|line| line.as_str().unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    let imported = |sample: &str| {
        let shell = Shell::new();
        assert_eq!(
            shell.run_with(&["import", &format!("{SAMPLES}/{sample}"), "--data-dir", "."], "").status,
            0
        );
        shell
    };
    let migrated = oldest(&imported("deathward-1-deep.save"), "");
    assert_eq!((migrated[0].as_str(), migrated.len()), ("Lines 1 to 300 of 1001, newest first.", 301));
    for shell in [imported("deathward-3-export.save"), with_data_of(Path::new("deathward-3-data"))] {
        assert!(oldest(&shell, "--seed lantern")[300].starts_with("The gate shuts behind you."));
    }
}

#[test]
fn a_stored_life_still_has_its_wounds_and_last_turns_for_the_inquest() {
    let shell = Shell::new();
    fs::copy(format!("{SAMPLES}/deathward-3-near-death.save"), shell.path("deathward.save")).unwrap();
    let lines = shell.run("pipe deathward --data-dir .", "Space\nSpace\nchoose Watch the end\n").json();
    let autopsy = lines[2]["card"]["text"].to_string();
    assert!(autopsy.contains("Unknown monster, 22") && autopsy.contains("Dart trap, 5"), "{autopsy}");
    assert_eq!(lines[3]["ribbon"], "Watching: 12 turns before the end");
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
fn a_profile_a_removed_save_and_their_history_are_read() {
    let shell = Shell::new();
    let files = [
        ("deathward-2.profile", "deathward.profile"),
        ("fliprogue-2.profile", "fliprogue.profile"),
        ("fliprogue-2.removed", "fliprogue.removed-1"),
        ("fliprogue-with-ids.history", "fliprogue.history"),
    ];
    files
        .iter()
        .for_each(|(sample, name)| _ = fs::copy(format!("{SAMPLES}/{sample}"), shell.path(name)).unwrap());
    assert_eq!(in_own_save(&shell, "deathward")["stats"]["Kodex"], "11/144");
    assert!(shell.run("export fliprogue out --data-dir .", "").out.contains("(4 high scores)"));
    let fate = || shell.run("history fliprogue --json --data-dir .", "").last()["runs"][0]["fate"].clone();
    assert_eq!(fate(), "Set aside");
    assert_eq!(shell.run("saves --restore fliprogue.removed-1 --data-dir .", "").status, 0);
    assert_eq!(
        (&in_own_save(&shell, "fliprogue")["digest"], fate()),
        (&WAITING[1].1[0].into(), "Killed by hunger".into())
    );
}

#[test]
fn a_replay_in_each_format_verifies() {
    for (file, digest) in REPLAYS {
        let ran = Shell::new().run_with(&["replay", &format!("{SAMPLES}/{file}"), "--verify"], "");
        assert!(ran.status == 0 && ran.out.contains(digest), "{ran:?}");
    }
}

#[test]
fn the_dailies_of_a_history_in_each_format_are_in_the_calendar() {
    for (file, first) in [("ash-1.history", "2026-12-25"), ("ash-2.history", "2026-12-01")] {
        let mut store = MemoryStore::default();
        store.write("ash.history", &fs::read(format!("{SAMPLES}/{file}")).unwrap()).unwrap();
        let dailies = History::read(&mut store, stairwell_catalogue::find_game("ash").unwrap()).dailies;
        let result = dailies.on(dailies.earliest().unwrap()).unwrap();
        assert_eq!((result.date.to_string(), result.depth, &*result.ruleset), (first.into(), 1, "classic"));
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

/// A new data directory, into which `backup` has brought the own runs of the first release's, with their replays.
fn restored_from(backup: &Path) -> Shell {
    let shell = Shell::new();
    let imported = shell.run_with(&["import", backup.to_str().unwrap(), "--data-dir", "."], "");
    assert_eq!(imported.status, 0, "{imported:?}");
    for (game, [own, _]) in WAITING {
        assert_eq!(in_own_save(&shell, game)["digest"], own);
        let verified = shell.run(&format!("replay replays/{game}-000003.replay --verify"), "").out;
        assert!(verified.contains(own), "{game}: {verified}");
    }
    shell
}

#[test]
fn a_backup_of_the_first_releases_data_has_its_kodex_and_history_and_overwrites_nothing_unasked() {
    let old = upgraded_from("data");
    assert_eq!(old.run("backup all.backup --data-dir .", "").status, 0);
    old.run("backup all.backup --data-dir .", "n\n").assert_fails(1, "nothing has been changed");
    let new = restored_from(&old.path("all.backup"));
    assert_eq!(in_own_save(&new, "deathward")["stats"]["Kodex"], "11/144");
    for (game, _) in WAITING {
        let history = |shell: &Shell| shell.run(&format!("history {game} --json --data-dir ."), "").last();
        assert_eq!(history(&new), history(&old));
    }
}

#[test]
fn the_sample_of_a_backup_has_its_kodex_settings_and_long_log() {
    let shell = restored_from(&Path::new(SAMPLES).join("everything-1.backup"));
    assert_eq!(in_own_save(&shell, "deathward")["stats"]["Kodex"], "25/144");
    assert!(fs::read_to_string(shell.path("settings.toml")).unwrap().contains("text-size = 125"));
    let page = "logs/deathward-e45d23c5291ccd08-1.page";
    let original = Path::new(SAMPLES).join("deathward-3-data").join(page);
    assert_eq!(fs::read(shell.path(page)).unwrap(), fs::read(original).unwrap());
}
