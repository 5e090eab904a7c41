//! Opens the window, or says why it cannot be opened.

use crate::{events::Events, host::Host, shutdown::StopSignal, view};
use eframe::egui::{self, ViewportBuilder};
use stairwell_app::App;
use stairwell_scene::icon;
use std::{
    any::Any,
    cell::{Cell, OnceCell, RefCell},
    env,
    panic::{self, AssertUnwindSafe},
    sync::Arc,
};
use winit::{
    error::EventLoopError,
    event_loop::{DeviceEvents, EventLoop},
};

const APP_ID: &str = "stairwell";
/// In pixels.
const ICON_SIDE: u32 = 128;
/// No variable names it, and someone who has logged in from afar cannot see it.
const HAS_ONE_DESKTOP: bool = cfg!(any(windows, target_os = "macos"));

/// Why no window could be opened. The app is as it was, and another host can take it.
#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    #[error("there is no display (neither DISPLAY nor WAYLAND_DISPLAY is set)")]
    NoDisplay,
    #[error("the display cannot be reached ({0})")]
    Unreachable(String),
    #[error("the display offers no OpenGL 2 (a graphics driver, such as Mesa's, is needed)")]
    NoOpenGl,
    #[error("the window system did not start ({0})")]
    Failed(String),
}

/// Whether a window is worth trying.
pub fn has_display() -> bool {
    let named = |variable| env::var_os(variable).is_some_and(|value| !value.is_empty());
    if HAS_ONE_DESKTOP {
        !named("SSH_CONNECTION")
    } else {
        ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(named)
    }
}

thread_local! {
    /// Set until the window exists. winit reports a missing library by panicking,
    /// so a panic in that time is an error to return and not a bug to print.
    static OPENING: Cell<bool> = const { Cell::new(false) };
}

/// Plays until the player quits or closes the window. Call it once, on the main thread.
pub fn run(app: &mut App) -> Result<(), WindowError> {
    if !HAS_ONE_DESKTOP && !has_display() {
        return Err(WindowError::NoDisplay);
    }
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if !OPENING.get() && !is_lost_display(panic.payload()) {
            report(panic);
        }
    }));

    OPENING.set(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| play(app)));
    match (outcome, OPENING.replace(false)) {
        (Ok(Err(error)), true) => Err(WindowError::Unreachable(reason(&error))),
        // eframe keeps its error to itself, but all that is left to fail is the drawing context.
        (Ok(Ok(())), true) => Err(WindowError::NoOpenGl),
        (Err(panic), true) => Err(WindowError::Failed(message(&*panic))),
        // Losing the display in play is one more way of closing the window.
        (Ok(_), false) => Ok(()),
        (Err(panic), false) if is_lost_display(&*panic) => Ok(()),
        (Err(panic), false) => panic::resume_unwind(panic),
    }
}

fn play(app: &mut App) -> Result<(), EventLoopError> {
    let event_loop = EventLoop::with_user_event().build()?;
    event_loop.listen_device_events(DeviceEvents::Never);
    let options = eframe::NativeOptions {
        viewport: ViewportBuilder::default()
            .with_title(app.scene().title)
            .with_app_id(APP_ID)
            .with_icon(egui::IconData {
                rgba: icon::PICTURE.surface(ICON_SIDE).rgba().into(),
                width: ICON_SIDE,
                height: ICON_SIDE,
            })
            .with_inner_size(view::FIRST_SIZE)
            .with_min_inner_size(view::SMALLEST_SIZE),
        // Dithering would speckle the board's flat colours.
        dithering: false,
        ..Default::default()
    };
    let stop = StopSignal::watch(event_loop.create_proxy());
    let host = RefCell::new(Host::new(app));
    let window = OnceCell::new();
    let create: eframe::AppCreator = Box::new(|creation| {
        OPENING.set(false);
        view::install(&creation.egui_ctx);
        // Of the title bar. Every game is dark.
        creation.egui_ctx.send_viewport_cmd(egui::ViewportCommand::SetTheme(egui::SystemTheme::Dark));
        window.get_or_init(|| creation.winit_window().map(Arc::downgrade).unwrap_or_default());
        Ok(Box::new(Frames(&host)))
    });
    let toolkit = eframe::create_native(APP_ID, options, create, &event_loop);
    event_loop.run_app(&mut Events::new(toolkit, &host, &window, stop))
}

/// Lends the host to eframe for the length of each frame.
struct Frames<'a, 'app>(&'a RefCell<Host<'app>>);

impl eframe::App for Frames<'_, '_> {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.0.borrow_mut().frame(ui);
    }

    fn raw_input_hook(&mut self, _: &egui::Context, input: &mut egui::RawInput) {
        self.0.borrow_mut().pace_events(&mut input.events);
    }

    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        self.0.borrow().background().to_normalized_gamma_f32()
    }
}

/// The error without the place in winit's source at which it arose.
fn reason(error: &EventLoopError) -> String {
    let text = error.to_string();
    let place_and_cause = text.strip_prefix("os error at ").and_then(|rest| rest.split_once(": "));
    place_and_cause.map_or(&*text, |(_, cause)| cause).to_owned()
}

/// winit unwraps the answers of an X server, so it panics if the server or the window has gone.
fn is_lost_display(panic: &(dyn Any + Send)) -> bool {
    let message = message(panic);
    ["Connection(IoError(", "ConnectionError(IoError(", "X11Error {"]
        .iter()
        .any(|cause| message.contains(cause))
}

fn message(panic: &(dyn Any + Send)) -> String {
    let text = panic.downcast_ref::<String>().map(String::as_str).or_else(|| panic.downcast_ref().copied());
    text.unwrap_or("no reason was given").trim_end_matches('.').to_owned()
}
