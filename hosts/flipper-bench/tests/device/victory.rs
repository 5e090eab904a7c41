//! Whole runs, and the budgets that they must keep to.

use crate::pair::{Pair, SAVE, on_the_desktop};
use stairwell_app::{Playback, Replay};
use stairwell_flipper_bench::{Card, Fap};
use stairwell_fliprogue::Press;

/// The original's loaded sections and heap.
const MEMORY: usize = 89_772;
const STACK: usize = 2048;

#[test]
fn a_winning_replay_is_played_by_buttons_to_the_desktops_digest_and_within_the_budgets() {
    let (mut worst_turn, mut worst_floor, mut worst_save, mut stack) = (0, 0, 0, 0);
    for class in ["warrior", "mage"] {
        let file = std::fs::read(format!(
            "{}/../../games/fliprogue/wins/{class}.replay",
            env!("CARGO_MANIFEST_DIR")
        ));
        let replay = Replay::decode(&file.unwrap()).unwrap();
        let mut pair = Pair::start(Card::holding(&[(SAVE, &replay.start().encode())]));
        pair.press(Press::Ok);
        for action in replay.actions() {
            while let Some(press) = pair.twin.press_toward(action) {
                pair.device.take_instructions();
                let response = pair.press_unseen(press);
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
        assert!(pair.device.card().file("hiscores.txt").unwrap().ends_with(b"g\n   Home with the Orb.\n\n"));

        // The fullest save takes the deepest stack to load.
        let mut reloaded = Pair::start(pair.device.card().clone());
        stack = stack.max(pair.device.deepest_stack()).max(reloaded.device.deepest_stack());
        println!(
            "device, instructions to start with all 18 floors saved: {}",
            reloaded.device.take_instructions().from_saving_on
        );
    }
    let memory = Pair::in_a_run().device.memory();
    println!("device, loaded code and data, plus heap: {memory} B {:?}", Fap::built().sections);
    println!("device, deepest stack: {stack} B");
    println!("device, instructions in the worst turn with its frame: {worst_turn}");
    println!(
        "device, instructions in the worst change of floor: {worst_floor}; in the worst save: {worst_save}"
    );
    assert!(memory <= MEMORY && stack <= STACK);
}
