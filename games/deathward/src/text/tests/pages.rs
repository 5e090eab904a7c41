//! The pages of the Kodex, as text.

use super::every_entry;
use super::{mentions, telltales};
use crate::content::Ruleset;
use crate::content::*;
use crate::content::{ACTION, monsters, terrain};
use crate::kodex::{Entry, Kodex, Rung, TRAP_RUNGS};
use crate::text::{self, lesson, span, title};
use stairwell_deathward_rules::Piece;
use std::collections::BTreeSet;
use std::mem::discriminant;
use strum::IntoEnumIterator;

fn sealed(entry: Entry) -> String {
    text::sealed(entry, &Kodex::new(0))
}

#[test]
fn every_entry_has_a_title_and_a_lesson_of_its_own() {
    for entries in Ruleset::iter().map(Entry::all) {
        for words in [title, lesson] {
            assert_eq!(entries.clone().map(words).collect::<BTreeSet<_>>().len(), entries.clone().count());
        }
    }
}

#[test]
fn a_lesson_is_at_most_three_sentences_and_fits_a_card() {
    for entry in every_entry() {
        let text = lesson(entry);
        assert!(text.is_ascii() && text.ends_with('.') && !text.contains("  "), "{text}");
        assert!(text.matches('.').count() <= 3 && text.len() <= 210, "{text}");
        assert!(title(entry).len() <= 27, "{}", title(entry));
    }
}

#[test]
fn a_lesson_names_no_monster_but_its_own() {
    for entry in every_entry() {
        let info = format!("{entry:?}");
        for name in MonsterKind::iter()
            .filter(|kind| !info.contains(&format!("{kind:?}").replace("Wild", "")))
            .map(text::kind)
        {
            assert!(!mentions(&lesson(entry), name), "{entry:?} names the {name}");
        }
    }
}

#[test]
fn a_sealed_entry_names_nothing_and_reads_like_its_neighbours() {
    let group = |entry: Entry| match entry {
        Entry::Lore(lore) => (discriminant(&entry), entry.tab(), None, Some(lore)),
        _ => (discriminant(&entry), entry.tab(), entry.rung(), None),
    };
    for entry in every_entry() {
        assert_eq!(telltales().find(|name| mentions(&sealed(entry), name)), None);
        assert!(
            every_entry().filter(|&other| group(other) == group(entry)).all(|it| sealed(it) == sealed(entry))
        );
    }
}

#[test]
fn a_sealed_entry_asks_for_the_kills_or_springings_that_earn_it() {
    for (rung, kills) in Rung::iter().zip(KILLS_TO_LEARN) {
        assert!(sealed(Entry::Monster(MonsterKind::Orc, rung)).starts_with(&format!("Kill {kills} ")));
    }
    for (rung, times) in TRAP_RUNGS.into_iter().zip(SPRINGINGS_TO_LEARN) {
        assert!(sealed(Entry::Trap(Trap::Pit, rung)).starts_with(&format!("Spring {times} ")));
    }
}

#[test]
fn a_potions_lesson_gives_its_turns_and_what_it_adds() {
    for potion in Potion::iter() {
        let Some((effect, turns)) = potion.effect() else { continue };
        let (text, boost) = (lesson(Entry::Consumable(Consumable::Potion(potion))), effect.boost());
        assert!(text.contains(&format!("{turns} turns")), "{text}");
        let gains = [boost.damage, boost.defence, boost.speed.unsigned_abs()];
        assert!(gains.iter().all(|gain| *gain == 0 || text.contains(&format!("+{gain} "))), "{text}");
    }
}

#[test]
fn a_pieces_lesson_gives_its_figures_and_no_figure_is_missing_from_a_trait() {
    for gear in Gear::iter() {
        let (text, spec) = (lesson(Entry::Gear(gear)), gear.spec());
        assert!(spec.slot != Slot::Weapon || text.contains(&span(spec.damage)), "{text}");
        assert!(spec.defence == 0 || text.contains(&format!("+{} def", spec.defence)), "{text}");
        assert!(spec.speed == 0 || text.contains(&format!("{:+} speed", spec.speed)), "{text}");
        assert!(!text.contains(" 0"), "{text}");
    }
}

#[test]
fn words_that_stand_for_figures_still_match_them() {
    assert_eq!(gear::CRIT, 200, "a rapier is said to strike double");
    assert_eq!(traps::GLYPH_RADIUS, 1, "a glyph is said to burn what is on or beside it");
    assert_eq!(monsters::CUTPURSE_SHARE, 2, "a cutpurse is said to take half");
    assert_eq!(terrain::WADING, ACTION, "a step into water is said to take twice as long");
    for kind in Ruleset::Classic.monsters() {
        let is_said_to_pierce = ["Armour stops none", "through your armour", "walls and armour alike"]
            .iter()
            .any(|claim| lesson(Entry::Monster(kind, Rung::Rule)).contains(claim));
        assert_eq!(is_said_to_pierce, kind.breed().pierces, "{kind:?}");
    }
}

#[test]
fn figures_count_the_bonus_in() {
    let figures = |gear, bonus| text::figures(Piece { gear, bonus });
    assert_eq!(figures(Gear::SteelAxe, 2), "5-7, -15 speed");
    assert_eq!(figures(Gear::FullPlate, 1), "+5 def, -20 speed");
    assert_eq!(figures(Gear::LeatherBoots, 0), "+10 speed");
    assert_eq!(figures(Gear::MailBoots, 0), "+1 def");
}
