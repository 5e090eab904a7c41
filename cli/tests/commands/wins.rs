//! The stored victories, which `cargo run -p stairwell-fliprogue --example wins` remakes.

use crate::shell::Shell;

#[test]
fn every_class_of_fliprogue_can_win() {
    for class in ["Warrior", "Ranger", "Mage"] {
        let file =
            format!("{}/../games/fliprogue/wins/{}.replay", env!("CARGO_MANIFEST_DIR"), class.to_lowercase());
        let ran = Shell::new().run_with(&["replay", &file, "--verify"], "");
        let summary = ran.out.lines().last().unwrap_or_default();
        assert!(ran.status == 0 && summary.starts_with("Won") && summary.contains(class), "{class}: {ran:?}");
    }
}
