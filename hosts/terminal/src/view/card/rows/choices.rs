//! A list of choices, one under another.

use super::{Density, Row, Setter, hang};
use crate::{theme::Ground, view::text};
use ratatui::text::{Line, Span};
use stairwell_scene::{Choice, Tone};

const CURSOR: &str = " ▸ ";
const NO_CURSOR: &str = "   ";
const FEWEST_VALUES: usize = 4;

/// What is kept in every row of a list, so that it lines up.
#[derive(Clone, Copy)]
struct Columns {
    keys: u16,
    pictured: bool,
    labels: u16,
    has_values: bool,
}

impl Setter {
    pub(super) fn choices(&self, choices: &[Choice], rows: &mut Vec<Row>) {
        let pictured = choices.iter().any(|choice| choice.picture.is_some());
        let keys = choices.iter().map(|choice| text::columns(&text::inert(&choice.key))).max().unwrap_or(0);
        let labels =
            choices.iter().map(|choice| text::columns(&text::inert(&choice.label))).max().unwrap_or(0);
        // Where many choices have a badge, the badges are values: they line up, and none stands out.
        let badged = choices.iter().filter(|choice| !choice.badge.is_empty()).count();
        let has_values = badged >= FEWEST_VALUES && self.density != Density::Small;
        let is_table = has_values || matches!(self.density, Density::Packed | Density::Bare);
        let labels = if is_table && labels <= self.width / 2 { labels } else { 0 };
        let columns = Columns { keys: keys.min(self.width / 3), pictured, labels, has_values };
        for (index, choice) in choices.iter().enumerate() {
            let is_apart = index > 0 && !(choices[index - 1].detail.is_empty() && choice.detail.is_empty());
            rows.extend((self.density == Density::Spaced && is_apart).then(Row::default));
            let (input, selected) = (Some(choice.input), choice.selected);
            let lines = self.choice(choice, columns);
            rows.extend(lines.into_iter().map(|line| Row { input, selected, ..line.into() }));
        }
    }

    fn choice(&self, choice: &Choice, columns: Columns) -> Vec<Line<'static>> {
        let Columns { keys, pictured, labels, has_values } = columns;
        let (theme, is_small) = (self.theme, self.density == Density::Small);
        let ground = if choice.selected { Ground::Control } else { Ground::Panel };
        let (accent, muted) = (theme.strong(Tone::Accent, ground), theme.text(Tone::Muted, ground));
        let space = if is_small { " " } else { "  " };
        let mut lead = Line::default();
        if !is_small {
            lead.push_span(Span::styled(if choice.selected { CURSOR } else { NO_CURSOR }, accent));
        }
        if keys > 0 {
            lead.push_span(Span::styled(text::padded(&choice.key, keys + u16::from(!is_small)), accent));
        }
        if pictured {
            let blank = Span::raw(format!(" {space}"));
            lead.push_span(choice.picture.map_or(blank, |picture| self.glyph(picture, ground, space)));
        }
        let width = self.width.saturating_sub(text::width(&lead) + u16::from(!is_small)).max(3);

        let label = if choice.selected { accent } else { theme.text(Tone::Plain, ground) };
        let mut lines = text::paragraph(&choice.label, width, label);
        if let [only] = &mut lines[..] {
            only.push_span(" ".repeat(labels.saturating_sub(text::width(only)).into()));
        }
        let mut append = |span: Span<'static>, may_share: bool| match lines.last_mut() {
            Some(last) if may_share && last.width() + space.len() + span.width() <= width.into() => {
                last.extend([space.into(), span]);
            }
            _ => lines.push(span.into()),
        };
        for badge in text::wrap(&choice.badge, width - 2) {
            let value = || Span::styled(badge.clone(), theme.strong(Tone::Good, ground));
            append(
                if has_values {
                    value()
                } else {
                    Span::styled(format!(" {badge} "), theme.patch(Tone::Good))
                },
                true,
            );
        }
        for (index, detail) in text::wrap(&choice.detail, width).into_iter().enumerate() {
            append(Span::styled(detail, muted), index == 0 && self.density >= Density::Packed);
        }
        hang(lead, lines)
    }
}
