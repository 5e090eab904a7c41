//! The screens of past runs.

use super::dialog::opens;
use super::replay::{Exit, Viewer};
use super::{Destination, Dialog, autopsy, challenge, files, seeds};
use crate::stack::{Context, Transition};
use stairwell_scene::{Card, GameFactory};
use stairwell_storage::{History, Replay, Run, Wanted, stored_replay};
use std::task::Poll;

/// The open game's runs, or else the games.
pub(super) fn dialog(cx: &mut Context) -> Dialog {
    match cx.open_game() {
        Some(game) => runs(cx, game).option("Other games", opens(games)).back(),
        None => games(cx),
    }
}

/// Reads a run's replay, waiting for the store if need be, and hands its bytes to `next`.
pub(super) fn with_replay(
    cx: &mut Context,
    game: &'static dyn GameFactory,
    run: u32,
    next: impl Fn(&mut Context, Vec<u8>) -> Transition + Copy + 'static,
) -> Transition {
    Transition::push(match stored_replay(cx.store, game, run) {
        Poll::Ready(Ok(bytes)) => return next(cx, bytes),
        Poll::Ready(Err(cause)) => {
            Dialog::warning("The replay is missing", format!("It could not be read: {cause}.")).back()
        }
        Poll::Pending => Dialog::waiting("Reading the replay", move |cx| with_replay(cx, game, run, next)),
    })
}

fn games(cx: &mut Context) -> Dialog {
    let mut dialog = Dialog::new(Card::new("History").note(limit()));
    for &game in cx.host.games {
        let latest = match History::read(cx.store, game).runs().collect::<Vec<_>>().as_slice() {
            [] => "No runs yet".into(),
            [only] => format!("1 run, on {}", only.date),
            all @ [latest, ..] => format!("{} runs, the latest on {}", all.len(), latest.date),
        };
        let (info, open) = (game.info(), opens(move |cx| runs(cx, game).back()));
        dialog = dialog.option_with(info.name, |row| row.detail(latest).picture(info.emblem), open);
    }
    dialog.back()
}

fn runs(cx: &mut Context, game: &'static dyn GameFactory) -> Dialog {
    cx.save();
    let history = History::read(cx.store, game);
    let mut card = Card::new(format!("History: {}", game.info().name));
    if let Some(trouble) = history.trouble(cx.store) {
        card = card.text(trouble);
    } else if history.runs().next().is_none() {
        card = card.text("No run has ended yet.");
    }
    history.runs().cloned().fold(Dialog::new(card.note(limit())), |dialog, run| {
        let detail = format!("{} · {} · seed {}", run.date, run.figures(), run.seed);
        let (fate, marks) = (run.fate.clone(), run.marks(game.info()));
        let open = opens(move |cx| past_run(cx, game, &run));
        dialog.option_with(fate, |row| row.detail(detail).badge(marks), open)
    })
}

fn past_run(cx: &mut Context, game: &'static dyn GameFactory, run: &Run) -> Dialog {
    let (number, ruleset) = (run.number, game.info().ruleset(&run.ruleset));
    let mut lines = run.summary(game.info()).to_vec();
    let card = lines.iter().cloned().fold(Card::new(format!("Run {number}")), Card::text);
    lines.push(seeds::invitation(cx, game, &run.seed, ruleset));
    let same_seed = Destination { ruleset, ..Destination::new(game, Wanted::Seed(run.seed.clone())) };
    let autopsy = |cx: &mut Context, bytes: Vec<u8>| autopsy::open(cx, Replay::decode(&bytes, cx.host.games));
    Dialog::new(card)
        .option_if(game.has_autopsy() && run.is_over(), autopsy::LABEL, move |cx| {
            with_replay(cx, game, number, autopsy)
        })
        .option("Watch the replay", move |cx| with_replay(cx, game, number, watch))
        .option_if(run.can_be_challenged(), challenge::SEND, challenge::send(game, run))
        .option("Copy this summary", seeds::copy(lines.join("\n")))
        .option("Export the replay", files::export_replay(game, number))
        .option("Play this seed", same_seed.action())
        .back()
}

fn watch(cx: &mut Context, bytes: Vec<u8>) -> Transition {
    match Viewer::decode(&bytes, cx.host.games, Exit::ToHistory) {
        Ok(viewer) => Transition::push(viewer),
        Err(cause) => {
            Transition::push(Dialog::warning("The replay cannot be shown", format!("It {cause}.")).back())
        }
    }
}

fn limit() -> String {
    format!(
        "Each game keeps up to {} runs with their replays: the latest, and the deepest.",
        History::RUNS_KEPT
    )
}
