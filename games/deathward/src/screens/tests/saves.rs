use super::never_power::{press_any, wizard};
use super::*;
use crate::content::Gear;
use crate::rules::situation::situation;
use crate::rules::{Action, Cheat, Corpse, Item, Piece};
use stairwell_grid::Dice;
use stairwell_scene::{Damage, Phase, Tone};

#[test]
fn a_reopened_game_has_the_same_world_kodex_log_and_question() {
    for seed in 0..seeds(3) {
        let (mut screens, mut dice) = (wizard(seed, Kodex::new(seed)), Dice::stream(seed, "keys", 2));
        for _ in 0..400 {
            press_any(&mut [&mut screens], &mut dice);
            let again = screens.reopened();
            assert_eq!(
                (again.digest(), again.status(), again.save()),
                (screens.digest(), screens.status(), screens.save())
            );
        }
    }
}

#[test]
fn a_chosen_seed_borrows_the_kodex_and_nothing_else() {
    let own = wizard(1, Kodex::complete()).save();
    let on_seed = |seed: u64| {
        Screens::restore(&Opening { profile: own.profile.as_deref(), ..Opening::fresh(seed.into()) }).unwrap()
    };
    assert_eq!(on_seed(2).senses().kodex(), &Kodex::complete());
    assert_eq!(on_seed(2).digest(), Screens::new_game(2.into(), Kodex::new(2)).digest());
    assert_eq!(on_seed(1).senses().run_number(), 2);
}

#[test]
fn a_run_that_is_set_aside_leaves_its_gold_and_gear_on_a_corpse_and_only_once() {
    let without_run = |screens: &Screens| {
        let profile = screens.save().profile;
        Screens::restore(&Opening { profile: profile.as_deref(), ..Opening::fresh(0.into()) }).unwrap()
    };
    let corpse = |screens: &Screens| screens.play.stored().0.places[0].corpse.clone();
    let venom = crate::content::Consumable::Potion(crate::content::Potion::Venom);
    let world = situation(&["", "#<@#"]).wearing(Gear::FlameBrand).carrying(&[venom]);
    let mut screens = blind(world.with_hero(|hero| (hero.gold, hero.hp) = (200, 1)));
    let items = vec![Item::Gold(200), Item::Piece(Piece::plain(Gear::FlameBrand))];
    let left = Some(Corpse { at: screens.senses().hero().at, items });
    assert_eq!(corpse(&screens.reopened()), None);
    assert_eq!(corpse(&without_run(&screens)), left);
    assert_eq!(corpse(&without_run(&without_run(&screens))), left);
    screens.keys("1");
    assert_eq!(corpse(&without_run(&screens)), left);
}

#[test]
fn a_bad_run_is_told_apart_from_a_bad_profile() {
    let saved = wizard(1, Kodex::complete()).save();
    let open = |profile, run| Screens::restore(&Opening { profile, run, ..Opening::fresh(1.into()) }).err();
    assert!(matches!(open(saved.profile.as_deref(), Some(b"junk")), Some(Damage::Run(_))));
    assert!(matches!(open(Some(b"junk"), saved.run.as_deref()), Some(Damage::Profile(_))));
}

#[test]
fn the_log_the_corpses_and_the_save_stay_bounded_over_a_thousand_deaths() {
    let mut screens = wizard(7, Kodex::new(7));
    let mut dice = Dice::stream(7, "deaths", 0);
    for _ in 0..1000 {
        (0..dice.below(4)).for_each(|_| _ = screens.act(Action::Cheat(Cheat::Descend)));
        screens.act(Action::Cheat(Cheat::Gear));
        screens.keys("g");
        let (dungeon, run) = screens.play.stored();
        let venom = crate::content::Consumable::Potion(crate::content::Potion::Venom);
        let world = World::resume(dungeon.clone(), run.clone()).unwrap().carrying(&[venom; 3]);
        let doomed = world.with_hero(|hero| (hero.hp, hero.gold, hero.last_breath_spent) = (1, 50, true));
        screens.play = Play::of(doomed, screens.senses().kodex().clone());
        screens.act(Action::Use(0));
        assert_eq!(screens.status().phase, Phase::Over);
        screens.keys("Enter");
    }
    let saved = screens.save();
    assert_eq!(
        (screens.totals.deaths, screens.log.lines().count(), screens.senses().corpses().count()),
        (1000, 1000, 4)
    );
    assert!(saved.profile.unwrap().len() + saved.run.unwrap().len() < 64_000);
}

#[test]
fn a_stored_log_line_cannot_steer_a_terminal() {
    let mut screens = wizard(1, Kodex::new(1));
    screens.log.add("\u{1b}[2J".into(), Tone::Plain);
    assert_eq!(screens.reopened().log.newest()[0].text, "\u{fffd}[2J");
}
