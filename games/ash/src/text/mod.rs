//! How the game's facts are put to the player.

pub mod wild;

use crate::content::{GOLD_XP, Loot, Revision, Species};
use crate::rules::{Cause, Enemy, Event, Ground, Hero, Refusal, View};
use stairwell_scene::{Dir, Ruleset, Text, Tone, capitalised, counted};
use strum::VariantArray;

pub const TITLE: &str = "Dungeon of Ash";
pub const SUBTITLE: &str = "A tiny turn-based descent. Every step gives the dungeon a turn too.";

pub static RULESETS: [Ruleset; 2] = [
    Ruleset {
        id: "classic",
        name: "Classic",
        description: "An endless descent.",
        revision: Revision::CLASSIC.rules().number,
    },
    Ruleset {
        id: "wild",
        name: "Wild",
        description: "Twelve floors, a trick each, and a king to slay.",
        revision: Revision::WILD.rules().number,
    },
];

pub const PRIMER: &[&str] = &[
    "Find the stairs on each floor, and go as deep as you can. Nothing moves until you do.",
    "Walk into a rat or a wraith to strike it. Meet them in a corridor, one at a time.",
    "Wounds do not heal with time. Drink a potion, or hold out for your next level.",
    "Walk over things to take them. Gold is worth a little XP.",
    "Every step makes you hungrier, and there is no food. Do not linger.",
];
pub const ADVICE: &str = "There is no food here, so make for the purple stairs.";

/// At or under this percentage, hunger is shown as a warning.
pub const LOW_HUNGER: u8 = 20;

pub fn ruleset(revision: Revision) -> &'static Ruleset {
    &RULESETS[usize::from(revision.rules().is_wild)]
}

/// Of a ruleset, the revision with this number.
pub fn find_revision(of: &Ruleset, number: u16) -> Option<Revision> {
    Revision::VARIANTS.iter().copied().find(|&it| ruleset(it) == of && it.rules().number == number)
}

pub fn event(event: Event) -> (Text, Tone) {
    let (text, tone) = match event {
        Event::Arrived { floor } => {
            (format!("Floor {floor}: the ash remembers your footsteps."), Tone::Accent)
        }
        Event::Descended => ("You descend the stairs.".into(), Tone::Magic),
        Event::Waited => ("You wait. The dungeon does not.".into(), Tone::Muted),
        Event::Found { loot } => found(loot),
        Event::Drank { healed: 0 } => ("You drink a potion, but have no wounds to heal.".into(), Tone::Muted),
        Event::Drank { healed } => (format!("You drink a potion and recover {healed} HP."), Tone::Good),
        Event::Struck { target, damage } => {
            (format!("You strike the {} for {damage} damage.", target.name()), Tone::Plain)
        }
        Event::Slew { target, xp } => {
            (format!("The {} dissolves into ash. +{xp} XP.", target.name()), Tone::Good)
        }
        Event::Levelled { level } => {
            (format!("You reach level {level}, stronger and fully healed."), Tone::Accent)
        }
        Event::Hurt { by: Cause::Enemy(enemy), damage } => {
            (format!("The {} hits you for {damage} damage.", enemy.name()), Tone::Danger)
        }
        Event::Hurt { by: Cause::Hunger, damage } => {
            (format!("Hunger gnaws at you for {damage} damage."), Tone::Danger)
        }
        Event::Died { by: Cause::Enemy(enemy) } => (format!("The {} kills you.", enemy.name()), Tone::Danger),
        Event::Died { by: Cause::Hunger } => ("You starve to death.".into(), Tone::Danger),
        Event::Warned { of } => (wild::warning(of), Tone::Danger),
        Event::FoundKnown { effect } => (format!("You find a potion of {}.", effect.name()), Tone::Good),
        Event::Tasted { colour, effect, hp } => (wild::tasted(colour, effect, hp), Tone::Magic),
        Event::Read => ("The scroll burns away, and the fog with it.".into(), Tone::Info),
        Event::Named { colour, effect } => {
            (format!("{} is {}: it {}.", colour.name(), effect.name(), wild::effect(effect)), Tone::Info)
        }
        Event::UsedTrick { trick } => (wild::used(trick).into(), Tone::Magic),
        Event::TrickReady { trick } => (format!("{} is ready again.", trick.name()), Tone::Info),
        Event::Reappeared => ("You can be seen again.".into(), Tone::Info),
        Event::Aimed { by } => (format!("The {} {}", by.name(), wild::blast(by)[0]), Tone::Accent),
        Event::Blasted { by } => (format!("The {} {}", by.name(), wild::blast(by)[1]), Tone::Plain),
        Event::Burned { target, damage } => {
            (format!("The {} burns for {damage} damage.", target.name()), Tone::Plain)
        }
        Event::Drained { hunger } => (format!("It feeds on you. Hunger falls by {hunger}%."), Tone::Danger),
        Event::Won => ("The fog lifts. Somewhere above, it is morning.".into(), Tone::Accent),
    };
    (text.into(), tone)
}

fn found(loot: Loot) -> (String, Tone) {
    match loot {
        Loot::Potion | Loot::GreenPotion | Loot::MilkyPotion => {
            (format!("You find a {}. Its label is missing.", loot.name()), Tone::Good)
        }
        Loot::Bread => ("You eat the bread. It is mostly bread.".into(), Tone::Good),
        Loot::Scroll => ("You find a sealed scroll. Knowledge waits inside.".into(), Tone::Info),
        Loot::Gold => (format!("You pocket a few gold coins. +{GOLD_XP} XP."), Tone::Accent),
    }
}

pub fn refusal(refusal: Refusal) -> (Text, Tone) {
    let text = match refusal {
        Refusal::Wall => "A cold wall blocks the way.",
        Refusal::NoPotion => "No potion to drink.",
        Refusal::NoEnemy => "No enemy is adjacent to attack.",
        Refusal::Diagonal => "Nothing here moves diagonally.",
        Refusal::Over => "The run is over.",
        Refusal::NoHealing => "You carry no potion that you know to heal. Try one by its colour.",
        Refusal::NoScroll => "No scroll to read.",
        Refusal::NothingToLearn => "A scroll could tell you nothing new here.",
        Refusal::TrickNotReady => "Your trick is not ready. Kills bring it back.",
        Refusal::NoEnemyInRange => "No enemy is in range.",
    };
    (text.into(), Tone::Muted)
}

/// For a run that is over.
pub fn epitaph(view: View) -> String {
    let fate = match view.death() {
        Some(Cause::Enemy(enemy)) => format!("was slain by {}", one(enemy)),
        Some(Cause::Hunger) => "died of hunger".into(),
        None => "slew the Ash King".into(),
    };
    let hero = view.hero();
    format!("Your level {} {} {fate} after {}.", hero.level, hero.class.name(), counted(view.turn(), "turn"))
}

/// Empty while the run goes on.
pub fn fate(view: View) -> String {
    match view.death() {
        Some(Cause::Enemy(enemy)) => format!("Killed by {}", one(enemy)),
        Some(Cause::Hunger) => "Killed by hunger".into(),
        None if view.has_won() => "Won".into(),
        None => String::new(),
    }
}

fn one(species: Species) -> String {
    format!("{} {}", if species == Species::King { "the" } else { "a" }, species.name())
}

pub fn hunger(hero: &Hero) -> Option<&'static str> {
    match hero.hunger {
        0 => Some("Starving"),
        1..=LOW_HUNGER => Some("Hungry"),
        _ => None,
    }
}

pub fn starvation(view: View) -> Option<&'static str> {
    view.hero().is_starving().then_some(match view.hero().potions {
        _ if view.rules().bread > 0 => "You are starving, and every step costs health. Find bread.",
        0 => "You are starving, and every step costs health.",
        _ => "You are starving, and every step costs health. Drink a potion.",
    })
}

/// For a hero who stands on a marked tile.
pub fn peril(is_clear: &dyn Fn(Dir) -> bool) -> Text {
    let ways = Dir::CARDINAL.into_iter().zip(["north", "east", "south", "west"]);
    let clear: Vec<&str> = ways.filter(|&(way, _)| is_clear(way)).map(|(_, name)| name).collect();
    match clear.is_empty() {
        true => "A blast is about to land on you. No step is clear.".into(),
        false => format!("A blast is about to land on you. Clear: {}.", clear.join(", ")).into(),
    }
}

pub fn enemy(view: View, enemy: Enemy) -> String {
    let name = enemy.species.name();
    if !view.rules().shows_enemy_hp {
        return name.into();
    }
    let state = wild::state(enemy.state).map(|state| format!(", {state}")).unwrap_or_default();
    format!("{name} ({}/{} HP{state}; {})", enemy.hp, view.full_hp(enemy), wild::habit(enemy.species))
}

pub fn heading(species: Species) -> Text {
    capitalised(species.name()).into()
}

/// As [`ground`], with what a potion is known to do.
pub fn item(view: View, lying: Ground) -> String {
    let colour = if let Ground::Item(loot) = lying { loot.colour() } else { None };
    match colour.and_then(|colour| view.known_effect(colour)) {
        Some(effect) => format!("{} of {}", ground(lying), effect.name()),
        None => ground(lying).into(),
    }
}

pub fn ground(ground: Ground) -> &'static str {
    match ground {
        Ground::Fog => "unexplored",
        Ground::Wall => "wall",
        Ground::Floor => "floor",
        Ground::Stairs => "stairs down",
        Ground::Item(loot) => loot.name(),
    }
}

pub fn summary(view: View) -> String {
    let (hero, rules) = (view.hero(), if view.rules().is_wild { "Wild " } else { "" });
    match view.has_won() {
        true => format!("Won as a {rules}{} of level {}", hero.class.name(), hero.level),
        false => format!("{rules}{}, level {}, floor {}", hero.class.name(), hero.level, view.floor()),
    }
}

pub fn supplies(hero: &Hero) -> String {
    format!("{}, {}", counted(hero.potions, "potion"), counted(hero.scrolls, "scroll"))
}
