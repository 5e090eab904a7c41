use super::*;
use crate::Cheat;
use crate::content::Ruleset;

#[test]
fn a_wizard_heals_sees_all_and_is_supplied_in_no_time() {
    let cheats = [Cheat::Heal, Cheat::Reveal, Cheat::Supplies].map(Action::Cheat);
    let world = after(corridor("@#1").with_hero(|hero| hero.hp = 1), &cheats);
    assert_eq!((world.hero().hp, world.hero().gold, world.turn()), (26, 500, 0));
    assert!(world.place().explored.contains(tile(3)) && world.place().marked & 1 == 1);
    assert!(world.pack().stacks().map(|(_, count)| count).eq([3; 6]));
}

#[test]
fn a_wizard_descends_from_anywhere_as_far_as_the_last_floor() {
    let mut world = after(corridor("@"), &[Action::Cheat(Cheat::Descend); 19]);
    assert_eq!(world.floor(), 20);
    assert_refused(&mut world, Action::Cheat(Cheat::Descend), Refusal::NoStairs);
}

#[test]
fn a_wizard_can_conjure_all_gear_that_is_found_but_no_magical_piece_twice() {
    let conjured = underfoot(&after(corridor("@"), &[Action::Cheat(Cheat::Gear); 300]));
    for gear in Ruleset::Classic.gear() {
        let count = conjured.iter().filter(|&&item| item == piece(gear, 0)).count();
        match gear.spec().tier {
            0 => assert_eq!(count, 0),
            1..=3 => assert!(count > 0),
            _ => assert_eq!(count, 1),
        }
    }
}
