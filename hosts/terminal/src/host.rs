//! The loop: draw, save, sleep, and tell the app what woke us.

use crate::{
    backlog::Backlog,
    events::{Event, Events},
    keyboard::{Keyboard, is_ctrl},
    output::Output,
    theme::Depth,
    tty::Tty,
    view::{self, Frame},
};
use crossterm::event::{Event as Report, KeyEvent, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::{Position, Size};
use stairwell_app::{App, Signal};
use stairwell_scene::{KeyCode, Millis};
use std::{
    io,
    time::{Duration, Instant},
};

/// A flood of input still gets a frame, and a save, after this many events.
const EVENTS_A_FRAME: usize = 256;
const WHEEL_ROWS: i16 = 2;
const PAGE_ROWS: i16 = 8;

pub struct Host<'a> {
    app: &'a mut App,
    tty: &'a Tty,
    depth: Depth,
    output: Output,
    keyboard: Keyboard,
    backlog: Backlog,
    /// What is on the screen.
    frame: Frame,
    /// When it got there, unless a key has been played since.
    shown: Option<Instant>,
    /// Where the player has scrolled a card to. Otherwise it follows its selected choice.
    scroll: Option<u16>,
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
            depth: Depth::detect(|name| std::env::var(name).ok()),
            output: Output::default(),
            keyboard: Keyboard::default(),
            backlog: Backlog::default(),
            frame: Frame::default(),
            shown: None,
            scroll: None,
            started: Instant::now(),
            now: 0,
            stale: true,
            stopped: false,
        }
    }

    pub fn run(mut self, events: &Events) -> io::Result<()> {
        while !self.is_over() {
            while self.stale {
                self.draw()?;
                self.stale = self.app.save();
            }
            let first = events.wait(self.until_tick());
            for event in first.into_iter().chain(events.waiting()).take(EVENTS_A_FRAME) {
                self.handle(event)?;
                if self.is_over() {
                    return Ok(());
                }
            }
            if self.until_tick() == Some(Duration::ZERO) {
                self.signal(Signal::Tick, Instant::now());
                self.stale = true;
            }
        }
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.stopped || self.app.is_finished()
    }

    fn draw(&mut self) -> io::Result<()> {
        let (width, height) = crossterm::terminal::size()?;
        self.frame = view::draw(&self.app.scene(), Size::new(width, height), self.depth, self.scroll);
        if self.frame.too_small {
            self.let_go();
        }
        if self.tty.is_ours() {
            self.output.show(&self.frame.buffer, &mut io::stdout().lock())?;
        }
        self.shown = Some(Instant::now());
        Ok(())
    }

    fn redraw_all(&mut self) -> io::Result<()> {
        self.output.forget();
        self.draw()
    }

    fn handle(&mut self, event: Event) -> io::Result<()> {
        match event {
            Event::Terminal(Report::Key(key), _) if is_ctrl(key, 'c') => self.stopped = true,
            Event::Terminal(Report::Key(key), _) if is_ctrl(key, 'l') => self.redraw_all()?,
            #[cfg(unix)]
            Event::Terminal(Report::Key(key), _) if is_ctrl(key, 'z') => self.handle(Event::Suspend)?,
            Event::Terminal(Report::Key(key), at) => self.key(key, at),
            Event::Terminal(Report::Mouse(mouse), at) => self.mouse(mouse, at),
            Event::Terminal(Report::Resize(..), _) => self.redraw_all()?,
            Event::Terminal(Report::FocusLost, _) => self.let_go(),
            Event::Terminal(Report::FocusGained | Report::Paste(_), _) => {}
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

    fn key(&mut self, event: KeyEvent, at: Instant) {
        if self.frame.too_small {
            return;
        }
        for signal in self.keyboard.signals(event) {
            if matches!(signal, Signal::KeyTyped(key) if !self.backlog.admits(key, at, self.shown)) {
                continue;
            }
            let taken = self.signal(signal, at);
            if let Signal::KeyDown(key) | Signal::KeyTyped(key) = signal {
                match key.typed {
                    _ if taken => (self.scroll, self.shown) = (None, None),
                    Some(KeyCode::PageUp) => self.scroll_by(-PAGE_ROWS),
                    Some(KeyCode::PageDown) => self.scroll_by(PAGE_ROWS),
                    _ => {}
                }
            }
        }
    }

    fn mouse(&mut self, event: MouseEvent, at: Instant) {
        match event.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                if let Some(input) = self.frame.input_at(Position::new(event.column, event.row)) {
                    self.scroll = None;
                    self.signal(Signal::Click(input), at);
                }
            }
            MouseEventKind::ScrollUp => self.scroll_by(-WHEEL_ROWS),
            MouseEventKind::ScrollDown => self.scroll_by(WHEEL_ROWS),
            _ => {}
        }
    }

    fn scroll_by(&mut self, rows: i16) {
        self.frame.scroll = self.frame.scroll.saturating_add_signed(rows);
        self.scroll = Some(self.frame.scroll);
        self.stale = true;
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
