//! A card in the middle of the window, over everything else. It scrolls if it must.

mod choice;
mod tabs;

use super::{
    controls::MENU_SIDE,
    pen::{Pen, Words},
    style::{Face, GAP, PANEL_RADIUS, colour},
};
use crate::textures::Pictures;
use choice::ChoiceRow;
use eframe::egui::{Id, Rect, ScrollArea, Ui, UiBuilder, Vec2, pos2, style::ScrollStyle, vec2};
use stairwell_scene::{Block, Card, Choice, Layout, Palette, Scene, Tone};

const WIDTH: f32 = 540.0;
/// How much of what lies behind is hidden.
const DIMMING: f32 = 0.82;
/// The strip at the top of the window that is left to the menu button.
const HEADROOM: f32 = MENU_SIDE + 2.0 * GAP;

enum Part<'a> {
    Text(Words),
    Choice(ChoiceRow<'a>),
    Tabs(&'a [Choice]),
}

/// A card's parts, each with its distance from the top.
struct Column<'a> {
    parts: Vec<(f32, Part<'a>)>,
    size: Vec2,
    padding: f32,
}

/// Gives the rectangle that the card covers.
pub fn draw(pen: &mut Pen, scene: &Scene, card: &Card, area: Rect, pictures: &mut Pictures) -> Rect {
    let free = area.shrink(GAP).with_min_y(area.top() + HEADROOM);
    let width = WIDTH.min(free.width());
    let mut column = Column::new(pen, card, width, width < WIDTH);
    if column.size.y > free.height() {
        column = Column::new(pen, card, width, true);
    }
    let size = column.size.min(free.size());
    let corner = area.center() - size / 2.0;
    let rect = Rect::from_min_size(pos2(corner.x, corner.y.max(free.top())), size);

    if scene.layout != Layout::Page {
        pen.ui.painter().rect_filled(area, 0.0, colour(pen.palette.page).gamma_multiply(DIMMING));
    }
    pen.plate(rect, PANEL_RADIUS, pen.palette.panel);
    let crest = Rect::from_center_size(rect.center_top() + vec2(0.0, 1.0), vec2(width / 5.0, 3.0));
    pen.fill(crest, 1.5, pen.palette.tone(card.tone));

    let inside = rect.shrink2(vec2(GAP / 2.0, GAP));
    let mut ui = pen.ui.new_child(UiBuilder::new().id_salt(("card", &card.heading)).max_rect(inside));
    style_scroll_bar(&mut ui, pen.palette);
    ScrollArea::vertical().auto_shrink(false).show(&mut ui, |ui| {
        let (_, content) = ui.allocate_space(vec2(0.0, (column.size.y - 2.0 * GAP - 1.0).floor()));
        let place = Rect::from_min_size(pos2(rect.left(), content.top() - GAP), column.size);
        column.draw(&mut Pen { ui, palette: pen.palette, shown: pen.shown, live: true }, place, pictures);
    });
    rect
}

impl<'a> Column<'a> {
    fn new(pen: &Pen, card: &'a Card, width: f32, tight: bool) -> Self {
        let (padding, gap, heading, prose) = match tight {
            true => (2.0 * GAP, GAP, Face::TITLE, Face::BODY),
            false => (4.0 * GAP, 1.5 * GAP, Face::HEADING, Face::PROSE),
        };
        let inner = width - 2.0 * padding;
        let text = |text, face, tone| Part::Text(pen.centred(text, face, pen.palette.tone(tone), inner));
        let mut parts = vec![text(&card.heading, heading, card.tone)];
        for block in &card.blocks {
            match block {
                Block::Text(note, Tone::Muted) => parts.push(text(note, Face::BODY, Tone::Muted)),
                Block::Text(paragraph, tone) => parts.push(text(paragraph, prose, *tone)),
                Block::Typed(..) | Block::Picture(_) | Block::Entries(_) => {}
                Block::Tabs(tabs) => parts.push(Part::Tabs(tabs)),
                Block::Choices(choices) => parts.extend(
                    choices.iter().map(|choice| Part::Choice(ChoiceRow::new(pen, choice, inner, tight))),
                ),
            }
        }

        let (mut placed, mut bottom) = (Vec::new(), padding);
        for part in parts {
            let top = bottom
                + match (placed.last(), &part) {
                    (None, _) => 0.0,
                    (Some((_, Part::Choice(_))), Part::Choice(_)) => GAP,
                    (Some((_, Part::Text(_))), Part::Text(_)) => gap,
                    _ => 1.75 * gap,
                };
            bottom = top + part.height();
            placed.push((top, part));
        }
        Self { parts: placed, size: vec2(width, bottom + padding), padding }
    }

    fn draw(&self, pen: &mut Pen, place: Rect, pictures: &mut Pictures) {
        for (index, (top, part)) in self.parts.iter().enumerate() {
            let corner = place.min + vec2(self.padding, *top);
            let rect = Rect::from_min_size(corner, vec2(place.width() - 2.0 * self.padding, part.height()));
            match part {
                Part::Text(words) => {
                    let corner = rect.center_top() - vec2(words.size().x / 2.0, 0.0);
                    pen.announce(corner, words, (index, words.text()));
                }
                Part::Tabs(row) => tabs::draw(pen, row, rect),
                Part::Choice(row) => {
                    row.draw(pen, rect, pictures);
                    if row.is_selected() && cursor_moved(pen.ui, index) {
                        pen.ui.scroll_to_rect(rect.expand2(vec2(0.0, GAP)), None);
                    }
                }
            }
        }
    }
}

impl Part<'_> {
    fn height(&self) -> f32 {
        match self {
            Self::Text(words) => words.size().y,
            Self::Choice(row) => row.height(),
            Self::Tabs(_) => tabs::HEIGHT,
        }
    }
}

/// All that a choice says, as one name for a screen reader.
pub fn spoken(Choice { label, detail, badge, .. }: &Choice) -> String {
    let said: Vec<&str> = [&**label, detail, badge].into_iter().filter(|text| !text.is_empty()).collect();
    said.join(", ")
}

/// The card follows the keyboard's cursor only as it moves, so that the wheel can still scroll away.
fn cursor_moved(ui: &Ui, index: usize) -> bool {
    let (key, cursor) = (Id::NULL.with("cursor"), (ui.scope_id(), index));
    let before = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(key, cursor), cursor));
    before != cursor
}

fn style_scroll_bar(ui: &mut Ui, palette: &Palette) {
    let style = ui.style_mut();
    style.spacing.scroll = ScrollStyle { bar_width: GAP / 2.0, ..ScrollStyle::solid() };
    style.visuals.extreme_bg_color = colour(palette.page);
    let widgets = &mut style.visuals.widgets;
    widgets.inactive.bg_fill = colour(palette.muted);
    widgets.hovered.bg_fill = colour(palette.plain);
    widgets.active.bg_fill = colour(palette.accent);
}
