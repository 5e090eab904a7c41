//! The log as a book, open at a few hundred of its lines.

use crate::screens::Screens;
use crate::screens::verb::Verb;
use stairwell_scene::{Block, Card, Choice, ChoiceId, Dir, Input, LogView};

/// Of each of [`LogView::jumps`] in turn.
const SHORTCUTS: [Input; 4] =
    [Input::Step(Dir::Left), Input::Step(Dir::Right), Verb::Number.with(0), Verb::Number.with(1)];

impl Screens {
    pub(in crate::screens) fn log_view(&self) -> LogView {
        LogView::of(self, self.log_top)
    }

    pub(in crate::screens) fn log_card(&self) -> Card {
        let view = self.log_view();
        let mut entries = view.entries();
        entries.iter_mut().skip(self.scroll).take(1).for_each(|entry| entry.selected = true);
        let jumps = view.jumps().into_iter().zip(SHORTCUTS).zip(0..);
        let choices = jumps
            .map(|((jump, key), id)| Choice::new(jump.label, Input::Choose(ChoiceId(id))).shortcut(key))
            .chain([Choice::new("Close", Verb::Close.input()).shortcut(Verb::Close.input())]);
        let card = Card { is_scrollable: true, ..view.card() };
        card.with(Block::Entries(entries)).with(Block::Choices(choices.collect()))
    }

    /// Goes to other lines, by a choice or by scrolling past either end. Says whether `input` did that.
    pub(in crate::screens) fn turn_log(&mut self, input: Input) -> bool {
        let view = self.log_view();
        let chosen = match input {
            Input::Choose(ChoiceId(id)) => Some(usize::from(id)),
            _ => SHORTCUTS.iter().position(|&key| key == input),
        };
        let is_up = input == Input::Step(Dir::Up) || input == Verb::PageUp.input();
        let is_down = input == Input::Step(Dir::Down) || input == Verb::PageDown.input();
        let to = match chosen {
            Some(index) => view.jumps().get(index).map(|jump| jump.to),
            None if is_up && self.scroll == 0 => view.newer,
            None if is_down && self.scroll + 1 >= view.lines.len() => view.older,
            None => None,
        };
        let Some(to) = to else { return false };
        (self.log_top, self.scroll) = (to, 0);
        if let Some(left) = view.lines.first().filter(|_| is_up) {
            self.scroll =
                self.log_view().lines.iter().rposition(|line| line.serial > left.serial).unwrap_or(0);
        }
        true
    }
}
