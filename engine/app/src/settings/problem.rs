//! What can be wrong with a line of settings, and the likely fix.

use super::Setting;
use crate::keys::cap;
use stairwell_scene::{Key, KeyCode, excerpt};
use std::fmt;
use strum::IntoEnumIterator;

pub struct Problem {
    pub line: usize,
    pub fault: Fault,
}

pub enum Fault {
    /// With the line, and the advice.
    #[cfg(feature = "toml")]
    Syntax(String, String),
    /// With the sections that there are.
    #[cfg(feature = "toml")]
    Section(String, Vec<&'static str>),
    NotUtf8,
    /// With the actions that could have been meant.
    Name(String, Vec<&'static str>),
    Value(Setting, String),
    Key(String),
    NoKey(&'static str),
    Reserved(Key),
    /// With the earlier line.
    Twice(String, usize),
    Clash {
        game: &'static str,
        key: Key,
        action: &'static str,
        other: &'static str,
    },
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Line {}: ", self.line)?;
        match &self.fault {
            #[cfg(feature = "toml")]
            Fault::Syntax(text, advice) => write!(f, "cannot read {}. {advice}", shown(text)),
            Fault::NotUtf8 => write!(f, "its key cannot be read. Save the file as UTF-8."),
            #[cfg(feature = "toml")]
            Fault::Section(name, sections) => {
                let advice = "The sections are warnings, sound, display, keys and keys.GAME.";
                let advice = guess(name, sections.iter().copied(), advice);
                write!(f, "there is no section \"{}\". {advice}", shown(name))
            }
            Fault::Name(name, actions) => {
                let names = Setting::iter().map(Setting::name).chain(actions.iter().copied());
                let advice = guess(name, names, "Remove the line, or start it with #.");
                write!(f, "there is no setting or action \"{}\" here. {advice}", shown(name))
            }
            Fault::Value(setting, value) => {
                let advice = match setting.range() {
                    Some(range) => format!("Use a whole number from {} to {}.", range.start(), range.end()),
                    None => {
                        let values = setting.values();
                        guess(value, values.iter().copied(), &format!("Use \"{}\".", values.join("\" or \"")))
                    }
                };
                write!(f, "{} cannot be \"{}\". {advice}", setting.name(), shown(value))
            }
            Fault::Key(name) => {
                let advice =
                    "Use a character or a name, as \"x\", \"Shift+x\", \"Tab\" or [\"x\", \"Space\"].";
                write!(f, "\"{}\" is not a key. {}", shown(name), guess(name, KeyCode::names(), advice))
            }
            Fault::NoKey(action) => write!(f, "{action} needs a key. Give it one, or remove the line."),
            Fault::Reserved(key) => {
                write!(f, "{} cannot be given another use. Choose another key.", cap(*key))
            }
            Fault::Twice(name, earlier) => {
                write!(f, "{name} is also set on line {earlier}. This one is used; remove the other.")
            }
            Fault::Clash { game, key, action, other } => write!(
                f,
                "in {game}, {} would be both {action} and {other}. Give one of them another key.",
                shown(&cap(*key))
            ),
        }
    }
}

/// Text from the file, made safe to print and cut short.
pub fn shown(text: &str) -> String {
    let start = excerpt(text);
    if start.chars().count() < text.chars().count() { start + "…" } else { start }
}

/// Suggests the known word that is a typo or two away, or that contains `typed` or is a part of it.
fn guess(typed: &str, known: impl Iterator<Item = &'static str>, otherwise: &str) -> String {
    const LETTERS_PER_TYPO: usize = 3;
    let typed = shown(typed).to_lowercase();
    let distance = |word: &'static str| {
        let lower = word.to_lowercase();
        let typos = strsim::osa_distance(&typed, &lower);
        let is_near = typos <= (typed.len().max(word.len()) / LETTERS_PER_TYPO).max(1);
        let is_part = typed.len() >= LETTERS_PER_TYPO && lower.contains(&typed)
            || word.len() > LETTERS_PER_TYPO && typed.contains(&lower);
        (is_near || is_part).then_some((typos, word))
    };
    let nearest = known.filter_map(distance).min_by_key(|found| found.0);
    nearest.map_or(otherwise.into(), |(_, word)| format!("Did you mean \"{word}\"?"))
}
