//! The pages of the Kodex.

use super::*;
use crate::content::{Consumable, Potion, Trap};
use crate::kodex::{self, Lore, Rung, Tab};
use crate::screens::Book;
use stairwell_deathward_rules::Monster;
use stairwell_deathward_rules::situation::situation;
use stairwell_scene::{Block, Entry, Tone};
use strum::IntoEnumIterator;

fn entries(kodex: &Kodex, tab: Tab) -> Vec<Entry> {
    playing(situation(&["", "#@#"]), kodex.clone()).entries(Book::Kodex(tab))
}

fn after(world: World, key: &str, kodex: &Kodex) -> Kodex {
    let mut screens = playing(world, kodex.clone());
    screens.keys(key);
    screens.senses().kodex().clone()
}

fn after_a_kill(kodex: &Kodex) -> Kodex {
    after(situation(&["", "#@k#"]).with_monsters(|it| it.hp = 1), "f", kodex)
}

fn after_a_death(kodex: &Kodex) -> Kodex {
    after(situation(&["", "#@k#"]).with_hero(|it| it.hp = 1), "Space", kodex)
}

fn after_a_springing(kodex: &Kodex) -> Kodex {
    after(situation(&["", "#@4#"]), "d", kodex)
}

/// The text of each sealed section on a tab's first page.
fn ways(kodex: &Kodex, tab: Tab) -> Vec<String> {
    let sections = entries(kodex, tab).remove(0).sections.into_iter();
    sections.filter(|it| it.tone == Tone::Muted).map(|it| it.text.into()).collect()
}

#[test]
fn a_creature_has_one_page_with_its_kills_its_rungs_and_what_earns_the_rest() {
    let kodex = after_a_kill(&Kodex::new(0));
    let page = entries(&kodex, Tab::Monsters).remove(0);
    assert_eq!(
        (&*page.heading, &*page.badge, page.bar.map(|it| (it.filled, it.of))),
        ("Kobold", "1 kill", Some((1, 3)))
    );
    assert!(page.sections.iter().map(|it| &*it.heading).eq(["Rule", "Tell", "Counter"]));
    let counter = "Kill 7 more, or die to one knowing its tell.";
    assert_eq!(ways(&kodex, Tab::Monsters), ["Kill 2 more, or die to one after your first death.", counter]);
    let kodex = after_a_death(&kodex);
    assert_eq!(ways(&kodex, Tab::Monsters), ["Kill 2 more, or die to one.", counter]);
    assert_eq!(ways(&after_a_death(&kodex), Tab::Monsters), ["Kill 7 more, or die to one."]);

    let kodex = after_a_springing(&kodex);
    assert_eq!(entries(&kodex, Tab::Traps)[0].badge, "1 springing");
    assert_eq!(ways(&kodex, Tab::Traps), ["Spring 2 more, or die to one."]);
}

#[test]
fn what_is_said_to_be_left_is_just_what_it_takes_whatever_deaths_have_taught() {
    type Deed = fn(&Kodex) -> Kodex;
    let ladders: [(kodex::Entry, Deed); 2] = [
        (kodex::Entry::Monster(MonsterKind::Kobold, Rung::Rule), after_a_kill),
        (kodex::Entry::Trap(Trap::Alarm, Rung::Rule), after_a_springing),
    ];
    for (rule, deed) in ladders {
        for taught in 0..3 {
            let first = Kodex::knowing(rule.ladder().take(taught));
            let history: Vec<_> = std::iter::successors(Some(first), |it| Some(deed(it))).take(10).collect();
            for (entry, now) in rule.ladder().flat_map(|entry| (0..9).map(move |now| (entry, now))) {
                let taken = history[now..].iter().position(|kodex| kodex.knows(entry));
                assert_eq!(Some(history[now].to_go(entry) as usize), taken, "{entry:?} after {now}");
            }
        }
    }
}

#[test]
fn all_that_is_unknown_has_a_sealed_tile_and_each_tab_a_bar() {
    let mut screens = blind(situation(&["", "#@#"]));
    let tiles = |tab| screens.entries(Book::Kodex(tab)).iter().filter(|it| it.is_tile()).count();
    assert_eq!(Vec::from_iter(Tab::iter().map(tiles)), [13, 5, 18, 18, 51, 0]);
    screens.keys("k");
    let card = screens.scene().card.unwrap();
    let bars = card.tabs().map(|tab| tab.bar.unwrap());
    assert_eq!(bars.fold((0, 0), |(filled, of), bar| (filled + bar.filled, of + bar.of)), (3, 144));
}

#[test]
fn the_sealed_part_of_a_tab_is_the_same_whichever_creature_is_known() {
    let sealed = |kind| {
        let known = [kodex::Entry::Monster(kind, Rung::Rule), kodex::Entry::Lore(Lore::Death)];
        entries(&Kodex::knowing(known), Tab::Monsters).split_off(1)
    };
    assert!(Ruleset::Classic.monsters().all(|kind| sealed(kind) == sealed(MonsterKind::AngryRat)));
}

#[test]
fn it_opens_on_what_was_just_learned_and_scrolls_past_tiles() {
    let selected = |screens: &Screens| {
        let blocks = screens.scene().card.unwrap().blocks.into_iter();
        let mut entries =
            blocks.flat_map(|it| if let Block::Entries(entries) = it { entries } else { Vec::new() });
        entries.find(|entry| entry.selected).unwrap()
    };
    let known = [MonsterKind::AngryRat, MonsterKind::Warden].map(|it| kodex::Entry::Monster(it, Rung::Rule));
    let dying = |it: &mut Monster| it.hp = 1;
    let mut screens = playing(situation(&["", "#@o#"]).with_monsters(dying), Kodex::knowing(known));
    screens.keys("f k");
    assert_eq!((&*selected(&screens).heading, selected(&screens).sections[0].tone), ("Orc", Tone::Accent));
    screens.keys("PageDown PageDown");
    assert_eq!(selected(&screens).heading, "10 sealed");
    screens.keys("5 ArrowDown ArrowDown");
    assert_eq!(selected(&screens).heading, "Padded Rags");

    let mut screens = playing(
        situation(&["", "#@#"]).carrying(&[Consumable::Potion(Potion::Rage)]),
        Kodex::complete().with_looks([]),
    );
    screens.keys("1 k");
    assert_eq!(selected(&screens).heading, "Potion of Rage");
}
