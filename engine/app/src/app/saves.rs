//! The Saves screen, and Recently removed.

use super::{App, FileDeed, Screen};
use crate::dialog::{Deed, Destination, Dialog};
use crate::{OpenError, SaveList, StoredSave, Wanted, size_in_words};
use stairwell_catalogue::GAMES;
use stairwell_scene::{Block, Card, Choice, Entry, GameFactory};
use stairwell_storage::{
    ERASED_PROFILES_KEPT, EditError, REMOVED_SAVES_KEPT, Reason, Replacement, SaveEditor, Slot, claim,
};

const SEED: &str = "Seed";
const TURN: &str = "Turn";

#[derive(Clone)]
pub(crate) enum SavesAction {
    /// With the cursor on the save of this name.
    List(Option<String>),
    ListRemoved(Option<String>),
    Show(Box<StoredSave>),
    Ask(SaveEdit, Box<StoredSave>),
    Apply(SaveEdit, Box<StoredSave>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum SaveEdit {
    SetRunAside,
    Remove,
    Restore,
    Delete,
}

impl From<SavesAction> for Deed {
    fn from(action: SavesAction) -> Self {
        Self::Saves(action)
    }
}

impl App {
    pub(super) fn manage_saves(&mut self, action: SavesAction) {
        self.dialog = match action {
            SavesAction::List(cursor) => Some(self.list_saves(cursor)),
            SavesAction::ListRemoved(cursor) => Some(self.list_removed(cursor)),
            SavesAction::Show(save) => Some(self.show_save(&save)),
            SavesAction::Ask(edit, save) => self.ask_to_edit(edit, save),
            SavesAction::Apply(edit, save) => self.apply_edit(edit, save),
        };
    }

    /// Runs `edit` with the game claimed. The error is a dialog that says why not, or that waits to do `again`.
    pub(super) fn edit_saves<T>(
        &mut self,
        title: &'static dyn GameFactory,
        again: Deed,
        edit: impl FnOnce(SaveEditor) -> Result<T, EditError>,
    ) -> Result<T, Box<Dialog>> {
        let refusal = |why: &str| Box::new(Dialog::trouble("That did not work", why).or_back(Deed::Dismiss));
        let (is_open, store) = (self.has_open(title), self.store.as_mut());
        match claim(store, title) {
            Ok(()) => {}
            Err(OpenError::Pending) => {
                return Err(Box::new(
                    Dialog::new(Card::new("One moment")).awaiting(again).or_back(Deed::Dismiss),
                ));
            }
            Err(cause) => return Err(refusal(&cause.to_string())),
        }
        let edited = edit(SaveEditor::new(store, title));
        if !is_open {
            store.release(title.info().id);
        }
        if matches!(self.screen, Screen::Picker(_)) {
            self.show_picker();
        }
        edited.map_err(|cause| refusal(&format!("It failed: {cause}.")))
    }

    pub(super) fn has_open(&self, title: &dyn GameFactory) -> bool {
        self.session()
            .is_some_and(|open| open.is_genuine() && open.slot().title.info().code == title.info().code)
    }

    /// The open game comes first.
    fn read_saves(&mut self) -> Vec<SaveList> {
        self.save();
        let mut lists: Vec<_> =
            GAMES.iter().map(|&title| SaveList::read(self.store.as_mut(), title)).collect();
        lists.sort_by_key(|list| !self.has_open(list.title));
        lists
    }

    fn list_saves(&mut self, cursor: Option<String>) -> Dialog {
        let lists = self.read_saves();
        let saves: Vec<_> = lists.iter().flat_map(|list| &list.saves).collect();
        let removed: Vec<_> = lists.iter().flat_map(|list| &list.removed).collect();
        let note = match saves.is_empty() {
            true => "Nothing is saved yet.",
            false => {
                "Your own save of each game, and one for each seed. Your Kodex and scores count in all of them."
            }
        };
        let summary = match removed.len() {
            0 => "Nothing".into(),
            count => format!("{count} kept · {}", size_in_words(removed.iter().map(|save| save.size).sum())),
        };
        let fault = lists
            .iter()
            .find_map(|list| list.fault.as_ref())
            .map(|cause| format!("Some may be missing: {cause}."));
        let dialog = Dialog::new(super::preferences::troubled(Card::new("Saves").note(note), fault));
        let dialog = dialog.option_with("Recently removed", SavesAction::ListRemoved(None).into(), |row| {
            row.detail(summary)
        });
        self.with_rows(dialog, &saves, cursor).or_back(self.way_back())
    }

    fn list_removed(&mut self, cursor: Option<String>) -> Dialog {
        let lists = self.read_saves();
        let removed: Vec<_> = lists.iter().flat_map(|list| &list.removed).collect();
        let card = Card::new("Recently removed");
        let card = if removed.is_empty() { card.text("Nothing has been removed.") } else { card };
        let card = card.note(format!(
            "Each game keeps the latest {REMOVED_SAVES_KEPT} saves and runs that were erased, replaced, set aside \
             or given up, and {ERASED_PROFILES_KEPT} erased Kodexes besides."
        ));
        self.with_rows(Dialog::new(card), &removed, cursor).or_back(SavesAction::List(None).into())
    }

    fn with_rows(&self, mut dialog: Dialog, saves: &[&StoredSave], cursor: Option<String>) -> Dialog {
        for &save in saves {
            let badge = match save.removed {
                Some(reason) => reason.label(),
                None if self.is_open(save) => "Open now",
                None if save.waiting().is_some() => "Run waiting",
                None => "",
            };
            let in_a_row = |(heading, fact)| match heading {
                SEED if save.is_seeded() => None,
                SEED | TURN => Some(format!("{} {fact}", heading.to_lowercase())),
                _ => Some(fact),
            };
            let facts = facts(save).into_iter().filter_map(in_a_row).collect::<Vec<_>>().join(" · ");
            let describe = |row: Choice| row.detail(facts).badge(badge).picture(save.title.info().emblem);
            dialog = dialog.option_with(
                save_name(save),
                SavesAction::Show(Box::new(save.clone())).into(),
                describe,
            );
            if cursor.as_ref() == Some(&save.name) {
                dialog = dialog.at_last();
            }
        }
        dialog
    }

    fn is_open(&self, save: &StoredSave) -> bool {
        self.has_open(save.title) && self.session().map(|open| open.slot().clone()) == save.slot()
    }

    fn show_save(&self, save: &StoredSave) -> Dialog {
        let entries = facts(save).into_iter().map(|(heading, fact)| Entry::new(heading, fact)).collect();
        let kind = if save.is_seeded() { "A seeded save" } else { "Your own save" };
        let card = Card::new(save.title.info().name).note(save.removed.map_or(kind, Reason::label));
        let card = card.with(Block::Entries(entries));
        let ask = |edit| Deed::from(SavesAction::Ask(edit, Box::new(save.clone())));
        let mut dialog = Dialog::new(card);
        if let Some(slot) = save.slot() {
            dialog = dialog.option("Resume", if self.is_open(save) { Deed::Dismiss } else { resume(slot) });
        }
        dialog
            .option_if(save.can_be_restored(), "Restore", ask(SaveEdit::Restore))
            .option("Export", Deed::File(FileDeed::ExportSave(Box::new(save.clone()))))
            .option_if(
                save.removed.is_none() && save.waiting().is_some(),
                "Set the run aside",
                ask(SaveEdit::SetRunAside),
            )
            .option_if(save.removed.is_none(), "Remove", ask(SaveEdit::Remove))
            .option("Remove for good", ask(SaveEdit::Delete))
            .or_back(list_of(save))
    }

    fn ask_to_edit(&mut self, edit: SaveEdit, save: Box<StoredSave>) -> Option<Dialog> {
        let what = format!("{}: {}.", save_name(&save), save.contents());
        let (dialog, refuse, accept) = match edit {
            SaveEdit::SetRunAside => {
                let effect = "The run ends without being opened. Recently removed keeps a copy.";
                (Dialog::question("Set this run aside?", &what).noting(effect), "Keep it", "Set it aside")
            }
            SaveEdit::Remove => {
                let effect = "Your Kodex and scores stay. Recently removed keeps a copy.";
                (Dialog::question("Remove this save?", &what).noting(effect), "Keep it", "Remove it")
            }
            SaveEdit::Delete => {
                let effect = format!(
                    "No copy is kept, and it cannot be undone. It frees {}.",
                    size_in_words(save.size)
                );
                (
                    Dialog::question("Remove it for good?", &what).noting(effect),
                    "Keep it",
                    "Remove it for good",
                )
            }
            SaveEdit::Restore => {
                let list = SaveList::read(self.store.as_mut(), save.title);
                let Some(replacement) = Replacement::by_restoring(&save, &list) else {
                    return self.apply_edit(edit, save);
                };
                (replacement_question("Restoring", replacement), "Keep mine", "Restore it")
            }
        };
        let back = Deed::from(SavesAction::Show(save.clone()));
        Some(
            dialog
                .option(refuse, back.clone())
                .option(accept, SavesAction::Apply(edit, save).into())
                .back_to(back),
        )
    }

    fn apply_edit(&mut self, edit: SaveEdit, save: Box<StoredSave>) -> Option<Dialog> {
        let again = Deed::from(SavesAction::Apply(edit, save.clone()));
        // Restoring changes the profile, which an open game holds.
        if self.is_open(&save) || (edit == SaveEdit::Restore && self.has_open(save.title)) {
            if edit != SaveEdit::Delete && !self.may_leave(&again) {
                return self.dialog.take();
            }
            self.show_picker();
        }
        let edited = self.edit_saves(save.title, again, |editor| match edit {
            SaveEdit::SetRunAside => editor.set_run_aside(&save.name).map(|()| None),
            SaveEdit::Remove => editor.remove(&save.name).map(|()| None),
            SaveEdit::Delete => editor.delete(&save.name).map(|()| None),
            SaveEdit::Restore => editor.restore(&save.name),
        });
        Some(match edited {
            Err(dialog) => *dialog,
            Ok(slot) if edit == SaveEdit::Restore => {
                let card = Card::new("Restored").text(format!("{}: {}.", save_name(&save), save.contents()));
                let play = resume(slot.unwrap_or(Slot::own(save.title)));
                Dialog::new(card).option("Play it", play).or_back(SavesAction::List(None).into())
            }
            Ok(_) if save.removed.is_some() => self.list_removed(None),
            Ok(_) => self.list_saves(Some(save.name)),
        })
    }
}

pub(super) fn resume(slot: Slot) -> Deed {
    Deed::Open(Destination::new(slot.title, Wanted::Slot(slot)))
}

/// `doing` starts the sentence, as "Importing".
pub(super) fn replacement_question(doing: &str, replacement: Replacement) -> Dialog {
    let Replacement { incoming, stored, consequences } = replacement;
    let dialog = Dialog::question("Replace the stored save?", &format!("{doing} {incoming}."));
    let dialog = dialog.saying(format!("It would replace {stored}."));
    consequences.into_iter().fold(dialog, Dialog::noting)
}

/// What tells it from the game's other saves.
pub(crate) fn save_name(save: &StoredSave) -> String {
    let game = save.title.info().name;
    match save.chosen_seed() {
        Some(seed) if seed.is_daily() => format!("{game}, {seed}"),
        Some(seed) => format!("{game}, seed {seed}"),
        None if save.removed.is_some() => game.into(),
        None => format!("{game}, your own"),
    }
}

fn list_of(save: &StoredSave) -> Deed {
    let cursor = Some(save.name.clone());
    if save.removed.is_some() { SavesAction::ListRemoved(cursor) } else { SavesAction::List(cursor) }.into()
}

/// Each under its heading.
fn facts(save: &StoredSave) -> Vec<(&'static str, String)> {
    let summary = save.summary();
    let facts = [
        ("Progress", Some(save.progress())),
        (TURN, summary.as_ref().filter(|it| it.turn > 0).map(|it| it.turn.to_string())),
        ("Profile", save.erased_profile()),
        (SEED, summary.map(|it| it.seed).or(save.chosen_seed()).map(|seed| seed.to_string())),
        ("Rules", save.ruleset().map(|ruleset| ruleset.name.into())),
        ("Played", save.date().map(|date| date.to_string())),
        ("Size", Some(size_in_words(save.size))),
    ];
    facts.into_iter().filter_map(|(heading, fact)| Some((heading, fact?))).collect()
}
