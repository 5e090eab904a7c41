//! The two pages of spoilers in `docs` are made here, from the content tables and the game's own words.

use crate::content::bosses::{BOSSES, Boss, Phase};
use crate::content::{AttackKind, MonsterKind, Region, Ruleset, SetPiece, wild};
use crate::kodex::{Entry, Tab};
use crate::text::{self, capitalised, span};
use stairwell_reference::{assert_page_is, table};
use strum::{IntoEnumIterator, VariantArray};

const REMAKE: &str = "INSTA_UPDATE=always cargo test -p stairwell-deathward spoilers";

#[test]
fn the_page_of_spoilers_matches_the_game() {
    let intro = format!(
        "# Deathward: spoilers\n\nThe whole Kodex of Classic [Deathward](deathward.md). Learning it is the game, so \
         read on only if you mean to.\n[Wild's spoilers](deathward-wild-spoilers.md) have the rest.\n\n\
         This page is generated from the game's own tables:\n`{REMAKE}`.\n\n\
         ![Every sprite in the game](images/deathward-sprites.png)\n"
    );
    let tabs = Tab::iter().map(|tab| lessons(tab, Entry::all(Ruleset::Classic)));
    let page = [intro, figures(Ruleset::Classic.monsters())].into_iter().chain(tabs);
    assert_page_is("deathward-spoilers.md", &Vec::from_iter(page).join("\n"), REMAKE);
}

#[test]
fn the_page_of_wild_spoilers_matches_the_game() {
    let intro = format!(
        "# Wild Deathward: spoilers\n\nAll that [Wild](deathward-wild.md) adds to the \
         [Classic Kodex](deathward-spoilers.md). Read on only if you mean to.\n\n\
         This page is generated from the game's own tables:\n`{REMAKE}`.\n"
    );
    let is_new = |entry: &Entry| Entry::all(Ruleset::Classic).all(|other| other != *entry);
    let kinds = Ruleset::Wild.monsters().filter(|&kind| kind > MonsterKind::Warden);
    let tabs = [Tab::Monsters, Tab::Traps, Tab::Gear]
        .map(|tab| lessons(tab, Entry::all(Ruleset::Wild).filter(is_new)));
    let page =
        [intro, figures(kinds), roster(), phases(), vendors()].into_iter().chain(tabs).chain([set_pieces()]);
    assert_page_is("deathward-wild-spoilers.md", &Vec::from_iter(page).join("\n"), REMAKE);
}

fn figures(kinds: impl Iterator<Item = MonsterKind>) -> String {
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
    table("Monster figures", head, kinds.map(row))
}

fn lessons(tab: Tab, entries: impl Iterator<Item = Entry>) -> String {
    let entries = entries.filter(|entry| entry.tab() == tab);
    table(text::tab(tab), ["entry", "lesson"], entries.map(|entry| [text::title(entry), text::lesson(entry)]))
}

fn roster() -> String {
    let rows = wild::ROSTER.map(|(kind, floors, weight)| {
        [capitalised(text::kind(kind)), format!("{} to {}", floors.start(), floors.end()), weight.to_string()]
    });
    table("Where monsters live", ["monster", "floors", "how common (relative weight)"], rows)
}

fn phases() -> String {
    let attacks = |attacks: &[AttackKind]| {
        Vec::from_iter(attacks.iter().map(|it| format!("{it:?}").to_lowercase())).join(", ")
    };
    let row = |boss: &Boss, phase: &Phase| {
        [
            text::kind(boss.kind).to_owned(),
            format!("{}%", phase.health),
            attacks(phase.near),
            attacks(phase.far),
            Vec::from_iter(phase.minions.iter().copied().map(text::kind)).join(", "),
            if phase.is_relentless { "no" } else { "yes" }.to_owned(),
        ]
    };
    let rows = BOSSES.iter().flat_map(|boss| boss.phases.iter().map(move |phase| row(boss, phase)));
    table(
        "Bosses' phases",
        ["boss", "begins at this health", "beside you", "from afar", "calls", "pauses between attacks"],
        rows,
    )
}

fn vendors() -> String {
    let rows = Region::VARIANTS.iter().map(|&region| {
        let (stock, floor) = (wild::stock(region), *region.floors().end());
        let potions = usize::from(stock.restoratives) + stock.potions.len();
        let [potion, scroll] = stock.prices;
        [floor.to_string(), format!("{potions} at {potion}"), format!("{} at {scroll}", stock.scrolls.len())]
    });
    table("Vendors", ["floor", "potions", "scrolls"], rows)
}

fn set_pieces() -> String {
    let row = |region: Region, set_piece: SetPiece| {
        let name = capitalised(text::set_piece_name(set_piece));
        [text::region_heading(region), name, text::set_piece_epigraph(set_piece).to_owned()]
    };
    let rows = Region::VARIANTS
        .iter()
        .flat_map(|&region| region.set_pieces().iter().map(move |&it| row(region, it)));
    table("Set pieces", ["region", "room", "epigraph"], rows)
}
