//! Lessons against play: what a page claims is tried, and its advice is followed.

use crate::content::Ruleset;
use crate::content::bosses::Boss;
use crate::content::*;
use crate::kodex::{Entry, Kodex, Rung};
use crate::perception::Play;
use crate::text::{lesson, span};
use stairwell_deathward_rules::situation::situation;
use stairwell_deathward_rules::{
    Action, AttackKind, Ending, Event, HitResult, Monster, MonsterEvent, Plan, World,
};
use stairwell_grid::Dir;
use strum::IntoEnumIterator;

const EAST: Action = Action::Step(Dir::Right);
const ROOM: [&str; 6] = ["#######", "#.....#", "#.....#", "#.@m..#", "#.....#", "#.....#"];

#[track_caller]
fn assert_says(entry: Entry, claim: &str) {
    assert!(lesson(entry).contains(claim), "{:?} does not say {claim:?}", lesson(entry));
}

fn facing(kind: MonsterKind, map: &[&str]) -> World {
    situation(map)
        .with_monsters(|it| *it = Monster { asleep: false, masked: false, ..Monster::new(kind, it.at) })
        .with_hero(|hero| (hero.hp, hero.max_hp) = (5000, 5000))
}

fn bounds(rolls: impl Iterator<Item = u16>) -> String {
    let rolls: Vec<u16> = rolls.collect();
    span(Span(*rolls.iter().min().expect("nothing landed"), *rolls.iter().max().unwrap()))
}

/// The least and most that one manner of attack does to a player who stands and takes it.
fn wounds(mut world: World, wanted: AttackKind) -> String {
    bounds((0..400).flat_map(|_| world.play(Action::Wait)).filter_map(|event| match event {
        Event::Monster { what: MonsterEvent::Attacked { attack, result }, .. } if attack == wanted => {
            Some(if let HitResult::Wounded(damage) = result { damage } else { 0 })
        }
        _ => None,
    }))
}

fn trap_wounds(world: &World) -> String {
    bounds((0..80).map(|number| {
        let mut world = world.clone().with_dice(number);
        world.play(EAST);
        STARTING_HP - world.hero().hp
    }))
}

#[test]
fn each_monsters_rule_gives_the_wounds_that_it_deals() {
    for kind in Ruleset::Wild
        .monsters()
        .chain([MonsterKind::Warden])
        .filter(|&kind| Boss::of(kind).is_none() && kind != MonsterKind::Puffball)
    {
        let attack = match kind {
            MonsterKind::Sexton => AttackKind::Reap,
            MonsterKind::Stoker => AttackKind::Coals,
            MonsterKind::Spitter => AttackKind::Spit,
            MonsterKind::Brute | MonsterKind::Golem | MonsterKind::Warden => AttackKind::Smash,
            MonsterKind::Beholder => AttackKind::Ray,
            _ => AttackKind::Blow,
        };
        assert_says(Entry::Monster(kind, Rung::Rule), &format!(" {}", wounds(facing(kind, &ROOM), attack)));
    }
}

#[test]
fn what_is_said_to_ignore_armour_goes_through_plate() {
    let in_plate = |kind, attack| wounds(facing(kind, &ROOM).wearing(Gear::FullPlate), attack);
    let rule = |kind| Entry::Monster(kind, Rung::Rule);
    assert_says(
        rule(MonsterKind::Spitter),
        &format!("{}. Armour stops none", in_plate(MonsterKind::Spitter, AttackKind::Spit)),
    );
    assert_says(
        rule(MonsterKind::Wraith),
        &format!("your armour, for {}", in_plate(MonsterKind::Wraith, AttackKind::Blow)),
    );
    assert_says(
        rule(MonsterKind::Warden),
        &format!("{}, through any armour", in_plate(MonsterKind::Warden, AttackKind::Lance)),
    );
}

#[test]
fn the_defence_advised_against_rats_is_just_enough() {
    for (kind, armour) in
        [(MonsterKind::AngryRat, Gear::LeatherJerkin), (MonsterKind::PlagueRat, Gear::MailShirt)]
    {
        let world = facing(kind, &ROOM).wearing(armour);
        assert_says(Entry::Monster(kind, Rung::Counter), &format!("With {} defence", world.hero().defence()));
        assert_eq!(wounds(world, AttackKind::Blow), "0-0");
    }
}

#[test]
fn armour_blunts_a_dart_as_its_lessons_say_and_no_other_trap() {
    let before = |trap| situation(&["####", "#@1#"]).with_place(|place| place.terrain.traps[0].1 = trap);
    let dart = before(Trap::Dart);
    assert_says(Entry::Trap(Trap::Dart, Rung::Rule), &format!("{}, less your defence", trap_wounds(&dart)));
    let clad = dart.wearing(Gear::GolemChest).wearing(Gear::PlateBoots);
    assert_says(Entry::Trap(Trap::Dart, Rung::Counter), &format!("with {} defence", clad.hero().defence()));
    assert_eq!(trap_wounds(&clad), "0-0");
    for trap in [Trap::Pit, Trap::Glyph] {
        let wounds = trap_wounds(&before(trap).wearing(Gear::GolemChest));
        assert_says(Entry::Trap(trap, Rung::Rule), &format!("{wounds}, whatever"));
    }
}

#[test]
fn floating_is_advised_over_just_the_traps_that_it_clears() {
    for trap in Trap::iter() {
        let events = situation(&["####", "#@1#"])
            .with_place(|place| place.terrain.traps[0].1 = trap)
            .with_hero(|hero| hero.timers[Effect::Levitating as usize] = 5)
            .play(EAST);
        let springs = events.iter().any(|event| matches!(event, Event::Sprang { .. }));
        assert_says(
            Entry::Trap(trap, Rung::Counter),
            if springs { "floating will not save" } else { "Float " },
        );
    }
}

#[test]
fn vitality_lasts_for_one_life_as_its_lesson_says() {
    let vitality = Consumable::Potion(Potion::Vitality);
    let mut play = Play::from_world(situation(&["####", "#@k#"]).carrying(&[vitality]), Kodex::new(0));
    play.act(Action::Use(0)).unwrap();
    let gain = play.senses().hero().max_hp - STARTING_HP;
    assert_says(
        Entry::Consumable(vitality),
        &format!("+{gain} health and maximum health. It lasts for life,"),
    );
    while play.act(Action::Wait).is_ok() {}
    play.begin_again();
    assert_eq!(play.senses().hero().max_hp, STARTING_HP);
}

#[test]
fn the_warden_deals_its_unwarned_blow_on_the_diagonal_as_its_tell_says() {
    let wounds = wounds(facing(MonsterKind::Warden, &["####", "#@.#", "#.m#"]), AttackKind::Blow);
    assert_says(
        Entry::Monster(MonsterKind::Warden, Rung::Tell),
        &format!("plain blow of {wounds} with no warning"),
    );
}

#[test]
fn the_counters_to_brute_and_warden_win_without_a_wound() {
    for kind in [MonsterKind::Brute, MonsterKind::Warden] {
        let mut world = facing(kind, &ROOM);
        for _ in 0..400 {
            let Some(&Monster { at, plan, .. }) = world.level().living().next() else { break };
            let here = world.hero().at;
            let beside = |is_square: bool| {
                let suits = |dir: &Dir| {
                    (here + *dir).chebyshev(at) == 1 && ((here + *dir).manhattan(at) == 1) == is_square
                };
                Dir::ALL.into_iter().find(suits).unwrap()
            };
            world.play(Action::Step(match plan {
                Plan::Smash(tile) if tile == here => beside(true),
                Plan::Line(dir) if at + dir == here => beside(false),
                _ => Dir::of(at - here).unwrap(),
            }));
        }
        assert_eq!((world.level().living().count(), world.hero().hp), (0, world.hero().max_hp), "{kind:?}");
        assert_eq!(world.ending(), (kind == MonsterKind::Warden).then_some(Ending::Won));
    }
}

#[test]
fn a_flicker_stays_for_two_blows_as_its_counter_says() {
    assert_says(Entry::Monster(MonsterKind::Flicker, Rung::Counter), "two blows before it leaves");
    let mut world = facing(MonsterKind::Flicker, &["########", "#@....m#"]);
    world.play(Action::Wait);
    world.assert_looks_like(&["###", "#@f"]);
    world.play(EAST);
    world.assert_looks_like(&["###", "#@f"]);
    world.play(EAST);
    world.assert_looks_like(&["###", "#@."]);
}
