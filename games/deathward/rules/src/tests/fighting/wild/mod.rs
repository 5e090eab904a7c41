//! Wild's terrain, monsters and bosses. Its figures are read from the content tables.

mod arenas;
mod bosses;
mod fire;
mod monsters;
mod terrain;
mod trophies;

use super::*;
use crate::content::attacks::{DAZE, DAZED_DAMAGE};
use crate::content::bosses::{BOSSES, Boss};
use crate::content::{AttackKind, Region, Span, TerrainKind, scaled};
use crate::situation::{in_arena, wild_situation};
use crate::{HeroEvent, Item, Piece};
use strum::IntoEnumIterator;

const HEALTH: u16 = 1000;
const UP_RIGHT: Action = Action::Step(Dir::UpRight);
const DOWN_LEFT: Action = Action::Step(Dir::DownLeft);

/// As [`fight`], under Wild.
fn wild(map: &[&str]) -> World {
    wild_situation(map).with_monsters(Monster::wake).hardy()
}

/// Each boss, and a run that has just entered its arena.
fn arenas(seed: u64) -> impl Iterator<Item = (&'static Boss, World)> {
    BOSSES.iter().zip(Region::iter().map(move |region| in_arena(seed, *region.floors().end()).hardy()))
}

fn ends(Span(least, most): Span<u16>) -> (u16, u16) {
    (least, most)
}

impl World {
    fn hardy(self) -> Self {
        self.with_hero(|hero| (hero.hp, hero.max_hp) = (HEALTH, HEALTH))
    }

    /// Any blow kills.
    fn deadly(self) -> Self {
        self.with_bonus(Slot::Weapon, 2000)
    }

    fn lost(&self) -> u16 {
        HEALTH - self.hero().hp
    }

    /// The first monster has wound this up, whatever its own pattern.
    fn aiming(mut self, attack: AttackKind) -> Self {
        self.monster_mut(0).plan = Plan::Strike(self.aim(0, attack).expect("it cannot be aimed"));
        self
    }

    fn has(&self, kind: MonsterKind) -> bool {
        self.level().living().any(|monster| monster.kind == kind)
    }

    fn is_whole(&self, id: usize) -> bool {
        self.monster(id).hp == self.monster(id).kind.breed().hp
    }

    fn has_emitted(&self, event: HeroEvent) -> bool {
        self.events.contains(&Event::Hero(event))
    }

    fn all_loot(&self) -> Vec<Item> {
        self.level().piles.iter().flat_map(|pile| pile.items.clone()).collect()
    }
}
