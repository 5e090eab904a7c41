//! The pack in a fight: throws, wands, scrolls, healing and escapes.

use super::fight::{aims_at, fight_cost, hit_damage, stuns};
use super::{Bot, supplies};
use crate::content::ground::FIRE_DAMAGE;
use crate::content::items::HEALING;
use crate::content::monsters::{Ability, DIGESTION};
use crate::content::wild::FALL_DAMAGE;
use crate::content::{Hazard, Missile, Potion, Ruleset, Scroll, Status, Terrain, Wand};
use crate::perception::{Row, Sighting, View};
use crate::rules::Identity::{Known, Unknown};
use crate::rules::{Action, Thing};
use stairwell_grid::{Dir, Point};

/// Costs of a fight, in health, that are worth a small thing and a rare one.
const PAINFUL: u16 = 5;
const DIRE: u16 = 10;
const THROWING_RANGE: i16 = 4;
/// Fire spreads, so it is not lit nearer than this.
const FIRE_CLEARANCE: i16 = 3;

impl Bot {
    /// Acts only if the next two turns could be the last.
    pub(super) fn survive(&mut self, view: View) -> Option<Action> {
        let hero = view.hero();
        let beside = view.monsters().filter(|it| !it.asleep && it.at.manhattan(hero.at) == 1);
        let blows: u16 = beside.map(|foe| hit_damage(view, foe) * (1 + u16::from(stuns(foe)))).sum();
        let breathers =
            view.monsters().filter(|&it| it.species.has(Ability::Breathes) && aims_at(it, hero.at));
        let blows = blows + breathers.count() as u16 * u16::from(FIRE_DAMAGE.1);
        let wasting = u8::from(hero.is(Status::Burning))
            + u8::from(view.is_aflame(hero.at)) * FIRE_DAMAGE.1
            + u8::from(hero.is(Status::Poisoned))
            + u8::from(hero.is_engulfed()) * DIGESTION.1;
        let loss_a_turn = blows + u16::from(wasting);
        if u16::from(hero.hp) > 2 * loss_a_turn + 2 {
            return None;
        }
        let healing = self.pack.potion(Potion::Healing).filter(|_| hero.max_hp - hero.hp >= HEALING);
        let healing = healing.or(self.pack.potion(Potion::FireWard).filter(|_| hero.is(Status::Burning)));
        let is_last_turn = u16::from(hero.hp) <= loss_a_turn;
        match healing {
            Some(row) => Some(Action::Use(row.place)),
            None if !is_last_turn => None,
            // A meal heals a little, and takes no turn.
            None if hero.rations > 0 => Some(Action::Eat),
            None => {
                self.escape(view).or_else(|| self.pack.unknown_potion().map(|row| Action::Use(row.place)))
            }
        }
    }

    fn escape(&mut self, view: View) -> Option<Action> {
        let safety = |at: &Point| view.monsters().map(|monster| monster.at.manhattan(*at)).min();
        let landing = self.landings(view).into_iter().max_by_key(safety).filter(|at| safety(at) > Some(2));
        landing.and_then(|at| self.blink(at)).or_else(|| self.phase()).or_else(|| self.jump(view))
    }

    fn phase(&mut self) -> Option<Action> {
        let scroll = self.untried_scroll(Scroll::Phase)?;
        self.tried.push(scroll.thing);
        Some(Action::Use(scroll.place))
    }

    fn untried_scroll(&self, scroll: Scroll) -> Option<Row> {
        self.pack.scroll(scroll).filter(|row| !self.tried.contains(&row.thing))
    }

    pub(super) fn jump(&mut self, view: View) -> Option<Action> {
        let hero = view.hero();
        let way =
            Dir::CARDINAL.into_iter().find(|&way| view.terrain(hero.at + way) == Some(Terrain::Chasm))?;
        self.means_to_jump = hero.hp > FALL_DAMAGE.0 && !hero.is_engulfed();
        self.means_to_jump.then_some(Action::Go(way))
    }

    /// Where a blink is sure to arrive.
    fn landings(&self, view: View) -> Vec<Point> {
        let (hero, ground) = (view.hero(), self.memory.dry() & view.visible());
        let is_clear = |to: Point| hero.at.line_to(to).all(|at| ground.contains(at));
        let free = view.window().points().filter(|&at| at != hero.at && view.monster(at).is_none());
        free.filter(|&at| !hero.is_engulfed() && is_clear(at)).collect()
    }

    fn blink(&mut self, to: Point) -> Option<Action> {
        let means = self.pack.wand(Wand::Blink).or(self.untried_scroll(Scroll::Blink))?;
        Some(self.use_at(means, to))
    }

    /// The best thing in the pack that this foe is worth.
    pub(super) fn use_combat_item(&mut self, view: View, foe: Sighting) -> Option<Action> {
        let is_in_range = foe.at.manhattan(view.hero().at) <= THROWING_RANGE;
        // What is worth using on an elite is settled in `elites`.
        let is_elite = foe.species.elite().is_some() && !view.hero().has_orb;
        if is_elite
            || foe.asleep
            || !is_in_range
            || !view.window().contains(foe.at)
            || view.hero().is_engulfed()
        {
            return None;
        }
        let suited = self.pack.rows().filter(|row| self.suits(view, row.thing, foe));
        let best = suited.max_by_key(|row| supplies::worth(view, row.thing))?;
        Some(self.use_at(best, foe.at))
    }

    fn suits(&self, view: View, thing: Thing, foe: Sighting) -> bool {
        let hero = view.hero();
        let (fight_cost, is_far) = (fight_cost(view, foe), foe.at.manhattan(hero.at) > 1);
        let is_dire = fight_cost >= DIRE.min(hero.hp.into());
        let is_deadly = fight_cost >= hero.hp.into() || (is_dire && stuns(foe));
        let lacks = |status| !foe.statuses.has(status);
        let in_marsh_gas = |at| view.hazard(at) == Some(Hazard::Marsh);
        let is_worth_a_flame = is_dire || (fight_cost >= PAINFUL && in_marsh_gas(foe.at));
        let can_burn = is_worth_a_flame && lacks(Status::Burning) && !in_marsh_gas(hero.at);
        let behind = Dir::of(foe.at - hero.at).and_then(|away| view.terrain(foe.at + away));
        let would_fall = behind == Some(Terrain::Chasm) && foe.species.can_fall();
        let can_burst = can_burn && foe.at.chebyshev(hero.at) >= FIRE_CLEARANCE;
        let is_ranged = foe.has(Ability::Shoots) || foe.species.has(Ability::Breathes);
        let can_scare = is_deadly && !is_far && lacks(Status::Afraid);
        match thing {
            Thing::Missiles { missile: Missile::Stone, .. } => {
                is_far && (fight_cost > hit_damage(view, foe) || foe.species.has(Ability::Flits))
            }
            Thing::Missiles { missile: Missile::Dart, .. } => {
                fight_cost >= PAINFUL && (is_far || hero.blow_damage() <= Missile::Dart.damage().0)
            }
            Thing::Wand { charges: 0, .. } => false,
            Thing::Wand { wand: Wand::Fire, .. } => can_burn,
            Thing::Wand { wand: Wand::Arc, .. } => is_far && fight_cost >= PAINFUL,
            Thing::Wand { wand: Wand::Force, .. } => {
                (would_fall && fight_cost >= PAINFUL) || (is_dire && !is_far && !is_ranged)
            }
            // The cloud would reach the thrower.
            Thing::Potion(Known(Potion::Venom))
                if view.ruleset() == Ruleset::Wild && foe.at.manhattan(hero.at) < THROWING_RANGE =>
            {
                false
            }
            Thing::Wand { wand: Wand::Fear, .. } => can_scare,
            Thing::Wand { wand: Wand::Venom, .. } | Thing::Potion(Known(Potion::Venom)) => {
                is_dire && lacks(Status::Poisoned)
            }
            Thing::Wand { wand: Wand::Frost, .. } | Thing::Potion(Known(Potion::Frost)) => {
                is_dire && lacks(Status::Slowed)
            }
            Thing::Potion(Known(Potion::Smoke)) => is_dire && is_far && lacks(Status::Confused),
            Thing::Potion(Known(Potion::Blindness)) => is_far && is_ranged && lacks(Status::Blind),
            Thing::Potion(Known(Potion::FireWard)) => {
                foe.species.has(Ability::Breathes) && !hero.is(Status::Warded)
            }
            Thing::Potion(Known(Potion::Flame)) => can_burst,
            Thing::Scroll(_) if self.tried.contains(&thing) => false,
            Thing::Scroll(Known(Scroll::FireBloom)) => can_burst,
            Thing::Scroll(Known(Scroll::Fear)) => can_scare,
            Thing::Scroll(Unknown(_)) => can_burst && self.aimed.contains(&thing),
            _ => false,
        }
    }

    pub(super) fn use_at(&mut self, row: Row, at: Point) -> Action {
        if let Thing::Scroll(_) = row.thing {
            self.tried.push(row.thing);
            self.aim = Some(at);
            return Action::Use(row.place);
        }
        if row.thing == Thing::Potion(Known(Potion::FireWard)) {
            Action::Use(row.place)
        } else {
            Action::Aim(row.place, at)
        }
    }
}
