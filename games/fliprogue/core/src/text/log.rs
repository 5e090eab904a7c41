//! What the log says of Events and Refusals.
//!
//! Routine phrases are short enough for two to share a line: "Door creaks. Rat hits you."

use super::compressed::{Compressed, compress};
use super::heroes::gear;
use super::table::{Pairs, Texts, packed, pairs, texts};
use super::things::{POTIONS, wand};
use super::{Line, cause, perk, species_short, status, thing};
use crate::content::{Class, Hazard, Perk, Potion, Scroll, Status, Terrain, Trap};
use crate::rules::{Cause, Ending, Event, PrayerResult, Refusal, Thing};
use Mood::{Bad, Good, Magic, Minor, Plain};
use strum::EnumCount;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    pub text: Line,
    pub mood: Mood,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    /// Filler, which a full line drops first.
    Minor,
    Plain,
    Good,
    Bad,
    Magic,
}

/// Where a template takes its subject.
const BLANK: u8 = b'@';

/// Each follows the potion's name.
const QUAFF_PHRASES: Texts<{ Potion::COUNT }> = texts![
    "Wounds close.",
    "Seams strain.",
    "Bitter, clean.",
    "Cool as clay.",
    "Light feet.",
    "Ah.",
    "It goes down hot.",
    "Your teeth ring.",
    "Lamps out.",
    "The room swims.",
];

/// Each names the scroll, which is how the hero comes to know it.
const READ_PHRASES: Texts<{ Scroll::COUNT }> = texts![
    "Identify.",
    "Weapon enchanted.",
    "Armor enchanted.",
    "Fire Bloom!",
    "Blink. Space folds.",
    "Mapping. The walls confess.",
    "Fear. A dread word.",
    "Charge. Power seeps back.",
    "Phase. Walls forget you.",
    "Secrets revealed.",
    "Decurse. It lets go.",
    "Call. Everything heard.",
];

/// When a status comes upon the hero, and when it goes.
const STATUS_PHRASES: Pairs<{ Status::COUNT }> = pairs![
    ("You catch fire!", "You stop burning."),
    ("Poisoned!", "Poison fades."),
    ("You slow down.", "You speed up."),
    ("Terror!", "Nerve returns."),
    ("Blinded!", "You can see."),
    ("Confused!", "Head clears."),
    ("You can't move!", "You can move."),
    ("Warded.", "Ward fades."),
    ("", ""),
];

/// Nothing for what is only drawn, or what the next Event tells better.
pub fn phrase(event: Event, class: Class) -> Option<Phrase> {
    let (mood, templates, index) = template(event);
    let mut text = Line::new();
    templates.spell(index, &mut |letter| {
        if letter == BLANK {
            add_subject(&mut text, event, class);
        } else {
            text.add_byte(letter);
        }
    });
    let (suffixes, index) = match event {
        Event::Quaffed(potion) => (compress!(&[QUAFF_PHRASES.joined()]), potion as u8),
        Event::Read(scroll) => (compress!(&[READ_PHRASES.joined()]), scroll as u8),
        Event::Gained(status) => (compress!(&[STATUS_PHRASES.0.joined()]), status as u8),
        Event::Recovered(status) => (compress!(&[STATUS_PHRASES.1.joined()]), status as u8),
        _ => (Compressed(&[]), 0),
    };
    suffixes.add_to(&mut text, index);
    if let Event::Afflicted { status: ailment, .. } = event {
        text.add(status(ailment)).add(".");
    }
    (!text.is_empty()).then_some(Phrase { text, mood })
}

fn add_subject(line: &mut Line, event: Event, class: Class) -> &mut Line {
    let name = match event {
        Event::Hit { species, .. }
        | Event::Harmed { species, .. }
        | Event::Dodged { species, .. }
        | Event::Slew { species, .. }
        | Event::Toppled { species, .. }
        | Event::Pushed { species }
        | Event::Afflicted { species, .. }
        | Event::Soothed { species }
        | Event::Woke { species }
        | Event::FoundMonster { species, .. }
        | Event::Barred { by: species }
        | Event::Struck { by: species }
        | Event::Shot { by: species }
        | Event::Missed { by: species } => species_short(species),
        Event::Took { thing: it, .. } | Event::Dropped(it) | Event::Identified(it) | Event::Wore(it) => {
            return line.add(&thing(it));
        }
        Event::PerkWorked { perk: it, .. } | Event::Learned(it) => perk(it),
        Event::Quaffed(potion) | Event::Shattered { potion, .. } => POTIONS.0.get(potion as usize),
        Event::Zapped(it) => wand(it),
        Event::Improved(slot) => gear(class, slot),
        Event::Ended(Ending::Died(of)) => cause(of),
        Event::ReachedLevel(level) => return line.number(level),
        _ => "",
    };
    line.add(name)
}

/// Empty where nothing is said, or where a table above says it all.
fn template(event: Event) -> (Mood, Compressed, u8) {
    packed!(match event {
        Event::Flew { .. } | Event::LostTurn { .. } => (Minor, ""),
        Event::Suffered(Cause::Monster(_) | Cause::ArrowTrap | Cause::Fall) => (Minor, ""),

        Event::Rested => (Minor, "You wait."),
        Event::Mended => (Minor, "You rest. +1 HP."),
        Event::Ate => (Good, "Dry, but dinner."),
        Event::Strayed(Status::Afraid) => (Bad, "You shrink back."),
        Event::Strayed(_) => (Bad, "You reel."),
        Event::Slid => (Plain, "You slide."),
        Event::Teetered => (Bad, "You catch the edge!"),
        Event::Fell => (Bad, "Down. Down. Stone."),
        Event::Waded => (Plain, "You wade in."),
        Event::Trod(Terrain::Sand) => (Minor, "Soft sand."),
        Event::Trod(Terrain::Ice) => (Minor, "Slick ice."),
        Event::Trod(_) => (Minor, "A puddle."),
        Event::DoorOpened => (Minor, "Door creaks."),
        Event::OnStairs { up: true } => (Plain, "Stairs up. Press OK."),
        Event::OnStairs { up: false } => (Plain, "Stairs down. Press OK."),
        Event::TookStairs { up: true } => (Plain, "You climb."),
        Event::TookStairs { up: false } => (Plain, "You descend."),
        Event::Teleported { .. } => (Minor, "Elsewhere."),

        Event::Hit { .. } => (Plain, "You hit @."),
        Event::Harmed { .. } => (Minor, "@ is hurt."),
        // The tile picks the wording, so that variety costs no dice.
        Event::Dodged { at, .. } if (at.x ^ at.y) & 1 == 0 => (Plain, "@ dodges."),
        Event::Dodged { .. } => (Plain, "You miss @."),
        Event::Slew { .. } => (Good, "@ dies."),
        Event::Pushed { .. } => (Plain, "@ staggers."),
        Event::Toppled { .. } => (Good, "@ falls."),
        Event::Split { .. } => (Bad, "Slime splits."),
        Event::Afflicted { .. } => (Good, "@ is "),
        Event::Soothed { .. } => (Plain, "@ looks better."),
        Event::PerkWorked { perk: Perk::Cleave, .. } => (Minor, "@!"),
        Event::PerkWorked { .. } => (Good, "@!"),

        Event::Woke { .. } => (Plain, "@ wakes."),
        Event::Struck { .. } => (Bad, "@ hits you."),
        Event::Shot { .. } => (Bad, "@ shoots."),
        Event::Missed { .. } => (Plain, "@ misses you."),
        Event::BatBlinked { .. } => (Minor, "Bat blinks."),
        Event::BatSipped => (Bad, "Bat sips."),
        Event::Breathed => (Bad, "Dragonfire!"),
        Event::Engulfed => (Bad, "Cube swallows you!"),
        Event::Digested => (Bad, "Cube digests."),
        Event::MimicSprang { .. } => (Bad, "It has teeth!"),
        Event::WardenRose { .. } => (Bad, "The Warden rises."),
        Event::WardenFollowed { .. } => (Bad, "The Warden follows."),

        Event::Barred { .. } => (Bad, "@ bars the stairs."),
        Event::Unbarred => (Good, "The stairs open."),
        Event::Suffered(Cause::Fire) => (Bad, "You burn."),
        Event::Suffered(Cause::Poison) => (Bad, "Poison bites."),
        Event::Suffered(Cause::Starvation) => (Bad, "Hunger gnaws."),
        Event::Gained(Status::Warded) => (Minor, ""),
        Event::Gained(_) => (Bad, ""),
        Event::Recovered(_) => (Plain, ""),
        Event::Doused => (Good, "Hiss. Relief."),
        Event::GrewHungry => (Bad, "You are hungry."),
        Event::BeganToStarve => (Bad, "You are starving!"),
        Event::CinderFlared => (Bad, "Cinder flares."),
        Event::QuartzGlowed => (Magic, "Quartz glows."),
        Event::StaffRecharged => (Magic, "Staff recharges."),
        Event::ReachedLevel(_) => (Good, "Level @!"),
        Event::Learned(_) => (Good, "You learn @."),
        Event::Ended(Ending::Won) => (Good, "Home with the Orb."),
        Event::Ended(Ending::Died(_)) => (Bad, "Killed by @."),

        Event::Dew { .. } => (Good, "Sweet dew."),
        Event::Burst { .. } => (Minor, "Flames leap."),
        Event::Hissed => (Minor, "Fire hisses."),
        Event::Froze { .. } => (Magic, "Water freezes."),
        Event::FlamesDied => (Minor, "Flames die."),
        Event::Billowed(Hazard::Smoke) => (Magic, "Smoke rolls."),
        Event::Billowed(_) => (Bad, "Hiss. Poison gas!"),
        Event::Flashed => (Bad, "The gas goes up!"),
        Event::DoorBurned => (Plain, "A door burns away."),
        Event::SnareBurned => (Plain, "A snare burns."),
        Event::Melted => (Plain, "Ice melts."),
        Event::Sprang(Trap::Arrow) => (Bad, "Click. An arrow!"),
        Event::Sprang(Trap::Fire) => (Bad, "Click. Fire!"),
        Event::Sprang(Trap::Snare) => (Bad, "A snare!"),
        Event::Sprang(Trap::Poison) => (Bad, "A needle!"),
        Event::FoundTrap { .. } => (Good, "You spot a trap."),
        Event::FoundDoor { .. } => (Good, "A secret door!"),
        Event::FoundMonster { .. } => (Bad, "A hidden @!"),
        Event::GratesOpened { by_key: true } => (Good, "Grates unlock."),
        Event::GratesOpened { by_key: false } => (Good, "Click. Grates rise."),
        Event::Prayed(PrayerResult::Secrets) => (Magic, "The god points."),
        Event::Prayed(PrayerResult::Health) => (Good, "A small mercy."),
        Event::Prayed(PrayerResult::Silence) => (Plain, "The god is out."),

        Event::Took { thing: Thing::Orb, .. } => (Magic, "The Orb! Run."),
        Event::Took { thing: Thing::Gear, .. } => (Minor, "Old gear."),
        Event::Took { .. } => (Good, "Got @."),
        Event::Left(_) => (Plain, "Pack full."),
        Event::Dropped(_) => (Plain, "Left @."),
        Event::Improved(_) => (Good, "@ improves."),
        Event::GearOfNoUse => (Plain, "Yours is better."),
        Event::Quaffed(potion) if potion.is_harmful() => (Bad, "@. "),
        Event::Quaffed(_) => (Magic, "@. "),
        Event::Shattered { .. } => (Magic, "@ splashes."),
        Event::Clattered => (Plain, "It clatters."),
        Event::Floated => (Plain, "Plop. It floats."),
        Event::ItemFell => (Plain, "It lands far below."),
        Event::WashedUp => (Minor, "It washes up."),
        Event::Read(_) => (Magic, ""),
        Event::NothingHappened => (Plain, "Nothing happens."),
        Event::Identified(_) => (Magic, "It is @."),
        Event::Zapped(_) => (Minor, "You zap @."),
        Event::Wore(Thing::Charm { cursed: true, .. }) => (Bad, "@!"),
        Event::Wore(_) => (Magic, "@ on."),
        Event::TookOff(_) => (Plain, "Charm off."),
    })
}

/// Nothing for a wall, which speaks for itself.
#[inline(never)] // Smaller on the device.
pub fn refusal(refusal: Refusal) -> Option<&'static str> {
    let text = packed!(match refusal {
        Refusal::Impossible | Refusal::Wall => "",
        Refusal::Grate => "Shut. Find a key or button.",
        Refusal::NoOrb => "Not without the Orb.",
        Refusal::Barred => "Barred. Slay its keeper.",
        Refusal::ButtonIsDown => "It stays down.",
        Refusal::Engulfed => "Cut your way out.",
        Refusal::TooStarved => "Too starved to wait.",
        Refusal::NoRations => "No rations.",
        Refusal::NotHungry => "Not hungry.",
        Refusal::PackFull => "Pack full.",
        Refusal::GroundFull => "Ground full.",
        Refusal::Clings => "It clings.",
        Refusal::NoCharges => "No charges.",
        Refusal::OutOfSight => "Out of sight.",
        Refusal::NoTarget => "No target.",
        Refusal::TooPoor => "Not enough gold.",
    });
    (!text.is_empty()).then_some(text)
}
