//! `docs/deathward-spoilers.md` is made here, from the content tables and the game's own words.

use crate::content::Kind;
use crate::kodex::{Entry, Tab};
use crate::words::{self, capitalised, span};
use stairwell_reference::{assert_page_is, table};

const REMAKE: &str = "INSTA_UPDATE=always cargo test -p stairwell-deathward spoilers";

#[test]
fn the_page_of_spoilers_matches_the_game() {
    let opening = format!(
        "# Deathward: spoilers\n\nThe whole Kodex of [Deathward](deathward.md). Learning it is the game, so \
         read on only if you mean to.\n\nThis page is generated from the game's own tables:\n`{REMAKE}`.\n\n\
         ![Every sprite in the game](images/deathward-sprites.png)\n"
    );
    let page = [opening, figures()].into_iter().chain(Tab::ALL.map(lessons)).collect::<Vec<_>>().join("\n");
    assert_page_is("deathward-spoilers.md", &page, REMAKE);
}

fn figures() -> String {
    let row = |kind: Kind| {
        let breed = kind.breed();
        let yes_if = |holds| if holds { "yes" } else { "no" }.to_owned();
        [
            capitalised(words::kind(kind)),
            breed.hp.to_string(),
            span(breed.damage),
            breed.speed.to_string(),
            yes_if(breed.pierces),
            yes_if(breed.ethereal),
            format!("{}%", breed.loot_chance),
        ]
    };
    let head = ["monster", "health", "damage", "speed", "ignores armour", "passes walls", "has loot"];
    table("Monster figures", head, Kind::ALL.map(row))
}

fn lessons(tab: Tab) -> String {
    let entries = Entry::all().filter(|entry| entry.tab() == tab);
    table(
        words::tab(tab),
        ["entry", "lesson"],
        entries.map(|entry| [words::title(entry), words::lesson(entry)]),
    )
}
