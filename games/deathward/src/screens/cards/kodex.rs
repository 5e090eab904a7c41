//! The tabs and pages of the Kodex.
//!
//! Invariant: what is sealed comes after what is known, and all alike, so its order tells nothing.

use super::books::{known_entry, picture_of};
use crate::art::{Creature, Prop, Sprite};
use crate::content::Slot;
use crate::kodex::{self, Tab};
use crate::screens::Screens;
use crate::screens::verb::Verb;
use crate::text;
use stairwell_scene::{Bar, Block, Choice, Entry, Section, Tone, capitalised, counted};
use strum::IntoEnumIterator;

/// One stop of the scroll. A monster or a trap goes by the entry of its rule.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Known(kodex::Entry),
    /// So many that are earned as this one is.
    Sealed(kodex::Entry, usize),
}

impl Screens {
    pub(super) fn kodex_tabs(&self, open: Tab) -> Block {
        let tab = |(number, tab): (u8, Tab)| {
            let (known, all) = self.senses().progress(Some(tab));
            let choice =
                Choice::new(text::tab(tab), Verb::Number.with(number)).badge(format!("{known}/{all}"));
            Choice { selected: tab == open, bar: Some(progress(known, all)), ..choice }
        };
        Block::Tabs((0..).zip(Tab::iter()).map(tab).collect())
    }

    /// Each page is one entry, and then any tiles.
    pub(super) fn kodex_entries(&self, tab: Tab) -> Vec<Entry> {
        let entries = |page| match page {
            Page::Known(rule) if rule.rung().is_some() => vec![self.ladder(rule)],
            Page::Known(entry) => vec![self.lone_lesson(entry)],
            Page::Sealed(entry, count) => self.sealed(entry, count),
        };
        self.pages(tab).into_iter().flat_map(entries).collect()
    }

    /// Which page of its tab a known entry is on.
    pub(in crate::screens) fn kodex_page_of(&self, entry: kodex::Entry) -> Option<usize> {
        let page = Page::Known(entry.ladder().next().unwrap_or(entry));
        self.pages(entry.tab()).into_iter().position(|other| other == page)
    }

    /// Gear goes by slot, then by tier.
    fn pages(&self, tab: Tab) -> Vec<Page> {
        let kodex = self.senses().kodex();
        let begins_page = |&entry: &kodex::Entry| entry.ladder().next().is_none_or(|rule| rule == entry);
        let mut entries = Vec::from_iter(
            kodex::Entry::all(self.senses().ruleset()).filter(|it| it.tab() == tab).filter(begins_page),
        );
        entries.sort_by_key(|&entry| {
            let tier = if let kodex::Entry::Gear(gear) = entry { gear.spec().tier } else { 0 };
            (section_of(entry), !kodex.knows(entry), tier)
        });
        let share_a_seal = |&first: &kodex::Entry, &next: &kodex::Entry| {
            tab != Tab::Lore && !kodex.knows(first) && section_of(first) == section_of(next)
        };
        let page = |entries: &[kodex::Entry]| match kodex.knows(entries[0]) {
            true => Page::Known(entries[0]),
            false => Page::Sealed(entries[0], entries.len()),
        };
        entries.chunk_by(share_a_seal).map(page).collect()
    }

    /// The page of a monster, a trap or terrain. What was just learned stands out.
    fn ladder(&self, rule: kodex::Entry) -> Entry {
        let kodex = self.senses().kodex();
        let section = |entry: kodex::Entry| {
            let (words, tone) = match () {
                _ if !kodex.knows(entry) => (text::sealed(entry, kodex), Tone::Muted),
                _ if self.lessons.iter().any(|it| it.entry == entry) => (text::lesson(entry), Tone::Accent),
                _ => (text::lesson(entry), Tone::Plain),
            };
            Some(Section {
                heading: capitalised(text::rung_name(entry.rung()?)).into(),
                text: words.into(),
                tone,
            })
        };
        let deed = match rule {
            kodex::Entry::Trap(..) => "springing",
            kodex::Entry::Terrain(..) => "time",
            _ => "kill",
        };
        let known = rule.ladder().filter(|&entry| kodex.knows(entry)).count();
        Entry {
            picture: Some(picture_of(rule, self.senses())),
            badge: counted(kodex.tally(rule), deed).into(),
            bar: Some(progress(known, rule.ladder().count())),
            sections: rule.ladder().filter_map(section).collect(),
            ..Entry::new(text::subject(rule), "")
        }
    }

    fn lone_lesson(&self, entry: kodex::Entry) -> Entry {
        let mut page = known_entry(entry, self.senses());
        if matches!(entry, kodex::Entry::Consumable(kind) if self.senses().appearance(kind).is_none()) {
            page.text += " You have not identified it in this dungeon.";
        }
        page
    }

    /// How they are earned, and a tile for each. No two entries of lore are earned alike.
    fn sealed(&self, entry: kodex::Entry, count: usize) -> Vec<Entry> {
        let muted = |entry| Entry { tone: Tone::Muted, ..entry };
        let pictured = |sprite: Sprite, entry| muted(Entry { picture: Some(sprite.picture()), ..entry });
        let (seal, way) = (Sprite::Prop(Prop::Seal), text::sealed(entry, self.senses().kodex()));
        let (sprite, noun) = match entry {
            kodex::Entry::Lore(_) => return vec![pictured(seal, Entry::new("Sealed", way))],
            kodex::Entry::Monster(..) => (Sprite::Creature(Creature::Unknown), "Monster"),
            kodex::Entry::Trap(..) => (seal, "Trap"),
            kodex::Entry::Terrain(..) => (seal, "Terrain"),
            kodex::Entry::Consumable(_) if entry.tab() == Tab::Potions => (seal, "Potion"),
            kodex::Entry::Consumable(_) => (seal, "Scroll"),
            kodex::Entry::Gear(gear) => (seal, text::slot(gear.spec().slot)),
        };
        let tiles = std::iter::repeat_n(pictured(sprite, Entry::new(noun, "")), count);
        [muted(Entry::new(format!("{count} sealed"), way))].into_iter().chain(tiles).collect()
    }
}

/// Within a tab, gear goes by its slot, and terrain follows traps.
fn section_of(entry: kodex::Entry) -> (Option<Slot>, bool) {
    let slot = if let kodex::Entry::Gear(gear) = entry { Some(gear.spec().slot) } else { None };
    (slot, matches!(entry, kodex::Entry::Terrain(..)))
}

fn progress(known: usize, all: usize) -> Bar {
    Bar { filled: known as u32, of: all as u32, tone: if known == all { Tone::Good } else { Tone::Accent } }
}
