//! Every Skin with every shape of board, including those that no game has.

use super::{strip::choose, *};
use stairwell_scene::Lamp;

const BOARDS: [(u16, u16); 7] = [(5, 3), (21, 8), (26, 12), (32, 22), (36, 18), (20, 40), (64, 40)];
const SIZES: [(u16, u16); 6] = [(60, 18), (60, 50), (80, 24), (120, 40), (200, 20), (160, 60)];

/// With every part of the HUD, and the player in the middle of the board.
fn full(skin: Skin, (width, height): (u16, u16)) -> Scene {
    let player = Point::new(width as i16 / 2, height as i16 / 2);
    let pad = Controls::Pad(vec![Button::new("West", Input::Step(Dir::Left))]);
    Scene {
        skin,
        subtitle: "A subtitle.".into(),
        board: floor(width, height, player),
        prompt: Some("Aim where?".into()),
        underfoot: Some("Smoke".into()),
        controls: vec![
            Controls::Row(vec![Button::new("Wait", WAIT)]),
            Controls::Case(vec![Button::new("Back", choose(20))]),
            pad,
        ],
        ..strip::scene(player)
    }
}

fn every_combination() -> impl Iterator<Item = (Scene, u16, u16)> {
    let scenes = skins().flat_map(|skin| BOARDS.map(|board| full(skin, board)));
    scenes.flat_map(|scene| SIZES.map(|(width, height)| (scene.clone(), width, height)))
}

fn has_sidebar(scene: &Scene, width: u16, height: u16) -> bool {
    let shown = text(&render(&Scene { panels: Vec::new(), ..scene.clone() }, width, height));
    shown.lines().any(|row| row.contains("Aim where?") && (row.contains("..") || row.contains(". .")))
}

#[test]
fn the_essential_parts_are_shown_and_take_clicks_in_every_combination() {
    for (scene, width, height) in every_combination() {
        let player = scene.board.as_ref().and_then(|board| board.player).map(Input::Point);
        let with_panel = render(&scene, width, height);
        assert_eq!(click_on(&with_panel, "Take all"), Some(choose(12)));
        assert!(
            with_panel
                .targets
                .iter()
                .any(|(at, input)| *input == player && with_panel.input_at(at.as_position()) == player)
        );

        let screen = render(&Scene { panels: Vec::new(), ..scene }, width, height);
        let shown = text(&screen);
        for words in ["HP 9/30", "4-9", "Poisoned 4", "@ Smoke", "› Aim where?"] {
            assert!(shown.contains(words), "{words} in\n{shown}");
        }
        let clicks = ["Wait", "Back", "×2", "Menu"].map(|words| click_on(&screen, words));
        assert_eq!(clicks, [WAIT, choose(20), choose(1), Input::Menu].map(Some), "{shown}");
    }
}

#[test]
fn a_large_terminal_shows_every_part_in_every_combination() {
    for (scene, width, height) in every_combination().filter(|&(_, width, height)| width > 100 && height > 40)
    {
        let shown = text(&render(&Scene { panels: Vec::new(), ..scene }, width, height));
        for words in ["Kodex 88/140", "Plate", "Teleport", "? something", "The stone golem", "Space wait"] {
            assert!(shown.contains(words), "{words} in\n{shown}");
        }
    }
}

#[test]
fn what_comes_and_goes_with_the_turns_moves_nothing() {
    for (busy, width, height) in every_combination() {
        let busy = Scene { panels: Vec::new(), ..busy };
        let mut calm =
            Scene { prompt: None, underfoot: None, monsters: Vec::new(), log: Vec::new(), ..busy.clone() };
        calm.stats.retain(|stat| stat.kind != StatKind::Effect);
        assert_eq!(render(&calm, width, height).targets, render(&busy, width, height).targets);
    }
}

#[test]
fn the_hud_leaves_its_preferred_side_only_to_show_the_whole_board() {
    for dock in [Dock::Beside, Dock::Below] {
        let scene = full(skin(Frame::Border, dock), (32, 22));
        assert_eq!(has_sidebar(&scene, 160, 50), dock == Dock::Beside);
        assert!(has_sidebar(&scene, 160, 24) && !has_sidebar(&scene, 60, 50));
    }
    let one_row_short = full(skin(Frame::None, Dock::Below), (36, 18));
    assert!(!has_sidebar(&one_row_short, 80, 23), "square cells are worth more than a row");
}

#[test]
fn a_small_board_has_its_vitals_beside_it_and_its_lamp_in_its_frame() {
    let lamp = Some(Lamp { colour: PALETTE.good, ebb: None, meaning: "All is well" });
    let scene = Scene { lamp, panels: Vec::new(), ..full(skin(Frame::Handheld, Dock::Below), (21, 8)) };
    insta::assert_snapshot!("small_board", text(&render(&scene, 80, 24)));
}

#[test]
fn a_sidebar_holds_gear_slots_and_effects_and_an_ornament_changes_the_frames() {
    let engraved = Skin { ornament: Ornament::Engraved, ..skin(Frame::Border, Dock::Beside) };
    let scene = Scene { alarm: Some("Low!".into()), ..full(engraved, (32, 22)) };
    insta::assert_snapshot!("engraved_sidebar", text(&render(&scene, 80, 24)));
}

#[test]
fn a_painted_card_leaves_the_buttons_working() {
    for (skin, (width, height)) in skins().flat_map(|skin| SIZES.map(|size| (skin, size))) {
        let card = with_card(3, 0).card.map(|card| Card { is_painted: true, ..card });
        let screen = render(&Scene { card, ..full(skin, (21, 8)) }, width, height);
        let clicks = ["Choice 0", "Back", "←"].map(|words| click_on(&screen, words));
        assert_eq!(clicks, [Menu::choice(0, "").input, choose(20), Input::Step(Dir::Left)].map(Some));
    }
}

#[test]
fn the_saves_label_hides_no_monster() {
    let scene = Scene { save_label: Some("Seed 7".into()), ..strip::scene(Point::new(30, 3)) };
    assert!(text(&render(&scene, 80, 24)).contains("Seed 7  ? something"));
}
