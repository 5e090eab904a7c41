//! One self-contained page of HTML.
//!
//! Invariant: all words pass through [`escaped`], so a seed or a name is never markup.

use super::plots::{COLOURS, Series};
use std::fmt::Display;

const HEAD: &str = "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
                    <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n";

/// Whether a file is a report, and not some other page.
pub fn is_report(file: &[u8]) -> bool {
    let after_title =
        |page: &str| Some(page.strip_prefix(HEAD)?.split_once('\n')?.1.starts_with("<style>\n"));
    let page = String::from_utf8_lossy(file);
    after_title(&page) == Some(true) && page.contains("</style>\n<main>\n<h1>")
}

pub struct Page(String);

impl Page {
    pub fn new(title: &str) -> Self {
        Self(format!(
            "{HEAD}<title>{0}</title>\n<style>\n{1}</style>\n<main>\n<h1>{0}</h1>\n",
            escaped(title),
            include_str!("style.css")
        ))
    }

    pub fn section(&mut self, heading: &str, text: &str) {
        self.0 += &format!("<h2>{}</h2>\n", escaped(heading));
        self.text(text);
    }

    pub fn text(&mut self, text: &str) {
        self.0 += &format!("<p>{}</p>\n", escaped(text));
    }

    pub fn figure(&mut self, svg: &str, name: &str) {
        self.0 += &format!("<figure role=\"img\" aria-label=\"{}\">{svg}</figure>\n", escaped(name));
    }

    /// The key to a plot, and its figures in a table that starts folded.
    pub fn key(&mut self, series: &[Series], x_name: &str) {
        self.0 += "<ul class=\"key\">";
        for (series, ink) in series.iter().zip(COLOURS) {
            let (name, (red, green, blue)) = (escaped(&series.name), (ink.0, ink.1, ink.2));
            self.0 += &format!("<li style=\"border-color: rgb({red} {green} {blue})\">{name}");
        }
        self.0 += "</ul>\n<details><summary>The figures</summary>\n";
        let headings: Vec<&str> =
            [x_name].into_iter().chain(series.iter().map(|series| &*series.name)).collect();
        let row = |place: usize| {
            let values =
                series.iter().map(|series| Cell::words((series.values[place] * 10.0).round() / 10.0));
            [Cell::words(place + 1)].into_iter().chain(values).collect()
        };
        self.table(&headings, (0..series.first().map_or(0, |series| series.values.len())).map(row));
        self.0 += "</details>\n";
    }

    pub fn table(&mut self, headings: &[&str], rows: impl Iterator<Item = Vec<Cell>>) {
        self.0 += "<table>\n<tr>";
        self.0.extend(headings.iter().map(|heading| format!("<th>{}", escaped(heading))));
        for row in rows {
            self.0 += "\n<tr>";
            self.0.extend(row.into_iter().map(|Cell(html)| html));
        }
        self.0 += "\n</table>\n";
    }

    pub fn finish(self) -> String {
        self.0 + "</main>\n</html>\n"
    }
}

pub struct Cell(String);

impl Cell {
    pub fn words(words: impl Display) -> Self {
        Self(format!("<td>{}", escaped(&words.to_string())))
    }

    /// With a bar behind it.
    pub fn share(percent: f64) -> Self {
        let figure = match percent {
            0.0 => "never".into(),
            ..0.05 => "under 0.1%".into(),
            _ => format!("{percent:.1}%"),
        };
        Self(format!("<td class=\"share\" style=\"--share: {percent:.1}%\">{figure}"))
    }
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
