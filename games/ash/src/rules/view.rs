//! What the player knows of the world.
//!
//! Invariant: nothing here depends on a tile that is still in the fog, or on a potion that is still unknown.

use super::turn::damage;
use super::{Cause, Enemy, Hero, State, Tiles, World};
use crate::content::{BLAST_POWER, Colour, ENEMY_LUCK, Effect, Loot, Revision, Rules};
use stairwell_grid::Point;
use strum::VariantArray;

#[derive(Clone, Copy)]
pub struct View<'a>(&'a World);

/// A tile, apart from whoever stands on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Fog,
    Wall,
    Floor,
    Stairs,
    Item(Loot),
}

impl<'a> View<'a> {
    pub(super) fn of(world: &'a World) -> Self {
        Self(world)
    }

    pub fn seed(self) -> u64 {
        self.0.seed
    }

    pub fn turn(self) -> u32 {
        self.0.turn
    }

    pub fn hero(self) -> &'a Hero {
        &self.0.hero
    }

    pub fn death(self) -> Option<Cause> {
        self.0.death
    }

    pub fn has_won(self) -> bool {
        self.0.has_won()
    }

    pub fn is_over(self) -> bool {
        self.0.is_over()
    }

    pub fn revision(self) -> Revision {
        self.0.revision
    }

    pub fn rules(self) -> &'static Rules {
        self.0.rules()
    }

    pub fn floor(self) -> u16 {
        self.0.floor.number
    }

    pub fn ground(self, at: Point) -> Ground {
        let floor = &self.0.floor;
        if !self.sees(at) {
            Ground::Fog
        } else if !floor.open.contains(at) {
            Ground::Wall
        } else if Some(at) == self.0.stairs() {
            Ground::Stairs
        } else {
            let item = floor.items.iter().find(|item| item.at == at);
            item.map_or(Ground::Floor, |item| Ground::Item(item.loot))
        }
    }

    /// Unless the rules show an enemy's HP, each looks unhurt.
    pub fn enemies(self) -> impl Iterator<Item = Enemy> {
        let seen = self.0.floor.enemies.iter().filter(move |enemy| self.sees(enemy.at));
        seen.map(move |&enemy| match self.rules().shows_enemy_hp {
            true => enemy,
            false => Enemy { hp: self.full_hp(enemy), ..enemy },
        })
    }

    pub fn enemy_at(self, at: Point) -> Option<Enemy> {
        self.enemies().find(|enemy| enemy.at == at)
    }

    pub fn full_hp(self, enemy: Enemy) -> u16 {
        self.rules().full_hp(enemy.species, self.floor())
    }

    /// The most that an enemy's next hit can take from the hero.
    pub fn worst_hit(self, enemy: Enemy) -> u16 {
        self.worst_damage(if matches!(enemy.state, State::Aiming(_)) { BLAST_POWER } else { 1 })
    }

    /// The same for any hit with so many times the floor's attack.
    pub fn worst_damage(self, power: u16) -> u16 {
        damage(self.0.enemy_attack(power), self.hero().defense(), *ENEMY_LUCK.end())
    }

    /// Where an enemy's blast is about to land.
    pub fn marked_by(self, enemy: Enemy) -> Tiles {
        self.0.marked_by(enemy) & &self.0.floor.seen
    }

    pub fn marked(self) -> Tiles {
        let aiming = self.enemies().filter(|enemy| matches!(enemy.state, State::Aiming(_)));
        aiming.fold(Tiles::EMPTY, |marked, enemy| marked | &self.marked_by(enemy))
    }

    /// The enemy that a Bolt would hit, which is always in sight.
    pub fn bolt_target(self) -> Option<Enemy> {
        self.0.bolt_target().map(|index| self.0.floor.enemies[index])
    }

    pub fn is_trick_ready(self) -> bool {
        self.rules().has_tricks && self.hero().kit.kills_to_trick == 0
    }

    pub fn known_effect(self, colour: Colour) -> Option<Effect> {
        self.0.known_effect(colour)
    }

    /// The colour of a potion in the pack that is known to do this.
    pub fn carried(self, effect: Effect) -> Option<Colour> {
        self.potion_known_as(Some(effect))
    }

    pub fn unknown_potion(self) -> Option<Colour> {
        self.potion_known_as(None)
    }

    fn potion_known_as(self, effect: Option<Effect>) -> Option<Colour> {
        let colours = Colour::VARIANTS.iter().copied();
        colours
            .filter(|&it| self.hero().kit.potions[it as usize] > 0)
            .find(|&it| self.known_effect(it) == effect)
    }

    pub fn items(self) -> impl Iterator<Item = Point> {
        self.0.floor.items.iter().map(|item| item.at).filter(move |&at| self.sees(at))
    }

    pub fn stairs(self) -> Option<Point> {
        self.0.stairs().filter(|&at| self.sees(at))
    }

    pub fn fog(self) -> Tiles {
        !&self.0.floor.seen
    }

    /// The revealed tiles that are not wall.
    pub fn open(self) -> Tiles {
        self.0.floor.open.clone() & &self.0.floor.seen
    }

    pub fn sees(self, at: Point) -> bool {
        self.0.floor.seen.contains(at)
    }
}
