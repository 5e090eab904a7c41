//! The screens that change keys: pick a game, pick an action, press the key.

use super::dialog::opens;
use super::{Dialog, settings};
use crate::KeyPress;
use crate::keys::{Action, Change, cap, is_reserved, key_pressed};
use crate::settings::Update;
use crate::stack::{Context, Transition};
use stairwell_scene::{Card, GameInfo, KeyCode};

pub(super) fn dialog(cx: &mut Context) -> Dialog {
    let mut dialog = Dialog::new(Card::new("Change keys").note("Each game has its own."));
    for (row, game) in cx.host.games.iter().map(|game| game.info()).enumerate() {
        let open = opens(move |cx| list(cx, game));
        dialog = dialog.option_with(game.name, |choice| choice.picture(game.emblem), open);
        if cx.open_game().is_some_and(|open| open.info() == game) {
            dialog = dialog.at(row);
        }
    }
    dialog.back()
}

fn list(cx: &mut Context, game: &'static GameInfo) -> Dialog {
    let actions = cx.settings.keys.actions(game);
    let card = Card::new(format!("Keys in {}", game.name)).note("Choose an action, then press its new key.");
    let mut dialog = Dialog::new(card);
    for (row, action) in actions.iter().enumerate() {
        let ask = opens(move |cx| prompt(cx, game, row));
        dialog = dialog.option_with(label(&actions, action), |choice| choice.badge(action.caps()), ask);
    }
    let to_default =
        |action: &Action| Change { game: game.id, action: action.binding.name, keys: Vec::new() };
    let reset: Vec<_> = actions.iter().map(to_default).collect();
    dialog.option("Reset to defaults", move |cx| apply(cx, game, reset.len(), &reset)).close_with("Done")
}

/// Takes the next key as the new one. Escape and Enter are left to cancel.
fn prompt(cx: &mut Context, game: &'static GameInfo, row: usize) -> Dialog {
    let actions = cx.settings.keys.actions(game);
    Dialog::new(Card::new(label(&actions, &actions[row])))
        .text(format!("It is on {}. Press its new key.", actions[row].caps()))
        .note("The arrows, the numpad, Enter, Esc and ? always keep their uses.")
        .option_with("Cancel", |choice| choice.key("Esc"), |_| Transition::Pop)
        .on_key(move |press| {
            let cancels = matches!(press.typed, Some(KeyCode::Escape | KeyCode::Enter));
            (!cancels).then(|| Transition::Pop.then(move |cx| rebind(cx, game, row, press)))
        })
}

/// The list of actions is on top.
fn rebind(cx: &mut Context, game: &'static GameInfo, row: usize, press: KeyPress) -> Transition {
    let ask_again = |cx: &mut Context, refusal| Transition::push(prompt(cx, game, row).error(refusal));
    let map = &cx.settings.keys;
    let actions = map.actions(game);
    let action = &actions[row];
    let Some(key) = key_pressed(press, action.binding) else { return ask_again(cx, None) };
    if is_reserved(key, action.binding) {
        return ask_again(cx, Some(format!("{} cannot be given another use. Press another key.", cap(key))));
    }
    let change = [Change { game: game.id, action: action.binding.name, keys: vec![key] }];
    let changed = map.with(&change);
    let clash = changed.clash(game).map(|clash| clash.other_than(action.binding.name));
    let Some(holder) = clash.or_else(|| changed.step_under(game, action.binding, press)) else {
        return apply(cx, game, row, &change);
    };
    let listed = actions.iter().find(|it| it.binding.name == holder.name);
    let holder_label = listed.map_or(holder.label.into(), |holder| label(&actions, holder));
    let taken = format!("{} is taken by \"{holder_label}\"", cap(key));
    let swap = clash.and_then(|_| map.swap(game, action, key, holder.name)).zip(action.main_key());
    let Some((swap, old)) = swap else { return ask_again(cx, Some(taken + ". Press another key.")) };
    let card = Card::new("Swap the keys?").text(format!("{taken}, which would move to {}.", cap(old)));
    let swap = move |cx: &mut Context| apply(cx, game, row, &swap);
    Transition::push(Dialog::new(card).confirm("Swap", swap).close_with("Cancel"))
}

/// The list of actions is on top.
fn apply(cx: &mut Context, game: &'static GameInfo, row: usize, changes: &[Change]) -> Transition {
    cx.settings.keys = cx.settings.keys.with(changes);
    let updates: Vec<_> = changes.iter().cloned().map(Update::Keys).collect();
    let error = settings::store(cx, &updates).err();
    Transition::replace(list(cx, game).error(error).at(row))
}

/// Actions that share a label are told apart by their default keys.
fn label(all: &[Action], action: &Action) -> String {
    let is_shared = all.iter().filter(|other| other.binding.label == action.binding.label).count() > 1;
    match action.binding.keys.first().filter(|_| is_shared) {
        Some(&key) => format!("{} ({})", action.label(), cap(key)),
        None => action.label(),
    }
}
