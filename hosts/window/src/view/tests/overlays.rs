//! What lies over the board.

use super::*;

const NOTICE: &str = "A goblin archer, 3 north and 2 east. A rat, 5 west. A skeleton, 7 south and 1 east.";
const ALARM: &str = "LOW HEALTH!";

#[test]
fn the_notice_and_the_alarm_show_in_every_frame_clear_of_the_player_and_move_nothing() {
    for mut window in in_play() {
        for size in SIZES {
            (window.scene.notice, window.scene.alarm) = (None, None);
            let calm = window.resize(size);
            (window.scene.notice, window.scene.alarm) = (Some(NOTICE.into()), Some(ALARM.into()));
            let alarmed = window.draw(&[]);
            assert_eq!((alarmed.buttons(), alarmed.board()), (calm.buttons(), calm.board()));

            let is_handheld = window.scene.skin.frame() == Some(Frame::Handheld);
            let kept_clear = if is_handheld { calm.board().unwrap() } else { window.player_rect(&calm) };
            let [notice, alarm] =
                [NOTICE, ALARM].map(|words| alarmed.texts().find(|text| text.1.ends_with(words)).unwrap().0);
            for (banner, other) in [(notice, alarm), (alarm, notice)] {
                assert!(Rect::from_min_size(Pos2::ZERO, size).contains_rect(banner), "in {size:?}");
                let title = &window.scene.title;
                assert!(!banner.intersects(kept_clear) && !banner.intersects(other), "{title} in {size:?}");
            }
        }
    }
}

#[test]
fn a_panel_keeps_clear_of_the_menu_button_wherever_the_player_is() {
    let mut window = in_play().find(|window| window.scene.skin.frame() == Some(Frame::None)).unwrap();
    let take = Choice::new("Take all", Input::Choose(ChoiceId(99)));
    window.scene.panels = vec![Card::new("LOOT").with(Block::Choices(vec![take]))];
    for (size, row) in SIZES.into_iter().flat_map(|size| (0..18).map(move |row| (size, row))) {
        window.scene.board.as_mut().unwrap().player = Some(Point::new(window.player().x, row));
        let drawn = window.resize(size);
        let (heading, take) =
            (drawn.texts().find(|text| text.1 == "LOOT").unwrap().0, drawn.button("Take all"));
        assert!(!heading.union(take).intersects(drawn.button("Menu")), "row {row} in {size:?}");
    }
}

#[test]
fn a_panel_takes_clicks_and_leaves_the_player_in_view() {
    let mut window = in_play().find(|window| window.scene.skin.frame() == Some(Frame::None)).unwrap();
    let take = Choice::new("Take all", Input::Choose(ChoiceId(99))).key("G");
    window.scene.panels = vec![Card::new("LOOT").with(Block::Choices(vec![take.clone()]))];
    for size in SIZES {
        let drawn = window.resize(size);
        let heading = drawn.texts().find(|text| text.1 == "LOOT").unwrap().0;
        let places = [window.player_rect(&drawn), drawn.button("Take all"), heading];
        let expected = [Some(Input::Point(window.player())), Some(take.input), None];
        assert_eq!(places.map(|rect| window.click(rect.center())), expected, "in {size:?}");
    }
}
