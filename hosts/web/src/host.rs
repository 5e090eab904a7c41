//! The loop: a signal goes to the app, its Scene goes to the page, and after the paint comes the save.
//!
//! Invariant: no timer or frame is pending unless the app asked for one or a save is due. While the board
//! moves, it is painted in the browser's frames, and those build no Scene.

use crate::dom::{Fallible, document, window};
use crate::history::History;
use crate::keyboard::Keyboard;
use crate::pointer::Pointer;
use crate::scripts;
use crate::timer::{Timer, now};
use crate::view::{View, fill_blank_pictures};
use crate::zoom::Zoom;
use js_sys::Function;
use stairwell_app::{App, Signal};
use stairwell_scene::{Millis, Point};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

/// A repaint that is due this soon is left to the browser's next frame, and a later one to a time-out.
const NEXT_FRAME: Millis = 20;
/// A frame that comes earlier than this is passed over, as just after a key or on a fast display.
const EARLIEST_FRAME: Millis = 6;

thread_local! {
    static HOST: RefCell<Option<Host>> = const { RefCell::new(None) };
}

pub struct Host {
    pub app: App,
    pub view: View,
    pub keyboard: Keyboard,
    pub pointer: Pointer,
    pub zoom: Zoom,
    pub history: History,
    wake: Timer,
    save: Timer,
    before_paint: Function,
    frame_requested: bool,
    /// A Scene has been drawn since the browser's last frame.
    has_drawn: bool,
    asked_to_keep_storage: bool,
    /// The page is going, and the app has given up its claim.
    closed: bool,
}

/// Runs `job` on the host. After a panic the host stays borrowed, so a broken game is never saved.
pub fn with(job: impl FnOnce(&mut Host) -> Fallible) {
    HOST.with(|host| {
        if let Ok(Some(host)) = host.try_borrow_mut().as_deref_mut()
            && !host.closed
            && let Err(cause) = job(host)
        {
            crate::show_failure(&cause);
        }
    });
}

/// `job` as a function for the browser to call, which lives as long as the page.
pub fn callback(job: fn(&mut Host) -> Fallible) -> Function {
    Closure::<dyn Fn()>::new(move || with(job)).into_js_value().unchecked_into()
}

impl Host {
    pub fn install(app: App) -> Fallible {
        let mut host = Self {
            app,
            view: View::new()?,
            keyboard: Keyboard::default(),
            pointer: Pointer::new(),
            zoom: Zoom::default(),
            history: History::default(),
            wake: Timer::new(callback(Self::tick)),
            save: Timer::new(callback(Self::after_paint)),
            before_paint: callback(Self::frame),
            frame_requested: false,
            has_drawn: false,
            asked_to_keep_storage: false,
            closed: false,
        };
        host.draw()?;
        HOST.set(Some(host));
        Ok(())
    }

    /// Says whether the app took the signal.
    pub fn signal(&mut self, signal: Signal) -> Fallible<bool> {
        let began = now();
        let taken = self.app.signal(signal, began);
        crate::sound::play(self.app.take_sound(), self.app.volume());
        if taken {
            self.draw()?;
            self.app.signal(Signal::Drawn(began), now());
        } else if signal == Signal::Tick {
            self.paint()?;
        } else {
            self.schedule()?;
        }
        self.app.take_host_request().into_iter().for_each(scripts::fulfil);
        Ok(taken)
    }

    pub fn tick(&mut self) -> Fallible {
        self.signal(Signal::Tick).map(drop)
    }

    /// The mouse is over this cell, or over none.
    pub fn hover(&mut self, cell: Option<Point>) -> Fallible {
        self.view.board.hovered = cell;
        if self.signal(Signal::Hover(cell))? { Ok(()) } else { self.show_tip() }
    }

    /// For when releases will not be reported, as after a loss of focus.
    pub fn let_go(&mut self) -> Fallible {
        self.keyboard = Keyboard::default();
        self.signal(Signal::LetGo).map(drop)
    }

    /// For when the size of the screen, of the board or of a device pixel may have changed.
    pub fn resize(&mut self) -> Fallible {
        self.view.forget_sizes();
        self.draw()
    }

    pub fn save(&mut self) -> Fallible {
        if self.app.save() { self.draw() } else { Ok(()) }
    }

    pub fn close(&mut self) -> Fallible {
        self.app.close();
        self.closed = true;
        Ok(())
    }

    pub fn draw(&mut self) -> Fallible {
        let scene = self.app.scene();
        let speech = self.app.take_speech_beside_focus(&scene);
        self.view.show(scene)?;
        speech.iter().for_each(|sentence| scripts::speak(sentence));
        let turn = self.app.status().map(|status| status.turn);
        self.view.show_progress(turn, self.app.digest())?;
        if turn > Some(0) && !std::mem::replace(&mut self.asked_to_keep_storage, true) {
            scripts::keep_storage();
        }
        self.history.follow(self.app.address(), self.app.can_go_back());
        // Auto-move goes on in a hidden page, which is never painted.
        if document().hidden() {
            self.save.set(Some(now()))?;
        } else {
            self.has_drawn = true;
            self.request_frame()?;
        }
        self.paint()?;
        self.show_tip()
    }

    fn paint(&mut self) -> Fallible {
        self.view.paint(|surface, viewport| self.app.paint(surface, viewport, now()))?;
        self.schedule()
    }

    /// Held keys and auto-move keep to the time-out, as a hidden page has no frames.
    fn schedule(&mut self) -> Fallible {
        if !self.must_repaint_within(NEXT_FRAME) {
            return self.wake.set(self.app.wake_at());
        }
        self.request_frame()?;
        self.wake.set(self.app.update_at())
    }

    fn must_repaint_within(&self, time: Millis) -> bool {
        self.app.repaint_at().is_some_and(|due| due <= now() + time)
    }

    fn request_frame(&mut self) -> Fallible {
        if !std::mem::replace(&mut self.frame_requested, true) {
            window().request_animation_frame(&self.before_paint)?;
        }
        Ok(())
    }

    fn show_tip(&mut self) -> Fallible {
        self.view.board.show_tip(|cell| self.app.describe(cell))
    }

    fn after_paint(&mut self) -> Fallible {
        self.save()?;
        self.view.card.fill_posters()?;
        fill_blank_pictures()
    }

    fn frame(&mut self) -> Fallible {
        if self.must_repaint_within(EARLIEST_FRAME) {
            self.tick()?;
        }
        self.frame_requested = false;
        // A time-out that is set just before a paint fires just after it.
        if std::mem::take(&mut self.has_drawn) {
            self.save.set(Some(now()))?;
        }
        self.schedule()
    }
}
