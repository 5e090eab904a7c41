//! The screen for settings, and how they change a Scene.

use super::rebinding::KeysDeed;
use super::{App, Screen};
use crate::TITLES;
use crate::dialog::{Deed, Dialog};
use crate::keys::{KeyMap, cap};
use crate::settings::{self, STARK, Setting, Update};
use stairwell_scene::{Beat, Block, Card, Choice, Entry, Mode, Scene, Tone};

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

    /// Whether nothing should move by itself.
    pub(super) fn is_still(&self) -> bool {
        self.settings.reduced_motion.unwrap_or(self.system.reduces_motion)
    }

    pub(super) fn is_stark(&self) -> bool {
        self.settings.high_contrast.unwrap_or(self.system.wants_contrast)
    }

    /// Any faults are told in front of whatever the start shows.
    pub(super) fn with_stored_settings(mut self) -> Self {
        let complaints;
        (self.settings, complaints) = settings::load(self.store.as_mut());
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
        rows.option("Change keys", KeysDeed::Games(None).into())
            .option("Back", Deed::More)
            .back_to(Deed::More)
    }

    /// The error is for the player, whose change holds until the program ends.
    pub(super) fn store_settings(&mut self, updates: &[Update]) -> Result<(), String> {
        settings::save(self.store.as_mut(), updates)
            .map_err(|cause| format!("This lasts only until you leave Stairwell: {cause}."))
    }

    fn cycle(&mut self, setting: Setting) -> Result<(), String> {
        let (mut changed, value) = (self.settings.clone(), self.settings.next(setting));
        changed.set(setting, value);
        for game in TITLES.iter().map(|title| title.about()) {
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

    /// Applies the settings to a finished Scene.
    pub(super) fn dress(&self, scene: &mut Scene) {
        (scene.text_size, scene.is_stark, scene.is_still) =
            (self.settings.text_size, self.is_stark(), self.is_still());
        if scene.is_stark {
            scene.palette = &STARK;
            scene.board.iter_mut().for_each(settings::sharpen);
        }
        if scene.is_still {
            scene.lamp.iter_mut().for_each(|lamp| lamp.ebb = None);
            scene.card.iter_mut().chain(&mut scene.panels).for_each(hold_still);
        }
        if self.settings.keys != KeyMap::default() {
            self.name_live_keys(scene);
        }
        scene.notice = scene.notice.take().or_else(|| self.welcome());
    }

    /// Games name their default keys.
    fn name_live_keys(&self, scene: &mut Scene) {
        let Screen::Playing(session) = &self.screen else { return };
        let (game, mode) = (session.slot().title.about(), session.game().mode());
        let both = |mode| (self.settings.keys.in_game(game, mode), KeyMap::default().in_game(game, mode));

        let (live, defaults) = both(Mode::play(game.modes).unwrap_or(mode));
        scene.legend = live.reword(&scene.legend, &defaults).into();

        let (live, defaults) = both(mode);
        let cards = scene.card.iter_mut().filter(|_| self.dialog.is_none()).chain(&mut scene.panels);
        let choices = cards.flat_map(|card| &mut card.blocks).flat_map(choices_of).chain(&mut scene.slots);
        choices.for_each(|choice| choice.key = live.reword(&choice.key, &defaults).into());
    }
}

pub(super) fn troubled(card: Card, trouble: Option<String>) -> Card {
    trouble.into_iter().fold(card, |card, trouble| card.with(Block::Text(trouble.into(), Tone::Danger)))
}

fn hold_still(card: &mut Card) {
    card.delay = 0;
    for block in &mut card.blocks {
        if let Block::Typed(text, tone) = block {
            *block = Block::Text(std::mem::take(text), *tone);
        }
    }
}

fn choices_of(block: &mut Block) -> &mut [Choice] {
    match block {
        Block::Choices(choices) | Block::Tabs(choices) => choices,
        _ => &mut [],
    }
}
