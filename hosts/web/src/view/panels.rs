//! Small cards over the edge of the board.
//!
//! Invariant: a panel keeps its element while its heading is shown, so it slides
//! in once. None ever takes the focus.

use super::blocks::Blocks;
use super::board::CellBox;
use super::theme;
use crate::dom::{Fallible, add, add_text, by_id, changed, clear, mark_count, set_length};
use stairwell_scene::{Card, Input};
use web_sys::HtmlElement;

/// Panels keep to the right and the bottom until the player is this far across the board.
/// It is past the middle, so that a view that follows the player never makes them change sides.
const CROWDED: f64 = 0.6;

pub struct PanelsView {
    holder: HtmlElement,
    shown: Vec<Panel>,
    avoided: Option<CellBox>,
}

struct Panel {
    card: Card,
    element: HtmlElement,
    blocks: Blocks,
}

impl PanelsView {
    pub fn new() -> Fallible<Self> {
        Ok(Self { holder: by_id("panels")?, shown: Vec::new(), avoided: None })
    }

    pub fn show(&mut self, cards: Vec<Card>) -> Fallible {
        let mut before = std::mem::take(&mut self.shown);
        for card in cards {
            let same = before.iter().position(|panel| panel.card.heading == card.heading);
            self.shown.push(match same.map(|index| before.swap_remove(index)) {
                Some(panel) if panel.card == card => panel,
                Some(panel) => Panel::fill(panel.element, card)?,
                None => Panel::fill(add(&self.holder, "div", "")?, card)?,
            });
        }
        before.iter().for_each(|panel| panel.element.remove());
        mark_count(&self.holder, self.shown.iter().map(|panel| panel.blocks.choices.len()).max().unwrap_or(0))
    }

    /// Tells the style sheet which sides are away from `cell`, and how much room they have.
    pub fn keep_clear_of(&mut self, cell: Option<CellBox>) -> Fallible {
        let Some(CellBox { corner, side, stage }) = cell else { return Ok(()) };
        if self.shown.is_empty() || !changed(&mut self.avoided, &cell) {
            return Ok(());
        }
        let axes = [("data-across", "--clear-width"), ("data-down", "--clear-height")];
        for (axis, (attribute, variable)) in axes.into_iter().enumerate() {
            let (end, room) = if corner[axis] > stage[axis] * CROWDED {
                ("start", corner[axis])
            } else {
                ("end", stage[axis] - corner[axis] - side)
            };
            self.holder.set_attribute(attribute, end)?;
            set_length(&self.holder, variable, room)?;
        }
        Ok(())
    }

    pub fn buttons(&self) -> impl Iterator<Item = (&HtmlElement, Input)> {
        self.shown.iter().flat_map(|panel| panel.blocks.buttons())
    }
}

impl Panel {
    fn fill(element: HtmlElement, card: Card) -> Fallible<Self> {
        clear(&element);
        element.set_class_name(&format!("panel {}", theme::class(card.tone)));
        add_text(&element, "h2", "", &card.heading)?;
        let blocks = Blocks::build(&element, &card, 0)?;
        blocks.buttons().for_each(|(button, _)| button.set_tab_index(-1));
        mark_count(&element, blocks.choices.len())?;
        Ok(Self { card, element, blocks })
    }
}
