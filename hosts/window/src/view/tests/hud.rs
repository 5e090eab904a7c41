//! The HUD, with the games' own Skins and with others.

use super::*;
use crate::view::handheld;
use stairwell_scene::{Controls, Dock, Lamp, Ornament, PlayArea, Rgb, Typeface};

#[track_caller]
pub fn assert_tidy(window: &mut Window, size: Vec2) {
    let drawn = window.resize(size);
    let place = format!("{} in {size:?} with {:?}", window.scene.title, window.scene.skin.play_area);
    let (board, buttons) = (drawn.board().unwrap(), drawn.buttons());
    assert!(board.width() >= 240.0 && board.height() >= 120.0, "the board is {board:?} for {place}");
    let listed = buttons.iter().filter(|button| button.1.starts_with("Look at")).count();
    let wanted = shown_buttons(&window.scene).count() + window.scene.slots.len() + listed + 1;
    let is_handheld = window.scene.skin.frame() == Some(Frame::Handheld);
    assert_eq!(buttons.len(), wanted - if is_handheld { window.scene.slots.len() } else { 0 }, "{place}");

    // The menu button and the save's label may lie over the board.
    let floats = |name: &str| name == "Menu" || Some(name) == window.scene.save_label.as_deref();
    let is_on_a_button = |text: Rect| buttons.iter().any(|button| button.0.expand(0.5).contains_rect(text));
    let mut parts = vec![(board, "the board")];
    parts.extend(&buttons);
    parts.extend(drawn.texts().filter(|&(rect, _)| !is_on_a_button(rect)));
    for (index, (rect, name)) in parts.iter().enumerate() {
        assert!(Rect::from_min_size(Pos2::ZERO, size).contains_rect(*rect), "{name} leaves {place}");
        let others = &parts[usize::from(floats(name))..index];
        let under = others.iter().find(|(other, _)| other.shrink(0.5).intersects(*rect));
        assert_eq!(under, None, "{name} at {rect:?} lies over something for {place}");
    }
}

#[test]
fn nothing_in_play_overlaps_or_leaves_the_window() {
    for mut window in in_play() {
        for warning in [None, Some(WARNING.into())] {
            window.scene.warning = warning;
            SIZES.into_iter().for_each(|size| assert_tidy(&mut window, size));
        }
    }
}

#[test]
fn any_dock_frame_typeface_and_ornament_go_together() {
    let looks = [(Typeface::Serif, Ornament::Rounded), (Typeface::Sans, Ornament::Engraved)];
    for mut window in in_play() {
        let area = window.scene.skin.play_area.unwrap();
        // A game that paints a handheld's dots has no other frame.
        let frames =
            if area.frame == Frame::Handheld { &[area.frame][..] } else { &[Frame::None, Frame::Border] };
        let areas = frames
            .iter()
            .flat_map(|&frame| [Dock::Beside, Dock::Below].map(|dock| PlayArea { frame, dock, ..area }));
        for (area, (typeface, ornament)) in areas.flat_map(|area| looks.map(|look| (area, look))) {
            let skin = &mut window.scene.skin;
            (skin.play_area, skin.typeface, skin.ornament) = (Some(area), typeface, ornament);
            for size in [SMALLEST_SIZE, SMALLEST_WIDE_SIZE, vec2(820.0, 1100.0), FIRST_SIZE] {
                assert_tidy(&mut window, size);
            }
            let drawn = window.draw(&[]);
            let last = drawn.button(&window.scene.buttons().last().unwrap().label);
            let (gap, axis) = (last.min - drawn.board().unwrap().max, usize::from(area.dock == Dock::Below));
            assert!(gap[axis] > 0.0, "the HUD is not docked for {area:?}");
        }
    }
}

#[test]
fn rows_with_no_pad_have_a_place_in_every_frame() {
    let row = |labels: &[&'static str], first| {
        let button = |(label, id): (&&'static str, u16)| {
            stairwell_scene::Button::new(*label, Input::Choose(ChoiceId(id)))
        };
        Controls::Row(labels.iter().zip(first..).map(button).collect())
    };
    for mut window in in_play() {
        window.scene.controls =
            vec![row(&["Pause", "Step", "Slower", "Faster"], 0), row(&["Previous", "Floors", "Next"], 4)];
        SIZES.into_iter().for_each(|size| assert_tidy(&mut window, size));
    }
}

#[test]
fn the_first_size_shows_each_frame_as_designed() {
    for mut window in in_play() {
        let (drawn, scene) = (window.draw(&[]), &window.scene);
        let (area, board) = (scene.skin.play_area.unwrap(), drawn.board().unwrap().size());
        let shown = Vec::from_iter(drawn.texts().map(|(_, text)| text));
        let natural = vec2(area.width.into(), area.height.into());
        match area.frame {
            Frame::Handheld => assert_eq!(board, 4.0 * natural),
            Frame::None => assert!(board.y >= 450.0, "the board has only {} pixels", board.y),
            Frame::Border => {
                assert_eq!(board, natural);
                assert!(scene.log.iter().all(|line| shown.contains(&&*line.text)), "{shown:?}");
            }
        }
        for stat in scene.stats.iter().filter(|_| area.frame != Frame::Handheld) {
            assert!(shown.iter().any(|text| text.contains(&*stat.value)), "{stat:?} is not in {shown:?}");
        }
    }
}

#[test]
fn the_prompt_stands_before_the_log() {
    for mut window in in_play().filter(|window| window.scene.skin.frame() != Some(Frame::Handheld)) {
        window.scene.prompt = Some("Which way?".into());
        for size in SIZES {
            assert!(window.resize(size).shows_whole("Which way?"), "{} in {size:?}", window.scene.title);
        }
        let drawn = window.resize(FIRST_SIZE);
        let top = |words: &str| drawn.texts().find(|text| text.1 == words).unwrap().0.top();
        assert!(top("Which way?") < top(&window.scene.log[0].text));
    }
}

#[test]
fn a_slots_label_stays_on_its_slot_and_no_word_of_it_is_broken() {
    let mut window = in_play().find(|window| !window.scene.slots.is_empty()).unwrap();
    let picture = Some(picture(&window.scene));
    window.scene.slots[0] = Choice { label: "Regeneration".into(), picture, ..window.scene.slots[0].clone() };
    for size in SIZES.into_iter().chain([vec2(1000.0, 700.0)]) {
        assert_tidy(&mut window, size);
        let drawn = window.draw(&[]);
        let (label, _) = drawn.texts().find(|text| text.1 == "Regeneration").unwrap();
        assert!(label.height() < 18.0 && drawn.shows_whole("Regeneration"), "in {size:?}");
    }
}

#[test]
fn a_narrow_legend_keeps_each_key_with_what_it_does() {
    for mut window in in_play().filter(|window| window.scene.skin.frame() != Some(Frame::None)) {
        let (drawn, legend) = (window.resize(vec2(380.0, 900.0)), &window.scene.legend);
        let plain = |text: &str| text.replace('\u{a0}', " ");
        let galley = drawn.output.shapes.iter().find_map(|clipped| match &clipped.shape {
            Shape::Text(text) if plain(text.galley.text()) == legend.to_string() => Some(&text.galley),
            _ => None,
        });
        let rows = Vec::from_iter(galley.unwrap().rows.iter().map(|row| plain(&row.text())));
        assert!(
            rows.len() > 1 && legend.parts().all(|hint| rows.iter().any(|row| row.contains(&hint))),
            "{rows:?}"
        );
    }
}

#[test]
fn only_a_pulsing_lamp_wakes_the_window_and_then_once_a_second() {
    let steady = Lamp { colour: Rgb::hex(0xffffff), ebb: None, meaning: "Well" };
    assert_eq!([None, Some(steady)].map(|lamp| handheld::next_pulse(lamp, 0)), [None, None]);
    let pulsing = Some(Lamp { ebb: Some(Rgb::default()), ..steady });
    assert_eq!([1999, 2000].map(|now| handheld::next_pulse(pulsing, now)), [Some(2000), Some(3000)]);
}
