//! Cards: in the middle of the window over everything else, docked beside the board, or as a panel at its edge.

mod blocks;
mod calendar;
mod chart;
mod choices;
pub mod dock;
mod entries;
mod rows;
mod scrolling;
mod showcases;
mod stepper;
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
use rows::Rows;
use stairwell_scene::{Block, Card, Choice};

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
    Docked,
    Panel,
}

#[derive(Clone, Copy)]
struct CardStyle {
    kind: Kind,
    is_compact: bool,
    rows: Rows,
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
        if matches!(self.kind, Kind::Panel | Kind::Docked) { Align::LEFT } else { Align::Center }
    }
}

pub(super) fn show(ui: &mut Ui, view: &mut View, card: &Card) {
    let (scene, theme, window) = (view.scene, view.theme, ui.max_rect());
    let has_art = scene.board.is_none() && scene.skin.frame() == Some(stairwell_scene::Frame::None);
    let (kind, width) = match scene.skin.play_area {
        None => (Kind::Page, if card.has_showcases() { 1150.0 } else { 600.0 }),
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
        Kind::Page | Kind::Docked | Kind::Panel => {}
    }

    // The menu button has the top of a narrow window, and the sides of a wide one.
    let style = CardStyle { kind, is_compact: (window.size() - ROOMY).min_elem() < 0.0, rows: Rows::Roomy };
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
    let style = CardStyle { kind: Kind::Panel, is_compact: true, rows: Rows::fitting(ui, view.theme, card) };
    ui.scope_builder(scope, |ui| framed(ui, view, card, style));
}

pub(super) fn least_panel_height(ui: &Ui, theme: Theme, card: &Card, width: f32) -> f32 {
    Rows::OneLine.panel_height(ui, theme, card, width)
}

fn framed(ui: &mut Ui, view: &mut View, card: &Card, style: CardStyle) {
    let (theme, ink) = (view.theme, view.theme.tone(card.tone));
    let (frame, padding) = match style.kind {
        Kind::Page => (Frame::new(), vec2(12.0, 0.0)),
        Kind::Title => (Frame::new(), vec2(48.0, 0.0)),
        Kind::Dialog => (theme.frame(), style.pick(vec2(16.0, 14.0), vec2(36.0, 26.0))),
        Kind::Docked => (Frame::new(), vec2(18.0, 10.0)),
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

/// The heading and the tabs stay put, and so does the foot. The rest scrolls.
fn contents(ui: &mut Ui, view: &mut View, card: &Card, style: CardStyle, sides: Margin) {
    let (tabs, rest) =
        card.blocks.split_at(card.blocks.iter().take_while(|it| matches!(it, Block::Tabs(_))).count());
    let (body, last_rows, foot) = split_foot(card, rest, style);
    Frame::new().inner_margin(sides).show(ui, |ui| {
        let align = if style.kind == Kind::Panel { Align::LEFT } else { Align::Center };
        ui.with_layout(Layout::top_down(align), |ui| heading(ui, view, card, style));
        blocks::show(ui, view, card, tabs, style);
    });

    let foot_id = ui.scope_id().with("foot");
    let foot_height: f32 = ui.data(|data| data.get_temp(foot_id)).filter(|_| !foot.is_empty()).unwrap_or(0.0);
    let (height, fills) =
        (ui.available_height() - foot_height, card.is_scrollable || style.kind == Kind::Docked);
    scrolling::show(ui, view, height.max(0.0), fills, sides, |ui, view| {
        blocks::show(ui, view, card, body, style);
        if !last_rows.is_empty() {
            ui.scope(|ui| choices::list(ui, view, card, last_rows, style));
        }
    });
    if !foot.is_empty() {
        let shown = Frame::new().inner_margin(sides).show(ui, |ui| {
            foot.iter().for_each(|list| _ = ui.scope(|ui| choices::list(ui, view, card, list, style)));
        });
        let measured = (shown.response.rect.height() + style.gap()).round();
        if measured != foot_height {
            ui.data_mut(|data| data.insert_temp(foot_id, measured));
            ui.ctx().request_discard("a card's foot was measured");
        }
    }
}

/// The blocks and then the choices that scroll, and the lists of choices that stay in view. Those are the last
/// of a scrollable or docked card, and else the ways out, such as Leave, that end a long list of things.
fn split_foot<'a>(
    card: &Card,
    blocks: &'a [Block],
    style: CardStyle,
) -> (&'a [Block], &'a [Choice], Vec<&'a [Choice]>) {
    let as_list = |block: &'a Block| if let Block::Choices(list) = block { Some(&list[..]) } else { None };
    if card.is_scrollable || style.kind == Kind::Docked {
        let (body, foot) = blocks.split_at(blocks.len() - blocks.iter().rev().map_while(as_list).count());
        return (body, &[], foot.iter().filter_map(as_list).collect());
    }
    if let [body @ .., Block::Choices(list)] = blocks
        && matches!(style.kind, Kind::Dialog | Kind::Panel)
        && let Some(last_thing) = list.iter().rposition(|choice| choice.picture.is_some())
        && let (things, ways_out @ ([_] | [_, _])) = list.split_at(last_thing + 1)
    {
        return (body, things, vec![ways_out]);
    }
    (blocks, &[], Vec::new())
}

fn heading(ui: &mut Ui, view: &mut View, card: &Card, style: CardStyle) {
    let theme = view.theme;
    let (text, ink) = (&*card.heading, theme.tone(card.tone));
    let size = match style.kind {
        Kind::Page => style.pick(26.0, 42.0),
        Kind::Title => style.pick(36.0, 64.0),
        Kind::Dialog => style.pick(19.0, 27.0),
        Kind::Docked => 20.0,
        Kind::Panel => 14.0,
    };
    let is_plain = matches!(style.kind, Kind::Dialog | Kind::Docked) && !theme.is_engraved;
    let styled = |size| {
        if is_plain { theme.strong(text, size).extra_letter_spacing(1.5) } else { theme.heading(text, size) }
    };
    // A long one shrinks a little before it wraps.
    let size = size_to_fit(ui, styled(size), size, ui.available_width() - INSET).max((size * 0.7).round());
    let words = ui.label(styled(size).color(ink)).rect;
    if let Some(emblem) = card.emblem {
        let side = (1.15 * size).round();
        let place = Rect::from_center_size(words.left_center() - vec2(0.8 * side, 0.0), Vec2::splat(side));
        view.picture(ui, emblem, side).paint_at(ui, place);
    }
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
