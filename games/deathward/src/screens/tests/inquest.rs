//! The autopsy, watching the end, and practice.

use super::never_power::{press_any, wizard};
use super::*;
use crate::content::{Consumable, Potion};
use crate::kodex::{Entry, Lore, Rung};
use stairwell_deathward_rules::situation::situation;
use stairwell_grid::Dice;
use stairwell_scene::{Block, Chart, Phase};

const TWO_RUNGS_SHORT: [Entry; 2] =
    [Entry::Lore(Lore::Death), Entry::Monster(MonsterKind::Brute, Rung::Rule)];

/// A corridor with room to run, and a brute at one end.
fn beside_a_brute() -> World {
    let corridor = ["", "#..............................@B#"];
    situation(&corridor)
        .with_monsters(|brute| brute.asleep = false)
        .with_hero(|hero| (hero.hp, hero.max_hp) = (70, 70))
}

fn wait_to_die(mut screens: Screens) -> Screens {
    while screens.status().phase == Phase::Running {
        screens.keys("Space");
    }
    screens
}

fn killed_by_a_brute(known: &[Entry]) -> Screens {
    wait_to_die(playing(beside_a_brute(), Kodex::knowing(known.iter().copied())))
}

fn ribbon(screens: &Screens) -> String {
    screens.scene().ribbon.unwrap_or_default().into()
}

fn chart(screens: &Screens) -> Chart {
    let mut blocks = screens.scene().card.unwrap().blocks.into_iter();
    blocks.find_map(|block| if let Block::Chart(chart) = block { Some(chart) } else { None }).unwrap()
}

#[test]
fn the_autopsy_leaves_the_board_in_view_and_tells_of_the_whole_life() {
    let screens = killed_by_a_brute(&TWO_RUNGS_SHORT);
    let (scene, text) = (screens.scene(), screens.card_text());
    assert!(scene.board.is_some() && scene.card.unwrap().is_docked);
    let wounds = format!("Brute, {}", screens.totals.damage_taken);
    for words in
        ["Killed by a brute", "Brute: the tell", &wounds, "added 1 to the Kodex", "Floor 1 is your deepest"]
    {
        assert!(text.contains(words), "no {words:?} in:\n{text}");
    }
    let Chart { values, top, .. } = chart(&screens);
    assert_eq!(
        (values[0], values.last(), values.len() as u32, top),
        (70, Some(&0), screens.senses().turn() + 1, 70)
    );
}

#[test]
fn a_long_lifes_chart_stays_small_and_keeps_its_narrow_escape() {
    let potions = [Potion::Venom, Potion::GreaterHealing].map(Consumable::Potion);
    let mut screens = playing(situation(&["", "#@#"]).carrying(&potions), Kodex::complete());
    let wait = |screens: &mut Screens| (0..1000).for_each(|_| _ = screens.keys("Space"));
    wait(&mut screens);
    screens.keys("1");
    screens.keys("Space Space Space Space");
    let low = screens.senses().hero().hp;
    screens.keys("2");
    wait(&mut screens);
    let health = screens.life.health();
    assert!(health.lows().len() <= 128 && health.lows().last() > Some(&low), "{low}, {:?}", health.lows());
    assert_eq!(health.lows().iter().min(), Some(&low));
}

#[test]
fn a_death_that_teaches_nothing_recalls_what_hurt_most_and_not_what_killed() {
    let world = situation(&["", "#@1r#"]).with_monsters(|rat| rat.asleep = false);
    let mut wounded = playing(world.clone(), Kodex::complete());
    wounded.keys("d");
    // Enough to survive the dart by one, so that the rat deals the last and lesser wound.
    let dart = wounded.life.wounds(wounded.senses())[0].1 as u16;
    let mut screens = playing(world.with_hero(|hero| hero.hp = dart + 1), Kodex::complete());
    screens.keys("d");
    let text = wait_to_die(screens).card_text();
    assert!(
        text.contains("Killed by an angry rat")
            && text.contains("You knew what hurt you most. Dart trap: the counter"),
        "{text}"
    );
}

#[test]
fn unknown_monsters_share_one_line_of_wounds() {
    let screens = wait_to_die(blind(situation(&["", "#k@B#"]).with_monsters(|it| it.asleep = false)));
    let text = screens.card_text().to_lowercase();
    assert!(text.contains(&format!("unknown monster, {}", screens.totals.damage_taken)), "{text}");
    assert!(!text.contains("brute") && !text.contains("kobold"), "{text}");
}

#[test]
fn the_end_is_watched_with_the_tell_that_the_death_taught() {
    let is_winding_up = |screens: &Screens| screens.scene().monsters[0].intent == Some("winding_up");
    let mut screens = playing(beside_a_brute(), Kodex::knowing(TWO_RUNGS_SHORT));
    while screens.status().phase == Phase::Running {
        assert!(!is_winding_up(&screens));
        screens.keys("Space");
    }
    screens.keys("r");
    assert_eq!(ribbon(&screens), "Watching: 12 turns before the end");
    let (mut turns, mut wind_ups) = (0, 0);
    while let Some((_, input)) = screens.timed_input() {
        screens.input(input, false);
        (turns, wind_ups) = (turns + 1, wind_ups + u32::from(is_winding_up(&screens)));
    }
    assert!(turns == 12 && wind_ups > 2, "{turns}, {wind_ups}");
    assert_eq!((screens.shown().play.digest(), &*ribbon(&screens)), (screens.digest(), "Watching: the end"));
    assert_eq!((screens.shown().totals.deaths, screens.scene().monsters[0].forecast()), (1, None));
    screens.keys("ArrowLeft ArrowLeft");
    assert_eq!((&*ribbon(&screens), screens.timed_input()), ("Watching: 2 turns before the end", None));
    screens.keys("Escape");
    assert!(screens.keys("Enter").began);
}

#[test]
fn practice_starts_at_any_watched_turn_and_lasts_twenty() {
    let mut screens = killed_by_a_brute(&TWO_RUNGS_SHORT);
    let death = screens.senses().turn();
    screens.keys("r ArrowRight ArrowRight t");
    assert_eq!(screens.shown().senses().turn(), death - 10);
    assert_eq!(ribbon(&screens), "Practice only: 20 turns left");
    let ends: Vec<bool> = (0..20).map(|_| screens.keys("a").surprise).collect();
    assert_eq!(ends.iter().position(|&has_ended| has_ended), Some(19));
    assert!(screens.card_text().contains("Alive after 20 turns") && screens.known().is_none());
    screens.keys("Enter");
    assert_eq!(screens.shown().senses().turn(), death - 10);
    (0..10).for_each(|_| _ = screens.keys("Space"));
    assert!(screens.card_text().contains("Killed by a brute, after 10 turns"));
    screens.choose("Back to the autopsy");
    assert!(screens.offers("Begin the next run"));
}

#[test]
fn practice_from_the_autopsy_starts_where_a_monster_comes_into_sight() {
    let mut screens = blind(situation(&["", "#@...........r#"]).with_hero(|hero| hero.hp = 1));
    while screens.scene().monsters.is_empty() {
        screens.keys("d");
    }
    let sighted = screens.senses().turn();
    screens.keys("d d");
    let mut screens = wait_to_die(screens);
    screens.keys("t");
    assert!(sighted > 0 && screens.senses().turn() <= 12);
    assert_eq!(screens.shown().senses().turn(), sighted);
}

#[test]
fn practice_teaches_nothing() {
    let mut screens = wait_to_die(blind(situation(&["", "#@r#"]).with_hero(|hero| hero.hp = 20)));
    screens.keys("t");
    while !screens.scene().monsters.is_empty() {
        screens.keys("d");
    }
    assert_eq!(screens.shown().senses().kodex(), screens.senses().kodex());
    assert!(screens.scene().log.iter().any(|line| line.text == "Something dies."));
}

#[test]
fn no_key_in_an_inquest_changes_what_is_stored() {
    let (mut practised, mut dice) = (0, Dice::stream(0, "keys", 0));
    for seed in 0..seeds(6) {
        let mut screens = wizard(seed, Kodex::new(seed));
        while screens.status().phase != Phase::Over {
            press_any(&mut [&mut screens], &mut dice);
        }
        let before = (screens.save(), screens.status(), screens.digest());
        for _ in 0..300 {
            if screens.inquest.is_none() {
                screens.keys(dice.choose(&["r", "t"]));
            }
            let offers = screens.scene().offers();
            let keys = screens.mode().bindings().map(|binding| binding.input);
            let input =
                dice.pick(keys.chain(offers.iter().map(|offer| offer.input)).collect::<Vec<_>>().into_iter());
            let Outcome { action, changed, began, erased, leaves, practised: is_turn, .. } =
                screens.input(input.unwrap(), false);
            assert_eq!((action, changed, began, erased, leaves), (None, false, false, None, false));
            assert!((screens.save(), screens.status(), screens.digest()) == before, "seed {seed}");
            practised += u32::from(is_turn);
        }
    }
    assert!(practised > 100, "{practised}");
}

#[test]
fn a_life_that_is_resumed_on_every_turn_has_the_same_inquest() {
    for seed in 0..seeds(4) {
        let (mut kept, mut dice) = (wizard(seed, Kodex::new(seed)), Dice::stream(seed, "keys", 0));
        while kept.status().phase != Phase::Over {
            press_any(&mut [&mut kept], &mut dice);
            let resumed = kept.reopened();
            assert_eq!(resumed.life.encode(&resumed.play), kept.life.encode(&kept.play), "seed {seed}");
        }
        let mut resumed = kept.reopened();
        resumed.skip_title();
        assert_eq!(resumed.card_text(), kept.card_text());
    }
}

#[test]
fn a_record_that_does_not_lead_to_its_run_is_refused() {
    let mut screens = playing(beside_a_brute(), Kodex::complete());
    screens.keys("Space Space");
    let record = screens.life.encode(&screens.play);
    assert!(crate::perception::Life::decode(&record, &screens.play).is_some());
    let mut other = playing(beside_a_brute(), Kodex::complete());
    other.keys("a a");
    assert!(crate::perception::Life::decode(&record, &other.play).is_none());
}
