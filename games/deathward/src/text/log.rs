//! The log: a line for each percept that is news.

use super::things::{noun, phrase};
use super::{capitalised, killer, monster_events, names, title};
use crate::content::TerrainKind;
use crate::content::{Effect, FLOORS, Gear, Slot, Trap};
use crate::perception::{Fate, Percept, Thing, Threat};
use crate::rules::{HeroEvent, ItemEvent, Refusal};
use stairwell_scene::Tone;

pub(super) type Line = (String, Tone);

pub fn line(percept: Percept) -> Option<Line> {
    Some(match percept {
        Percept::Hero(event) => return of_hero_event(event),
        Percept::Monster { who, what } => return monster_events::line(who.kind, what),
        Percept::Item { thing, what } => of_item(thing, what),
        Percept::Sprang { effect, is_known, by_player, .. } => of_springing(effect, is_known, by_player),
        Percept::Met { terrain: TerrainKind::Water, .. } => ("You wade in.".into(), Tone::Muted),
        Percept::Met { terrain: TerrainKind::Brazier, .. } => {
            ("The brazier goes over, and its coals spill.".into(), Tone::Accent)
        }
        // A door is no news, and a fall or a burn has a line of its own.
        Percept::Met { .. } => return None,
        // The HUD counts poison down, and a line a turn would bury the fight.
        Percept::Suffered { lingering: true, .. } => return None,
        Percept::Suffered { damage: 0, .. } => ("It glances off your armour.".into(), Tone::Muted),
        Percept::Suffered { from, damage, .. } => (format!("{} for {damage}.", wounding(from)), Tone::Danger),
        Percept::Ended(Fate::Won) => ("It is over, and for once the body is not yours.".into(), Tone::Accent),
        Percept::Ended(Fate::Died(threat)) => {
            (format!("You are killed by {}.", killer(threat)), Tone::Danger)
        }
        Percept::Learned(lesson) if !lesson.is_new => {
            (format!("You know it from another dungeon: {}.", title(lesson.entry)), Tone::Accent)
        }
        Percept::Learned(lesson) => (format!("The Kodex records \"{}\".", title(lesson.entry)), Tone::Accent),
    })
}

/// The line that opens a run.
pub fn arrival(floor: u8, run: u32) -> String {
    const RETURNS: [&str; 5] = [
        "You wake at the gate. The stone has not moved.",
        "The gate again. You know a little more of the way.",
        "You wake with empty hands and a long memory.",
        "The dark has new tenants. The walls are old friends.",
        "You get up. It is becoming a habit.",
    ];
    match run {
        _ if floor > 1 => format!("Floor {floor} is as you left it."),
        0 | 1 => format!("The gate shuts behind you. There are {FLOORS} floors, all of them down."),
        _ => format!("Run {run}. {}", RETURNS[(run - 2) as usize % RETURNS.len()]),
    }
}

/// The line that opens a run after a winner has started over.
pub fn arrival_in_new_dungeon(run: u32) -> String {
    format!("Run {run}. The stone is cut anew, and your map is blank.")
}

/// `None` where the board makes the reason obvious.
pub fn refusal(refusal: Refusal) -> Option<&'static str> {
    Some(match refusal {
        Refusal::Impossible | Refusal::Wall => return None,
        Refusal::Chasm => "It is a long way down, and it is not the way down.",
        Refusal::StairsSealed => "The stairs are barred while their keeper lives.",
        Refusal::CannotLeap => "You cannot leap in these boots.",
        Refusal::NoRoomToLeap => "There is no room to leap that way.",
        Refusal::NoStairs => "No stairs lead that way from here.",
        Refusal::GateIsShut => "The gate is shut. The only way out is down.",
        Refusal::NothingHere => "There is nothing here to take.",
        Refusal::NothingWanted => "Nothing here is a plain gain. Choose from the list.",
        Refusal::EmptySlot => "That slot is empty.",
        Refusal::PackFull => "Your pack has no room for that.",
        Refusal::NotAPotion => "Only a potion will coat a blade.",
        Refusal::TooPoor => "Too little gold, and the vendor gives the dying no credit.",
        Refusal::CannotLand => "Choose empty floor that is on your map.",
    })
}

fn of_hero_event(event: HeroEvent) -> Option<Line> {
    let (text, tone) = match event {
        HeroEvent::Stepped { .. } | HeroEvent::Leapt { .. } | HeroEvent::Swung { .. } => return None,
        HeroEvent::Arrived { floor, down } => return Some(of_stairs(floor, down)),
        HeroEvent::Healed(amount) => return Some((format!("You recover {amount} health."), Tone::Good)),
        HeroEvent::Found(found) => {
            return Some((format!("You find {}.", super::set_piece_name(found)), Tone::Accent));
        }
        HeroEvent::Dragged { .. } => ("You are hauled in.", Tone::Danger),
        HeroEvent::LeftArena => ("Behind you, it goes back to its post and mends.", Tone::Info),
        HeroEvent::StairsOpened => ("The bars slide back from the stairs.", Tone::Accent),
        HeroEvent::Teleported { .. } => ("You are elsewhere.", Tone::Magic),
        HeroEvent::Stumbled => ("You blunder into something solid.", Tone::Muted),
        HeroEvent::ClimbedOut => ("You haul yourself back onto the floor.", Tone::Plain),
        HeroEvent::LostTurn => ("The ice holds you.", Tone::Danger),
        HeroEvent::Gained(effect) if effect.is_harmful() => (onset_and_end(effect).0, Tone::Danger),
        HeroEvent::Gained(effect) => (onset_and_end(effect).0, Tone::Good),
        HeroEvent::Lost(effect) => (onset_and_end(effect).1, Tone::Info),
        HeroEvent::Vanished => ("You fade from the sight of the living.", Tone::Magic),
        HeroEvent::Exposed => ("You have given yourself away.", Tone::Info),
        HeroEvent::GearWorked(gear) => return Some((of_gear(gear), Tone::Magic)),
        HeroEvent::PhoenixRose => ("You die, burn, and stand up out of the ashes.", Tone::Accent),
        HeroEvent::CoatWoreOff => ("Your blade is dry again.", Tone::Info),
        HeroEvent::Firestorm => ("Fire falls on all that you can see.", Tone::Magic),
        HeroEvent::Thunderclap => ("The air splits.", Tone::Magic),
        HeroEvent::Fizzled => ("The words are spoken, and nothing obeys.", Tone::Muted),
        HeroEvent::Identify => ("The words go through your pack, looking for a stranger.", Tone::Magic),
        HeroEvent::Insight => ("You remember a death that you never died.", Tone::Magic),
    };
    Some((text.into(), tone))
}

fn of_stairs(floor: u8, down: bool) -> Line {
    match (floor, down) {
        (FLOORS, true) => (format!("Floor {floor}. There are no more stairs."), Tone::Accent),
        (_, true) => (format!("You go down to floor {floor}."), Tone::Info),
        (_, false) => (format!("You climb back to floor {floor}."), Tone::Info),
    }
}

fn onset_and_end(effect: Effect) -> (&'static str, &'static str) {
    match effect {
        Effect::Swift => ("The world slows around you.", "The world catches up."),
        Effect::Mighty => ("Your weapon weighs nothing.", "Your borrowed strength is called in."),
        Effect::Stoneskin => ("Your skin sets hard.", "You are soft again."),
        Effect::Regenerating => ("Your wounds begin to close.", "Your flesh stops mending."),
        Effect::Vigor => ("A shield of breath gathers round you.", "Your shield is gone."),
        Effect::Raging => ("You stop caring what it costs.", "Your fury burns out."),
        Effect::Warded => ("The air thickens in your defence.", "The air thins again."),
        Effect::Levitating => ("Your feet leave the floor.", "The floor has you back."),
        Effect::Heroic => ("You feel like someone who survives.", "You are only yourself again."),
        Effect::Sanctuary => ("No hand may be raised against you.", "The truce is over."),
        Effect::Poisoned => ("You are poisoned.", "The poison is spent."),
        Effect::Weak => ("Your arms turn to wet rope.", "Your strength returns."),
        Effect::Confused => ("Your feet stop taking orders.", "Your head clears."),
        Effect::Frozen => ("You are frozen where you stand.", "The ice lets go."),
    }
}

fn of_gear(gear: Gear) -> String {
    let work = match gear {
        Gear::Wraithsilk => "turns the dead hand aside",
        Gear::Venomweave => "weeps on your attacker",
        Gear::Cinderplate => "spits embers",
        Gear::GlacialMail => "breathes frost",
        Gear::Fadecloak => "has had enough",
        Gear::LastBreath => "will not let you die. Not this once",
        Gear::BlindingLight => "blazes",
        Gear::RobeOfHades => "takes offence",
        Gear::Rimewalkers => "drink the fire",
        Gear::PhantomBoots => "put you a little to one side",
        Gear::Slipstep => "snatches you away",
        _ => "stirs",
    };
    format!("Your {} {work}.", names::gear(gear))
}

fn of_item(thing: Thing, what: ItemEvent) -> Line {
    let it = phrase(thing);
    match (what, thing) {
        (ItemEvent::Took, Thing::Piece { piece, .. }) if piece.gear.spec().slot == Slot::Weapon => {
            (format!("You take up {it}."), Tone::Good)
        }
        (ItemEvent::Took, Thing::Piece { .. }) => (format!("You put on {it}."), Tone::Good),
        (ItemEvent::Took, _) => (format!("You take {it}."), Tone::Plain),
        (ItemEvent::Left, Thing::Piece { .. }) => (format!("You leave {it}."), Tone::Muted),
        (ItemEvent::Left, _) => (format!("You leave {it}, for lack of room."), Tone::Muted),
        (ItemEvent::Used, Thing::Scroll { .. }) => (format!("You read {it}."), Tone::Magic),
        (ItemEvent::Used, _) => (format!("You drink {it}."), Tone::Magic),
        (ItemEvent::Coated, _) => (format!("You wipe {it} along your blade."), Tone::Magic),
        (ItemEvent::Enchanted, _) => (format!("The words sink in. You now have {it}."), Tone::Good),
        (ItemEvent::Dropped { count: 1 }, _) => (format!("You drop {it}."), Tone::Muted),
        (ItemEvent::Dropped { count }, _) => (format!("You drop {count} x {}.", noun(thing)), Tone::Muted),
        (ItemEvent::Bought { price }, _) => (format!("You buy {it} for {price} gold."), Tone::Plain),
        (ItemEvent::Sold { price }, _) => (format!("You sell {it} for {price} gold."), Tone::Plain),
    }
}

fn of_springing(trap: Trap, is_known: bool, by_player: bool) -> Line {
    let effect = match trap {
        Trap::Dart => "Something hisses out of the wall.",
        Trap::Pit => "The floor gives way.",
        Trap::Gas => "The floor breathes out, green.",
        Trap::Alarm => "A shriek runs down every corridor.",
        Trap::Glyph => "The floor bursts into flame.",
    };
    let text = match (is_known, by_player) {
        (true, true) => format!("{}! {effect}", capitalised(&killer(Threat::Trap(Some(trap))))),
        (true, false) => format!("{} goes off nearby.", capitalised(&killer(Threat::Trap(Some(trap))))),
        (false, true) => format!("A click underfoot. {effect}"),
        (false, false) => format!("A click nearby. {effect}"),
    };
    (text, if by_player { Tone::Danger } else { Tone::Info })
}

fn wounding(from: Threat) -> &'static str {
    match from {
        Threat::Trap(Some(Trap::Dart)) => "The dart finds you",
        Threat::Trap(Some(Trap::Pit)) => "The spikes receive you",
        Threat::Trap(Some(Trap::Glyph)) => "The fire sears you",
        Threat::Venom => "It burns all the way down,",
        Threat::Terrain(TerrainKind::Chasm) => "You go over, and catch the edge,",
        Threat::Terrain(TerrainKind::Brazier) => "The coals pour over you",
        Threat::Terrain(TerrainKind::Fire) => "You stand in fire,",
        Threat::Terrain(_) | Threat::Trap(_) | Threat::Monster(_) | Threat::Minion(_) => "You are hurt",
    }
}
