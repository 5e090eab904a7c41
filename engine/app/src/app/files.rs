//! The screens for exporting and importing saves and replays.

use super::{App, HistoryDeed, Screen};
use crate::dialog::{Deed, Dialog};
use crate::storage::{Slot, export_slot};
use crate::{Favour, Import, OpenError, Replay, SaveError, TITLES};
use stairwell_scene::{Block, Card, Field, Title, Tone};

const LONGEST_PATH: usize = 1024;
const FILES: Deed = Deed::File(FileDeed::Show);

#[derive(Clone)]
pub(crate) enum FileDeed {
    Show,
    ExportSave(Slot),
    /// The run's number, and where to go back to.
    ExportReplay(&'static dyn Title, u32, Box<Deed>),
    Pick,
    TakePath,
    Import(Box<Import>),
}

impl App {
    /// Takes a save or a replay that the player picked or dropped.
    pub fn take_file(&mut self, bytes: &[u8]) {
        self.walk.stop();
        self.guide.stop();
        self.errand_due = None;
        if matches!(self.screen, Screen::Claiming(_)) {
            self.show_picker();
        }
        let taken = if bytes.starts_with(Replay::MAGIC) {
            self.watch(bytes, Deed::Dismiss).map(|()| None).map_err(|cause| cause.to_string())
        } else {
            match Import::check(bytes) {
                Ok(import) => Ok(Some(self.offer_import(import))),
                Err(SaveError::Foreign) => Err("is neither a save nor a replay of Stairwell".into()),
                Err(cause) => Err(cause.to_string()),
            }
        };
        self.dialog = taken.unwrap_or_else(|cause| Some(refusal(&format!("The file {cause}."))));
    }

    /// `typed` is what the dialog's field held.
    pub(super) fn transfer(&mut self, deed: FileDeed, typed: &str) {
        self.dialog = Some(match deed {
            FileDeed::Show => self.files(),
            FileDeed::ExportSave(slot) => self.export_save(&slot),
            FileDeed::ExportReplay(title, run, back) => self.export_replay(title, run, *back),
            FileDeed::Pick if self.page.is_some() => {
                self.favour = Some(Favour::PickFile);
                self.files()
            }
            FileDeed::Pick => ask_for_path("", None),
            FileDeed::TakePath if typed.trim().is_empty() => ask_for_path("", None),
            FileDeed::TakePath => match self.store.take_in(typed) {
                Ok(bytes) => return self.take_file(&bytes),
                Err(cause) => ask_for_path(typed, Some(format!("That will not do: {cause}."))),
            },
            FileDeed::Import(import) => self.import(*import),
        });
    }

    fn files(&mut self) -> Dialog {
        self.save();
        let card = Card::new("Export and import")
            .note("A save carries a game to another device. A replay shows a run to anyone.");
        let mut dialog = Dialog::new(card).option("Import a save or a replay", Deed::File(FileDeed::Pick));
        if let Some(session) = self.session() {
            let slot = session.slot();
            if session.is_genuine() {
                dialog = dialog.option("Export this save", Deed::File(FileDeed::ExportSave(slot.clone())));
            }
            if let Some(run) = session.run_number() {
                let deed = FileDeed::ExportReplay(slot.title, run, Box::new(FILES));
                dialog = dialog.option("Export this run's replay", Deed::File(deed));
            }
        } else {
            for (slot, held) in self.stored_games() {
                let label = format!("Export {}", slot.title.about().name);
                dialog =
                    dialog.option_with(label, Deed::File(FileDeed::ExportSave(slot)), |row| row.detail(held));
            }
        }
        dialog.option("Export a past run's replay", Deed::History(HistoryDeed::Show)).or_back(self.way_back())
    }

    /// The player's own games and the waiting runs on chosen seeds, each in a few words.
    fn stored_games(&mut self) -> Vec<(Slot, String)> {
        let (store, mut games) = (self.store.as_mut(), Vec::new());
        for &title in TITLES {
            let own = Slot::own(title);
            if let Some(file) = own.peek(store) {
                games.push((own, file.note.waiting.unwrap_or_else(|| "No run is waiting".into())));
            }
            for (slot, note) in Slot::all_seeded(store, title) {
                let held =
                    note.waiting.zip(slot.seed.as_ref()).map(|(run, seed)| format!("{run}; seed {seed}"));
                games.extend(held.map(|held| (slot, held)));
            }
        }
        games
    }

    /// The open game is taken as it stands, so a run can be rescued from a store that fails.
    fn export_save(&mut self, slot: &Slot) -> Dialog {
        let exported = match self.session() {
            Some(session) => Ok(session.export()),
            None => export_slot(self.store.as_mut(), slot),
        };
        let dialog = match exported {
            Ok(bytes) => {
                self.hand_out(format!("{}-{}.save", slot.title.about().id, self.clock.today()), bytes)
            }
            Err(cause) => not_exported(&cause),
        };
        dialog.or_back(FILES)
    }

    fn export_replay(&mut self, title: &'static dyn Title, run: u32, back: Deed) -> Dialog {
        let again = Deed::File(FileDeed::ExportReplay(title, run, Box::new(back.clone())));
        match self.fetch_replay(title, run, again, &back) {
            Ok(bytes) => self.hand_out(format!("{}-run-{run}.replay", title.about().id), bytes).or_back(back),
            Err(dialog) => *dialog,
        }
    }

    fn hand_out(&mut self, name: String, bytes: Vec<u8>) -> Dialog {
        let told = if self.page.is_some() {
            let told = format!("Look for {name} among your downloads.");
            self.favour = Some(Favour::Download { name, bytes });
            told
        } else {
            match self.store.hand_out(&name, &bytes) {
                Ok(place) => format!("The file is {place}"),
                Err(cause) => return not_exported(&cause),
            }
        };
        Dialog::new(Card::new("Exported").text(told))
    }

    fn offer_import(&mut self, import: Import) -> Dialog {
        self.stop_watching();
        self.save();
        match import.replaces(self.store.as_mut()) {
            Ok(None) => self.import(import),
            Ok(Some(stored)) => {
                let card = Card::new("Replace the stored game?")
                    .text(format!("The file holds {}.", import.describe()))
                    .text(format!("It would replace {stored}, of which a copy is kept."));
                Dialog::new(card)
                    .option("Keep mine", Deed::Dismiss)
                    .option("Replace it", Deed::File(FileDeed::Import(Box::new(import))))
            }
            Err(cause) => refusal(&format!("That failed: {cause}.")),
        }
    }

    fn import(&mut self, import: Import) -> Dialog {
        let about = import.title().about();
        if let Some(session) = self.session().filter(|it| it.slot().title.about().code == about.code) {
            // Closing it now would lose the turns that no copy has.
            if let Some(warning) = session.why_unsaved() {
                return refusal(&format!("{warning}."));
            }
            self.show_picker();
        }
        let (described, play) = (import.describe(), Deed::Open(import.title(), import.wanted()));
        let store = self.store.as_mut();
        let committed = match import.claim(store) {
            Err(OpenError::Pending) => {
                let again = Deed::File(FileDeed::Import(Box::new(import)));
                return Dialog::new(Card::new("Importing")).awaiting(again).or_back(Deed::Dismiss);
            }
            Err(cause) => return refusal(&cause.to_string()),
            Ok(()) => import.commit(store),
        };
        store.release(about.id);
        if matches!(self.screen, Screen::Picker(_)) {
            self.show_picker();
        }
        match committed {
            Ok(kept) => {
                let kept = kept.map(|kept| format!("The save that it replaced is kept as {kept}."));
                let card = kept.into_iter().fold(Card::new("Imported").text(described), Card::note);
                Dialog::new(card).option("Play it", play).or_back(Deed::Dismiss)
            }
            Err(cause) => refusal(&format!("That failed: {cause}.")),
        }
    }
}

fn ask_for_path(typed: &str, refusal: Option<String>) -> Dialog {
    let mut card = Card::new("Import").note("Type or paste the path of a save or a replay.");
    card.blocks.extend(refusal.map(|refusal| Block::Text(refusal.into(), Tone::Danger)));
    let field = Field { label: "File".into(), value: typed.into(), longest: LONGEST_PATH };
    Dialog::new(card).asking(field).option("Open", Deed::File(FileDeed::TakePath)).or_back(FILES)
}

fn refusal(why: &str) -> Dialog {
    Dialog::trouble("Nothing was imported", why).or_back(Deed::Dismiss)
}

fn not_exported(cause: &dyn std::fmt::Display) -> Dialog {
    Dialog::trouble("Nothing was exported", &format!("That failed: {cause}."))
}
