//! `settings.toml`, which people type.
//!
//! Invariant: an edit replaces one value or adds one setting, and keeps every other line as it was typed.

mod lenient;

use super::Setting;
use super::problem::{Fault, Problem};
use super::reading::{Assignment, Parsed};
use super::stored::Update;
use encoding_rs::{Encoding, UTF_8};
use lenient::{Lenient, unmarked};
use stairwell_scene::Games;
use strum::IntoEnumIterator;
use toml_edit::{DocumentMut, Item, Table, TableLike, Value};

const PREFACE: &str = "# Stairwell's settings. It keeps your comments, and changes only what you change.";

pub const FILE: &str = "settings.toml";

/// The error is why none of it can be used.
pub fn read(bytes: &[u8], games: Games) -> Result<Parsed, String> {
    let file = Lenient::parse(&UTF_8.decode(bytes).0)?;
    let Walk { values, mut problems, .. } = Walk::through(&file, games);
    let assignments = values.into_iter().map(|(assignment, _)| assignment).collect();
    problems.extend(file.problems);
    Ok(Parsed { assignments, problems })
}

/// The error is why the file was left alone.
pub fn edit(bytes: &[u8], update: &Update, games: Games) -> Result<Vec<u8>, String> {
    let (text, _, is_garbled) = UTF_8.decode(bytes);
    if is_garbled {
        return Err(format!("{FILE} must be saved as UTF-8"));
    }
    let file = Lenient::parse(&text)?;
    if let Some(problem) = file.problems.first() {
        return Err(format!("line {} of {FILE} cannot be read", problem.line));
    }
    let (game, is_reset) = match update {
        Update::Setting(..) => (None, false),
        Update::Keys(change) => (Some(change.game), change.keys.is_empty()),
    };
    let values = Walk::through(&file, games).values;
    let keys_of = |game| values.iter().rfind(|(old, _)| (old.name(), old.game) == (update.name(), game));
    let mut document = file.document.clone().into_mut();
    let edited = match keys_of(game) {
        Some((_, keys)) => replace(&mut document, keys, update),
        None if is_reset && keys_of(None).is_none() => return Ok(bytes.into()),
        None => add(&mut document, update),
    };
    edited.ok_or_else(|| format!("{} in {FILE} is not a plain section", update.section()))?;
    let order_mark = Encoding::for_bom(bytes).map_or("", |_| "\u{feff}");
    Ok([order_mark, &file.as_typed(&document)].concat().into_bytes())
}

/// Keeps the spaces and the comment round the old value.
fn replace(document: &mut DocumentMut, keys: &[&str], update: &Update) -> Option<()> {
    let old = keys.iter().try_fold(document.as_item_mut(), |item, key| item.get_mut(key))?.as_value_mut()?;
    let decor = old.decor().clone();
    *old = value_of(update);
    *old.decor_mut() = decor;
    Some(())
}

fn add(document: &mut DocumentMut, update: &Update) -> Option<()> {
    let last_comments = document.trailing().as_str().unwrap_or_default().trim_end().to_owned();
    let above = if document.is_empty() && last_comments.is_empty() { PREFACE } else { &last_comments };
    let section = update.section().split('.').try_fold(document.as_item_mut(), open_section)?;
    section[update.name()] = value_of(update).into();
    // A new heading goes at the very end, so that no comment falls into another section.
    if let Some(section) = section.as_table_mut().filter(|it| it.is_implicit() && !it.is_dotted()) {
        section.set_position(Some(isize::MAX));
        section.decor_mut().set_prefix(if above.is_empty() { "\n".into() } else { format!("{above}\n\n") });
        document.set_trailing("");
    }
    Some(())
}

/// The section of this name however it was typed, or else a new one. `None` if a value has the name.
fn open_section<'a>(parent: &'a mut Item, name: &str) -> Option<&'a mut Item> {
    let is_inline = parent.is_inline_table();
    let parent = parent.as_table_like_mut()?;
    let typed = parent.iter().map(|(key, _)| key.to_owned()).find(|key| normal_name(key) == name);
    let mut new = Table::new();
    new.set_implicit(true);
    let new = if is_inline { new.into_inline_table().into() } else { new.into() };
    Some(parent.entry(typed.as_deref().unwrap_or(name)).or_insert(new)).filter(|item| item.is_table_like())
}

fn value_of(update: &Update) -> Value {
    match (update, update.values().as_slice()) {
        (Update::Setting(_, value), _) if let Ok(number) = value.parse::<i64>() => number.into(),
        (_, [value]) => value.into(),
        (_, values) => values.iter().collect(),
    }
}

fn sections(games: Games) -> impl Iterator<Item = &'static str> {
    Setting::iter().map(Setting::section).chain(games.iter().map(|game| game.info().id))
}

/// In lower case, with hyphens between its words.
fn normal_name(key: &str) -> String {
    unmarked(key).trim().to_lowercase().replace(['_', ' '], "-")
}

/// Gathers the values of a file.
struct Walk<'a> {
    file: &'a Lenient,
    games: Games,
    /// In the order of their lines, each with the keys that lead to it in the document.
    values: Vec<(Assignment, Vec<&'a str>)>,
    problems: Vec<Problem>,
}

impl<'a> Walk<'a> {
    fn through(file: &'a Lenient, games: Games) -> Self {
        let mut walk = Self { file, games, values: Vec::new(), problems: Vec::new() };
        walk.table(file.document.as_table(), &[], true);
        walk.values.sort_by_key(|(assignment, _)| assignment.line);
        walk
    }

    fn table(&mut self, table: &'a dyn TableLike, outer: &[&'a str], is_known: bool) {
        for (key, item) in table.iter() {
            let keys = [outer, &[key]].concat();
            let line = self.file.line_of(table.key(key).and_then(|key| key.span()));
            let lists = item.as_array_of_tables().into_iter().flatten().map(|table| table as &dyn TableLike);
            for inner in item.as_table_like().into_iter().chain(lists) {
                let is_inner_known = sections(self.games).any(|known| known == normal_name(key));
                if is_known && !is_inner_known {
                    let fault = Fault::Section(normal_name(key), sections(self.games).collect());
                    self.problems.push(Problem { line, fault });
                }
                self.table(inner, &keys, is_known && is_inner_known);
            }
            if let Some(value) = item.as_value().filter(|value| !value.is_inline_table()) {
                let path = keys.iter().copied().map(normal_name).collect();
                let assignment = Assignment::new(line, path, words_of(value), self.games);
                // An unknown section may be a game's name mistyped, and must not change the other games' keys.
                if is_known || assignment.setting().is_some() {
                    self.values.push((assignment, keys));
                }
            }
        }
    }
}

fn words_of(value: &Value) -> Vec<String> {
    vec![match value {
        Value::Array(values) => return values.iter().flat_map(words_of).collect(),
        Value::String(text) => unmarked(text.value()),
        Value::Integer(number) => number.value().to_string(),
        Value::Float(number) => number.value().to_string(),
        Value::Boolean(switch) => switch.value().to_string(),
        Value::Datetime(date) => date.value().to_string(),
        Value::InlineTable(_) => "{…}".into(),
    }]
}
