//! A test bench for `dist/fliprogue.fap`: a loader, an emulated Cortex-M, and a stand-in for the firmware.
//!
//! Invariant: whatever a real device would refuse, crash on or leak is a panic here.

mod api;
mod assets;
mod card;
mod cpu;
mod device;
mod fap;
mod firmware;
mod loader_heap;
mod notifications;
mod storage;

pub use assets::{Assets, NoRoom};
pub use card::{Card, Files};
pub use device::{Device, Key, Work};
pub use fap::Fap;
pub use loader_heap::LoaderMemory;
pub use notifications::Signal;

/// Where the bench puts things. Each is followed by unmapped memory, so that an overrun faults.
mod map {
    /// The app's sections, which the firmware would put on its heap.
    pub const APP: u32 = 0x2000_0000;
    /// Within a branch's reach of the app: one `bx lr` for each function that it imports.
    pub const STUBS: u32 = 0x2010_0000;
    /// The statics that it imports, and what the firmware passes to it.
    pub const FIRMWARE_DATA: u32 = 0x2020_0000;
    pub const APP_STACK: u32 = 0x2030_0000;
    pub const GUI_STACK: u32 = 0x2040_0000;
    pub const PAGE: u32 = 4096;
    /// The space of one import, among the stubs or the statics.
    pub const SLOT: u32 = 32;
}
