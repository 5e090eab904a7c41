use super::*;
use KeyCode::Char;

fn press(modifiers: ModifiersState, place: Place, key: Key, text: Option<&str>) -> Option<Signal> {
    Keyboard { modifiers, ..Keyboard::default() }.press(place.into(), &key, &key, text)
}

fn plain(place: Place, key: Key) -> Option<Signal> {
    press(ModifiersState::empty(), place, key, None)
}

fn letter(text: &str) -> Key {
    Key::Character(text.into())
}

fn down(typed: Option<KeyCode>, place: Option<KeyCode>) -> Option<Signal> {
    Some(Signal::KeyDown(KeyPress { typed, place, shift: false }))
}

#[test]
fn a_key_is_known_by_what_it_types_and_by_its_place() {
    assert_eq!(plain(Place::KeyW, letter("z")), down(Some(Char('z')), Some(Char('w'))));
    assert_eq!(plain(Place::KeyD, letter("в")), down(Some(Char('в')), Some(Char('d'))));
    assert!(ROWS.iter().all(|(typed, places)| typed.len() == places.len()));
}

#[test]
fn caps_lock_and_num_lock_change_nothing() {
    assert_eq!(plain(Place::KeyF, letter("F")), plain(Place::KeyF, letter("f")));
    let seven = down(Some(KeyCode::Numpad(7)), Some(KeyCode::Numpad(7)));
    assert_eq!(plain(Place::Numpad7, letter("7")), seven);
    assert_eq!(plain(Place::Numpad7, Key::Named(NamedKey::Home)), seven);
}

#[test]
fn shift_is_reported_with_the_place_of_a_digit_in_the_row_or_on_the_numpad() {
    let shifted = |place, key| press(ModifiersState::SHIFT, place, key, None);
    let down = |typed, place| {
        Some(Signal::KeyDown(KeyPress { typed: Some(typed), place: Some(place), shift: true }))
    };
    assert_eq!(shifted(Place::Digit1, letter("!")), down(Char('!'), Char('1')));
    for key in [letter("7"), Key::Named(NamedKey::Home)] {
        assert_eq!(shifted(Place::Numpad7, key), down(KeyCode::Numpad(7), KeyCode::Numpad(7)));
    }
}

#[test]
fn a_shift_that_the_system_hides_from_the_numpad_is_found() {
    let (mut keyboard, home) = (Keyboard::default(), Key::Named(NamedKey::Home));
    let mut shifts = |place: Place, key: &Key| {
        matches!(
            keyboard.press(place.into(), key, key, None),
            Some(Signal::KeyDown(KeyPress { shift: true, .. }))
        )
    };
    assert!(!shifts(Place::Numpad7, &letter("7")));
    assert!(shifts(Place::Numpad7, &home));
    shifts(Place::NumLock, &Key::Named(NamedKey::NumLock));
    assert!(!shifts(Place::Numpad7, &home));
}

#[test]
fn a_field_takes_text_as_it_is_typed_and_pastes_on_any_layout() {
    let edit = |modifiers, place: Place, text| {
        Keyboard { modifiers, ..Keyboard::default() }.edit(place.into(), &letter(text), Some(text))
    };
    assert_eq!(edit(ModifiersState::SHIFT, Place::KeyV, "V"), Some(KeyAction::Text("V".into())));
    assert_eq!(Keyboard::default().edit(Place::Tab.into(), &Key::Named(NamedKey::Tab), Some("\t")), None);
    // Russian, and then Dvorak.
    assert_eq!(edit(ModifiersState::CONTROL, Place::KeyV, "м"), Some(KeyAction::Paste));
    assert_eq!(edit(ModifiersState::CONTROL, Place::Period, "v"), Some(KeyAction::Paste));
    assert_eq!(edit(ModifiersState::CONTROL, Place::KeyV, "k"), Some(KeyAction::Editing));
}

#[test]
fn chords_are_left_alone() {
    for modifier in [ModifiersState::CONTROL, ModifiersState::ALT, ModifiersState::SUPER] {
        assert_eq!(press(modifier, Place::KeyR, letter("r"), None), None);
    }
}

#[test]
fn a_dead_key_types_nothing_until_the_space_bar_follows() {
    assert_eq!(plain(Place::Quote, Key::Dead(Some('^'))), down(None, Some(Char('\''))));
    let space = press(ModifiersState::empty(), Place::Space, Key::Named(NamedKey::Space), Some("^"));
    assert_eq!(space, down(Some(Char('^')), None));
}

#[test]
fn a_release_matches_its_press_whatever_the_modifiers_have_become() {
    let mut keyboard = Keyboard::default();
    let Some(Signal::KeyDown(pressed)) = keyboard.press(Place::KeyD.into(), &letter("d"), &letter("d"), None)
    else {
        panic!("the press was not reported");
    };
    keyboard.modifiers = ModifiersState::CONTROL | ModifiersState::SHIFT;
    assert_eq!(keyboard.release(Place::KeyD.into()), Some(Signal::KeyUp(pressed)));
}

#[test]
fn a_symbol_is_typed_with_alt_gr_or_with_ctrl_and_alt_in_its_place() {
    let both = ModifiersState::CONTROL | ModifiersState::ALT;
    for modifiers in [ModifiersState::empty(), both] {
        assert_eq!(
            press(modifiers, Place::Period, letter(">"), None),
            down(Some(Char('>')), Some(Char('.')))
        );
        let typed =
            Keyboard { modifiers, ..Keyboard::default() }.edit(Place::KeyV.into(), &letter("@"), Some("@"));
        assert_eq!(typed, Some(KeyAction::Text("@".into())));
    }
    assert_eq!(press(both, Place::Period, letter("."), None), None);
}

#[test]
fn a_symbol_on_a_letters_key_has_no_place_but_dvoraks_comma_has() {
    let on_w = |key, bare| Keyboard::default().press(Place::KeyW.into(), &letter(key), &letter(bare), None);
    assert_eq!(on_w("?", "w"), down(Some(Char('?')), None));
    assert_eq!(on_w(",", ","), down(Some(Char(',')), Some(Char('w'))));
}
