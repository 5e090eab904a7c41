//! The panel beside the board: title, stats, log, buttons and legend.
//!
//! As rows run short, the spacing yields first, then the subtitle and the
//! buttons. The log takes what is left, and drops its oldest messages whole.

use super::{
    buttons::{self, Group},
    canvas::Canvas,
    stats, text,
};
use crate::theme::{Ground, Theme};
use ratatui::{
    layout::{Margin, Rect},
    text::{Line, Span},
};
use stairwell_scene::{Scene, Tone};

/// The log has room for this many messages before any row goes to ornament.
const MESSAGES: u16 = 8;
/// In a panel narrower than this, a message often takes two rows.
const MESSAGE_COLUMNS: u16 = 56;
const LEGEND_SEPARATOR: &str = " · ";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Density {
    Bare,
    Snug,
    Roomy,
}

/// All but the log.
struct Parts {
    margin: Margin,
    above: Vec<Line<'static>>,
    buttons: Vec<Vec<Group>>,
    below: Vec<Line<'static>>,
}

impl Parts {
    fn new(theme: Theme, scene: &Scene, width: u16, density: Density) -> Self {
        let roomy = density == Density::Roomy;
        let margin = if roomy { Margin::new(2, 1) } else { Margin::new(1, 0) };
        let width = width - 2 * margin.horizontal;
        let rule = Line::from(Span::styled("─".repeat(width.into()), theme.border(Ground::Panel)));
        let menu = scene
            .menu
            .as_ref()
            .map_or(0, |button| text::width(&buttons::menu(theme, button, scene.escape_opens_menu)));
        let heading = theme.strong(Tone::Accent, Ground::Panel);

        let mut above = text::paragraph(&scene.title, width.saturating_sub(menu), heading);
        if density > Density::Bare {
            above.extend(text::paragraph(&scene.subtitle, width, theme.text(Tone::Muted, Ground::Panel)));
            above.push(rule.clone());
        }
        above.extend(stats::lines(theme, &scene.stats, width));
        above.push(rule);

        let buttons =
            if density > Density::Bare { buttons::rows(theme, &scene.controls, width) } else { Vec::new() };
        let mut below = Vec::from_iter(roomy.then(Line::default));
        below.extend(legend(theme, &scene.legend.to_string(), width));
        Self { margin, above, buttons, below }
    }

    fn height(&self) -> u16 {
        let rows = [text::height(&self.above), text::height(&self.buttons), text::height(&self.below)];
        rows.into_iter().fold(2 * self.margin.vertical, u16::saturating_add)
    }
}

/// The height at which nothing has to yield.
pub fn best_height(theme: Theme, scene: &Scene, width: u16) -> u16 {
    Parts::new(theme, scene, width, Density::Roomy).height().saturating_add(roomy_log_rows(width))
}

fn roomy_log_rows(width: u16) -> u16 {
    1 + if width > MESSAGE_COLUMNS { MESSAGES } else { 2 * MESSAGES }
}

/// Gives the row of the title, whose right end is kept free for the menu's button.
pub fn draw(canvas: &mut Canvas, scene: &Scene, area: Rect) -> u16 {
    let theme = canvas.theme;
    let parts = |density| Parts::new(theme, scene, area.width, density);
    let parts = [(Density::Roomy, roomy_log_rows(area.width)), (Density::Snug, MESSAGES)]
        .into_iter()
        .map(|(density, log_rows)| (parts(density), log_rows))
        .find(|(parts, log_rows)| parts.height().saturating_add(*log_rows) <= area.height)
        .map_or_else(|| parts(Density::Bare), |(parts, _)| parts);

    canvas.fill(area, theme.text(Tone::Plain, Ground::Panel));
    let inner = area.inner(parts.margin);
    let log_rows = area.height.saturating_sub(parts.height());
    let mut y = inner.y;
    let mut take = |rows: u16| {
        let taken = Rect { y, height: rows.min(inner.bottom() - y), ..inner };
        y = taken.bottom();
        taken
    };
    canvas.lines(take(text::height(&parts.above)), &parts.above);
    canvas.lines(take(log_rows), &log(theme, scene, inner.width, log_rows));
    for row in &parts.buttons {
        buttons::draw(canvas, take(1), row);
    }
    canvas.lines(take(text::height(&parts.below)), &parts.below);
    inner.y
}

pub fn log(theme: Theme, scene: &Scene, width: u16, rows: u16) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for (age, message) in scene.log.iter().enumerate() {
        let tone = if age > 0 && message.tone == Tone::Plain { Tone::Muted } else { message.tone };
        let mut mark = match age {
            0 => Span::styled("› ", theme.strong(Tone::Accent, Ground::Panel)),
            _ => Span::styled("· ", theme.border(Ground::Panel)),
        };
        let wrapped = text::wrap(&message.text, width - 2);
        if age > 0 && lines.len() + wrapped.len() > rows.into() {
            break;
        }
        for row in wrapped {
            let mark = std::mem::replace(&mut mark, Span::raw("  "));
            lines.push(Line::from(vec![mark, Span::styled(row, theme.text(tone, Ground::Panel))]));
        }
    }
    lines
}

/// Breaks between entries, so that a key stays with what it does.
pub fn legend(theme: Theme, legend: &str, width: u16) -> Vec<Line<'static>> {
    let gap = text::columns(LEGEND_SEPARATOR);
    let rows = text::flow(legend.split(LEGEND_SEPARATOR), |entry| text::columns(entry), gap, width);
    let style = theme.text(Tone::Muted, Ground::Panel);
    rows.iter().flat_map(|row| text::paragraph(&row.join(LEGEND_SEPARATOR), width, style)).collect()
}
