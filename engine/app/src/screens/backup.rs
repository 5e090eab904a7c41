//! Making a backup of everything, and restoring one.

use super::leaving::leave;
use super::{Dialog, files};
use crate::settings::{self, restore_settings, settings_for_backup};
use crate::stack::{Context, Transition};
use stairwell_scene::{Block, Card, Entry, Tone};
use stairwell_storage::{Backup, BackupMaker, OpenError, Restored, claim};
use std::cell::RefCell;
use std::rc::Rc;
use std::task::Poll;

pub(super) const MAKE: &str = "Back up everything";
pub(super) const RESTORE: &str = "Restore a backup";

pub(super) fn make(cx: &mut Context) -> Transition {
    cx.save();
    let settings = settings_for_backup(cx.store, cx.host.games);
    match BackupMaker::new(cx.store, cx.host.games, cx.host.clock.today(), settings) {
        Ok(maker) => finish(cx, Rc::new(RefCell::new(maker))),
        Err(cause) => Transition::push(files::not_exported(cause)),
    }
}

fn finish(cx: &mut Context, maker: Rc<RefCell<BackupMaker>>) -> Transition {
    let Poll::Ready(backup) = maker.borrow_mut().finish(cx.store) else {
        let retry = move |cx: &mut Context| finish(cx, maker.clone());
        return Transition::push(Dialog::waiting("One moment", retry));
    };
    let is_behind = cx.session.as_ref().is_some_and(|session| session.loss().is_some());
    let warning = "It lacks the turns of this game that could not be saved. Export this save as well.";
    let name = format!("stairwell-{}.backup", cx.host.clock.today());
    Transition::push(match files::hand_over(cx, name, backup.bytes) {
        Ok(place) => {
            let dialog = Dialog::new(Card::new("Backed up").text(place)).note(backup.contents.join(" "));
            dialog.error(is_behind.then(|| warning.into())).back()
        }
        Err(cause) => files::not_exported(cause),
    })
}

/// Closes the open game, as it holds its profile. Nothing is asked, since no save is lost.
pub(super) fn restore(cx: &mut Context, backup: Backup) -> Transition {
    let backup = Rc::new(backup);
    leave(cx, move |cx| merge(cx, backup.clone()))
}

fn merge(cx: &mut Context, backup: Rc<Backup>) -> Transition {
    // All are asked for at once, so that a store which is slow to answer keeps the player waiting once.
    let refusals: Vec<_> = backup.games().filter_map(|game| claim(cx.store, game).err()).collect();
    let elsewhere = refusals.iter().find(|cause| !matches!(cause, OpenError::Pending));
    let retry = {
        let backup = backup.clone();
        move |cx: &mut Context| merge(cx, backup.clone())
    };
    let release = {
        let backup = backup.clone();
        move |cx: &mut Context| backup.games().for_each(|game| cx.store.release(game.info().id))
    };
    let dialog = match elsewhere {
        Some(cause) => {
            Dialog::warning("Nothing was restored", cause.to_string()).confirm("Try again", retry).back()
        }
        None if refusals.is_empty() => report(cx, &backup),
        None => return Transition::push(Dialog::waiting_or("One moment", retry, release)),
    };
    release(cx);
    Transition::push(dialog)
}

fn report(cx: &mut Context, backup: &Backup) -> Dialog {
    let games = backup.restore(cx.store);
    let of_settings = restore_settings(cx.store, cx.host.games, &backup.settings);
    if of_settings.is_some() {
        let keyboard = std::mem::take(&mut cx.settings.keys.keyboard);
        (*cx.settings, _) = settings::load(cx.store, cx.host.games);
        cx.settings.keys.keyboard = keyboard;
    }
    let entries = games.iter().map(|game| Entry::new(game.game, game.in_words()));
    let entries = entries.chain(of_settings.map(|words| Entry::new("Settings", words))).collect();
    let card = match games.iter().any(Restored::has_failed) {
        true => Card::new("Partly restored").toned(Tone::Danger),
        false => Card::new("Restored"),
    };
    let card = card.note(format!("The backup of {} is merged with what was here.", backup.date));
    Dialog::new(card.with(Block::Entries(entries))).close_with("Continue")
}
