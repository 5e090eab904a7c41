//! Log lines about monsters.
//!
//! Invariant: all unknown monsters share one name, and one verb for each kind of attack.

use super::log::Line;
use super::{capitalised, names};
use crate::content::{Affliction, MonsterKind};
use crate::rules::Strike;
use crate::rules::{AttackKind, DamageSource, HitResult, MonsterEvent};
use stairwell_scene::Tone;

pub(super) fn line(kind: Option<MonsterKind>, what: MonsterEvent) -> Option<Line> {
    let it = kind.map_or_else(|| "something".into(), |kind| format!("the {}", names::kind(kind)));
    let (text, tone) = match what {
        MonsterEvent::Moved { .. } | MonsterEvent::Blinked { .. } | MonsterEvent::Woke => return None,
        MonsterEvent::Rushed { .. } => return None,
        MonsterEvent::Unleashed(Strike { attack: AttackKind::Call, .. }) => {
            (format!("{it} calls for help."), Tone::Danger)
        }
        MonsterEvent::Unleashed(_) => return None,
        MonsterEvent::Dazed => (format!("{it} reels, wide open."), Tone::Good),
        MonsterEvent::Stole(gold) => (format!("{it} makes off with {gold} of your gold."), Tone::Danger),
        MonsterEvent::Collapsed { .. } => {
            (format!("{it} flies apart, but the pieces do not lie still."), Tone::Accent)
        }
        MonsterEvent::Rose => (format!("{it} pulls itself together."), Tone::Danger),
        MonsterEvent::Fell { .. } => (format!("{it} goes over the edge."), Tone::Good),
        MonsterEvent::Died(DamageSource::Fall) if !kind.is_some_and(MonsterKind::is_boss) => return None,
        MonsterEvent::Quenched => (format!("{it} stops burning, with a hiss."), Tone::Info),
        MonsterEvent::ChangedPhase(_) if kind.is_some_and(MonsterKind::is_warden) => {
            (format!("{it} changes its style."), Tone::Danger)
        }
        MonsterEvent::ChangedPhase(_) => (format!("{it} quickens."), Tone::Danger),
        MonsterEvent::Dismissed => (format!("{it} slinks away."), Tone::Muted),
        MonsterEvent::Attacked { attack: AttackKind::Burst, result } => {
            attack_line("spores choke you", result)
        }
        MonsterEvent::Missed { attack: AttackKind::Burst, .. } => {
            ("the spores fall short of you.".into(), Tone::Good)
        }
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
        (MonsterKind::Tusker, AttackKind::Blow) => "gores",
        (MonsterKind::Cutpurse, _) => "nicks",
        (MonsterKind::Angler, AttackKind::Blow) => "bites",
        (MonsterKind::Rattler, _) => "claws",
        (MonsterKind::Turnkey, AttackKind::Blow) => "cudgels",

        (MonsterKind::WildWarden, AttackKind::Smash) => "hammers",
        (MonsterKind::WildWarden | MonsterKind::BoneBishop, AttackKind::Lance) => "lances",
        _ => plain_verb(attack),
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
        AttackKind::Charge => "tramples",
        AttackKind::Hook => "hooks",
        AttackKind::Burst => "bursts over",
        AttackKind::Reap => "sweeps into",
        AttackKind::Coals => "flings coals over",
        AttackKind::Riposte => "turns your blow back on",
        AttackKind::Pounce => "comes down on",
        AttackKind::Wave => "breaks a wave over",
        AttackKind::Call => "calls out at",
    }
}

fn wind_up(kind: Option<MonsterKind>, attack: AttackKind) -> &'static str {
    match (kind, attack) {
        (None, _) | (_, AttackKind::Blow) => "gathers itself",
        (Some(MonsterKind::Golem), _) => "grinds its fists aloft",
        (Some(MonsterKind::Warden | MonsterKind::WildWarden), AttackKind::Smash) => {
            "rises to its full height"
        }
        (_, AttackKind::Smash) => "heaves back for a blow",
        (_, AttackKind::Spit) => "rears, throat swelling",
        (_, AttackKind::Lance) => "levels its lance",
        (_, AttackKind::Gaze | AttackKind::Ray) => "opens its eye",
        (_, AttackKind::Charge) => "lowers its head to charge",
        (_, AttackKind::Hook) => "draws back a hook",
        (_, AttackKind::Burst) => "swells",
        (_, AttackKind::Reap) => "draws back for a wide sweep",
        (_, AttackKind::Coals) => "scoops up coals",
        (_, AttackKind::Riposte) => "raises its guard, and waits for you",
        (_, AttackKind::Pounce) => "crouches to spring",
        (_, AttackKind::Wave) => "draws the water in",
        (_, AttackKind::Call) => "draws breath to call",
    }
}

fn miss(attack: AttackKind) -> &'static str {
    match attack {
        AttackKind::Blow | AttackKind::Burst | AttackKind::Riposte | AttackKind::Call => {
            "strikes, and misses"
        }
        AttackKind::Charge => "thunders past",
        AttackKind::Hook => "casts, and misses you",
        AttackKind::Reap => "sweeps the air",
        AttackKind::Coals => "sets the floor alight",
        AttackKind::Pounce => "lands where you stood",
        AttackKind::Wave => "wastes a wave",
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
        DamageSource::Fire => (format!("the flames catch {it}"), Tone::Plain),
        DamageSource::Burst => (format!("spores choke {it}"), Tone::Plain),
        DamageSource::Fall => (format!("the fall breaks {it}"), Tone::Accent),
        DamageSource::Crossfire => (format!("{it} is in the way, and is hit"), Tone::Good),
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
        MonsterKind::Warden | MonsterKind::WildWarden => "kneels, and does not rise",
        MonsterKind::Tusker => "keels over",
        MonsterKind::Cutpurse => "dies, out of pocket",
        MonsterKind::Angler => "floats, belly up",
        MonsterKind::Puffball => "splits open",
        MonsterKind::Rattler => "is only bones",
        MonsterKind::Sexton => "drops its spade",
        MonsterKind::Stoker => "goes cold",
        MonsterKind::Turnkey => "falls, jingling",
        MonsterKind::Cellarer => "runs dry",
        MonsterKind::DrownedMother => "sinks for the last time",
        MonsterKind::BoneBishop => "joins the relics",
    }
}
