//! How the game's facts are put to the player.

use crate::content::{GOLD_XP, Loot};
use crate::rules::{Cause, Event, Ground, Hero, Refusal, View};
use stairwell_scene::{Text, Tone};

pub const TITLE: &str = "Dungeon of Ash";
pub const SUBTITLE: &str = "A tiny turn-based descent. Every step gives the dungeon a turn too.";

pub const PRIMER: &[&str] = &[
    "Find the stairs on each floor, and go as deep as you can. Nothing moves until you do.",
    "Walk into a rat or a wraith to strike it. Meet them in a corridor, one at a time.",
    "Wounds do not heal with time. Drink a potion, or hold out for your next level.",
    "Walk over things to take them. Gold is worth a little XP.",
    "Every step makes you hungrier, and there is no food. Do not linger.",
];
/// At or under this percentage, hunger is shown as a warning.
pub const LOW_HUNGER: u8 = 20;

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
    };
    (text.into(), tone)
}

fn found(loot: Loot) -> (String, Tone) {
    match loot {
        Loot::Potion => ("You find a crimson potion. Its label is missing.".into(), Tone::Good),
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
        Refusal::Dead => "The run is over.",
    };
    (text.into(), Tone::Muted)
}

pub fn epitaph(view: View, cause: Cause) -> String {
    let fate = match cause {
        Cause::Enemy(enemy) => format!("was slain by a {}", enemy.name()),
        Cause::Hunger => "died of hunger".into(),
    };
    let hero = view.hero();
    format!("Your level {} {} {fate} after {}.", hero.level, hero.class.name(), count(view.turn(), "turn"))
}

pub fn fate(cause: Cause) -> String {
    match cause {
        Cause::Enemy(enemy) => format!("Killed by a {}", enemy.name()),
        Cause::Hunger => "Killed by hunger".into(),
    }
}

pub fn hunger(hero: &Hero) -> Option<&'static str> {
    match hero.hunger {
        0 => Some("Starving"),
        1..=LOW_HUNGER => Some("Hungry"),
        _ => None,
    }
}

pub fn starvation(hero: &Hero) -> Option<&'static str> {
    hero.is_starving().then_some(match hero.potions {
        0 => "You are starving, and every step costs health.",
        _ => "You are starving, and every step costs health. Drink a potion.",
    })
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
    format!("{}, level {}, floor {}", view.hero().class.name(), view.hero().level, view.floor())
}

pub fn supplies(hero: &Hero) -> String {
    format!("{}, {}", count(hero.potions.into(), "potion"), count(hero.scrolls.into(), "scroll"))
}

fn count(number: u32, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
