//! Every armour, and how the magical ones answer a blow.

use super::*;
use crate::HeroEvent;
use Gear::*;

#[test]
fn each_armour_has_its_defence_and_its_weight() {
    for (gear, defence, speed) in [
        (PaddedRags, 0, 100),
        (LeatherJerkin, 2, 100),
        (MailShirt, 3, 90),
        (FullPlate, 4, 80),
        (ThornedCuirass, 3, 95),
        (Wraithsilk, 2, 110),
        (Venomweave, 3, 95),
        (Cinderplate, 3, 95),
        (GlacialMail, 3, 95),
        (Lifeweaver, 3, 95),
        (Fadecloak, 2, 110),
        (Bastion, 4, 85),
        (LastBreath, 4, 90),
        (BlindingLight, 3, 95),
        (GolemChest, 5, 100),
        (RobeOfHades, 3, 100),
        (Nightcloak, 3, 100),
    ] {
        let world = fight(&["@"]).wearing(gear);
        assert_eq!((world.hero().defence(), world.hero().speed()), (defence, speed), "{gear:?}");
    }
}

#[test]
fn thorns_answer_every_blow_with_two_even_one_that_glances() {
    let mut world = duel(MonsterKind::PlagueRat).wearing(ThornedCuirass);
    assert_eq!((world.wound(), world.monster(0).hp), (0, 2));
    world.wound();
    assert_eq!(world.level().monsters, []);
}

#[test]
fn armour_answers_a_blow_from_afar_but_not_one_that_was_cancelled() {
    let thorned = fight(&["@...s"]).wearing(ThornedCuirass);
    let hp = [thorned.clone(), thorned.under(Effect::Sanctuary)].map(|mut world| {
        world.wound();
        world.monster(0).hp
    });
    assert_eq!(hp, [7, 9]);
}

#[test]
fn wraithsilk_stops_the_ethereal_alone() {
    let wound = |kind| range_of(&duel(kind).wearing(Wraithsilk), World::wound);
    assert_eq!(
        [MonsterKind::Wraith, MonsterKind::Poltergeist, MonsterKind::Spitter].map(wound),
        [(0, 0), (0, 0), (3, 6)]
    );
}

#[test]
fn venomweave_and_cinderplate_afflict_the_attacker_in_full() {
    for (gear, affliction, length) in
        [(Venomweave, Affliction::Envenomed, 3), (Cinderplate, Affliction::Burning, 2)]
    {
        for already in 0..=length {
            let mut world = duel(MonsterKind::Kobold).wearing(gear).afflicted(affliction, already);
            world.wound();
            assert_eq!(world.left_of(affliction), length, "{gear:?}");
        }
    }
}

#[test]
fn glacial_mail_costs_the_attacker_one_action() {
    assert_eq!(duel(MonsterKind::Kobold).wearing(GlacialMail).watch(6), "blow - blow blow - blow");
}

#[test]
fn an_armour_that_has_answered_must_recharge() {
    for (gear, turns) in
        [(Venomweave, 3), (Cinderplate, 3), (GlacialMail, 3), (BlindingLight, 4), (RobeOfHades, 4)]
    {
        let mut world = duel(MonsterKind::Mimic).wearing(gear);
        let answers = |_: &u8| {
            world.monster_mut(0).hp = 18;
            world.beat(WAIT);
            world.events().contains(&Event::Hero(HeroEvent::GearWorked(gear)))
        };
        assert_eq!((0..9).filter(answers).collect::<Vec<_>>(), [0, turns, 2 * turns], "{gear:?}");
    }
}

#[test]
fn lifeweaver_heals_two_a_turn_up_to_full_health() {
    let mut world = fight(&["@"]).wearing(Lifeweaver).with_hp(995);
    assert_eq!([WAIT; 3].map(|wait| world.freely(wait).hero().hp), [997, 999, 1000]);
}

#[test]
fn bastion_caps_a_blow_at_eight_after_defence_but_not_a_piercing_one() {
    assert_eq!(range_of(&duel(MonsterKind::Golem).wearing(Bastion), World::wound), (5, 8));
    assert_eq!(range_of(&fight(&["@..W"]).wearing(Bastion), World::wound), (7, 13));
}

#[test]
fn blinding_light_stuns_all_within_two_and_breaks_their_wind_ups() {
    let mut world = fight(&["s..", "...", "s..", "...", "@k."]).wearing(BlindingLight);
    world.beat(WAIT);
    let states = [0, 1].map(|id| (world.monster(id).is(Affliction::Stunned), world.monster(id).plan));
    assert_eq!(states, [(false, Plan::Free), (true, Plan::Free)]);
    assert_eq!(duel(MonsterKind::Kobold).wearing(BlindingLight).watch(4), "blow - - blow");
}

#[test]
fn the_robe_of_hades_answers_with_a_firestorm_on_all_in_sight() {
    let mut world = fight(&["@k...B#B"]).wearing(RobeOfHades);
    world.beat(WAIT);
    assert!(matches!(
        world.harms()[..],
        [(DamageSource::Firestorm, 8..=14), (DamageSource::Firestorm, 8..=14)]
    ));
}
