//! Time, blows, gear and monsters.
//!
//! Classic's figures are written out here and never read from the content tables, so a slip in one fails a test.

mod armour;
mod boots;
mod chasing;
mod damage;
mod endings;
mod invisibility;
mod statuses;
mod tactics;
mod time;
mod warden;
mod weapons;
mod wild;

use crate::content::{Affliction, Consumable, Effect, Gear, MonsterKind, Potion, Scroll, Slot};
use crate::situation::{percent_of, situation};
use crate::{
    Action, Cause, DamageSource, Ending, Event, HitResult, Monster, MonsterEvent, Plan, Refusal, World,
};
use stairwell_grid::{Dir, Point};

const WAIT: Action = Action::Wait;
const UP: Action = Action::Step(Dir::Up);
const RIGHT: Action = Action::Step(Dir::Right);
const DOWN: Action = Action::Step(Dir::Down);
const LEFT: Action = Action::Step(Dir::Left);

/// Everyone awake, and a player with 1,000 health.
fn fight(map: &[&str]) -> World {
    situation(map).with_monsters(Monster::wake).with_hero(|hero| (hero.hp, hero.max_hp) = (1000, 1000))
}

/// A fight with one monster, to the right.
fn duel(kind: MonsterKind) -> World {
    fight(&["@k"])
        .with_monsters(|it| *it = Monster { asleep: false, masked: false, ..Monster::new(kind, it.at) })
}

/// The same world with other dice, enough times to show every face of any roll.
fn tries(start: &World) -> impl Iterator<Item = World> {
    (0..80).map(|number| start.clone().with_dice(number))
}

/// The least and the most that `measure` gives.
fn range_of(start: &World, mut measure: impl FnMut(&mut World) -> u16) -> (u16, u16) {
    let found = tries(start).map(|mut world| measure(&mut world));
    found.fold((u16::MAX, 0), |(least, most), one| (least.min(one), most.max(one)))
}

#[track_caller]
fn assert_chance(percent: u8, start: &World, happens: impl FnMut(&mut World) -> bool) {
    let found = percent_of(start, happens);
    assert!((found - f64::from(percent)).abs() < 4.0, "expected {percent}%, found {found}%");
}

impl World {
    fn with_hp(self, hp: u16) -> Self {
        self.with_hero(|hero| hero.hp = hp)
    }

    fn with_bonus(self, slot: Slot, bonus: u16) -> Self {
        self.with_hero(|hero| hero.worn[slot as usize].bonus = bonus)
    }

    fn under(self, effect: Effect) -> Self {
        self.with_hero(|hero| hero.timers[effect as usize] = 100)
    }

    fn hidden(self) -> Self {
        self.with_hero(|hero| hero.is_hidden = true)
    }

    /// Of the first monster.
    fn afflicted(mut self, affliction: Affliction, length: u8) -> Self {
        self.afflict(0, affliction, length);
        self
    }

    /// Of the first monster.
    fn wounded_to(mut self, hp: u16) -> Self {
        self.monster_mut(0).hp = hp;
        self
    }

    fn left_of(&self, affliction: Affliction) -> u8 {
        self.monster(0).timers[affliction as usize]
    }

    fn gap(&self) -> u16 {
        self.monster(0).at.chebyshev(self.at()).unsigned_abs()
    }

    /// A turn in which no monster acts.
    #[track_caller]
    fn freely(&mut self, action: Action) -> &mut Self {
        self.run.hero.energy = 200;
        self.play(action);
        self
    }

    /// A turn in which every monster has one action, whatever the speeds. Gives a word for each event.
    #[track_caller]
    fn beat(&mut self, action: Action) -> String {
        self.run.hero.energy = 200 - self.hero().speed();
        self.level_mut().monsters.iter_mut().for_each(|it| it.energy = 100 - it.kind.breed().speed);
        self.play(action);
        let words: Vec<String> = self.monster_events().filter_map(word_for).collect();
        if words.is_empty() { "-".into() } else { words.join("+") }
    }

    /// What the monsters do in so many beats, while the player waits.
    #[track_caller]
    fn watch(&mut self, beats: usize) -> String {
        (0..beats).map(|_| self.beat(WAIT)).collect::<Vec<_>>().join(" ")
    }

    /// The health that the next blow at the player takes.
    fn wound(&mut self) -> u16 {
        let before = self.hero().hp;
        let is_blow =
            |what| matches!(what, MonsterEvent::Attacked { result, .. } if result != HitResult::Froze);
        for _ in 0..8 {
            self.beat(WAIT);
            if self.monster_events().any(is_blow) {
                return before - self.hero().hp;
            }
        }
        panic!("no blow came");
    }

    /// The damage of a blow to the right.
    fn blow(&mut self) -> u16 {
        self.freely(RIGHT).harms()[0].1
    }

    fn drinks(&mut self, potion: Potion) -> &mut Self {
        self.run.pack.add(Consumable::Potion(potion));
        self.freely(Action::Use(0))
    }

    fn reads(&mut self, scroll: Scroll) -> &mut Self {
        self.run.pack.add(Consumable::Scroll(scroll));
        self.freely(Action::Use(0))
    }

    fn monster_events(&self) -> impl Iterator<Item = MonsterEvent> {
        self.events.iter().filter_map(|event| match *event {
            Event::Monster { what, .. } => Some(what),
            _ => None,
        })
    }

    /// What the last Action did to monsters.
    fn harms(&self) -> Vec<(DamageSource, u16)> {
        let harms = self.monster_events().filter_map(|what| match what {
            MonsterEvent::Hurt { damage, source } => Some((source, damage)),
            _ => None,
        });
        harms.collect()
    }
}

fn word_for(what: MonsterEvent) -> Option<String> {
    Some(match what {
        MonsterEvent::Moved { .. } => "step".into(),
        MonsterEvent::Blinked { .. } => "blink".into(),
        MonsterEvent::WoundUp(_) => "aim".into(),
        MonsterEvent::Missed { .. } => "miss".into(),
        MonsterEvent::Rushed { .. } => "rush".into(),
        MonsterEvent::Dazed => "dazed".into(),
        MonsterEvent::Stole(_) => "steal".into(),
        MonsterEvent::Rose => "rise".into(),
        MonsterEvent::Attacked { attack, .. } => format!("{attack:?}").to_lowercase(),
        _ => return None,
    })
}
