//! For a browser that erases a site's storage: saying so once, and the ways round it.

use super::dialog::opens;
use super::{Dialog, backup, files};
use crate::stack::{Context, Transition};
use crate::{HostRequest, StorageLife};
use stairwell_scene::{Block, Card, Entry};
use stairwell_storage::{History, SaveList};

pub(super) const TITLE: &str = "Keep your saves";
/// Its presence says that the player has been told. It goes when the saves do, and they are told again.
const TOLD: &str = "told-of-erasure";

/// For when a game opens, before there is a turn to lose.
pub(super) fn tell_once(cx: &mut Context) -> Transition {
    let life = cx.host.storage_life;
    // Where nothing can be stored, the warning over play says more.
    let is_due =
        life != StorageLife::Lasting && cx.store.read(TOLD) == Ok(None) && cx.store.write(TOLD, b"1").is_ok();
    if !is_due {
        return Transition::Stay;
    }
    Transition::push(Dialog::live(|cx| {
        let dialog =
            Dialog::new(card(cx).note("To see this again, choose More in the menu.")).close_with("Play on");
        with_remedies(cx, dialog)
    }))
}

pub(super) fn dialog(cx: &mut Context) -> Dialog {
    let dialog = Dialog::new(card(cx));
    with_remedies(cx, dialog).option(backup::RESTORE, files::pick_file).back()
}

/// For the start of an installed app or a new tab, whose storage is apart from where the player has been.
pub(crate) fn offer_restoring(cx: &mut Context) -> Transition {
    if has_played(cx) {
        return Transition::Stay;
    }
    let card = Card::new("Played before?")
        .text("Stairwell starts empty here, as the browser keeps your earlier saves apart.")
        .note(format!(
            "To bring them, choose \"{}\" where you played, and restore that file here.",
            backup::MAKE
        ));
    Transition::push(Dialog::new(card).close_with("Start afresh").option(backup::RESTORE, files::pick_file))
}

fn card(cx: &Context) -> Card {
    Card::new(TITLE).text(match cx.host.storage_life {
        StorageLife::UntilQuit => {
            "Inside another site's page, this browser forgets all your saves and progress when it quits."
        }
        _ => "This browser erases all your saves and progress after seven days without a visit.",
    })
}

fn with_remedies(cx: &mut Context, dialog: Dialog) -> Dialog {
    let has_played = has_played(cx);
    let dialog = match cx.host.storage_life {
        StorageLife::UntilQuit => dialog.option_with(
            "Play in a tab of its own",
            |choice| choice.detail("Saves outlast quitting there"),
            move |cx| if has_played { opens(moving_to_tab)(cx) } else { open_tab(cx) },
        ),
        _ => dialog.option_with(
            "Install Stairwell",
            |choice| choice.detail("Keeps your saves, and works offline"),
            opens(installing),
        ),
    };
    dialog.option_if(has_played, backup::MAKE, backup::make)
}

fn moving_to_tab(_: &mut Context) -> Dialog {
    let card = Card::new("A tab of its own")
        .text("The tab has storage of its own. Back up first, and it will ask you for the file.");
    Dialog::new(card).option(backup::MAKE, backup::make).option("Open the tab", open_tab).back()
}

fn open_tab(cx: &mut Context) -> Transition {
    cx.output.request = Some(HostRequest::OpenTab { offers_restoring: has_played(cx) });
    let page = cx.host.page.clone().unwrap_or_default();
    let card = Card::new("Play on in the new tab")
        .text("If none has opened, go to this address:")
        .note(page.clone());
    let copy = move |cx: &mut Context| {
        cx.output.request = Some(HostRequest::Copy(page.clone()));
        Transition::Stay
    };
    Transition::push(Dialog::new(card).option("Copy the address", copy).back())
}

fn installing(cx: &mut Context) -> Dialog {
    let has_played = has_played(cx);
    let install = match cx.host.system.is_touch {
        true => "Tap the browser's Share button, then Add to Home Screen.",
        false => "In Safari's File menu, choose Add to Dock.",
    };
    let mut card = Card::new("Install Stairwell");
    card = match has_played {
        true => card.with(Block::Entries(vec![
            Entry::new("1. Back up", "The app starts with empty storage."),
            Entry::new("2. Install", install),
            Entry::new("3. Restore", "Open the app, and it will ask you for the file."),
        ])),
        false => {
            card.text(install).note("Then play in the app. What you play in this tab stays in this tab.")
        }
    };
    Dialog::new(card).option_if(has_played, backup::MAKE, backup::make).back()
}

fn has_played(cx: &mut Context) -> bool {
    cx.save();
    cx.host.games.iter().any(|&game| {
        let list = SaveList::read(cx.store, game);
        let has_ended_a_run = History::beside(cx.store, &list).runs().next().is_some();
        has_ended_a_run || SaveList::last_under_way(&[list]).is_some()
    })
}
