//! The proof that a death teaches about its cause or teaches nothing, and never repeats a lesson.

use super::*;
use crate::content::{Affliction, Gear, Potion, Scroll, Trap};
use stairwell_deathward_rules::{AttackKind, Cause, Ending, Event, HitResult, MonsterEvent, Plan, Strike};
use stairwell_grid::{Dir, Point};

const EAST: Action = Action::Step(Dir::Right);
const VENOM: Consumable = Consumable::Potion(Potion::Venom);
const LONGEST_DYING: usize = 60;

/// One way to die: an Action, and then waiting for the end.
struct Doom {
    cause: Cause,
    wound: Wound,
    world: World,
    options: Action,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Wound {
    Attack(AttackKind),
    AtOnce,
    Lingering,
}

/// The killer is the `m`. The rat bites throughout, on armour that it cannot pierce.
fn by_monster(kind: MonsterKind, attack: AttackKind, map: &[&str]) -> Doom {
    let world = cast_as(kind, map).with_hero(|hero| hero.hp = 1);
    let world = if kind == MonsterKind::AngryRat { world } else { world.wearing(Gear::LeatherJerkin) };
    Doom { cause: Cause::Monster(kind), wound: Wound::Attack(attack), world, options: Action::Wait }
}

fn by_other(cause: Cause, wound: Wound, hp: u16, map: &str, options: Action) -> Doom {
    let world = situation(&["########", map]).wearing(Gear::LeatherJerkin).with_hero(|hero| hero.hp = hp);
    Doom {
        cause,
        wound,
        world: if cause == Cause::Venom { world.carrying(&[VENOM]) } else { world },
        options,
    }
}

impl Doom {
    fn with_killer(self, mut change: impl FnMut(&mut Monster)) -> Self {
        let cause = self.cause;
        let world = self.world.with_monsters(|monster| {
            if Cause::Monster(monster.kind) == cause {
                change(monster);
            }
        });
        Self { world, ..self }
    }
}

fn every_doom() -> Vec<Doom> {
    use {AttackKind::*, MonsterKind::*, Wound::*};
    const BESIDE: &[&str] = &["#######", "#r....#", "#.@m..#", "#.....#"];
    const IN_LINE: &[&str] = &["#######", "#r....#", "#.@..m#"];
    const DIAGONAL: &[&str] = &["#####", "#r.m#", "#.@.#"];
    let [dart, pit, gas, glyph] = [Trap::Dart, Trap::Pit, Trap::Gas, Trap::Glyph].map(Cause::Trap);

    let mut dooms: Vec<Doom> = [PlagueRat, Kobold, Wraith, Mimic, Orc, Flicker, Poltergeist]
        .map(|kind| by_monster(kind, Blow, BESIDE))
        .into();
    // Enraged, even those with no plain blow of their own deal one.
    dooms.extend([Spitter, Brute, Beholder, Golem].map(|kind| {
        by_monster(kind, Blow, BESIDE).with_killer(|it| it.timers[Affliction::Enraged as usize] = 6)
    }));
    dooms.extend([
        // A brute is still winding up when the rat gets there first.
        by_monster(AngryRat, Blow, &["#####", "#B@m#"]),
        by_monster(Kobold, Blow, &["#####", "#r@m#"]).with_killer(|it| it.hp = 1),
        by_monster(Spitter, Spit, IN_LINE),
        by_monster(Brute, Smash, BESIDE),
        by_monster(Golem, Smash, BESIDE),
        by_monster(Beholder, Ray, IN_LINE),
        by_monster(Warden, Smash, BESIDE),
        by_monster(Warden, Lance, IN_LINE),
        by_monster(Warden, Blow, DIAGONAL).with_killer(|it| it.last = Plan::Smash(Point::default())),
        by_other(dart, AtOnce, 1, "#r@1#", EAST),
        by_other(pit, AtOnce, 1, "#r@2#", EAST),
        by_other(gas, Lingering, 1, "#r@3#", EAST),
        by_other(gas, Lingering, 6, "#r@3#", EAST),
        by_other(glyph, AtOnce, 1, "#r@5#", EAST),
        by_other(glyph, AtOnce, 1, "#r@5.k#", Action::Wait),
        by_other(Cause::Venom, AtOnce, 1, "#r@#", Action::Use(0)),
        by_other(Cause::Venom, Lingering, 9, "#r@#", Action::Use(0)),
    ]);
    dooms.extend(wild_dooms());
    dooms
}

fn wild_dooms() -> Vec<Doom> {
    use {AttackKind::*, MonsterKind::*, TerrainKind::*};
    let dying = |map: &str| {
        let world = wild_situation(&["#", map]).with_monsters(|it| it.asleep = false);
        world.with_hero(|hero| hero.hp = 1)
    };
    // Its wind-up is given, so that the doom holds whatever the monster's pattern.
    let by_strike = |kind, attack, map: &str| {
        let to = dying(map).hero().at;
        let world = dying(map).with_monsters(|it| it.plan = Plan::Strike(Strike { attack, from: it.at, to }));
        Doom { cause: Cause::Monster(kind), wound: Wound::Attack(attack), world, options: Action::Wait }
    };
    let by_blow = |kind, map| Doom { world: dying(map), ..by_strike(kind, Blow, map) };
    let by_terrain = |kind, world| Doom {
        cause: Cause::Terrain(kind),
        wound: Wound::AtOnce,
        world,
        options: Action::Wait,
    };
    let sweep = Plan::Strike(Strike { attack: Reap, from: Point::new(3, 1), to: Point::new(2, 1) });
    // The shield outlasts the blow, but not the fall.
    let on_the_brink = dying("#:@r").with_monsters(|it| it.timers[Affliction::Weak as usize] = 9);
    vec![
        by_blow(Cutpurse, "#@c"),
        by_blow(Rattler, "#@z"),
        by_blow(Turnkey, "#@y"),
        Doom { options: EAST, ..by_strike(Turnkey, Riposte, "#@y") },
        by_strike(Tusker, Charge, "#@.t"),
        by_strike(Angler, Hook, "#@.a"),
        by_strike(Puffball, Burst, "#@u"),
        by_strike(Sexton, Reap, "#@x"),
        by_strike(Stoker, Coals, "#@.h"),
        by_strike(Cellarer, Smash, "#@C"),
        by_strike(DrownedMother, Wave, "#@.M"),
        by_strike(BoneBishop, Lance, "#@.O"),
        by_strike(WildWarden, Pounce, "#@.X"),
        by_terrain(Chasm, on_the_brink.with_hero(|hero| hero.shield = 1)),
        by_terrain(Brazier, dying("#@&x").with_monsters(|it| it.plan = sweep)),
        by_terrain(Fire, dying("#@").with_level(|level| level.fires.push((Point::new(1, 1), 1)))),
    ]
}

/// A life, from the side of the Kodex.
struct Life {
    /// What took the last health, by the wounds and not by what the ending says.
    last_wound: (Cause, Wound),
    before_the_end: Kodex,
    at_the_end: Vec<Lesson>,
    in_all: Vec<Entry>,
}

fn live(kodex: &mut Kodex, world: &World, options: Action) -> Life {
    let (mut truth, mut play, mut in_all) =
        (world.clone(), Play::from_world(world.clone(), kodex.clone()), Vec::new());
    for action in [options].into_iter().chain([Action::Wait; LONGEST_DYING]) {
        let events = truth.play(action);
        play.act(action).unwrap();
        let before_the_end = std::mem::replace(kodex, play.senses().kodex().clone());
        in_all.extend(entries(lessons_of(&play)));
        if let Some(ending) = truth.ending() {
            let last_wound = events.into_iter().rev().find_map(wound_of).unwrap();
            assert_eq!(ending, Ending::Died(last_wound.0));
            return Life { last_wound, before_the_end, at_the_end: lessons_of(&play), in_all };
        }
    }
    panic!("the player would not die, among {:?}", world.level().monsters);
}

fn wound_of(event: Event) -> Option<(Cause, Wound)> {
    match event {
        Event::Monster { who, what: MonsterEvent::Attacked { attack, result: HitResult::Wounded(_) } } => {
            Some((Cause::Monster(who.kind), Wound::Attack(attack)))
        }
        Event::Suffered { cause, lingering: true, .. } => Some((cause, Wound::Lingering)),
        Event::Suffered { cause, .. } => Some((cause, Wound::AtOnce)),
        _ => None,
    }
}

/// What the death of a life owes, spelled out apart from the Kodex's own ladder.
fn owed(life: &Life) -> Vec<Lesson> {
    let rungs = match life.last_wound.0 {
        Cause::Monster(kind) | Cause::Minion(kind) => {
            [Rung::Rule, Rung::Tell, Rung::Counter].map(|it| Entry::Monster(kind, it)).to_vec()
        }
        Cause::Trap(trap) => [Rung::Rule, Rung::Counter].map(|it| Entry::Trap(trap, it)).to_vec(),
        Cause::Terrain(kind) => [Rung::Rule, Rung::Counter].map(|it| Entry::Terrain(kind, it)).to_vec(),
        Cause::Venom => Vec::new(),
    };
    let next = [DEATH].into_iter().chain(rungs).find(|&entry| !life.before_the_end.knows(entry));
    next.map(|entry| Lesson { entry, teacher: Teacher::Death, is_new: true }).into_iter().collect()
}

#[test]
fn the_dooms_cover_every_cause_but_the_harmless_ones() {
    let causes: Vec<Cause> = every_doom().iter().map(|doom| doom.cause).collect();
    let hazards = Trap::iter().map(Cause::Trap).chain(TerrainKind::iter().map(Cause::Terrain));
    let all = MonsterKind::iter().map(Cause::Monster).chain(hazards).chain([Cause::Venom]);
    let harmless =
        [Cause::Trap(Trap::Alarm), Cause::Terrain(TerrainKind::Door), Cause::Terrain(TerrainKind::Water)];
    assert_eq!(all.filter(|cause| !causes.contains(cause)).collect::<Vec<_>>(), harmless);
}

#[test]
fn every_death_teaches_its_causes_next_rung_or_nothing_whatever_is_known() {
    for Doom { cause, wound, world, options } in every_doom() {
        for (rungs, has_died) in (0..=ladder(cause).count()).flat_map(|rungs| [(rungs, false), (rungs, true)])
        {
            let known =
                ladder(cause).take(rungs).chain(has_died.then_some(DEATH)).chain([Entry::Consumable(VENOM)]);
            let life = live(&mut Kodex::knowing(known), &world, options);
            assert_eq!(life.last_wound, (cause, wound));
            assert_eq!(life.at_the_end, owed(&life), "{cause:?} by {wound:?}, knowing {rungs} rungs");
        }
    }
}

#[test]
fn dying_the_same_death_climbs_its_ladder_once_and_then_teaches_nothing() {
    for Doom { cause, world, options, .. } in every_doom() {
        let mut kodex = Kodex::knowing([Entry::Consumable(VENOM)]);
        let mut learned: Vec<_> = (0..6).flat_map(|_| live(&mut kodex, &world, options).in_all).collect();
        assert_eq!(learned.extract_if(.., |entry| *entry == DEATH).count(), 1, "{cause:?}");
        assert_eq!(learned, ladder(cause).collect::<Vec<_>>());
    }
}

#[test]
fn a_death_to_a_bosss_minion_teaches_about_the_boss() {
    let world = situation(&["", "#@k##C#"]).with_monsters(|it| it.is_minion = !it.kind.is_boss());
    let mut play = Play::from_world(world.with_hero(|hero| hero.hp = 1), Kodex::knowing([DEATH]));
    play.act(Action::Wait).unwrap();
    assert_eq!(
        Vec::from_iter(entries(lessons_of(&play))),
        [Entry::Monster(MonsterKind::Cellarer, Rung::Rule)]
    );
}

#[test]
fn in_a_crowd_only_what_took_the_last_health_is_taught() {
    let crowd = situation(&[
        "#########", //
        "#R.k.s.B#",
        "#.1.5.2.#",
        "#w..@3.f#",
        "#.5...1.#",
        "#e.g.p.o#",
    ]);
    let (mut kodex, mut learned, mut causes) = (Kodex::new(0), BTreeSet::new(), BTreeSet::new());
    for number in 0..120 {
        let world = crowd.clone().with_dice(number).with_hero(|hero| hero.hp = 1 + (number % 26) as u16);
        let mut life = live(&mut kodex, &world, EAST);
        // A springing that is lived through teaches in its own right, even in the last turn.
        life.at_the_end.retain(|lesson| lesson.teacher != Teacher::Springing);
        assert_eq!(life.at_the_end, owed(&life), "dice {number}");
        assert!(life.in_all.iter().all(|&entry| learned.insert(entry)), "a lesson was repeated");
        causes.insert(format!("{:?}", life.last_wound.0));
    }
    assert!(causes.len() >= 5, "only {causes:?} ever killed");
}

#[test]
fn an_alarm_is_not_blamed_for_what_it_wakes() {
    let world = situation(&["##################", "#@4.............k#"]).with_hero(|hero| hero.hp = 1);
    let life = live(&mut Kodex::knowing([DEATH]), &world, EAST);
    assert_eq!(
        life.in_all,
        [Entry::Trap(Trap::Alarm, Rung::Rule), Entry::Monster(MonsterKind::Kobold, Rung::Rule)]
    );
}

#[test]
fn a_death_identifies_the_pack_as_well_as_teaching_its_lesson() {
    let [might, fear, light] = [
        Consumable::Potion(Potion::Might),
        Consumable::Scroll(Scroll::Fear),
        Consumable::Scroll(Scroll::Light),
    ];
    let world = situation(&["####", "#@k#"]).with_hero(|hero| hero.hp = 1);
    let world = world.carrying(&[might, might, might, might, light, fear]);
    let remains = [might, fear].map(|kind| Lesson {
        entry: Entry::Consumable(kind),
        teacher: Teacher::Remains,
        is_new: true,
    });
    for (known, entry) in [(None, DEATH), (Some(DEATH), Entry::Monster(MonsterKind::Kobold, Rung::Rule))] {
        let mut kodex = Kodex::knowing(known.into_iter().chain([Entry::Consumable(light)]));
        let lessons = learn(&mut kodex, &world, Action::Wait);
        assert_eq!(
            lessons,
            [Lesson { entry, teacher: Teacher::Death, is_new: true }, remains[0], remains[1]]
        );
    }
}

#[test]
fn a_death_undone_teaches_nothing() {
    let world = situation(&["####", "#@k#"]).with_hero(|hero| (hero.hp, hero.has_phoenix) = (1, true));
    assert_eq!(learn(&mut Kodex::new(0), &world, Action::Wait), []);
    let mut after = world;
    after.play(Action::Wait);
    assert!(!after.hero().has_phoenix);
}
