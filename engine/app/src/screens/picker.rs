//! The bottom screen: the games, how far the player has come in each, and the way back into the last run.
//!
//! Invariant: no run is resumed here, so the picker and Saves are reached even when one cannot be.

use super::dialog::opens;
use super::saves::{RUN_WAITING, dungeon_name};
use super::{Destination, Dialog, daily, history, more, saves, settings};
use crate::StorageLife;
use crate::stack::{Context, Transition, backdrop};
use stairwell_scene::{Card, ChoiceKind, Input, Showcase, Stat, icon};
use stairwell_storage::{Progress, SaveList, StoredSave, Wanted};

/// If a seed was given without a game, each game is offered on that seed.
pub(crate) fn dialog(cx: &mut Context) -> Dialog {
    let prompt = match &cx.host.offered_seed {
        Some(seed) => format!("Choose a game to play on the seed {seed}."),
        None if cx.host.storage_life == StorageLife::UntilQuit => {
            "Choose a way down. Saves last here until the browser quits.".into()
        }
        None => "Choose a way down. Every turn is saved as you go.".into(),
    };
    let lists: Vec<_> = cx.host.games.iter().map(|&game| SaveList::read(cx.store, game)).collect();
    let mut dialog =
        Dialog::new(Card { emblem: Some(icon::PICTURE), ..Card::new(backdrop::NAME) }.note(prompt));
    if let Some(save) = SaveList::last_under_way(&lists).filter(|_| cx.host.offered_seed.is_none()) {
        dialog = with_continue(dialog, save);
    }
    lists
        .iter()
        .fold(dialog, |dialog, list| with_game(cx, dialog, list))
        .option("Daily dungeon", daily::open)
        .option("Saves", opens(saves::dialog))
        .option("History", opens(history::dialog))
        .option("Settings", opens(settings::dialog))
        .option_if(cx.host.can_quit, "Quit", |_| Transition::Quit)
        .on_input(Input::Menu, opens(more::dialog))
}

/// A waiting run goes on at once. A dungeon between lives opens where it was left, and begins nothing.
fn with_continue(dialog: Dialog, save: &StoredSave) -> Dialog {
    let Some(slot) = save.slot() else { return dialog };
    let detail = format!("{} · {}", dungeon_name(save), save.progress());
    let resume = Destination { skip_title: save.waiting().is_some(), ..Destination::of_slot(slot) };
    dialog.option_with(
        "Continue",
        |row| row.detail(detail).picture(save.factory.info().emblem),
        resume.action(),
    )
}

fn with_game(cx: &mut Context, dialog: Dialog, list: &SaveList) -> Dialog {
    let (info, seed) = (list.factory.info(), cx.host.offered_seed.as_ref());
    let save = seed.map_or(list.latest_own(), |seed| list.on_seed(seed, None));
    let badge = save.and_then(StoredSave::waiting).map_or("", |_| RUN_WAITING);
    let wanted = seed.cloned().map_or(Wanted::Own, Wanted::Seed);
    let ruleset = save.and_then(StoredSave::dungeon_ruleset);

    let Progress { deepest_floor, mut records } = Progress::read(cx.store, list);
    records.extend(deepest_floor.map(|floor| Stat::count("deepest", "Deepest floor", floor)));
    let showcase = ChoiceKind::Showcase(Showcase { poster: info.poster, records });
    dialog.option_with(
        info.name,
        |row| row.detail(info.blurb).badge(badge).kind(showcase),
        Destination { ruleset, ..Destination::new(list.factory, wanted) }.action(),
    )
}
