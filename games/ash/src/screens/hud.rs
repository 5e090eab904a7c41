//! The figures and buttons beside the board.

use super::keys;
use crate::rules::{Hero, View};
use crate::text;
use stairwell_scene::{Bar, Button, Controls, Dir, Input, Stat, Tone};

/// Stands for every figure before a run, so that hosts keep their layout.
const PLACEHOLDER: &str = "-";

pub fn stats(view: Option<View>) -> Vec<Stat> {
    let Some(view) = view else {
        let labels = [
            ("hunger", "Hunger"),
            ("class", "Class"),
            ("floor", "Floor"),
            ("level", "Level"),
            ("xp", "XP"),
            ("supplies", "Supplies"),
        ];
        let health =
            Stat::new("hp", "HP", PLACEHOLDER).with_bar(Bar { filled: 0, of: 1, tone: Tone::Danger });
        return [health]
            .into_iter()
            .chain(labels.map(|(id, label)| Stat::new(id, label, PLACEHOLDER)))
            .collect();
    };
    let hero = view.hero();
    let health = Bar { filled: hero.hp.into(), of: hero.max_hp().into(), tone: Tone::Danger };
    vec![
        Stat::ratio(["hp", "max_hp"], "HP", hero.hp, hero.max_hp()).with_bar(health),
        Stat::new("hunger", "Hunger", format!("{}%", hero.hunger))
            .number("hunger", hero.hunger)
            .toned(hunger_tone(hero)),
        Stat::new("class", "Class", hero.class.name()),
        Stat::count("floor", "Floor", view.floor()),
        Stat::count("level", "Level", hero.level),
        Stat::ratio(["xp", "next_level_xp"], "XP", hero.xp, hero.xp_to_level()),
        Stat::new("supplies", "Supplies", text::supplies(hero))
            .number("potions", hero.potions)
            .number("scrolls", hero.scrolls),
    ]
}

fn hunger_tone(hero: &Hero) -> Tone {
    match hero.hunger {
        0 => Tone::Danger,
        1..=text::LOW_HUNGER => Tone::Accent,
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
