//! The Saves screen, Recently removed, and the card of one save.

use super::dialog::opens;
use super::save_edits::SaveEdit;
use super::{Destination, Dialog, backup, files};
use crate::stack::{Context, Transition};
use stairwell_scene::{Block, Card, Entry, GameFactory};
use stairwell_storage::{
    ERASED_PROFILES_KEPT, REMOVED_SAVES_KEPT, Reason, SaveList, StoredSave, size_in_words,
};

pub(super) const RUN_WAITING: &str = "Run waiting";

pub(super) fn dialog(cx: &mut Context) -> Dialog {
    let lists = read_lists(cx);
    let is_empty = lists.iter().all(|list| list.saves.is_empty());
    let note = match is_empty {
        true => "Nothing is saved yet.",
        false => "Your own saves, and one for each seed. Your Kodex and scores count in all of them.",
    };
    let sizes: Vec<_> = lists.iter().flat_map(|list| &list.removed).map(|save| save.size).collect();
    let summary = match sizes.len() {
        0 => "Nothing".into(),
        count => format!("{count} kept · {}", size_in_words(sizes.iter().sum())),
    };
    let fault = lists.iter().find_map(|list| list.fault.as_ref());
    let dialog = Dialog::new(Card::new("Saves").note(note))
        .error(fault.map(|cause| format!("Some may be missing: {cause}.")));
    let saves = lists.iter().flat_map(|list| &list.saves);
    saves
        .fold(dialog, |dialog, save| with_row(cx, dialog, save))
        .option_if(!is_empty, backup::MAKE, backup::make)
        .option(backup::RESTORE, files::pick_file)
        .option_with("Recently removed", |row| row.detail(summary), opens(recently_removed))
        .back()
}

/// Whether the open game is this one, and so holds its files.
pub(super) fn has_open(cx: &Context, game: &dyn GameFactory) -> bool {
    cx.session.as_ref().is_some_and(|open| open.is_stored() && open.slot().factory.info() == game.info())
}

pub(super) fn is_open(cx: &Context, save: &StoredSave) -> bool {
    cx.session.as_ref().is_some_and(|open| open.is_stored() && Some(open.slot()) == save.slot().as_ref())
}

/// What tells it from the game's other saves.
pub(super) fn save_name(save: &StoredSave) -> String {
    let whose = if save.is_seeded() || save.removed.is_some() { "" } else { ", your own" };
    dungeon_name(save) + whose
}

/// Its game, with its rules and its seed where those were chosen.
pub(super) fn dungeon_name(save: &StoredSave) -> String {
    let info = save.factory.info();
    let game = match save.dungeon_ruleset().filter(|&ruleset| *ruleset != info.rulesets[0]) {
        Some(ruleset) => format!("{} {}", ruleset.name, info.name),
        None => info.name.into(),
    };
    match save.chosen_seed() {
        Some(seed) if save.is_challenge() => format!("{game}, challenge on seed {seed}"),
        Some(seed) if seed.is_daily() => format!("{game}, {seed}"),
        Some(seed) => format!("{game}, seed {seed}"),
        None => game,
    }
}

pub(super) fn waiting_badge(save: &StoredSave) -> String {
    save.waiting().map(|run| format!("{RUN_WAITING}: {run}")).unwrap_or_default()
}

/// The open game comes first.
fn read_lists(cx: &mut Context) -> Vec<SaveList> {
    cx.save();
    let mut lists: Vec<_> = cx.host.games.iter().map(|&game| SaveList::read(cx.store, game)).collect();
    lists.sort_by_key(|list| !has_open(cx, list.factory));
    lists
}

fn recently_removed(cx: &mut Context) -> Dialog {
    let lists = read_lists(cx);
    let mut card = Card::new("Recently removed");
    if lists.iter().all(|list| list.removed.is_empty()) {
        card = card.text("Nothing has been removed.");
    }
    let dialog = Dialog::new(card).note(format!(
        "What you remove, replace or give up can be restored from here. Each game keeps {REMOVED_SAVES_KEPT} saves \
         and {ERASED_PROFILES_KEPT} erased Kodexes. Past that, runs that you gave up are deleted first."
    ));
    lists.iter().flat_map(|list| &list.removed).fold(dialog, |dialog, save| with_row(cx, dialog, save)).back()
}

fn with_row(cx: &Context, dialog: Dialog, save: &StoredSave) -> Dialog {
    let badge = match save.removed {
        Some(reason) => reason.label(),
        None if is_open(cx, save) => "Open now",
        None if save.waiting().is_some() => RUN_WAITING,
        None => "",
    };
    let in_row: Vec<_> =
        facts(save).filter_map(|fact| Some(format!("{}{}", fact.row_prefix?, fact.value))).collect();
    let (game, name) = (save.factory, save.name.clone());
    dialog.option_with(
        save_name(save),
        |row| row.detail(in_row.join(" · ")).badge(badge).picture(game.info().emblem),
        opens(move |cx| details(cx, game, &name)),
    )
}

fn details(cx: &mut Context, game: &'static dyn GameFactory, name: &str) -> Dialog {
    let card = Card::new(game.info().name);
    let Some(save) = SaveList::read(cx.store, game).named(name).cloned() else {
        return Dialog::new(card).text("This save is no longer there.").back();
    };
    let kind = if save.is_seeded() { "A seeded save" } else { "Your own save" };
    let entries = facts(&save).map(|fact| Entry::new(fact.heading, fact.value)).collect();
    let dialog =
        Dialog::new(card.note(save.removed.map_or(kind, Reason::label)).with(Block::Entries(entries)));
    let dialog = match save.slot() {
        Some(_) if is_open(cx, &save) => dialog.option("Resume", |_| Transition::Resume(None)),
        Some(slot) => dialog.option("Resume", Destination::of_slot(slot).action()),
        None => dialog,
    };
    let (is_kept, exported) = (save.removed.is_none(), save.clone());
    let has_run = is_kept && save.waiting().is_some();
    dialog
        .option_if(save.can_be_restored(), "Restore", SaveEdit::Restore.action(&save))
        .option("Export", move |cx| files::export_save(cx, &exported))
        .option_if(has_run, "Set the run aside", SaveEdit::SetRunAside.action(&save))
        .option_if(is_kept, "Remove", SaveEdit::Remove.action(&save))
        .option("Remove for good", SaveEdit::Delete.action(&save))
        .back()
}

struct Fact {
    heading: &'static str,
    /// What comes before the value in a row of the list, or None to leave it out there.
    row_prefix: Option<&'static str>,
    value: String,
}

fn facts(save: &StoredSave) -> impl Iterator<Item = Fact> {
    let turn = save.summary().filter(|it| it.turn > 0).map(|it| it.turn.to_string());
    let seed = save.seed().map(|seed| seed.to_string());
    let facts = [
        ("Progress", Some(""), Some(save.progress())),
        ("Turn", Some("turn "), turn),
        ("Profile", Some(""), save.erased_profile()),
        ("Seed", (!save.is_seeded()).then_some("seed "), seed),
        ("Rules", Some(""), save.ruleset().map(|ruleset| ruleset.name.into())),
        ("Played", Some(""), save.date().map(|date| date.to_string())),
        ("Size", Some(""), Some(size_in_words(save.size))),
    ];
    facts
        .into_iter()
        .filter_map(|(heading, row_prefix, value)| Some(Fact { heading, row_prefix, value: value? }))
}
