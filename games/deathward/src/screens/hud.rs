//! The strip below the board.

use super::verb::{KODEX, Verb};
use super::{Book, Screen, Screens};
use crate::art::{Prop, Sprite};
use crate::content::{Effect, FLOORS, Gear, Slot};
use crate::senses::{Ground, Stack, Thing};
use crate::words;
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
    pub(super) fn stats(&self) -> Vec<Stat> {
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
        stats.extend(
            Slot::ALL.into_iter().zip([("weapon", "Weapon"), ("armour", "Armour"), ("boots", "Boots")]).map(
                |(slot, (id, label))| {
                    let piece = hero.piece(slot);
                    let kind = StatKind::Gear {
                        picture: Sprite::Prop(Prop::Gear(piece.gear)).picture(),
                        figures: words::figures(piece).into(),
                    };
                    let tone = if piece.gear.is_magical() { Tone::Magic } else { Tone::Plain };
                    Stat {
                        kind,
                        ..Stat::new(id, label, words::thing(Thing::Piece { piece, is_known: true }))
                            .toned(tone)
                    }
                },
            ),
        );
        stats.extend(self.conditions().into_iter().map(|stat| Stat { kind: StatKind::Effect, ..stat }));
        stats
    }

    fn conditions(&self) -> Vec<Stat> {
        let (senses, hero) = (self.senses(), self.senses().hero());
        let timed = hero.effects().map(|effect| {
            let turns = hero.turns_left(effect);
            let left = if effect == Effect::Vigor {
                format!("{turns}, shield {}", hero.shield)
            } else {
                turns.to_string()
            };
            Stat::new(effect.into(), words::effect(effect), left)
                .number(effect.into(), turns)
                .toned(if effect.is_harmful() { Tone::Danger } else { Tone::Good })
        });
        let postures = [
            (hero.is_hidden, "hidden", "Hidden", Tone::Magic),
            (hero.in_pit, "in_pit", "In a pit", Tone::Danger),
            (hero.has_phoenix, "phoenix", "Phoenix", Tone::Good),
            (self.is_wizard, "wizard", "Wizard: nothing is saved", Tone::Info),
        ];
        let postures = postures
            .into_iter()
            .filter(|posture| posture.0)
            .map(|(_, id, label, tone)| Stat::new(id, label, "").number(id, 1).toned(tone));
        let coat = senses.coat().map(|(potion, blows)| {
            Stat::new("coat", "Coat", format!("{} {blows}", words::short(potion)))
                .number("coat", blows)
                .toned(Tone::Magic)
        });
        timed.chain(postures).chain(coat).collect()
    }

    pub(super) fn slots(&self) -> Vec<Choice> {
        // On loot, at the vendor's and elsewhere, the digits pick rows instead.
        let has_keys = match self.screen {
            _ if self.book.is_some() => false,
            Screen::Coating | Screen::Pack => true,
            Screen::Play | Screen::Leaping => self.senses().loot().next().is_none(),
            _ => false,
        };
        let slot = |(slot, stack): (u8, Option<Stack>)| {
            let shortcut = has_keys.then_some(Verb::Number(slot).input());
            let empty = Choice { shortcut, ..Choice::new("Empty", Verb::Slot(slot).input()) };
            match stack {
                Some(Stack { thing, count, .. }) => Choice { label: words::short(thing).into(), ..empty }
                    .detail(words::thing(thing))
                    .count(count)
                    .picture(Sprite::of(thing).picture()),
                None => empty,
            }
        };
        (0..).zip(self.senses().pack()).map(slot).collect()
    }

    pub(super) fn controls(&self) -> Vec<Controls> {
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
            (true, "Kodex", KODEX),
            (true, "Log", Verb::Open(Book::Log)),
            (true, "Guide", Verb::Open(Book::Help)),
            (true, if self.shows_whole_floor { "Near" } else { "Map" }, Verb::Map),
            (senses.pack().iter().flatten().any(|stack| stack.thing.is_known_coating()), "Coat", Verb::Coat),
            (senses.hero().wears(Gear::BootsOfBlinking), "Leap", Verb::Crouch),
            // The loot's panel offers it too, and a phone has no room for both this and the stairs.
            (senses.loot().next().is_some() && !is_on_stairs, "Take", Verb::TakeAll),
            (ground == Some(Ground::StairsDown), "Descend", Verb::Descend),
            (ground == Some(Ground::StairsUp), "Ascend", Verb::Ascend),
        ];
        let row = row.into_iter().filter(|offer| offer.0).map(|(_, label, verb)| button(label, verb));
        vec![Controls::Pad(pad), Controls::Row(row.collect())]
    }
}
