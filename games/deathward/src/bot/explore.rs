//! What to do when nothing is in the way: loot, search, trade, and go down.

use super::{Bot, item_value, supplies};
use crate::content::Ruleset;
use crate::content::{Effect, Gear};
use crate::perception::{Senses, Thing};
use crate::rules::{Action, Question, Tiles};
use stairwell_grid::Dir;

/// Below this floor, what is left to find is not worth the wounds.
const fn last_floor_to_search(ruleset: Ruleset) -> u8 {
    match ruleset {
        Ruleset::Classic => 9,
        Ruleset::Wild => 14,
    }
}
const TURNS_TO_SEARCH: u32 = 1200;
/// How far the bot goes for loot once it is heading for the stairs.
const DETOUR: i16 = 10;

impl Bot {
    pub(super) fn explore(&mut self, senses: Senses) -> Action {
        let hero = senses.hero();
        let is_mending = hero.wears(Gear::Lifeweaver) && hero.hp < hero.max_hp;
        supplies::when_safe(senses, self.is_diving(senses))
            .or_else(|| (is_mending || hero.is(Effect::Confused)).then_some(Action::Wait))
            .or_else(|| self.loot(senses))
            .unwrap_or_else(|| self.travel(senses))
    }

    pub(super) fn is_diving(&self, senses: Senses) -> bool {
        (senses.floor() > last_floor_to_search(senses.ruleset())
            || senses.turn() - self.map.arrived_on > TURNS_TO_SEARCH)
            && !senses.are_stairs_sealed()
    }

    /// Whether it has finished with this floor, and knows where the stairs are.
    pub(super) fn is_leaving(&self, senses: Senses) -> bool {
        self.is_diving(senses) && senses.stairs().is_some()
    }

    /// A step, the stairs, or a wait.
    pub(super) fn travel(&mut self, senses: Senses) -> Action {
        let (at, stairs) = (senses.hero().at, senses.way_down());
        if let Some(dir) = self.seek(senses) {
            return Action::Step(dir);
        }
        if stairs == Some(at) {
            return Action::Descend;
        }
        // Stairs can be on the map before any way to them is.
        let way = stairs.and_then(|stairs| self.route.toward(&self.map, at, &Tiles::from_iter([stairs])));
        let way = way.or_else(|| self.route.toward(&self.map, at, &self.map.unsearched));
        way.map(Action::Step).unwrap_or_else(|| {
            self.map.search_again();
            Action::Wait
        })
    }

    /// The way to whatever is worth a visit before the stairs.
    fn seek(&mut self, senses: Senses) -> Option<Dir> {
        let at = senses.hero().at;
        if senses.turn() - self.map.arrived_on > 2 * TURNS_TO_SEARCH {
            return None;
        }
        let is_leaving = self.is_leaving(senses);
        let map = &mut self.map;
        if is_leaving {
            let is_far = |tile: &_| at.chebyshev(*tile) > DETOUR && map.corpse != Some(*tile);
            let far: Vec<_> = map.loot.points().filter(is_far).collect();
            far.into_iter().for_each(|tile| map.mark_looted(tile));
        }
        let way = self.route.safely_toward(map, at, &map.loot);
        if way.is_none() {
            map.loot.clear();
        }
        way.or_else(|| if is_leaving { None } else { self.route.safely_toward(map, at, &map.unsearched) })
    }

    /// Takes the best thing underfoot, making room for it if it is worth that.
    pub(super) fn loot(&mut self, senses: Senses) -> Option<Action> {
        let hero = senses.hero();
        if !self.map.loot.contains(hero.at) {
            return None;
        }
        let rows = senses.loot().zip(0..).map(|((_, thing), row)| (thing, row));
        let action = best_of(senses, rows, Action::Take, |slot| Action::Drop { slot, whole_stack: true });
        if action.is_none() {
            self.map.mark_looted(hero.at);
        }
        action
    }

    pub(super) fn answer(&mut self, senses: Senses, question: Question) -> Action {
        let hero = senses.hero();
        let answer = match question {
            Question::Trade => {
                self.map.survey(senses);
                self.map.vendor.into_iter().for_each(|vendor| self.map.mark_looted(vendor));
                let stock = senses.stock().into_iter().zip(0..);
                let rows = stock.filter(|(ware, _)| ware.price <= hero.gold && !ware.is_buyback);
                best_of(senses, rows.map(|(ware, row)| (ware.item, row)), Action::Buy, Action::Sell)
            }
            Question::Teleport => {
                let safe = !&self.map.hazards & &self.map.walkable;
                let landings = safe.points().filter(|&at| senses.can_teleport_to(at));
                landings
                    .max_by_key(|&at| (senses.way_down() == Some(at), at.chebyshev(hero.at)))
                    .map(Action::Teleport)
            }
            Question::Banish => senses.banishable().first().map(|nearest| nearest.action),
        };
        answer.unwrap_or(Action::Cancel)
    }
}

/// Gets the best of `rows` that can be had, or first gives up a slot that is worth less than it.
fn best_of<Row>(
    senses: Senses,
    rows: impl Iterator<Item = (Thing, Row)>,
    get: fn(Row) -> Action,
    give_up: fn(u8) -> Action,
) -> Option<Action> {
    let hero = senses.hero();
    let least = senses.stacks().map(|(slot, stack)| (item_value::of_stack(stack, hero), slot)).min();
    let options = rows.filter_map(|(thing, row)| match (item_value::of(thing, hero), least) {
        (..=0, _) => None,
        (value, _) if senses.has_room_for(thing) => Some((value, get(row))),
        (value, Some((least, slot))) if value > least => Some((value, give_up(slot))),
        _ => None,
    });
    options.max_by_key(|&(value, _)| value).map(|(_, action)| action)
}
