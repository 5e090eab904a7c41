//! The picker's choices: each game beside its sketch, and the lesser ones on a line below.

use super::blocks::{CardRow, Density, Typesetter};
use super::choices::{CURSOR, NO_CURSOR};
use crate::view::buttons;
use crate::view::row::{self, Row};
use stairwell_scene::{Choice, Poster, Showcase, Tone};

const GAP: u16 = 2;

impl Typesetter {
    pub fn showcases(&self, choices: &[Choice]) -> Vec<CardRow> {
        let games_end = choices.iter().rposition(|it| it.showcase().is_some()).map_or(0, |last| last + 1);
        let (listed, lesser) = choices.split_at(games_end);
        let mut rows = Vec::new();
        for choice in listed {
            rows.extend(match choice.showcase() {
                Some(showcase) => self.showcase(choice, showcase),
                None => Self { density: Density::Packed, ..*self }.choices(std::slice::from_ref(choice)),
            });
            rows.push(CardRow::default());
        }
        let selected = lesser.iter().any(|choice| choice.selected);
        let lines = buttons::choices(self.theme, lesser, self.width).into_iter();
        rows.extend(lines.map(|line| CardRow { selected, ..line.centred(self.width).into() }));
        rows
    }

    fn showcase(&self, choice: &Choice, Showcase { poster, records }: &Showcase) -> Vec<CardRow> {
        let theme = if choice.selected { self.theme.on_control() } else { self.theme };
        let (muted, gap) = (theme.text(Tone::Muted), Row::blank(GAP));
        let indent = row::columns(CURSOR) + Poster::SKETCH_COLUMNS + GAP;
        let width = self.width.saturating_sub(indent);

        let name =
            Row::new(&choice.label, theme.strong(if choice.selected { Tone::Accent } else { Tone::Plain }));
        let badge = (!choice.badge.is_empty())
            .then(|| Row::new(&format!(" {} ", choice.badge), theme.reversed(Tone::Good)));
        let records = records
            .iter()
            .map(|it| Row::new(&format!("{} ", it.label), muted).then(&it.value, theme.strong(Tone::Plain)));
        let words = [
            row::flow([name].into_iter().chain(badge), &gap, width),
            row::paragraph(&choice.detail, width, muted),
            row::flow(records, &gap, width),
        ]
        .concat();

        let line = |index: usize| {
            let cursor = if choice.selected && index == 0 { CURSOR } else { NO_CURSOR };
            let glyphs = poster.sketch.get(index).into_iter().flat_map(|glyphs| glyphs.chars());
            let sketch = glyphs.map(|glyph| Row::glyph(theme, glyph, (poster.ink)(glyph)));
            let lead = sketch.fold(Row::new(cursor, theme.strong(Tone::Accent)), Row::join).padded(indent);
            let row = lead.join(words.get(index).cloned().unwrap_or_default()).padded(self.width);
            CardRow { row: row.button(choice.input), is_choice: true, selected: choice.selected }
        };
        (0..words.len().max(poster.sketch.len())).map(line).collect()
    }
}
