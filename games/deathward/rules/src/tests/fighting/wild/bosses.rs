//! How the guardians and Wild's Warden fight.

use super::*;
use crate::content::bosses::LONGEST_BOSS_STUN;
use crate::content::terrain::BOSS_FALL_DAMAGE;
use crate::generate::vendors_place;
use crate::landscape::Arena;
use crate::situation::seeds;
use stairwell_grid::Dice;
use std::collections::HashSet;

/// The map is the arena, so it needs a wall above it and on its left.
fn drawn_arena(map: &[&str]) -> World {
    let mut world = wild(map);
    let post = world.monster(0).at;
    let terrain = &mut world.place_mut().terrain;
    terrain.entrance = Point::new(50, 38);
    [terrain.entrance, vendors_place(terrain)].into_iter().for_each(|at| terrain.open.insert(at));
    terrain.landscape.get_or_insert_default().arena = Some(Arena { area: terrain.rooms[0], post });
    world
}

/// The most health that it has in a phase.
fn health_in(boss: &Boss, phase: usize) -> u16 {
    (1..=boss.kind.breed().hp).rfind(|&hp| boss.phase_at(hp) == phase).expect("a phase never comes")
}

/// Steps at random inside the arena, with the boss held at `hp`. Shows `each` the boss and the hero's tile as
/// they were when the hero had moved, and the world after.
fn spar(mut world: World, seed: u64, hp: u16, mut each: impl FnMut(Monster, Point, &World)) {
    let mut dice = Dice::stream(seed, "sparring", 0);
    for _ in 0..150 {
        world = world.hardy().wounded_to(hp);
        let (boss, from, dir) = (world.monster(0), world.at(), dice.choose(&Dir::ALL));
        let can_step = world.is_in_arena(from + dir) && world.place().terrain.open.contains(from + dir);
        world.play(if can_step && dice.one_in(2) { Action::Step(dir) } else { WAIT });
        if !world.has(boss.kind) || world.has_emitted(HeroEvent::LeftArena) {
            return;
        }
        each(boss, if world.has_emitted(HeroEvent::Stepped { from }) { from + dir } else { from }, &world);
    }
}

fn deeds_of(world: &World, kind: MonsterKind) -> impl Iterator<Item = MonsterEvent> {
    world.events.iter().filter_map(move |event| match *event {
        Event::Monster { who, what } if who.kind == kind => Some(what),
        _ => None,
    })
}

#[test]
fn a_boss_hits_only_the_tiles_that_it_showed_before_your_turn_however_slow_you_are() {
    let mut landed = HashSet::new();
    for seed in 0..seeds(100).div_ceil(25) {
        for (boss, nimble) in arenas(seed) {
            let nimble = nimble.with_monsters(Monster::wake);
            let slow = [Gear::BoneHammer, Gear::FullPlate, Gear::PlateBoots]
                .into_iter()
                .fold(nimble.clone(), World::wearing);
            for (phase, start) in (0..boss.phases.len()).flat_map(|phase| [(phase, &nimble), (phase, &slow)])
            {
                spar(start.clone(), seed, health_in(boss, phase), |before, hero, world| {
                    let mut shown = if let Plan::Strike(strike) = before.plan { Some(strike) } else { None };
                    for what in deeds_of(world, boss.kind) {
                        let MonsterEvent::Attacked { attack, .. } = what else { continue };
                        let strike = shown.take().expect("an attack came without a wind-up");
                        let is_shown = attack == AttackKind::Riposte || strike.tiles().any(|at| at == hero);
                        assert!(strike.attack == attack && is_shown, "seed {seed}: {strike:?} hit {hero:?}");
                        landed.insert(boss.kind);
                    }
                });
            }
        }
    }
    assert_eq!(landed.len(), BOSSES.len());
}

#[test]
fn in_each_phase_a_boss_winds_up_that_phases_attacks_and_calls_its_minions_but_never_too_many() {
    for (boss, start) in arenas(0) {
        for (index, phase) in boss.phases.iter().enumerate() {
            let mut has_called = false;
            spar(start.clone().with_monsters(Monster::wake), 0, health_in(boss, index), |_, _, world| {
                // Its own minions may have beaten it into the next phase.
                let has_changed =
                    deeds_of(world, boss.kind).any(|it| matches!(it, MonsterEvent::ChangedPhase(_)));
                for what in
                    deeds_of(world, boss.kind).filter(|_| index + 1 == boss.phases.len() || !has_changed)
                {
                    if let MonsterEvent::WoundUp(attack) = what {
                        assert!([phase.near, phase.far, &[AttackKind::Call]].concat().contains(&attack));
                    }
                }
                let minions = &world.level().monsters[1..];
                assert!(minions.len() <= phase.most_minions() && minions.iter().all(|it| it.is_minion));
                has_called |= minions.iter().any(|it| phase.minions.contains(&it.kind));
            });
            assert_eq!(has_called, !phase.minions.is_empty(), "{:?}, phase {index}", boss.kind);
        }
    }
}

#[test]
fn in_a_relentless_phase_a_boss_winds_up_again_as_its_attack_lands() {
    for boss in &BOSSES {
        for (index, phase) in boss.phases.iter().enumerate() {
            let mut world = duel(boss.kind).wounded_to(health_in(boss, index)).aiming(AttackKind::Smash);
            assert_eq!(world.beat(WAIT), if phase.is_relentless { "smash+aim" } else { "smash" });
        }
    }
}

#[test]
fn the_forecast_knows_exactly_the_attacks_of_each_bosss_patterns() {
    for boss in &BOSSES {
        let used: HashSet<_> =
            boss.phases.iter().flat_map(|phase| phase.near.iter().chain(phase.far)).collect();
        assert_eq!(used, boss.kind.attacks().iter().collect(), "{:?}", boss.kind);
    }
}

#[test]
fn the_warden_passes_through_three_phases_and_its_death_wins() {
    let (warden, mut world) = arenas(0).last().unwrap();
    let mut changes = Vec::new();
    while world.monster(0).is_alive() {
        world.events.clear();
        world.hurt(0, 1, DamageSource::Blow);
        let changed = world.monster_events().filter(|what| matches!(what, MonsterEvent::ChangedPhase(_)));
        changes.extend(changed.map(|what| (what, world.monster(0).hp)));
    }
    assert_eq!(
        changes,
        [1, 2].map(|phase| (MonsterEvent::ChangedPhase(phase), health_in(warden, phase.into())))
    );
    assert!(world.ending() == Some(Ending::Won) && world.has_won());
}

#[test]
fn a_boss_is_never_afraid_confused_enraged_or_banished_and_is_held_only_briefly() {
    for affliction in [Affliction::Afraid, Affliction::Confused, Affliction::Enraged] {
        assert_eq!(wild(&["@C"]).afflicted(affliction, 9).left_of(affliction), 0);
    }
    assert_eq!(wild(&["@C"]).reads(Scroll::HoldMonster).left_of(Affliction::Stunned), LONGEST_BOSS_STUN);
    assert!(wild(&["@C"]).reads(Scroll::Banishment).freely(Action::Banish(0)).has(MonsterKind::Cellarer));
}

#[test]
fn the_cellarer_is_dazed_by_a_pillar_close_behind_you() {
    assert_eq!(wild(&[".#@.C", "....."]).aiming(AttackKind::Charge).beat(DOWN), "rush+miss+dazed");
}

#[test]
fn the_mother_is_dazed_by_a_pounce_that_misses_and_lands_dry() {
    let start = drawn_arena(&["", "#......", "#.@..M.", "#......"]).aiming(AttackKind::Pounce);
    assert_eq!(start.clone().beat(DOWN), "pounce+rush");
    assert_eq!(start.clone().beat(DOWN_LEFT), "miss+rush+dazed");
    let mut wet = start.with_place(|place| place.terrain.lay(Point::new(2, 2), Some(TerrainKind::Water)));
    assert_eq!(wet.beat(DOWN_LEFT), "miss+rush");
}

#[test]
fn the_mothers_wave_spares_the_tiles_beside_her_and_those_beyond_its_range() {
    let range = AttackKind::Wave.spec().range;
    let start = wild(&["M.@......"]).aiming(AttackKind::Wave);
    for x in 1..=range + 1 {
        let outcome = start.clone().with_hero(|hero| hero.at.x = x).beat(WAIT);
        assert_eq!(outcome, if x == 1 || x > range { "miss" } else { "wave" });
    }
}

#[test]
fn a_boss_struck_over_an_edge_loses_health_and_its_wind_up_and_climbs_out_at_its_post() {
    let world = drawn_arena(&["", "#@.:.O", "#....."]);
    let post = world.monster(0).at;
    let mut world = world.with_monsters(|it| it.at = Point::new(2, 1)).aiming(AttackKind::Reap);
    assert_eq!(world.freely(RIGHT).harms()[1], (DamageSource::Fall, BOSS_FALL_DAMAGE));
    assert_eq!((world.monster(0).at, world.monster(0).plan), (post, Plan::Free));
}

#[test]
fn the_wardens_guard_answers_a_blow_and_leaves_it_dazed_without_one() {
    let start = wild(&["@X"]).aiming(AttackKind::Riposte);
    assert!(start.clone().beat(RIGHT).starts_with("riposte"));
    assert_eq!(start.clone().beat(WAIT), "dazed");
}
