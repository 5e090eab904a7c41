//! `docs/deathward-spoilers.md` is made here, from the content tables and the game's own words.

use crate::content::MonsterKind;
use crate::kodex::{Entry, Tab};
use crate::text::{self, capitalised, span};
use stairwell_reference::{assert_page_is, table};
use strum::IntoEnumIterator;

const REMAKE: &str = "INSTA_UPDATE=always cargo test -p stairwell-deathward spoilers";

#[test]
fn the_page_of_spoilers_matches_the_game() {
    let intro = format!(
        "# Deathward: spoilers\n\nThe whole Kodex of [Deathward](deathward.md). Learning it is the game, so \
         read on only if you mean to.\n\nThis page is generated from the game's own tables:\n`{REMAKE}`.\n\n\
         ![Every sprite in the game](images/deathward-sprites.png)\n"
    );
    let page = [intro, figures()].into_iter().chain(Tab::iter().map(lessons)).collect::<Vec<_>>().join("\n");
    assert_page_is("deathward-spoilers.md", &page, REMAKE);
}

fn figures() -> String {
    let row = |kind: MonsterKind| {
        let breed = kind.breed();
        let yes_if = |holds| if holds { "yes" } else { "no" }.to_owned();
        [
            capitalised(text::kind(kind)),
            breed.hp.to_string(),
            span(breed.damage),
            breed.speed.to_string(),
            yes_if(breed.pierces),
            yes_if(breed.ethereal),
            format!("{}%", breed.loot_chance),
        ]
    };
    let head = ["monster", "health", "damage", "speed", "ignores armour", "passes walls", "has loot"];
    table("Monster figures", head, MonsterKind::iter().map(row))
}

fn lessons(tab: Tab) -> String {
    let entries = Entry::all().filter(|entry| entry.tab() == tab);
    table(text::tab(tab), ["entry", "lesson"], entries.map(|entry| [text::title(entry), text::lesson(entry)]))
}
