//! The program in a real window, under Xvfb, played with xdotool.

#![cfg(all(feature = "window", target_os = "linux"))]

mod assists;
mod desktop;
mod hidden;
mod leaving;
mod session;
mod shot;
mod strip;
mod wayland;

use desktop::{Desktop, PROGRAM, eventually};
use session::{Session, press};
use shot::Shot;
use stairwell_app::{App, Launch};
use stairwell_catalogue::find_game;
use stairwell_scene::{Area, AssistCommand, ChoiceId, Dir, Input, Phase, Surface, Viewport};
use stairwell_storage::MemoryStore;
use std::process::Command;
use tempfile::TempDir;

const LEFT: Input = Input::Step(Dir::Left);
const RIGHT: Input = Input::Step(Dir::Right);
/// The pad's five and the two beside it.
const BUTTONS_IN_PLAY: usize = 7;

/// The buttons in play, by where they lie.
struct Buttons {
    wait: Area,
    right: Area,
    potion: Area,
}

fn buttons(session: &Session) -> Buttons {
    let mut faces = session.faces(BUTTONS_IN_PLAY);

    faces.sort_by_key(|face| (face.x, face.y));
    let [_left, _up, wait, _down, right, _attack, potion] = faces[..] else { unreachable!() };
    Buttons { wait, right, potion }
}

#[test]
fn keys_play_from_the_choice_of_survivor_to_the_death_card() {
    let mut session = Session::open(1.0);
    session.keys("Down Return", &[Input::Step(Dir::Down), Input::Confirm]);
    assert_eq!(session.stored().unwrap()["stats"]["Class"], "Mage");

    // Pacing ends in starvation, if nothing comes sooner.
    let mut keys = Vec::new();
    for (key, step) in [("Right", RIGHT), ("a", LEFT)].into_iter().cycle().take(2000) {
        if session.twin.status().unwrap().phase == Phase::Running {
            press(&mut session.twin, step);
            keys.push(key);
        }
    }
    session.desktop.xdotool(&format!("key --delay 0 {}", keys.join(" ")));
    eventually("no run to be left to resume", || session.stored().filter(|line| line["player"].is_null()));
    let palette = session.palette();
    eventually("a card with a red heading, over the dimmed panel", || {
        let shot = session.shot();
        let cards = shot.patches(palette.panel, 200);
        let is_centred = |card: &Area| (2 * card.x + card.width - shot.width).abs() <= 2;
        (matches!(&cards[..], [card] if is_centred(card)) && shot.count(palette.danger) > 500).then_some(())
    });
}

#[test]
fn the_mouse_takes_choices_and_presses_buttons() {
    let mut session = Session::open(1.0);
    let [_mage, rogue] = session.faces(2)[..] else { unreachable!() };
    session.click(rogue, &[Input::Choose(ChoiceId(2))]);

    let Buttons { wait, right, potion } = buttons(&session);
    session.click(right, &[RIGHT]);
    session.click(potion, &[session.button("Drink Potion")]);
    session.click(wait, &[session.button("Wait")]);
    // In a toolkit, these keys would press the focused button as well.
    session.keys("Tab Return space", &[session.button("Wait")]);
    session.assert_at_rest();

    // Tall enough for the whole menu.
    session.resize(1280, 1100);
    session.board();
    // The menu button is a patch of the panel's colour, cut off from the rest by its edge.
    let patches = session.shot().patches(session.palette().panel, 20);
    let menu = patches.into_iter().find(|patch| patch.width < 60 && patch.height < 34).unwrap();
    session.click(menu, &[Input::Menu]);
    let unselected = session.twin.scene().card.unwrap().choices().count() - 1;
    let quit = *session.faces(unselected).last().unwrap();
    session.click(quit, &[]);
    assert!(eventually("the program to end", || session.window.process.0.try_wait().unwrap()).success());
}

#[test]
fn a_double_click_on_a_survivor_takes_no_step_on_the_board_behind() {
    let mut session = Session::open(1.0);
    let [mage, _rogue] = session.faces(2)[..] else { unreachable!() };
    let clicks = format!("{} click --repeat 2 --delay 1 1", session.pointing_at(mage));
    session.act(&clicks, &[Input::Choose(ChoiceId(1))]);
    session.assert_at_rest();
}

#[test]
fn pointing_at_a_cell_names_it() {
    let mut session = Session::begin(1.0);
    let cell = session.cell(session.twin.scene().board.unwrap().player.unwrap());
    let tile = cell.width;
    session.desktop.xdotool(&session.pointing_at(cell));
    eventually("a tag by the cell", || {
        let tags = session.shot().patches(session.palette().panel, 20);
        tags.into_iter().find(|tag| (tag.x - cell.x).abs() < 2 * tile && (tag.y - cell.y).abs() < 2 * tile)
    });
}

#[test]
fn a_run_resumes_after_the_program_is_killed_or_its_window_is_closed() {
    let mut session = Session::begin(1.0);
    session.keys("d", &[RIGHT]);
    session.kill();
    session.reopen();
    session.board();

    session.keys("d", &[RIGHT]);
    session.board();
    session.press_close_button();
    assert!(eventually("the program to end", || session.window.process.0.try_wait().unwrap()).success());
    session.reopen();
    session.board();
    session.keys("a", &[LEFT]);
}

#[test]
fn a_connection_or_a_window_that_is_lost_during_a_walk_ends_the_program_with_no_panic() {
    for loss in ["windowkill", "windowclose"] {
        let (desktop, data) = (Desktop::start(&[]), TempDir::new().unwrap());
        let (mut command, said) = (desktop.command(PROGRAM), data.path().join("stderr"));
        command.stderr(std::fs::File::create(&said).unwrap());
        let mut window = desktop.open_by(command, &["ash", "--seed", "3"], data.path(), 1.0);
        desktop.xdotool("key Return d a");
        eventually("a save", || data.path().join("ash.last").exists().then_some(()));
        desktop.xdotool(&format!("key --delay 0 o {loss} {}", window.id));
        eventually("the program to end", || window.process.0.try_wait().unwrap());
        let said = std::fs::read_to_string(said).unwrap();
        assert!(!said.contains("panicked"), "{said}");
    }
}

#[test]
fn a_held_key_or_button_keeps_walking() {
    for by_mouse in [false, true] {
        let session = Session::begin(1.0);
        let press_button = || format!("{} mousedown 1", session.pointing_at(buttons(&session).right));
        session.desktop.xdotool(&if by_mouse { press_button() } else { "keydown Right".to_owned() });
        eventually("three steps", || session.stored()?["turn"].as_u64().filter(|&turn| turn >= 3));
    }
}

#[test]
fn a_walk_stops_on_release_and_on_loss_of_focus() {
    let mut session = Session::begin(1.0);
    session.act("keydown --delay 0 d keydown --delay 0 ctrl keyup --delay 0 d keyup ctrl", &[RIGHT]);
    session.assert_at_rest();
    let root = session.desktop.xdotool("search --maxdepth 0 --name .*");
    session.act(&format!("keydown --delay 0 Left windowfocus {root}"), &[LEFT]);
    session.assert_at_rest();
}

#[test]
fn a_held_command_is_not_repeated() {
    let mut session = Session::begin(1.0);
    session.act("keydown space", &[session.button("Wait")]);
    session.assert_at_rest();
}

#[test]
fn chords_and_caps_lock_change_nothing() {
    let mut session = Session::begin(1.0);
    session.keys("ctrl+r alt+r super+r ctrl+Left Caps_Lock d p", &[RIGHT, session.button("Drink Potion")]);
}

#[test]
fn steps_keep_their_places_on_other_layouts() {
    let mut session = Session::begin(1.0);
    for layout in ["fr", "ru"] {
        let set =
            session.desktop.command("setxkbmap").arg(layout).status().expect("setxkbmap must be installed");
        assert!(set.success());
        // X's numbers for the keys that are D and A on a US keyboard.
        session.keys("40 38", &[RIGHT, LEFT]);
    }
}

#[test]
fn on_dvorak_o_explores_as_the_screen_says() {
    let mut session = Session::begin(1.0);
    assert!(session.desktop.command("setxkbmap").arg("dvorak").status().unwrap().success());
    // X's number for the key that is S on a US keyboard.
    session.keys("39", &[Input::Assist(AssistCommand::Explore)]);
}

#[test]
fn alt_gr_types_a_symbol_on_a_key_that_would_step() {
    let mut session = Session::begin(1.0);
    assert!(session.desktop.command("setxkbmap").arg("br").status().unwrap().success());
    // X's numbers for AltGr and W, which in Brazil type `?`.
    session.keys("108+25 Return 40", &[Input::Assist(AssistCommand::Help), Input::Confirm, RIGHT]);
}

#[test]
fn the_board_and_every_button_stay_in_view_at_any_size() {
    let mut session = Session::begin(1.0);
    // At a phone's size the board is cropped, so only the buttons can be found.
    session.resize(360, 520);
    let wait = eventually("the new layout", || Some(buttons(&session).wait).filter(|wait| wait.x < 360));
    session.click(wait, &[session.button("Wait")]);
    let mut tiles = Vec::new();
    for (width, height, is_narrow) in [(560, 800, true), (700, 1000, true), (1920, 1080, false)] {
        session.resize(width, height);
        let (grid, tile) = eventually("the new layout", || {
            let (grid, tile) = session.board();
            let wait = buttons(&session).wait;
            let is_clear =
                if is_narrow { wait.y > grid.y + grid.height } else { wait.x > grid.x + grid.width };
            (is_clear && 2 * grid.width > width).then_some((grid, tile))
        });
        assert!(grid.x > 0 && grid.y > 0);
        session.click(buttons(&session).wait, &[session.button("Wait")]);
        tiles.push(tile);
    }
    assert!(tiles.is_sorted() && tiles[2] > 22, "tiles were {tiles:?}");
}

#[test]
fn tiles_are_even_and_clicks_land_at_every_scale_factor() {
    for (scale, tile) in [(1.0, 22), (1.25, 27), (1.5, 33), (2.0, 44)] {
        let mut session = Session::begin(scale);
        assert_eq!(session.board().1, tile, "at {scale}");
        session.click(buttons(&session).right, &[RIGHT]);
        session.board();
    }
}

#[test]
fn the_title_follows_the_game_picked() {
    let (desktop, data) = (Desktop::start(&[]), TempDir::new().unwrap());
    let window = desktop.open(&[], data.path(), 1.0);
    let title = || desktop.xdotool(&format!("getwindowname {}", window.id));
    assert_eq!(title(), "Stairwell");
    assert_eq!(Shot::take(&desktop, &window).width, 1160);
    desktop.xdotool("key Return");
    eventually("the game's title", || title().eq_ignore_ascii_case("Deathward").then_some(()));
}

#[test]
fn a_handheld_shows_its_dots_at_a_whole_scale_and_takes_keys() {
    let (desktop, data) = (Desktop::start(&[]), TempDir::new().unwrap());
    let window = desktop.open(&["fliprogue", "--seed", "7"], data.path(), 1.25);
    let launch = Launch {
        game: find_game("fliprogue").ok(),
        seed: Some(7.into()),
        ..Launch::new(stairwell_catalogue::GAMES)
    };
    let mut twin = App::new(Box::new(MemoryStore::default()), launch);
    desktop.xdotool("key Return Return Down Return Right Right m");
    for input in [Input::Confirm, Input::Confirm, Input::Step(Dir::Down), Input::Confirm, RIGHT, RIGHT] {
        press(&mut twin, input);
    }
    let map = twin.scene().buttons().find(|button| button.label == "Map").unwrap().input;
    press(&mut twin, map);
    eventually("the map", || {
        let (shot, mut dots) = (Shot::take(&desktop, &window), Surface::default());
        (4..12).find_map(|scale| {
            twin.paint(&mut dots, Viewport::new(128 * scale, 64 * scale, 1.0), 0);
            dots.tiling.area = dots.area();
            shot.find(&dots)
        })
    });
}

/// What the program says when it can open no window and has no terminal either.
fn error_message(mut command: Command) -> String {
    let data = TempDir::new().unwrap();
    let output = command.args(["ash", "--window", "--data-dir"]).arg(data.path()).output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr).into_owned();
    assert_eq!(output.status.code(), Some(1), "{said}");
    assert!(!said.contains("panicked") && !said.contains(".rs:"), "{said}");
    said
}

#[test]
fn with_no_display_the_program_says_so() {
    let mut command = Command::new(PROGRAM);
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    assert!(error_message(command).contains("there is no display"));
}

#[test]
fn a_display_that_is_gone_is_given_as_the_reason() {
    let empty = TempDir::new().unwrap();
    let mut command = Command::new(PROGRAM);
    command
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_SOCKET")
        .env("WAYLAND_DISPLAY", empty.path().join("gone"));
    assert!(error_message(command).contains("the display cannot be reached"));
}

#[test]
fn a_library_that_cannot_be_loaded_is_named() {
    let (desktop, libraries) = (Desktop::start(&[]), TempDir::new().unwrap());
    for name in ["libxkbcommon-x11.so", "libxkbcommon-x11.so.0"] {
        std::fs::write(libraries.path().join(name), "").unwrap();
    }
    let mut command = desktop.command(PROGRAM);
    command.env("LD_LIBRARY_PATH", libraries.path());
    assert!(error_message(command).contains("libxkbcommon-x11"));
}

#[test]
fn a_display_without_opengl_is_given_as_the_reason() {
    let desktop = Desktop::start(&["-extension", "GLX"]);
    let mut command = desktop.command(PROGRAM);
    command.env("__EGL_VENDOR_LIBRARY_FILENAMES", "");
    assert!(error_message(command).contains("OpenGL"));
}
