//! The loop: draw, save, sleep, and tell the app what woke us.

mod keys;
mod mouse;

use crate::{
    backlog::Backlog,
    colour::ColourDepth,
    events::{Event, Events},
    keyboard::{Keyboard, is_ctrl},
    output::Output,
    tty::Tty,
    view::{self, Screen, ViewState},
};
use crossterm::event::Event as Report;
use ratatui::layout::Size;
use stairwell_app::{App, HostRequest, Signal};
use stairwell_scene::{Millis, Text};
use std::{
    io,
    time::{Duration, Instant},
};

/// A flood of input still gets a frame, and a save, after this many events.
const EVENTS_A_FRAME: usize = 256;

pub struct Host<'a> {
    app: &'a mut App,
    tty: &'a Tty,
    depth: ColourDepth,
    output: Output,
    keyboard: Keyboard,
    backlog: Backlog,
    screen: Screen,
    /// When the screen was drawn, unless a key has been played since.
    shown: Option<Instant>,
    /// The heading of the card on the screen. When it changes, the scroll is reset.
    heading: Option<Text>,
    view: ViewState,
    /// The mouse has moved since it was last pressed, so the cell under it is named.
    shows_tooltip: bool,
    /// The host's own notice about the last key or paste.
    hint: Option<&'static str>,
    started: Instant,
    now: Millis,
    stale: bool,
    stopped: bool,
}

impl<'a> Host<'a> {
    pub fn new(app: &'a mut App, tty: &'a Tty) -> Self {
        Self {
            app,
            tty,
            depth: ColourDepth::detect(),
            output: Output::default(),
            keyboard: Keyboard::default(),
            backlog: Backlog::default(),
            screen: Screen::default(),
            shown: None,
            heading: None,
            view: ViewState::default(),
            shows_tooltip: false,
            hint: None,
            started: Instant::now(),
            now: 0,
            stale: true,
            stopped: false,
        }
    }

    pub fn run(mut self, events: &Events) -> io::Result<()> {
        // The first frame shows no new turn, so it need not wait for a new game's first save.
        self.draw()?;
        self.stale = self.app.save();
        while !self.is_over() {
            if std::mem::take(&mut self.stale) {
                self.save_and_draw()?;
            }
            let first = events.wait(self.until_tick());
            for event in first.into_iter().chain(events.waiting()).take(EVENTS_A_FRAME) {
                self.handle(event)?;
                if let Some(HostRequest::Copy(text)) = self.app.take_host_request() {
                    self.tty.copy(&text)?;
                }
                if self.is_over() {
                    return Ok(());
                }
            }
            if self.until_tick() == Some(Duration::ZERO) {
                self.signal(Signal::Tick, Instant::now());
            }
        }
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.stopped || self.app.is_finished()
    }

    /// In that order, so that a kill takes back nothing that has been shown.
    fn save_and_draw(&mut self) -> io::Result<()> {
        self.app.save();
        self.draw()
    }

    fn draw(&mut self) -> io::Result<()> {
        let (width, height) = crossterm::terminal::size()?;
        let mut scene = self.app.scene();
        scene.notice = self.tooltip(&scene).or(self.hint.map(Text::from)).or(scene.notice);
        let heading = scene.card.as_ref().map(|card| card.heading.clone());
        if std::mem::replace(&mut self.heading, heading) != self.heading {
            (self.view.scroll, self.view.is_scrolling) = (0, false);
        }
        self.screen = view::draw(&scene, Size::new(width, height), self.depth, self.view);
        self.view.scroll = self.screen.scroll;
        self.tty.follow_mouse(self.screen.has_cells())?;
        if self.screen.too_small {
            self.let_go();
        }
        if self.tty.is_ours() {
            self.output.show(&self.screen.buffer, &mut io::stdout().lock())?;
        }
        self.shown = Some(Instant::now());
        Ok(())
    }

    fn redraw_all(&mut self) -> io::Result<()> {
        self.output.forget();
        self.save_and_draw()
    }

    fn handle(&mut self, event: Event) -> io::Result<()> {
        match event {
            Event::Terminal(Report::Key(key), _) if is_ctrl(key, 'c') => {
                (self.stopped, self.stale) = (self.app.request_quit(), true);
            }
            Event::Terminal(Report::Key(key), _) if is_ctrl(key, 'l') => self.redraw_all()?,
            #[cfg(unix)]
            Event::Terminal(Report::Key(key), _) if is_ctrl(key, 'z') => self.handle(Event::Suspend)?,
            Event::Terminal(Report::Key(key), at) => self.key(key, at),
            Event::Terminal(Report::Mouse(mouse), at) => self.mouse(mouse, at),
            Event::Terminal(Report::Resize(..), _) => self.redraw_all()?,
            Event::Terminal(Report::FocusLost, _) => self.let_go(),
            Event::Terminal(Report::FocusGained, _) => {}
            Event::Terminal(Report::Paste(text), _) => self.paste(&text),
            #[cfg(unix)]
            Event::Suspend => {
                self.let_go();
                self.app.save();
                self.tty.suspend()?;
                self.redraw_all()?;
            }
            #[cfg(unix)]
            Event::Resumed => {
                self.let_go();
                self.tty.retake()?;
                self.redraw_all()?;
            }
            Event::Stop => self.stopped = true,
            Event::Failed(error) => return Err(error),
        }
        Ok(())
    }

    fn scroll_by(&mut self, rows: i16) {
        self.view.scroll = self.view.scroll.saturating_add_signed(rows);
        (self.view.is_scrolling, self.stale) = (true, true);
    }

    fn let_go(&mut self) {
        let signal = self.keyboard.let_go();
        self.signal(signal, Instant::now());
    }

    fn signal(&mut self, signal: Signal, at: Instant) -> bool {
        self.now = self.clock(at);
        let taken = self.app.signal(signal, self.now);
        self.stale |= taken;
        taken
    }

    fn until_tick(&self) -> Option<Duration> {
        Some(Duration::from_millis(self.app.wake_at()?.saturating_sub(self.clock(Instant::now()))))
    }

    /// The app's clock at `instant`. A key may have arrived before the last Tick, but time only goes forward.
    fn clock(&self, instant: Instant) -> Millis {
        let elapsed = (instant - self.started).saturating_sub(self.backlog.dropped());
        self.now.max(elapsed.as_millis() as Millis)
    }
}
