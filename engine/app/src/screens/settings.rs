//! The Settings screen.

use super::dialog::{MenuAction, opens};
use super::{Dialog, rebinding};
use crate::keys::cap;
use crate::settings::{self, Setting, Update};
use crate::stack::{Context, Transition};
use stairwell_scene::{Beat, Block, Card, Entry, Tone};
use strum::IntoEnumIterator;

const RESET: &str = "Reset to defaults";
const FAULTS_SHOWN: usize = 50;
const VOLUME_SAMPLE: [Beat; 2] = [Beat::beep(523, 70, 20), Beat::beep(784, 110, 0)];

pub(super) fn dialog(cx: &mut Context) -> Dialog {
    let mut dialog =
        Dialog::new(Card::new("Settings").note("Step a value left or right. It is kept at once."));
    for (row, setting) in Setting::iter().enumerate() {
        let (value, default) = (cx.settings.get(setting), setting.default_value());
        let (badge, detail) = (shown(setting, &value), format!("Default: {}", shown(setting, default)));
        let set = |value| changing(vec![(setting, value)], row);
        dialog = dialog
            .option_with(setting.label(), |it| it.badge(badge).detail(detail), set(cx.settings.next(setting)))
            .stepping(cx.settings.neighbours(setting).map(|value| value.map(set)), value != default);
    }
    dialog.option("Change keys", opens(rebinding::dialog)).option(RESET, opens(ask_to_reset)).back()
}

fn shown(setting: Setting, value: &str) -> String {
    match value {
        "wasd" => value.to_uppercase(),
        _ if setting.range().is_some() => format!("{value}%"),
        _ => value.into(),
    }
}

/// Makes the changes, and shows the screen again with the cursor on `row`.
fn changing(changes: Vec<(Setting, &'static str)>, row: usize) -> impl MenuAction + Clone {
    move |cx: &mut Context| {
        let error = change(cx, &changes).err();
        Transition::replace(dialog(cx).error(error).at(row))
    }
}

fn ask_to_reset(cx: &mut Context) -> Dialog {
    let defaults = Setting::iter().map(|setting| (setting, setting.default_value()));
    let changes: Vec<_> =
        defaults.filter(|&(setting, default)| cx.settings.get(setting) != default).collect();
    let card = Card::new(RESET);
    let keys = "Keys that you have changed are reset under Change keys.";
    if changes.is_empty() {
        return Dialog::new(card.text("Every setting has its default.").note(keys)).back();
    }
    let entries = changes.iter().map(|&(setting, default)| {
        let from = shown(setting, &cx.settings.get(setting));
        Entry::new(setting.label(), format!("From {from} to {}", shown(setting, default)))
    });
    Dialog::new(card.with(Block::Entries(entries.collect())).note(keys))
        .confirm("Reset", changing(changes, 0))
        .close_with("Keep them")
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
        store(cx, &[Update::Setting(Setting::MapZoom, value.into())])
    });
    let notice = format!("Zoom {}%.", cx.settings.map_zoom);
    stored.map_or_else(|error| format!("{notice} {error}"), |()| notice.clone())
}

/// All or none of them are made.
fn change(cx: &mut Context, changes: &[(Setting, &'static str)]) -> Result<(), String> {
    let mut changed = cx.settings.clone();
    for &(setting, value) in changes {
        changed.set(setting, value);
    }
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
    if let [(Setting::Volume, _)] = changes {
        cx.output.sound = VOLUME_SAMPLE.into();
    }
    store(cx, &Vec::from_iter(changes.iter().map(|&(setting, value)| Update::Setting(setting, value.into()))))
}
