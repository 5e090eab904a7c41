//! Scrolls a column by wheel, drag, bar and keys.
//!
//! Invariant: a place is counted in rows and their fractions, not in pixels, so only
//! the rows in view and those of the last page are ever measured.

use super::column::{Column, Cursors, INSET};
use crate::view::{pen::Pen, style::GAP};
use eframe::egui::{Event, InputState, MouseWheelUnit, Rect, vec2};
use std::{fmt::Debug, hash::Hash};

const WHEEL_LINE: f32 = 48.0;
/// A page turns by this share of the view.
const PAGE: f32 = 0.85;
/// How much shows beyond the selected choice, so that the next is seen to be there.
const PEEK: f32 = 4.0 * GAP;
const BAR_WIDTH: f32 = 4.0;
/// The width in which a press is on the bar.
const BAR_REACH: f32 = 1.5 * GAP;
const LEAST_THUMB: f32 = 24.0;

/// What is remembered from one frame to the very next. A card that comes back starts afresh.
#[derive(Clone, Copy, Default)]
struct Scrolled {
    frame: u64,
    top: f32,
    cursors: Cursors,
    height: f32,
}

/// Draws `column` within `rect`. Each `name` keeps its own place.
pub fn show(pen: &mut Pen, column: &Column, rect: Rect, name: impl Hash + Debug) {
    let view = rect.shrink2(vec2(0.0, INSET));
    let last_top = column.moved(pen, column.end(), -view.height() - 1.0);
    if last_top == 0.0 {
        return column.draw(pen, view, 0.0, None);
    }

    let (id, frame) = (pen.ui.scope_id().with(name), pen.ui.ctx().cumulative_pass_nr());
    let before = pen.ui.data(|data| data.get_temp::<Scrolled>(id)).filter(|before| before.frame + 1 == frame);
    let before = before.unwrap_or_default();
    let bar = Bar::new(view, (column.end() - last_top) / column.end());
    let top = match pen.ui.input(|input| bar.grabbed_at(input)) {
        Some(share) => share * last_top,
        None => {
            let pages = pen.moment.pages * PAGE * view.height();
            let pushed = pages + pen.ui.input(|input| pushed(input, view));
            column.moved(pen, follow_cursors(pen, column, before, view.height()).min(last_top), pushed)
        }
    };
    let top = top.min(last_top);
    let now = Scrolled { frame, top, cursors: column.cursors, height: view.height() };
    pen.ui.data_mut(|data| data.insert_temp(id, now));

    pen.shown.scrollers.push(view);
    // On the last page, only the mark shows that the keys still move.
    pen.within(view, |pen| column.draw(pen, view, top, column.cursors.entry));
    bar.draw(pen, top / last_top);
    let edges = [(top > 0.0, view.top() - 1.0), (top < last_top, view.bottom())];
    for (_, y) in edges.into_iter().filter(|&(has_more, _)| has_more) {
        pen.fill(
            view.shrink2(vec2(BAR_REACH, 0.0)).with_min_y(y).with_max_y(y + 1.0),
            0.0,
            pen.palette.border,
        );
    }
}

/// The keyboard's cursors are followed only as they move, so that the wheel can still scroll away.
fn follow_cursors(pen: &Pen, column: &Column, before: Scrolled, height: f32) -> f32 {
    let (Cursors { entry, choice }, top) = (column.cursors, before.top);
    if let Some(row) = entry.filter(|_| entry != before.cursors.entry) {
        return if column.is_first_of_its_kind(row) { 0.0 } else { row as f32 };
    }
    let has_moved = choice != before.cursors.choice || (height != before.height && entry.is_none());
    let Some(row) = choice.filter(|_| has_moved) else { return top };
    let peek = PEEK.min(height / 4.0);
    let least = column.moved(pen, (row + 1) as f32, peek - height);
    let most = column.moved(pen, row as f32, -peek);
    // Whatever comes before the first choice is there to be read.
    if column.is_first_of_its_kind(row) { least.min(most) } else { top.max(least).min(most) }
}

/// How far down the wheel and a drag have gone in this frame.
fn pushed(input: &InputState, view: Rect) -> f32 {
    let turned = input.events.iter().map(|event| match *event {
        Event::MouseWheel { unit: MouseWheelUnit::Point, delta, .. } => delta.y,
        Event::MouseWheel { unit: MouseWheelUnit::Line, delta, .. } => delta.y * WHEEL_LINE,
        Event::MouseWheel { unit: MouseWheelUnit::Page, delta, .. } => delta.y * PAGE * view.height(),
        _ => 0.0,
    });
    let pointer = &input.pointer;
    let is_over = pointer.hover_pos().is_some_and(|at| view.contains(at));
    let is_dragged =
        pointer.is_decidedly_dragging() && pointer.press_origin().is_some_and(|at| view.contains(at));
    -(if is_over { turned.sum() } else { 0.0 }) - (if is_dragged { pointer.delta().y } else { 0.0 })
}

struct Bar {
    reach: Rect,
    thumb: f32,
}

impl Bar {
    /// `share` is how much of the whole is in view.
    fn new(view: Rect, share: f32) -> Self {
        let thumb = (share * view.height()).max(LEAST_THUMB).min(view.height() - GAP);
        Self { reach: view.with_min_x(view.right() - BAR_REACH), thumb }
    }

    fn travel(&self) -> f32 {
        self.reach.height() - self.thumb
    }

    /// From 0 at the top to 1 at the bottom.
    fn grabbed_at(&self, input: &InputState) -> Option<f32> {
        input.pointer.press_origin().filter(|&at| self.reach.contains(at))?;
        let along = input.pointer.latest_pos()?.y - self.reach.top() - self.thumb / 2.0;
        Some((along / self.travel()).clamp(0.0, 1.0))
    }

    fn draw(&self, pen: &Pen, share: f32) {
        let track = Rect::from_center_size(self.reach.center(), vec2(BAR_WIDTH, self.reach.height()));
        let top = track.top() + share * self.travel();
        pen.fill(track, BAR_WIDTH / 2.0, pen.palette.page);
        pen.fill(track.with_min_y(top).with_max_y(top + self.thumb), BAR_WIDTH / 2.0, pen.palette.muted);
    }
}
