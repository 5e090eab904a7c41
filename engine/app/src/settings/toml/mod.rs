//! `settings.toml`, which people type.
//!
//! Invariant: an edit replaces one value or adds one setting, and leaves every other byte as it was.

mod encoding;
mod statements;

use super::problem::{Fault, Problem};
use super::reading::{Sheet, sections};
use super::stored::{Format, Update};
use encoding::Encoding;
use statements::{Content, Statement};

const PREFACE: &str = "# Stairwell's settings. It keeps your comments, and changes only what you change.";

pub struct Toml;

impl Format for Toml {
    const FILE: &str = "settings.toml";
    const IS_TYPED: bool = true;

    fn read(bytes: &[u8]) -> Sheet {
        let mut sheet = Sheet::default();
        let mut is_section_known = true;
        for Statement { line, content, .. } in statements::read(&Encoding::decode(bytes).1) {
            match content {
                Content::Section(path) => {
                    let unknown = path.into_iter().find(|part| sections().all(|known| known != part));
                    is_section_known = unknown.is_none();
                    sheet.problems.extend(unknown.map(|name| Problem { line, fault: Fault::Section(name) }));
                }
                Content::Value(assignment, _) if is_section_known || assignment.setting().is_some() => {
                    sheet.assignments.push(assignment);
                }
                Content::Value(..) => {}
                Content::Broken(fault) => sheet.problems.push(Problem { line, fault }),
            }
        }
        sheet
    }

    fn edit(bytes: &[u8], update: &Update) -> Result<Vec<u8>, String> {
        let (encoding, mut text) = Encoding::decode(bytes);
        let statements = statements::read(&text);
        if let Some(broken) = statements.iter().find(|it| matches!(it.content, Content::Broken(_))) {
            return Err(format!("line {} of {} cannot be read", broken.line, Self::FILE));
        }
        let (game, is_reset) = match update {
            Update::Setting(..) => (None, false),
            Update::Keys(change) => (Some(change.game), change.keys.is_empty()),
        };
        let value_for = |game| {
            statements.iter().rev().find_map(|statement| match &statement.content {
                Content::Value(old, span) if (old.name(), old.game()) == (update.name(), game) => Some(span),
                _ => None,
            })
        };
        match value_for(game) {
            Some(span) => text.replace_range(span.clone(), &literal(update)),
            None if is_reset && value_for(None).is_none() => {}
            None => add(&mut text, &statements, update),
        }
        encoding
            .encode(&text)
            .ok_or_else(|| format!("{} must be saved as UTF-8 to hold that key", Self::FILE))
    }
}

/// After the last setting of its section, or in a new section at the end.
fn add(text: &mut String, statements: &[Statement], update: &Update) {
    let line_end = ["\r\n", "\n", "\r"].into_iter().find(|end| text.contains(end)).unwrap_or("\n");
    let (section, line) = (update.section(), format!("{} = {}", update.name(), literal(update)));
    let is_ours =
        |it: &&Statement| matches!(&it.content, Content::Section(path) if path.join(".") == section);
    let mut from_header = statements.iter().skip_while(|it| !is_ours(it));
    if let Some(header) = from_header.next() {
        let last = from_header.take_while(|it| matches!(it.content, Content::Value(..))).last();
        return text.insert_str(last.unwrap_or(header).end, &format!("{line_end}{line}"));
    }
    if text.is_empty() {
        text.push_str(PREFACE);
    }
    if !text.ends_with(['\n', '\r']) {
        text.push_str(line_end);
    }
    text.push_str(&format!("{line_end}[{section}]{line_end}{line}{line_end}"));
}

fn literal(update: &Update) -> String {
    let quoted = |value: &String| format!("\"{}\"", value.replace('\\', "\\\\").replace('"', "\\\""));
    match (update, update.values().as_slice()) {
        (Update::Setting(setting, value), _) if setting.range().is_some() => (*value).into(),
        (_, [value]) => quoted(value),
        (_, values) => format!("[{}]", values.iter().map(quoted).collect::<Vec<_>>().join(", ")),
    }
}
