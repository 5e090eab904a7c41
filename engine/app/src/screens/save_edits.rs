//! Removing and restoring saves, and the questions that come first.

use super::dialog::{MenuAction, opens};
use super::leaving::leave;
use super::saves::{self, has_open, is_open, save_name};
use super::{Destination, Dialog};
use crate::stack::{Context, Transition};
use stairwell_scene::{Card, GameFactory};
use stairwell_storage::{
    EditError, OpenError, Replacement, SaveEditor, SaveList, Slot, StoredSave, claim, size_in_words,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SaveEdit {
    SetRunAside,
    Remove,
    Restore,
    Delete,
}

impl SaveEdit {
    /// For an option on the save's card.
    pub fn action(self, save: &StoredSave) -> impl MenuAction + use<> {
        let save = save.clone();
        move |cx: &mut Context| self.ask(cx, save.clone())
    }

    fn ask(self, cx: &mut Context, save: StoredSave) -> Transition {
        let question = |heading, effect: &str| {
            Dialog::warning(heading, describe(&save)).note(effect.to_owned()).close_with("Keep it")
        };
        let (question, yes) = match self {
            Self::SetRunAside => {
                let effect = "The run ends without being opened. Recently removed keeps a copy.";
                (question("Set this run aside?", effect), "Set it aside")
            }
            Self::Remove => {
                let effect = "Your Kodex and scores stay. Recently removed keeps a copy.";
                (question("Remove this save?", effect), "Remove it")
            }
            Self::Delete => {
                let size = size_in_words(save.size);
                let effect = format!("No copy is kept, and it cannot be undone. It frees {size}.");
                (question("Remove it for good?", &effect), "Remove it for good")
            }
            Self::Restore => {
                match Replacement::by_restoring(&save, &SaveList::read(cx.store, save.factory)) {
                    Some(replacement) => (replacement_question("Restoring", replacement), "Restore it"),
                    None => return self.begin(cx, save),
                }
            }
        };
        Transition::push(question.confirm(yes, move |cx| self.begin(cx, save.clone())))
    }

    /// Goes from the save's card to a list of saves, closing the game if it is in the way.
    fn begin(self, cx: &mut Context, save: StoredSave) -> Transition {
        // Restoring changes the profile, which an open game holds.
        let closes_game = is_open(cx, &save) || (self == Self::Restore && has_open(cx, save.factory));
        let apply = move |cx: &mut Context| self.apply(cx, &save);
        if !closes_game {
            return Transition::Pop.then(apply);
        }
        let in_list = move |cx: &mut Context| opens(saves::dialog)(cx).then(apply.clone());
        if self == Self::Delete { Transition::PopAll.then(in_list) } else { leave(cx, in_list) }
    }

    fn apply(self, cx: &mut Context, save: &StoredSave) -> Transition {
        let copy = save.clone();
        let retry = move |cx: &mut Context| self.apply(cx, &copy);
        let edited = edit_saves(cx, save.factory, retry, |editor| match self {
            Self::SetRunAside => editor.set_run_aside(&save.name).map(|()| None),
            Self::Remove => editor.remove(&save.name).map(|()| None),
            Self::Delete => editor.delete(&save.name).map(|()| None),
            Self::Restore => editor.restore(&save.name),
        });
        match edited {
            Ok(slot) if self == Self::Restore => {
                offer_to_play(Card::new("Restored").text(describe(save)), save.factory, slot)
            }
            Ok(_) => Transition::Stay,
            Err(refusal) => refusal,
        }
    }
}

/// Runs `edit` with the game claimed. The error pushes a dialog that says why not, or that waits to `retry`.
pub(super) fn edit_saves<T>(
    cx: &mut Context,
    game: &'static dyn GameFactory,
    retry: impl MenuAction + Clone,
    edit: impl FnOnce(SaveEditor) -> Result<T, EditError>,
) -> Result<T, Transition> {
    let refuse = |why: String| Transition::push(Dialog::warning("That did not work", why).back());
    claim(cx.store, game).map_err(|cause| match cause {
        OpenError::Pending => Transition::push(Dialog::waiting("One moment", retry)),
        cause => refuse(cause.to_string()),
    })?;
    let edited = edit(SaveEditor::new(cx.store, game));
    if !has_open(cx, game) {
        cx.store.release(game.info().id);
    }
    edited.map_err(|cause| refuse(format!("It failed: {cause}.")))
}

/// Follows an import or a restore. One that brought only a profile has no `slot`.
pub(super) fn offer_to_play(card: Card, game: &'static dyn GameFactory, slot: Option<Slot>) -> Transition {
    let play = Destination::of_slot(slot.unwrap_or(Slot::own(game))).action();
    Transition::push(Dialog::new(card).option("Play it", play).back())
}

/// The caller adds the option that says yes. `lead` starts the sentence, as "Restoring".
pub(super) fn replacement_question(lead: &str, replacement: Replacement) -> Dialog {
    let Replacement { incoming, stored, consequences } = replacement;
    let dialog = Dialog::warning("Replace the stored save?", format!("{lead} {incoming}."))
        .text(format!("It would replace {stored}."));
    consequences.into_iter().fold(dialog, Dialog::note).close_with("Keep mine")
}

fn describe(save: &StoredSave) -> String {
    format!("{}: {}.", save_name(save), save.contents())
}
