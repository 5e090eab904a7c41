//! What `examples/wild_balance.rs` measures of one run, beyond how it ended.

use super::{Bot, play_floor};
use crate::content::{MonsterKind, Ruleset};
use crate::kodex::{Entry, Kodex, Rung};
use crate::perception::{Fate, Percept, Play};
use crate::rules::{DamageSource, ItemEvent, MonsterEvent};
use crate::text;
use std::collections::BTreeMap;

/// The first run of a Wild game, by a bot that has read the whole Kodex.
#[derive(Default)]
pub struct Trial {
    pub has_won: bool,
    pub has_stalled: bool,
    pub floor: u8,
    pub killer: Option<&'static str>,
    /// By the name of what was struck.
    pub blows: BTreeMap<&'static str, u32>,
    pub gold_spent: u32,
    pub gold_left: u32,
    pub boss_fights: Vec<BossFight>,
}

pub struct BossFight {
    pub floor: u8,
    pub turns: u32,
    pub is_lost: bool,
    /// By the same hero from the same antechamber, knowing only the boss's rule.
    pub is_lost_without_tell: bool,
}

impl Trial {
    pub fn of(seed: u64) -> Self {
        let (mut play, mut bot) = (Play::new(seed, Ruleset::Wild, Kodex::complete()), Bot::default());
        let mut trial = Self::default();
        while play.senses().fate().is_none() && !trial.has_stalled {
            let antechamber = play.senses().are_stairs_sealed().then(|| play.clone());
            trial.has_stalled = !play_floor(&mut play, |play| bot.choose(play), |_, play| trial.count(play));
            trial.boss_fights.extend(antechamber.map(|before| BossFight {
                floor: before.senses().floor(),
                turns: play.senses().turn() - before.senses().turn(),
                is_lost: play.senses().is_dead(),
                is_lost_without_tell: dies_without_tell(before),
            }));
        }
        let senses = play.senses();
        let killer =
            if let Some(Fate::Died(threat)) = senses.fate() { Some(text::cause(threat)) } else { None };
        Self {
            has_won: senses.has_won(),
            floor: senses.floor(),
            killer,
            gold_left: senses.hero().gold,
            ..trial
        }
    }

    fn count(&mut self, play: &Play) {
        for percept in play.percepts() {
            match *percept {
                Percept::Monster {
                    who,
                    what: MonsterEvent::Hurt { source: DamageSource::Blow | DamageSource::Crit, .. },
                } => {
                    *self.blows.entry(text::monster_name(who.kind)).or_default() += 1;
                }
                Percept::Item { what: ItemEvent::Bought { price }, .. } => self.gold_spent += price,
                _ => {}
            }
        }
    }
}

fn dies_without_tell(mut play: Play) -> bool {
    let is_hidden = |entry: &Entry| matches!(*entry, Entry::Monster(kind, Rung::Tell | Rung::Counter) if MonsterKind::is_boss(kind));
    play.replace_kodex(Kodex::knowing(Entry::all(Ruleset::Wild).filter(|entry| !is_hidden(entry))));
    let mut bot = Bot::default();
    play_floor(&mut play, |play| bot.choose(play), |_, _| {});
    play.senses().is_dead()
}
