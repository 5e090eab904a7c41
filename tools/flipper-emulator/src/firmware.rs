//! The stand-in's answers to the app's calls, and its checks on how they are used.

use crate::cpu::Cpu;
use crate::map::{FIRMWARE_DATA, PAGE};
use crate::notifications::Notifications;
use crate::storage::Storage;
use crate::{Card, Fap};
use std::collections::{BTreeMap, VecDeque};

/// The end of the firmware's data, past the imported statics.
pub const EVENT: u32 = FIRMWARE_DATA + PAGE - 64;
const FRAME_BYTES: usize = 1024;
const TIMED_OUT: u32 = -2i32 as u32;
const FULLSCREEN: u32 = 4;
/// A generous figure for the firmware's own record of each object.
const OBJECT_BYTES: usize = 96;
/// Handles are not addresses that the app could follow.
const FIRST_HANDLE: u32 = 0x4000_0000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thread {
    App,
    Gui,
}

#[derive(Clone, Copy, Default)]
pub struct Callback {
    pub function: u32,
    pub context: u32,
}

pub struct Firmware {
    fap: &'static Fap,
    pub now: u32,
    pub random: u32,
    /// What the app holds, by handle: objects by their sort, and services by name.
    held: BTreeMap<u32, String>,
    pub heap_bytes: usize,
    /// The app has waited for input once, so its start-up is over.
    pub has_started: bool,
    mutex_owner: Option<Thread>,
    queue_capacity: usize,
    message_bytes: usize,
    pub events: VecDeque<Vec<u8>>,
    pub is_attached: bool,
    pub on_draw: Callback,
    pub on_input: Callback,
    pub draw_requested: bool,
    pub frame: Vec<u8>,
    pub storage: Storage,
    pub notifications: Notifications,
}

impl Firmware {
    pub fn new(fap: &'static Fap, card: Card) -> Self {
        Self {
            fap,
            now: 0,
            random: 0,
            held: BTreeMap::new(),
            heap_bytes: 0,
            has_started: false,
            mutex_owner: None,
            queue_capacity: 0,
            message_bytes: 0,
            events: VecDeque::new(),
            is_attached: false,
            on_draw: Callback::default(),
            on_input: Callback::default(),
            draw_requested: false,
            frame: vec![0; FRAME_BYTES],
            storage: Storage::new(card),
            notifications: Notifications::default(),
        }
    }

    pub fn is_mutex_free(&self) -> bool {
        self.mutex_owner.is_none()
    }

    pub fn assert_nothing_is_held(&self) {
        assert!(self.held.is_empty(), "the app leaked {:?}", self.held.values());
        assert!(self.notifications.is_idle(), "a sequence was still queued in memory that is now unloaded");
        assert_eq!(self.notifications.led, [0; 3], "the LED was left on");
    }

    pub fn answer(&mut self, call: &str, thread: Thread, cpu: &mut Cpu) -> u32 {
        let [first, second, third] = [0, 1, 2].map(|index| cpu.argument(index));
        let is_brief = matches!(call, "furi_mutex_release" | "furi_get_tick" | "canvas_draw_xbm");
        assert!(is_brief || self.mutex_owner.is_none(), "{call} was called with the frame's mutex held");
        let is_for_gui = is_brief || matches!(call, "furi_mutex_acquire" | "furi_message_queue_put");
        assert!(is_for_gui || thread == Thread::App, "{call} was called on the GUI thread");
        self.check_handle(call, first);
        match call {
            "furi_get_tick" => return self.now,
            "furi_hal_random_get" => return self.random,
            "furi_record_open" => return self.acquire(&cpu.text(first), 0),
            "furi_record_close" => {
                let name = cpu.text(first);
                let handle = self.held.iter().find(|held| *held.1 == name).map(|held| *held.0);
                self.held.remove(&handle.expect("a service was closed that was not open"));
            }
            "view_port_alloc" | "furi_mutex_alloc" | "storage_file_alloc" => {
                return self.acquire(call.trim_end_matches("_alloc"), OBJECT_BYTES);
            }
            "furi_message_queue_alloc" => {
                (self.queue_capacity, self.message_bytes) = (first as usize, second as usize);
                return self
                    .acquire("furi_message_queue", OBJECT_BYTES + self.queue_capacity * self.message_bytes);
            }
            "view_port_free" | "furi_mutex_free" | "furi_message_queue_free" | "storage_file_free" => {
                assert!(
                    !self.is_attached || call == "storage_file_free",
                    "{call} while the GUI could still use it"
                );
                assert!(self.storage.is_closed(), "a file was left open");
                self.held.remove(&first);
            }
            "view_port_draw_callback_set" => self.on_draw = Callback { function: second, context: third },
            "view_port_input_callback_set" => self.on_input = Callback { function: second, context: third },
            "view_port_update" => self.draw_requested = true,
            "gui_add_view_port" => {
                self.is_attached = third & 0xff == FULLSCREEN && self.held[&second] == "view_port"
            }
            "gui_remove_view_port" => assert!(std::mem::take(&mut self.is_attached)),
            "canvas_draw_xbm" => {
                assert_eq!(self.mutex_owner, Some(Thread::Gui), "the frame was drawn without its mutex");
                assert_eq!([second, third, cpu.argument(3), cpu.argument(4)], [0, 0, 128, 64]);
                self.frame = cpu.read(cpu.argument(5), FRAME_BYTES);
            }
            "furi_mutex_acquire" => self.mutex_owner = Some(thread),
            "furi_mutex_release" => {
                assert_eq!(self.mutex_owner.take(), Some(thread), "a mutex was released by another thread")
            }
            "furi_message_queue_put" => {
                assert_eq!(third, 0, "the GUI thread must not wait for the game");
                if self.events.len() == self.queue_capacity {
                    return TIMED_OUT;
                }
                self.events.push_back(cpu.read(second, self.message_bytes));
            }
            "furi_message_queue_get" => match self.events.pop_front() {
                Some(event) => cpu.write(second, &event),
                None => return TIMED_OUT,
            },
            "notification_message" | "notification_message_block" => {
                self.notifications.send(second, self.fap, cpu);
                if call.ends_with("block") {
                    self.notifications.play_queued(self.fap, cpu);
                }
            }
            _ if call.starts_with("storage_") => return self.storage.answer(call, cpu),
            _ => panic!("the stand-in does not know {call}"),
        }
        0
    }

    fn acquire(&mut self, sort: &str, bytes: usize) -> u32 {
        assert!(!self.has_started, "a {sort} was allocated after start-up");
        let handle = self.held.last_key_value().map_or(FIRST_HANDLE, |last| last.0 + 4);
        self.held.insert(handle, sort.into());
        self.heap_bytes += bytes;
        handle
    }

    /// A call's first argument must be the sort of thing that its name says.
    fn check_handle(&self, call: &str, handle: u32) {
        let sort = match call {
            "storage_file_alloc" => "storage",
            _ if call.ends_with("_alloc") => return,
            _ => {
                const SORTS: [&str; 7] = [
                    "view_port",
                    "gui",
                    "furi_mutex",
                    "furi_message_queue",
                    "notification",
                    "storage_file",
                    "storage",
                ];
                let Some(sort) = SORTS.into_iter().find(|sort| call.starts_with(sort)) else { return };
                sort
            }
        };
        assert_eq!(self.held.get(&handle).map(String::as_str), Some(sort), "{call} was given a bad handle");
    }
}
