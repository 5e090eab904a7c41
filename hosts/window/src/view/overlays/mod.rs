//! What lies over play and moves none of it: effects, panels, the alarm, the notice and the save's label.
//! The warning is here too, though it takes room of its own.

mod headers;
mod panels;

use super::{
    INSET, View, banner, board,
    theme::{Theme, bold_font},
    widgets::region,
};
use eframe::egui::{
    Align, Align2, Aligned, Atom, Color32, CornerRadius, Frame, Label, Rect, Role, Shape, Stroke, Ui, Vec2,
    WidgetAtom, WidgetInfo, vec2,
};
use stairwell_scene::{CellKind, Light, Point, StatKind, Tone};

pub const SAVE_LABEL_HEIGHT: f32 = 16.0;
const WIDEST_NOTICE: f32 = 620.0;

/// An overlay keeps this many cells from the player, if it can.
const CLEARANCE: f32 = 2.0;
const CORNERS: [Align2; 4] = [Align2::RIGHT_BOTTOM, Align2::LEFT_BOTTOM, Align2::RIGHT_TOP, Align2::LEFT_TOP];
const EDGES: [Align2; 6] =
    [Align2::CENTER_TOP, Align2::CENTER_BOTTOM, Align2::LEFT_TOP, Align2::RIGHT_TOP, CORNERS[1], CORNERS[0]];

/// Places things in an area, each where it hides the least.
pub struct Overlays {
    area: Rect,
    /// What must stay in view: the player's cell and the cursor's.
    pub focus: Vec<Rect>,
    placed: Vec<Rect>,
    /// The monsters and features in sight.
    things: Vec<Rect>,
    /// Where the ribbon and a boss's bar end.
    headers_end: f32,
    /// What a panel may cover if the area is too small for it.
    hud: Option<Rect>,
}

impl Overlays {
    pub fn new(view: &View, area: Rect) -> Self {
        let mut area = area.shrink(INSET);
        if view.save_label.is_some() {
            area.min.y = area.min.y.max(view.label_area.top() + SAVE_LABEL_HEIGHT + INSET / 2.0);
        }
        let (focus, things) = Default::default();
        Self { area, focus, placed: vec![view.menu_rect], things, headers_end: area.top(), hud: None }
    }

    pub fn beside(self, hud: Option<Rect>) -> Self {
        Self { hud, ..self }
    }

    /// Shows all that lies over a board that is shown in `rect`.
    pub fn over_board(mut self, ui: &mut Ui, view: &mut View, rect: Rect) {
        self.ribbon(ui, view, rect);
        let Some(cells) = view.scene.board.as_ref().filter(|_| ui.is_enabled()) else { return };
        self.boss_bar(ui, view);
        let place = |at| board::cell_rect(ui, view.state.board.surface(), rect, at);
        // A panel must not flee from the mouse that is on its way there.
        let cursor = cells.cursor.filter(|&at| view.state.pointer.hovered() != Some(at));
        self.focus.extend(cells.player.into_iter().chain(cursor).map(place));
        for (y, row) in (0..).zip(cells.rows()) {
            let lit = (0..).zip(row).filter(|(_, cell)| cell.light == Light::Lit);
            let things = lit.filter(|(_, cell)| matches!(cell.kind, CellKind::Feature | CellKind::Monster));
            self.things.extend(things.map(|(x, _)| place(Point::new(x, y))));
        }
        self.effects(ui, view);
        banner::show(ui, view, rect, self.headers_end);
        self.panels(ui, view);
        if let Some(text) = &view.scene.alarm {
            self.place(ui, "alarm", &EDGES, |ui| alarm(ui, view.theme, text));
        }
        self.notice(ui, view);
    }

    pub fn notice(&mut self, ui: &mut Ui, view: &View) {
        let (Some(notice), theme) = (&view.scene.notice, view.theme) else { return };
        let edge = Stroke::new(theme.rule.width, theme.panel.lerp_to_gamma(theme.accent, 0.6));
        let size = if self.area.width() < WIDEST_NOTICE { 13.0 } else { 14.0 };
        self.place(ui, "notice", &EDGES, |ui| {
            ui.set_max_width(ui.available_width().min(WIDEST_NOTICE));
            strip(theme, theme.page).stroke(edge).show(ui, |ui| {
                ui.add(Label::new(theme.body(notice, size)).halign(Align::Center));
            });
        });
    }

    fn effects(&mut self, ui: &mut Ui, view: &View) {
        let mut effects = view.scene.stats.iter().filter(|stat| stat.kind == StatKind::Effect).peekable();
        if effects.peek().is_none() {
            return;
        }
        let chips = |ui: &mut Ui| {
            for stat in effects {
                let text = format!("{} {}", stat.label, stat.value);
                let chip = view.theme.badge(text.trim_end(), view.theme.tone(stat.tone));
                let response = ui.add(WidgetAtom::new(Atom::container(chip)));
                response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &text));
            }
        };
        self.place(ui, "effects", &[Align2::LEFT_TOP, Align2::LEFT_BOTTOM], |ui| {
            ui.set_max_width(ui.available_width() - view.menu_rect.width() - INSET);
            ui.spacing_mut().item_spacing = Vec2::splat(4.0);
            ui.horizontal_wrapped(chips);
        });
    }

    /// Adds something at the first of `places` that hides the least, going by its size in the last pass.
    fn place(&mut self, ui: &mut Ui, name: &str, places: &[Align2], add: impl FnOnce(&mut Ui)) {
        let ui = &mut region(ui, name, self.area);
        let id = ui.scope_id();
        let size = ui.data(|data| data.get_temp(id)).unwrap_or_default();
        let harm = |place: &&Align2| {
            let rect = place.align_size_within_rect(size, self.area);
            let hidden = |others: &[Rect], margin: f32| {
                others.iter().filter(|other| other.expand(margin * other.width()).intersects(rect)).count()
            };
            [(&self.focus, 0.0), (&self.placed, 0.0), (&self.things, 0.0), (&self.focus, CLEARANCE)]
                .map(|(others, margin)| hidden(others, margin))
        };
        let best = places.iter().min_by_key(harm).copied().unwrap_or(Align2::CENTER_TOP);
        let rect = Aligned::new(best).show(ui, add).response.rect;
        ui.data_mut(|data| data.insert_temp(id, rect.size()));
        self.placed.push(rect);
    }
}

/// Dark on bright, as nothing else is, and with a warning sign.
pub fn alarm(ui: &mut Ui, theme: Theme, text: &str) {
    const SIGN: Vec2 = vec2(17.0, 15.0);
    let (danger, text) = (theme.tone(Tone::Danger), theme.bold(&text.to_uppercase(), 13.0));
    let mut frame = strip(theme, danger);
    frame.inner_margin.left += SIGN.x as i8 + 6;
    let label = Label::new(text.extra_letter_spacing(1.0).color(theme.page)).extend();
    let rect = frame.show(ui, |ui| ui.add(label)).inner.rect;
    let sign = Align2::RIGHT_CENTER.anchor_size(rect.left_center() - vec2(6.0, 0.0), SIGN);
    let corners = vec![sign.center_top(), sign.right_bottom(), sign.left_bottom()];
    ui.painter().add(Shape::convex_polygon(corners, theme.page, Stroke::NONE));
    ui.painter().text(sign.center_bottom(), Align2::CENTER_BOTTOM, "!", bold_font(10.0), danger);
}

/// A tab that hangs from the top edge.
pub fn save_label(ui: &mut Ui, view: &View) {
    let (Some(label), theme) = (view.save_label, view.theme) else { return };
    let frame = Frame::new().fill(theme.tint(theme.page, theme.accent, 0.14)).inner_margin(vec2(10.0, 0.0));
    let ui = &mut region(ui, "save label", view.label_area);
    Aligned::new(Align2::CENTER_TOP).show(ui, |ui| {
        ui.set_max_width(ui.available_width() / 2.0);
        frame.corner_radius(CornerRadius { sw: 6, se: 6, ..CornerRadius::ZERO }).show(ui, |ui| {
            let text = theme.bold(label, 12.0).line_height(Some(SAVE_LABEL_HEIGHT)).color(theme.accent);
            ui.add(Label::new(text).truncate());
        });
    });
}

/// Across the top of `ui`.
pub fn warning(ui: &mut Ui, theme: Theme, text: &str) {
    let danger = theme.tone(Tone::Danger);
    let frame = strip(theme, theme.tint(theme.page, danger, 0.18)).corner_radius(0);
    let rect = frame.show(ui, |ui| ui.vertical_centered(|ui| ui.label(theme.sans(text, 13.0)))).response.rect;
    ui.painter().hline(rect.x_range(), rect.bottom(), (2.0, danger));
}

fn strip(theme: Theme, fill: Color32) -> Frame {
    Frame::new().fill(fill).corner_radius(theme.radius).inner_margin(vec2(12.0, 3.0))
}
