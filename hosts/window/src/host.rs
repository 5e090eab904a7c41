//! Stands between the app and the view: passes Signals in, and draws a frame when asked.

use crate::{
    clipboard::Clipboard,
    dropped,
    keys::KeyAction,
    sound::Speaker,
    speech::Speech,
    view::{self, ViewState},
};
use eframe::egui::{Color32, Event, Ui, ViewportCommand};
use stairwell_app::{App, Edit, HostRequest, Signal};
use stairwell_scene::{Millis, Scene, Text};
use std::{
    mem,
    ops::Range,
    path::Path,
    time::{Duration, Instant},
};

/// A frame that begins within this time of the last one's end follows straight on.
const BACK_TO_BACK: Millis = 16;

pub struct Host<'app> {
    app: &'app mut App,
    started: Instant,
    /// How far the clock has been put forward, by a window that is not on any screen.
    skipped: Millis,
    /// When the app wants a [`Signal::Tick`].
    tick_at: Option<Millis>,
    scene: Scene,
    /// The app may have changed since `scene` was made.
    stale: bool,
    /// What the window's frame says.
    title: Text,
    /// What the window itself failed to do, until the next press.
    error: Option<String>,
    view: ViewState,
    /// When the view wants another frame.
    frame_at: Option<Millis>,
    /// A frame has been asked for and not drawn. None is while the window is hidden, so time waits too.
    awaits_frame: bool,
    /// What egui has still to be given.
    events: Vec<Event>,
    last_frame: Range<Millis>,
    speaker: Speaker,
    pub speech: Speech,
    clipboard: Clipboard,
}

fn window_title(scene: &Scene) -> Text {
    scene.save_label.as_ref().map_or(scene.title.clone(), |label| format!("{} · {label}", scene.title).into())
}

impl<'app> Host<'app> {
    pub fn new(app: &'app mut App) -> Self {
        let scene = app.scene();
        Self {
            app,
            started: Instant::now(),
            skipped: 0,
            tick_at: None,
            title: scene.title.clone(),
            scene,
            stale: false,
            error: None,
            view: ViewState::default(),
            frame_at: None,
            awaits_frame: false,
            events: Vec::new(),
            last_frame: 0..0,
            speaker: Speaker::default(),
            speech: Speech::default(),
            clipboard: Clipboard::default(),
        }
    }

    /// Says whether the signal meant something, so that a new frame is needed.
    pub fn send(&mut self, signal: Signal) -> bool {
        self.send_at(signal, self.now())
    }

    fn send_at(&mut self, signal: Signal, now: Millis) -> bool {
        if signal == Signal::Back && !self.app.can_go_back() {
            return false;
        }
        let mut changed = self.app.signal(signal, now);
        if matches!(signal, Signal::KeyDown(_) | Signal::Click(_) | Signal::Hold(_)) {
            changed |= self.error.take().is_some();
        }
        if changed {
            self.follow_app();
        }
        changed
    }

    /// Says whether a new frame is needed.
    pub fn on_key(&mut self, action: KeyAction) -> bool {
        // A tip would hide the play of one who has left the mouse lying on the board.
        let had_tip = self.view.pointer.forget_hover();
        match action {
            KeyAction::Signal(signal) => return self.send(signal) || had_tip,
            // A docked card's rows can be reached in no other way, so it has these keys whatever the game binds.
            KeyAction::Page(signal, _) if !self.has_docked_card() && self.send(signal) => {}
            KeyAction::Page(_, pages) => self.view.scrolling.pages += pages,
            KeyAction::Text(text) => self.events.push(Event::Text(text)),
            KeyAction::Paste => match self.clipboard.paste() {
                Ok(text) => self.events.push(Event::Paste(text.trim().to_owned())),
                Err(error) => self.show_error(error),
            },
            KeyAction::Editing => {}
        }
        true
    }

    /// Holds back whatever follows a pointer button's press or release. egui finds what the pointer
    /// is on once a frame, so a quick click would be lost, or land where the pointer went next.
    pub fn pace_events(&mut self, events: &mut Vec<Event>) {
        self.events.append(events);
        let button = self.events.iter().position(|event| matches!(event, Event::PointerButton { .. }));
        events.extend(self.events.drain(..button.map_or(self.events.len(), |at| at + 1)));
    }

    pub fn await_frame(&mut self) {
        self.awaits_frame = true;
    }

    /// To the guard against a double click, frames that hold events back count as one slow frame.
    pub fn frame_done(&mut self, began: Millis) {
        if self.awaits_frame {
            // The window is hidden, and a turn may have been played all the same.
            self.stale |= self.app.save();
            return;
        }
        let continues = !self.events.is_empty() && began <= self.last_frame.end + BACK_TO_BACK;
        self.last_frame = if continues { self.last_frame.start } else { began }..self.now();
        self.send(Signal::Drawn(self.last_frame.start));
    }

    /// Whether a field is open, which may be since the last frame.
    pub fn is_typing(&mut self) -> bool {
        self.refresh_scene();
        self.scene.card.as_ref().is_some_and(|card| card.field().is_some())
    }

    fn has_docked_card(&mut self) -> bool {
        self.refresh_scene();
        self.scene.card.as_ref().is_some_and(|card| card.is_docked)
    }

    pub fn take_dropped(&mut self, file: &Path) {
        self.error = None;
        match dropped::read(file) {
            Ok(bytes) => self.app.take_file(&bytes),
            Err(error) => self.show_error(error),
        }
        self.follow_app();
    }

    /// Says whether the window may close. If not, the player is being asked.
    pub fn request_quit(&mut self) -> bool {
        let may_quit = self.app.request_quit();
        self.follow_app();
        may_quit
    }

    /// Waits for the last turn to be stored.
    pub fn close(&mut self) {
        if let Some(warning) = self.app.close() {
            eprintln!("stairwell: {warning}");
        }
    }

    /// When a frame is next needed, if no input comes first.
    pub fn wake_at(&self) -> Option<Instant> {
        let times = [self.tick_at, self.frame_at];
        let due = times.into_iter().flatten().min().filter(|_| !self.awaits_frame)?;
        Some(self.started + Duration::from_millis(due.saturating_sub(self.skipped)))
    }

    pub fn skip(&mut self, span: Millis) {
        self.skipped += span;
    }

    /// That of the last frame.
    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// Events that are held back go first, so that a quick click on a pad is one step however slow the frame.
    pub fn tick_if_due(&mut self) {
        let now = self.now();
        if self.events.is_empty() && self.tick_at.take_if(|at| *at <= now).is_some() {
            self.send(Signal::Tick);
            self.view.board.invalidate();
        }
    }

    pub fn background(&self) -> Color32 {
        view::colour(self.scene.skin.palette.page)
    }

    /// One of egui's passes. If the pointer did something, another shows its outcome in the same frame.
    pub fn frame(&mut self, ui: &mut Ui) {
        self.awaits_frame = false;
        self.refresh_scene();
        let title = window_title(&self.scene);
        if self.title != title {
            self.title = title;
            ui.ctx().send_viewport_cmd(ViewportCommand::Title(self.title.to_string()));
        }

        let now = self.now();
        let output = view::show(ui, &self.scene, self.app, &mut self.view, now);
        self.frame_at = output.next_frame;
        if !output.signals.is_empty() || output.field.is_some() {
            ui.ctx().request_discard("the app took input");
            ui.ctx().request_repaint();
        }
        if let Some(text) = output.field {
            self.app.edit(Edit::Replace(text));
            self.follow_app();
        }
        for signal in output.signals {
            self.send_at(signal, now);
        }
        self.speech.publish(ui, self.app, &self.title);
        if ui.ctx().will_discard() {
            return;
        }

        self.speaker.play(self.app.take_sound(), self.app.volume());
        self.tick_at = self.app.wake_at();
        if self.app.save() {
            self.stale = true;
            ui.ctx().request_repaint();
        }
        if self.app.is_finished() {
            ui.ctx().send_viewport_cmd(ViewportCommand::Close);
        }
    }

    /// Collects what the app has to give after a change.
    fn follow_app(&mut self) {
        self.stale = true;
        self.speech.listen(self.app);
        // The other requests are made only of a page.
        if let Some(HostRequest::Copy(text)) = self.app.take_host_request()
            && let Err(error) = self.clipboard.copy(text)
        {
            self.show_error(error);
        }
    }

    fn show_error(&mut self, error: impl ToString) {
        self.speech.say(error.to_string());
        (self.error, self.stale) = (Some(error.to_string()), true);
    }

    fn refresh_scene(&mut self) {
        if mem::take(&mut self.stale) {
            self.scene = self.app.scene();
            if let Some(error) = &self.error {
                self.scene.warning = Some(error.clone().into());
            }
            self.view.board.invalidate();
        }
    }

    pub fn now(&self) -> Millis {
        self.started.elapsed().as_millis() as Millis + self.skipped
    }
}
