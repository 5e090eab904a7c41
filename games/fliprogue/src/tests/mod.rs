//! The game through the waist, as hosts and `pipe` use it.

mod around;
mod caution;
mod formats;
mod revisions;
mod screens;

use crate::content::Class;
use crate::game::DesktopGame;
use crate::rules::World;
use crate::{FlipRogue, HandheldGame, bot, profile, replay};
use stairwell_fliprogue_core::screens::{Response, SoundEffect};
use stairwell_scene::{
    BotHarness, Dir, Game, GameFactory, Games, Input, Phase, Point, Seed, StartOptions, Surface, Viewport,
    Voice,
};
use std::path::{Path, PathBuf};

static GAMES: Games = &[&FlipRogue::CLASSIC];

fn in_crate(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn playing(world: Box<World>) -> DesktopGame {
    DesktopGame::new(HandheldGame::playing(world), 0.into())
}

fn choose(game: &mut dyn Game, label: &str) -> stairwell_scene::Outcome {
    let offer = game.scene().offers().into_iter().find(|offer| offer.label == label);
    game.input(offer.unwrap_or_else(|| panic!("{label} is not offered")).input, false)
}

fn begun(seed: Seed, class: &str) -> Box<dyn Game> {
    let mut game = FlipRogue::CLASSIC.open(StartOptions::fresh(seed)).unwrap();
    assert!(choose(game.as_mut(), class).began);
    game
}

fn reopened(game: &dyn Game, skip_title: bool) -> Box<dyn Game> {
    FlipRogue::CLASSIC
        .open(StartOptions { skip_title, ..StartOptions::fresh(99.into()) }.with(&game.save()))
        .unwrap()
}

#[test]
fn a_reopened_run_shows_what_it_showed_on_every_turn() {
    let seed: Seed = "Deep <b>Water</b>".parse().unwrap();
    let mut game = begun(seed.clone(), "Mage");
    for (action, number) in
        bot::run(seed.value(), crate::content::Ruleset::Classic, Class::Mage).actions.into_iter().zip(0..1500)
    {
        game.apply(&replay::encode(action)).unwrap();
        if number % 25 == 0 && game.scene().card.is_none() {
            let again = reopened(game.as_ref(), false);
            let (shown, expected) = (again.scene(), game.scene());
            assert_eq!((again.digest(), again.status()), (game.digest(), game.status()));
            assert_eq!((shown.board, shown.stats), (expected.board, expected.stats));
            assert!(again.known() == game.known(), "it forgot something at Action {number}");
            assert_eq!(again.log(), game.log());
        }
    }
}

#[test]
fn scores_and_the_sound_setting_outlive_a_run() {
    let mut game = begun(1.into(), "Warrior");
    for dir in [Dir::Left, Dir::Right].into_iter().cycle().take(20_000) {
        game.input(Input::Step(dir), false);
        if game.status().phase == Phase::Over {
            break;
        }
    }
    let tally = game.scene().card.unwrap().paragraphs().next().unwrap().to_string();
    assert!(tally.starts_with("Floor 1, level 1, ") && tally.ends_with(" gold. Rank 1 in the high scores."));
    let mut game = reopened(game.as_ref(), false);
    choose(game.as_mut(), "Sound: On");
    let mut game = reopened(game.as_ref(), false);
    assert!(game.scene().offers().iter().any(|offer| offer.label == "Sound: Off"));
    choose(game.as_mut(), "High Scores");
    assert!(game.scene().card.unwrap().paragraphs().next().unwrap().starts_with("1.   W F1 L"));
}

#[test]
fn with_the_sound_off_effects_still_vibrate() {
    let beats = |sound: &[u8]| {
        let mut game = DesktopGame::new(Box::default(), 1.into());
        game.handheld.sound = profile::read(sound).0;
        let outcome = game.follow(Response { sound_effect: Some(SoundEffect::LevelUp), ..Response::NOTHING });
        outcome.sound.iter().map(|beat| (beat.voice, beat.vibrates)).collect::<Vec<_>>()
    };
    assert_eq!(beats(b"sound=1\n"), [523, 659, 784].map(|hertz| (Voice::Beep { hertz }, true)));
    assert_eq!(beats(b"sound=0\n"), [(Voice::Silent, true); 3]);
}

#[test]
fn the_dots_are_scaled_by_a_whole_number_and_a_click_finds_its_tile() {
    let (mut game, mut surface) = (begun(1.into(), "Ranger"), Surface::default());
    game.paint(&mut surface, Viewport::new(700, 500, 1.25), 0);
    assert_eq!((surface.width(), surface.height()), (640, 320));
    let corners = [(0, 45), (629, 284), (0, 44)].map(|(x, y)| surface.cell_at(x, y));
    assert_eq!(corners, [Some(Point::new(0, 0)), Some(Point::new(20, 7)), None]);
}

#[test]
fn the_map_is_the_whole_floor_and_a_revealed_floor_has_both_stairs() {
    let mut game = begun(1.into(), "Ranger");
    choose(game.as_mut(), "Map");
    assert_eq!(game.scene().prompt.unwrap(), "The whole floor. Back returns to play.");
    let board = game.scene().board.unwrap();
    assert_eq!((board.width, board.height, board.get(board.player.unwrap()).unwrap().glyph), (64, 32, '@'));
    let count = |floor, glyph| {
        FlipRogue::CLASSIC
            .floor_map(&1.into(), floor)
            .board
            .cells
            .iter()
            .filter(|cell| cell.glyph == glyph)
            .count()
    };
    assert_eq!([count(3, '<'), count(3, '>'), count(18, '>'), count(18, '&')], [1, 1, 0, 1]);
}

#[test]
fn a_score_is_marked_if_its_seed_was_chosen_or_tried_before() {
    use stairwell_scene::SeedKind::{Chosen, Daily, DailyRetry, Fresh};
    let cases =
        [(Fresh, None), (Chosen, Some("[seed] ")), (Daily, Some("[daily] ")), (DailyRetry, Some("[retry] "))];
    for (kind, mark) in cases {
        let mut game = begun(1.into(), "Mage");
        game.set_seed_kind(kind);
        for dir in Dir::CARDINAL.into_iter().cycle().take(20_000) {
            game.input(Input::Step(dir), false);
        }
        assert!(game.status().fate.starts_with("Killed by "));
        let profile = String::from_utf8(game.save().profile.unwrap()).unwrap();
        let text = profile.lines().nth(2).unwrap().trim();
        assert!(mark.map_or(!text.contains('['), |mark| text.starts_with(mark)), "{text}");
    }
}

#[test]
fn three_hundred_lines_of_log_are_kept_and_saved_and_twelve_shown() {
    let mut game = begun(1.into(), "Warrior");
    (0..400).for_each(|_| _ = choose(game.as_mut(), "Eat"));
    let game = reopened(game.as_ref(), false);
    let log = game.log();
    assert_eq!((log.len(), game.scene().log), (300, log[..12].to_vec()));
    assert!(log.windows(2).all(|pair| pair[0].serial == pair[1].serial + 1));
}
