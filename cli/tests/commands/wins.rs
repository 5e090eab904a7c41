//! The stored victories. `cargo run -p stairwell-fliprogue --example wins` remakes FlipRogue's,
//! `cargo run -p stairwell-deathward --example win` Deathward's, and `cargo run -p stairwell-ash --example wild_wins` Ash's.

use crate::shell::Shell;

#[test]
fn every_class_of_fliprogue_can_win_and_the_wild_rules_can_be_won() {
    for class in ["Warrior", "Ranger", "Mage", "Wild"] {
        let file =
            format!("{}/../games/fliprogue/wins/{}.replay", env!("CARGO_MANIFEST_DIR"), class.to_lowercase());
        let ran = Shell::new().run_with(&["replay", &file, "--verify"], "");
        let summary = ran.out.lines().last().unwrap_or_default();
        assert!(ran.status == 0 && summary.starts_with("Won") && summary.contains(class), "{class}: {ran:?}");
    }
}

#[test]
fn the_warden_of_deathward_can_be_slain_in_a_first_run() {
    let file = format!("{}/../games/deathward/wins/warden.replay", env!("CARGO_MANIFEST_DIR"));
    let ran = Shell::new().run_with(&["replay", &file, "--verify"], "");
    let summary = ran.out.lines().last().unwrap_or_default();
    assert!(ran.status == 0 && summary.starts_with("Won"), "{ran:?}");
}

#[test]
fn every_survivor_can_slay_the_ash_king() {
    for class in ["Warrior", "Mage", "Rogue"] {
        let file = format!(
            "{}/../games/ash/wins/wild-{}-1.replay",
            env!("CARGO_MANIFEST_DIR"),
            class.to_lowercase()
        );
        let ran = Shell::new().run_with(&["replay", &file, "--verify"], "");
        let summary = ran.out.lines().last().unwrap_or_default();
        assert!(ran.status == 0 && summary.starts_with(&format!("Won as a Wild {class}")), "{ran:?}");
    }
}
