use super::*;
use crate::content::Affliction;

fn wound_from(start: &World, actions: &[Action]) -> (u16, u16) {
    range_of(start, |world| 26 - after(world, actions).hero().hp)
}

/// A kobold, which has 11 health, steps onto the trap as the player waits.
fn kobold_wound_from(trap: char) -> (u16, u16) {
    range_of(&corridor(&format!("@..{trap}k")), |world| 11 - after(world, &[Wait]).level().monsters[0].hp)
}

fn springs(world: &mut World, action: Action) -> bool {
    world.play(action).iter().any(|event| matches!(event, Event::Sprang { .. }))
}

#[test]
fn an_undiscovered_trap_still_fires_and_finding_it_never_reveals_its_twin() {
    for trap in '1'..='5' {
        let mut world = corridor(&format!("{trap}@{trap}"));
        assert_eq!(world.place().marked, 0);
        assert!(springs(&mut world, Step(Right)));
        assert_eq!(world.place().marked, 0b10);
    }
}

#[test]
fn only_a_pit_fires_twice_in_a_run() {
    for trap in '1'..='5' {
        let mut world =
            after(corridor(&format!("@{trap}")), &[Step(Right)]).with_hero(|hero| hero.in_pit = false);
        world.play(Step(Left));
        assert_eq!(springs(&mut world, Step(Right)), trap == '2');
    }
}

#[test]
fn a_new_run_rearms_a_trap_and_keeps_its_mark() {
    let dead = after(corridor("<@1").with_hero(|hero| hero.hp = 1), &[Step(Right)]);
    assert_eq!(dead.ending(), Some(Ending::Died(Cause::Trap(Trap::Dart))));
    let mut world = after(next_run(&dead), &[Step(Right)]);
    assert_eq!(world.place().marked, 1);
    assert!(springs(&mut world, Step(Right)));
}

#[test]
fn defence_blunts_a_dart_and_no_other_trap() {
    for (row, bare, in_plate) in [("@1", (3, 7), (0, 3)), ("@2", (4, 8), (4, 8)), ("@5", (4, 9), (4, 9))] {
        assert_eq!(wound_from(&corridor(row), &[Step(Right)]), bare);
        assert_eq!(wound_from(&corridor(row).wearing(Gear::FullPlate), &[Step(Right)]), in_plate);
    }
}

#[test]
fn the_next_step_or_leap_from_a_pit_is_spent_climbing_out() {
    for (way_out, result) in [(Step(Right), 3), (Leap(Right), 5)] {
        let world = after(corridor("@2....").wearing(Gear::BootsOfBlinking), &[Step(Right), Wait, way_out]);
        assert_eq!(world.hero().at, tile(2));
        assert_eq!(after(world, &[way_out]).hero().at, tile(result));
    }
}

#[test]
fn gas_poisons_for_eight_turns_and_is_the_cause_if_that_kills() {
    let gassed = after(corridor("@3"), &[Step(Right)]);
    assert_eq!(after(gassed.clone(), &[Wait; 12]).hero().hp, 18);
    let dead = after(gassed.with_hero(|hero| hero.hp = 3), &[Step(Left), Wait, Wait]);
    assert_eq!(dead.ending(), Some(Ending::Died(Cause::Trap(Trap::Gas))));
}

#[test]
fn an_alarm_does_no_harm_and_wakes_all_but_a_masked_mimic() {
    let world = after(corridor("@4#k#B#m"), &[Step(Right)]);
    assert_eq!(world.hero().hp, 26);
    assert!(world.level().monsters.iter().map(|monster| monster.asleep).eq([false, false, true]));
}

#[test]
fn a_glyph_burns_everyone_beside_it_whoever_sprang_it() {
    assert_eq!(wound_from(&corridor("@5k"), &[Wait]), (4, 9));
    assert_eq!(wound_from(&corridor("@.5k"), &[Wait]), (0, 0));
    let burnt = |world, id: usize| 26 - after(world, &[Step(Right)]).level().monsters[id].hp;
    assert_eq!(range_of(&corridor("@5BB"), |world| burnt(world, 0)), (4, 9));
    assert_eq!(range_of(&corridor("@5BB"), |world| burnt(world, 1)), (0, 0));
}

#[test]
fn traps_hurt_monsters_too() {
    assert_eq!(['1', '2', '3', '4', '5'].map(kobold_wound_from), [(3, 7), (4, 8), (2, 2), (0, 0), (4, 9)]);
}

#[test]
fn a_pit_costs_a_monster_a_turn() {
    let world = after(corridor("@...2m").with_monsters(|mimic| mimic.masked = false), &[Wait]);
    assert!(world.level().monsters[0].is(Affliction::Stunned));
    let world = after(world, &[Wait]);
    assert_eq!(world.level().monsters[0].at, tile(5));
    assert_eq!(after(world, &[Wait]).level().monsters[0].at, tile(4));
}

#[test]
fn a_monster_spends_a_trap_without_marking_it_and_leaves_an_alarm_armed() {
    for (row, spent) in [("@..1k", 1), ("@..4k", 0), ("@..1w", 0)] {
        let world = after(corridor(row), &[Wait, Wait]);
        assert!(world.level().monsters[0].at.x < 5);
        assert_eq!((world.level().spent, world.place().marked), (spent, 0));
    }
}

#[test]
fn light_feet_pass_over_plates_in_silence_and_featherfall_over_everything() {
    for (trap, has_plate) in ('1'..='5').zip([true, true, false, true, false]) {
        let world = corridor(&format!("@{trap}"));
        for mut light in
            [world.clone().wearing(Gear::PaddedSoles), drinking(world.clone(), Potion::Levitation)]
        {
            assert_eq!(
                light.play(Step(Right)) == [Event::Hero(HeroEvent::Stepped { from: tile(1) })],
                has_plate
            );
            assert_eq!(light.place().marked == 0, has_plate);
        }
        assert!(!springs(&mut world.wearing(Gear::Featherfall), Step(Right)));
    }
}

#[test]
fn a_leap_or_a_teleport_springs_only_the_trap_that_it_lands_on() {
    assert_eq!(after(corridor("@111.").wearing(Gear::BootsOfBlinking), &[Leap(Right)]).place().marked, 0b100);
    assert_eq!(
        after(reading(corridor("@111."), Scroll::Teleport), &[Teleport(tile(3))]).place().marked,
        0b10
    );
}
