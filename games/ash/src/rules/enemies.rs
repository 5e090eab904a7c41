//! The dungeon's half of a turn.
//!
//! Invariant: a blast lands on the very tiles that were marked, after the hero has had one turn to leave them.

use super::floor::{Enemy, State};
use super::turn::damage;
use super::{Cause, Event, Move, Tiles, Turn, World};
use crate::content::{BLAST_POWER, BLAST_RANGE, Blast, CHASE_RANGE, ENEMY_LUCK, RELOAD_TURNS, Species};
use stairwell_grid::{Dir, Point, Rect};

impl World {
    pub(super) fn enemies_act(&mut self, turn: &mut Turn) {
        for index in 0..self.floor.enemies.len() {
            if self.floor.enemies[index].hp > 0 && !self.is_over() {
                self.enemy_acts(index, turn);
            }
        }
    }

    fn enemy_acts(&mut self, index: usize, turn: &mut Turn) {
        let enemy = self.floor.enemies[index];
        self.floor.enemies[index].state = enemy.state.next();
        let distance = enemy.at.manhattan(self.hero.at);
        match enemy.state {
            State::Aiming(_) => self.blast(index, &self.marked_by(enemy), turn),
            State::Stunned(_) => {}
            _ if distance > CHASE_RANGE || self.hero.kit.hidden_turns > 0 => {}
            State::Ready if let Some(way) = self.aim(enemy) => {
                self.floor.enemies[index].state = State::Aiming(way);
                turn.events.push(Event::Aimed { by: enemy.species });
            }
            _ if distance == 1 => self.bite(enemy, turn),
            _ => self.chase(index, turn),
        }
    }

    fn bite(&mut self, Enemy { species, at, .. }: Enemy, turn: &mut Turn) {
        turn.moves.push(Move::Lunged { from: at, to: self.hero.at });
        self.hit_hero(species, 1, turn);
        let hunger = self.rules().breed(species).hunger_bite.min(self.hero.hunger);
        if hunger > 0 && self.death.is_none() {
            self.hero.hunger -= hunger;
            turn.events.push(Event::Drained { hunger });
        }
    }

    fn hit_hero(&mut self, by: Species, power: u16, turn: &mut Turn) {
        let damage = damage(self.enemy_attack(power), self.hero.defense(), self.combat.roll(ENEMY_LUCK));
        self.hurt(Cause::Enemy(by), damage, turn);
    }

    pub(super) fn enemy_attack(&self, power: u16) -> u16 {
        self.rules().enemy_attack.on(self.floor.number).saturating_mul(power)
    }

    /// A chaser knows no way round a wall.
    fn chase(&mut self, index: usize, turn: &mut Turn) {
        let Enemy { species, at: from, .. } = self.floor.enemies[index];
        let passes_walls = self.rules().breed(species).passes_walls;
        let can_enter =
            |to| (passes_walls || self.floor.open.contains(to)) && self.floor.enemy_at(to).is_none();
        let mut nearer = from.steps_toward(self.hero.at).into_iter().flatten().map(|dir| from + dir);
        if let Some(to) = nearer.find(|&to| can_enter(to)) {
            self.floor.enemies[index].at = to;
            turn.moves.push(Move::Stepped { from, to });
        }
    }

    /// The way to the hero, if the hero is straight that way and a blast would reach.
    fn aim(&self, enemy: Enemy) -> Option<Dir> {
        self.rules().breed(enemy.species).blast?;
        let way = Dir::of(self.hero.at - enemy.at).filter(|way| way.is_cardinal())?;
        self.marked_by(Enemy { state: State::Aiming(way), ..enemy }).contains(self.hero.at).then_some(way)
    }

    pub(super) fn marked_by(&self, Enemy { species, at, state, .. }: Enemy) -> Tiles {
        let (mut marked, open) = (Tiles::EMPTY, &self.floor.open);
        let (State::Aiming(aimed), Some(blast)) = (state, self.rules().breed(species).blast) else {
            return marked;
        };
        if blast == Blast::Ring {
            marked.fill(Rect::around(at, 1));
            marked.remove(at);
            return marked & open;
        }
        for way in Dir::CARDINAL.into_iter().filter(|&way| way == aimed || blast == Blast::Cross) {
            let line = std::iter::successors(Some(at + way), |&tile: &Point| Some(tile + way));
            line.take(BLAST_RANGE)
                .take_while(|&tile| open.contains(tile))
                .for_each(|tile| marked.insert(tile));
        }
        marked
    }

    /// Enemies burn first, so that no kill can heal the dead.
    fn blast(&mut self, index: usize, marked: &Tiles, turn: &mut Turn) {
        let Enemy { species, at, .. } = self.floor.enemies[index];
        turn.events.push(Event::Blasted { by: species });
        for at in marked.points() {
            turn.moves.push(Move::Burned { at });
            if let Some(victim) = self.floor.enemy_at(at) {
                self.burn(victim, self.enemy_attack(BLAST_POWER), turn);
            }
        }
        if marked.contains(self.hero.at) && !self.has_won() {
            self.hit_hero(species, BLAST_POWER, turn);
        }
        let enemy = &mut self.floor.enemies[index];
        enemy.state = State::Reloading(RELOAD_TURNS);
        if self.revision.rules().breed(species).blast == Some(Blast::Ring) {
            enemy.hp = 0;
            turn.moves.push(Move::Dissolved { at, species });
        }
    }
}
