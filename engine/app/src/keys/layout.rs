//! What a key means, on any keyboard layout.

use crate::KeyPress;
use stairwell_scene::{Input, Key, KeyCode, Mode};

/// The Russian layout's letters, over the US keys that they share.
const CYRILLIC: &str = "йцукенгшщзфывапролдячсмить";
const QWERTY: &str = "qwertyuiopasdfghjklzxcvbnm";

/// What a press means under a mode's default keys.
pub fn resolve(mode: &Mode, press: KeyPress) -> Option<Input> {
    resolve_by(&|key| Some(mode.bindings().find(|binding| binding.keys.contains(&key))?.input), press)
}

/// Steps go by a key's place, so WASD is one cluster on AZERTY too. Commands go
/// by what it types, so F is wherever the F is, even in a step's place. A key that
/// types no Latin letter and means nothing as typed, goes by its place.
pub(super) fn resolve_by(lookup: &dyn Fn(Key) -> Option<Input>, press: KeyPress) -> Option<Input> {
    let meaning = |code: Option<KeyCode>, shift| lookup(Key { code: code?, shift });
    let place = press.place.or_else(|| usual_place(press.typed?));
    let is_step = |input| matches!(input, Input::Step(_));
    let moves = meaning(place, false).is_some_and(is_step) && meaning(press.typed, false).is_none_or(is_step);
    let types_latin = matches!(press.typed, Some(KeyCode::Char(letter)) if letter.is_ascii_alphabetic());
    let by_place = |shift| meaning(place, shift).filter(|_| !types_latin || moves);
    // A symbol is the same however it was reached: `>` is not Shift and `.`.
    let symbol = press.typed.filter(|code| matches!(code, KeyCode::Char(c) if c.is_ascii_punctuation()));

    let with = |shift| by_place(shift).filter(|_| moves).or(meaning(press.typed, shift)).or(by_place(shift));
    meaning(symbol, false).filter(|_| !moves).or(with(press.shift)).or(with(false))
}

/// Terminals do not say where a key is, but a Cyrillic letter does.
fn usual_place(typed: KeyCode) -> Option<KeyCode> {
    let mut keys = CYRILLIC.chars().zip(QWERTY.chars());
    keys.find(|&(letter, _)| typed == KeyCode::Char(letter)).map(|(_, place)| KeyCode::Char(place))
}

#[cfg(test)]
mod tests {
    use super::*;
    use stairwell_scene::{Binding, CommandId, Dir};

    const RESTART: Input = Input::Command(CommandId(0));
    const WAIT: Input = Input::Command(CommandId(1));
    const DESCEND: Input = Input::Command(CommandId(2));
    const LEAP: Input = Input::Command(CommandId(3));
    const FIRST: Input = Input::Command(CommandId(4));
    const MODE: Mode = Mode {
        name: "test",
        groups: &[
            Binding::STEPS,
            &[
                Binding::new("restart", RESTART, &[Key::char('r')]),
                Binding::new("wait", WAIT, &[Key::char('.')]),
                Binding::new("descend", DESCEND, &[Key::char('>')]),
                Binding::new("leap", LEAP, &[Key::char('w').with_shift(true)]),
                Binding::new("first", FIRST, &[Key::char('1')]),
            ],
        ],
    };

    fn meaning(typed: char, place: Option<char>, shift: bool) -> Option<Input> {
        let (typed, place) = (Some(KeyCode::typing(typed)), place.map(KeyCode::Char));
        resolve(&MODE, KeyPress { typed, place, shift })
    }

    #[test]
    fn steps_go_by_place_on_azerty_dvorak_and_colemak() {
        assert_eq!(meaning('z', Some('w'), false), Some(Input::Step(Dir::Up)));
        assert_eq!(meaning(',', Some('w'), false), Some(Input::Step(Dir::Up)));
        assert_eq!(meaning('s', Some('d'), false), Some(Input::Step(Dir::Right)));
    }

    #[test]
    fn commands_go_by_the_letter_typed() {
        assert_eq!(meaning('r', Some('o'), false), Some(RESTART));
        assert_eq!(meaning('r', Some('s'), false), Some(RESTART));
        assert_eq!(meaning('p', Some('r'), false), None);
    }

    #[test]
    fn cyrillic_letters_go_by_place_even_where_the_host_cannot_tell() {
        assert_eq!(meaning('к', Some('r'), false), Some(RESTART));
        assert_eq!(meaning('Ц', None, false), Some(Input::Step(Dir::Up)));
    }

    #[test]
    fn the_digit_row_works_on_azerty_with_shift_or_without() {
        assert_eq!(meaning('&', Some('1'), false), Some(FIRST));
        assert_eq!(meaning('1', Some('1'), true), Some(FIRST));
    }

    #[test]
    fn a_shifted_symbol_is_not_the_key_under_it() {
        assert_eq!(meaning('>', Some('.'), true), Some(DESCEND));
        assert_eq!(meaning('.', Some(','), true), Some(WAIT));
    }

    #[test]
    fn shift_matters_only_where_it_is_bound() {
        assert_eq!(meaning('W', Some('w'), true), Some(LEAP));
        assert_eq!(meaning('Z', Some('w'), true), Some(LEAP));
        assert_eq!(meaning('D', None, true), Some(Input::Step(Dir::Right)));
    }
}
