//! Log lines about monsters.
//!
//! Invariant: all unknown monsters share one name, and one verb for each kind of attack.

use super::log::Line;
use super::{capitalised, names};
use crate::content::{Affliction, MonsterKind};
use crate::rules::{AttackKind, DamageSource, HitResult, MonsterEvent};
use stairwell_scene::Tone;

pub(super) fn line(kind: Option<MonsterKind>, what: MonsterEvent) -> Option<Line> {
    let it = kind.map_or_else(|| "something".into(), |kind| format!("the {}", names::kind(kind)));
    let (text, tone) = match what {
        MonsterEvent::Moved { .. } | MonsterEvent::Blinked { .. } | MonsterEvent::Woke => return None,
        MonsterEvent::Unmasked if kind.is_some() => ("the chest is a mimic!".into(), Tone::Danger),
        MonsterEvent::Unmasked => ("that is not a chest.".into(), Tone::Danger),
        MonsterEvent::Summoned => (format!("{it} answers the call."), Tone::Danger),
        MonsterEvent::Pushed { .. } => (format!("{it} is driven back."), Tone::Muted),
        MonsterEvent::WoundUp(attack) => (format!("{it} {}.", wind_up(kind, attack)), Tone::Accent),
        MonsterEvent::Fled => (format!("{it} runs, screaming for help."), Tone::Accent),
        MonsterEvent::Attacked { attack, result } => {
            attack_line(&format!("{it} {} you", verb(kind, attack)), result)
        }
        MonsterEvent::Missed { attack, .. } => (format!("{it} {}.", miss(attack)), Tone::Good),
        MonsterEvent::Hurt { damage, source } => hurt(&it, damage, source),
        MonsterEvent::Afflicted(affliction) => (format!("{it} {}.", onset(affliction)), Tone::Info),
        MonsterEvent::Died(_) => (format!("{it} {}.", kind.map_or("dies", death)), Tone::Good),
        MonsterEvent::Banished => (format!("{it} is struck from the record."), Tone::Magic),
    };
    Some((capitalised(&text), tone))
}

fn attack_line(clause: &str, result: HitResult) -> Line {
    match result {
        HitResult::Wounded(damage) => (format!("{clause} for {damage}."), Tone::Danger),
        HitResult::Glanced => (format!("{clause}, but your armour holds."), Tone::Muted),
        HitResult::Cancelled => (format!("{clause}, to no effect."), Tone::Muted),
        HitResult::Froze => (format!("{clause}."), Tone::Danger),
    }
}

fn verb(kind: Option<MonsterKind>, attack: AttackKind) -> &'static str {
    let Some(kind) = kind else { return plain_verb(attack) };
    match (kind, attack) {
        (MonsterKind::AngryRat, _) => "bites",
        (MonsterKind::PlagueRat, _) => "gnaws",
        (MonsterKind::Kobold, _) => "stabs",
        (MonsterKind::Spitter, AttackKind::Spit) => "scalds",
        (MonsterKind::Spitter, _) => "butts",
        (MonsterKind::Brute, AttackKind::Smash) => "smashes",
        (MonsterKind::Brute, _) => "clubs",
        (MonsterKind::Wraith, _) => "drains",
        (MonsterKind::Mimic, _) => "chews",
        (MonsterKind::Orc, _) => "hacks",
        (MonsterKind::Flicker, _) => "cuts",
        (MonsterKind::Beholder, AttackKind::Gaze) => "gazes on",
        (MonsterKind::Beholder, AttackKind::Ray) => "sears",
        (MonsterKind::Beholder, _) => "rams",
        (MonsterKind::Golem, _) => "crushes",
        (MonsterKind::Poltergeist, _) => "pelts",
        (MonsterKind::Warden, AttackKind::Smash) => "hammers",
        (MonsterKind::Warden, AttackKind::Lance) => "lances",
        (MonsterKind::Warden, _) => "backhands",
    }
}

/// What anyone can see of an attack.
fn plain_verb(attack: AttackKind) -> &'static str {
    match attack {
        AttackKind::Blow => "strikes",
        AttackKind::Smash => "smashes",
        AttackKind::Spit => "spits bile over",
        AttackKind::Lance => "drives a lance at",
        AttackKind::Gaze => "fixes its gaze on",
        AttackKind::Ray => "turns a ray on",
    }
}

fn wind_up(kind: Option<MonsterKind>, attack: AttackKind) -> &'static str {
    match (kind, attack) {
        (None, _) | (_, AttackKind::Blow) => "gathers itself",
        (Some(MonsterKind::Golem), _) => "grinds its fists aloft",
        (Some(MonsterKind::Warden), AttackKind::Smash) => "rises to its full height",
        (_, AttackKind::Smash) => "heaves back for a blow",
        (_, AttackKind::Spit) => "rears, throat swelling",
        (_, AttackKind::Lance) => "levels its lance",
        (_, AttackKind::Gaze | AttackKind::Ray) => "opens its eye",
    }
}

fn miss(attack: AttackKind) -> &'static str {
    match attack {
        AttackKind::Blow => "strikes, and misses",
        AttackKind::Smash => "breaks the floor where you stood",
        AttackKind::Spit => "wastes its bile",
        AttackKind::Lance => "drives its lance past you",
        AttackKind::Gaze => "stares at nothing",
        AttackKind::Ray => "scorches the floor",
    }
}

fn hurt(it: &str, damage: u16, source: DamageSource) -> Line {
    let (clause, tone) = match source {
        DamageSource::Blow => (format!("you hit {it}"), Tone::Plain),
        DamageSource::Crit => (format!("you run {it} through"), Tone::Accent),
        DamageSource::Cleave => (format!("your swing catches {it}"), Tone::Plain),
        DamageSource::Thorns => (format!("your thorns tear {it}"), Tone::Plain),
        DamageSource::Burning => (format!("{it} burns"), Tone::Muted),
        DamageSource::Venom => (format!("{it} sickens"), Tone::Muted),
        DamageSource::Firestorm => (format!("the fire takes {it}"), Tone::Plain),
        DamageSource::Thunder => (format!("the thunder breaks on {it}"), Tone::Plain),
        DamageSource::Trap(_) => (format!("the trap catches {it}"), Tone::Info),
        DamageSource::Brawl => (format!("a neighbour mauls {it}"), Tone::Muted),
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

fn death(kind: MonsterKind) -> &'static str {
    match kind {
        MonsterKind::AngryRat => "dies, still angry",
        MonsterKind::PlagueRat => "curls up and dies",
        MonsterKind::Kobold => "dies with a yelp",
        MonsterKind::Spitter => "bursts",
        MonsterKind::Brute => "topples, dead",
        MonsterKind::Wraith => "comes apart like smoke",
        MonsterKind::Mimic => "dies with its lid open",
        MonsterKind::Orc => "falls dead",
        MonsterKind::Flicker => "goes out",
        MonsterKind::Beholder => "shuts its eye for good",
        MonsterKind::Golem => "is rubble",
        MonsterKind::Poltergeist => "is laid to rest",
        MonsterKind::Warden => "kneels, and does not rise",
    }
}
