//! A firmware service, held open.

use core::ffi::CStr;
use flipperzero_sys as sys;

pub struct Record<Service> {
    name: &'static CStr,
    pub service: *mut Service,
}

impl<Service> Record<Service> {
    /// # Safety
    /// `name` must be that of a `Service`.
    pub unsafe fn open(name: &'static CStr) -> Self {
        // SAFETY: the name is a C string, and the firmware's services never stop.
        Self { name, service: unsafe { sys::furi_record_open(name.as_ptr()) }.cast() }
    }
}

impl<Service> Drop for Record<Service> {
    fn drop(&mut self) {
        // SAFETY: it was opened once, and is closed once.
        unsafe { sys::furi_record_close(self.name.as_ptr()) }
    }
}
