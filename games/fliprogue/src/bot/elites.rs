//! Meeting an elite: let it sleep until the floor is looted, mark it, and keep out of its reach while it wastes.

use super::Bot;
use super::fight::{aims_at, blow_to, fight_cost, hit_damage, shoot};
use super::objectives::Objective;
use super::route::{can_rest, crowd, distances, first_step};
use crate::content::monsters::{Ability, SLOW_PERIOD, WAKING};
use crate::content::{Missile, Perk, Potion, Scroll, Status, Wand, items, perks};
use crate::perception::{Sighting, View};
use crate::rules::Identity::{Known, Unknown};
use crate::rules::{Action, Thing, Tiles};
use stairwell_grid::{Dir, Point, Rect};

/// A sleeper may wake at this distance.
const EARSHOT: i16 = WAKING.len() as i16;
/// A burst on a foe this far off spares the hero, and so does a cloud from twice as far.
const CLEARANCE: i16 = 2;
/// A lure that has gone on for this many turns is not working.
const LONGEST_LURE: u8 = 100;
/// Near enough to the stairs to be found by whatever returns to them.
const STAIRS_WATCH: i16 = 2;
const MARKING_PERKS: [Perk; 4] = [Perk::PinShot, Perk::Hamstring, Perk::EmberStaff, Perk::FrostRune];

/// The tiles from which a sleeper at `lair` might hear the hero.
pub fn earshot(lair: Point) -> Tiles {
    Rect::around(lair, EARSHOT).points().filter(|at| at.manhattan(lair) <= EARSHOT).collect()
}

impl Bot {
    pub(super) fn face_elite(&mut self, view: View) -> Option<Action> {
        let hero = view.hero();
        let Some(elite) = view.monsters().find(|it| it.species.elite().is_some()) else {
            // One that was heard to wake will come, and whoever walks into it is struck first.
            let is_coming = view.turn() < self.memory.elite_due && view.monsters().all(|it| it.asleep);
            return (is_coming && can_rest(view) && !self.memory.heat.contains(hero.at))
                .then_some(Action::Interact);
        };
        self.memory.elite_due = 0;
        if hero.is_engulfed() || hero.has_orb || (elite.asleep && !self.is_ready_to_wake(view, elite)) {
            return None;
        }
        let gap = elite.at.manhattan(hero.at);
        let idles = elite.statuses.has(Status::Slowed) && !(view.turn() + 1).is_multiple_of(SLOW_PERIOD);
        let is_safe = gap > 1 || idles || elite.statuses.has(Status::Afraid);
        let blow = Dir::of(elite.at - hero.at).filter(|_| gap == 1).map(Action::Go);
        if gap == 1 && blow_to(view, elite) >= elite.hp {
            return blow;
        }
        if is_safe {
            return self
                .drink_ahead(view, elite)
                .or_else(|| self.line_up(view, elite).filter(|_| elite.asleep))
                .or_else(|| self.use_on_elite(view, elite))
                .or_else(|| self.meet_archer(view, &[elite]).filter(|_| !is_about_to_mark(view, elite)))
                .or_else(|| shoot_elite(view, elite))
                .or_else(|| {
                    self.line_up(view, elite)
                        .filter(|_| !shrugs_off_missiles(elite) && !elite.has(Ability::Shoots))
                })
                .or_else(|| self.throw_dart(view, elite))
                .or_else(|| self.lure(view, elite))
                // What is slowed can be shot every other turn, which beats a blow.
                .or_else(|| {
                    blow.filter(|_| idles && hero.shots > 0).and_then(|_| self.back_into_line(view, elite))
                })
                .or(blow);
        }
        let is_wasting = [Status::Burning, Status::Poisoned].into_iter().any(|it| elite.statuses.has(it));
        let can_take_a_hit = u16::from(hero.hp) > hit_damage(view, elite);
        (is_wasting || elite.statuses.has(Status::Slowed))
            .then(|| self.step_back(view))
            .flatten()
            .or_else(|| can_take_a_hit.then(|| self.use_on_elite(view, elite)).flatten())
            .or_else(|| self.lure(view, elite))
    }

    fn is_ready_to_wake(&self, view: View, elite: Sighting) -> bool {
        let is_alone = view.monsters().all(|it| it.asleep || it.at == elite.at || it.has(Ability::Swims));
        is_alone
            && view.hero().hp == view.hero().max_hp
            && matches!(self.objective, Some(Objective::Challenge(_)))
    }

    /// A potion heals less than an elite's blow takes, so it is drunk while no blow can fall.
    fn drink_ahead(&self, view: View, elite: Sighting) -> Option<Action> {
        let hero = view.hero();
        let is_needed =
            hero.max_hp - hero.hp >= items::HEALING && u16::from(hero.hp) <= 2 * hit_damage(view, elite);
        let is_shot_at = elite.has(Ability::Shoots) && aims_at(elite, hero.at);
        self.pack
            .potion(Potion::Healing)
            .filter(|_| is_needed && !is_shot_at)
            .map(|row| Action::Use(row.place))
    }

    /// The thing in the pack that does it the most harm, or else anything that marks it.
    fn use_on_elite(&mut self, view: View, elite: Sighting) -> Option<Action> {
        let hero = view.hero();
        let (range, lacks) = (elite.at.chebyshev(hero.at), |status| !elite.statuses.has(status));
        let is_worth_more = !elite.is_marked() || fight_cost(view, elite) * 2 >= hero.hp.into();
        // Its bane would slow it as well, but only while it is unmarked.
        let can_lure = !elite.has(Ability::Shoots)
            && self.memory.luring < LONGEST_LURE
            && self.bane_tile(view, elite).is_some();
        let is_outmatched = fight_cost(view, elite) >= hero.hp.into();
        let merit = |thing| match thing {
            Thing::Wand { charges: 0, .. } => 0,
            Thing::Scroll(_) if self.tried.contains(&thing) => 0,
            Thing::Wand { wand: Wand::Frost, .. } | Thing::Potion(Known(Potion::Frost))
                if lacks(Status::Slowed) =>
            {
                10
            }
            Thing::Wand { wand: Wand::Fire, .. } if lacks(Status::Burning) => 9,
            Thing::Potion(Known(Potion::Flame)) | Thing::Scroll(Known(Scroll::FireBloom))
                if lacks(Status::Burning) && range >= CLEARANCE =>
            {
                8
            }
            Thing::Wand { wand: Wand::Fear, .. } | Thing::Scroll(Known(Scroll::Fear))
                if lacks(Status::Afraid) && range == 1 =>
            {
                7
            }
            Thing::Wand { wand: Wand::Venom, .. } if lacks(Status::Poisoned) && range > 1 => 6,
            Thing::Potion(Known(Potion::Venom)) if lacks(Status::Poisoned) && range >= 2 * CLEARANCE => 6,
            _ if can_lure && !elite.is_marked() => 0,
            // A burst or a cloud at the hero's own feet costs less than such a fight.
            Thing::Potion(Known(Potion::Flame)) | Thing::Scroll(Known(Scroll::FireBloom))
                if lacks(Status::Burning) && is_outmatched =>
            {
                2
            }
            Thing::Potion(Known(Potion::Venom)) | Thing::Wand { wand: Wand::Venom, .. }
                if lacks(Status::Poisoned) && is_outmatched =>
            {
                2
            }
            _ if elite.is_marked() => 0,
            Thing::Wand { wand: Wand::Arc | Wand::Force | Wand::Fear | Wand::Venom, .. } => 5,
            Thing::Potion(Known(Potion::Blindness | Potion::Smoke)) | Thing::Scroll(Known(Scroll::Fear)) => 4,
            Thing::Missiles { .. } if hero.has(Perk::DartHand) => 3,

            // Half of all potions harm, and the rest cannot heal what is unhurt.
            Thing::Potion(Unknown(_)) if range >= CLEARANCE && elite.hp == elite.species.stats().hp => 1,
            _ => 0,
        };
        let best = self.pack.rows().filter(|row| merit(row.thing) > 0).max_by_key(|row| merit(row.thing))?;
        (is_worth_more && view.window().contains(elite.at)).then(|| self.use_at(best, elite.at))
    }

    fn throw_dart(&self, view: View, elite: Sighting) -> Option<Action> {
        let is_dart = |thing| matches!(thing, Thing::Missiles { missile: Missile::Dart, .. });
        let dart = self.pack.rows().find(|row| is_dart(row.thing))?;
        let is_in_range = elite.at.manhattan(view.hero().at) > 1 && view.window().contains(elite.at);
        (is_in_range && !shrugs_off_missiles(elite) && !elite.has(Ability::Shoots))
            .then_some(Action::Aim(dart.place, elite.at))
    }

    /// Out of every foe's reach, and toward the way up if it can be.
    fn step_back(&self, view: View) -> Option<Action> {
        let at = view.hero().at;
        let open = self.memory.dry().without(&crowd(view).spread());
        let is_free = |way: &Dir| {
            open.contains(at + *way) && !view.is_aflame(at + *way) && view.shot_toward(*way).is_none()
        };
        let homeward = self.memory.up.and_then(|up| first_step(at, up, open.clone())).filter(is_free);
        let room = |way: &Dir| {
            let mut onward = distances(at + *way, open.clone());
            std::iter::from_fn(|| onward.widen().map(drop)).take(EARSHOT as usize).count()
        };
        homeward.or_else(|| Dir::CARDINAL.into_iter().filter(is_free).max_by_key(room)).map(Action::Go)
    }

    /// Straight back from an elite that is beside the hero.
    fn back_into_line(&self, view: View, elite: Sighting) -> Option<Action> {
        let (at, open) = (view.hero().at, self.memory.dry().without(&crowd(view).spread()));
        Dir::of(at - elite.at)
            .filter(|&way| open.contains(at + way) && !view.is_aflame(at + way))
            .map(Action::Go)
    }

    /// The one that it is being led to, or else the nearest that is known.
    fn bane_tile(&self, view: View, elite: Sighting) -> Option<Point> {
        let (land, bane) = (self.memory.dry(), elite.species.elite()?.bane);
        let banes = || land.points().filter(|&at| view.terrain(at) == Some(bane)).collect();
        self.memory.bane.or_else(|| distances(view.hero().at, land.clone()).nearest(&banes(), usize::MAX))
    }

    /// Leads it over its bane. It cannot strike whoever keeps moving.
    fn lure(&mut self, view: View, elite: Sighting) -> Option<Action> {
        let (at, bane) = (view.hero().at, elite.species.elite()?.bane);
        let follows = !elite.asleep && !elite.has(Ability::Shoots);
        let is_worth_it = !elite.is_marked() && fight_cost(view, elite) * 2 >= view.hero().hp.into();
        if !follows || !is_worth_it || self.memory.luring >= LONGEST_LURE {
            return None;
        }
        self.memory.luring += 1;
        if view.terrain(at) != Some(bane) {
            self.memory.bane = self.bane_tile(view, elite);
            return self.plan_escape(view, self.memory.bane?).map(|plan| Action::Go(plan.first));
        }
        if elite.at.manhattan(at) > 1 {
            return can_rest(view).then_some(Action::Interact);
        }
        // Straight back is the one step that it can follow only by way of this tile.
        self.back_into_line(view, elite).or_else(|| self.step_back(view))
    }

    /// Goes to where the elite was last seen, or else waits by the stairs, to which it returns.
    pub(super) fn challenge(&mut self, view: View, goal: Point) -> Option<Action> {
        if self.memory.elite.is_none() && goal.manhattan(view.hero().at) <= STAIRS_WATCH {
            self.objective = None;
            return self.wait(view);
        }
        self.walk(view, goal).or_else(|| self.look_for_a_way(view))
    }
}

fn shrugs_off_missiles(elite: Sighting) -> bool {
    elite.has(Ability::Mends) || elite.has(Ability::Plated)
}

/// Whether the very next shot would mark it.
fn is_about_to_mark(view: View, elite: Sighting) -> bool {
    let is_in_line = Dir::CARDINAL.into_iter().any(|way| view.shot_toward(way) == Some(elite.at));
    is_in_line && shots_to_mark(view) == Some(1)
}

/// Nothing for a hero who has no such perk, or too few shots.
fn shots_to_mark(view: View) -> Option<u8> {
    let (hero, to_go) = (view.hero(), perks::PERIOD - view.tally()?);
    (hero.shots >= to_go && MARKING_PERKS.into_iter().any(|perk| hero.has(perk))).then_some(to_go)
}

/// A shot that it would shrug off is loosed only if it counts toward one that marks in time.
fn shoot_elite(view: View, elite: Sighting) -> Option<Action> {
    let will_mark =
        shots_to_mark(view).is_some_and(|to_go| elite.at.manhattan(view.hero().at) > to_go.into());
    shoot(view).filter(|_| will_mark || !shrugs_off_missiles(elite))
}
