//! The view port. The firmware draws it, and reports its buttons, on a thread of its own.
//!
//! Invariant: the frame is touched only under its mutex, which is never held across a
//! call to the view port; and neither callback waits for the game.

use crate::buttons::press_of;
use crate::record::Record;
use core::ffi::c_void;
use core::mem::MaybeUninit;
use flipperzero_sys as sys;
use stairwell_fliprogue_core::Millis;
use stairwell_fliprogue_core::art::Frame;
use stairwell_fliprogue_core::screens::Press;

const QUEUED_PRESSES: u32 = 8;
const FOREVER: u32 = sys::FuriWaitForever.0;

static mut FRAME: Frame = Frame::BLANK;

pub struct Screen {
    gui: Record<sys::Gui>,
    port: *mut sys::ViewPort,
    mutex: *mut sys::FuriMutex,
    events: *mut sys::FuriMessageQueue,
}

impl Screen {
    pub fn open() -> Self {
        // SAFETY: each callback gets the context that it expects, and both outlive the view port.
        unsafe {
            let (gui, port) = (Record::open(c"gui"), sys::view_port_alloc());
            let mutex = sys::furi_mutex_alloc(sys::FuriMutexTypeNormal);
            let events = sys::furi_message_queue_alloc(QUEUED_PRESSES, size_of::<Press>() as u32);
            sys::view_port_draw_callback_set(port, Some(copy_frame), mutex.cast());
            sys::view_port_input_callback_set(port, Some(queue_event), events.cast());
            sys::gui_add_view_port(gui.service, port, sys::GuiLayerFullscreen);
            Self { gui, port, mutex, events }
        }
    }

    /// It is shown when it is dropped.
    pub fn blank_frame(&self) -> LockedFrame<'_> {
        // SAFETY: the mutex is ours, and is not recursive, so it makes this the only reference to the frame.
        let frame = unsafe {
            sys::furi_mutex_acquire(self.mutex, FOREVER);
            (&raw mut FRAME).as_mut_unchecked()
        };
        frame.clear();
        LockedFrame { screen: self, frame }
    }

    pub fn next_press(&self, timeout: Option<Millis>) -> Option<Press> {
        let mut press = MaybeUninit::uninit();
        // SAFETY: the queue holds presses, and writes one whole when it succeeds.
        unsafe {
            let status =
                sys::furi_message_queue_get(self.events, (&raw mut press).cast(), timeout.unwrap_or(FOREVER));
            (status == sys::FuriStatusOk).then(|| press.assume_init())
        }
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // SAFETY: once the view port is removed, no callback runs, and nothing else uses these.
        unsafe {
            sys::gui_remove_view_port(self.gui.service, self.port);
            sys::view_port_free(self.port);
            sys::furi_message_queue_free(self.events);
            sys::furi_mutex_free(self.mutex);
        }
    }
}

pub struct LockedFrame<'a> {
    screen: &'a Screen,
    pub frame: &'a mut Frame,
}

impl Drop for LockedFrame<'_> {
    fn drop(&mut self) {
        // SAFETY: the mutex is held, and the view port is still open.
        unsafe {
            sys::furi_mutex_release(self.screen.mutex);
            sys::view_port_update(self.screen.port);
        }
    }
}

unsafe extern "C" fn copy_frame(canvas: *mut sys::Canvas, mutex: *mut c_void) {
    // SAFETY: the context is the frame's mutex, which the game holds only while it draws.
    unsafe {
        sys::furi_mutex_acquire(mutex.cast(), FOREVER);
        let dots = (&raw const FRAME).as_ref_unchecked().bytes().as_ptr();
        sys::canvas_draw_xbm(canvas, 0, 0, Frame::WIDTH as usize, Frame::HEIGHT as usize, dots);
        sys::furi_mutex_release(mutex.cast());
    }
}

unsafe extern "C" fn queue_event(event: *mut sys::InputEvent, events: *mut c_void) {
    // SAFETY: the event outlives the call. The context is the queue, which copies the press.
    unsafe {
        if let Some(press) = press_of(&*event) {
            // A full queue drops it sooner than stall the GUI.
            sys::furi_message_queue_put(events.cast(), (&raw const press).cast(), 0);
        }
    }
}
