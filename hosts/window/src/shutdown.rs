//! Turns a signal to end the program into an orderly close, so that queued turns reach the disk.

use eframe::UserEvent;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use winit::event_loop::EventLoopProxy;

#[derive(Clone, Default)]
pub struct StopSignal(Arc<AtomicBool>);

impl StopSignal {
    /// Wakes the event loop when the signal comes. If it cannot be caught, it ends the program as usual.
    #[cfg(unix)]
    pub fn watch(event_loop: EventLoopProxy<UserEvent>) -> Self {
        use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
        let stop = Self::default();
        if let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGTERM]) {
            let has_come = Arc::clone(&stop.0);
            std::thread::spawn(move || {
                signals.forever().next();
                has_come.store(true, Ordering::SeqCst);
                let (viewport_id, when) = (eframe::egui::ViewportId::ROOT, std::time::Instant::now());
                event_loop
                    .send_event(UserEvent::RequestRepaint { viewport_id, when, cumulative_pass_nr: 0 })
                    .ok();
            });
        }
        stop
    }

    #[cfg(not(unix))]
    pub fn watch(_: EventLoopProxy<UserEvent>) -> Self {
        Self::default()
    }

    pub fn has_come(&self) -> bool {
        self.0.load(Ordering::SeqCst)
    }
}
