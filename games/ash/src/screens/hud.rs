//! The figures and buttons beside the board.

use super::{keys, words};
use crate::rules::{Hero, View};
use stairwell_scene::{Bar, Button, Controls, Dir, Input, Stat, Tone};

/// Stands for every figure before a run, so that hosts keep their layout.
const PLACEHOLDER: &str = "-";

pub fn stats(view: Option<View>) -> Vec<Stat> {
    let stat = |label: &'static str, value: fn(View) -> String| match view {
        Some(view) => Stat::new(label, value(view)),
        None => Stat::new(label, PLACEHOLDER),
    };
    let hero = view.map(View::hero);
    let (hp, max_hp) = hero.map_or((0, 1), |hero| (hero.hp, hero.max_hp()));
    let health = Bar { filled: hp.into(), of: max_hp.into(), tone: Tone::Danger };
    vec![
        stat("HP", |view| format!("{}/{}", view.hero().hp, view.hero().max_hp())).with_bar(health),
        stat("Hunger", |view| format!("{}%", view.hero().hunger))
            .toned(hero.map_or(Tone::Plain, hunger_tone)),
        stat("Class", |view| view.hero().class.name().into()),
        stat("Floor", |view| view.floor().to_string()),
        stat("Level", |view| view.hero().level.to_string()),
        stat("XP", |view| format!("{}/{}", view.hero().xp, view.hero().xp_to_level())),
        stat("Supplies", |view| words::supplies(view.hero())),
    ]
}

fn hunger_tone(hero: &Hero) -> Tone {
    match hero.hunger {
        0 => Tone::Danger,
        1..=words::LOW_HUNGER => Tone::Accent,
        _ => Tone::Plain,
    }
}

pub fn controls() -> Vec<Controls> {
    vec![
        Controls::Pad(vec![
            Button::new("Up", Input::Step(Dir::Up)),
            Button::new("Left", Input::Step(Dir::Left)),
            Button::new("Wait", keys::WAIT),
            Button::new("Right", Input::Step(Dir::Right)),
            Button::new("Down", Input::Step(Dir::Down)),
        ]),
        Controls::Row(vec![Button::new("Attack", keys::ATTACK), Button::new("Drink Potion", keys::DRINK)]),
    ]
}
