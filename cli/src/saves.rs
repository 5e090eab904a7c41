//! `stairwell saves`: every save, and removing and restoring them.

use crate::arguments::{Game, Saves};
use crate::{disk::Disk, overwrite, printable, table, transfer};
use anyhow::Context;
use serde_json::{Value, json};
use stairwell_catalogue::GAMES;
use stairwell_storage::{
    ERASED_PROFILES_KEPT, REMOVED_SAVES_KEPT, Reason, Replacement, SaveEditor, SaveList, Store, StoreError,
    StoredSave, claim, size_in_words,
};
use std::io::Write;
use std::path::PathBuf;

pub fn run(saves: Saves, data_dir: Option<PathBuf>, out: &mut impl Write) -> anyhow::Result<()> {
    let (mut disk, change) = (Disk::new(data_dir)?, &saves.change);
    let Some(name) =
        [&change.remove, &change.set_aside, &change.restore, &change.delete].into_iter().flatten().next()
    else {
        return list(&read(&mut disk, saves.game)?, saves.json, out);
    };
    let (list, save) = find(&mut disk, None, name)?;
    claim(&mut disk, save.factory)?;
    let what = format!("{name} ({})", save.contents());
    if change.delete.is_some() && !saves.yes {
        overwrite::confirm(&format!("Remove {what} for good? No copy is kept."))?;
    }
    if let Some(replacement) = Replacement::by_restoring(&save, &list)
        .filter(|_| change.restore.is_some() && save.can_be_restored() && !saves.yes)
    {
        transfer::confirm_replacement("Restoring", &replacement)?;
    }
    let editor = SaveEditor::new(&mut disk, save.factory);
    let done = if change.remove.is_some() {
        editor.remove(name).map(|()| format!("Moved {what} to Recently removed."))
    } else if change.set_aside.is_some() {
        editor
            .set_run_aside(name)
            .map(|()| format!("Set the run in {what} aside. Recently removed has a copy."))
    } else if change.restore.is_some() {
        let place = |slot: stairwell_storage::Slot| format!(" as {}", slot.file());
        editor.restore(name).map(|slot| format!("Restored {what}{}.", slot.map(place).unwrap_or_default()))
    } else {
        editor.delete(name).map(|()| format!("Removed {what} for good."))
    };
    Ok(writeln!(out, "{}", printable(&done.with_context(|| format!("cannot change {name}"))?))?)
}

/// The save of this name, among those of its game.
pub fn find(store: &mut dyn Store, game: Option<Game>, name: &str) -> anyhow::Result<(SaveList, StoredSave)> {
    let found =
        read(store, game)?.into_iter().find_map(|list| list.named(name).cloned().map(|save| (list, save)));
    let whose = game.map(|game| format!(" of {}", game.info().name)).unwrap_or_default();
    found.with_context(|| format!("there is no save{whose} called {name}. `stairwell saves` lists them."))
}

fn read(store: &mut dyn Store, game: Option<Game>) -> Result<Vec<SaveList>, StoreError> {
    let games = GAMES.iter().filter(|each| game.is_none_or(|game| game.info() == each.info()));
    games.map(|&game| SaveList::read(store, game)).map(|list| list.ensure_complete().map(|()| list)).collect()
}

fn list(lists: &[SaveList], as_json: bool, out: &mut impl Write) -> anyhow::Result<()> {
    let (saves, removed) = (lists.iter().flat_map(|it| &it.saves), lists.iter().flat_map(|it| &it.removed));
    if as_json {
        let (saves, removed): (Vec<_>, Vec<_>) = (saves.map(object).collect(), removed.map(object).collect());
        return Ok(writeln!(out, "{}", json!({ "saves": saves, "removed": removed }))?);
    }
    let headings = ["Name", "Why", "Rules", "Progress", "Turn", "Played", "Size", "Seed"];
    if saves.clone().next().is_none() {
        writeln!(out, "Nothing is saved.")?;
    } else {
        table::write(headings, saves.map(row), out)?;
        writeln!(
            out,
            "\nOpen one with `stairwell --save NAME`, or remove it with `stairwell saves --remove NAME`."
        )?;
    }
    if removed.clone().next().is_some() {
        writeln!(out, "\nRecently removed")?;
        table::write(headings, removed.map(row), out)?;
        writeln!(
            out,
            "\nRestore one with `stairwell saves --restore NAME`. Each game keeps {REMOVED_SAVES_KEPT} saves \
             and {ERASED_PROFILES_KEPT} erased Kodexes."
        )?;
    }
    Ok(())
}

fn object(save: &StoredSave) -> Value {
    let summary = save.summary();
    json!({
        "name": save.name,
        "game": save.factory.info().id,
        "chosen": save.is_seeded(),
        "seed": summary.as_ref().map(|it| it.seed.to_string()),
        "seed_number": summary.as_ref().map(|it| it.seed.value().to_string()),
        "ruleset": save.ruleset().map(|ruleset| ruleset.id),
        "waiting": save.waiting().is_some(),
        "progress": save.progress(),
        "floor": summary.as_ref().map(|it| it.floor),
        "turn": summary.as_ref().map(|it| it.turn),
        "date": save.date().map(|date| date.to_string()),
        "bytes": save.size,
        "removed": save.removed.map(Reason::label),
    })
}

/// The seed comes last, as it may be long and in any script.
fn row(save: &StoredSave) -> [String; 8] {
    let why = save.removed.map(|reason| match save.erased_profile() {
        Some(profile) => format!("{} ({profile})", reason.label()),
        None => reason.label().into(),
    });
    [
        Some(save.name.clone()),
        why,
        save.ruleset().map(|ruleset| ruleset.name.into()),
        Some(save.progress()),
        save.summary().map(|it| it.turn.to_string()),
        save.date().map(|date| date.to_string()),
        Some(size_in_words(save.size)),
        save.seed().map(|seed| seed.to_string()),
    ]
    .map(Option::unwrap_or_default)
}
