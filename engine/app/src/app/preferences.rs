//! The screen for settings.

use super::App;
use super::rebinding::KeysDeed;
use crate::dialog::{Deed, Dialog};
use crate::keys::cap;
use crate::settings::{self, Setting, Update};
use stairwell_catalogue::GAMES;
use stairwell_scene::{Beat, Block, Card, Entry, Tone};

const FAULTS_SHOWN: usize = 50;
const SAMPLE: [Beat; 2] = [
    Beat { hertz: 523, vibrates: false, length: 70, pause: 20 },
    Beat { hertz: 784, vibrates: false, length: 110, pause: 0 },
];

#[derive(Clone)]
pub(crate) enum SettingsDeed {
    Show,
    Cycle(Setting),
    Keys(KeysDeed),
    /// To the dialog, if any, that was open before.
    Return(Option<Box<Dialog>>),
    CloseHelp(Option<Box<Dialog>>),
}

impl App {
    /// From 0 to 100.
    pub fn volume(&self) -> u8 {
        self.settings.volume
    }

    /// Any faults are told in front of whatever the start shows.
    pub(super) fn with_stored_settings(mut self) -> Self {
        let complaints;
        (self.settings, complaints) = settings::load(self.store.as_mut(), GAMES);
        let Some(complaints) = complaints else { return self };
        let unshown = complaints.faults.len().saturating_sub(FAULTS_SHOWN);
        let more = (unshown > 0).then(|| format!("And {unshown} more."));
        let faults = complaints.faults.into_iter().take(FAULTS_SHOWN).chain(more);
        let card = Card::new("Check your settings")
            .toned(Tone::Danger)
            .note(format!("In {}. The rest is in use, and the file is unchanged.", complaints.place));
        let back = Deed::Settings(SettingsDeed::Return(self.dialog.take().map(Box::new)));
        let dialog = Dialog::new(card).reading(faults.map(|fault| Entry::new("", fault)).collect());
        self.dialog = Some(dialog.option("Continue", back.clone()).back_to(back));
        self
    }

    pub(super) fn adjust(&mut self, deed: SettingsDeed) {
        self.dialog = match deed {
            SettingsDeed::Show => Some(self.settings_screen(None)),
            SettingsDeed::Cycle(setting) => {
                let trouble = self.cycle(setting).err();
                Some(self.settings_screen(trouble).at(setting as usize))
            }
            SettingsDeed::Keys(deed) => Some(self.rebind(deed)),
            SettingsDeed::Return(dialog) | SettingsDeed::CloseHelp(dialog) => dialog.map(|dialog| *dialog),
        };
    }

    pub(super) fn settings_screen(&self, trouble: Option<String>) -> Dialog {
        let row = |dialog: Dialog, setting: Setting| {
            let value = self.settings.get(setting);
            let badge = match value.as_str() {
                "wasd" => value.to_uppercase(),
                _ if setting.range().is_some() => value + "%",
                _ => value,
            };
            let deed = Deed::Settings(SettingsDeed::Cycle(setting));
            dialog.option_with(setting.label(), deed, |choice| choice.badge(badge))
        };
        let dialog = Dialog::new(troubled(Card::new("Settings").note("Choose a row to change it."), trouble));
        let rows = Setting::ALL.into_iter().fold(dialog, row);
        rows.option("Change keys", KeysDeed::Games(None).into()).or_back(Deed::More)
    }

    /// The error is for the player, whose change holds until the program ends.
    pub(super) fn store_settings(&mut self, updates: &[Update]) -> Result<(), String> {
        settings::save(self.store.as_mut(), updates, GAMES)
            .map_err(|cause| format!("This lasts only until you leave Stairwell: {cause}."))
    }

    fn cycle(&mut self, setting: Setting) -> Result<(), String> {
        let (mut changed, value) = (self.settings.clone(), self.settings.next(setting));
        changed.set(setting, value);
        for game in GAMES.iter().map(|title| title.info()) {
            if let Some(clash) = changed.keys.clash(game) {
                let (key, [one, other]) = (cap(clash.key), clash.actions.map(|it| it.label));
                return Err(format!(
                    "In {}, {key} would be both \"{one}\" and \"{other}\". Change or reset your own key first.",
                    game.name
                ));
            }
        }
        self.settings = changed;
        if setting == Setting::Volume {
            self.cue = SAMPLE.into();
        }
        self.store_settings(&[Update::Setting(setting, value)])
    }
}

pub(super) fn troubled(card: Card, trouble: Option<String>) -> Card {
    trouble.into_iter().fold(card, |card, trouble| card.with(Block::Text(trouble.into(), Tone::Danger)))
}
