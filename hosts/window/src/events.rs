//! The event loop: keys, dropped files and waking are handled here, and the rest is left to eframe.
//!
//! Invariant: egui sees a key only while a text field has its focus, so it never presses a button a second time.

use crate::{
    host::Host,
    keys::{KeyAction, Keyboard},
    shutdown::StopSignal,
};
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

    fn draw(&mut self, event_loop: &ActiveEventLoop, id: WindowId) {
        let began = self.host.borrow().now();
        self.host.borrow_mut().await_frame();
        self.host.borrow_mut().tick_if_due();
        self.toolkit.window_event(event_loop, id, WindowEvent::RedrawRequested);
        self.host.borrow_mut().frame_done(began);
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
                let is_typing = self.host.borrow_mut().is_typing();
                if is_typing && event.state.is_pressed() {
                    // The field takes keys only in a frame, and must have had all that came before this one.
                    self.draw(event_loop, id);
                }
                match self.keyboard.action(event, is_typing) {
                    Some(KeyAction::Editing) => {}
                    Some(action) => {
                        if self.host.borrow_mut().on_key(action) {
                            self.redraw();
                        }
                        return;
                    }
                    None => return,
                }
            }
            WindowEvent::DroppedFile(file) => {
                self.host.borrow_mut().take_dropped(file);
                self.redraw();
            }
            WindowEvent::ModifiersChanged(modifiers) => self.keyboard.modifiers = modifiers.state(),
            WindowEvent::Focused(false) => {
                self.keyboard = Keyboard::default();
                self.host.borrow_mut().send(Signal::LetGo);
            }
            WindowEvent::CloseRequested if !self.host.borrow_mut().request_quit() => return self.redraw(),
            WindowEvent::Destroyed => return event_loop.exit(),
            // A redraw comes after all waiting input, so a release always beats the next repeat.
            WindowEvent::RedrawRequested => return self.draw(event_loop, id),
            _ => {}
        }
        self.toolkit.window_event(event_loop, id, event);
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.toolkit.about_to_wait(event_loop);
        let Some(due) = self.host.borrow().wake_at() else { return };
        if due <= Instant::now() {
            self.host.borrow_mut().await_frame();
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
