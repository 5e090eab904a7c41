//! Mouse, pen and finger. A direction acts as it goes down, so that it can be held; all else acts on a click.

use crate::dom::Fallible;
use crate::host::Host;
use stairwell_app::Signal;
use stairwell_scene::Input;
use wasm_bindgen::JsCast;
use web_sys::{Event, MouseEvent, PointerEvent};

const MAIN_BUTTON: i16 = 0;

#[derive(Default)]
pub struct Pointer {
    /// The pointer that holds a direction.
    holding: Option<i32>,
    /// The last press was a step, so its click is spent, even on a card that the step opened.
    click_spent: bool,
}

impl Pointer {
    pub fn is_held(&self) -> bool {
        self.holding.is_some()
    }
}

pub fn down(host: &mut Host, event: &PointerEvent) -> Fallible {
    host.pointer.click_spent = false;
    if event.button() == MAIN_BUTTON
        && let Some(step @ Input::Step(_)) = button_under(host, event)
    {
        host.pointer = Pointer { holding: Some(event.pointer_id()), click_spent: true };
        host.signal(Signal::Hold(step))?;
    }
    Ok(())
}

pub fn up(host: &mut Host, event: &PointerEvent) -> Fallible {
    if host.pointer.holding.take_if(|id| *id == event.pointer_id()).is_some() {
        host.signal(Signal::LetGo)?;
    }
    Ok(())
}

pub fn click(host: &mut Host, event: &MouseEvent) -> Fallible {
    // A screen reader's click follows no press, and counts none.
    let follows_press = event.detail() > 0;
    if std::mem::take(&mut host.pointer.click_spent) && follows_press {
        return Ok(());
    }
    match button_under(host, event).or_else(|| host.view.board.cell_under(event).map(Input::Point)) {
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

/// A long press on a direction is a walk.
pub fn context_menu(host: &mut Host, event: &Event) -> Fallible {
    if host.pointer.is_held() {
        event.prevent_default();
    }
    Ok(())
}

pub fn hover(host: &mut Host, event: &MouseEvent) -> Fallible {
    host.view.board.hover(host.view.board.cell_under(event))
}

pub fn leave(host: &mut Host, _: &Event) -> Fallible {
    host.view.board.hover(None)
}

fn button_under(host: &Host, event: &Event) -> Option<Input> {
    host.view.input_of(event.target()?.dyn_ref()?)
}
