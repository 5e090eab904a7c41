//! Mouse, pen and finger. A button that can be held is reported as it goes down; all else acts on a click.

use crate::dom::Fallible;
use crate::host::{self, Host};
use crate::timer::{Timer, now};
use stairwell_app::Signal;
use stairwell_scene::{Input, Millis, Point};
use wasm_bindgen::JsCast;
use web_sys::{Event, MouseEvent, PointerEvent};

const MAIN_BUTTON: i16 = 0;
const OTHER_BUTTON: i16 = 2;
const LONG_PRESS: Millis = 450;

pub struct Pointer {
    /// The pointer that holds a button.
    holding: Option<i32>,
    /// The cell that a finger rests on, until that has become a long press.
    touched: Option<Point>,
    long_press: Timer,
    /// The last press was held, a pinch or a long one, so its click is spent, even on a card that it opened.
    click_spent: bool,
}

impl Pointer {
    pub fn new() -> Self {
        let long_press = Timer::new(host::callback(inspect_touched));
        Self { holding: None, touched: None, long_press, click_spent: false }
    }
}

pub fn down(host: &mut Host, event: &PointerEvent) -> Fallible {
    if !is_mouse(event) && host.view.board.is_target(event) {
        host.zoom.add_finger(event);
    }
    (host.pointer.click_spent, host.pointer.touched) = (host.zoom.is_pinching(), None);
    match (event.button(), button_under(host, event), host.view.board.cell_under(event)) {
        (MAIN_BUTTON, Some(input), _) if host.app.can_hold(input) => {
            (host.pointer.holding, host.pointer.click_spent) = (Some(event.pointer_id()), true);
            host.signal(Signal::Hold(input)).map(drop)
        }
        (MAIN_BUTTON, _, Some(cell)) if !is_mouse(event) => {
            // A second finger makes it a pinch.
            host.pointer.touched = event.is_primary().then_some(cell);
            host.pointer.long_press.set(Some(now() + LONG_PRESS))
        }
        // A turn may have passed under a mouse that has not moved, and one click must still do.
        (MAIN_BUTTON, _, Some(cell)) => host.hover(Some(cell)),
        (OTHER_BUTTON, _, Some(cell)) => host.signal(Signal::Inspect(cell)).map(drop),
        _ => Ok(()),
    }
}

pub fn up(host: &mut Host, event: &PointerEvent) -> Fallible {
    host.zoom.lift_finger(event);
    if host.pointer.holding.take_if(|id| *id == event.pointer_id()).is_some() {
        host.signal(Signal::LetGo)?;
    }
    host.pointer.long_press.set(None)
}

fn inspect_touched(host: &mut Host) -> Fallible {
    let Some(cell) = host.pointer.touched.take() else { return Ok(()) };
    host.pointer.click_spent = true;
    host.signal(Signal::Inspect(cell)).map(drop)
}

pub fn click(host: &mut Host, event: &MouseEvent) -> Fallible {
    // A screen reader's click follows no press, and counts none.
    let follows_press = event.detail() > 0;
    if std::mem::take(&mut host.pointer.click_spent) && follows_press {
        return Ok(());
    }
    if let Some(cell) = monster_under(host, event) {
        return host.signal(Signal::Inspect(cell)).map(drop);
    }
    if let Some(tile) = host.view.minimap.tile_under(event) {
        return host.signal(Signal::Travel(tile)).map(drop);
    }
    let board = &host.view.board;
    let on_board = || board.target_under(event).or_else(|| board.cell_under(event).map(Input::Point));
    match button_under(host, event).or_else(on_board) {
        Some(input) => host.signal(Signal::Click(input)).map(drop),
        None => Ok(()),
    }
}

/// A clicked button that kept the focus would take the next Space for itself.
pub fn keep_focus_off_buttons(host: &mut Host, event: &MouseEvent) -> Fallible {
    if button_under(host, event).is_some() {
        event.prevent_default();
        host.view.rest_focus()?;
    }
    Ok(())
}

/// A long press is a walk on a direction, and a look on the board.
pub fn context_menu(host: &mut Host, event: &MouseEvent) -> Fallible {
    if host.pointer.holding.is_some() || host.view.board.is_target(event) {
        event.prevent_default();
    }
    // A phone's own long press may be shorter than ours, and may cancel the pointer.
    if host.view.board.is_target(event) { inspect_touched(host) } else { Ok(()) }
}

pub fn hover(host: &mut Host, event: &PointerEvent) -> Fallible {
    host.view.board.show_hand(host.view.board.target_under(event).is_some())?;
    let cell =
        host.view.board.cell_under(event).or_else(|| monster_under(host, event)).filter(|_| is_mouse(event));
    if cell == host.view.board.hovered { Ok(()) } else { host.hover(cell) }
}

pub fn leave(host: &mut Host, _: &Event) -> Fallible {
    if host.view.board.hovered.is_some() { host.hover(None) } else { Ok(()) }
}

fn is_mouse(event: &PointerEvent) -> bool {
    event.pointer_type() == "mouse"
}

fn monster_under(host: &Host, event: &Event) -> Option<Point> {
    host.view.monster_of(event.target()?.dyn_ref()?)
}

fn button_under(host: &Host, event: &Event) -> Option<Input> {
    host.view.input_of(event.target()?.dyn_ref()?)
}
