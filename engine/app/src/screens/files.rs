//! The screens for exporting and importing saves and replays.

use super::dialog::{MenuAction, opens};
use super::leaving::leave;
use super::replay::{Exit, Viewer};
use super::save_edits::{edit_saves, offer_to_play, replacement_question};
use super::{Dialog, backup, challenge, history, saves};
use crate::HostRequest;
use crate::stack::{Context, Transition};
use stairwell_scene::{Card, Field, GameFactory};
use stairwell_storage::{
    Backup, Challenge, ChallengeError, Export, Import, Replay, SaveError, SaveList, StoreError, StoredSave,
};
use std::fmt::Display;

const LONGEST_PATH: usize = 1024;

pub(super) fn dialog(cx: &mut Context) -> Dialog {
    cx.save();
    let card = Card::new("Export and import").note(
        "A save carries a game to another device, with your Kodex or scores. A replay shows a run to anyone. \
         A backup holds everything.",
    );
    let mut dialog = Dialog::new(card).option("Import a save or a replay", pick_file);
    if let Some(session) = &cx.session {
        dialog = dialog.option_if(session.is_stored(), "Export this save", export_open_save);
        if let Some(run) = session.run_number() {
            dialog = dialog.option("Export this run's replay", export_replay(session.slot().factory, run));
        }
    }
    let export = if cx.session.is_some() { "Export another save" } else { "Export a save" };
    dialog
        .option(export, opens(saves::dialog))
        .option("Export a past run's replay", opens(history::dialog))
        .option(backup::MAKE, backup::make)
        .option(backup::RESTORE, pick_file)
        .back()
}

/// Plays a replay, imports a save, restores a backup, or offers a challenge.
pub(crate) fn open_file(cx: &mut Context, bytes: &[u8]) -> Transition {
    let cause = if bytes.starts_with(Replay::MAGIC) {
        match Viewer::decode(bytes, cx.host.games, Exit::Back) {
            Ok(viewer) => return Transition::push(viewer),
            Err(cause) => cause.to_string(),
        }
    } else if bytes.starts_with(Backup::MAGIC) {
        match Backup::decode(bytes, cx.host.games) {
            Ok(backup) => return backup::restore(cx, backup),
            Err(cause) => cause.to_string(),
        }
    } else {
        match Import::check(bytes, cx.host.games, cx.host.clock) {
            Ok(file) => return offer_import(cx, file),
            Err(SaveError::Foreign) => match Challenge::read(bytes, cx.host.games) {
                Err(ChallengeError::Missing | ChallengeError::TextTooLong) => {
                    "is not a save, a backup, a replay or a challenge of Stairwell".into()
                }
                read => return challenge::open(read),
            },
            Err(cause) => cause.to_string(),
        }
    };
    Transition::push(Dialog::warning("Nothing was imported", format!("The file {cause}.")).back())
}

pub(super) fn export_open_save(cx: &mut Context) -> Transition {
    let Some(export) = cx.session.as_ref().map(|session| session.export()) else { return Transition::Stay };
    Transition::push(write_save(cx, &export))
}

pub(super) fn export_save(cx: &mut Context, save: &StoredSave) -> Transition {
    if saves::is_open(cx, save) {
        return export_open_save(cx);
    }
    let list = SaveList::read(cx.store, save.factory);
    Transition::push(match Export::of_stored(cx.store, &list, save) {
        Ok(export) => write_save(cx, &export),
        // Someone may be able to repair it.
        Err(cause) => match cx.store.read(&save.name) {
            Ok(Some(bytes)) => write_file(cx, format!("{}-unreadable.save", save.factory.info().id), bytes),
            _ => not_exported(cause),
        },
    })
}

pub(super) fn export_replay(game: &'static dyn GameFactory, run: u32) -> impl MenuAction {
    move |cx: &mut Context| {
        history::with_replay(cx, game, run, move |cx, bytes| {
            Transition::push(write_file(cx, format!("{}-run-{run}.replay", game.info().id), bytes))
        })
    }
}

fn write_save(cx: &mut Context, export: &Export) -> Dialog {
    let name = format!("{}-{}.save", export.stem(), cx.host.clock.today());
    write_file(cx, name, export.bytes()).note(format!("It is {}.", export.describe()))
}

pub(super) fn write_file(cx: &mut Context, name: String, bytes: Vec<u8>) -> Dialog {
    match hand_over(cx, name, bytes) {
        Ok(place) => Dialog::new(Card::new("Exported").text(place)).back(),
        Err(cause) => not_exported(cause),
    }
}

/// Gives the player a file, and says where to find it.
pub(super) fn hand_over(cx: &mut Context, name: String, bytes: Vec<u8>) -> Result<String, StoreError> {
    if cx.host.page.is_none() {
        return cx.store.export_file(&name, &bytes).map(|path| format!("The file is {path}"));
    }
    let place = format!("Look for {name} among your downloads.");
    cx.output.request = Some(HostRequest::Download { name, bytes });
    Ok(place)
}

pub(super) fn not_exported(cause: impl Display) -> Dialog {
    Dialog::warning("Nothing was exported", format!("That failed: {cause}.")).back()
}

pub(super) fn pick_file(cx: &mut Context) -> Transition {
    if cx.host.page.is_none() {
        return Transition::push(ask_for_path(""));
    }
    cx.output.request = Some(HostRequest::PickFile);
    Transition::Stay
}

fn ask_for_path(typed: &str) -> Dialog {
    let field = Field { label: "File".into(), value: typed.into(), longest: LONGEST_PATH };
    Dialog::new(
        Card::new("Import").note("Type or paste the path of a save, a backup, a replay or a challenge."),
    )
    .field(field, "Open", submit_path)
    .back()
}

fn submit_path(cx: &mut Context, path: &str) -> Transition {
    if path.trim().is_empty() {
        return Transition::replace(ask_for_path(""));
    }
    match cx.store.import_file(path) {
        Ok(bytes) => Transition::Pop.then(move |cx| open_file(cx, &bytes)),
        Err(cause) => {
            Transition::replace(ask_for_path(path).error(Some(format!("That will not do: {cause}."))))
        }
    }
}

fn offer_import(cx: &mut Context, file: Import) -> Transition {
    cx.save();
    let Some(replacement) = file.replacement(cx.store) else { return import(cx, &file) };
    let question = replacement_question("The file holds", replacement);
    Transition::push(question.confirm("Replace it", move |cx| import(cx, &file)))
}

fn import(cx: &mut Context, file: &Import) -> Transition {
    let (game, copy) = (file.factory(), file.clone());
    let retry = move |cx: &mut Context| import(cx, &copy);
    if saves::has_open(cx, game) {
        return leave(cx, retry);
    }
    match edit_saves(cx, game, retry, |editor| editor.import(file)) {
        Ok(slot) => {
            offer_to_play(Card::new("Imported").text(format!("It is {}.", file.describe())), game, slot)
        }
        Err(refusal) => refusal,
    }
}
