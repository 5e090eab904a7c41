//! TOML, parsed a statement at a time, so that a slip in one costs none of the others.
//!
//! Where the meaning is plain, more is taken than TOML allows: a word without quotes, as `True` or `vi`,
//! a name with spaces, and a section that is opened twice.

use crate::settings::problem::{Fault, shown};
use crate::settings::reading::Assignment;
use std::ops::Range;
use toml_edit::{Document, Item, TableLike, Value};

/// Of one list or table in braces.
const MOST_LINES: usize = 40;

pub struct Statement {
    /// From 1.
    pub line: usize,
    /// Where its last line ends, before the line break.
    pub end: usize,
    pub content: Content,
}

pub enum Content {
    Section(Vec<String>),
    /// With where the value is in the text.
    Value(Assignment, Range<usize>),
    Broken(Fault),
}

pub fn read(text: &str) -> Vec<Statement> {
    let lines = lines(text);
    let (mut statements, mut section, mut first) = (Vec::new(), Vec::new(), 0);
    while let Some(span) = lines.get(first) {
        let (line, words) = (first + 1, &text[span.clone()]);
        let place = Place { line, start: span.start, section: &section };
        let (mut last, mut contents) = (first, Vec::new());
        if words.starts_with('[') {
            // Even a broken heading ends the section before it.
            section = names(words.split('#').next().unwrap_or_default());
            contents.push(Content::Section(section.clone()));
            contents.extend(Document::parse(words).is_err().then(|| broken(words)));
        } else if !words.starts_with('#') {
            let can_end_at = |&last: &usize| last == first || text[lines[last].clone()].contains([']', '}']);
            let reach = if words.contains(['[', '{']) { MOST_LINES } else { 1 };
            let parse = |last: usize| Some((last, Document::parse(&text[span.start..lines[last].end]).ok()?));
            match (first..lines.len()).take(reach).filter(can_end_at).find_map(parse) {
                Some((end, document)) => {
                    last = end;
                    place.gather(document.as_table(), document.raw(), &mut contents);
                }
                None => contents.push(place.loosely(words).unwrap_or_else(|| broken(words))),
            }
        }
        let end =
            text[lines[last].end..].find(['\r', '\n']).map_or(text.len(), |rest| lines[last].end + rest);
        statements.extend(contents.into_iter().map(|content| Statement { line, end, content }));
        first = last + 1;
    }
    statements
}

/// Where each line is, without the space around it. It may end in LF, CRLF or CR.
fn lines(text: &str) -> Vec<Range<usize>> {
    let is_space = |character: char| character.is_whitespace() || character == '\u{feff}';
    let (mut lines, mut start) = (Vec::new(), 0);
    for piece in text.split_inclusive(['\r', '\n']) {
        if !(piece == "\n" && text[..start].ends_with('\r')) {
            let words = piece.trim_end_matches(is_space);
            lines.push(start + words.len() - words.trim_start_matches(is_space).len()..start + words.len());
        }
        start += piece.len();
    }
    lines
}

/// The parts of a dotted name, each in lower case and with hyphens between its words.
fn names(dotted: &str) -> Vec<String> {
    let name = |part: &str| {
        let part = part.trim_matches(|it: char| it.is_whitespace() || "[]\"'".contains(it));
        part.to_lowercase().replace(['_', ' '], "-")
    };
    dotted.split('.').map(name).collect()
}

#[derive(Clone, Copy)]
struct Place<'a> {
    line: usize,
    start: usize,
    section: &'a [String],
}

impl Place<'_> {
    fn gather(self, table: &dyn TableLike, raw: &str, into: &mut Vec<Content>) {
        for (name, item) in table.iter() {
            match (item.as_table_like(), item, item.span()) {
                (Some(inner), ..) => {
                    Place { section: &[self.section, &names(name)].concat(), ..self }
                        .gather(inner, raw, into);
                }
                (_, Item::Value(value), Some(span)) => {
                    into.push(self.value(name, words_of(value, raw), span))
                }
                _ => {}
            }
        }
    }

    fn loosely(self, words: &str) -> Option<Content> {
        let (name, rest) = words.split_once('=')?;
        let value = rest.split('#').next()?.trim();
        let start = words.len() - rest.trim_start().len();
        let is_word = |text: &str, marks: &str| {
            !text.is_empty() && text.chars().all(|it| it.is_alphanumeric() || marks.contains(it))
        };
        let values = match value.parse::<Value>() {
            Ok(parsed) => words_of(&parsed, value),
            Err(_) => is_word(value, "+%").then(|| vec![value.into()])?,
        };
        is_word(name.trim(), " -_.").then(|| self.value(name, values, start..start + value.len()))
    }

    fn value(self, name: &str, values: Vec<String>, span: Range<usize>) -> Content {
        let assignment = Assignment { line: self.line, path: [self.section, &names(name)].concat(), values };
        Content::Value(assignment, self.start + span.start..self.start + span.end)
    }
}

fn words_of(value: &Value, raw: &str) -> Vec<String> {
    vec![match value {
        Value::Array(values) => return values.iter().flat_map(|value| words_of(value, raw)).collect(),
        Value::String(text) => text.value().clone(),
        Value::Integer(number) => number.value().to_string(),
        Value::Float(number) => number.value().to_string(),
        Value::Boolean(switch) => switch.value().to_string(),
        _ => value.span().and_then(|span| raw.get(span)).unwrap_or_default().into(),
    }]
}

fn broken(words: &str) -> Content {
    let is_quote = |character: char| "\"'“”‘’".contains(character);
    let bare = words.split(" #").next().unwrap_or_default();
    let halves = bare.split_once('=').or_else(|| bare.split_once([':', ' ', '\t']));
    let advice = match halves.map(|(name, value)| (shown(name.trim()), value.trim())) {
        _ if words.starts_with('[') => format!("Did you mean [{}]?", shown(&names(bare).join("."))),
        _ if words.starts_with([';', '/']) => "A comment starts with #.".into(),
        Some((_, "")) => "The value is missing.".into(),
        Some((_, value)) if value.starts_with('[') && value.len() > 1 => {
            "Write a list as [\"x\", \"Tab\"].".into()
        }
        Some((name, value)) if !value.contains(' ') || bare.contains('=') => {
            let value = shown(value.trim_end_matches([',', ';']).trim_matches(is_quote));
            let value = if value.is_empty() { shown(halves.unwrap_or_default().1.trim()) } else { value };
            format!("Did you mean {name} = {value:?}?")
        }
        _ => "Write name = value, or start a comment with #.".into(),
    };
    Content::Broken(Fault::Syntax(words.into(), advice))
}
