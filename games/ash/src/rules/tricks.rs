//! Each survivor's trick. Kills make it ready again, so nothing is gained by waiting.

use super::floor::State;
use super::{Event, Move, Refusal, Turn, World};
use crate::content::{BASH_TURNS, BOLT_POWER, BOLT_RANGE, Trick, VANISH_TURNS};
use stairwell_grid::Dir;

impl World {
    pub(super) fn use_trick(&mut self, turn: &mut Turn) -> Result<(), Refusal> {
        if !self.view().is_trick_ready() {
            return Err(Refusal::TrickNotReady);
        }
        let trick = self.hero.class.trick();
        turn.events.push(Event::UsedTrick { trick });
        match trick {
            Trick::Bash => self.bash(turn)?,
            Trick::Bolt => self.bolt(turn)?,
            Trick::Vanish => self.hero.kit.hidden_turns = VANISH_TURNS,
        }
        self.hero.kit.kills_to_trick = trick.kills_to_ready();
        Ok(())
    }

    /// Strikes and stuns every neighbour, and throws it back a tile if there is room.
    fn bash(&mut self, turn: &mut Turn) -> Result<(), Refusal> {
        self.weakest_neighbour().ok_or(Refusal::NoEnemy)?;
        for way in Dir::CARDINAL {
            let (from, to) = (self.hero.at + way, self.hero.at + way + way);
            let Some(index) = self.floor.enemy_at(from) else { continue };
            self.floor.enemies[index].state = State::Stunned(BASH_TURNS);
            if self.floor.is_free(to) {
                self.floor.enemies[index].at = to;
                turn.moves.push(Move::Stepped { from, to });
            }
            self.strike(index, turn);
        }
        Ok(())
    }

    fn bolt(&mut self, turn: &mut Turn) -> Result<(), Refusal> {
        let index = self.bolt_target().ok_or(Refusal::NoEnemyInRange)?;
        turn.moves.extend(self.hero.at.line_to(self.floor.enemies[index].at).map(|at| Move::Burned { at }));
        self.burn(index, self.hero.attack().saturating_mul(BOLT_POWER), turn);
        Ok(())
    }

    /// The nearest, and of those the one with the most HP.
    pub(super) fn bolt_target(&self) -> Option<usize> {
        let enemies = &self.floor.enemies;
        let distance = |index: usize| enemies[index].at.manhattan(self.hero.at);
        let in_range = (0..enemies.len()).filter(|&index| distance(index) <= BOLT_RANGE);
        in_range.min_by_key(|&index| (distance(index), u16::MAX - enemies[index].hp))
    }

    pub(super) fn recharge_trick(&mut self, turn: &mut Turn) {
        if count_down(&mut self.hero.kit.kills_to_trick) {
            turn.events.push(Event::TrickReady { trick: self.hero.class.trick() });
        }
    }

    pub(super) fn wear_off_vanish(&mut self, turn: &mut Turn) {
        if count_down(&mut self.hero.kit.hidden_turns) && self.death.is_none() {
            turn.events.push(Event::Reappeared);
        }
    }
}

/// Says whether that was the last.
fn count_down(count: &mut u8) -> bool {
    let is_last = *count == 1;
    *count = count.saturating_sub(1);
    is_last
}
