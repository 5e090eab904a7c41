//! The processor: it runs until the app calls the firmware, and counts what that took.

use crate::Fap;
use crate::map::*;
use std::cell::Cell;
use std::rc::Rc;
use unicorn_engine::unicorn_const::{Arch, Mode, Permission};
use unicorn_engine::{Context, RegisterARM as Register, Unicorn};

const ARGUMENTS: [Register; 4] = [Register::R0, Register::R1, Register::R2, Register::R3];
const BX_LR: [u8; 2] = [0x70, 0x47];
/// Fills the stacks, so that how deep they were used shows afterwards.
const PAINT: u8 = 0xa5;
/// The last stub, to which a thread's first function returns.
const THREAD_END: u32 = STUBS + PAGE - SLOT;
/// Far more than any one stretch takes, so that a loop is a failure and not a hang.
const MOST_INSTRUCTIONS: u64 = 500_000_000;

pub struct Cpu {
    unicorn: Unicorn<'static, ()>,
    instructions: Rc<Cell<u64>>,
    resume_at: u32,
}

/// Why the processor stopped.
pub enum Stop {
    /// By its place in [`Fap::functions`].
    Called(usize),
    Returned,
}

impl Cpu {
    pub fn new(fap: &'static Fap) -> Self {
        let mut unicorn = Unicorn::new(Arch::ARM, Mode::THUMB | Mode::MCLASS).unwrap();
        let stack = vec![PAINT; PAGE as usize];
        let stubs = BX_LR.repeat(PAGE as usize / BX_LR.len());
        for (at, bytes) in [
            (APP, &fap.image),
            (STUBS, &stubs),
            (FIRMWARE_DATA, &vec![0; PAGE as usize]),
            (APP_STACK, &stack),
            (GUI_STACK, &stack),
        ] {
            unicorn.mem_map(at.into(), bytes.len().next_multiple_of(PAGE as usize), Permission::ALL).unwrap();
            unicorn.mem_write(at.into(), bytes).unwrap();
        }
        unicorn
            .add_code_hook(STUBS.into(), (STUBS + PAGE).into(), |unicorn, _, _| unicorn.emu_stop().unwrap())
            .unwrap();

        let instructions = Rc::new(Cell::new(0));
        let (total, mut blocks) = (instructions.clone(), vec![(0, 0); fap.image.len() / 2]);
        let count = move |unicorn: &mut Unicorn<()>, at: u64, size: u32| {
            let start = (at as usize).wrapping_sub(APP as usize);
            let Some(block) = blocks.get_mut(start / 2) else { return };
            if block.0 != size {
                *block = (size, instructions_in(&fap.image[start..][..size as usize]));
            }
            total.set(total.get() + block.1);
            if total.get() > MOST_INSTRUCTIONS {
                unicorn.emu_stop().unwrap();
            }
        };
        unicorn.add_block_hook(count).unwrap();
        Self { unicorn, instructions, resume_at: 0 }
    }

    /// Sets a thread up to call `function`. `stack` is the bottom of its page.
    pub fn start(&mut self, function: u32, stack: u32, arguments: [u32; 2]) {
        let registers = [
            (Register::SP, stack + PAGE),
            (Register::LR, THREAD_END | 1),
            (ARGUMENTS[0], arguments[0]),
            (ARGUMENTS[1], arguments[1]),
        ];
        registers
            .into_iter()
            .for_each(|(register, value)| self.unicorn.reg_write(register, value.into()).unwrap());
        self.resume_at = function;
    }

    pub fn run(&mut self) -> Stop {
        let outcome = self.unicorn.emu_start((self.resume_at | 1).into(), 0, 0, 0);
        let (at, stack) = (self.register(Register::PC), self.register(Register::SP));
        assert!(outcome.is_ok(), "the app crashed with {outcome:?} at {at:#x}, with its stack at {stack:#x}");
        assert!((STUBS..STUBS + PAGE).contains(&at), "the app is in an endless loop at {at:#x}");
        if at == THREAD_END { Stop::Returned } else { Stop::Called(((at - STUBS) / SLOT) as usize) }
    }

    /// Returns from the call that stopped the processor.
    pub fn answer(&mut self, value: u32) {
        self.unicorn.reg_write(ARGUMENTS[0], value.into()).unwrap();
        self.resume_at = self.register(Register::LR);
    }

    pub fn argument(&self, index: usize) -> u32 {
        match ARGUMENTS.get(index) {
            Some(&register) => self.register(register),
            None => self.word(self.register(Register::SP) + 4 * (index - ARGUMENTS.len()) as u32),
        }
    }

    pub fn suspend(&self) -> Context {
        self.unicorn.context_init().unwrap()
    }

    pub fn restore(&mut self, context: &Context) {
        self.unicorn.context_restore(context).unwrap();
    }

    /// Since this was last asked.
    pub fn take_instructions(&self) -> u64 {
        self.instructions.take()
    }

    pub fn instructions(&self) -> u64 {
        self.instructions.get()
    }

    /// In bytes, at this moment.
    pub fn use_of(&self, stack: u32) -> usize {
        (stack + PAGE - self.register(Register::SP)) as usize
    }

    /// In bytes, since the start.
    pub fn deepest_use_of(&self, stack: u32) -> usize {
        self.read(stack, PAGE as usize).into_iter().skip_while(|&byte| byte == PAINT).count()
    }

    pub fn read(&self, at: u32, length: usize) -> Vec<u8> {
        self.unicorn.mem_read_as_vec(at.into(), length).expect("the firmware was given a bad pointer")
    }

    pub fn word(&self, at: u32) -> u32 {
        u32::from_le_bytes(self.read(at, 4).try_into().unwrap())
    }

    pub fn text(&self, at: u32) -> String {
        (at..).map(|at| self.read(at, 1)[0]).take_while(|&byte| byte != 0).map(char::from).collect()
    }

    pub fn write(&mut self, at: u32, bytes: &[u8]) {
        self.unicorn.mem_write(at.into(), bytes).expect("the firmware was given a bad pointer");
    }

    fn register(&self, register: Register) -> u32 {
        self.unicorn.reg_read(register).unwrap() as u32
    }
}

fn instructions_in(mut code: &[u8]) -> u64 {
    /// A first half from here up has a second.
    const WIDE: u8 = 0xe8;
    let mut count = 0;
    while let [_, high, ..] = *code {
        code = code.get(if high >= WIDE { 4 } else { 2 }..).unwrap_or_default();
        count += 1;
    }
    count
}
