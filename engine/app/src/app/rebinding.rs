//! The screens that change keys: pick a game, pick an action, press the key.

use super::preferences::troubled;
use super::{App, SettingsDeed};
use crate::KeyPress;
use crate::dialog::{Deed, Dialog};
use crate::keys::{Action, Change, cap, is_reserved, key_pressed};
use crate::settings::{Setting, Update};
use stairwell_catalogue::GAMES;
use stairwell_scene::{Card, GameInfo, KeyCode};

#[derive(Clone)]
pub(crate) enum KeysDeed {
    Leave,
    /// With the cursor on this game, or else on the one that is open.
    Games(Option<&'static str>),
    Actions(Row),
    Ask(Row),
    /// The way back from asking, by which that dialog is known.
    Cancel(Row),
    Change(Row, Vec<Change>),
}

/// A place in the list of a game's actions.
#[derive(Clone, Copy)]
pub(crate) struct Row {
    game: &'static GameInfo,
    place: usize,
}

impl From<KeysDeed> for Deed {
    fn from(deed: KeysDeed) -> Self {
        Self::Settings(SettingsDeed::Keys(deed))
    }
}

impl App {
    pub(super) fn rebind(&mut self, deed: KeysDeed) -> Dialog {
        match deed {
            KeysDeed::Leave => self.settings_screen(None).at(Setting::ALL.len()),
            KeysDeed::Games(game) => games(game.or(self.address().game)),
            KeysDeed::Actions(row) | KeysDeed::Cancel(row) => self.actions(row, None),
            KeysDeed::Ask(row) => self.ask(row, None),
            KeysDeed::Change(row, changes) => {
                self.settings.keys = self.settings.keys.with(&changes);
                let updates: Vec<Update> = changes.into_iter().map(Update::Keys).collect();
                let trouble = self.store_settings(&updates).err();
                self.actions(row, trouble)
            }
        }
    }

    /// Takes a press as the new key, if one is being asked for. Escape and Enter are left to cancel.
    pub(super) fn captures(&mut self, press: KeyPress) -> bool {
        let back = self.dialog.as_ref().map(Dialog::back);
        let Some(Deed::Settings(SettingsDeed::Keys(KeysDeed::Cancel(row)))) = back else { return false };
        if matches!(press.typed, Some(KeyCode::Escape | KeyCode::Enter)) {
            return false;
        }
        self.walk.stop();
        self.dialog = Some(self.answer(row, press));
        true
    }

    fn actions(&self, row: Row, trouble: Option<String>) -> Dialog {
        let (game, actions) = (row.game, self.settings.keys.actions(row.game));
        let card =
            Card::new(format!("Keys in {}", game.name)).note("Choose an action, then press its new key.");
        let mut dialog = Dialog::new(troubled(card, trouble));
        for (place, action) in actions.iter().enumerate() {
            let deed = KeysDeed::Ask(Row { game, place }).into();
            dialog = dialog.option_with(label(&actions, action), deed, |choice| choice.badge(action.caps()));
        }
        let unchanged =
            |action: &Action| Change { game: game.id, action: action.binding.name, keys: Vec::new() };
        let reset =
            KeysDeed::Change(Row { game, place: actions.len() }, actions.iter().map(unchanged).collect());
        let back: Deed = KeysDeed::Games(Some(game.id)).into();
        dialog
            .option("Reset to defaults", reset.into())
            .option("Done", back.clone())
            .back_to(back)
            .at(row.place)
    }

    fn ask(&self, row: Row, refusal: Option<String>) -> Dialog {
        let actions = self.settings.keys.actions(row.game);
        let action = &actions[row.place];
        let card = Card::new(label(&actions, action))
            .text(format!("It is on {}. Press its new key.", action.caps()));
        let card = card.note("The arrows, the numpad, Enter, Esc and ? always keep their uses.");
        let cancel: Deed = KeysDeed::Cancel(row).into();
        let dialog = Dialog::new(troubled(card, refusal));
        dialog.option_with("Cancel", cancel.clone(), |choice| choice.key("Esc")).back_to(cancel)
    }

    fn answer(&mut self, row: Row, press: KeyPress) -> Dialog {
        let (game, map) = (row.game, &self.settings.keys);
        let actions = map.actions(game);
        let action = &actions[row.place];
        let Some(key) = key_pressed(press, action.binding) else { return self.ask(row, None) };
        if is_reserved(key, action.binding) {
            return self
                .ask(row, Some(format!("{} cannot be given another use. Press another key.", cap(key))));
        }
        let change = vec![Change { game: game.id, action: action.binding.name, keys: vec![key] }];
        let changed = map.with(&change);
        let clash = changed.clash(game).map(|clash| clash.other_than(action.binding.name));
        let Some(holder) = clash.or_else(|| changed.step_under(game, action.binding, press)) else {
            return self.rebind(KeysDeed::Change(row, change));
        };
        let holders = actions.iter().find(|it| it.binding.name == holder.name);
        let holders_label = holders.map_or(holder.label.into(), |holder| label(&actions, holder));
        let taken = format!("{} is taken by \"{holders_label}\"", cap(key));
        let swap = clash.and_then(|_| map.swap(game, action, key, holder.name)).zip(action.chief_key());
        let Some((swap, old)) = swap else { return self.ask(row, Some(taken + ". Press another key.")) };
        let back: Deed = KeysDeed::Actions(row).into();
        Dialog::new(Card::new("Swap the keys?").text(format!("{taken}, which would move to {}.", cap(old))))
            .option("Swap", KeysDeed::Change(row, swap.into()).into())
            .option("Cancel", back.clone())
            .back_to(back)
    }
}

fn games(chosen: Option<&str>) -> Dialog {
    let row = |dialog: Dialog, game: &'static GameInfo| {
        let deed = KeysDeed::Actions(Row { game, place: 0 }).into();
        dialog.option_with(game.name, deed, |choice| choice.picture(game.emblem))
    };
    let games = GAMES.iter().map(|title| title.info());
    let dialog =
        games.clone().fold(Dialog::new(Card::new("Change keys").note("Each game has its own.")), row);
    let cursor = games.into_iter().position(|game| Some(game.id) == chosen).unwrap_or(0);
    dialog.or_back(KeysDeed::Leave.into()).at(cursor)
}

/// Members of a family are told apart by their default keys.
fn label(all: &[Action], action: &Action) -> String {
    let has_kin = all.iter().filter(|other| other.binding.label == action.binding.label).count() > 1;
    match action.binding.keys.first().filter(|_| has_kin) {
        Some(&key) => format!("{} ({})", action.label(), cap(key)),
        None => action.label(),
    }
}
