//! A device with the app running on it: its two threads, its clock and its buttons.

use crate::cpu::{Cpu, Stop};
use crate::firmware::{Callback, EVENT, Firmware, Thread};
use crate::loader_heap::block_size;
use crate::map::{APP_STACK, GUI_STACK};
use crate::{Card, Fap, Signal};

const LONG_PRESS: u32 = 300;
const REPEAT: u32 = 150;
const FOREVER: u32 = u32::MAX;
const WAIT_FOR_INPUT: &str = "furi_message_queue_get";
/// Of the app's stack, in bytes. It is an estimate, as the firmware's own frames cannot be seen here.
const FIRMWARE_STACK: usize = 1024;

/// In the firmware's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Up,
    Down,
    Right,
    Left,
    Ok,
    Back,
}

/// In the firmware's order.
#[derive(Clone, Copy)]
enum Stroke {
    Press,
    Release,
    Short,
    Long,
    Repeat,
}

/// Counts of instructions.
pub struct Work {
    pub before_saving: u64,
    pub from_saving_on: u64,
}

pub struct Device {
    fap: &'static Fap,
    cpu: Cpu,
    firmware: Firmware,
    /// While the app waits for input: the time at which it gives up, if it does.
    deadline: Option<u32>,
    pub has_exited: bool,
    /// How often the app has woken by its own timer.
    pub wakes: u32,
    /// In bytes: the most stack that the app was using when it called the firmware.
    pub deepest_call: usize,
    /// The count of instructions when the app first began to save, in this count.
    first_save_at: Option<u64>,
}

impl Device {
    /// Runs the app until it first waits. `random` is what the hardware's generator gives.
    /// A card that is removed is taken to have been pulled out once the app was loaded from it.
    pub fn start(mut card: Card, random: u32) -> Self {
        let fap = Fap::built();
        fap.assets.unpack(&mut card).expect("the firmware would not start the app");
        let mut device = Self {
            fap,
            cpu: Cpu::new(fap),
            firmware: Firmware::new(fap, card),
            deadline: None,
            has_exited: false,
            wakes: 0,
            deepest_call: 0,
            first_save_at: None,
        };
        device.firmware.random = random;
        device.cpu.start(fap.entry, APP_STACK, [0; 2]);
        device.run_app();
        device
    }

    pub fn tap(&mut self, key: Key) {
        [Stroke::Press, Stroke::Short, Stroke::Release].into_iter().for_each(|stroke| self.send(key, stroke));
    }

    /// Holds a key until it is long, and then for so many repeats.
    pub fn hold(&mut self, key: Key, repeats: u32) {
        self.send(key, Stroke::Press);
        self.wait(LONG_PRESS);
        self.send(key, Stroke::Long);
        for _ in 0..repeats {
            self.wait(REPEAT);
            self.send(key, Stroke::Repeat);
        }
        self.send(key, Stroke::Release);
    }

    pub fn wait(&mut self, time: u32) {
        let until = self.firmware.now + time;
        while let Some(deadline) = self.deadline.filter(|&deadline| deadline <= until && !self.has_exited) {
            (self.firmware.now, self.wakes) = (deadline, self.wakes + 1);
            self.wake_app();
        }
        self.firmware.now = until;
    }

    pub fn now(&self) -> u32 {
        self.firmware.now
    }

    /// As the firmware was last given it: 16 bytes a row, lowest bit leftmost.
    pub fn frame(&self) -> &[u8] {
        &self.firmware.frame
    }

    pub fn card(&mut self) -> &mut Card {
        &mut self.firmware.storage.card
    }

    pub fn led(&self) -> [u8; 3] {
        self.firmware.notifications.led
    }

    pub fn take_signals(&mut self) -> Vec<Signal> {
        std::mem::take(&mut self.firmware.notifications.signals)
    }

    /// Of the app's own code, on both threads, since this was last asked.
    pub fn take_instructions(&mut self) -> Work {
        let total = self.cpu.take_instructions();
        let before_saving = self.first_save_at.take().unwrap_or(total);
        Work { before_saving, from_saving_on: total - before_saving }
    }

    /// In bytes, of the app's own frames on its thread.
    pub fn deepest_stack(&self) -> usize {
        self.cpu.deepest_use_of(APP_STACK)
    }

    /// Loaded code and data, the whole stack, and all that the app has had allocated.
    pub fn memory(&self) -> usize {
        self.fap.memory.resident + block_size(self.fap.stack_size.into()) + self.firmware.heap_bytes
    }

    fn send(&mut self, key: Key, stroke: Stroke) {
        if self.has_exited {
            return;
        }
        self.cpu.write(EVENT, &[0, 0, 0, 0, key as u8, stroke as u8, 0, 0]);
        self.run_on_gui_thread(self.firmware.on_input, EVENT);
        if !self.firmware.events.is_empty() {
            self.wake_app();
        }
    }

    fn wake_app(&mut self) {
        let answer = self.firmware.answer(WAIT_FOR_INPUT, Thread::App, &mut self.cpu);
        self.cpu.answer(answer);
        self.run_app();
    }

    /// Until it waits with nothing queued, or exits.
    fn run_app(&mut self) {
        while let Stop::Called(function) = self.cpu.run() {
            let call = self.fap.functions[function].as_str();
            let depth = self.cpu.use_of(APP_STACK);
            assert!(
                depth + FIRMWARE_STACK <= self.fap.stack_size.into(),
                "{call} was called {depth} B down the stack"
            );
            self.deepest_call = self.deepest_call.max(depth);
            let blocks = call == WAIT_FOR_INPUT && self.firmware.events.is_empty();
            // Draws also come unasked, such as while the app waits for the card.
            let draws = (blocks && self.firmware.draw_requested) || call == "storage_file_open";
            if draws && self.firmware.is_attached && self.firmware.is_mutex_free() {
                self.firmware.draw_requested = false;
                self.run_on_gui_thread(self.firmware.on_draw, EVENT);
            }
            // A save or a load begins by looking about the card. A backdrop is just opened, as part of its turn.
            if call.starts_with("storage_common_") {
                self.first_save_at.get_or_insert(self.cpu.instructions());
            }
            if blocks {
                let timeout = self.cpu.argument(2);
                self.deadline = (timeout != FOREVER).then(|| self.firmware.now + timeout);
                self.firmware.has_started = true;
                return self.firmware.notifications.play_queued(self.fap, &self.cpu);
            }
            let answer = self.firmware.answer(call, Thread::App, &mut self.cpu);
            self.cpu.answer(answer);
        }
        self.has_exited = true;
        self.firmware.assert_nothing_is_held();
    }

    fn run_on_gui_thread(&mut self, callback: Callback, harness: u32) {
        assert!(self.firmware.is_attached, "the app has no view port on the screen");
        let app = self.cpu.suspend();
        self.cpu.start(callback.function, GUI_STACK, [harness, callback.context]);
        while let Stop::Called(function) = self.cpu.run() {
            let answer = self.firmware.answer(&self.fap.functions[function], Thread::Gui, &mut self.cpu);
            self.cpu.answer(answer);
        }
        assert!(self.firmware.is_mutex_free(), "a callback kept the frame's mutex");
        self.cpu.restore(&app);
    }
}
