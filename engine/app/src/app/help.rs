//! What `?` shows, and the hint that points a newcomer to it.

use super::{App, Screen, SettingsDeed};
use crate::SaveList;
use crate::dialog::{Deed, Dialog};
use crate::keys::own_help;
use stairwell_scene::{AssistCommand, Card, Entry, GameFactory, Input, Text, Tone};

impl App {
    /// Opens help over whatever is open, or closes it again.
    pub(super) fn show_help(&mut self) {
        self.walk.stop();
        if let Some(Deed::Settings(close @ SettingsDeed::CloseHelp(_))) =
            self.dialog.as_ref().map(Dialog::back)
        {
            return self.adjust(close);
        }
        let mut keys = self.keys();
        keys.actions
            .retain(|action| self.auto_mover.floor().is_some() || !needs_a_floor(action.binding.input));
        let mut entries = keys.entries();
        if self.escape_opens_menu() {
            let is_over_something = self.dialog.is_some() || self.auto_mover.is_looking();
            entries.push(Entry::new("Esc", if is_over_something { "Back" } else { "Menu" }));
        }
        let mut own_book = None;
        if let (Screen::Playing(session), None) = (&self.screen, &self.dialog) {
            if self.auto_mover.floor().is_some() {
                entries.push(Entry::new("Click or tap", "Walk to a tile that you know"));
            }
            let advice = |&line: &&'static str| Entry { tone: Tone::Info, ..Entry::new("", line) };
            entries.splice(..0, session.slot().title.info().primer.iter().map(advice));
            own_book = own_help(session.game().mode()).filter(|_| !self.auto_mover.is_looking());
        }

        let close = Deed::Settings(SettingsDeed::CloseHelp(self.dialog.take().map(Box::new)));
        let help = Dialog::new(Card::new(AssistCommand::Help.label())).reading(entries);
        let mut help = help.option_with("Close", close.clone(), |choice| choice.key("Esc")).back_to(close);
        if let Some(book) = own_book {
            let caveat =
                if self.settings.keys.has_default_letters() { "" } else { "It names the default keys." };
            help = help.option_with(book.label, Deed::Play(book.input), |choice| choice.detail(caveat));
        }
        self.dialog = Some(help);
    }

    pub(super) fn has_never_played(&mut self, title: &'static dyn GameFactory) -> bool {
        let list = SaveList::read(self.store.as_mut(), title);
        list.saves.is_empty() && list.removed.is_empty()
    }

    /// Whether the hint for a newcomer is on show, which it is until the first input of the run.
    pub(super) fn is_welcoming(&self) -> bool {
        self.is_newcomer && self.dialog.is_none() && self.auto_mover.floor().is_some()
    }

    pub(super) fn welcome(&self) -> Option<Text> {
        self.is_welcoming().then(|| {
            let [help, explore] =
                [AssistCommand::Help, AssistCommand::Explore].map(|it| self.keycap(Input::Assist(it)));
            format!("Press {help} for help, or {explore} to explore. Both are in the menu too.").into()
        })
    }

    /// The key for an input in the open game, if it has one.
    pub(super) fn keycap(&self, input: Input) -> String {
        self.game_keys().map(|keys| keys.cap_for(input)).unwrap_or_default()
    }
}

fn needs_a_floor(input: Input) -> bool {
    matches!(input, Input::Assist(it) if !matches!(it, AssistCommand::Log | AssistCommand::TellStats | AssistCommand::Help))
}
