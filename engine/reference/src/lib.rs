//! The pages of `docs` that tests make from the games' content and keys, so that they cannot drift.

use std::{env, fs, path::Path};

/// A section of Markdown: a heading and one table.
pub fn table<const COLUMNS: usize>(
    title: &str,
    head: [&str; COLUMNS],
    rows: impl IntoIterator<Item = [String; COLUMNS]>,
) -> String {
    let rows: String = rows.into_iter().map(|row| format!("| {} |\n", row.join(" | "))).collect();
    format!("## {title}\n\n| {} |\n|{}\n{rows}", head.join(" | "), "---|".repeat(COLUMNS))
}

/// Fails unless `docs/NAME` holds `page`. Like a snapshot, it is rewritten under `INSTA_UPDATE=always`.
pub fn assert_page_is(name: &str, page: &str, remake: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs").join(name);
    if env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always") {
        fs::write(&path, page).unwrap();
    }
    let kept = fs::read_to_string(&path).unwrap();
    assert!(kept.lines().eq(page.lines()), "docs/{name} has drifted. Remake it: {remake}");
}
