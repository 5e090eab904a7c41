//! What the app adds to every game, by mouse and keys.

use crate::{
    desktop::eventually,
    sitting::{SPACER, Sitting},
};
use stairwell_app::Signal;
use stairwell_scene::{AssistCommand, Input, Point};
use std::fs;

#[test]
fn the_mouse_shows_the_way_to_a_tile_and_one_click_walks_it() {
    let mut sitting = Sitting::begin(1.0);
    let player = sitting.twin.scene().board.unwrap().player.unwrap();
    let far = player + Point::new(3, 0);
    let cell = sitting.cell(far);
    sitting.twin.signal(Signal::Hover(Some(far)), 0);
    sitting.desktop.xdotool(&sitting.pointing_at(cell));
    let on_the_way = |x: i32| {
        let dots = sitting.shot().patches(sitting.palette().plain, 2);
        dots.iter().any(|dot| (cell.x - cell.width * x..cell.x - cell.width * (x - 1)).contains(&dot.x))
    };
    eventually("a dot on each tile of the way", || (on_the_way(1) && on_the_way(2)).then_some(()));
    sitting.click(cell, &[Input::Point(far)]);
    assert_eq!(sitting.twin.scene().board.unwrap().player, Some(far));
}

#[test]
fn one_key_explores_until_there_is_a_reason_to_stop() {
    let mut sitting = Sitting::begin(1.0);
    sitting.keys("o", &[Input::Assist(AssistCommand::Explore)]);
    assert!(sitting.twin.status().unwrap().turn > 1);
    sitting.assert_at_rest();
}

#[test]
fn a_key_can_be_changed_and_then_does_its_new_work() {
    let mut sitting = Sitting::begin(1.0);
    sitting.keys("Escape", &[Input::Menu]);
    sitting.choose(&["More", "Settings", "Change keys", "Dungeon of Ash", "Wait"]);
    sitting.desktop.xdotool("key x");
    let settings = sitting.data.path().join("settings.toml");
    eventually("the key to be kept", || {
        fs::read_to_string(&settings).ok().filter(|it| it.contains("wait = \"x\""))
    });
    sitting.kill();
    sitting.reopen();
    sitting.desktop.xdotool("key space x");
    eventually("one turn", || sitting.stored().filter(|line| line["turn"] == 1));
}

#[test]
fn a_seed_can_be_copied_pasted_and_typed() {
    let mut sitting = Sitting::begin(1.0);
    let seed = sitting.twin.status().unwrap().seed;
    sitting.keys("Escape", &[Input::Menu]);
    sitting.choose(&["More", "Seeds", "Copy this seed", "Back", "Enter a seed"]);
    sitting
        .desktop
        .xdotool(&format!("key --delay 0 ctrl+v space w a s d x BackSpace Return {SPACER} Return Return"));
    let typed = format!("{seed} wasd");
    eventually("a run on that seed", || {
        sitting.stored_on(&["--seed", &typed]).filter(|line| line["turn"] == 0 && !line["player"].is_null())
    });
}
