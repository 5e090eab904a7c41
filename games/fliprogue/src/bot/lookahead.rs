//! Simulating the next few turns, to find a way past what is in sight.
//!
//! The monsters here are copies of Sightings, moved by the rules that a player can watch.

use super::Bot;
use super::fight::{aims_at, blow_to, harm_to, hit_damage};
use super::route::{first_step, rings};
use crate::content::ground::FIRE_DAMAGE;
use crate::content::monsters::{Ability, BOW_RANGE, SLOW_PERIOD, WARDEN_STALKING_RANGE};
use crate::content::{HEIGHT, Status, WIDTH};
use crate::perception::{Sighting, View};
use crate::rules::Tiles;
use stairwell_grid::{Dir, Point};

const TURNS_AHEAD: u32 = 14;
/// The branches kept from one turn to the next.
const BEAM_WIDTH: usize = 24;
/// The steps that it would add to its way to save one point of health.
const STEPS_FOR_HEALTH: u16 = 4;
const GRAZE: u16 = 2;
/// A step toward a monster this near is taken to be a shot.
const SHOT_REACH: usize = 5;

pub struct EscapePlan {
    pub first: Dir,
    /// It makes good headway, for no more than a graze.
    pub is_clean: bool,
}

/// One way that the next turns could go.
#[derive(Clone)]
struct Branch {
    first: Option<Dir>,
    hero: Point,
    monsters: Vec<Sighting>,
    harm: u16,
}

impl Bot {
    /// The first step of the branch that ends nearest to `goal` for the least harm.
    pub(super) fn plan_escape(&self, view: View, goal: Point) -> Option<EscapePlan> {
        let (land, open) = (self.memory.land(), self.memory.passable());
        let mut steps = [[u8::MAX; WIDTH]; HEIGHT];
        for (ring, count) in rings(goal, &open).zip(0..u8::MAX) {
            ring.points().for_each(|at| steps[at.y as usize][at.x as usize] = count);
        }
        let left = |at: Point| u16::from(steps[at.y as usize][at.x as usize]);
        let cost = |branch: &Branch| branch.harm * STEPS_FOR_HEALTH + left(branch.hero);
        let monsters = view.monsters().filter(|it| !it.species.has(Ability::Swims)).collect();
        let mut branches = vec![Branch { first: None, hero: view.hero().at, monsters, harm: 0 }];
        for turn in view.turn() + 1..=view.turn() + TURNS_AHEAD {
            let moves = branches.iter().flat_map(|branch| Dir::CARDINAL.map(|way| (branch, way)));
            let allowed = moves.filter(|&(branch, way)| open.contains(branch.hero + way));
            branches = allowed.map(|(branch, way)| branch.after(view, way, turn, &land, goal)).collect();
            branches.sort_by_key(cost);
            // Branches that differ in where the hero stands, so that a way round is not crowded out.
            let mut taken = Tiles::EMPTY;
            branches.retain(|branch| {
                let is_new = !taken.contains(branch.hero);
                taken.insert(branch.hero);
                is_new
            });
            branches.truncate(BEAM_WIDTH);
            if branches.first()?.hero == goal {
                break;
            }
        }
        let best = branches.first()?;
        let gain = left(view.hero().at).saturating_sub(left(best.hero));
        let is_clean = best.harm <= GRAZE && (best.hero == goal || u32::from(gain) >= TURNS_AHEAD / 2);
        Some(EscapePlan { first: best.first?, is_clean })
    }
}

impl Branch {
    fn after(&self, view: View, way: Dir, turn: u32, land: &Tiles, goal: Point) -> Self {
        let mut branch = Self { first: self.first.or(Some(way)), ..self.clone() };
        let reach = if view.hero().shots > 0 { SHOT_REACH } else { 1 };
        let ahead = std::iter::successors(Some(self.hero + way), |&at| land.contains(at).then(|| at + way));
        let first_met = ahead.take(reach).find_map(|at| self.monsters.iter().position(|it| it.at == at));
        match first_met.map(|index| &mut branch.monsters[index]) {
            Some(foe) => {
                let is_beside = foe.at == self.hero + way;
                let damage =
                    if is_beside { blow_to(view, *foe) } else { harm_to(*foe, view.hero().shot_damage()) };
                (foe.hp, foe.asleep) = (foe.hp.saturating_sub(damage), false);
            }
            None => branch.hero = self.hero + way,
        }
        branch.monsters.retain(|it| it.hp > 0);
        branch.harm += u16::from(view.is_aflame(branch.hero)) * u16::from(FIRE_DAMAGE.1)
            + u16::from(!land.contains(branch.hero));
        for index in 0..branch.monsters.len() {
            let monster = branch.monsters[index];
            let gap = monster.at.manhattan(branch.hero);
            let stalks = monster.species.has(Ability::Guards) && gap <= WARDEN_STALKING_RANGE;
            let dawdles =
                (stalks || monster.statuses.has(Status::Slowed)) && !turn.is_multiple_of(SLOW_PERIOD);
            if dawdles || monster.asleep {
                continue;
            }
            let is_in_view = || monster.at.line_to(branch.hero).all(|at| land.contains(at));
            let shoots = monster.has(Ability::Shoots) && gap <= BOW_RANGE && aims_at(monster, branch.hero);
            if gap == 1 || (shoots && is_in_view()) {
                branch.harm += hit_damage(view, monster);
            } else if branch.hero != goal {
                branch.monsters[index].at = branch.chase(monster.at, land);
            }
        }
        branch
    }

    /// Where a monster steps. It is taken to queue behind its fellows, which spares most searches.
    fn chase(&self, from: Point, land: &Tiles) -> Point {
        let is_free = |to: &Point| land.contains(*to) && self.monsters.iter().all(|other| other.at != *to);
        let mut direct = from.steps_toward(self.hero).into_iter().flatten().map(|way| from + way);
        if let Some(to) = direct.clone().find(is_free) {
            return to;
        }
        if direct.any(|to| land.contains(to)) {
            return from;
        }
        first_step(from, self.hero, land.clone()).map(|way| from + way).filter(is_free).unwrap_or(from)
    }
}
