//! Stands between the app and the view: passes Signals in, and draws a frame when asked.

use crate::{
    desk::{self, Clipboard},
    keys::Stroke,
    pointer::Pointer,
    sound::Speaker,
    speech::Speech,
    textures::{BoardTexture, Pictures},
    view::{self, Moment, Shown},
};
use eframe::egui::{Color32, Ui, ViewportCommand};
use stairwell_app::{App, Edit, HostRequest, Signal};
use stairwell_scene::{Millis, Scene, Text};
use std::{
    mem,
    path::Path,
    time::{Duration, Instant},
};

pub struct Host<'app> {
    app: &'app mut App,
    started: Instant,
    /// When the app wants a [`Signal::Tick`].
    tick_at: Option<Millis>,
    scene: Scene,
    /// The app may have changed since `scene` was made.
    stale: bool,
    /// What the window's frame says.
    title: Text,
    /// What the window itself failed to do, until the next press.
    trouble: Option<String>,
    moment: Moment,
    board: BoardTexture,
    pictures: Pictures,
    pointer: Pointer,
    shown: Shown,
    speaker: Speaker,
    speech: Speech,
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
            tick_at: None,
            title: scene.title.clone(),
            scene,
            stale: false,
            trouble: None,
            moment: Moment::default(),
            board: BoardTexture::default(),
            pictures: Pictures::default(),
            pointer: Pointer::default(),
            shown: Shown::default(),
            speaker: Speaker::default(),
            speech: Speech::default(),
            clipboard: Clipboard::default(),
        }
    }

    /// Says whether the signal meant something, so that a new frame is needed.
    pub fn send(&mut self, signal: Signal) -> bool {
        let mut changed = self.app.signal(signal, self.now());
        if matches!(signal, Signal::KeyDown(_) | Signal::Click(_) | Signal::Hold(_)) {
            changed |= self.trouble.take().is_some();
        }
        if changed {
            self.follow_app();
        }
        changed
    }

    /// Says whether a new frame is needed.
    pub fn strike(&mut self, stroke: Stroke) -> bool {
        // A tip would hide the play of one who has left the mouse lying on the board.
        let had_tip = self.pointer.rest();
        match stroke {
            Stroke::Signal(signal) => return self.send(signal) || had_tip,
            Stroke::Page(signal, _) if self.send(signal) => {}
            Stroke::Page(_, pages) => self.moment.pages += pages,
            Stroke::Edit(edit) => self.edit(edit),
            Stroke::Compose(text) => self.moment.composing = text,
            Stroke::Paste => match self.clipboard.paste() {
                Ok(text) => self.edit(Edit::Insert(text.trim().to_owned())),
                Err(error) => self.complain(&error),
            },
        }
        true
    }

    /// Whether a field is open, which may be since the last frame.
    pub fn is_typing(&mut self) -> bool {
        self.refresh_scene();
        self.scene.card.as_ref().is_some_and(|card| card.field().is_some())
    }

    pub fn take_dropped(&mut self, file: &Path) {
        self.trouble = None;
        match desk::read_dropped(file) {
            Ok(bytes) => self.app.take_file(&bytes),
            Err(error) => self.complain(&error),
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
        let times = [self.tick_at, self.shown.next_frame, self.pointer.wake_at()];
        times.into_iter().flatten().min().map(|at| self.started + Duration::from_millis(at))
    }

    pub fn tick_if_due(&mut self) {
        let now = self.now();
        if self.tick_at.take_if(|at| *at <= now).is_some() {
            self.send(Signal::Tick);
            self.board.invalidate();
        }
    }

    pub fn background(&self) -> Color32 {
        view::colour(self.scene.skin.palette.page)
    }

    pub fn frame(&mut self, ui: &mut Ui) {
        self.follow_pointer(ui);
        self.refresh_scene();
        let title = window_title(&self.scene);
        if self.title != title {
            self.title = title;
            ui.ctx().send_viewport_cmd(ViewportCommand::Title(self.title.to_string()));
        }

        let (now, app) = (self.now(), &mut *self.app);
        self.moment.now = now;
        self.moment.pointed = self.pointer.hovered().map(|cell| (cell, app.describe(cell)));
        self.shown = view::draw(ui, &self.scene, &mut self.pictures, &self.moment, |ctx, room| {
            self.board.update(ctx, room, |surface| app.paint(surface, room, now))
        });
        self.moment.pages = 0.0;
        self.speech.publish(ui, app);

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

    fn follow_pointer(&mut self, ui: &Ui) {
        let now = self.now();
        for event in ui.input(|input| input.events.clone()) {
            let signals =
                self.pointer.signals(&event, now, |at| self.shown.spot_at(at, self.board.surface()));
            for signal in signals.into_iter().chain(self.shown.requested(&event).map(Signal::Click)) {
                self.send(signal);
            }
        }
        if let Some(signal) = self.pointer.long_press(now) {
            self.send(signal);
        }
    }

    fn edit(&mut self, edit: Edit) {
        self.moment.composing.clear();
        self.app.edit(edit);
        self.follow_app();
    }

    /// Collects what the app has to give after a change.
    fn follow_app(&mut self) {
        self.stale = true;
        self.speech.listen(self.app);
        // The other favours are asked only of a page.
        if let Some(HostRequest::Copy(text)) = self.app.take_host_request()
            && let Err(error) = self.clipboard.copy(text)
        {
            self.complain(&error);
        }
    }

    fn complain(&mut self, error: &desk::Error) {
        self.speech.say(error.to_string());
        (self.trouble, self.stale) = (Some(error.to_string()), true);
    }

    fn refresh_scene(&mut self) {
        if mem::take(&mut self.stale) {
            self.scene = self.app.scene();
            if let Some(trouble) = &self.trouble {
                self.scene.warning = Some(trouble.clone().into());
            }
            self.board.invalidate();
        }
    }

    pub fn now(&self) -> Millis {
        self.started.elapsed().as_millis() as Millis
    }
}
