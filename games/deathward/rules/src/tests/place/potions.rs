use super::*;
use crate::content::{Affliction, Span};
use strum::IntoEnumIterator;

fn wounded() -> World {
    corridor("@").with_hero(|hero| hero.hp = 1)
}

/// A brute that does nothing back.
fn beside_a_dummy() -> World {
    corridor("@B").with_monsters(|brute| brute.timers[Affliction::Stunned as usize] = 99)
}

#[test]
fn each_timed_potion_gives_its_figures_for_its_turns_counting_the_first() {
    use Potion::*;
    for (potion, turns, damage, defence, speed) in [
        (Swiftness, 20, Span(1, 3), 0, 150),
        (Might, 20, Span(4, 6), 0, 100),
        (Stoneskin, 20, Span(1, 3), 4, 100),
        (Regeneration, 20, Span(1, 3), 0, 100),
        (Vigor, 30, Span(1, 3), 0, 100),
        (Venom, 10, Span(1, 3), 0, 100),
        (Weakness, 20, Span(1, 1), 0, 100),
        (Rage, 18, Span(7, 9), 0, 140),
        (Warding, 20, Span(1, 3), 0, 100),
        (Levitation, 20, Span(1, 3), 0, 100),
        (Confusion, 12, Span(1, 3), 0, 100),
        (Heroism, 20, Span(6, 8), 3, 140),
    ] {
        let mut world = drinking(corridor("@"), potion);
        let hero = world.hero();
        assert_eq!((hero.damage(), hero.defence(), hero.speed()), (damage, defence, speed), "{potion:?}");
        while world.hero().effects().next().is_some() {
            world.play(Wait);
        }
        assert_eq!((world.turn(), world.pack().stacks().count()), (turns, 0), "{potion:?}");
    }
}

#[test]
fn a_second_dose_restarts_the_timer_and_different_effects_add() {
    let world = drinking(after(drinking(corridor("@"), Potion::Might), &[Wait; 5]), Potion::Might);
    assert_eq!((world.hero().turns_left(Effect::Mighty), world.hero().damage()), (19, Span(4, 6)));
    assert_eq!(drinking(world, Potion::Heroism).hero().damage(), Span(9, 11));
}

#[test]
fn healing_comes_in_three_strengths_and_stops_at_full_health() {
    for (potion, healed) in
        [(Potion::Healing, (10, 16)), (Potion::Heroism, (12, 18)), (Potion::GreaterHealing, (25, 25))]
    {
        assert_eq!(range_of(&wounded(), |world| drinking(world, potion).hero().hp - 1), healed);
        assert_eq!(drinking(corridor("@"), potion).hero().hp, 26);
    }
}

#[test]
fn regeneration_ends_the_three_ills_and_heals_two_a_turn() {
    let ill = [Potion::Weakness, Potion::Confusion, Potion::Venom].into_iter().fold(corridor("@"), drinking);
    let world = after(drinking(ill.with_hero(|hero| hero.hp = 1), Potion::Regeneration), &[Wait, Wait]);
    assert!(world.hero().effects().eq([Effect::Regenerating]));
    assert_eq!(world.hero().hp, 7);
}

#[test]
fn venom_takes_three_at_once_and_then_one_a_turn_for_ten() {
    let world = drinking(corridor("@"), Potion::Venom);
    assert_eq!(world.hero().hp, 22);
    assert_eq!(after(world, &[Wait; 15]).hero().hp, 13);
    assert_eq!(drinking(wounded(), Potion::Venom).ending(), Some(Ending::Died(Cause::Venom)));
}

#[test]
fn vigor_soaks_twelve_and_what_is_left_of_it_fades() {
    let shielded = drinking(corridor("@"), Potion::Vigor);
    assert_eq!(after(drinking(shielded.clone(), Potion::Venom), &[Wait; 15]).hero().hp, 25);
    assert_eq!(after(shielded, &[Wait; 29]).hero().shield, 0);
}

#[test]
fn rage_adds_two_to_a_wound_and_warding_halves_it_upward() {
    for (potion, wound) in [(Potion::Rage, (5, 9)), (Potion::Warding, (2, 4))] {
        let world = drinking(corridor("@1"), potion);
        assert_eq!(range_of(&world, |world| 26 - after(world, &[Step(Right)]).hero().hp), wound);
    }
}

#[test]
fn levitation_lifts_you_out_of_a_pit() {
    let world = drinking(after(corridor("@2."), &[Step(Right)]), Potion::Levitation);
    assert_eq!(after(world, &[Step(Right)]).hero().at, tile(3));
}

#[test]
fn invisibility_has_no_timer_and_ends_with_the_next_potion() {
    let world = after(drinking(corridor("@"), Potion::Invisibility), &[Wait; 300]);
    assert!(world.hero().is_hidden);
    assert!(!drinking(world, Potion::Healing).hero().is_hidden);
}

#[test]
fn confusion_sends_a_step_any_way_and_a_wall_then_costs_the_turn() {
    let world = drinking(corridor(".@."), Potion::Confusion);
    assert_eq!(range_of(&world, |world| after(world, &[Step(Right)]).hero().at.x as u16), (1, 3));
    assert_eq!(range_of(&world, |world| after(world, &[Step(Right)]).turn() as u16), (2, 2));
}

#[test]
fn vitality_adds_ten_to_health_and_its_limit_for_one_run() {
    let world = drinking(wounded(), Potion::Vitality);
    assert_eq!((world.hero().hp, world.hero().max_hp, next_run(&world).hero().max_hp), (11, 36, 26));
}

#[test]
fn insight_leaves_the_choice_to_the_kodex_and_rolls_nothing() {
    let world = drinking(corridor("@"), Potion::Insight);
    assert!(world.events().contains(&Event::Hero(HeroEvent::Insight)));
    assert_eq!(world.run.dice, corridor("@").run.dice);
}

#[test]
fn phoenix_turns_one_death_into_half_health_and_does_not_stack() {
    let world = [Potion::Phoenix, Potion::Phoenix, Potion::Venom].into_iter().fold(wounded(), drinking);
    assert_eq!((world.hero().hp, world.hero().is(Effect::Poisoned)), (13, false));
    assert!(drinking(world.with_hero(|hero| hero.hp = 1), Potion::Venom).ending().is_some());
}

#[test]
fn a_bad_potion_coats_the_blade_and_any_other_is_wasted() {
    for potion in Potion::iter() {
        let world = after(beside_a_dummy().carrying(&[Consumable::Potion(potion)]), &[Coat(0), Step(Right)]);
        let expected = match potion {
            Potion::Venom => Some((Affliction::Envenomed, 3)),
            Potion::Weakness => Some((Affliction::Weak, 20)),
            Potion::Confusion => Some((Affliction::Confused, 4)),
            _ => None,
        };
        // The brute has had one action since the blow.
        let timers = Affliction::iter().zip(world.level().monsters[0].timers.map(|left| left + 1));
        let mut given =
            timers.filter(|&(affliction, length)| affliction != Affliction::Stunned && length > 1);
        assert_eq!(given.next(), expected, "{potion:?}");
        assert_eq!((world.hero().effects().count(), world.pack().stacks().count(), world.turn()), (0, 0, 2));
    }
}

#[test]
fn a_coat_lasts_eight_blows() {
    let world = after(beside_a_dummy().carrying(&[HEALING]), &[Coat(0)]);
    let world = after(world, &[Step(Right); 7]);
    assert!(world.coat().is_some());
    assert_eq!(after(world, &[Step(Right)]).coat(), None);
}

#[test]
fn a_new_coat_replaces_the_old_and_a_new_weapon_is_clean() {
    let world =
        corridor("@").carrying(&[VENOM, HEALING]).with_pile(1, 1, Holder::Ground, &[piece(Gear::BoneAxe, 0)]);
    let world = after(world, &[Coat(0), Coat(1)]);
    assert_eq!(world.coat().map(|coat| coat.potion), Some(Potion::Healing));
    assert_eq!(after(world, &[Take(0)]).coat(), None);
}

#[test]
fn a_scroll_coats_nothing() {
    assert_refused(&mut corridor("@").carrying(&[MAPPING]), Coat(0), Refusal::NotAPotion);
}
