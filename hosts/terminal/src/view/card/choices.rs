//! A list of choices, one under another.

use super::blocks::{CardRow, Density, Typesetter};
use crate::theme::Theme;
use crate::view::row::{self, Row};
use stairwell_scene::{Choice, Input, Stepper, Tone};

pub const CURSOR: &str = " ▸ ";
pub const NO_CURSOR: &str = "   ";
/// Where so many choices have a badge, the badges are values: they line up, and none stands out.
const FEWEST_VALUES: usize = 4;

const STEPPER_VALUE_COLUMNS: usize = 6;

/// What every row of a list makes room for, so that it lines up.
struct Columns {
    key_width: u16,
    label_width: u16,
    has_pictures: bool,
    has_values: bool,
}

impl Typesetter {
    pub fn choices(&self, choices: &[Choice]) -> Vec<CardRow> {
        let widest =
            |words: fn(&Choice) -> &str| choices.iter().map(words).map(row::columns).max().unwrap_or(0);
        let badges = choices.iter().filter(|choice| !choice.badge.is_empty()).count();
        let has_values = badges >= FEWEST_VALUES && self.density != Density::Panel;
        let is_table = has_values || matches!(self.density, Density::Packed | Density::Bare);
        let label_width = widest(|choice| &choice.label);
        let columns = Columns {
            key_width: widest(|choice| &choice.key).min(self.width / 3),
            label_width: if is_table && label_width <= self.width / 2 { label_width } else { 0 },
            has_pictures: choices.iter().any(|choice| choice.picture.is_some()),
            has_values,
        };
        let mut rows = Vec::new();
        for (index, choice) in choices.iter().enumerate() {
            let has_lines = |choice: &Choice| !choice.detail.is_empty() && choice.stepper().is_none();
            let is_apart = index > 0 && (has_lines(&choices[index - 1]) || has_lines(choice));
            rows.extend((self.density == Density::Spaced && is_apart).then(CardRow::default));
            let lines = self.choice(choice, &columns).into_iter();
            let lines = lines.map(|row| row.padded(self.width).button_behind(choice.input));
            rows.extend(lines.map(|row| CardRow { row, is_choice: true, selected: choice.selected }));
        }
        rows
    }

    fn choice(&self, choice: &Choice, columns: &Columns) -> Vec<Row> {
        let theme = if choice.selected { self.theme.on_control() } else { self.theme };
        let (accent, muted) = (theme.strong(Tone::Accent), theme.text(Tone::Muted));
        let (cursor, gap) = match self.density {
            Density::Panel => ("", Row::blank(1)),
            _ => (if choice.selected { CURSOR } else { NO_CURSOR }, Row::blank(2)),
        };
        let mut lead = Row::new(cursor, accent);
        if columns.key_width > 0 {
            lead = lead.join(Row::new(&choice.key, accent).padded(columns.key_width)).join(gap.clone());
        }
        if columns.has_pictures {
            let glyph = choice.picture.map_or(Row::blank(1), |it| Row::glyph(theme, it.glyph, it.ink));
            lead = lead.join(glyph).join(gap.clone());
        }
        let width = self.width.saturating_sub(lead.width() + gap.width() - 1).max(3);

        let style = if choice.selected { accent } else { theme.text(Tone::Plain) };
        let label = row::paragraph(&choice.label, width, style).into_iter();
        let badge = row::wrap(&choice.badge, width - 2).into_iter().map(|badge| match columns.has_values {
            _ if let Some(stepper) = choice.stepper() => stepping(theme, &badge, stepper),
            true => Row::new(&badge, theme.strong(Tone::Good)),
            false => Row::new(&format!(" {badge} "), theme.reversed(Tone::Good)),
        });
        let mut detail = row::paragraph(&choice.detail, width, muted).into_iter();
        let beside =
            detail.by_ref().take((self.density >= Density::Packed || choice.stepper().is_some()).into());
        let mut rows = row::flow(
            label.map(|row| row.padded(columns.label_width)).chain(badge).chain(beside),
            &gap,
            width,
        );
        rows.extend(detail);
        row::hang(lead, rows)
    }
}

/// A value between its two buttons.
fn stepping(theme: Theme, value: &str, Stepper { down, up, is_changed }: Stepper) -> Row {
    let arrow = |arrow, input: Option<Input>| match input {
        Some(input) => Row::new(arrow, theme.strong(Tone::Accent)).button(input),
        None => Row::blank(row::columns(arrow)),
    };
    let style = theme.strong(if is_changed { Tone::Good } else { Tone::Plain });
    arrow("‹ ", down).then(&format!("{value:^STEPPER_VALUE_COLUMNS$}"), style).join(arrow(" ›", up))
}
