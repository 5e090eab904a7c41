//! Keys as a player reads them: on keycaps, in legends and in help.

use super::{Action, Keys, map::is_fixed};
use stairwell_scene::{Entry, Hint, Input, Key, KeyCode, capitalised};

const SHIFT: &str = "Shift+";

pub(crate) fn cap(key: Key) -> String {
    let name = match key.code {
        KeyCode::Char(character) => character.to_ascii_uppercase().into(),
        KeyCode::Numpad(digit) => format!("numpad {digit}"),
        KeyCode::Escape => "Esc".into(),
        KeyCode::Up => "Up".into(),
        KeyCode::Right => "Right".into(),
        KeyCode::Down => "Down".into(),
        KeyCode::Left => "Left".into(),
        code => Key::new(code).to_string(),
    };
    if key.shift { format!("{SHIFT}{name}") } else { name }
}

/// Several keys in one word where that reads well, as `WASD` or `1-6`.
fn run_of(keys: &[Key]) -> String {
    let plain = |key: &Key| key.code.character().filter(|character| character.is_ascii() && !key.shift);
    match keys.iter().map(plain).collect::<Option<String>>().as_deref() {
        // The vi keys, in the order of `Hint::FOUR_STEPS`.
        Some("khjl") => "HJKL".into(),
        Some(digits) if keys.len() > 1 && "123456789".starts_with(digits) => format!("1-{}", keys.len()),
        Some(letters) => letters.to_ascii_uppercase(),
        None => keys.iter().copied().map(cap).collect::<Vec<_>>().join("/"),
    }
}

/// As [`run_of`], with Shift named once if every key has it.
fn shifted_run_of(keys: &[Key]) -> String {
    if keys.iter().any(|key| !key.shift) {
        return run_of(keys);
    }
    format!("{SHIFT}{}", run_of(&keys.iter().map(|key| key.with_shift(false)).collect::<Vec<_>>()))
}

impl Action {
    pub fn label(&self) -> String {
        capitalised(self.binding.label)
    }

    /// The key to name where there is room for one: the first that a player could change.
    pub fn main_key(&self) -> Option<Key> {
        self.keys.iter().find(|&&key| !is_fixed(key)).or(self.keys.first()).copied()
    }

    /// All its keys, with the numpad's only where it has no other.
    pub fn caps(&self) -> String {
        let is_numpad = |key: &Key| match key.code {
            KeyCode::Numpad(_) => true,
            KeyCode::Home | KeyCode::End | KeyCode::PageUp | KeyCode::PageDown => self.is_step(),
            _ => false,
        };
        let named: Vec<Key> = self.keys.iter().copied().filter(|key| !is_numpad(key)).collect();
        let keys = if named.is_empty() { &self.keys } else { &named };
        keys.iter().copied().map(cap).collect::<Vec<_>>().join(" or ")
    }

    fn is_step(&self) -> bool {
        matches!(self.binding.input, Input::Step(_))
    }
}

impl Keys {
    pub fn cap_for(&self, input: Input) -> String {
        self.main_key(input).map(cap).unwrap_or_default()
    }

    /// A line of help for each action, or for each family of them.
    pub fn entries(&self) -> Vec<Entry> {
        let steps = |steps: &[Input], heading: &str, label: &'static str| {
            Some(Entry::new(format!("{heading}{}, numpad", self.caps_for(steps)?), label))
        };
        let (straight, diagonal) = Hint::EIGHT_STEPS.split_at(Hint::FOUR_STEPS.len());
        let steps = [steps(straight, "Arrows, ", "Move"), steps(diagonal, "", "Move diagonally")];
        let are_steps_listed = steps[0].is_some();
        let families = self.actions.chunk_by(|a, b| a.binding.label == b.binding.label);
        let others = families.filter(|family| !(are_steps_listed && family[0].is_step()));
        let entry = |family: &[Action]| Entry::new(self.family_caps(family), family[0].label());
        steps.into_iter().flatten().chain(others.map(entry)).collect()
    }

    /// The keys of all `inputs` in a word or two, as `WASD QEZC` or `Shift+1-6`.
    pub fn caps_for(&self, inputs: &[Input]) -> Option<String> {
        let keys = inputs.iter().map(|&input| self.main_key(input)).collect::<Option<Vec<_>>>()?;
        Some(match inputs {
            [Input::Step(_), ..] => {
                keys.chunks(Hint::FOUR_STEPS.len()).map(run_of).collect::<Vec<_>>().join(" ")
            }
            [_, _, ..] => shifted_run_of(&keys),
            _ => run_of(&keys),
        })
    }

    fn main_key(&self, input: Input) -> Option<Key> {
        self.actions.iter().find(|action| action.binding.input == input)?.main_key()
    }

    fn family_caps(&self, family: &[Action]) -> String {
        let keys: Vec<Key> = family.iter().filter_map(Action::main_key).collect();
        let is_shifted_step =
            |key: &Key| key.shift && self.action_on(key.with_shift(false)).is_some_and(Action::is_step);
        match family {
            [action] => action.caps(),
            _ if keys.iter().all(is_shifted_step) => format!("{SHIFT}direction"),
            _ => shifted_run_of(&keys),
        }
    }
}
