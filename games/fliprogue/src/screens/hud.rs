//! The stats and the lamp.

use crate::content::{Class, Ruleset, perks};
use crate::perception::View;
use crate::rules::{Hero, Hunger};
use crate::text;
use stairwell_fliprogue_core::screens::Led;
use stairwell_scene::{Bar, Lamp, Rgb, Stat, Tone};

/// `condition` is the handheld's label for the hero's hunger or fate.
pub fn stats(view: View, condition: &'static str) -> Vec<Stat> {
    let hero = view.hero();
    let tone = if hero.is_low() { Tone::Danger } else { Tone::Good };
    let health = Bar { filled: hero.hp.into(), of: hero.max_hp.into(), tone };
    let mut stats = vec![
        Stat::ratio(["hp", "max_hp"], "HP", hero.hp, hero.max_hp).with_bar(health),
        Stat::count("floor", "Floor", view.floor()),
        Stat::new("class", "Class", text::class(hero.class)),
        Stat::count("level", "Level", hero.level),
        match hero.next_level_at() {
            Some(next) => Stat::ratio(["xp", "next_level_xp"], "XP", hero.xp, next),
            None => Stat::count("xp", "XP", hero.xp),
        },
        Stat::count("gold", "Gold", hero.gold),
        Stat::count("rations", "Rations", hero.rations),
    ];
    stats.extend(match hero.class {
        Class::Warrior => None,
        Class::Ranger => Some(Stat::count("shots", "Arrows", hero.shots)),
        Class::Mage => Some(Stat::count("shots", "Charges", hero.shots)),
    });
    if let Some(tally) = view.tally() {
        stats.push(Stat::ratio(
            ["attack", "perk_attack"],
            if hero.class == Class::Warrior { "Perk blow" } else { "Perk shot" },
            tally + 1,
            perks::PERIOD,
        ));
    }
    stats.push(match (view.ending(), hero.hunger()) {
        (Some(_), _) => Stat::new("fate", "Fate", condition).toned(Tone::Accent),
        (None, Hunger::Fed) => Stat::new("hunger", "Hunger", "Fed"),
        (None, _) => Stat::new("hunger", "Hunger", condition).toned(Tone::Danger),
    });
    stats.extend(effects(hero));
    if let Some(hazard) = view.hazard(hero.at) {
        stats.push(Stat::new("air", "Air", text::hazard(hazard)).toned(Tone::Danger));
    }
    if view.ruleset() == Ruleset::Wild {
        stats.push(Stat::new("rules", "Rules", text::ruleset(Ruleset::Wild)));
    }
    if hero.has_orb {
        stats.push(Stat::new("orb", "Orb", "carried").number("orb", 1).toned(Tone::Magic));
    }
    stats
}

/// Each effect is the number 1 under its own id. No screen shows how long one has left.
fn effects(hero: &Hero) -> Option<Stat> {
    let engulfed = hero.is_engulfed().then_some(("engulfed", "engulfed"));
    let statuses = hero.statuses.iter().map(|status| (status.into(), text::status(status)));
    let (numbers, names): (Vec<_>, Vec<_>) =
        engulfed.into_iter().chain(statuses).map(|(id, name)| ((id, 1), name)).unzip();
    (!names.is_empty())
        .then(|| Stat { numbers, ..Stat::new("effects", "Fx", names.join(", ")).toned(Tone::Magic) })
}

pub fn lamp(led: Led) -> Option<Lamp> {
    let steady = |colour, meaning| Some(Lamp { colour: Rgb::hex(colour), ebb: None, meaning });
    match led {
        Led::Off => None,
        Led::Green => steady(0x3ddc5a, "All is well"),
        Led::Blue => steady(0x3d8bff, "Poisoned or slowed"),
        Led::Yellow => steady(0xffd21f, "Burning or starving"),
        Led::Red => {
            Some(Lamp { colour: Rgb::hex(0xff2a1f), ebb: Some(Rgb::hex(0x5a0f0b)), meaning: "Low on health" })
        }
    }
}
