//! The Kodex, the log and the guide.

use crate::art::{Creature, Prop, Sprite};
use crate::kodex::{self, Tab};
use crate::perception::Senses;
use crate::screens::verb::Verb;
use crate::screens::{Book, Screens};
use crate::text;
use stairwell_scene::{Block, Card, Choice, Entry, Picture, Tone};
use strum::IntoEnumIterator;

/// It names no key, as the player may have changed any.
const GUIDE: [(&str, &str); 13] = [
    ("The way down", "Stand on the stairs, and descend. What waits on the last floor must die."),
    ("Fighting", "Step into a monster to strike it. You move eight ways, and your blows never miss."),
    ("Health", "Neither rest nor stairs will heal you. Every wound counts, so choose your fights."),
    ("A ? on the map", "A monster that you do not understand yet. Kill it, or better, be killed by it."),
    ("The Kodex", "All that you have understood. It changes what you see, and never what you can do."),
    ("Marked ground", "Once you know a monster's tell, you see where its blow will land. Be elsewhere."),
    ("Loot", "Stand on a thing, a chest or glinting remains to see what is there. Gear is worn at once."),
    ("Potions and scrolls", "Use one to learn what it is. Some potions do more on your blade than in you."),
    ("Speed", "Your gear sets it. Under 100 the dungeon sometimes moves twice, and over 100 you do."),
    ("Vendors", "Walk into one to trade. They do not wait for those who go on."),
    (
        "Click or tap",
        "On a far tile, shows the way and walks it. On yourself: takes all, takes the stairs, or waits.",
    ),
    ("The map", "Shows all that you have seen of this floor, in any life. You can walk and travel on it."),
    ("Death", "You keep the Kodex and the map. Your corpse keeps your gold and gear."),
];

/// The title, lesson and picture of an entry that is known.
pub fn known_entry(entry: kodex::Entry, senses: Senses) -> Entry {
    Entry { picture: Some(picture_of(entry, senses)), ..Entry::new(text::title(entry), text::lesson(entry)) }
}

pub(super) fn picture_of(entry: kodex::Entry, senses: Senses) -> Picture {
    match entry {
        kodex::Entry::Monster(kind, _) => Sprite::Creature(Creature::Monster(kind)),
        kodex::Entry::Trap(trap, _) => Sprite::Prop(Prop::Trap { kind: Some(trap), is_armed: true }),
        kodex::Entry::Consumable(kind) => {
            senses.appearance(kind).map_or(Sprite::Prop(Prop::Seal), Sprite::of)
        }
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
                    let choice = Choice::new(text::tab(tab), Verb::Number.with(number))
                        .badge(format!("{known}/{all}"));
                    Choice { selected: tab == open, ..choice }
                };
                Card::new("Kodex").with(Block::Tabs((0..).zip(Tab::iter()).map(tab).collect()))
            }
            Book::Log => return self.log_card(),
            Book::Guide => Card::new("Guide"),
        };
        let mut entries = self.entries(book);
        entries.iter_mut().skip(self.scroll).take(1).for_each(|entry| entry.selected = true);
        card.is_scrollable = true;
        let close = Choice::new("Close", Verb::Close.input()).shortcut(Verb::Close.input());
        card.with(Block::Entries(entries)).with(Block::Choices(vec![close]))
    }

    pub(in crate::screens) fn entries(&self, book: Book) -> Vec<Entry> {
        let senses = self.senses();
        let page = |entries: &[kodex::Entry]| match *entries {
            [entry @ kodex::Entry::Consumable(kind)]
                if senses.kodex().knows(entry) && senses.appearance(kind).is_none() =>
            {
                let lesson = format!("{} You have not identified it in this dungeon.", text::lesson(entry));
                Entry { text: lesson.into(), ..known_entry(entry, senses) }
            }
            [entry] if senses.kodex().knows(entry) => known_entry(entry, senses),
            _ => Entry {
                picture: Some(Sprite::Prop(Prop::Seal).picture()),
                tone: Tone::Muted,
                ..Entry::new(sealed_heading(entries.len()), text::sealed(entries[0]))
            },
        };
        match book {
            Book::Kodex(tab) => {
                let seal = |entry: &kodex::Entry| self.seal_of(*entry);
                let entries = self.kodex_page(tab);
                entries.chunk_by(|a, b| seal(a).is_some() && seal(a) == seal(b)).map(page).collect()
            }
            Book::Log => self.log_view().entries(),
            Book::Guide => GUIDE.map(|(heading, text)| Entry::new(heading, text)).into(),
        }
    }

    /// Sealed entries come last, and by their wording, so that their order tells nothing.
    /// Gear goes by slot, then by tier.
    pub(in crate::screens) fn kodex_page(&self, tab: Tab) -> Vec<kodex::Entry> {
        let mut entries: Vec<_> = kodex::Entry::all().filter(|entry| entry.tab() == tab).collect();
        entries.sort_by_key(|&entry| {
            let spec = if let kodex::Entry::Gear(gear) = entry { Some(gear.spec()) } else { None };
            (self.seal_of(entry), spec.map(|spec| (spec.slot, spec.tier)))
        });
        entries
    }

    fn seal_of(&self, entry: kodex::Entry) -> Option<&'static str> {
        (!self.senses().kodex().knows(entry)).then(|| text::sealed(entry))
    }
}

fn sealed_heading(count: usize) -> String {
    if count == 1 { "Sealed".into() } else { format!("{count} sealed") }
}
