//! Who may know what, read from the sources themselves.

use std::fs;
use std::path::{Path, PathBuf};

/// The code of a module, without its tests and comments.
fn code_of(path: &Path) -> Vec<(PathBuf, String)> {
    let name = path.file_stem().unwrap();
    if name == "tests" || name == "situation" || name == "snapshots" {
        return Vec::new();
    }
    if path.is_dir() {
        return fs::read_dir(path).unwrap().flat_map(|entry| code_of(&entry.unwrap().path())).collect();
    }
    let text = fs::read_to_string(path).unwrap();
    let before_tests = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    vec![(path.into(), before_tests.lines().filter(|line| !line.trim().starts_with("//")).collect())]
}

#[track_caller]
fn assert_never_names(module: &str, words: &[&str]) {
    let files = code_of(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module));
    assert!(!files.is_empty());
    for (file, code) in files {
        assert_eq!(words.iter().find(|word| code.contains(**word)), None, "in {}", file.display());
    }
}

#[test]
fn the_rules_cannot_import_the_kodex_or_anything_above_it() {
    for module in ["content", "rules"] {
        assert_never_names(module, &["kodex", "Kodex", "senses", "screens", "words", "art::", "bot::"]);
    }
}

#[test]
fn what_shows_or_plays_the_game_never_touches_the_world() {
    for module in ["art", "words", "bot"] {
        assert_never_names(module, &["World", "Dungeon", ".stored()"]);
    }
    assert_never_names("screens", &["World"]);
}
