//! Cards, stats and taps.

use super::{begun, choose, playing};
use crate::content::Potion;
use crate::rules::situation::{Item, situation};
use crate::rules::{Action, Place};
use crate::{FlipRogue, replay, text};
use stairwell_scene::{ChoiceId, Dir, Game, GameFactory, Input, Phase, Point, SeedKind, StartOptions};

fn on_the_title() -> Box<dyn Game> {
    FlipRogue::CLASSIC.open(StartOptions { skip_title: false, ..StartOptions::fresh(1.into()) }).unwrap()
}

fn paragraphs(game: &dyn Game) -> Vec<String> {
    game.scene().card.unwrap().paragraphs().map(String::from).collect()
}

fn tap(game: &mut dyn Game, x: i16, y: i16) -> Option<Action> {
    replay::decode(&game.input(Input::Point(Point::new(x, y)), false).action?)
}

#[test]
fn help_comes_in_whole_paragraphs_wherever_the_device_wraps_it() {
    let mut game = on_the_title();
    choose(game.as_mut(), "Help");
    choose(game.as_mut(), "Potions");
    let ending =
        ["Five kinds help and five harm: those are for foes.", "Every floor holds a Healing Potion."];
    assert_eq!(paragraphs(game.as_ref())[3..5], ending);
    for paragraph in text::TOPICS.iter().flat_map(|topic| text::paragraphs(topic.text)) {
        assert!(!paragraph.starts_with(char::is_lowercase), "{paragraph:?} should follow a WRAP");
    }
}

#[test]
fn a_ruleset_is_offered_with_its_description() {
    let mut game = on_the_title();
    choose(game.as_mut(), "New game");
    let card = game.scene().card.unwrap();
    let described = FlipRogue::CLASSIC.info().rulesets.iter().map(|it| (it.name, it.description));
    assert!(card.choices().map(|it| (it.label.as_ref(), it.detail.as_ref())).eq(described));
}

#[test]
fn a_tap_steps_toward_its_tile_and_on_the_hero_it_is_ok() {
    let mut game = playing(situation(&["", "#@#..#", "#....#"]));
    assert_eq!(tap(&mut game, 4, 2), Some(Action::Go(Dir::Down)));
    assert_eq!(tap(&mut game, 1, 2), Some(Action::Interact));
    assert_eq!(tap(&mut game, 21, 2), None);
}

#[test]
fn a_tap_moves_the_cursor_and_a_second_opens_the_monsters_card() {
    let mut game = playing(situation(&["@..s"]));
    choose(&mut game, "Look");
    tap(&mut game, 3, 0);
    assert_eq!(game.scene().prompt.unwrap(), "Snake");
    tap(&mut game, 3, 0);
    assert_eq!(paragraphs(&game), ["HP 3/3  Dmg 2", "All neck, and now and then a little venom.", "Back"]);
}

#[test]
fn a_tab_is_chosen_by_name_and_a_row_past_the_end_is_not_chosen() {
    let mut game = begun(1.into(), "Mage");
    choose(game.as_mut(), "Inventory");
    choose(game.as_mut(), "Gear");
    let before = game.scene();
    assert_eq!(paragraphs(game.as_ref()), ["* Dagger, Staff+1", "* Hood, Robe, Sandals", "Back"]);
    game.input(Input::Choose(ChoiceId(9)), false);
    assert_eq!(game.scene(), before);
}

#[test]
fn a_death_ends_with_the_last_messages_and_a_marked_score_names_the_whole_killer() {
    let mut game = playing(situation(&["@...a"]).with_hero(|hero| hero.hp = 3));
    game.set_seed_kind(SeedKind::Chosen);
    while game.status().phase != Phase::Over {
        game.input(Input::Confirm, false);
    }
    assert_eq!(paragraphs(&game)[1], "You wait. S.Archer shoots for 1. Killed by S.Archer.");
    assert_eq!(&*game.handheld.shown_scores()[0].text, "[seed] Killed by S.Archer.");
}

#[test]
fn every_figure_and_effect_is_also_a_number() {
    let mut game = playing(situation(&["@"]).carrying(&[Item::Potion(Potion::Smoke)]));
    game.apply(&replay::encode(Action::Use(Place(0)))).unwrap();
    let stats = game.scene().stats;
    let (effects, others) = stats.split_last().unwrap();
    assert_eq!(effects.value, "blind, confused");
    assert_eq!(effects.numbers, [("blind", 1), ("confused", 1)]);
    for stat in others {
        let figures = stat.value.split('/').filter_map(|figure| figure.parse::<i64>().ok());
        assert!(figures.eq(stat.numbers.iter().map(|&(_, number)| number)), "{stat:?}");
    }
}
