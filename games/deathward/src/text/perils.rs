//! Attacks that are about to land, in words.

use crate::perception::{Ground, Peril, Surroundings};
use crate::rules::AttackKind;
use stairwell_grid::Dir;

/// For one who cannot see the board: what threatens the hero's tile, and the steps that are clear.
pub fn peril_underfoot(around: &Surroundings) -> Option<String> {
    let hero = around.senses.hero().at;
    let (_, threat) = around.perils().find(|&(at, _)| at == hero)?;
    // These two follow the hero, so no one step is clear of them.
    if matches!(threat, Peril::Gaze | Peril::Ray) {
        return Some(format!("You are {}.", peril(threat)));
    }
    let is_clear = |at| {
        around.senses.ground(at).is_some_and(Ground::is_walkable)
            && around.monster_at(at).is_none()
            && !around.fires.contains(at)
            && around.perils().all(|(tile, _)| tile != at)
    };
    let clear = Vec::from_iter(Dir::ALL.into_iter().filter(|&dir| is_clear(hero + dir)).map(compass));
    let advice =
        if clear.is_empty() { "No step is clear".into() } else { format!("Clear: {}", clear.join(", ")) };
    Some(format!("You are {}. {advice}.", peril(threat)))
}

pub(super) fn peril(peril: Peril) -> &'static str {
    match peril {
        Peril::Smash => "about to be smashed",
        Peril::Bile => "in the line of the bile",
        Peril::Lance => "in the line of the lance",
        Peril::Gaze => "in the gaze",
        Peril::Ray => "in the line of the ray",
        Peril::Strike(AttackKind::Charge) => "in the path of the charge",
        Peril::Strike(AttackKind::Hook) => "in the line of the hook",
        Peril::Strike(AttackKind::Burst) => "in reach of the spores",
        Peril::Strike(AttackKind::Reap) => "in the arc of the sweep",
        Peril::Strike(AttackKind::Coals) => "where the coals will fall",
        Peril::Strike(AttackKind::Pounce) => "under the pounce",
        Peril::Strike(AttackKind::Wave) => "in the path of the wave",
        Peril::Strike(_) => "about to be struck",
    }
}

fn compass(dir: Dir) -> &'static str {
    match dir {
        Dir::Up => "north",
        Dir::Right => "east",
        Dir::Down => "south",
        Dir::Left => "west",
        Dir::UpLeft => "northwest",
        Dir::UpRight => "northeast",
        Dir::DownLeft => "southwest",
        Dir::DownRight => "southeast",
    }
}
