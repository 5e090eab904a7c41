//! The bottom screen: the games, and the runs that are waiting.
//!
//! Invariant: no run is resumed here, so the picker and Saves are reached even when one cannot be.

use super::dialog::opens;
use super::saves::{save_name, waiting_badge};
use super::{Destination, Dialog, history, more, saves, seeds, settings};
use crate::stack::{Context, Transition, backdrop};
use stairwell_scene::{Card, Input};
use stairwell_storage::{SaveList, Slot, Wanted};

/// For each game. Saves lists them all.
const SEEDED_RUNS_LISTED: usize = 3;

/// If a seed was given without a game, each game is offered on that seed.
pub(crate) fn dialog(cx: &mut Context) -> Dialog {
    let seed = cx.host.offered_seed.as_ref();
    let prompt = match seed {
        Some(seed) => format!("Choose a game to play on the seed {seed}."),
        None => "Choose a way down. Every turn is saved as you go.".into(),
    };
    let mut dialog = Dialog::new(Card::new(backdrop::NAME).note(prompt));
    let lists: Vec<_> = cx.host.games.iter().map(|&game| SaveList::read(cx.store, game)).collect();
    for list in &lists {
        let (game, info) = (list.factory, list.factory.info());
        let save = seed.map_or(list.at(&Slot::own(game)), |seed| list.on_seed(seed, None));
        let badge = save.map(waiting_badge).unwrap_or_default();
        let play = Destination::new(game, seed.cloned().map_or(Wanted::Own, Wanted::Seed)).action();
        dialog = dialog.option_with(
            info.name,
            |row| row.detail(info.blurb).badge(badge).picture(info.emblem),
            play,
        );
    }
    for list in lists.iter().filter(|_| seed.is_none()) {
        let seeded = list.saves.iter().filter(|save| save.is_seeded() && save.may_hold_progress());
        for (save, slot) in seeded.filter_map(|save| Some((save, save.slot()?))).take(SEEDED_RUNS_LISTED) {
            let detail = if save.waiting().is_some() { String::new() } else { save.progress() };
            dialog = dialog.option_with(
                save_name(save),
                |row| row.detail(detail).badge(waiting_badge(save)).picture(list.factory.info().emblem),
                Destination::of_slot(slot).action(),
            );
        }
    }
    dialog
        .option("Daily dungeon", opens(seeds::daily))
        .option("Saves", opens(saves::dialog))
        .option("History", opens(history::dialog))
        .option("Settings", opens(settings::dialog))
        .option_if(cx.host.can_quit, "Quit", |_| Transition::Quit)
        .on_input(Input::Menu, opens(more::dialog))
}
