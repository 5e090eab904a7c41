//! One turn: the hero acts, and then the dungeon does.

use super::floor::Enemy;
use super::{Action, Cause, Event, Refusal, World, generate};
use crate::content::{
    CHASE_RANGE, ENEMY_ATTACK, ENEMY_LUCK, ENEMY_XP, GOLD_XP, HERO_LUCK, LEAST_DAMAGE, Loot, STARVING_DAMAGE,
};
use stairwell_grid::{Dir, Point};

type Events = Vec<Event>;

impl World {
    /// Plays one turn. A refusal changes nothing, not even the dice.
    pub fn act(&mut self, action: Action) -> Result<Events, Refusal> {
        if self.death.is_some() {
            return Err(Refusal::Dead);
        }
        let mut events = Events::new();
        match action {
            Action::Step(dir) if !dir.is_cardinal() => return Err(Refusal::Diagonal),
            Action::Step(dir) => match self.floor.enemy_at(self.hero.at + dir) {
                Some(enemy) => self.strike(enemy, &mut events),
                None => self.walk(self.hero.at + dir, &mut events)?,
            },
            Action::Attack => self.strike(self.weakest_neighbour().ok_or(Refusal::NoEnemy)?, &mut events),
            Action::Drink => self.drink(&mut events)?,
            Action::Wait => events.push(Event::Waited),
        }
        if self.hero.at == self.floor.stairs && self.death.is_none() {
            self.descend(&mut events);
        } else {
            self.enemies_act(&mut events);
        }
        self.turn = self.turn.saturating_add(1);
        Ok(events)
    }

    fn walk(&mut self, to: Point, events: &mut Events) -> Result<(), Refusal> {
        if !self.floor.open.contains(to) {
            return Err(Refusal::Wall);
        }
        let began_starving = self.hero.is_starving();
        self.hero.step_to(to);
        self.floor.reveal_around(to);
        if let Some(loot) = self.floor.take_item(to) {
            self.collect(loot, events);
        }
        if began_starving {
            self.hurt(Cause::Hunger, STARVING_DAMAGE, events);
        }
        Ok(())
    }

    fn collect(&mut self, loot: Loot, events: &mut Events) {
        events.push(Event::Found { loot });
        match loot {
            Loot::Potion => self.hero.potions = self.hero.potions.saturating_add(1),
            Loot::Scroll => self.hero.scrolls = self.hero.scrolls.saturating_add(1),
            Loot::Gold => self.earn(GOLD_XP, events),
        }
    }

    fn drink(&mut self, events: &mut Events) -> Result<(), Refusal> {
        self.hero.potions = self.hero.potions.checked_sub(1).ok_or(Refusal::NoPotion)?;
        let healed = self.hero.potion_would_heal();
        self.hero.hp += healed;
        events.push(Event::Drank { healed });
        Ok(())
    }

    /// Of equals, the first clockwise from up.
    fn weakest_neighbour(&self) -> Option<usize> {
        let neighbours = Dir::CARDINAL.into_iter().filter_map(|dir| self.floor.enemy_at(self.hero.at + dir));
        neighbours.min_by_key(|&enemy| self.floor.enemies[enemy].hp)
    }

    fn strike(&mut self, index: usize, events: &mut Events) {
        let damage = damage(self.hero.attack(), 0, self.combat.roll(HERO_LUCK));
        let enemy = &mut self.floor.enemies[index];
        let target = enemy.species;
        enemy.hp = enemy.hp.saturating_sub(damage);
        events.push(Event::Struck { target, damage });
        if enemy.hp == 0 {
            self.floor.enemies.remove(index);
            let xp = ENEMY_XP.on(self.floor.number);
            events.push(Event::Slew { target, xp });
            self.earn(xp, events);
        }
    }

    fn earn(&mut self, xp: u16, events: &mut Events) {
        self.hero.xp = self.hero.xp.saturating_add(xp);
        while let Some(level) = self.hero.level_up() {
            events.push(Event::Levelled { level });
        }
    }

    fn descend(&mut self, events: &mut Events) {
        (self.floor, self.hero.at) = generate::floor(self.seed, self.floor.number.saturating_add(1));
        events.extend([Event::Descended, Event::Arrived { floor: self.floor.number }]);
    }

    fn enemies_act(&mut self, events: &mut Events) {
        for index in 0..self.floor.enemies.len() {
            if self.death.is_some() {
                return;
            }
            let Enemy { species, at, .. } = self.floor.enemies[index];
            match at.manhattan(self.hero.at) {
                1 => {
                    let attack = ENEMY_ATTACK.on(self.floor.number);
                    let damage = damage(attack, self.hero.defense(), self.combat.roll(ENEMY_LUCK));
                    self.hurt(Cause::Enemy(species), damage, events);
                }
                ..=CHASE_RANGE => self.floor.enemies[index].at = self.chase_from(at),
                _ => {}
            }
        }
    }

    /// Where a chaser ends its turn. It knows no way round a wall.
    fn chase_from(&self, at: Point) -> Point {
        let mut nearer = at.steps_toward(self.hero.at).into_iter().flatten().map(|dir| at + dir);
        nearer.find(|&to| self.floor.is_free(to)).unwrap_or(at)
    }

    fn hurt(&mut self, by: Cause, damage: u16, events: &mut Events) {
        self.hero.hp = self.hero.hp.saturating_sub(damage);
        events.push(Event::Hurt { by, damage });
        if self.hero.hp == 0 {
            self.death = Some(by);
            events.push(Event::Died { by });
        }
    }
}

fn damage(attack: u16, defense: u16, luck: i16) -> u16 {
    attack.saturating_add_signed(luck).saturating_sub(defense).max(LEAST_DAMAGE)
}
