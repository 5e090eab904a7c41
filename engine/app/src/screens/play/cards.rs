//! The menu, help and full log of a game in progress.

use super::Play;
use crate::keys::own_help;
use crate::screens::dialog::opens;
use crate::screens::{Dialog, full_log, help, leaving, more};
use crate::settings::Settings;
use crate::stack::{Context, Host, Screen, Transition};
use stairwell_scene::AssistCommand::{
    self, Explore, Help, Log, Look, Onward, Rest, Stairs, TellStats, ZoomIn, ZoomOut,
};
use stairwell_scene::{Card, Entry, Input, Line, Text, Tone};

impl Play {
    pub(super) fn menu(&self, cx: &Context) -> Dialog {
        let game = self.session.game();
        let resume_with = |input| move |_: &mut Context| Transition::Resume(Some(input));
        let mut menu =
            Dialog::new(Card::new("Menu").note(format!("Seed {}", game.status().seed))).close_with("Resume");
        if let Some(sharing) = self.sharing() {
            menu = menu.option(sharing.label(), resume_with(super::ending::SHARE));
        }
        let commands = [Explore, Stairs, Onward, Rest, Look, Log, Help, ZoomIn, ZoomOut];
        for command in commands.into_iter().filter(|&it| self.can_use(it, cx)) {
            let input = Input::Assist(command);
            menu = menu.option_with(command.label(), |choice| choice.shortcut(input), resume_with(input));
        }
        for extra in game.extras() {
            menu = menu.option(extra.label, resume_with(extra.input));
        }
        if self.is_past_run {
            return menu.option("Close the autopsy", |_| Transition::Resume(None).then(|_| Transition::Pop));
        }
        menu.option("More", opens(more::dialog)).option("Games", leaving::to_picker).option_if(
            cx.host.can_quit,
            "Quit",
            leaving::quit,
        )
    }

    pub(super) fn help(&self, cx: &Context) -> Dialog {
        let mut keys = cx.settings.keys.table(self.keys());
        keys.actions
            .retain(|action| !matches!(action.binding.input, Input::Assist(it) if !self.can_use(it, cx)));
        let primer = self.session.game().primer().unwrap_or(self.info().primer);
        let primer = primer.iter().map(|&line| Entry { tone: Tone::Info, ..Entry::new("", line) });
        let click = self.floor().map(|_| Entry::new("Click or tap", "Walk to a tile that you know"));
        let escape = if self.is_looking() { "Back" } else { "Menu" };
        let controls = match cx.host.names_keys() {
            true => help::entries(&keys, escape).into_iter().chain(click).collect(),
            false => help::touch_entries(self.session.game().scene().skin),
        };
        let dialog = help::dialog(primer.chain(controls).collect());
        let Some(own) = own_help(self.session.game().mode()).filter(|_| !self.is_looking()) else {
            return dialog;
        };
        let caveat = if cx.settings.keys.has_default_letters() { "" } else { "It names the default keys." };
        dialog.option_with(own.label, |choice| choice.detail(caveat), |_| Transition::Resume(Some(own.input)))
    }

    pub(super) fn full_log(&self) -> Dialog {
        full_log::dialog(&dyn_clone::clone_box(self.session.game()).into(), Line::NEWEST)
    }

    /// The game's own advice, or else the hint that a newcomer sees until the first input of the run.
    pub fn welcome(&self, settings: &Settings, host: &Host) -> Option<Text> {
        let cap = |command| settings.keys.table(self.game_keys()).cap_for(Input::Assist(command));
        if let Some(advice) = self.session.game().advice() {
            return Some(match host.names_keys() {
                true => format!("{advice} Press {} for help.", cap(Help)).into(),
                false => format!("{advice} Tap Menu for help.").into(),
            });
        }
        self.floor().filter(|_| self.is_newcomer)?;
        Some(match (host.names_keys(), self.info().has_explore_button) {
            (false, true) => "Tap Explore, or Menu for help.".into(),
            (false, false) => "Tap Menu for help, or to explore.".into(),
            (true, _) => {
                let [help, explore] = [Help, Explore].map(cap);
                format!("Press {help} for help, or {explore} to explore. Both are in the menu too.").into()
            }
        })
    }

    fn can_use(&self, command: AssistCommand, cx: &Context) -> bool {
        let is_bound = || self.session.game().mode().bindings().any(|it| it.input == Input::Assist(command));
        match command {
            Log | TellStats | Help => true,
            Onward => self.floor().is_some() && is_bound(),
            ZoomIn | ZoomOut => self.floor().is_some() && self.is_zoomable(cx),
            _ => self.floor().is_some(),
        }
    }
}
