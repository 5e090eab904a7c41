//! Settings as a backup carries them, in the plain format whichever the host stores.

use super::{Setting, Settings, Update, load, plain, reading, save};
use stairwell_scene::Games;
use stairwell_storage::Store;
use strum::IntoEnumIterator;

/// Those in the store that differ from the defaults.
pub fn settings_for_backup(store: &mut dyn Store, games: Games) -> String {
    changes(&load(store, games).0).iter().map(plain::line).collect()
}

/// Takes each of a backup's settings that has its default here, unless it would put two actions on one key.
/// Says what came of it, if anything.
pub fn restore_settings(store: &mut dyn Store, games: Games, text: &str) -> Option<String> {
    let (theirs, _) = reading::interpret(plain::read(text.as_bytes(), games).ok()?, games);
    let (mut merged, _) = load(store, games);
    let ours = changes(&merged);
    let is_set_here =
        |it: &Update| ours.iter().any(|own| (own.section(), own.name()) == (it.section(), it.name()));
    let (differing, mut updates): (Vec<_>, Vec<_>) =
        changes(&theirs).into_iter().filter(|update| !ours.contains(update)).partition(is_set_here);
    let offered = differing.len() + updates.len();

    // Keys are taken together, as two that were swapped would clash one at a time.
    for update in &updates {
        match update {
            Update::Setting(setting, value) => _ = merged.set(*setting, value),
            Update::Keys(change) => merged.keys.change(change.clone()),
        }
    }
    if games.iter().any(|game| merged.keys.clash(game.info()).is_some()) {
        updates.retain(|it| !matches!(it, Update::Keys(_) | Update::Setting(Setting::Preset, _)));
    }
    (offered > 0).then(|| match save(store, &updates, games) {
        Err(cause) => format!("Not restored: {cause}."),
        Ok(()) if updates.len() == offered => "Restored.".into(),
        Ok(()) => "Restored, but for those that you have set otherwise here.".into(),
    })
}

fn changes(settings: &Settings) -> Vec<Update> {
    let changed = Setting::iter().filter(|&it| settings.get(it) != it.default_value());
    let keys = settings.keys.changes.iter().cloned().map(Update::Keys);
    changed.map(|setting| Update::Setting(setting, settings.get(setting))).chain(keys).collect()
}
