//! How Wild's bot fights, whatever its style. It looks one turn ahead.

use crate::content::{BOLT_POWER, Effect, FIRE_RANGE, HERO_LUCK, Species, Trick};
use crate::perception::can_come;
use crate::rules::{Action, Enemy, Ground, State, View};
use stairwell_grid::{Dir, Point};

/// So many enemies within [`FIRE_RANGE`] are worth a potion.
const CROWD: usize = 3;

/// None while nothing needs an answer.
pub fn answer(view: View) -> Option<Action> {
    let hero = view.hero();
    let near: Vec<Enemy> = view.enemies().filter(|it| it.at.manhattan(hero.at) <= FIRE_RANGE).collect();
    let is_marked = view.marked().contains(hero.at);
    if near.is_empty() && !is_marked {
        return (hero.is_starving() && hero.hp == 1).then(|| potion(view, Effect::Healing)).flatten();
    }
    let beside = || near.iter().filter(|it| it.at.manhattan(hero.at) == 1);
    let strike = |enemy: &Enemy| Dir::of(enemy.at - hero.at).map(Action::Step);
    let dies = |enemy: &&Enemy| enemy.hp <= hero.attack().saturating_add_signed(*HERO_LUCK.start());
    if hero.kit.hidden_turns > 0 && !is_marked {
        // Nothing comes to a hidden hero.
        let victim = near.iter().min_by_key(|it| (it.at.manhattan(hero.at), u16::MAX - it.hp))?;
        let mut ways = hero.at.steps_toward(victim.at).into_iter().flatten();
        return ways
            .find(|&way| hero.at + way == victim.at || is_free(view, hero.at + way))
            .map(Action::Step);
    }

    let harm = harm_at(view, hero.at, None);
    let kill = beside().filter(dies).min_by_key(|it| harm_at(view, hero.at, Some(it.at)));
    let harm_after_kill = kill.map_or(harm, |enemy| harm_at(view, hero.at, Some(enemy.at)));
    if is_marked
        && let Some((way, harm)) = best_step(view)
        && harm < harm_after_kill
    {
        return Some(Action::Step(way));
    }
    if harm_after_kill >= hero.hp
        && let Some(action) = last_resort(view, harm)
    {
        return Some(action);
    }
    let coming = || near.iter().filter(|it| !matches!(it.state, State::Stunned(_)) && can_come(view, **it));
    let is_crowded = coming().count() >= CROWD || coming().any(|it| it.species == Species::King);
    if is_crowded && let Some(action) = potion(view, Effect::Fire).or(potion(view, Effect::Frost)) {
        return Some(action);
    }
    if view.is_trick_ready() && is_trick_worth_it(view, beside().count(), harm_after_kill) {
        return Some(Action::UseTrick);
    }
    if let Some(enemy) = kill.or(beside().min_by_key(|it| it.hp)) {
        return strike(enemy);
    }
    // Whatever steps up to a hero who waits is struck first.
    coming().any(|it| it.at.manhattan(hero.at) == 2).then_some(Action::Wait)
}

fn is_trick_worth_it(view: View, neighbours: usize, harm: u16) -> bool {
    let attack = view.hero().attack();
    match view.hero().class.trick() {
        Trick::Bash | Trick::Vanish => neighbours > 0 && harm > 0,
        Trick::Bolt => view.bolt_target().is_some_and(|it| {
            it.hp >= attack && (neighbours > 0 || can_come(view, it) && it.hp <= attack * BOLT_POWER)
        }),
    }
}

/// For a turn that could kill.
fn last_resort(view: View, harm: u16) -> Option<Action> {
    let hero = view.hero();
    let healing = potion(view, Effect::Healing);
    let vanish = (view.is_trick_ready() && hero.class.trick() == Trick::Vanish).then_some(Action::UseTrick);
    let flight = best_step(view).filter(|&(_, harm)| harm < hero.hp).map(|(way, _)| Action::Step(way));
    let answers = [
        vanish.filter(|_| !view.marked().contains(hero.at)),
        healing.filter(|_| hero.hp + hero.healing() > harm),
        potion(view, Effect::Frost),
        potion(view, Effect::Fire),
        view.unknown_potion().map(Action::Taste),
        flight.filter(|_| view.marked().contains(hero.at)),
    ];
    answers.into_iter().flatten().next()
}

pub fn potion(view: View, effect: Effect) -> Option<Action> {
    view.carried(effect).map(Action::Taste)
}

/// The safest, and the most that it could cost.
fn best_step(view: View) -> Option<(Dir, u16)> {
    let from = view.hero().at;
    let ways = Dir::CARDINAL.into_iter().filter(|&way| is_free(view, from + way));
    ways.map(|way| (way, harm_at(view, from + way, None))).min_by_key(|&(_, harm)| harm)
}

fn is_free(view: View, at: Point) -> bool {
    view.ground(at) != Ground::Wall && view.enemy_at(at).is_none()
}

/// The most that the dungeon's turn could cost a hero who stood there, with the enemy on `slain` gone.
fn harm_at(view: View, at: Point, slain: Option<Point>) -> u16 {
    let hits = |enemy: &Enemy| match enemy.state {
        State::Aiming(_) => view.marked_by(*enemy).contains(at),
        State::Stunned(_) => false,
        State::Ready if view.rules().breed(enemy.species).blast.is_some() => false,
        State::Ready | State::Reloading(_) => enemy.at.manhattan(at) == 1,
    };
    view.enemies().filter(|enemy| Some(enemy.at) != slain).filter(hits).map(|it| view.worst_hit(it)).sum()
}
