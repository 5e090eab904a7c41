//! A board in a handheld's case, with the pad beside its screen or under it, whichever leaves the screen larger.

use super::{
    INSET, MENU_SIZE, SMALLEST_SIZE, View, board, colour,
    hud::{beside_handheld, controls},
    overlays::{self, Overlays},
    theme::Theme,
    widgets::region,
};
use eframe::egui::{
    Align, Align2, Aligned, Color32, CornerRadius, Label, Pos2, Rect, Role, Sense, Shadow, Stroke, Ui, Vec2,
    WidgetInfo, emath::GuiRounding, vec2,
};
use stairwell_scene::{Controls, Dock, Lamp, Millis, PlayArea};

const PAD_DIAMETERS: (f32, f32) = (124.0, 224.0);
/// What the name adds to the wall under the screen.
const NAMEPLATE: f32 = 20.0;
/// How far the case and its keys stand out.
const DEPTH: Vec2 = vec2(0.0, 5.0);
const BUTTON: Vec2 = vec2(104.0, 34.0);
/// Of buttons that stand in for the pad.
const LARGEST_BLOCK: Vec2 = vec2(260.0, 160.0);
const PULSE: Millis = 1000;
/// Of the HUD's panel, beside the case and below it.
const PANEL_WIDTHS: (f32, f32) = (250.0, 380.0);
const PANEL_HEIGHTS: (f32, f32) = (170.0, 260.0);
const LEAST_PANEL_COLUMN: f32 = 400.0;
const LEAST_PANEL_STRIP: f32 = 600.0;
const TALLEST_PANEL: f32 = 680.0;
const PANEL_GAP: f32 = 20.0;
/// A window that would leave smaller dots than this has no room for the panel.
const LEAST_DOT: f32 = 2.0;

/// When the lamp next changes, if it pulses.
pub fn next_pulse(lamp: Option<Lamp>, now: Millis) -> Option<Millis> {
    lamp?.ebb.map(|_| (now / PULSE + 1) * PULSE)
}

/// The measures of a case, but for its screen's.
#[derive(Clone, Copy)]
struct Case {
    /// The pad's diameter.
    pad: f32,
    wall: f32,
    bezel: f32,
    /// The keys are beside the screen, and not under it.
    is_wide: bool,
}

impl Case {
    /// The one that leaves the largest whole dots in `space`. `dots` is the screen's size at one device pixel a dot.
    fn fitting(space: Vec2, dots: Vec2) -> Self {
        let pad = (space.max_elem() * 0.19).min(space.min_elem() / 2.0);
        let pad = pad.clamp(PAD_DIAMETERS.0, PAD_DIAMETERS.1).round();
        let wide = Self { pad, wall: (pad / 7.0).round(), bezel: (pad / 9.0).round(), is_wide: true };
        let tall = Self { is_wide: false, ..wide };
        if (wide.dot(space, dots), space.x) > (tall.dot(space, dots), space.y) { wide } else { tall }
    }

    /// The side of a dot in `space`, in whole device pixels.
    fn dot(self, space: Vec2, dots: Vec2) -> f32 {
        ((space - self.margins()) / dots).min_elem().floor()
    }

    /// What the bezel and the nameplate add to the screen.
    fn face(self) -> Vec2 {
        Vec2::splat(2.0 * self.bezel) + vec2(0.0, NAMEPLATE)
    }

    /// What the whole case adds to it.
    fn margins(self) -> Vec2 {
        let keys = (self.pad + self.wall) * if self.is_wide { Vec2::X } else { Vec2::Y };
        self.face() + keys + Vec2::splat(2.0 * self.wall)
    }

    /// Paints the case in `rect`. Returns the places of a screen of this `size`, and of the keys.
    fn paint(self, ui: &Ui, theme: Theme, rect: Rect, size: Vec2) -> (Rect, Rect) {
        let inside = rect.shrink(self.wall);
        let (face, keys) = match self.is_wide {
            true => (Align2::LEFT_CENTER, inside.with_min_x(inside.right() - self.pad)),
            false => (Align2::CENTER_TOP, inside.with_min_y(inside.bottom() - self.pad)),
        };
        let face = face.align_size_within_rect(size + self.face(), inside);
        let screen = Rect::from_min_size(face.min + Vec2::splat(self.bezel), size);
        let radius =
            CornerRadius { se: (2.5 * self.wall) as u8, ..CornerRadius::same((1.4 * self.wall) as u8) };
        let shell = theme.frame().corner_radius(radius);
        let side = shell.fill(darker(theme.panel, 0.45)).stroke(Stroke::NONE);
        ui.painter().extend([side.paint(rect.translate(DEPTH)), shell.shadow(Shadow::NONE).paint(rect)]);
        ui.painter().rect_filled(screen.expand(self.bezel), self.bezel, darker(theme.panel, 0.8));
        (screen, keys)
    }
}

/// The side for the HUD's panel that leaves the larger screen, and what the panel takes of `space` there.
fn dock_panel(space: Vec2, dots: Vec2, scale: f32) -> Option<(Dock, Vec2)> {
    let share = |side: f32, (least, most)| (side / 4.0).clamp(least, most).round() + PANEL_GAP;
    let below = (Dock::Below, share(space.y, PANEL_HEIGHTS) * Vec2::Y);
    let beside = (Dock::Beside, share(space.x, PANEL_WIDTHS) * Vec2::X);
    let sides =
        [(space.x >= LEAST_PANEL_STRIP).then_some(below), (space.y >= LEAST_PANEL_COLUMN).then_some(beside)];
    let dot = |&(_, taken): &(Dock, Vec2)| Case::fitting(space - taken, dots).dot(space - taken, dots);
    sides
        .into_iter()
        .flatten()
        .filter(|side| dot(side) >= LEAST_DOT * scale)
        .max_by_key(|side| dot(side) as u32)
}

pub(super) fn show(ui: &mut Ui, view: &mut View, area: PlayArea) {
    let window = ui.max_rect();
    let free = window.shrink(INSET).with_min_y(window.top() + MENU_SIZE.y + 1.5 * INSET);
    // A row of buttons needs so little height that it stays below in a low window too.
    let dock =
        if area.dock == Dock::Below { Dock::Below } else { area.dock_in(window.width(), window.height()) };
    let legend_height = match free.width() < 600.0 {
        // A warning has taken its room.
        true if window.height() < SMALLEST_SIZE.y => 0.0,
        true => 36.0,
        false => 20.0,
    };
    let hud = match dock {
        Dock::Beside => vec2(BUTTON.x + 2.0 * INSET, legend_height + INSET),
        Dock::Below => vec2(0.0, BUTTON.y + 2.5 * INSET + legend_height),
    };
    let dots = vec2(area.width.into(), area.height.into()) / ui.pixels_per_point();
    let panel =
        view.scene.minimap.as_ref().and_then(|_| dock_panel(free.size() - hud, dots, ui.pixels_per_point()));
    let taken = panel.map_or(Vec2::ZERO, |(_, taken)| taken);
    let space = free.size() - hud - taken;
    let case = Case::fitting(space, dots);
    let size = board::paint(ui, view, space - case.margins());
    let outline = (size + case.margins()).max(Vec2::splat(1.7 * case.pad).min(space));
    let both = Rect::from_center_size(free.center(), outline + hud + taken);
    let whole = Rect::from_min_size(both.min, outline + hud);
    let free = if taken.x > 0.0 { free.with_max_x(whole.right()).with_min_x(whole.left()) } else { free };
    let outline = Rect::from_min_size(whole.min.round(), outline);

    let (screen, keys) = case.paint(ui, view.theme, outline, size);
    // A rim that is lit like the screen keeps the outermost dots readable.
    ui.painter().rect_filled(
        screen.expand(case.bezel / 3.0),
        0,
        colour(view.state.board.surface().backlight()),
    );
    let screen = board::show(ui, view, screen);
    let top = screen.bottom() + case.bezel;
    nameplate(ui, view, screen.with_min_y(top).with_max_y(top + NAMEPLATE + case.wall));
    if controls::pad_of(view.scene).is_empty() {
        // As in a replay. The buttons take the pad's place.
        let size = keys.size().min(LARGEST_BLOCK);
        controls::buttons(ui, view, Rect::from_center_size(keys.center(), size), true);
    } else {
        case_keys(&mut region(ui, "keys", keys), view, case);
        shortcuts(&mut region(ui, "shortcuts", free), view, outline, dock);
    }
    if legend_height > 0.0 {
        let foot = free.with_min_y(whole.bottom() - legend_height + 4.0);
        region(ui, "legend", foot).vertical_centered(|ui| controls::legend(ui, view, Align::Center));
    }

    if let Some((side, _)) = panel {
        let size = match side {
            Dock::Beside => vec2(taken.x - PANEL_GAP, free.height().min(TALLEST_PANEL)),
            Dock::Below => vec2(whole.width().max(LEAST_PANEL_STRIP), taken.y - PANEL_GAP),
        };
        let end = if side == Dock::Beside { Align2::RIGHT_CENTER } else { Align2::CENTER_BOTTOM };
        beside_handheld::show(ui, view, end.align_size_within_rect(size, both).round_ui(), side);
    }
    describe_screen(ui, view, screen, panel.is_some());
    if ui.is_enabled() {
        let mut overlays = Overlays::new(view, window);
        overlays.focus.push(screen);
        overlays.panels(ui, view);
        overlays.notice(ui, view);
    }
}

/// The buttons that the device has no keys for, next to its `case`.
fn shortcuts(ui: &mut Ui, view: &mut View, case: Rect, dock: Dock) {
    let (theme, count) = (view.theme, controls::in_rows(view.scene, false).count() as f32);
    let rect = match dock {
        Dock::Beside => Align2::LEFT_CENTER.anchor_size(
            case.right_center() + 2.0 * INSET * Vec2::X,
            vec2(BUTTON.x, count * (BUTTON.y + 4.0)),
        ),
        Dock::Below => Align2::CENTER_TOP
            .anchor_size(case.center_bottom() + 2.0 * INSET * Vec2::Y, vec2(count * BUTTON.x, BUTTON.y)),
    };
    round_buttons(ui, [theme.page, theme.panel, theme.control], None);
    ui.visuals_mut().override_text_color = Some(theme.muted);
    controls::buttons(ui, view, rect.intersect(ui.max_rect()), false);
}

/// The round pad, and the other keys under it or to its right.
fn case_keys(ui: &mut Ui, view: &mut View, Case { pad: diameter, is_wide, .. }: Case) {
    let (theme, rect) = (view.theme, ui.max_rect());
    let key = Vec2::splat((diameter * 0.28).max(44.0).round());
    let top = if is_wide { (rect.height() - diameter - key.y) / 3.0 } else { 0.0 };
    let pad = Rect::from_min_size(rect.min + vec2(0.0, top.max(0.0)), Vec2::splat(diameter)).shrink(4.0);
    raised(ui, theme, pad, theme.accent);
    ui.painter().circle_stroke(pad.center(), pad.width() / 6.0, (3.0, darker(theme.accent, 0.5)));
    let shades = [Color32::TRANSPARENT, Color32::from_white_alpha(30), Color32::from_black_alpha(50)];
    round_buttons(ui, shades, Some(Stroke::NONE));
    controls::pad(ui, view, pad, true);

    let groups = view.scene.controls.iter().filter(|group| matches!(group, Controls::Case(_)));
    let (corner, step) =
        if is_wide { (Align2::LEFT_BOTTOM, Vec2::X) } else { (Align2::RIGHT_BOTTOM, Vec2::UP) };
    let mut place = corner.align_size_within_rect(key, rect.shrink(4.0));
    for button in groups.flat_map(Controls::buttons) {
        raised(ui, theme, place, theme.control);
        controls::add(ui, view, place, button, theme.heading(&button.label, (key.x / 5.0).round().max(10.0)));
        place = place.translate(step * key * 1.3);
    }
}

/// Makes the buttons of `ui` round, with these fills at rest, hovered and pressed.
fn round_buttons(ui: &mut Ui, fills: [Color32; 3], edge: Option<Stroke>) {
    let widgets = &mut ui.visuals_mut().widgets;
    for (widget, fill) in
        [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active].into_iter().zip(fills)
    {
        (widget.corner_radius, widget.weak_bg_fill) = (u8::MAX.into(), fill);
        widget.bg_stroke = edge.unwrap_or(widget.bg_stroke);
    }
}

/// A disc that stands out of a well.
fn raised(ui: &Ui, theme: Theme, rect: Rect, fill: Color32) {
    let (painter, centre, radius) = (ui.painter(), rect.center(), rect.width() / 2.0);
    painter.circle(centre + DEPTH / 2.0, radius + 6.0, darker(theme.panel, 0.45), theme.hairline);
    painter.circle_filled(centre + DEPTH * 0.8, radius, darker(fill, 0.45));
    painter.circle_filled(centre, radius, fill);
}

/// The lamp, and the game's name or else the alarm.
fn nameplate(ui: &mut Ui, view: &View, rect: Rect) {
    let (scene, theme) = (view.scene, view.theme);
    lamp(ui, view, rect.left_center() + vec2(6.0, 0.0));
    let ui = &mut region(ui, "nameplate", rect.with_min_x(rect.left() + 26.0));
    Aligned::new(Align2::LEFT_CENTER).show(ui, |ui| match &scene.alarm {
        Some(alarm) => overlays::alarm(ui, theme, alarm),
        None => {
            let name = theme.heading(&scene.title, (rect.height() * 0.36).round()).italics();
            let aside = scene.lamp.map_or(&*scene.subtitle, |lamp| lamp.meaning);
            ui.horizontal(|ui| {
                ui.label(name.extra_letter_spacing(3.0));
                ui.add_space(INSET);
                ui.add(Label::new(theme.sans(aside, 12.0).color(theme.muted)).truncate());
            });
        }
    });
}

fn lamp(ui: &Ui, view: &View, centre: Pos2) {
    let (theme, is_ebbing) = (view.theme, view.now / PULSE % 2 == 1);
    let light = view.scene.lamp.map(|lamp| colour(lamp.ebb.filter(|_| is_ebbing).unwrap_or(lamp.colour)));
    if let Some(light) = light {
        theme.glow(ui, Rect::from_center_size(centre, Vec2::splat(30.0)), light);
    }
    ui.painter().circle(
        centre,
        6.0,
        light.unwrap_or(darker(theme.panel, 0.3)),
        (2.0, darker(theme.panel, 0.6)),
    );
}

/// Gives a screen reader the stats, log and card that the game paints on the screen.
/// The HUD's panel has the first two already.
fn describe_screen(ui: &Ui, view: &mut View, screen: Rect, has_panel: bool) {
    let (scene, card) = (view.scene, view.scene.card.as_ref().filter(|card| card.is_painted));
    let stats = scene.stats.iter().map(|stat| format!("{} {}", stat.label, stat.value).into());
    let log = scene.prompt.iter().chain(scene.log.iter().map(|line| &line.text)).cloned();
    let on_card =
        card.into_iter().flat_map(|card| [card.heading.clone()].into_iter().chain(card.paragraphs()));
    for (index, text) in stats.chain(log).filter(|_| !has_panel).chain(on_card).enumerate() {
        let response = ui.interact(screen, ui.scope_id().with(index), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &text));
    }
    for choice in card.into_iter().flat_map(|card| card.tabs().chain(card.choices())) {
        // It has no area, so no pointer can press it.
        let nowhere = Rect::from_pos(ui.ctx().content_rect().min - Vec2::ONE);
        let response = ui.interact(nowhere, ui.scope_id().with(choice.input), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, choice.in_words()));
        view.report(&response, choice.input, choice.selected);
    }
}

fn darker(fill: Color32, share: f32) -> Color32 {
    fill.lerp_to_gamma(Color32::BLACK, share)
}
