use super::never_power::{press_any, wizard, wizard_under};
use super::*;
use crate::content::Ruleset;
use crate::content::{Consumable, Gear, Potion};
use crate::screens::merge_profiles;
use stairwell_deathward_rules::situation::situation;
use stairwell_deathward_rules::{Action, Cheat, Corpse, Item, Piece};
use stairwell_grid::Dice;
use stairwell_scene::{LoadError, Phase, Snapshot, Tone};
use strum::IntoEnumIterator;

#[test]
fn a_reopened_game_has_the_same_world_kodex_log_and_question() {
    for (ruleset, seed) in Ruleset::iter().flat_map(|it| (0..seeds(3)).map(move |seed| (it, seed))) {
        let (mut screens, mut dice) =
            (wizard_under(ruleset, seed, Kodex::new(seed)), Dice::stream(seed, "keys", 2));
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
fn another_dungeon_has_every_lesson_and_no_look_until_it_is_identified_there() {
    let profile = wizard(1, Kodex::complete()).save().profile;
    let other =
        Screens::restore(&StartOptions { profile: profile.as_deref(), ..StartOptions::fresh(2.into()) })
            .unwrap();
    assert_eq!(other.senses().kodex(), &Kodex::complete().with_looks([]));
    assert_eq!(other.digest(), Screens::new_game(2.into(), Ruleset::Classic, Kodex::new(2)).digest());

    let might = Consumable::Potion(Potion::Might);
    let mut screens = blind(situation(&["", "#<@#"]).carrying(&[might; 2]));
    screens.play.replace_kodex(other.senses().kodex().clone());
    let is_named = |screens: &Screens| screens.reopened().slots()[0].detail.contains("Might");
    assert!(!is_named(&screens));
    screens.keys("1");
    assert!(is_named(&screens));
    assert!(screens.scene().panels[0].heading.starts_with("Identified: "));
    assert_eq!(screens.senses().kodex().identified().len(), 1);
}

#[test]
fn kills_in_another_dungeon_are_not_this_runs() {
    let killer = |kills: usize| {
        let mut screens = Screens::new_game(1.into(), Ruleset::Classic, Kodex::new(1));
        screens.skip_title();
        let world = situation(&["", &format!("#<@{}#", "r".repeat(kills))]).wearing(Gear::FlameBrand);
        screens.play = Play::from_world(world.with_hero(|hero| hero.shield = 500), Kodex::new(1));
        (0..60).for_each(|_| _ = screens.keys("d"));
        screens.save()
    };
    let (here, elsewhere) = (killer(1), killer(3));
    let profile = merge_profiles(here.profile.as_ref().unwrap(), elsewhere.profile.as_ref().unwrap()).ok();
    let resumed =
        Screens::restore(&StartOptions::fresh(0.into()).with(&Snapshot { profile, ..here })).unwrap();
    assert_eq!((resumed.senses().kodex().all_kills(), resumed.totals.kills_in_run(resumed.senses())), (3, 1));
}

#[test]
fn a_run_that_is_set_aside_leaves_its_gold_and_gear_on_a_corpse_and_only_once() {
    let without_run = |screens: &Screens| {
        Screens::restore(&StartOptions::fresh(0.into()).with(&Snapshot { run: None, ..screens.save() }))
            .unwrap()
    };
    let corpse = |screens: &Screens| screens.world().dungeon().places[0].corpse.clone();
    let venom = Consumable::Potion(Potion::Venom);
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
fn the_part_of_a_save_that_is_bad_is_named() {
    let (saved, junk) = (wizard(1, Kodex::complete()).save(), || Some(b"junk".to_vec()));
    let open = |saved| Screens::restore(&StartOptions::fresh(1.into()).with(&saved)).err();
    assert!(matches!(open(Snapshot { run: junk(), ..saved.clone() }), Some(LoadError::Run(_))));
    assert!(matches!(open(Snapshot { dungeon: junk(), ..saved.clone() }), Some(LoadError::Dungeon(_))));
    assert!(matches!(open(Snapshot { profile: junk(), ..saved }), Some(LoadError::Profile(_))));
}

#[test]
fn a_dungeon_that_names_an_unknown_look_or_belonging_is_refused() {
    // The two dungeons differ only in one variant's number.
    let assert_refused = |games: [Screens; 2], unknown: u8| {
        let [mut stored, other] = games.map(|game| game.save().dungeon.unwrap());
        let index = stored.iter().zip(&other).position(|(ours, theirs)| ours != theirs).unwrap();
        stored[index] = unknown;
        let opened =
            Screens::restore(&StartOptions { dungeon: Some(&stored), ..StartOptions::fresh(0.into()) });
        let Err(LoadError::Dungeon(reason)) = opened else { panic!("the dungeon was not refused") };
        assert!(reason.contains(&format!("unknown enum variant {unknown}")), "{reason}");
    };
    let world = || situation(&["", "#<@#"]);
    let knowing = |potion| playing(world(), Kodex::new(0).with_looks([Consumable::Potion(potion)]));
    assert_refused([Potion::Healing, Potion::Might].map(knowing), 23);
    assert_refused([Gear::FullPlate, Gear::Bastion].map(|gear| blind(world().wearing(gear))), 200);
}

#[test]
fn the_corpses_and_the_save_stay_bounded_over_a_thousand_deaths_and_the_log_has_them_all() {
    let mut screens = wizard(7, Kodex::new(7));
    let mut dice = Dice::stream(7, "deaths", 0);
    for _ in 0..1000 {
        (0..dice.below(4)).for_each(|_| _ = screens.act(Action::Cheat(Cheat::Descend)));
        screens.act(Action::Cheat(Cheat::Gear));
        screens.keys("g");

        let venom = Consumable::Potion(Potion::Venom);
        let world = screens.world().carrying(&[venom; 3]);
        let doomed = world.with_hero(|hero| (hero.hp, hero.gold, hero.last_breath_spent) = (1, 50, true));
        screens.play = Play::from_world(doomed, screens.senses().kodex().clone());
        screens.act(Action::Use(0));
        assert_eq!(screens.status().phase, Phase::Over);
        screens.keys("Enter");
    }
    let saved = screens.save();
    assert_eq!(
        (screens.totals.deaths, screens.reopened().run_ends().len(), screens.senses().corpses().count()),
        (1000, 1001, 4)
    );
    assert!(screens.reopened().messages().last().unwrap().starts_with("The gate shuts behind you."));
    assert!([saved.profile, saved.dungeon, saved.run].iter().flatten().map(Vec::len).sum::<usize>() < 64_000);
}

#[test]
fn a_stored_log_line_cannot_steer_a_terminal() {
    let mut screens = wizard(1, Kodex::new(1));
    screens.log.add("\u{1b}[2J".into(), Tone::Plain);
    assert_eq!(screens.reopened().messages()[0], "\u{fffd}[2J");
}
