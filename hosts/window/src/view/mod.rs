//! Shows a Scene with egui's widgets, and reports what the pointer does to them.
//!
//! Invariant: a pass that placed something by a stale size is discarded, so no frame flickers.
//! Lengths are in logical pixels unless they say otherwise.

mod banner;
mod board;
mod card;
mod handheld;
mod hud;
mod overlays;
mod pointer;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;
mod zoom;

pub use card::ALL_PAGES;
pub use theme::{colour, install};

use crate::textures::{BoardTexture, Pictures, Posters};
use eframe::egui::{self, Align2, Rect, Ui, Vec2, vec2};
use stairwell_app::{App, Signal};
use stairwell_scene::{Frame, Millis, Minimap, Rgb, Scene};
use theme::Theme;

/// Shows a board of 768 x 512 at just that size, beside a whole HUD.
pub const FIRST_SIZE: Vec2 = vec2(1160.0, 660.0);
pub const SMALLEST_SIZE: Vec2 = vec2(360.0, 520.0);
/// The least that a HUD beside the board needs.
const SMALLEST_WIDE_SIZE: Vec2 = vec2(640.0, 400.0);
/// Between frames of the view's own animations.
const FRAME: Millis = 16;
const ZOOM_STEPS: f32 = 8.0;
const MENU_SIZE: Vec2 = vec2(56.0, 30.0);
/// Between the window's edge and whatever floats near it.
const INSET: f32 = 8.0;

/// What the view keeps from frame to frame.
#[derive(Default)]
pub struct ViewState {
    pub board: BoardTexture,
    pub pointer: pointer::Pointer,
    pub scrolling: card::Scrolling,
    timing: card::Timing,
    banner: banner::BannerTiming,
    zoom: zoom::ZoomGesture,
    pictures: Pictures,
    posters: Posters,
    /// With the map and the backdrop that it was painted from.
    minimap: (BoardTexture, Option<(Minimap, Rgb)>),
    theme: Option<Theme>,
}

#[derive(Default)]
pub struct ViewOutput {
    pub signals: Vec<Signal>,
    /// The text of the card's field, if it was edited.
    pub field: Option<String>,
    /// When the frame will look different though nothing else has changed.
    pub next_frame: Option<Millis>,
}

/// One pass over a Scene.
struct View<'a> {
    scene: &'a Scene,
    app: &'a mut App,
    state: &'a mut ViewState,
    theme: Theme,
    now: Millis,
    /// The part of the zoom that is the setting for text, which the board does not follow.
    text_zoom: f32,
    /// The top right corner of the window, unless the HUD has a place for it.
    menu_rect: Rect,
    save_label: Option<&'a str>,
    /// The save's label hangs from the middle of its top edge.
    label_area: Rect,
    target: pointer::Target,
    output: ViewOutput,
}

pub fn show(ui: &mut Ui, scene: &Scene, app: &mut App, state: &mut ViewState, now: Millis) -> ViewOutput {
    let (theme, text_zoom) = (Theme::of(scene), apply_zoom(ui, scene.text_size));
    if state.theme.replace(theme) != Some(theme) {
        ui.ctx().set_global_style(theme.style());
        ui.reset_style();
    }
    if let Some(warning) = &scene.warning {
        overlays::warning(ui, theme, warning);
    }
    let window = ui.available_rect_before_wrap();
    let corner = Align2::RIGHT_TOP.align_size_within_rect(MENU_SIZE, window.shrink(INSET));
    // The smallest windows need every pixel, and their title has the label too.
    let has_room =
        |least: Vec2| (window.size() - least - vec2(0.0, overlays::SAVE_LABEL_HEIGHT)).min_elem() >= 0.0;
    let view = &mut View {
        scene,
        app,
        state,
        theme,
        now,
        text_zoom,
        menu_rect: corner,
        save_label: scene
            .save_label
            .as_deref()
            .filter(|_| has_room(SMALLEST_SIZE) || has_room(SMALLEST_WIDE_SIZE)),
        label_area: window,
        target: pointer::Target::default(),
        output: ViewOutput::default(),
    };

    let is_handheld = scene.skin.frame() == Some(Frame::Handheld);
    let card = scene.card.as_ref().filter(|card| !(is_handheld && card.is_painted));
    view.state.timing.follow(card, now);
    view.state.banner.follow(scene, now);
    let due_card = card.filter(|_| view.state.timing.is_due(now));
    // A handheld's case has no side to dock to.
    let is_docked = due_card.is_some_and(|card| card.is_docked) && scene.board.is_some() && !is_handheld;
    let behind = &mut widgets::region(ui, "play", window);
    if card.is_some() {
        behind.disable();
    }
    match scene.skin.play_area {
        Some(area) if is_handheld => handheld::show(behind, view, area),
        Some(area) if is_docked => hud::show_without_parts(behind, view, area, card::dock::split(window).0),
        Some(area) => hud::show(behind, view, area),
        None => theme.glow(behind, window, theme.panel),
    }

    let ui = &mut widgets::region(ui, "front", window);
    view.state.scrolling.follow(ui, card);
    match due_card {
        Some(card) if is_docked => card::dock::show(ui, view, card),
        Some(card) => {
            card::show(ui, view, card);
            view.menu_rect = corner;
        }
        None => {}
    }
    if scene.skin.play_area.is_none() {
        overlays::Overlays::new(view, window).notice(ui, view);
    }
    overlays::save_label(ui, view);
    menu_button(ui, view);

    let mut output = std::mem::take(&mut view.output);
    output.signals.extend(view.state.pointer.signals(ui, view.target, now));
    let wakes = [
        state.timing.next_frame(now),
        state.banner.next_frame(now),
        state.pointer.wake_at(),
        handheld::next_pulse(scene.lamp, now),
    ];
    ViewOutput { next_frame: wakes.into_iter().flatten().min(), ..output }
}

/// Where there is no menu, a cross that goes back takes its place.
fn menu_button(ui: &mut Ui, view: &mut View) {
    let (theme, rect) = (view.theme, view.menu_rect);
    let button = |text| egui::Button::new(text).fill(theme.panel);
    if let Some(menu) = &view.scene.menu {
        let button = button(theme.bold(&menu.label, 12.0).color(theme.muted));
        view.button(&mut widgets::cell(ui, rect), &menu.label, menu.input, false, button);
    } else if view.app.can_go_back() {
        let square = rect.with_min_x(rect.right() - rect.height());
        let cross = button(theme.sans("×", 22.0).line_height(Some(26.0)).color(theme.muted));
        if widgets::region(ui, "back", square).put(square, cross).accessible_name("Go back").clicked() {
            view.output.signals.push(Signal::Back);
        }
    }
}

/// Returns the part of the zoom that is due to `text_size`.
fn apply_zoom(ui: &Ui, text_size: u16) -> f32 {
    let (ctx, current) = (ui.ctx(), ui.ctx().zoom_factor());
    let window = ctx.content_rect().size() * current;
    let wanted = zoom(window, text_size);
    if wanted != current {
        ctx.set_zoom_factor(wanted);
        ctx.request_discard("the zoom changed");
    }
    current / zoom(window, 100)
}

/// Text grows in a large window, though more slowly than the board. It follows
/// `text_size` for as long as the window has room for all that it shows.
fn zoom(window: Vec2, text_size: u16) -> f32 {
    let usual = match (window / FIRST_SIZE).min_elem() {
        ..1.4 => 1.0,
        ..1.9 => 1.25,
        _ => 1.5,
    };
    let fitting = (window / SMALLEST_SIZE).min_elem().max((window / SMALLEST_WIDE_SIZE).min_elem());
    // In steps, so that rounding cannot keep it from settling.
    let most = (fitting * ZOOM_STEPS + 0.01).floor() / ZOOM_STEPS;
    (usual * f32::from(text_size) / 100.0).min(most.max(1.0))
}
