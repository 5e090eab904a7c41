//! The screens for seeds: typing one, and passing one on.

use super::dialog::{MenuAction, opens};
use super::saves::waiting_badge;
use super::{Destination, Dialog, challenge, daily};
use crate::stack::{Context, Transition};
use crate::{BadInvitation, HostRequest, Invitation, invitation};
use stairwell_scene::{Card, Field, GameFactory, Games, PastedSeed, Ruleset, Seed, holds_challenge};
use stairwell_storage::{Challenge, History, SaveList, Wanted};

/// In characters: the longest link of a challenge, as a mail program may wrap and quote it.
const LONGEST_PASTE: usize = 2 * Challenge::LONGEST_LINK;

pub(super) fn dialog(cx: &mut Context) -> Dialog {
    let open = cx.session.as_ref().map(|session| (session, session.game().status().seed.shareable()));
    let mut dialog = Dialog::new(Card::new("Seeds"))
        .option("Daily dungeon", daily::open)
        .option("Enter a seed", opens(|_| ask_for_seed("")));
    if let Some((session, seed)) = open {
        let label = if cx.host.page.is_some() { "Copy a link to it" } else { "Copy the command for it" };
        dialog = dialog
            .text(format!("This dungeon's seed is {seed}"))
            .option("Copy this seed", copy(seed.to_string()))
            .option(label, copy(invitation(cx, session.slot().factory, &seed, session.ruleset())));
    }
    dialog.note("The same seed gives everyone the same dungeon.").back()
}

/// A link to a dungeon in a page, and elsewhere the command that opens it.
pub(super) fn invitation(
    cx: &Context,
    game: &dyn GameFactory,
    seed: &Seed,
    ruleset: Option<&'static Ruleset>,
) -> String {
    let (id, ruleset) = (game.info().id, invitation::ruleset_to_name(game.info(), ruleset));
    match &cx.host.page {
        Some(page) => invitation::link(page, id, seed, ruleset),
        None => invitation::command(id, seed, ruleset),
    }
}

/// Puts `text` on the clipboard, and shows it in case that fails.
pub(super) fn copy(text: String) -> impl MenuAction {
    move |cx: &mut Context| {
        cx.output.request = Some(HostRequest::Copy(text.clone()));
        let card = text.lines().map(String::from).fold(Card::new("Copied"), Card::text);
        Transition::push(
            Dialog::new(card).note("If it has not reached the clipboard, take it from here.").back(),
        )
    }
}

pub(super) fn ask_for_seed(typed: &str) -> Dialog {
    // With room to spare, a long seed is refused and not cut short to some other dungeon's.
    let field = Field { label: "Seed".into(), value: typed.into(), longest: LONGEST_PASTE };
    Dialog::new(Card::new("Enter a seed").note("A number, any words, or a link that you were sent."))
        .field(field, "Play", submit_seed)
        .back()
}

fn submit_seed(cx: &mut Context, typed: &str) -> Transition {
    if holds_challenge(typed) {
        let read = Challenge::read(typed.as_bytes(), cx.host.games);
        return match read {
            Ok(_) => Transition::replace(ask_for_seed("")).then(|_| challenge::open(read)),
            Err(cause) => {
                Transition::replace(ask_for_seed(typed).error(Some(format!("The challenge {cause}."))))
            }
        };
    }
    let (seed, invitation) = match read_seed(typed, cx.host.games) {
        Ok(read) => read,
        Err(cause) => {
            let error = format!("That will not do: {cause}.");
            return Transition::replace(ask_for_seed(typed).error(Some(error)));
        }
    };
    let games = opens(move |cx| {
        let card = Card::new("Choose a game")
            .text(format!("Seed {seed}"))
            .note("Each seed is saved on its own, so your own run is kept.");
        choose_game(cx, card, &invitation, &seed).back()
    });
    // The field is replaced to clear any earlier error.
    Transition::replace(ask_for_seed(typed)).then(games)
}

fn read_seed(typed: &str, games: Games) -> Result<(Seed, Invitation), BadInvitation> {
    let pasted: PastedSeed = typed.parse()?;
    Ok((pasted.seed.clone(), Invitation::new(games, None, Some(pasted), None)?))
}

/// Each game, with how the player has done on the seed. The cursor is on the invited game, or else the open one.
fn choose_game(cx: &mut Context, card: Card, invitation: &Invitation, seed: &Seed) -> Dialog {
    let first = invitation.game.or(cx.open_game());
    let cursor = cx.host.games.iter().position(|game| Some(game.info()) == first.map(|it| it.info()));
    let mut dialog = Dialog::new(card).at(cursor.unwrap_or(0));
    for (row, &game) in cx.host.games.iter().enumerate() {
        let (info, list) = (game.info(), SaveList::read(cx.store, game));
        let ruleset = invitation.ruleset.filter(|_| Some(row) == cursor);
        let save = list.on_seed(seed, ruleset.map(|it| it.id));
        let badge = save.map(waiting_badge).unwrap_or_default();
        let ruleset = ruleset.or_else(|| save?.dungeon_ruleset());
        let history = History::beside(cx.store, &list);
        let tried = history.first_on(seed).map(|run| format!("First try: {} ({})", run.fate, run.figures()));
        dialog = dialog.option_with(
            info.name,
            |row| row.detail(tried.unwrap_or_default()).badge(badge).picture(info.emblem),
            Destination { ruleset, ..Destination::new(game, Wanted::Seed(seed.clone())) }.action(),
        );
    }
    dialog
}
