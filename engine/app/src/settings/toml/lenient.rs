//! Lets the TOML parser past the slips that people make, one line at a time.
//!
//! Where the meaning is plain, as in `preset = vi`, `Text size = 125` or a section opened twice, the line
//! gets quotes, which come off again when the file is written. Any other line is reported and left out.

use crate::settings::problem::{Fault, Problem, shown};
use std::ops::Range;
use toml_edit::{Document, DocumentMut, Value};

/// Both are noncharacters, which no text holds. The first marks the inner side of each added quote, and
/// the second pads a name until no other is the same.
const MARK: char = '\u{fdd0}';
const PADDING: char = '\u{fdd1}';
/// Text pasted from a web page has no-break spaces. TOML gets a run of blanks in their place that nobody would type.
const NO_BREAK_SPACE: (&str, &str) = ("\u{a0}", "\t \t \t\t  \t");
const MOST_SLIPS: usize = 200;
/// Of one list or table in braces.
const MOST_LINES: usize = 40;

pub struct Lenient {
    pub document: Document<String>,
    /// The lines that were left out.
    pub problems: Vec<Problem>,
    line_end: &'static str,
}

impl Lenient {
    pub fn parse(text: &str) -> Result<Self, String> {
        let line_end = ["\r\n", "\n", "\r"].into_iter().find(|end| text.contains(end)).unwrap_or("\n");
        let text = text.replace("\r\n", "\n").replace('\r', "\n").replace(NO_BREAK_SPACE.0, NO_BREAK_SPACE.1);
        let typed: Vec<&str> = text.split('\n').collect();
        let mut lines: Vec<String> = typed.iter().map(|&line| line.into()).collect();
        let mut problems = Vec::new();
        for slips in 0..=MOST_SLIPS {
            let text = lines.join("\n");
            let stop = match Document::parse(text.clone()) {
                Ok(document) => return Ok(Self { document, problems, line_end }),
                Err(error) => line_at(&text, error.span()) - 1,
            };
            // An unclosed list is noticed only on a later line.
            let starts_statement = |&line: &usize| {
                (line == stop || lines[line].contains('='))
                    && Document::parse(lines[..line].join("\n")).is_ok()
            };
            let bad = (0..=stop).rev().take(MOST_LINES).find(starts_statement).unwrap_or(stop);
            lines[bad] = match quoted(typed[bad], slips).filter(|_| lines[bad] == typed[bad]) {
                Some(line) => line,
                None => {
                    let words: &str = &unmarked(typed[bad].trim());
                    problems
                        .push(Problem { line: bad + 1, fault: Fault::Syntax(words.into(), advice(words)) });
                    // Even a broken heading ends the section before it.
                    let heading =
                        words.starts_with('[').then(|| quoted(&format!("[{}]", heading(words)), slips));
                    heading.flatten().filter(|line| Document::parse(line).is_ok()).unwrap_or_default()
                }
            };
        }
        Err(format!("more than {MOST_SLIPS} of its lines are not TOML"))
    }

    /// From 1.
    pub fn line_of(&self, span: Option<Range<usize>>) -> usize {
        line_at(self.document.raw(), span)
    }

    /// An edited copy of the document, with this file's line ends and none of the added quotes.
    pub fn as_typed(&self, edited: &DocumentMut) -> String {
        let text = edited.to_string().replace(&format!("\"{MARK}"), "").replace(&format!("{MARK}\""), "");
        let is_last_line_open = self.document.raw().bytes().last().is_some_and(|last| last != b'\n');
        let text = text.strip_suffix('\n').filter(|_| is_last_line_open).unwrap_or(&text);
        unmarked(text).replace('\n', self.line_end)
    }
}

/// A name or a word as it was typed.
pub fn unmarked(word: &str) -> String {
    word.replace([MARK, PADDING], "").replace(NO_BREAK_SPACE.1, NO_BREAK_SPACE.0)
}

fn line_at(text: &str, span: Option<Range<usize>>) -> usize {
    1 + text.bytes().take(span.map_or(0, |span| span.start)).filter(|&byte| byte == b'\n').count()
}

/// The line with quotes round its name, and round its value if that is a bare word.
fn quoted(line: &str, padding: usize) -> Option<String> {
    let is_word = |text: &str, marks: &str| {
        !text.trim().is_empty() && text.trim().chars().all(|it| it.is_alphanumeric() || marks.contains(it))
    };
    let quote = |text: &str, padding: usize| {
        let (word, padding) = (text.trim(), PADDING.to_string().repeat(padding));
        text.replacen(word, &format!("\"{MARK}{word}{padding}{MARK}\""), 1)
    };
    let quote_name = |dotted: &str| {
        let (outer, name) = dotted.split_at(dotted.rfind('.').map_or(0, |dot| dot + 1));
        is_word(name, " -_").then(|| format!("{outer}{}", quote(name, padding)))
    };
    if let Some((indent, rest)) = line.split_once('[').filter(|(indent, _)| indent.trim().is_empty()) {
        let (name, rest) = rest.split_once(']')?;
        return Some(format!("{indent}[{}]{rest}", quote_name(name)?));
    }
    let (name, rest) = line.split_once('=')?;
    let (value, comment) = rest.split_at(rest.find('#').unwrap_or(rest.len()));
    let is_bare = is_word(value, "+%") && value.trim().parse::<Value>().is_err();
    Some(format!("{}={}{comment}", quote_name(name)?, if is_bare { quote(value, 0) } else { value.into() }))
}

/// The name in a line that begins as a heading does.
fn heading(words: &str) -> String {
    words.split('#').next().unwrap_or_default().replace(['[', ']', '"', '\''], "").trim().to_lowercase()
}

fn advice(words: &str) -> String {
    let is_quote = |character: char| "\"'“”‘’".contains(character);
    let bare = words.split(" #").next().unwrap_or_default();
    let halves = bare.split_once('=').or_else(|| bare.split_once([':', ' ', '\t']));
    match halves.map(|(name, value)| (shown(name.trim()), value.trim())) {
        _ if words.starts_with('[') => format!("Did you mean [{}]?", shown(&heading(words))),
        _ if words.starts_with([';', '/']) => "A comment starts with #.".into(),
        Some((_, "")) => "The value is missing.".into(),
        Some((_, value)) if value.starts_with('[') && value.len() > 1 => {
            "Write a list as [\"x\", \"Tab\"].".into()
        }
        Some((name, value)) if !value.contains(' ') || bare.contains('=') => {
            let word = value.trim_end_matches([',', ';']).trim_matches(is_quote);
            format!("Did you mean {name} = {:?}?", shown(if word.is_empty() { value } else { word }))
        }
        _ => "Write name = value, or start a comment with #.".into(),
    }
}
