//! The Kodex, the log and the help.

use crate::art::{Beast, Prop, Sprite};
use crate::kodex::{self, Tab};
use crate::screens::keys::Verb;
use crate::screens::{Book, Screens};
use crate::senses::Senses;
use crate::words;
use stairwell_scene::{Block, Card, Choice, Entry, Picture, Tone};

const HELP: [(&str, &str); 18] = [
    ("WASD, arrows", "Step, or strike what is in the way. Hold to walk."),
    ("Q E Z C, numpad", "The diagonals."),
    ("Space, . or numpad 5", "Wait a turn."),
    ("G", "Take all: gold, gear, chests, your own corpse."),
    ("1-9", "On loot, take that row. Elsewhere, drink or read that slot."),
    ("> or Enter", "Go down the stairs."),
    ("< or Enter", "Go back up."),
    ("Shift + direction", "Leap, in the right boots. So does V, then a direction."),
    ("I or Tab", "The pack. There a number drops one, and with Shift the stack."),
    ("X, then 1-6", "Coat your blade with that potion."),
    ("K", "The Kodex. 1-6 or the arrows change its tab."),
    ("L", "The log, newest first."),
    ("?", "This page."),
    ("Esc", "Close a screen, or suspend to the title."),
    ("M", "The menu."),
    ("Click or tap", "Step toward a tile. On yourself: take all, take the stairs, or wait."),
    ("A ? on the map", "A monster that you do not understand yet. Kill it, or better, be killed by it."),
    ("Death", "You keep the Kodex and the map. Your corpse keeps your gold and gear."),
];

/// Of an entry that is known.
pub fn picture_of(entry: kodex::Entry, senses: Senses) -> Picture {
    match entry {
        kodex::Entry::Monster(kind, _) => Sprite::Beast(Beast::Monster(kind)),
        kodex::Entry::Trap(trap, _) => Sprite::Prop(Prop::Trap { kind: Some(trap), is_armed: true }),
        kodex::Entry::Consumable(kind) => senses.likeness(kind).map_or(Sprite::Prop(Prop::Seal), Sprite::of),
        kodex::Entry::Gear(gear) => Sprite::Prop(Prop::Gear(gear)),
        kodex::Entry::Lore(_) => Sprite::Prop(Prop::Lore),
    }
    .picture()
}

impl Screens {
    pub(super) fn book_card(&self, book: Book) -> Card {
        let mut card = match book {
            Book::Kodex(open) => {
                let kodex = self.senses().kodex();
                let tab = |(number, tab): (u8, Tab)| {
                    let (known, all) = kodex.progress(Some(tab));
                    let choice = Choice::new(words::tab(tab), Verb::Number(number).input())
                        .badge(format!("{known}/{all}"));
                    Choice { selected: tab == open, ..choice }
                };
                Card::new("Kodex").with(Block::Tabs((0..).zip(Tab::ALL).map(tab).collect()))
            }
            Book::Log => Card::new("Log"),
            Book::Help => Card::new("Help"),
        };
        let mut entries = self.entries(book);
        entries.iter_mut().skip(self.scroll).take(1).for_each(|entry| entry.selected = true);
        card.is_book = true;
        card.with(Block::Entries(entries))
            .with(Block::Choices(vec![Choice::new("Close", Verb::Close.input()).key("Esc")]))
    }

    pub(in crate::screens) fn entries(&self, book: Book) -> Vec<Entry> {
        let senses = self.senses();
        let page = |entries: &[kodex::Entry]| match *entries {
            [entry] if senses.kodex().knows(entry) => Entry {
                picture: Some(picture_of(entry, senses)),
                ..Entry::new(words::title(entry), words::lesson(entry))
            },
            _ => Entry {
                picture: Some(Sprite::Prop(Prop::Seal).picture()),
                tone: Tone::Muted,
                ..Entry::new(format!("{} sealed", entries.len()), words::sealed(entries[0]))
            },
        };
        match book {
            Book::Kodex(tab) => {
                let seal =
                    |entry: &kodex::Entry| (!senses.kodex().knows(*entry)).then(|| words::sealed(*entry));
                let entries: Vec<_> = self.kodex_page(tab).collect();
                entries.chunk_by(|a, b| seal(a).is_some() && seal(a) == seal(b)).map(page).collect()
            }
            Book::Log => {
                self.log.lines().map(|line| Entry { tone: line.tone, ..Entry::new("", line.text) }).collect()
            }
            Book::Help => HELP.map(|(keys, use_of_them)| Entry::new(keys, use_of_them)).into(),
        }
    }

    /// Sealed entries come last, and by their wording, so that their order tells nothing.
    pub(in crate::screens) fn kodex_page(&self, tab: Tab) -> impl Iterator<Item = kodex::Entry> + use<> {
        let mut entries: Vec<_> = kodex::Entry::all().filter(|entry| entry.tab() == tab).collect();
        entries.sort_by_key(|&entry| (!self.senses().kodex().knows(entry)).then(|| words::sealed(entry)));
        entries.into_iter()
    }
}
