//! The event loop: keys and the alarm are handled here, and the rest is left to eframe.
//!
//! Invariant: egui never sees a key, so its focus handling cannot press a button
//! a second time.

use crate::{host::Host, keys::Keyboard};
use eframe::{EframeWinitApplication, UserEvent};
use stairwell_app::Signal;
use std::{
    cell::{OnceCell, RefCell},
    sync::Weak,
    time::Instant,
};
use winit::{
    application::ApplicationHandler,
    event::{StartCause, WindowEvent},
    event_loop::{ActiveEventLoop, ControlFlow},
    window::{Window, WindowId},
};

pub struct Events<'a, 'app> {
    toolkit: EframeWinitApplication<'a>,
    host: &'a RefCell<Host<'app>>,
    /// Weak, as eframe closes the window by dropping it.
    window: &'a OnceCell<Weak<Window>>,
    keyboard: Keyboard,
}

impl<'a, 'app> Events<'a, 'app> {
    pub fn new(
        toolkit: EframeWinitApplication<'a>,
        host: &'a RefCell<Host<'app>>,
        window: &'a OnceCell<Weak<Window>>,
    ) -> Self {
        Self { toolkit, host, window, keyboard: Keyboard::default() }
    }

    fn send(&self, signal: Option<Signal>) {
        if signal.is_some_and(|signal| self.host.borrow_mut().send(signal)) {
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
                let signal = self.keyboard.signal(event);
                return self.send(signal);
            }
            WindowEvent::ModifiersChanged(modifiers) => return self.keyboard.modifiers = modifiers.state(),
            WindowEvent::Focused(false) => self.send(Some(Signal::LetGo)),
            WindowEvent::Destroyed => return event_loop.exit(),
            // A redraw comes after all waiting input, so a release always beats the next repeat.
            WindowEvent::RedrawRequested => self.host.borrow_mut().tick_if_due(),
            _ => {}
        }
        self.toolkit.window_event(event_loop, id, event);
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.toolkit.about_to_wait(event_loop);
        let Some(alarm) = self.host.borrow().alarm() else { return };
        if alarm <= Instant::now() {
            self.redraw();
        } else if !matches!(event_loop.control_flow(), ControlFlow::WaitUntil(sooner) if sooner < alarm) {
            event_loop.set_control_flow(ControlFlow::WaitUntil(alarm));
        }
    }

    fn new_events(&mut self, event_loop: &ActiveEventLoop, cause: StartCause) {
        self.toolkit.new_events(event_loop, cause);
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, event: UserEvent) {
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
    }
}
