//! The keyboard's cursor in a list of choices.

use crate::{Block, Choice, ChoiceId, Dir, Input, Text};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Menu {
    cursor: usize,
}

impl Menu {
    pub fn at(cursor: usize) -> Self {
        Self { cursor }
    }

    /// The choice that [`Menu::input`] reports as `row`.
    pub fn choice(row: usize, label: impl Into<Text>) -> Choice {
        Choice::new(label, Input::Choose(ChoiceId(row as u16)))
    }

    /// Moves the cursor among `rows`, wrapping at the ends, or gives the row that was chosen.
    pub fn input(&mut self, input: Input, rows: usize) -> Option<usize> {
        let last = rows.checked_sub(1)?;
        self.cursor = self.cursor.min(last);
        match input {
            Input::Step(Dir::Up | Dir::Left) => self.cursor = (self.cursor + last) % rows,
            Input::Step(Dir::Down | Dir::Right) => self.cursor = (self.cursor + 1) % rows,
            Input::Confirm => return Some(self.cursor),
            Input::Choose(ChoiceId(row)) if usize::from(row) < rows => return Some(row.into()),
            _ => {}
        }
        None
    }

    /// The row under the cursor, in a list of so many.
    pub fn cursor(&self, rows: usize) -> usize {
        self.cursor.min(rows.saturating_sub(1))
    }

    /// `choices`, with the one under the cursor selected.
    pub fn block(&self, choices: impl IntoIterator<Item = Choice>) -> Block {
        let mut choices: Vec<Choice> = choices.into_iter().collect();
        let cursor = self.cursor(choices.len());
        if let Some(choice) = choices.get_mut(cursor) {
            choice.selected = true;
        }
        Block::Choices(choices)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cursor_wraps_and_a_row_past_the_end_is_not_chosen() {
        let mut menu = Menu::default();
        assert_eq!(menu.input(Input::Step(Dir::Up), 3), None);
        assert_eq!(menu.input(Input::Confirm, 3), Some(2));
        assert_eq!(menu.input(Input::Choose(ChoiceId(3)), 3), None);
        assert_eq!(menu.input(Input::Confirm, 0), None);
    }
}
