//! Log lines about monsters.
//!
//! Invariant: all unknown monsters share one name and one verb.

use super::log::Line;
use super::{capitalised, names};
use crate::content::{Affliction, Kind};
use crate::rules::{Deed, Harm, Landing, Manner};
use stairwell_scene::Tone;

pub(super) fn line(kind: Option<Kind>, deed: Deed) -> Option<Line> {
    let it = kind.map_or_else(|| "something".into(), |kind| format!("the {}", names::kind(kind)));
    let (text, tone) = match deed {
        Deed::Moved { .. } | Deed::Blinked { .. } | Deed::Woke => return None,
        Deed::Unmasked if kind.is_some() => ("the chest is a mimic!".into(), Tone::Danger),
        Deed::Unmasked => ("that is not a chest.".into(), Tone::Danger),
        Deed::Summoned => (format!("{it} answers the call."), Tone::Danger),
        Deed::Pushed { .. } => (format!("{it} is driven back."), Tone::Muted),
        Deed::WoundUp(manner) => (format!("{it} {}.", wind_up(kind, manner)), Tone::Accent),
        Deed::Fled => (format!("{it} runs, screaming for help."), Tone::Accent),
        Deed::Attacked { manner, landing } => attack(&format!("{it} {} you", verb(kind, manner)), landing),
        Deed::Missed { manner, .. } => (format!("{it} {}.", miss(kind, manner)), Tone::Good),
        Deed::Hurt { damage, harm } => hurt(&it, damage, harm),
        Deed::Afflicted(affliction) => (format!("{it} {}.", onset(affliction)), Tone::Info),
        Deed::Died(_) => (format!("{it} {}.", kind.map_or("dies", death)), Tone::Good),
        Deed::Banished => (format!("{it} is struck from the record."), Tone::Magic),
    };
    Some((capitalised(&text), tone))
}

fn attack(clause: &str, landing: Landing) -> Line {
    match landing {
        Landing::Wounded(damage) => (format!("{clause} for {damage}."), Tone::Danger),
        Landing::Glanced => (format!("{clause}, but your armour holds."), Tone::Muted),
        Landing::Cancelled => (format!("{clause}, to no effect."), Tone::Muted),
        Landing::Froze => (format!("{clause}."), Tone::Danger),
    }
}

fn verb(kind: Option<Kind>, manner: Manner) -> &'static str {
    let Some(kind) = kind else { return "strikes" };
    match (kind, manner) {
        (Kind::AngryRat, _) => "bites",
        (Kind::PlagueRat, _) => "gnaws",
        (Kind::Kobold, _) => "stabs",
        (Kind::Spitter, Manner::Spit) => "scalds",
        (Kind::Spitter, _) => "butts",
        (Kind::Brute, Manner::Smash) => "smashes",
        (Kind::Brute, _) => "clubs",
        (Kind::Wraith, _) => "drains",
        (Kind::Mimic, _) => "chews",
        (Kind::Orc, _) => "hacks",
        (Kind::Flicker, _) => "cuts",
        (Kind::Beholder, Manner::Gaze) => "gazes on",
        (Kind::Beholder, Manner::Ray) => "sears",
        (Kind::Beholder, _) => "rams",
        (Kind::Golem, _) => "crushes",
        (Kind::Poltergeist, _) => "pelts",
        (Kind::Warden, Manner::Smash) => "hammers",
        (Kind::Warden, Manner::Lance) => "lances",
        (Kind::Warden, _) => "backhands",
    }
}

fn wind_up(kind: Option<Kind>, manner: Manner) -> &'static str {
    match (kind, manner) {
        (None, _) | (_, Manner::Blow) => "gathers itself",
        (Some(Kind::Golem), _) => "grinds its fists aloft",
        (Some(Kind::Warden), Manner::Smash) => "rises to its full height",
        (_, Manner::Smash) => "heaves back for a blow",
        (_, Manner::Spit) => "rears, throat swelling",
        (_, Manner::Lance) => "levels its lance",
        (_, Manner::Gaze | Manner::Ray) => "opens its eye",
    }
}

fn miss(kind: Option<Kind>, manner: Manner) -> &'static str {
    match (kind, manner) {
        (None, _) | (_, Manner::Blow) => "strikes, and misses",
        (_, Manner::Smash) => "breaks the floor where you stood",
        (_, Manner::Spit) => "wastes its bile",
        (_, Manner::Lance) => "drives its lance past you",
        (_, Manner::Gaze) => "stares at bare stone",
        (_, Manner::Ray) => "scorches bare stone",
    }
}

fn hurt(it: &str, damage: u16, harm: Harm) -> Line {
    let (clause, tone) = match harm {
        Harm::Blow => (format!("you hit {it}"), Tone::Plain),
        Harm::Crit => (format!("you run {it} through"), Tone::Accent),
        Harm::Cleave => (format!("your swing catches {it}"), Tone::Plain),
        Harm::Thorns => (format!("your thorns tear {it}"), Tone::Plain),
        Harm::Burning => (format!("{it} burns"), Tone::Muted),
        Harm::Venom => (format!("{it} sickens"), Tone::Muted),
        Harm::Firestorm => (format!("the fire takes {it}"), Tone::Plain),
        Harm::Thunder => (format!("the thunder breaks on {it}"), Tone::Plain),
        Harm::Trap(_) => (format!("the trap catches {it}"), Tone::Info),
        Harm::Brawl => (format!("a neighbour mauls {it}"), Tone::Muted),
    };
    (format!("{clause} for {damage}."), tone)
}

fn onset(affliction: Affliction) -> &'static str {
    match affliction {
        Affliction::Burning => "catches fire",
        Affliction::Envenomed => "is poisoned",
        Affliction::Afraid => "loses its nerve",
        Affliction::Confused => "loses its bearings",
        Affliction::Enraged => "turns on whatever is nearest",
        Affliction::Weak => "sags",
        Affliction::Stunned => "is stunned",
    }
}

fn death(kind: Kind) -> &'static str {
    match kind {
        Kind::AngryRat => "dies, still angry",
        Kind::PlagueRat => "curls up and dies",
        Kind::Kobold => "dies with a yelp",
        Kind::Spitter => "bursts",
        Kind::Brute => "topples, dead",
        Kind::Wraith => "comes apart like smoke",
        Kind::Mimic => "dies with its lid open",
        Kind::Orc => "falls dead",
        Kind::Flicker => "goes out",
        Kind::Beholder => "shuts its eye for good",
        Kind::Golem => "is rubble",
        Kind::Poltergeist => "is laid to rest",
        Kind::Warden => "kneels, and does not rise",
    }
}
