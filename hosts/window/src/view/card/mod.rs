//! Cards: in the middle of the window over everything else, or as a panel at the edge of the board.

mod blocks;
mod choices;
mod scrolling;
mod timing;

pub use scrolling::{ALL_PAGES, Scrolling};
pub use timing::Timing;

use super::{
    INSET, MENU_SIZE, View,
    theme::Theme,
    widgets::{region, size_to_fit},
};
use eframe::egui::{
    Align, Align2, Aligned, Color32, Direction, Frame, Layout, Margin, Rect, Sense, Shape, Stroke,
    StrokeKind, Ui, UiBuilder, Vec2, vec2,
};
use stairwell_scene::{Block, Card};

const SCROLLABLE_SIZE: Vec2 = vec2(860.0, 800.0);
/// A window that is smaller than this either way gets compact cards.
const ROOMY: Vec2 = vec2(640.0, 520.0);

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// With no play area behind it, and no frame.
    Page,
    /// A game's title. It has no frame, so that the art behind it stays in view.
    Title,
    Dialog,
    Panel,
}

#[derive(Clone, Copy)]
struct CardStyle {
    kind: Kind,
    is_compact: bool,
}

impl CardStyle {
    fn pick<T>(self, compact: T, roomy: T) -> T {
        if self.is_compact { compact } else { roomy }
    }

    /// Between blocks.
    fn gap(self) -> f32 {
        self.pick(6.0, 12.0)
    }

    fn align(self) -> Align {
        if self.kind == Kind::Panel { Align::LEFT } else { Align::Center }
    }
}

pub(super) fn show(ui: &mut Ui, view: &mut View, card: &Card) {
    let (scene, theme, window) = (view.scene, view.theme, ui.max_rect());
    let has_art = scene.board.is_none() && scene.skin.frame() == Some(stairwell_scene::Frame::None);
    let (kind, width) = match scene.skin.play_area {
        None => (Kind::Page, 600.0),
        Some(_) if has_art && card.blocks.iter().any(|it| matches!(it, Block::Picture(_))) => {
            (Kind::Title, 700.0)
        }
        Some(_) => (Kind::Dialog, if theme.is_engraved { 560.0 } else { 500.0 }),
    };
    match kind {
        Kind::Title if !theme.high_contrast => {
            theme.glow(
                ui,
                Rect::from_center_size(window.center(), Vec2::splat(760.0).min(window.size())),
                theme.page,
            );
        }
        Kind::Title | Kind::Dialog => {
            _ = ui.painter().rect_filled(window, 0, theme.page.gamma_multiply(0.82))
        }
        Kind::Page | Kind::Panel => {}
    }

    // The menu button has the top of a narrow window, and the sides of a wide one.
    let style = CardStyle { kind, is_compact: (window.size() - ROOMY).min_elem() < 0.0 };
    let area = match window.width() < ROOMY.x {
        true => window.shrink(INSET).with_min_y(window.top() + MENU_SIZE.y + 2.0 * INSET),
        false => window.shrink2(vec2(MENU_SIZE.x + 2.0 * INSET, 2.5 * INSET)),
    };
    let most = if card.is_scrollable { SCROLLABLE_SIZE } else { vec2(width, f32::INFINITY) };
    Aligned::new(Align2::CENTER_CENTER).show(&mut region(ui, "card", area), |ui| {
        ui.set_max_size(most.min(area.size()));
        framed(ui, view, card, style);
    });
}

pub(super) fn panel(ui: &mut Ui, view: &mut View, card: &Card) {
    // It senses the pointer, to keep it from the board below.
    let scope = UiBuilder::new().sense(Sense::CLICK | Sense::DRAG);
    ui.scope_builder(scope, |ui| framed(ui, view, card, CardStyle { kind: Kind::Panel, is_compact: true }));
}

fn framed(ui: &mut Ui, view: &mut View, card: &Card, style: CardStyle) {
    let (theme, ink) = (view.theme, view.theme.tone(card.tone));
    let (frame, padding) = match style.kind {
        Kind::Page => (Frame::new(), vec2(12.0, 0.0)),
        Kind::Title => (Frame::new(), vec2(48.0, 0.0)),
        Kind::Dialog => (theme.frame(), style.pick(vec2(16.0, 14.0), vec2(36.0, 26.0))),
        Kind::Panel => (theme.frame().shadow(Default::default()), vec2(12.0, 8.0)),
    };
    let inner = frame.inner_margin(vec2(padding.x.min(INSET) - 2.0, padding.y));
    // The rest of the padding is inside the scroll area, which makes room for its bar.
    let sides = Margin::symmetric(padding.x as i8 - inner.inner_margin.left, 0);
    let shown = inner.show(ui, |ui| {
        ui.take_available_width();
        ui.spacing_mut().item_spacing = Vec2::splat(style.gap());
        ui.with_layout(Layout::top_down(style.align()), |ui| contents(ui, view, card, style, sides));
    });

    let (rect, radius) = (shown.response.rect, frame.corner_radius);
    if style.kind == Kind::Dialog && theme.is_engraved {
        ui.painter().rect_stroke(rect.shrink(5.0), 0, (1.0, theme.hairline.color), StrokeKind::Inside);
    } else if matches!(style.kind, Kind::Dialog | Kind::Panel) {
        let top = ui.painter_at(rect.with_max_y(rect.top() + f32::from(radius.nw) / 2.0 + 2.0));
        top.rect_stroke(rect, radius, (2.0, ink), StrokeKind::Inside);
    }
}

/// The heading and the tabs stay put, and so do the last choices of a scrollable card. The rest scrolls.
fn contents(ui: &mut Ui, view: &mut View, card: &Card, style: CardStyle, sides: Margin) {
    let (tabs, rest) =
        card.blocks.split_at(card.blocks.iter().take_while(|it| matches!(it, Block::Tabs(_))).count());
    let last_choices =
        rest.iter().rev().take_while(|it| card.is_scrollable && matches!(it, Block::Choices(_)));
    let (body, foot) = rest.split_at(rest.len() - last_choices.count());
    Frame::new().inner_margin(sides).show(ui, |ui| {
        heading(ui, view.theme, card, style);
        blocks::show(ui, view, card, tabs, style);
    });
    if !foot.is_empty() {
        Aligned::new(Align2::LEFT_BOTTOM).show(ui, |ui| {
            Frame::new().inner_margin(sides).show(ui, |ui| blocks::show(ui, view, card, foot, style));
        });
    }
    scrolling::show(ui, view, card, sides, |ui, view| blocks::show(ui, view, card, body, style));
}

fn heading(ui: &mut Ui, theme: Theme, card: &Card, style: CardStyle) {
    let (text, ink) = (&*card.heading, theme.tone(card.tone));
    let size = match style.kind {
        Kind::Page => style.pick(26.0, 42.0),
        Kind::Title => style.pick(36.0, 64.0),
        Kind::Dialog => style.pick(19.0, 27.0),
        Kind::Panel => 14.0,
    };
    let is_plain = style.kind == Kind::Dialog && !theme.is_engraved;
    let styled = |size| {
        if is_plain { theme.strong(text, size).extra_letter_spacing(1.5) } else { theme.heading(text, size) }
    };
    // A long one shrinks a little before it wraps.
    let size = size_to_fit(ui, styled(size), size, ui.available_width() - INSET).max((size * 0.7).round());
    ui.label(styled(size).color(ink));
    if theme.is_engraved && style.kind != Kind::Panel {
        ui.add_space(-ui.spacing().item_spacing.y / 2.0);
        engraved_rule(ui, ink);
    }
}

/// A line that fades from a lozenge.
fn engraved_rule(ui: &mut Ui, ink: Color32) {
    let (_, rect) = ui.allocate_space(vec2((ui.available_width() * 0.7).min(280.0), 9.0));
    let (left, right) = rect.shrink2(vec2(0.0, 4.0)).split_left_right_at_fraction(0.5);
    let corners = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT].map(|way| rect.center() + 4.5 * way);
    ui.painter().extend([
        Shape::gradient_rect(left, Direction::LeftToRight, [Color32::TRANSPARENT, ink]),
        Shape::gradient_rect(right, Direction::LeftToRight, [ink, Color32::TRANSPARENT]),
        Shape::convex_polygon(corners.to_vec(), ink, Stroke::NONE),
    ]);
}
