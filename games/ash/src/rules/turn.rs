//! One turn: the hero acts, and then the dungeon does.

use super::{Action, Cause, Event, Move, Refusal, Turn, World, generate};
use crate::content::{AMBUSH_POWER, FULL_HUNGER, GOLD_XP, HERO_LUCK, LEAST_DAMAGE, Loot, STARVING_DAMAGE};
use stairwell_grid::{Dir, Point};

impl World {
    /// Plays one turn. A refusal changes nothing, not even the dice.
    pub fn act(&mut self, action: Action) -> Result<Turn, Refusal> {
        if self.is_over() {
            return Err(Refusal::Over);
        }
        let mut turn = Turn::default();
        match action {
            Action::Step(dir) if !dir.is_cardinal() => return Err(Refusal::Diagonal),
            Action::Step(dir) => match self.floor.enemy_at(self.hero.at + dir) {
                Some(enemy) => self.strike(enemy, &mut turn),
                None => self.walk(self.hero.at + dir, &mut turn)?,
            },
            Action::Attack => self.strike(self.weakest_neighbour().ok_or(Refusal::NoEnemy)?, &mut turn),
            Action::Drink => self.drink(&mut turn)?,
            Action::Taste(colour) => self.taste(colour, &mut turn)?,
            Action::Read => self.read(&mut turn)?,
            Action::UseTrick => self.use_trick(&mut turn)?,
            Action::Wait => turn.events.push(Event::Waited),
        }
        if Some(self.hero.at) == self.stairs() && self.death.is_none() {
            self.descend(&mut turn);
        } else {
            self.enemies_act(&mut turn);
        }
        self.floor.enemies.retain(|enemy| enemy.hp > 0);
        if self.has_won() {
            self.floor.reveal_all();
            turn.events.push(Event::Won);
        } else if action != Action::UseTrick {
            self.wear_off_vanish(&mut turn);
        }
        self.turn = self.turn.saturating_add(1);
        Ok(turn)
    }

    fn walk(&mut self, to: Point, turn: &mut Turn) -> Result<(), Refusal> {
        if !self.floor.open.contains(to) {
            return Err(Refusal::Wall);
        }
        let began_starving = self.hero.is_starving();
        turn.moves.push(Move::Stepped { from: self.hero.at, to });
        self.hero.step_to(to, self.rules().steps_per_hunger);
        self.floor.reveal_around(to);
        if let Some(loot) = self.floor.take_item(to) {
            self.collect(loot, turn);
        }
        // The step onto bread is spared.
        if began_starving && self.hero.is_starving() {
            self.hurt(Cause::Hunger, STARVING_DAMAGE, turn);
        }
        Ok(())
    }

    fn collect(&mut self, loot: Loot, turn: &mut Turn) {
        let known = loot.colour().and_then(|colour| self.known_effect(colour));
        turn.events.push(known.map_or(Event::Found { loot }, |effect| Event::FoundKnown { effect }));
        match loot {
            Loot::Potion | Loot::GreenPotion | Loot::MilkyPotion => self.gain_potion(loot),
            Loot::Scroll => self.hero.scrolls = self.hero.scrolls.saturating_add(1),
            Loot::Gold => self.earn(GOLD_XP, turn),
            Loot::Bread => self.hero.hunger = FULL_HUNGER.min(self.hero.hunger + self.rules().bread),
        }
    }

    /// Of equals, the first clockwise from up.
    pub(super) fn weakest_neighbour(&self) -> Option<usize> {
        let neighbours = Dir::CARDINAL.into_iter().filter_map(|dir| self.floor.enemy_at(self.hero.at + dir));
        neighbours.min_by_key(|&enemy| self.floor.enemies[enemy].hp)
    }

    pub(super) fn strike(&mut self, index: usize, turn: &mut Turn) {
        let power = if std::mem::take(&mut self.hero.kit.hidden_turns) > 0 { AMBUSH_POWER } else { 1 };
        let damage = damage(self.hero.attack().saturating_mul(power), 0, self.combat.roll(HERO_LUCK));
        let enemy = self.floor.enemies[index];
        turn.moves.push(Move::Lunged { from: self.hero.at, to: enemy.at });
        turn.events.push(Event::Struck { target: enemy.species, damage });
        self.wound(index, damage, turn);
    }

    /// Harm that is not a blow. It takes no luck.
    pub(super) fn burn(&mut self, index: usize, damage: u16, turn: &mut Turn) {
        turn.events.push(Event::Burned { target: self.floor.enemies[index].species, damage });
        self.wound(index, damage, turn);
    }

    /// A kill is the hero's, whoever dealt it. The dead keep their place in the list until the turn ends.
    fn wound(&mut self, index: usize, damage: u16, turn: &mut Turn) {
        let enemy = &mut self.floor.enemies[index];
        let (at, species) = (enemy.at, enemy.species);
        enemy.hp = enemy.hp.saturating_sub(damage);
        if enemy.hp > 0 {
            return turn.moves.push(Move::Wounded { at });
        }
        let xp = self.rules().enemy_xp.on(self.floor.number);
        turn.moves.push(Move::Dissolved { at, species });
        turn.events.push(Event::Slew { target: species, xp });
        self.earn(xp, turn);
        self.recharge_trick(turn);
    }

    fn earn(&mut self, xp: u16, turn: &mut Turn) {
        self.hero.xp = self.hero.xp.saturating_add(xp);
        while let Some(level) = self.hero.level_up() {
            turn.events.push(Event::Levelled { level });
        }
    }

    fn descend(&mut self, turn: &mut Turn) {
        let (rules, number) = (self.rules(), self.floor.number.saturating_add(1));
        (self.floor, self.hero.at) = generate::floor(rules, self.seed, number);
        self.hero.kit.is_raging = false;
        turn.moves.clear();
        turn.events.extend([Event::Descended, Event::Arrived { floor: number }]);
        turn.events.extend(rules.new_breed(number).map(|breed| Event::Warned { of: breed.species }));
    }

    pub(super) fn hurt(&mut self, by: Cause, damage: u16, turn: &mut Turn) {
        self.hero.hp = self.hero.hp.saturating_sub(damage);
        turn.moves.push(Move::Wounded { at: self.hero.at });
        turn.events.push(Event::Hurt { by, damage });
        if self.hero.hp == 0 {
            self.death = Some(by);
            turn.events.push(Event::Died { by });
        }
    }
}

pub fn damage(attack: u16, defense: u16, luck: i16) -> u16 {
    attack.saturating_add_signed(luck).saturating_sub(defense).max(LEAST_DAMAGE)
}
