//! The fifteen perks.

use super::*;

/// Slowed, so that it stays where the hero's first attack leaves it.
fn target(class: Class, perk: Perk, row: &str) -> Box<World> {
    situation_for(class, &[row]).knowing(perk).monsters_under(Status::Slowed, 2)
}

#[test]
fn iron_heart_adds_a_fifth_of_maximum_health_rounded_up() {
    let toughened = |max_hp| {
        let hero =
            situation(&["@"]).with_hero(|it| (it.hp, it.max_hp) = (10, max_hp)).knowing(Perk::IronHeart).hero;
        (hero.hp, hero.max_hp)
    };
    assert_eq!([25, 26].map(toughened), [(15, 30), (16, 32)]);
}

#[test]
fn shield_bash_doubles_and_pushes_one_blow_in_ten() {
    let world = target(Class::Warrior, Perk::ShieldBash, "@M.");
    assert_chance_after(&world, RIGHT, 10, |world| (first_wounds(world), first(world).at.x) == (8, 2));
    assert_chance_after(&world, RIGHT, 90, |world| (first_wounds(world), first(world).at.x) == (4, 1));
}

#[test]
fn riposte_answers_one_hit_in_ten_with_one_damage() {
    let world = situation(&["@M"]).exposed().knowing(Perk::Riposte);
    assert_chance_next(&world, 10, |world| first_wounds(world) == 1);
}

#[test]
fn riposte_is_a_blow_which_a_rat_may_dodge() {
    let world = situation(&["@r"]).exposed().knowing(Perk::Riposte);
    assert_chance_next(&world, 3.5, |world| {
        told(world, Event::Dodged { species: Species::Rat, at: at(1, 0) })
    });
}

#[test]
fn riposte_answers_no_arrow_no_miss_and_no_killing_blow() {
    let untouchable = situation(&["@M"]).with_hero(|hero| hero.dexterity = 25);
    let dying = situation(&["@M"]).exposed().with_hero(|hero| hero.hp = 1);
    for world in [situation(&["@..a"]), untouchable, dying] {
        assert_chance_next(&world.knowing(Perk::Riposte), 0, |world| first_wounds(world) > 0);
    }
}

#[test]
fn cleave_does_one_to_the_eight_tiles_round_a_kill() {
    let world = situation(&[
        "M.M.", //
        "@sMM",
    ])
    .exposed()
    .knowing(Perk::Cleave);
    let health: Vec<u8> = after(world, RIGHT).floor.living().map(|monster| monster.hp).collect();
    assert_eq!(health, [13, 13, 13, 14]);
}

#[test]
fn cleave_needs_a_kill() {
    assert_eq!(after(situation(&["@MM"]).knowing(Perk::Cleave), RIGHT).floor.monsters[1].hp, 14);
}

#[test]
fn hold_line_blocks_one_more_while_two_monsters_are_adjacent() {
    let taken = |map: &[&str]| lost(&later(situation(map).exposed().knowing(Perk::HoldLine), 1));
    assert_eq!([taken(&["@M"]), taken(&["M@M"])], [5, 8]);
    assert_eq!(taken(&["@M", "#M"]), 5);
}

#[test]
fn pin_shot_pushes_with_one_shot_in_ten_and_with_no_blow() {
    let pins = |row| target(Class::Ranger, Perk::PinShot, row);
    assert_chance_after(&pins("@.M."), RIGHT, 10, |world| first(world).at.x == 3);
    assert_chance_after(&pins("@M."), RIGHT, 0, |world| first(world).at.x == 2);
}

#[test]
fn hamstring_and_frost_rune_slow_for_six_with_one_shot_in_two() {
    for (class, perk) in [(Class::Ranger, Perk::Hamstring), (Class::Mage, Perk::FrostRune)] {
        let world = corridor(class, 'M', 3).knowing(perk);
        assert_chance_after(&world, RIGHT, 50, |world| first(world).statuses.left(Status::Slowed) == 6 - 1);
    }
}

#[test]
fn ember_staff_burns_for_five_with_one_shot_in_two() {
    let world = corridor(Class::Mage, 'M', 3).knowing(Perk::EmberStaff);
    assert_chance_after(&world, RIGHT, 50, |world| first(world).statuses.left(Status::Burning) == 5 - 1);
}

#[test]
fn a_shot_that_is_dodged_or_kills_neither_burns_nor_slows_nor_pushes() {
    let perks =
        [(Class::Ranger, Perk::PinShot), (Class::Ranger, Perk::Hamstring), (Class::Mage, Perk::EmberStaff)];
    for (class, perk) in perks {
        assert_chance_after(&situation_for(class, &["@..a."]).knowing(perk), RIGHT, 0, |world| {
            world.events().any(|event| matches!(event, Event::Pushed { .. } | Event::Afflicted { .. }))
        });
    }
}

#[test]
fn trap_eye_adds_one_to_dexterity_and_to_the_reach_of_a_search() {
    let ranger = |row| situation_for(Class::Ranger, &[row]).knowing(Perk::TrapEye);
    assert_eq!(ranger("@").hero.dexterity, 7);
    after(ranger("@..$$"), OK).assert_looks_like(&["@..+$"]);
    after(ranger("@..$$"), RIGHT).assert_looks_like(&[".@.+$"]);
}

#[test]
fn vantage_adds_one_to_a_shot_from_four_or_more_away() {
    let shot =
        |distance| first_wounds(&after(corridor(Class::Ranger, 'M', distance).knowing(Perk::Vantage), RIGHT));
    assert_eq!([3, 4, 8].map(shot), [5, 6, 6]);
}

#[test]
fn dart_hand_adds_one_to_stones_and_darts() {
    let thrower = |item| corridor(Class::Ranger, 'M', 3).knowing(Perk::DartHand).carrying(&[item]);
    assert_chance_after(&thrower(STONE), aim(3, 0), 100, |world| (2..=3).contains(&first_wounds(world)));
    assert_chance_after(&thrower(DART), aim(3, 0), 100, |world| (4..=6).contains(&first_wounds(world)));
}

#[test]
fn overcharge_doubles_one_shot_in_ten() {
    let world = corridor(Class::Mage, 'M', 3).knowing(Perk::Overcharge);
    assert_chance_after(&world, RIGHT, 10, |world| first_wounds(world) == 10);
}

#[test]
fn quartz_mind_gives_two_charges_at_once() {
    assert_eq!(situation_for(Class::Mage, &["@"]).knowing(Perk::QuartzMind).hero.shots, 9);
}

#[test]
fn quartz_mind_gathers_a_charge_in_every_fourth_rest_up_to_nine() {
    let mut world = situation_for(Class::Mage, &["@"]).knowing(Perk::QuartzMind).with_hero(|it| it.shots = 7);
    let charges = [(); 9].map(|()| {
        world.play(OK);
        world.hero.shots
    });
    assert_eq!(charges, [8, 8, 8, 8, 9, 9, 9, 9, 9]);
}

fn veiled(glyph: char, distance: usize) -> Box<World> {
    corridor(Class::Mage, glyph, distance).knowing(Perk::Veil)
}

#[test]
fn veil_lets_hunters_sense_only_within_four() {
    assert_eq!([4, 5].map(|distance| first(&later(veiled('k', distance), 1)).memory), [20, 0]);
}

#[test]
fn veil_halves_waking_and_noticing_beyond_arms_length() {
    assert_chance_next(&veiled('k', 1).all_asleep(), 100, |world| !first(world).asleep);
    assert_chance_next(&veiled('k', 2).all_asleep(), 25, |world| !first(world).asleep);
    assert_chance_next(&veiled('k', 3).all_placid(), 7, |world| first(world).memory > 0);
}

#[test]
fn veil_hides_nothing_from_the_warden() {
    assert_eq!(first(&later(veiled('W', 20), 5)).at.x, 15);
}
