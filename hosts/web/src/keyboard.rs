//! Reports keys to the app, and leaves the browser its own: chords and function keys.
//!
//! Invariant: a game that uses Tab cannot trap the focus. Shift+Tab is always the
//! browser's, and so is Tab once the player has moved the focus.

use crate::dom::Fallible;
use crate::host::Host;
use stairwell_app::{Edit, KeyPress, Signal};
use stairwell_scene::{Key, KeyCode};
use web_sys::{Event, KeyboardEvent};

/// The keys that are down.
#[derive(Default)]
pub struct Keyboard {
    held: Vec<Held>,
}

struct Held {
    code: String,
    /// As it went down: Shift or the layout may change before it comes up.
    press: KeyPress,
    taken: bool,
}

pub fn down(host: &mut Host, event: &KeyboardEvent) -> Fallible {
    if is_chord(event) {
        // macOS reports no release while Cmd is down.
        return host.let_go();
    }
    let code = event.code();
    let press = press_of(event, &code);
    let is_tab = press.typed == Some(KeyCode::Tab);
    if is_tab && (press.shift || !host.view.is_focus_at_rest()) {
        host.view.card.yield_focus();
        return Ok(());
    }
    if host.view.card.is_typing() && (event.is_composing() || !leaves_field(press)) {
        return Ok(());
    }
    if scrolls(press) || activates(press) {
        event.prevent_default();
    }
    if event.repeat() {
        if host.keyboard.held.iter().any(|held| held.code == code && held.taken) {
            event.prevent_default();
        }
        return Ok(());
    }
    if activates(press)
        && let Some(input) = host.view.input_reached_by_player()
    {
        return host.signal(Signal::Click(input)).map(drop);
    }
    if press.typed.or(press.place).is_none() {
        return Ok(());
    }
    let taken = host.signal(Signal::KeyDown(press))?;
    host.keyboard.held.retain(|held| held.code != code);
    host.keyboard.held.push(Held { code, press, taken });
    if taken {
        event.prevent_default();
        host.view.rest_focus()?;
    } else if is_tab {
        host.view.card.yield_focus();
    }
    Ok(())
}

pub fn up(host: &mut Host, event: &KeyboardEvent) -> Fallible {
    let code = event.code();
    // Firefox clicks the focused button when Space comes up, whatever became of its press.
    if event.key() == " " && !host.view.card.is_typing() {
        event.prevent_default();
    }
    if let Some(index) = host.keyboard.held.iter().position(|held| held.code == code) {
        let Held { press, .. } = host.keyboard.held.swap_remove(index);
        host.signal(Signal::KeyUp(press))?;
    }
    Ok(())
}

/// The field has changed, by typing, pasting or dictation.
pub fn edit(host: &mut Host, _: &Event) -> Fallible {
    let Some(text) = host.view.card.typed() else { return Ok(()) };
    host.app.edit(Edit::Replace(text));
    host.draw()
}

/// Windows reports AltGr as Ctrl+Alt, but it only types.
fn is_chord(event: &KeyboardEvent) -> bool {
    event.meta_key() || (event.ctrl_key() || event.alt_key()) && !event.get_modifier_state("AltGraph")
}

fn press_of(event: &KeyboardEvent, code: &str) -> KeyPress {
    let key = event.key();
    let shift = event.shift_key() || (hides_shift(&key, code) && event.get_modifier_state("NumLock"));
    // AltGr is held only to type, as for `?` on a Brazilian W, so the key's place must not make it a step.
    key_press(&key, if event.get_modifier_state("AltGraph") { "" } else { code }, shift)
}

/// With Num Lock on, Windows reports Shift and a digit of the numpad as that key's arrow, with no Shift.
fn hides_shift(key: &str, code: &str) -> bool {
    matches!(place(code), Some(KeyCode::Numpad(_))) && !code.ends_with(key)
}

/// All other keys are a field's own.
fn leaves_field(press: KeyPress) -> bool {
    matches!(press.typed, Some(KeyCode::Enter | KeyCode::Escape | KeyCode::Up | KeyCode::Down))
}

/// Even where the app has no use for an arrow, it must not scroll a page that embeds this one.
fn scrolls(press: KeyPress) -> bool {
    matches!(press.typed, Some(KeyCode::Up | KeyCode::Right | KeyCode::Down | KeyCode::Left))
}

/// The browser never activates a button itself, so that each press counts once and the app can refuse it.
fn activates(press: KeyPress) -> bool {
    matches!(press.typed, Some(KeyCode::Enter | KeyCode::Space))
}

fn key_press(key: &str, code: &str, shift: bool) -> KeyPress {
    let place = place(code);
    let typed = if matches!(place, Some(KeyCode::Numpad(_))) { place } else { named(key) };
    KeyPress { typed, place, shift }
}

fn place(code: &str) -> Option<KeyCode> {
    named(code.strip_prefix("Key").or_else(|| code.strip_prefix("Digit")).unwrap_or(code))
}

fn named(name: &str) -> Option<KeyCode> {
    name.parse::<Key>().ok().map(|key| key.code)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(key: &str, code: &str) -> [Option<KeyCode>; 2] {
        let press = key_press(key, code, false);
        [press.typed, press.place]
    }

    #[test]
    fn a_key_has_a_letter_and_a_place() {
        assert_eq!(read("Z", "KeyW"), [Some(KeyCode::Char('z')), Some(KeyCode::Char('w'))]);
        assert_eq!(read("&", "Digit1"), [Some(KeyCode::Char('&')), Some(KeyCode::Char('1'))]);
        assert_eq!(read("Dead", "KeyE"), [None, Some(KeyCode::Char('e'))]);
        assert_eq!(read("F5", "F5"), [None, None]);
    }

    #[test]
    fn the_numpad_is_the_same_with_num_lock_on_and_off() {
        assert_eq!(read("8", "Numpad8"), [Some(KeyCode::Numpad(8)); 2]);
        assert_eq!(read("ArrowUp", "Numpad8"), [Some(KeyCode::Numpad(8)); 2]);
        assert_eq!(read("Enter", "NumpadEnter"), [Some(KeyCode::Enter), None]);
    }
}
