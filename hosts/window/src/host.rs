//! Stands between the app and the view: passes Signals in, and draws a frame when asked.

use crate::{
    pointer::Pointer,
    sound::Speaker,
    textures::{BoardTexture, Pictures},
    view::{self, Shown},
};
use eframe::egui::{Color32, Ui, ViewportCommand};
use stairwell_app::{App, Signal};
use stairwell_scene::{Millis, Scene};
use std::time::{Duration, Instant};

pub struct Host<'app> {
    app: &'app mut App,
    started: Instant,
    /// When the app wants a [`Signal::Tick`].
    alarm: Option<Millis>,
    scene: Scene,
    /// The app may have changed since `scene` was made and `board` painted.
    stale: bool,
    board: BoardTexture,
    pictures: Pictures,
    pointer: Pointer,
    shown: Shown,
    speaker: Speaker,
}

impl<'app> Host<'app> {
    pub fn new(app: &'app mut App) -> Self {
        Self {
            scene: app.scene(),
            app,
            started: Instant::now(),
            alarm: None,
            stale: false,
            board: BoardTexture::default(),
            pictures: Pictures::default(),
            pointer: Pointer::default(),
            shown: Shown::default(),
            speaker: Speaker::default(),
        }
    }

    /// Says whether a new frame is needed.
    pub fn send(&mut self, signal: Signal) -> bool {
        self.stale |= self.app.signal(signal, self.now());
        self.stale
    }

    /// When a frame is next needed, if no input comes first.
    pub fn alarm(&self) -> Option<Instant> {
        self.alarm
            .into_iter()
            .chain(self.shown.next_frame)
            .min()
            .map(|at| self.started + Duration::from_millis(at))
    }

    pub fn tick_if_due(&mut self) {
        let now = self.now();
        if self.alarm.take_if(|at| *at <= now).is_some() {
            self.app.signal(Signal::Tick, now);
            self.stale = true;
        }
    }

    pub fn background(&self) -> Color32 {
        view::colour(self.scene.palette.page)
    }

    pub fn frame(&mut self, ui: &mut Ui) {
        for event in ui.input(|input| input.events.clone()) {
            let signal = self.pointer.signal(&event, |at| self.shown.input_at(at, self.board.surface()));
            if let Some(signal) = signal.or_else(|| self.shown.requested(&event).map(Signal::Click)) {
                self.send(signal);
            }
        }
        self.refresh_scene(ui);

        let (now, app) = (self.now(), &mut *self.app);
        self.shown = view::draw(ui, &self.scene, &mut self.pictures, now, |ctx, room| {
            self.board.update(ctx, room, |surface| app.paint(surface, room, now))
        });

        self.speaker.play(self.app.take_cue());
        self.alarm = self.app.wake_at();
        if self.app.save() {
            self.stale = true;
            ui.ctx().request_repaint();
        }
        if self.app.is_finished() {
            ui.ctx().send_viewport_cmd(ViewportCommand::Close);
        }
    }

    fn refresh_scene(&mut self, ui: &Ui) {
        if std::mem::take(&mut self.stale) {
            let scene = self.app.scene();
            if scene.title != self.scene.title {
                ui.ctx().send_viewport_cmd(ViewportCommand::Title(scene.title.to_string()));
            }
            self.scene = scene;
            self.board.invalidate();
        }
    }

    fn now(&self) -> Millis {
        self.started.elapsed().as_millis() as Millis
    }
}
