//! Makes `docs/keys.md` from the key map.

use super::builtin::{ASSISTS, HELP};
use super::map::Preset;
use super::{Action, KeyMap, KeySet};
use crate::screens::replay;
use stairwell_catalogue::GAMES;
use stairwell_reference::{assert_page_is, table};

const INTRODUCTION: &str = "# Keys

These are the default keys. In a game, `?` lists those that work on the screen that you are on, with your changes.
Every action also has a button or a row in a menu.

[Settings](settings.md#keys) can change them, or switch to the `vi` preset, which differs only where a table says so.
The last column is the action's name in `settings.toml`.

- A key that is listed twice does each thing on a different screen. In Deathward, the rows from New game on belong
  to the title and to the screen after a death.
- The numpad steps too, and its 5 waits or confirms.
- In a dialog or a menu, the arrows move, Enter chooses and Esc goes back. In Ash, Esc opens the menu.
- In Deathward, Shift with a step's key leaps. Shift with 1 to 6 uses a slot even while you stand on loot, drops a
  stack in the pack, and sells at a vendor. In a terminal those six are `!` `@` `#` `$` `%` `^`.

<!-- This page is generated: see engine/app/src/keys/manual.rs. -->
";

/// One row for each action, or for each family of them.
fn section(title: &str, actions: impl Fn(&KeyMap) -> Vec<Action>) -> String {
    let [usual, vi] =
        [Preset::Wasd, Preset::Vi].map(|preset| actions(&KeyMap { preset, ..KeyMap::default() }));
    let span = |family: &[Action], word: fn(&Action) -> String| match family {
        [first, .., last] => format!("{} to {}", word(first), word(last)),
        _ => word(&family[0]),
    };
    let caps = |action: &Action| {
        Vec::from_iter(action.caps().split(" or ").map(|cap| format!("`{cap}`"))).join(" or ")
    };
    let is_family = |one: &Action, next: &Action| one.binding.label == next.binding.label;
    let rows = usual.chunk_by(is_family).zip(vi.chunk_by(is_family)).map(|(usual, vi)| {
        let under_vi = Some(span(vi, caps)).filter(|keys| *keys != span(usual, caps)).unwrap_or_default();
        [
            usual[0].label(),
            span(usual, caps),
            under_vi,
            span(usual, |action| format!("`{}`", action.binding.name)),
        ]
    });
    table(title, ["action", "keys", "under `vi`", "name"], rows)
}

fn is_in_every_game(action: &Action) -> bool {
    ASSISTS.iter().chain([&HELP]).any(|binding| binding.name == action.binding.name)
}

#[test]
fn the_page_of_keys_is_made_from_the_key_map() {
    let shared = |map: &KeyMap| map.actions(GAMES[0].info()).into_iter().filter(is_in_every_game).collect();
    let games = GAMES.iter().map(|game| game.info()).map(|game| {
        section(game.name, |map| map.actions(game).into_iter().filter(|it| !is_in_every_game(it)).collect())
    });
    let viewer = KeyMap::default().table(KeySet::App(&replay::KEYS)).actions;
    let viewer = viewer.iter().map(|action| [action.label(), action.caps()]);
    let sections: Vec<String> = [INTRODUCTION.into(), section("Every game", shared)]
        .into_iter()
        .chain(games)
        .chain([table("Watching a replay", ["action", "keys"], viewer)])
        .collect();
    assert_page_is(
        "keys.md",
        &sections.join("\n"),
        "INSTA_UPDATE=always cargo test -p stairwell-app --lib manual",
    );
}
