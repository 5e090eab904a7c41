//! A card's blocks, measured and set one under another.

use super::{choice::ChoiceRow, entry::EntryRow, tabs::Tabs};
use crate::view::{
    pen::{Pen, Words},
    style::{Face, GAP, colour},
};
use eframe::egui::{Align, Id, Pos2, Rect, ScrollArea, Ui, UiBuilder, Vec2, pos2, style::ScrollStyle, vec2};
use stairwell_scene::{Block, Card, Palette, Picture, Tone};
use std::{fmt::Debug, hash::Hash};

/// A book sets its choices side by side if each can be this wide.
const LEAST_CHOICE: f32 = 110.0;
const WIDEST_CHOICE: f32 = 200.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Density {
    Roomy,
    Tight,
    Packed,
    Book,
    Panel,
}

struct Measures {
    padding: f32,
    gap: f32,
    heading: Face,
    prose: Face,
    picture: f32,
}

impl Density {
    fn measures(self) -> Measures {
        let tight =
            Measures { padding: 2.0 * GAP, gap: GAP, heading: Face::TITLE, prose: Face::BODY, picture: 64.0 };
        match self {
            Self::Roomy => Measures {
                padding: 4.0 * GAP,
                gap: 1.5 * GAP,
                heading: Face::HEADING,
                prose: Face::PROSE,
                picture: 96.0,
            },
            Self::Tight | Self::Book => tight,
            Self::Packed => Measures { gap: GAP / 2.0, picture: 48.0, ..tight },
            Self::Panel => {
                Measures { padding: 1.5 * GAP, gap: GAP / 2.0, heading: Face::STRONG, picture: 48.0, ..tight }
            }
        }
    }
}

enum Part<'a> {
    Text(Words),
    Picture(Picture, f32),
    Entry(EntryRow<'a>),
    /// Side by side.
    Choices(Vec<ChoiceRow<'a>>),
    Tabs(Tabs<'a>),
    /// Nothing, which sets one list apart from the next.
    Break,
}

pub struct Column<'a> {
    /// Each with its distance from the top.
    parts: Vec<(f32, Part<'a>)>,
    pub size: Vec2,
    padding: f32,
}

impl<'a> Column<'a> {
    pub fn of(pen: &Pen, card: &'a Card, width: f32, density: Density) -> Self {
        Self::new(pen, Some(card), &card.blocks, width, density, usize::MAX)
    }

    /// Opens with the heading of `headed`. `typed` is how many characters of typed text to show.
    pub fn new(
        pen: &Pen,
        headed: Option<&Card>,
        blocks: &'a [Block],
        width: f32,
        density: Density,
        mut typed: usize,
    ) -> Self {
        let Measures { padding, gap, heading, prose, picture } = density.measures();
        let (palette, inner) = (pen.palette, width - 2.0 * padding);
        let text = |text, face, tone| Part::Text(pen.centred(text, face, palette.tone(tone), inner));
        let mut parts = Vec::from_iter(headed.map(|card| text(&card.heading, heading, card.tone)));
        for block in blocks {
            match block {
                Block::Text(note, Tone::Muted) => parts.push(text(note, Face::BODY, Tone::Muted)),
                Block::Text(paragraph, tone) => parts.push(text(paragraph, prose, *tone)),
                Block::Typed(paragraph, tone) => {
                    parts.push(Part::Text(pen.typed(paragraph, typed, prose, palette.tone(*tone), inner)));
                    typed = typed.saturating_sub(paragraph.chars().count());
                }
                Block::Picture(shown) => parts.push(Part::Picture(*shown, picture)),
                Block::Entries(entries) => parts.extend(EntryRow::all(pen, entries, inner).map(Part::Entry)),
                Block::Field(_) => {}
                Block::Tabs(tabs) => parts.push(Part::Tabs(Tabs::new(pen, tabs, inner))),
                Block::Choices(choices) => {
                    if matches!(parts.last(), Some(Part::Choices(_))) {
                        parts.push(Part::Break);
                    }
                    let share = ((inner + GAP) / choices.len() as f32 - GAP).min(WIDEST_CHOICE);
                    let abreast = density == Density::Book && share >= LEAST_CHOICE;
                    let row = |choice| {
                        ChoiceRow::new(pen, choice, choices, if abreast { share } else { inner }, density)
                    };
                    let rows = choices.chunks(if abreast { choices.len().max(1) } else { 1 });
                    parts.extend(rows.map(|choices| Part::Choices(choices.iter().map(row).collect())));
                }
            }
        }

        let (mut placed, mut bottom) = (Vec::new(), padding);
        for part in parts {
            let top = bottom
                + match (placed.last().map(|(_, before)| before), &part) {
                    (None, _) | (Some(Part::Entry(_)), Part::Entry(_)) => 0.0,
                    (Some(Part::Choices(_)), Part::Choices(_) | Part::Break) => gap.min(GAP),
                    (Some(Part::Text(_) | Part::Picture(..)), Part::Text(_) | Part::Picture(..)) => gap,
                    _ => 1.75 * gap,
                };
            bottom = top + part.height();
            placed.push((top, part));
        }
        Self { parts: placed, size: vec2(width, bottom + padding), padding }
    }

    /// Draws within `rect`. Each `name` keeps its own place in the scrolling.
    pub fn scroll(&self, pen: &mut Pen, rect: Rect, name: impl Hash + Debug) {
        let inside = rect.shrink2(vec2(GAP / 2.0, GAP));
        let mut ui = pen.ui.new_child(UiBuilder::new().id_salt(name).max_rect(inside));
        style_scroll_bar(&mut ui, pen.palette);
        ScrollArea::vertical().auto_shrink(false).show(&mut ui, |ui| {
            let (_, content) = ui.allocate_space(vec2(0.0, (self.size.y - 2.0 * GAP - 1.0).floor()));
            let mut pen =
                Pen { ui, palette: pen.palette, shown: pen.shown, pictures: pen.pictures, live: true };
            self.draw(&mut pen, pos2(rect.left(), content.top() - GAP));
        });
    }

    pub fn draw(&self, pen: &mut Pen, corner: Pos2) {
        for (index, (top, part)) in self.parts.iter().enumerate() {
            let size = vec2(self.size.x - 2.0 * self.padding, part.height());
            let rect = Rect::from_min_size(corner + vec2(self.padding, *top), size);
            match part {
                Part::Text(words) => {
                    let corner = rect.center_top() - vec2(words.size().x / 2.0, 0.0);
                    pen.announce(corner, words, (index, self.parts.len(), words.text()));
                }
                Part::Picture(picture, side) => pen.picture(*picture, rect.center(), *side),
                Part::Tabs(tabs) => tabs.draw(pen, rect),
                Part::Break => {}
                Part::Entry(row) => {
                    if pen.ui.is_rect_visible(rect) {
                        row.draw(pen, rect, index);
                    }
                    if row.is_selected() && cursor_moved(pen.ui, index) {
                        pen.ui.scroll_to_rect(rect, Some(Align::TOP));
                    }
                }
                Part::Choices(rows) => {
                    let width = rows.iter().map(|row| row.width + GAP).sum::<f32>() - GAP;
                    let mut left = rect.center().x - width / 2.0;
                    for row in rows {
                        row.draw(pen, rect.with_min_x(left).with_max_x(left + row.width));
                        left += row.width + GAP;
                    }
                    if rows.iter().any(ChoiceRow::is_selected) && cursor_moved(pen.ui, index) {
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
            Self::Picture(_, side) => *side,
            Self::Entry(row) => row.height,
            Self::Choices(rows) => rows.iter().map(ChoiceRow::height).fold(0.0, f32::max),
            Self::Tabs(tabs) => tabs.height(),
            Self::Break => 0.0,
        }
    }
}

/// A card follows the keyboard's cursor only as it moves, so that the wheel can still scroll away.
fn cursor_moved(ui: &Ui, index: usize) -> bool {
    let key: Id = ui.scope_id().with("cursor");
    let before = ui.data_mut(|data| data.get_temp_mut_or(key, None).replace(index));
    let moved = before != Some(index);
    if moved {
        ui.ctx().request_repaint();
    }
    moved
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
