//! The Kodex, the log and the guide.

use crate::art::{Creature, Prop, Sprite};
use crate::content::Ruleset;
use crate::kodex;
use crate::perception::Senses;
use crate::screens::verb::Verb;
use crate::screens::{Book, Screens};
use crate::text;
use stairwell_scene::{Block, Card, Choice, Entry, Picture};

/// It names no key, as the player may have changed any.
const GUIDE: [(&str, &str); 15] = [
    ("The way down", "Stand on the stairs, and descend. What waits on the last floor must die."),
    (
        "Fighting",
        "Step into a monster, or Attack one beside you. You move eight ways, and your blows never miss.",
    ),
    (
        "The odds",
        "Look at a monster you know to see how hard it hits you, how many blows it needs, and how many you do.",
    ),
    ("Health", "Neither rest nor stairs will heal you. Every wound counts, so choose your fights."),
    ("A ? on the map", "A monster that you do not understand yet. Kill it, or better, be killed by it."),
    ("The Kodex", "All that you have understood. It changes what you see, and never what you can do."),
    ("Marked ground", "Once you know a monster's tell, you see where its blow will land. Be elsewhere."),
    ("Loot", "Stand on a thing, a chest or glinting remains to see what is there. Gear is worn at once."),
    ("Gear", "Each piece is compared with yours. Take all leaves any that is worse in some way."),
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

/// Added to the guide in a Wild dungeon.
const WILD_GUIDE: [(&str, &str); 4] = [
    (
        "The ground",
        "Doors, water, chasms and braziers treat you and the monsters alike. Try them, and the Kodex takes notes.",
    ),
    (
        "Guardians",
        "Every fifth floor has one, and its stairs are barred until it dies. Leave its hall, and it is whole again.",
    ),
    ("Gold", "Walk over it to take it. A vendor waits before each guardian, and sells back what you sell."),
    ("Named rooms", "Each other floor has one. It keeps its place and its plan from life to life."),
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
        kodex::Entry::Terrain(kind, _) => Sprite::Prop(Prop::Terrain(kind)),
        kodex::Entry::Gear(gear) => Sprite::Prop(Prop::Gear(gear)),
        kodex::Entry::Lore(_) => Sprite::Prop(Prop::Lore),
    }
    .picture()
}

impl Screens {
    pub(super) fn book_card(&self, book: Book) -> Card {
        let mut card = match book {
            Book::Kodex(open) => Card::new("Kodex").with(self.kodex_tabs(open)),
            Book::Log => return self.log_card(),
            Book::Guide => Card::new("Guide"),
        };
        let mut entries = self.entries(book);
        // Tiles share rows, so the scroll does not stop at them.
        let stops = entries.iter_mut().filter(|entry| !entry.is_tile());
        stops.skip(self.scroll).take(1).for_each(|entry| entry.selected = true);
        card.is_scrollable = true;
        let close = Choice::new("Close", Verb::Close.input()).shortcut(Verb::Close.input());
        card.with(Block::Entries(entries)).with(Block::Choices(vec![close]))
    }

    pub(in crate::screens) fn entries(&self, book: Book) -> Vec<Entry> {
        match book {
            Book::Kodex(tab) => self.kodex_entries(tab),
            Book::Log => self.log_view().entries(),
            Book::Guide => {
                let wild = WILD_GUIDE.into_iter().filter(|_| self.senses().ruleset() == Ruleset::Wild);
                GUIDE.into_iter().chain(wild).map(|(heading, text)| Entry::new(heading, text)).collect()
            }
        }
    }
}
