//! The HUD's stats and slots.

use super::verb::Verb;
use super::{Screen, Screens};
use crate::art::{Prop, Sprite};
use crate::content::{Effect, FLOORS, Ruleset, Slot};
use crate::factory::listed;
use crate::perception::{Stack, Thing};
use crate::rules::Piece;
use crate::text;
use stairwell_scene::{Bar, Choice, Stat, StatKind, Tone};

impl Screens {
    pub fn stats(&self) -> Vec<Stat> {
        let senses = self.senses();
        let (hero, (known, all)) = (senses.hero(), senses.progress(None));
        let (filled, of) = (u32::from(hero.hp), u32::from(hero.max_hp));
        let tone = match () {
            _ if super::known::is_low(hero) => Tone::Danger,
            _ if 2 * filled <= of => Tone::Accent,
            _ => Tone::Good,
        };
        let mut stats = vec![
            Stat::ratio(["hp", "max_hp"], "HP", filled, of).with_bar(Bar { filled, of, tone }),
            Stat::ratio(["floor", "floors"], "Floor", senses.floor(), FLOORS),
            Stat::count("gold", "Gold", hero.gold).toned(Tone::Accent),
            Stat::count("speed", "Speed", hero.speed()),
            Stat::count("deaths", "Deaths", self.totals.deaths),
            Stat::ratio(["kodex", "kodex_entries"], "Kodex", known as i64, all as i64),
        ];
        if senses.ruleset() != Ruleset::Classic {
            stats.push(Stat::new("rules", "Rules", listed(senses.ruleset()).name));
        }
        stats.extend(hero.worn.map(gear_stat));
        stats.extend(self.conditions().into_iter().map(|stat| Stat { kind: StatKind::Effect, ..stat }));
        stats.extend(super::corpse::stat(senses));
        stats
    }

    fn conditions(&self) -> Vec<Stat> {
        let (senses, hero) = (self.senses(), self.senses().hero());
        let timed = hero.effects().map(|effect| {
            let turns = hero.turns_left(effect);
            let tone = if effect.is_harmful() { Tone::Danger } else { Tone::Good };
            let stat = Stat::count(effect.into(), text::effect(effect), turns).toned(tone);
            if effect != Effect::Vigor {
                return stat;
            }
            Stat { value: format!("{turns}, shield {}", hero.shield).into(), ..stat }
                .number("shield", hero.shield)
        });
        let states = [
            (hero.is_hidden, "hidden", "Hidden", Tone::Magic),
            (hero.in_pit, "in_pit", "In a pit", Tone::Danger),
            (hero.has_phoenix, "phoenix", "Phoenix", Tone::Good),
            (self.is_wizard, "wizard", "Wizard: nothing is saved", Tone::Info),
        ];
        let states = states
            .into_iter()
            .filter(|&(holds, ..)| holds)
            .map(|(_, id, label, tone)| Stat::new(id, label, "").number(id, 1).toned(tone));
        let coat = senses.coat().map(|(potion, blows)| {
            Stat::new("coat", "Coat", format!("{} {blows}", text::short(potion)))
                .number("coat", blows)
                .toned(Tone::Magic)
        });
        timed.chain(states).chain(coat).collect()
    }

    pub fn slots(&self) -> Vec<Choice> {
        // On loot, at the vendor's and elsewhere, the plain digits pick rows instead.
        let digits = match self.screen {
            _ if self.book.is_some() => None,
            Screen::Play | Screen::Leaping if self.senses().is_on_loot() => Some(Verb::ShiftedNumber),
            Screen::Play | Screen::Leaping | Screen::Coating | Screen::Pack => Some(Verb::Number),
            _ => None,
        };
        let slot = |(slot, stack): (u8, Option<Stack>)| {
            let shortcut = digits.map(|verb| verb.with(slot));
            let empty = Choice { shortcut, ..Choice::new("Empty", Verb::Slot.with(slot)) };
            match stack {
                Some(Stack { thing, count, .. }) => Choice { label: text::short(thing).into(), ..empty }
                    .detail(text::thing(thing))
                    .count(count)
                    .picture(Sprite::of(thing).picture()),
                None => empty,
            }
        };
        (0..).zip(self.senses().pack()).map(slot).collect()
    }
}

fn gear_stat(piece: Piece) -> Stat {
    let (name, stats) = (text::thing(Thing::known(piece)), piece.stats());
    let stat = match piece.gear.spec().slot {
        Slot::Weapon => Stat::new("weapon", text::slot(Slot::Weapon), name)
            .number("weapon_min_damage", stats.min_damage)
            .number("weapon_max_damage", stats.max_damage)
            .number("weapon_speed", stats.speed),
        Slot::Armour => Stat::new("armour", text::slot(Slot::Armour), name)
            .number("armour_defence", stats.defence)
            .number("armour_speed", stats.speed),
        Slot::Boots => Stat::new("boots", text::slot(Slot::Boots), name)
            .number("boots_defence", stats.defence)
            .number("boots_speed", stats.speed),
    };
    let picture = Sprite::Prop(Prop::Gear(piece.gear)).picture();
    let tone = if piece.gear.is_magical() { Tone::Magic } else { Tone::Plain };
    Stat { kind: StatKind::Gear { picture, figures: text::figures(piece).into() }, tone, ..stat }
}
