//! The Settings screen.

use super::dialog::opens;
use super::{Dialog, rebinding};
use crate::keys::cap;
use crate::settings::{self, Setting, Update};
use crate::stack::{Context, Transition};
use stairwell_scene::{Beat, Card, Entry, Tone};
use strum::IntoEnumIterator;

const FAULTS_SHOWN: usize = 50;
const VOLUME_SAMPLE: [Beat; 2] = [Beat::beep(523, 70, 20), Beat::beep(784, 110, 0)];

pub(super) fn dialog(cx: &mut Context) -> Dialog {
    let mut dialog = Dialog::new(Card::new("Settings").note("Choose a row to change it."));
    for (row, setting) in Setting::iter().enumerate() {
        let value = cx.settings.get(setting);
        let badge = match value.as_str() {
            "wasd" => value.to_uppercase(),
            _ if setting.range().is_some() => value + "%",
            _ => value,
        };
        let change = move |cx: &mut Context| {
            let error = cycle(cx, setting).err();
            Transition::replace(self::dialog(cx).error(error).at(row))
        };
        dialog = dialog.option_with(setting.label(), |choice| choice.badge(badge), change);
    }
    dialog.option("Change keys", opens(rebinding::dialog)).back()
}

/// Reads the stored settings, and shows any faults in them.
pub(crate) fn load(cx: &mut Context) -> Transition {
    let complaints;
    (*cx.settings, complaints) = settings::load(cx.store, cx.host.games);
    let Some(complaints) = complaints else { return Transition::Stay };
    let unshown = complaints.faults.len().saturating_sub(FAULTS_SHOWN);
    let more = (unshown > 0).then(|| format!("And {unshown} more."));
    let faults = complaints.faults.into_iter().take(FAULTS_SHOWN).chain(more);
    let card = Card::new("Check your settings")
        .toned(Tone::Danger)
        .note(format!("In {}. The rest is in use, and the file is unchanged.", complaints.place));
    let entries = faults.map(|fault| Entry::new("", fault)).collect();
    Transition::push(Dialog::new(card).scrolling(entries).close_with("Continue"))
}

/// The error is for the player, whose change holds until the program ends.
pub(super) fn store(cx: &mut Context, updates: &[Update]) -> Result<(), String> {
    settings::save(cx.store, updates, cx.host.games)
        .map_err(|cause| format!("This lasts only until you leave Stairwell: {cause}."))
}

/// Steps the zoom and stores it. Says what it is now, for a notice.
pub(super) fn zoom(cx: &mut Context, steps: i8) -> String {
    let stored = cx.settings.zoomed(steps).map_or(Ok(()), |value| {
        cx.settings.set(Setting::MapZoom, value);
        store(cx, &[Update::Setting(Setting::MapZoom, value)])
    });
    let notice = format!("Zoom {}%.", cx.settings.map_zoom);
    stored.map_or_else(|error| format!("{notice} {error}"), |()| notice.clone())
}

fn cycle(cx: &mut Context, setting: Setting) -> Result<(), String> {
    let (mut changed, value) = (cx.settings.clone(), cx.settings.next(setting));
    changed.set(setting, value);
    for game in cx.host.games.iter().map(|game| game.info()) {
        if let Some(clash) = changed.keys.clash(game) {
            let (key, [one, other]) = (cap(clash.key), clash.actions.map(|it| it.label));
            return Err(format!(
                "In {}, {key} would be both \"{one}\" and \"{other}\". Change or reset your own key first.",
                game.name
            ));
        }
    }
    *cx.settings = changed;
    if setting == Setting::Volume {
        cx.output.sound = VOLUME_SAMPLE.into();
    }
    store(cx, &[Update::Setting(setting, value)])
}
