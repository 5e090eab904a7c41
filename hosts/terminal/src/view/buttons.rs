//! Buttons for the mouse.

use super::{canvas::Canvas, text};
use crate::theme::{Ground, Theme};
use ratatui::{
    layout::Rect,
    text::{Line, Span},
};
use stairwell_scene::{Button, Choice, Controls, Dir, Input, Tone};

/// Buttons that stay together on a row.
pub type Group = Vec<(Line<'static>, Input)>;

pub fn rows(theme: Theme, controls: &[Controls], width: u16) -> Vec<Vec<Group>> {
    text::flow(controls.iter().flat_map(|controls| groups(theme, controls)), group_width, 1, width)
}

/// The tab on show is reversed, which needs no colour. Badges go under their labels if one row is too short.
pub fn tabs(theme: Theme, tabs: &[Choice], width: u16) -> Vec<Vec<Group>> {
    let row = |words: fn(&Choice) -> String| {
        let tab = |tab: &Choice| {
            let style = if tab.selected {
                theme.patch(Tone::Accent)
            } else {
                theme.text(Tone::Muted, Ground::Control)
            };
            vec![(Span::styled(text::inert(&words(tab)), style).into(), tab.input)]
        };
        text::flow(tabs.iter().map(tab), group_width, 1, width)
    };
    fn centred(words: &str, tab: &Choice) -> String {
        format!(" {words:^0$} ", tab.label.chars().count().max(tab.badge.chars().count()))
    }
    let beside = row(|tab| format!(" {} ", format!("{} {}", tab.label, tab.badge).trim_end()));
    let (labels, badges) = (row(|tab| centred(&tab.label, tab)), row(|tab| centred(&tab.badge, tab)));
    if beside.len() > labels.len() && labels.len() == 1 { [labels, badges].concat() } else { beside }
}

/// Choices side by side, each with its key. The one under the cursor is reversed.
pub fn choices(theme: Theme, choices: &[Choice], width: u16) -> Vec<Vec<Group>> {
    let button = |choice: &Choice| {
        let mut face = keyed(theme, &choice.key, &choice.label);
        if choice.selected {
            face.spans.iter_mut().for_each(|span| span.style = theme.patch(Tone::Accent));
        }
        vec![(face, choice.input)]
    };
    text::flow(choices.iter().map(button), group_width, 1, width)
}

/// With the key that the app keeps for it, which no legend names, unless the game has taken that.
pub fn menu(theme: Theme, button: &Button, has_escape: bool) -> Line<'static> {
    keyed(theme, if has_escape { "Esc" } else { "" }, &button.label)
}

fn keyed(theme: Theme, key: &str, label: &str) -> Line<'static> {
    let label = text::inert(label);
    if key.is_empty() {
        return face(theme, &label);
    }
    Line::from(vec![
        Span::styled(format!(" {} ", text::inert(key)), theme.text(Tone::Accent, Ground::Control)),
        Span::styled(format!("{label} "), theme.text(Tone::Plain, Ground::Control)),
    ])
}

fn face(theme: Theme, label: &str) -> Line<'static> {
    let label =
        if theme.has_shades() && !theme.high_contrast { format!(" {label} ") } else { format!("[{label}]") };
    Line::from(Span::styled(label, theme.text(Tone::Plain, Ground::Control)))
}

/// A pad's arrows make one group, from left to right, and every other button its own.
fn groups(theme: Theme, controls: &Controls) -> Vec<Group> {
    let (mut ways, mut groups) = (Vec::new(), Vec::new());
    for Button { label, input } in controls.buttons() {
        match (controls, *input) {
            (Controls::Pad(_), Input::Step(dir)) => ways.push(dir),
            _ => groups.push(vec![(face(theme, &text::inert(label)), *input)]),
        }
    }
    ways.sort_by_key(|dir| (dir.offset().x, dir.offset().y));
    let arrows: Group = ways.into_iter().map(|dir| (face(theme, arrow(dir)), Input::Step(dir))).collect();
    groups.splice(..0, Some(arrows).filter(|arrows| !arrows.is_empty()));
    groups
}

fn arrow(dir: Dir) -> &'static str {
    match dir {
        Dir::Up => "↑",
        Dir::Right => "→",
        Dir::Down => "↓",
        Dir::Left => "←",
        Dir::UpRight => "↗",
        Dir::DownRight => "↘",
        Dir::DownLeft => "↙",
        Dir::UpLeft => "↖",
    }
}

fn group_width(group: &Group) -> u16 {
    group.iter().map(|(face, _)| text::width(face)).fold(0, u16::saturating_add)
}

pub fn row_width(groups: &[Group]) -> u16 {
    groups
        .iter()
        .map(group_width)
        .reduce(|row, group| row.saturating_add(group).saturating_add(1))
        .unwrap_or(0)
}

/// With no space between them, if that is what it takes to fit.
pub fn draw_packed(canvas: &mut Canvas, row: Rect, groups: &[Group]) {
    if row_width(groups) <= row.width {
        draw(canvas, row, groups)
    } else {
        draw(canvas, row, &[groups.concat()])
    }
}

pub fn draw(canvas: &mut Canvas, row: Rect, groups: &[Group]) {
    let mut x = row.x;
    for group in groups {
        for (face, input) in group {
            let area = Rect { x, width: text::width(face).min(row.right().saturating_sub(x)), ..row };
            canvas.button(area, face, *input);
            x = area.right();
        }
        x += 1;
    }
}
