//! Where the player's corpses lie, and what they hold.

use super::noun;
use crate::perception::{Senses, Thing};

/// The most things that are named before the rest are only counted.
const THINGS_NAMED: usize = 3;

/// The corpse on this floor, for a look or a list.
pub fn corpse_holding(things: &[Thing]) -> String {
    format!("your corpse ({})", corpse_contents(things))
}

/// For the HUD, as "floor 4: 200g, 2 items".
pub fn corpse_in_brief(floor: u8, gold: u32, items: usize) -> String {
    let gold = (gold > 0).then(|| format!("{gold}g"));
    let items = (items > 0).then(|| format!("{items} item{}", if items == 1 { "" } else { "s" }));
    format!("floor {floor}: {}", Vec::from_iter(gold.into_iter().chain(items)).join(", "))
}

/// What follows the line that opens a life, if any corpse holds something.
pub fn corpse_reminder(senses: Senses) -> Option<String> {
    let mut corpses = senses.laden_corpses();
    let (floor, things) = corpses.next()?;
    let others = match (corpses.next(), corpses.count()) {
        (None, _) => String::new(),
        (Some((floor, _)), 0) => format!(" You also lie on floor {floor}."),
        (Some(_), more) => format!(" You also lie on {} deeper floors.", more + 1),
    };
    Some(format!(" Your corpse waits on floor {floor} with {}.{others}", corpse_contents(&things)))
}

/// As "200 gold, Flame Brand and Mail Shirt". Gold and magical pieces are named first.
pub fn corpse_contents(things: &[Thing]) -> String {
    let mut things = things.to_vec();
    things.sort_by_key(|thing| match thing {
        Thing::Gold(_) => 0,
        Thing::Piece { piece, .. } if piece.gear.is_magical() => 1,
        _ => 2,
    });
    let mut names: Vec<String> = things.iter().take(THINGS_NAMED).copied().map(noun).collect();
    names.extend((things.len() > THINGS_NAMED).then(|| format!("{} more", things.len() - THINGS_NAMED)));
    match names.split_last() {
        Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
        _ => names.concat(),
    }
}
