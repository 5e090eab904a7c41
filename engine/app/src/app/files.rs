//! The screens for exporting and importing saves and replays.

use super::saves::{replacement_question, resume};
use super::{App, HistoryDeed, SavesAction, Screen};
use crate::dialog::{Deed, Dialog};
use crate::{Export, HostRequest, Import, Replay, SaveError, SaveList, StoredSave};
use stairwell_catalogue::GAMES;
use stairwell_scene::{Block, Card, Field, GameFactory, Tone};
use stairwell_storage::Slot;

const LONGEST_PATH: usize = 1024;
const FILES: Deed = Deed::File(FileDeed::Show);

#[derive(Clone)]
pub(crate) enum FileDeed {
    Show,
    ExportOpenSave,
    ExportSave(Box<StoredSave>),
    /// The run's number, and where to go back to.
    ExportReplay(&'static dyn GameFactory, u32, Box<Deed>),
    Pick,
    TakePath,
    Import(Box<Import>),
}

impl App {
    /// Takes a save or a replay that the player picked or dropped.
    pub fn take_file(&mut self, bytes: &[u8]) {
        self.stop_moving();
        if matches!(self.screen, Screen::Claiming(_)) {
            self.show_picker();
        }
        let taken = if bytes.starts_with(Replay::MAGIC) {
            self.watch(bytes, Deed::Dismiss).map(|()| None).map_err(|cause| cause.to_string())
        } else {
            match Import::check(bytes, GAMES, self.clock) {
                Ok(import) => Ok(self.offer_import(import)),
                Err(SaveError::Foreign) => Err("is neither a save nor a replay of Stairwell".into()),
                Err(cause) => Err(cause.to_string()),
            }
        };
        self.dialog = taken.unwrap_or_else(|cause| {
            Some(
                Dialog::trouble("Nothing was imported", &format!("The file {cause}.")).or_back(Deed::Dismiss),
            )
        });
    }

    /// `typed` is what the dialog's field held.
    pub(super) fn transfer(&mut self, deed: FileDeed, typed: &str) {
        self.dialog = match deed {
            FileDeed::Show => Some(self.files()),
            FileDeed::ExportOpenSave => self
                .session()
                .map(|open| open.export())
                .map(|export| self.hand_out_save(&export).or_back(FILES)),
            FileDeed::ExportSave(save) => {
                Some(self.export_save(&save).or_back(SavesAction::Show(save).into()))
            }
            FileDeed::ExportReplay(title, run, back) => Some(self.export_replay(title, run, *back)),
            FileDeed::Pick if self.page.is_some() => {
                self.request = Some(HostRequest::PickFile);
                Some(self.files())
            }
            FileDeed::Pick => Some(ask_for_path("", None)),
            FileDeed::TakePath if typed.trim().is_empty() => Some(ask_for_path("", None)),
            FileDeed::TakePath => match self.store.take_in(typed) {
                Ok(bytes) => return self.take_file(&bytes),
                Err(cause) => Some(ask_for_path(typed, Some(format!("That will not do: {cause}.")))),
            },
            FileDeed::Import(import) => self.import(import),
        };
    }

    fn files(&mut self) -> Dialog {
        self.save();
        let card = Card::new("Export and import")
            .note("A save carries a game to another device, with your Kodex or scores. A replay shows a run to anyone.");
        let mut dialog = Dialog::new(card).option("Import a save or a replay", Deed::File(FileDeed::Pick));
        if let Some(session) = self.session() {
            dialog = dialog.option_if(
                session.is_genuine(),
                "Export this save",
                Deed::File(FileDeed::ExportOpenSave),
            );
            if let Some(run) = session.run_number() {
                let deed = FileDeed::ExportReplay(session.slot().title, run, Box::new(FILES));
                dialog = dialog.option("Export this run's replay", Deed::File(deed));
            }
        }
        let any_save = if self.session().is_some() { "Export another save" } else { "Export a save" };
        dialog
            .option(any_save, SavesAction::List(None).into())
            .option("Export a past run's replay", Deed::History(HistoryDeed::Show))
            .or_back(self.way_back())
    }

    fn export_save(&mut self, save: &StoredSave) -> Dialog {
        let open =
            self.session().filter(|open| open.is_genuine() && Some(open.slot()) == save.slot().as_ref());
        if let Some(export) = open.map(|open| open.export()) {
            return self.hand_out_save(&export);
        }
        let list = SaveList::read(self.store.as_mut(), save.title);
        match Export::of_stored(self.store.as_mut(), &list, save) {
            Ok(export) => self.hand_out_save(&export),
            // Someone may be able to mend it.
            Err(cause) => match self.store.read(&save.name) {
                Ok(Some(bytes)) => self.hand_out(format!("{}-unreadable.save", save.title.info().id), bytes),
                _ => not_exported(&cause),
            },
        }
    }

    fn hand_out_save(&mut self, export: &Export) -> Dialog {
        let dialog = self.hand_out(format!("{}-{}.save", export.stem(), self.clock.today()), export.bytes());
        dialog.noting(format!("It is {}.", export.describe()))
    }

    fn export_replay(&mut self, title: &'static dyn GameFactory, run: u32, back: Deed) -> Dialog {
        let again = Deed::File(FileDeed::ExportReplay(title, run, Box::new(back.clone())));
        match self.fetch_replay(title, run, again, &back) {
            Ok(bytes) => self.hand_out(format!("{}-run-{run}.replay", title.info().id), bytes).or_back(back),
            Err(dialog) => *dialog,
        }
    }

    fn hand_out(&mut self, name: String, bytes: Vec<u8>) -> Dialog {
        let told = if self.page.is_some() {
            let told = format!("Look for {name} among your downloads.");
            self.request = Some(HostRequest::Download { name, bytes });
            told
        } else {
            match self.store.hand_out(&name, &bytes) {
                Ok(place) => format!("The file is {place}"),
                Err(cause) => return not_exported(&cause),
            }
        };
        Dialog::new(Card::new("Exported").text(told))
    }

    fn offer_import(&mut self, import: Import) -> Option<Dialog> {
        self.stop_watching();
        self.save();
        let import = Box::new(import);
        let Some(replacement) = import.replacement(self.store.as_mut()) else { return self.import(import) };
        let question = replacement_question("The file holds", replacement).option("Keep mine", Deed::Dismiss);
        Some(question.option("Replace it", Deed::File(FileDeed::Import(import))))
    }

    fn import(&mut self, import: Box<Import>) -> Option<Dialog> {
        let (title, again) = (import.title(), Deed::File(FileDeed::Import(import.clone())));
        if self.has_open(title) {
            if !self.may_leave(&again) {
                return self.dialog.take();
            }
            self.show_picker();
        }
        Some(match self.edit_saves(title, again, |editor| editor.import(&import)) {
            Ok(slot) => Dialog::new(Card::new("Imported").text(format!("It is {}.", import.describe())))
                .option("Play it", resume(slot.unwrap_or(Slot::own(title))))
                .or_back(Deed::Dismiss),
            Err(dialog) => *dialog,
        })
    }
}

fn ask_for_path(typed: &str, refusal: Option<String>) -> Dialog {
    let mut card = Card::new("Import").note("Type or paste the path of a save or a replay.");
    card.blocks.extend(refusal.map(|refusal| Block::Text(refusal.into(), Tone::Danger)));
    let field = Field { label: "File".into(), value: typed.into(), longest: LONGEST_PATH };
    Dialog::new(card).asking(field).option("Open", Deed::File(FileDeed::TakePath)).or_back(FILES)
}

fn not_exported(cause: &dyn std::fmt::Display) -> Dialog {
    Dialog::trouble("Nothing was exported", &format!("That failed: {cause}."))
}
