//! Buttons for the mouse.

use super::{
    meter::meter,
    row::{self, Row},
};
use crate::theme::Theme;
use stairwell_scene::{Choice, Controls, Dir, Input, Scene, Tone};

const ARROWS: [(Dir, &str); 8] = [
    (Dir::UpLeft, "↖"),
    (Dir::Left, "←"),
    (Dir::DownLeft, "↙"),
    (Dir::Up, "↑"),
    (Dir::Down, "↓"),
    (Dir::UpRight, "↗"),
    (Dir::Right, "→"),
    (Dir::DownRight, "↘"),
];

/// A pad's arrows stay together. There is no space between buttons if that saves a row.
pub fn controls(theme: Theme, controls: &[Controls], with_arrows: bool, width: u16) -> Vec<Row> {
    let mut items = Vec::new();
    for group in controls {
        let is_arrow = |input| matches!((group, input), (Controls::Pad(_), Input::Step(_)));
        let (steps, others): (Vec<_>, Vec<_>) = group.buttons().iter().partition(|it| is_arrow(it.input));
        let arrows = ARROWS.map(|(dir, arrow)| (Input::Step(dir), arrow)).into_iter();
        let arrows = arrows.filter(|&(input, _)| with_arrows && steps.iter().any(|step| step.input == input));
        items.extend(arrows.map(|(input, arrow)| face(theme, "", arrow).button(input)).reduce(Row::join));
        items.extend(others.iter().map(|button| face(theme, "", &button.label).button(button.input)));
    }
    let [spaced, packed] = [1, 0].map(|gap| row::flow(items.clone(), &Row::blank(gap), width));
    if packed.len() < spaced.len() { packed } else { spaced }
}

/// The open tab is reversed, which needs no colour. Badges go under their labels if one row is too short.
pub fn tabs(theme: Theme, tabs: &[Choice], width: u16) -> Vec<Row> {
    let rows = |words: fn(&Choice) -> String| {
        let (open, closed) = (theme.reversed(Tone::Accent), theme.on_control().text(Tone::Muted));
        let tab =
            |tab: &Choice| Row::new(&words(tab), if tab.selected { open } else { closed }).button(tab.input);
        row::flow(tabs.iter().map(tab), &Row::blank(1), width)
    };
    fn centred(words: &str, tab: &Choice) -> String {
        format!(" {words:^0$} ", tab.label.chars().count().max(tab.badge.chars().count()))
    }
    let beside = rows(|tab| format!(" {} ", format!("{} {}", tab.label, tab.badge).trim_end()));
    let (labels, badges) = (rows(|tab| centred(&tab.label, tab)), rows(|tab| centred(&tab.badge, tab)));
    let mut rows =
        if beside.len() > labels.len() && labels.len() == 1 { [labels, badges].concat() } else { beside };
    rows.extend(rows.first().and_then(|first| bars_under(theme, tabs, first)));
    rows
}

/// Each tab's bar, if all the tabs are in the `row`.
fn bars_under(theme: Theme, tabs: &[Choice], row: &Row) -> Option<Row> {
    let add = |bars: Row, (tab, (columns, _)): (&Choice, &(std::ops::Range<u16>, Input))| {
        let length = columns.end - columns.start;
        let bar = tab.bar.map(|bar| meter(theme, bar, length)).unwrap_or_default();
        bars.padded(columns.start).join(bar.padded(length))
    };
    let has_bars = row.buttons.len() == tabs.len() && tabs.iter().any(|tab| tab.bar.is_some());
    has_bars.then(|| tabs.iter().zip(&row.buttons).fold(Row::default(), add))
}

/// Choices side by side, each with its key. The selected one is reversed.
pub fn choices(theme: Theme, choices: &[Choice], width: u16) -> Vec<Row> {
    let button = |choice: &Choice| {
        let mut face = face(theme, &choice.key, &choice.label);
        if choice.selected {
            face.line.spans.iter_mut().for_each(|span| span.style = theme.reversed(Tone::Accent));
        }
        face.button(choice.input)
    };
    row::flow(choices.iter().map(button), &Row::blank(1), width)
}

/// It names Escape where that opens it, because no legend does.
pub fn menu(theme: Theme, scene: &Scene) -> Row {
    let key = if scene.escape_opens_menu { "Esc" } else { "" };
    scene.menu.as_ref().map(|menu| face(theme, key, &menu.label).button(menu.input)).unwrap_or_default()
}

fn face(theme: Theme, key: &str, label: &str) -> Row {
    let [plain, accent] = [Tone::Plain, Tone::Accent].map(|tone| theme.on_control().text(tone));
    match key {
        "" if theme.uses_shades() => Row::new(&format!(" {label} "), plain),
        "" => Row::new(&format!("[{label}]"), plain),
        _ => Row::new(&format!(" {key} "), accent).then(&format!("{label} "), plain),
    }
}
