//! The event loop: keys, dropped files and waking are handled here, and the rest is left to eframe.
//!
//! Invariant: egui never sees a key, so its focus handling cannot press a button
//! a second time.

use crate::{
    host::Host,
    keys::{Keyboard, Stroke},
    signals::StopSignal,
};
use eframe::{EframeWinitApplication, UserEvent};
use stairwell_app::{Edit, Signal};
use std::{
    cell::{OnceCell, RefCell},
    sync::Weak,
    time::Instant,
};
use winit::{
    application::ApplicationHandler,
    event::{Ime, StartCause, WindowEvent},
    event_loop::{ActiveEventLoop, ControlFlow},
    window::{Window, WindowId},
};

pub struct Events<'a, 'app> {
    toolkit: EframeWinitApplication<'a>,
    host: &'a RefCell<Host<'app>>,
    /// Weak, as eframe closes the window by dropping it.
    window: &'a OnceCell<Weak<Window>>,
    keyboard: Keyboard,
    stop: StopSignal,
}

impl<'a, 'app> Events<'a, 'app> {
    pub fn new(
        toolkit: EframeWinitApplication<'a>,
        host: &'a RefCell<Host<'app>>,
        window: &'a OnceCell<Weak<Window>>,
        stop: StopSignal,
    ) -> Self {
        Self { toolkit, host, window, keyboard: Keyboard::default(), stop }
    }

    fn strike(&self, stroke: Option<Stroke>) {
        if stroke.is_some_and(|stroke| self.host.borrow_mut().strike(stroke)) {
            self.redraw();
        }
    }

    fn redraw(&self) {
        if let Some(window) = self.window.get().and_then(Weak::upgrade) {
            window.request_redraw();
        }
    }
}

impl ApplicationHandler<UserEvent> for Events<'_, '_> {
    fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        match &event {
            // winit makes up presses for the keys that were down when focus came.
            WindowEvent::KeyboardInput { is_synthetic: true, .. } => return,
            WindowEvent::KeyboardInput { event, .. } => {
                let is_typing = event.state.is_pressed() && self.host.borrow_mut().is_typing();
                let stroke = self.keyboard.stroke(event, is_typing);
                return self.strike(stroke);
            }
            WindowEvent::Ime(Ime::Preedit(text, _)) => {
                return self.strike(Some(Stroke::Compose(text.clone())));
            }
            WindowEvent::Ime(Ime::Commit(text)) => {
                return self.strike(Some(Stroke::Edit(Edit::Insert(text.clone()))));
            }
            WindowEvent::Ime(Ime::Disabled) => self.strike(Some(Stroke::Compose(String::new()))),
            WindowEvent::DroppedFile(file) => {
                self.host.borrow_mut().take_dropped(file);
                self.redraw();
            }
            WindowEvent::ModifiersChanged(modifiers) => return self.keyboard.modifiers = modifiers.state(),
            WindowEvent::Focused(false) => {
                self.keyboard = Keyboard::default();
                self.host.borrow_mut().send(Signal::LetGo);
            }
            WindowEvent::CloseRequested if !self.host.borrow_mut().request_quit() => return self.redraw(),
            WindowEvent::Destroyed => return event_loop.exit(),
            // A redraw comes after all waiting input, so a release always beats the next repeat.
            WindowEvent::RedrawRequested => {
                let began = self.host.borrow().now();
                self.host.borrow_mut().tick_if_due();
                self.toolkit.window_event(event_loop, id, event);
                self.host.borrow_mut().send(Signal::Drawn(began));
                return;
            }
            _ => {}
        }
        self.toolkit.window_event(event_loop, id, event);
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.toolkit.about_to_wait(event_loop);
        let Some(due) = self.host.borrow().wake_at() else { return };
        if due <= Instant::now() {
            self.redraw();
        } else if !matches!(event_loop.control_flow(), ControlFlow::WaitUntil(sooner) if sooner < due) {
            event_loop.set_control_flow(ControlFlow::WaitUntil(due));
        }
    }

    fn new_events(&mut self, event_loop: &ActiveEventLoop, cause: StartCause) {
        self.toolkit.new_events(event_loop, cause);
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, event: UserEvent) {
        if self.stop.has_come() {
            return event_loop.exit();
        }
        self.toolkit.user_event(event_loop, event);
    }

    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.toolkit.resumed(event_loop);
    }

    fn suspended(&mut self, event_loop: &ActiveEventLoop) {
        self.toolkit.suspended(event_loop);
    }

    fn exiting(&mut self, event_loop: &ActiveEventLoop) {
        self.toolkit.exiting(event_loop);
        // After Cmd+Q the system ends the process from here, and `run` never returns.
        if cfg!(target_os = "macos") && self.window.get().is_some() {
            self.host.borrow_mut().close();
        }
    }
}
