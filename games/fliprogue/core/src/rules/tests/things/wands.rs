//! Wands. A timer is seen after the turn that set it, so it is one short.

use super::*;
use strum::IntoEnumIterator;

fn zapped(kind: Wand, map: &[&str], x: i16, y: i16) -> Box<World> {
    let mut world = situation(map).carrying(&[wand(kind, 2)]);
    world.play(aim(x, y));
    assert_eq!((world.pack.items[0], world.turn), (wand(kind, 1), 1));
    world
}

#[test]
fn blink_and_reveal_hold_two_charges_and_the_others_three() {
    assert_eq!(Vec::from_iter(Wand::iter().map(Wand::max_charges)), [3, 3, 3, 2, 3, 3, 3, 2]);
}

#[test]
fn an_empty_wand_stays_in_the_pack_and_is_refused() {
    let mut world = situation(CAGE).carrying(&[wand(Wand::Frost, 1)]);
    world.play(aim(4, 0));
    assert_eq!(world.pack.items, [wand(Wand::Frost, 0)]);
    assert_refused(&mut world, aim(4, 0), Refusal::NoCharges);
}

#[test]
fn fire_frost_venom_and_fear_give_their_doses() {
    // Fire does 2, and burning and poison each bite once in that turn.
    for (kind, status, left, hp) in [
        (Wand::Fire, Status::Burning, 7, 11),
        (Wand::Frost, Status::Slowed, 9, 14),
        (Wand::Venom, Status::Poisoned, 7, 13),
        (Wand::Fear, Status::Afraid, 7, 14),
    ] {
        let ogre = monster(&zapped(kind, CAGE, 4, 0));
        assert_eq!((ogre.statuses.left(status), ogre.hp), (left, hp));
    }
}

#[test]
fn a_bolt_that_misses_still_spends_its_charge() {
    assert_eq!(monster(&zapped(Wand::Fire, CAGE, 2, 0)).hp, 14);
}

#[test]
fn an_archer_dodges_half_of_all_fire_bolts_and_then_does_not_burn() {
    let start = situation(&["@|a"]).carrying(&[wand(Wand::Fire, 1)]);
    assert_chance(50.0, &start, |world| {
        world.play(aim(2, 0));
        !monster(world).is(Status::Burning) && monster(world).hp == 5
    });
}

#[test]
fn force_pushes_diagonally_when_off_the_row_and_column() {
    zapped(Wand::Force, &["@|##", "#|o#", "###."], 2, 1).assert_looks_like(&["@|##", "#|.#", "###o"]);
}

#[test]
fn force_does_one_damage_where_the_way_is_blocked_or_the_ground_does_not_suit() {
    for (map, hp) in [("@|o#", 13), ("@|o[", 13), ("@|oo", 13), ("@|o~", 13), ("@|e.", 4)] {
        let pushed = monster(&zapped(Wand::Force, &[map], 2, 0));
        assert_eq!((pushed.at, pushed.hp), (at(2, 0), hp), "{map}");
    }
}

#[test]
fn blink_goes_toward_any_target_and_always_spends_its_charge() {
    for (map, x) in [("@...", 3), ("@..#", 2), ("@\".#", 2), ("@#..", 0)] {
        assert_eq!(zapped(Wand::Blink, &[map], 3, 0).hero.at, at(x, 0), "{map}");
    }
}

#[test]
fn arc_does_two_and_one_to_each_monster_round_its_target() {
    let world = zapped(Wand::Arc, &["@|ooo", "###o#"], 2, 0);
    assert_eq!(world.floor.living().map(|ogre| ogre.hp).collect::<Vec<_>>(), [12, 13, 14, 13]);
}

#[test]
fn arc_needs_a_monster() {
    assert_refused(&mut situation(CAGE).carrying(&[wand(Wand::Arc, 1)]), aim(2, 0), Refusal::NoTarget);
}

#[test]
fn reveal_reaches_two_tiles_from_its_target_and_needs_no_sight() {
    zapped(Wand::Reveal, &["@#$$###$$"], 5, 0).assert_looks_like(&["@#$+###+$"]);
}
