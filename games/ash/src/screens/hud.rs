//! The figures, slots and buttons beside the board.

use super::keys;
use crate::art::Portrait;
use crate::content::{Colour, Loot};
use crate::rules::{Hero, View};
use crate::text::{self, wild};
use stairwell_scene::{Bar, Button, Choice, Controls, Dir, Input, Stat, StatKind, Tone, counted};
use strum::VariantArray;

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
    let floor = match view.rules().last_floor {
        Some(last) => Stat::ratio(["floor", "floors"], "Floor", view.floor(), last),
        None => Stat::count("floor", "Floor", view.floor()),
    };
    let mut stats = vec![
        Stat::ratio(["hp", "max_hp"], "HP", hero.hp, hero.max_hp()).with_bar(health),
        Stat::new("hunger", "Hunger", format!("{}%", hero.hunger))
            .number("hunger", hero.hunger)
            .toned(hunger_tone(hero)),
        Stat::new("class", "Class", hero.class.name()),
        floor,
        Stat::count("level", "Level", hero.level),
        Stat::ratio(["xp", "next_level_xp"], "XP", hero.xp, hero.xp_to_level()),
    ];
    if view.rules().is_wild {
        add_wild_stats(&mut stats, hero);
    } else {
        let supplies = Stat::new("supplies", "Supplies", text::supplies(hero));
        stats.push(supplies.number("potions", hero.potions).number("scrolls", hero.scrolls));
    }
    stats
}

fn add_wild_stats(stats: &mut Vec<Stat>, hero: &Hero) {
    // The trick's name tells the class, and a phone has no room for both.
    stats.retain(|stat| stat.id != "class");
    let (kit, trick) = (&hero.kit, hero.class.trick().name());
    let trick = match kit.kills_to_trick {
        0 => Stat::new("trick", trick, "ready").toned(Tone::Good),
        kills => Stat::new("trick", trick, counted(kills, "kill")).toned(Tone::Muted),
    };
    stats.push(trick.number("kills_to_trick", kit.kills_to_trick));
    stats.push(Stat::new("rules", "Rules", "Wild"));
    let effect = |stat: Stat| Stat { kind: StatKind::Effect, ..stat.toned(Tone::Magic) };
    if kit.hidden_turns > 0 {
        stats.push(effect(Stat::count("hidden", "Hidden", kit.hidden_turns)));
    }
    if kit.is_raging {
        stats.push(effect(Stat::new("raging", "Rage", "").number("raging", 1)));
    }
}

/// Wild's supplies: each colour of potion, and the scrolls.
pub fn slots(view: View) -> Vec<Choice> {
    let slot = |label, detail: String, loot, count, input| {
        let slot = Choice::new(label, input).shortcut(input);
        if count == 0 {
            slot
        } else {
            let portrait = if loot == Loot::Potion { Portrait::Flask } else { Portrait::Item(loot) };
            slot.detail(detail).picture(portrait.picture()).count(count)
        }
    };
    let potion = |&colour: &Colour| {
        let (label, detail) = match view.known_effect(colour) {
            Some(effect) => {
                (effect.name(), format!("{} potion, which {}", effect.name(), wild::effect(effect)))
            }
            None => (colour.name(), format!("{} potion, which you have yet to learn", colour.name())),
        };
        slot(
            label,
            detail,
            colour.loot(),
            view.hero().kit.potions[colour as usize],
            keys::TASTE[colour as usize],
        )
    };
    let scrolls = slot(
        "Scroll",
        format!("Scroll, which {}", wild::SCROLL),
        Loot::Scroll,
        view.hero().scrolls,
        keys::READ,
    );
    Colour::VARIANTS.iter().map(potion).chain([scrolls]).collect()
}

fn hunger_tone(hero: &Hero) -> Tone {
    match hero.hunger {
        0 => Tone::Danger,
        1..=text::LOW_HUNGER => Tone::Accent,
        _ => Tone::Plain,
    }
}

pub fn controls(view: Option<View>) -> Vec<Controls> {
    let second = match view.filter(|view| view.rules().has_tricks) {
        Some(view) => Button::new(view.hero().class.trick().name(), keys::TRICK),
        None => Button::new("Drink Potion", keys::DRINK),
    };
    vec![
        Controls::Pad(vec![
            Button::new("Up", Input::Step(Dir::Up)),
            Button::new("Left", Input::Step(Dir::Left)),
            Button::new("Wait", keys::WAIT),
            Button::new("Right", Input::Step(Dir::Right)),
            Button::new("Down", Input::Step(Dir::Down)),
        ]),
        Controls::Row(vec![Button::new("Attack", keys::ATTACK), second]),
    ]
}
