//! The core's text, and what only the desktop says.

pub use stairwell_fliprogue_core::text::*;

use crate::content::{Class, Missile, Ruleset, Species};
use crate::rules::{Cause, Ending, Event, Thing};
use stairwell_scene::{SeedKind, Text, Tone};
use strum::{EnumCount, IntoEnumIterator};

/// In the order of [`Ruleset`].
pub static RULESETS: [stairwell_scene::Ruleset; Ruleset::COUNT] = [
    describe_ruleset(Ruleset::Classic, "classic", "Steel, spells and hunger."),
    describe_ruleset(Ruleset::Wild, "wild", "Adds elites, gas, chasms, merchants and wildfire."),
];

const fn describe_ruleset(
    of: Ruleset,
    id: &'static str,
    description: &'static str,
) -> stairwell_scene::Ruleset {
    stairwell_scene::Ruleset { id, name: ruleset(of), description, revision: of.newest_revision() as u16 }
}

pub fn find_ruleset(described: &stairwell_scene::Ruleset) -> Option<Ruleset> {
    Ruleset::iter().find(|&it| RULESETS[it as usize] == *described)
}

/// A line of the log.
pub type Message = (Text, Tone);

/// The little screen's phrase for an Event, with the `damage` that it has no room for.
pub fn message(event: Event, damage: u8, class: Class) -> Option<Message> {
    let Some(Phrase { text, mood }) = phrase(event, class) else {
        return (damage > 0).then(|| (format!("You take {damage}.").into(), Tone::Danger));
    };
    let tone = match mood {
        Mood::Minor => Tone::Muted,
        Mood::Plain => Tone::Plain,
        Mood::Good => Tone::Good,
        Mood::Bad => Tone::Danger,
        Mood::Magic => Tone::Magic,
    };
    let text = match event {
        _ if damage == 0 => text.to_string(),
        Event::Slew { .. } => text.replace(" dies", &format!(" takes {damage} and dies")),
        _ => format!("{} for {damage}.", text.trim_end_matches(['.', '!'])),
    };
    Some((text.into(), tone))
}

/// Of a help page or a card. Hosts wrap them to suit themselves.
pub fn paragraphs(text: &str) -> Vec<String> {
    text.lines().map(|paragraph| paragraph.replace(WRAP, " ")).collect()
}

/// What anyone could tell from across a room.
pub fn category(thing: Thing) -> &'static str {
    match thing {
        Thing::Potion(_) => "potion",
        Thing::Scroll(_) => "scroll",
        Thing::Charm { .. } => "Charm",
        Thing::Wand { .. } => "wand",
        Thing::Missiles { missile: Missile::Stone, .. } => "stones",
        Thing::Missiles { missile: Missile::Dart, .. } => "darts",
        Thing::Ration => "ration",
        Thing::Gold(_) => "gold",
        Thing::Arrows(_) => "arrows",
        Thing::Gear => "gear",
        Thing::Key => "key",
        Thing::Orb => "Orb",
        Thing::Chest => "chest",
        Thing::OpenChest => "open chest",
    }
}

pub fn fate(ending: Ending) -> String {
    match ending {
        Ending::Won => "Won".into(),
        Ending::Died(Cause::Monster(Species::Warden)) => "Killed by the Warden".into(),
        Ending::Died(Cause::Monster(killer)) if killer.elite().is_none() => {
            let article = if species(killer).starts_with(['A', 'E', 'I', 'O', 'U']) { "an" } else { "a" };
            format!("Killed by {article} {}", species(killer))
        }
        Ending::Died(other) => format!("Killed by {}", cause(other)),
    }
}

/// Heads a high score that was made in a dungeon which the player could have studied.
pub fn score_mark(kind: SeedKind) -> Option<&'static str> {
    match kind {
        SeedKind::Fresh => None,
        SeedKind::Chosen => Some("[seed]"),
        SeedKind::Daily => Some("[daily]"),
        SeedKind::DailyRetry => Some("[retry]"),
    }
}
