//! Wearing Charms, their curses, and what each does.

use super::*;
use strum::IntoEnumIterator;

const CURSED: [Charm; 3] = [Charm::Cinder, Charm::Glass, Charm::Hungry];

#[test]
fn one_charm_is_worn_at_a_time_and_each_change_takes_a_turn() {
    let mut world = situation(&["@"]).carrying(&[Item::charm(Charm::Dew), Item::charm(Charm::Fang)]);
    for (place, worn) in [(0, Some(Place(0))), (1, Some(Place(1))), (1, None)] {
        world.play(Action::Use(Place(place)));
        assert_eq!(world.pack.worn, worn);
    }
    assert_eq!(world.turn, 3);
}

#[test]
fn only_cinder_glass_and_hungry_are_found_cursed() {
    assert_eq!(Charm::iter().filter(|charm| charm.is_found_cursed()).collect::<Vec<_>>(), CURSED);
}

#[test]
fn a_worn_curse_refuses_removal_swapping_and_dropping() {
    for charm in CURSED {
        let mut world = wearing(charm, situation(&["@"])).carrying(&[Item::charm(Charm::Dew)]);
        for action in [USE, Action::Use(Place(1)), DROP] {
            assert_refused(&mut world, action, Refusal::Clings);
        }
        assert_refused(&mut world.with_item(0, 0, HEALING), DROP, Refusal::Clings);
    }
}

#[test]
fn an_unworn_curse_can_be_dropped_even_while_its_twin_clings() {
    let mut world = wearing(Charm::Glass, situation(&["@"]).carrying(&[Item::charm(Charm::Glass)]));
    world.play(DROP);
    assert!(world.pack.items.len() == 1 && world.pack.wears(Charm::Glass));
}

#[test]
fn dropping_an_ordinary_worn_charm_takes_it_off() {
    let mut world = wearing(Charm::Dew, situation(&["@"])).carrying(&[Item::charm(Charm::Fang)]);
    world.play(DROP);
    assert_eq!(world.pack.worn, None);
}

#[test]
fn items_keep_their_state_when_dropped_and_retaken() {
    for item in [Item::Charm { charm: Charm::Cinder, cursed: false }, wand(Wand::Fire, 1)] {
        let mut world = situation(&["@."]).carrying(&[item]);
        for action in [DROP, RIGHT, LEFT] {
            world.play(action);
        }
        assert_eq!(world.pack.items, [item]);
    }
}

#[test]
fn the_dew_charm_gives_dew_one_step_in_five() {
    let start = wearing(Charm::Dew, situation(&["@\""]).with_hero(|hero| hero.hp = 5));
    assert_chance(20.0, &start, |world| world.play(RIGHT).contains(&Event::Dew { at: at(1, 0) }));
}

#[test]
fn with_the_ash_bead_a_burst_and_its_flames_do_one_each_and_nothing_burns_on() {
    assert_eq!(health_lost_to(USE, &wearing(Charm::AshBead, situation(&["@"]).carrying(&[FLAME]))), [2]);
}

#[test]
fn the_scout_loop_adds_twenty_five_points_to_a_search() {
    let start = wearing(Charm::ScoutLoop, situation(&["@."]).with_trap(1, 0, Trap::Arrow, false));
    assert_chance(60.0, &start, |world| world.play(OK).contains(&Event::FoundTrap { at: at(1, 0) }));
}

#[test]
fn the_fang_charm_frightens_one_in_twenty_of_those_that_hit() {
    let start = wearing(Charm::Fang, situation(&["@g"]).with_hero(|hero| hero.dexterity = 0));
    assert_chance(5.0, &start, |world| {
        world.play(OK);
        monster(world).statuses.left(Status::Afraid) == 5
    });
}

#[test]
fn the_quartz_ring_spares_a_quarter_of_zaps_and_staff_shots_but_no_arrows() {
    let armed =
        |class| wearing(Charm::QuartzRing, situation_for(class, CAGE).carrying(&[wand(Wand::Frost, 1)]));
    for (class, action, percent) in
        [(Class::Warrior, aim(4, 0), 25.0), (Class::Mage, RIGHT, 25.0), (Class::Ranger, RIGHT, 0.0)]
    {
        assert_chance(percent, &armed(class), |world| {
            let before = (world.hero.shots, world.pack.items[0]);
            world.play(action);
            before == (world.hero.shots, world.pack.items[0])
        });
    }
}

#[test]
fn the_locket_slows_hunger_and_the_hungry_charm_quickens_it() {
    for (charm, has_orb, lost_in_99_turns) in [
        (Charm::EmptyLocket, false, 33),
        (Charm::EmptyLocket, true, 9),
        (Charm::Hungry, false, 99),
        (Charm::Hungry, true, 11),
    ] {
        let mut world = wearing(charm, situation(&["@"]).with_hero(|hero| hero.has_orb = has_orb));
        pass(&mut world, 99);
        assert_eq!(240 - world.hero.fullness, lost_in_99_turns);
    }
}

#[test]
fn the_locket_does_not_slow_starvation() {
    let mut world = wearing(Charm::EmptyLocket, situation(&["@."]).with_hero(|hero| hero.fullness = 0));
    for action in [RIGHT, LEFT].repeat(15) {
        world.play(action);
    }
    assert_eq!(world.hero.hp, 21);
}

#[test]
fn every_tenth_turn_cinder_takes_one_or_two_and_singes_the_eight_tiles_around() {
    let mut world = wearing(Charm::Cinder, situation(&["@#o", "#o#"]));
    pass(&mut world, 9);
    assert_eq!((world.hero.hp, health_lost_to(OK, &world)), (24, vec![1, 2]));
    world.play(OK);
    assert_eq!(world.floor.living().map(|ogre| ogre.hp).collect::<Vec<_>>(), [14, 13]);
}

#[test]
fn cinder_never_takes_the_last_point() {
    let mut world = wearing(Charm::Cinder, situation(&["@."]).with_hero(|hero| hero.hp = 1));
    world.turn = 9;
    assert_eq!(health_lost_to(RIGHT, &world), [0]);
}

#[test]
fn glass_sees_one_tile_past_the_first_blocker() {
    let world = wearing(Charm::Glass, situation(&["@.#.."]));
    assert_eq!([3, 4].map(|x| world.view().visible().contains(at(x, 0))), [true, false]);
}
