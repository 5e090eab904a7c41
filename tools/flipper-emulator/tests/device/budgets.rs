//! A whole run, the hardest turns, and the budgets that they must keep to.

use crate::pair::{GAMES, Pair, SAVE, on_the_desktop};
use stairwell_flipper_emulator::{Card, Fap, LoaderMemory};
use stairwell_fliprogue::replay::decode;
use stairwell_fliprogue_core::content::{Class, FLOORS, Ruleset};
use stairwell_fliprogue_core::rules::World;
use stairwell_fliprogue_core::screens::{HandheldGame, Press};
use stairwell_storage::{Playback, Replay};

/// The target in `docs/dev/performance.md`, loading or running, with the stack. Past 107,520 the app may not start.
const MEMORY: usize = 102_060;
/// For our own frames. The rest of the stack is for its guard, interrupts and switches of thread.
const STACK: usize = 2048;
/// In instructions, which do not vary from run to run.
const TURN: u64 = 1_000_000;
const CHANGE_OF_FLOOR: u64 = 4_000_000;

#[test]
fn the_loaders_peak_is_within_the_memory_budget() {
    let LoaderMemory { peak, cached_symbols, .. } = Fap::built().memory;
    println!("device, peak while loading: {peak} B, with {cached_symbols} symbols cached");
    assert!(peak <= MEMORY);
}

#[test]
fn the_loader_caches_one_symbol_for_each_section_and_import() {
    let fap = Fap::built();
    assert_eq!(fap.memory.cached_symbols, fap.sections.len() + fap.import_count());
}

#[test]
fn a_wild_victory_is_played_by_buttons_to_the_desktops_digest() {
    let replay =
        Replay::decode(include_bytes!("../../../../games/fliprogue/wins/wild-3.replay"), GAMES).unwrap();
    let mut pair = Pair::start(Card::holding(&[(SAVE, &replay.start().encode())]));
    let (mut worst_turn, mut worst_floor, mut worst_save) = (0, 0, 0);
    pair.press(Press::Ok);
    for action in replay.actions().map(|action| decode(action).unwrap()) {
        loop {
            pair.device.take_instructions();
            let response = pair.press_unseen(pair.twin.press_toward(action).unwrap());
            let work = pair.device.take_instructions();
            let worst = if response.is_checkpoint { &mut worst_floor } else { &mut worst_turn };
            (*worst, worst_save) = (work.before_saving.max(*worst), work.from_saving_on.max(worst_save));
            pair.settle(response);
            if response.action.is_some() {
                break;
            }
        }
    }
    let mut playback = Playback::new(replay).unwrap();
    playback.finish().unwrap();
    let stored = on_the_desktop(pair.device.card());
    assert_eq!(stored.digest(), playback.game().digest());
    assert!(stored.status().summary.starts_with("Won"));
    assert!(pair.device.card().file("hiscores-wild.txt").unwrap().ends_with(b"g\n   Home with the Orb.\n\n"));
    assert!(pair.device.card().file("hiscores.txt").unwrap().is_empty());

    let mut reloaded = Pair::start(pair.device.card().clone()).device;
    let (memory, stack) = (pair.device.memory(), pair.device.deepest_stack().max(reloaded.deepest_stack()));
    println!("device, loaded code and data, stack and heap: {memory} B {:?}", Fap::built().sections);
    println!(
        "device, deepest stack: {stack} B, and {} B at a call",
        pair.device.deepest_call.max(reloaded.deepest_call)
    );
    println!("device, instructions in the worst turn with its frame: {worst_turn}");
    println!("device, instructions in the worst change of floor: {worst_floor}");
    println!("device, instructions in the worst save: {worst_save}");
    println!(
        "device, instructions to start with 18 floors saved: {}",
        reloaded.take_instructions().from_saving_on
    );
    assert!(memory <= MEMORY && stack <= STACK && worst_turn <= TURN && worst_floor <= CHANGE_OF_FLOOR);
}

/// The save file of a deep Wild floor that is full of fire, gas and monsters.
fn inferno(seed: u64) -> Vec<u8> {
    let (mut world, mut file) = (Box::new(World::blank()), Vec::new());
    world.begin(seed, Ruleset::Wild, Class::Warrior);
    world.skip_to_floor(FLOORS - 1);
    world.make_an_inferno();
    assert!(world.is_valid());
    HandheldGame::playing(world).write_save_file(&mut |byte| file.push(byte));
    file
}

#[test]
fn a_floor_full_of_fire_gas_and_monsters_takes_its_turns_in_time() {
    let (mut worst, mut stack) = (0, 0);
    for seed in 0..8 {
        let mut pair = Pair::start(Card::holding(&[(SAVE, &inferno(seed))]));
        pair.press(Press::Ok);
        for _ in 0..3 {
            pair.device.take_instructions();
            let response = pair.press_unseen(Press::Ok);
            worst = pair.device.take_instructions().before_saving.max(worst);
            pair.settle(response);
        }
        stack = pair.device.deepest_stack().max(stack);
    }
    println!("device, instructions in the worst turn amid fire and gas: {worst}, with {stack} B of stack");
    assert!(worst <= TURN && stack <= STACK);
}
