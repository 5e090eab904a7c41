//! The bottom screen: the games, and the runs that are waiting.
//!
//! Invariant: no run is resumed here, so the picker and Saves are reached even when one cannot be.

use super::dialog::opens;
use super::saves::{save_name, waiting_badge};
use super::{Destination, Dialog, daily, history, more, saves, settings};
use crate::stack::{Context, Transition, backdrop};
use stairwell_scene::{Card, Input};
use stairwell_storage::{SaveList, StoredSave, Wanted};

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
        let save = seed.map_or(list.latest_own(), |seed| list.on_seed(seed, None));
        let badge = save.map(waiting_badge).unwrap_or_default();
        let wanted = seed.cloned().map_or(Wanted::Own, Wanted::Seed);
        let ruleset = save.and_then(StoredSave::dungeon_ruleset);
        let play = Destination { ruleset, ..Destination::new(game, wanted) }.action();
        dialog = dialog.option_with(
            info.name,
            |row| row.detail(info.blurb).badge(badge).picture(info.emblem),
            play,
        );
    }
    for list in lists.iter().filter(|_| seed.is_none()) {
        for (save, slot) in other_saves(list).filter_map(|save| Some((save, save.slot()?))) {
            let ruleset =
                save.dungeon_ruleset().filter(|_| !save.is_seeded()).map(|it| format!("{} rules", it.name));
            let progress = save.waiting().is_none().then(|| save.progress());
            let detail = Vec::from_iter(ruleset.into_iter().chain(progress)).join(" · ");
            dialog = dialog.option_with(
                save_name(save),
                |row| row.detail(detail).badge(waiting_badge(save)).picture(list.factory.info().emblem),
                Destination::of_slot(slot).action(),
            );
        }
    }
    dialog
        .option("Daily dungeon", daily::open)
        .option("Saves", opens(saves::dialog))
        .option("History", opens(history::dialog))
        .option("Settings", opens(settings::dialog))
        .option_if(cx.host.can_quit, "Quit", |_| Transition::Quit)
        .on_input(Input::Menu, opens(more::dialog))
}

/// Those that the game's own row does not open.
fn other_saves(list: &SaveList) -> impl Iterator<Item = &StoredSave> {
    let latest = list.latest_own().map(|save| &save.name);
    let own = list.saves.iter().filter(move |save| !save.is_seeded() && Some(&save.name) != latest);
    let seeded = list.saves.iter().filter(|save| save.is_seeded() && save.may_hold_progress());
    own.chain(seeded.take(SEEDED_RUNS_LISTED))
}
