//! The words for what only Wild has. The HUD, the log and the docs' tables all use these.

use crate::content::{
    AMBUSH_POWER, BLAST_POWER, BOLT_POWER, BOLT_RANGE, Class, Colour, Effect, FIRE_POWER, FIRE_RANGE,
    FROST_RANGE, FROST_TURNS, HEALING_PERCENT, RAGE_POWER, Species, Trick, VANISH_TURNS,
};
use crate::rules::{Enemy, State, View};

pub const PRIMER: &[&str] = &[
    "Slay the Ash King on floor 12. Nothing moves until you do, and whatever steps up to you is yours to strike first.",
    "Steps make you hungry. Each floor has one loaf, which shows through the fog and is never on your way.",
    "Fire lands on marked tiles after one turn. Step off, and let it burn whoever else stands there.",
    "One colour of potion heals, and so does a new level. Drink a potion to learn it, or read a scroll, which also lifts the fog.",
    "Use your trick often. Kills bring it back.",
];
pub const ADVICE: &str = "Find the purple stairs. Each floor has one loaf to eat.";
pub const SCROLL: &str = "lifts this floor's fog, and names the potions that you carry";

pub fn effect(effect: Effect) -> String {
    match effect {
        Effect::Healing => format!("restores {HEALING_PERCENT}% of your HP"),
        Effect::Fire => format!("burns all within {FIRE_RANGE} steps for {FIRE_POWER}x your attack"),
        Effect::Frost => format!("stuns all within {FROST_RANGE} steps for {FROST_TURNS} turns"),
        Effect::Rage => format!("halves HP, for {RAGE_POWER}x attack on this floor"),
    }
}

pub fn tasted(colour: Colour, effect: Effect, hp: u16) -> String {
    let outcome = match effect {
        Effect::Healing => format!("You recover {hp} HP."),
        Effect::Fire => "Flames leap out around you.".into(),
        Effect::Frost => "All around you freezes.".into(),
        Effect::Rage => format!("It takes {hp} HP, and gives {RAGE_POWER}x attack until the stairs."),
    };
    format!("The {} is {}. {outcome}", colour.loot().name(), effect.name())
}

pub fn trick(trick: Trick) -> String {
    match trick {
        Trick::Bash => "strikes, stuns and throws back all beside you".into(),
        Trick::Bolt => format!("hits the nearest enemy within {BOLT_RANGE} steps for {BOLT_POWER}x attack"),
        Trick::Vanish => {
            format!("hides you for {VANISH_TURNS} turns, or until a blow at {AMBUSH_POWER}x attack")
        }
    }
}

pub fn used(trick: Trick) -> &'static str {
    match trick {
        Trick::Bash => "You swing your shield.",
        Trick::Bolt => "A bolt leaps from your staff.",
        Trick::Vanish => "You vanish. Slip away, or strike.",
    }
}

pub fn habit(species: Species) -> &'static str {
    match species {
        Species::Rat => "comes straight at you",
        Species::Wraith => "passes through walls",
        Species::Spitter => "spits fire along a line",
        Species::Cinder => "bursts when beside you",
        Species::Ghoul => "makes you hungry as it bites",
        Species::King => "breathes fire four ways",
    }
}

pub fn warning(species: Species) -> String {
    match species {
        Species::King => "No stairs lead on. Slay the Ash King.".into(),
        _ => format!("New here: the {}. It {}.", species.name(), habit(species)),
    }
}

/// What it does as it marks its tiles, and as the blast lands.
pub fn blast(species: Species) -> [&'static str; 2] {
    match species {
        Species::Cinder => ["swells. Step back!", "bursts."],
        Species::King => ["draws breath. Step out of line!", "breathes fire."],
        _ => ["takes aim. Step out of line!", "spits fire."],
    }
}

pub fn state(state: State) -> Option<&'static str> {
    match state {
        State::Aiming(_) => Some("about to fire"),
        State::Stunned(_) => Some("stunned"),
        State::Ready | State::Reloading(_) => None,
    }
}

pub fn forecast(view: View, enemy: Enemy) -> String {
    let power = if view.rules().breed(enemy.species).blast.is_some() { BLAST_POWER } else { 1 };
    format!("Up to {} damage. It {}", view.worst_damage(power), habit(enemy.species))
}

pub fn epilogue(class: Class) -> &'static str {
    match class {
        Class::Warrior => {
            "You lay your shield on his cold throne and climb toward the morning. Nothing rebuilds behind you."
        }
        Class::Mage => "You carry his last ember up twelve floors, and light an ordinary stove with it.",
        Class::Rogue => "The crown fetches less than you hoped. It buys a bakery.",
    }
}
