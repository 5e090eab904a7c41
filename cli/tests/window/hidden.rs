//! A window that cannot be seen.

use crate::{desktop::eventually, session::Session};
use stairwell_scene::Input;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, CreateWindowAux, WindowClass};

#[test]
fn a_covered_window_saves_and_sleeps_and_goes_on_when_it_is_seen_again() {
    let mut session = Session::of("deathward", 7, 1.0);
    session.keys("Return", &[Input::Confirm]);
    let (server, _) = x11rb::connect(Some(&session.desktop.display)).unwrap();
    let (screen, cover) = (&server.setup().roots[0], server.generate_id().unwrap());
    let (width, height, plain) = (screen.width_in_pixels, screen.height_in_pixels, CreateWindowAux::new());
    server
        .create_window(0, cover, screen.root, 0, 0, width, height, 0, WindowClass::INPUT_OUTPUT, 0, &plain)
        .unwrap();
    server.map_window(cover).unwrap().check().unwrap();

    // The window still has the focus, and exploring wants a frame for every stride.
    session.desktop.xdotool("key o");
    let turn = || session.stored()?["turn"].as_u64();
    eventually("the first stride to be saved", || turn().filter(|&turn| turn > 0));
    session.wait_for_sleep();

    let while_hidden = turn();
    server.unmap_window(cover).unwrap().check().unwrap();
    eventually("the walk to go on", || (turn() > while_hidden).then_some(()));
}
