//! The HUD's stats, slots and buttons.

use super::verb::Verb;
use super::{Screen, Screens, wizard};
use crate::art::{Prop, Sprite};
use crate::content::{Effect, FLOORS, Gear, Slot};
use crate::perception::{Ground, Stack, Thing};
use crate::rules::Piece;
use crate::text;
use stairwell_scene::{Bar, Button, Choice, Controls, Dir, Input, Stat, StatKind, Tone};

const PAD: [(&str, Dir); 8] = [
    ("Up", Dir::Up),
    ("Right", Dir::Right),
    ("Down", Dir::Down),
    ("Left", Dir::Left),
    ("Up-left", Dir::UpLeft),
    ("Up-right", Dir::UpRight),
    ("Down-left", Dir::DownLeft),
    ("Down-right", Dir::DownRight),
];

impl Screens {
    pub fn stats(&self) -> Vec<Stat> {
        let senses = self.senses();
        let (hero, (known, all)) = (senses.hero(), senses.kodex().progress(None));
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
        // On loot, at the vendor's and elsewhere, the digits pick rows instead.
        let has_keys = match self.screen {
            _ if self.book.is_some() => false,
            Screen::Coating | Screen::Pack => true,
            Screen::Play | Screen::Leaping => !self.senses().is_on_loot(),
            _ => false,
        };
        let slot = |(slot, stack): (u8, Option<Stack>)| {
            let shortcut = has_keys.then_some(Verb::Number.with(slot));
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

    pub fn controls(&self) -> Vec<Controls> {
        let senses = self.senses();
        let button = |label: &'static str, verb: Verb| Button::new(label, verb.input());
        let mut pad = PAD.map(|(label, dir)| Button::new(label, Input::Step(dir))).to_vec();
        if matches!(self.screen, Screen::Teleport(_)) {
            pad.push(Button::new("Go", Input::Confirm));
            return vec![Controls::Pad(pad), Controls::Row(vec![button("Cancel", Verb::Close)])];
        }
        pad.push(button("Wait", Verb::Wait));
        let ground = senses.ground(senses.hero().at);
        let is_on_stairs = matches!(ground, Some(Ground::StairsDown | Ground::StairsUp));
        let row = [
            (true, "Pack", Verb::Pack),
            (true, "Kodex", Verb::Kodex),
            (true, "Log", Verb::Log),
            (true, "Guide", Verb::Guide),
            (true, if self.shows_whole_floor { "Near" } else { "Map" }, Verb::Map),
            (senses.stacks().any(|(_, stack)| stack.thing.is_known_coating()), "Coat", Verb::Coat),
            (senses.hero().wears(Gear::BootsOfBlinking), "Leap", Verb::AimLeap),
            // The loot's panel offers it too, and a phone has no room for both this and the stairs.
            (senses.is_on_loot() && !is_on_stairs, "Take", Verb::TakeAll),
            (ground == Some(Ground::StairsDown), "Descend", Verb::Descend),
            (ground == Some(Ground::StairsUp), "Ascend", Verb::Ascend),
        ];
        let row = row.into_iter().filter(|offer| offer.0).map(|(_, label, verb)| button(label, verb));
        vec![Controls::Pad(pad), Controls::Row(row.collect())]
    }

    /// The commands that have no button on the screen, for the app's menu.
    pub fn menu_buttons(&self) -> Vec<Button> {
        let wizard = wizard::buttons().filter(|_| self.is_wizard);
        let start_over = self.senses().has_won().then(|| Button::new("Start over", Verb::StartOver.input()));
        let title = Button::new("Suspend to the title", Verb::Close.input());
        wizard.chain(start_over).chain([title]).filter(|_| self.is_walking()).collect()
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
