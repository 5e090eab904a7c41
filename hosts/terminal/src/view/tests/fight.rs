//! The monsters' list, the boss's bar, the banner and the ribbon.

use super::*;
use stairwell_scene::{Banner, Listing};

const FORECAST: &str = "Hits 3-6, kills in 5-9, dies in 4-11";

fn fight(player: Point) -> Scene {
    let listed = |glyph, name: &'static str, description, is_boss| {
        let (heading, state, forecast) = (name.into(), "".into(), FORECAST.into());
        let listing =
            Listing { picture: picture(glyph), heading, state, is_urgent: false, forecast, is_boss };
        VisibleMonster {
            health: Some(40),
            max_health: Some(120),
            listing: Some(listing),
            ..monster(glyph, description)
        }
    };
    let mut scene = Scene {
        monsters: vec![
            listed('r', "Rat", "rat, 3 of 4 health, asleep", false),
            listed('W', "The Warden", "the Warden, 40 of 120 health", true),
        ],
        ribbon: Some("Practice. Nothing is kept.".into()),
        banner: Some(Banner {
            heading: "The Roots".into(),
            text: "Floors 6 to 10".into(),
            tone: Tone::Accent,
        }),
        panels: Vec::new(),
        ..strip::scene(player)
    };
    scene.skin.play_area.iter_mut().for_each(|area| area.lists_monsters = true);
    scene
}

#[test]
fn a_standard_terminal_has_room_for_all_of_them() {
    insta::assert_snapshot!("fight_80x24", text(&render(&fight(Point::new(18, 9)), 80, 24)));
}

#[test]
fn they_show_wherever_the_player_is_and_never_hide_the_player() {
    for player in [0, 1, 2, 8, 15, 16, 17].map(|y| Point::new(18, y)) {
        for (width, height) in [(60, 18), (80, 24), (100, 32), (200, 60)] {
            let screen = render(&fight(player), width, height);
            assert_eq!(click_on(&screen, "@"), Some(Input::Point(player)));
            let shown = text(&screen);
            let forecast = (width >= 80).then_some(FORECAST);
            for words in ["Practice", "THE ROOTS", "40/120", "r rat"].into_iter().chain(forecast) {
                assert!(shown.contains(words), "no {words} in\n{shown}");
            }
        }
    }
}
