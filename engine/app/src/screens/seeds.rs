//! The screens for seeds: the daily one, a typed one, and passing one on.

use super::dialog::{MenuAction, opens};
use super::saves::waiting_badge;
use super::{Destination, Dialog};
use crate::stack::{Context, Transition};
use crate::{BadInvitation, HostRequest, Invitation, invitation};
use stairwell_scene::{Card, Field, GameFactory, Games, PastedSeed, Ruleset, Seed};
use stairwell_storage::{History, SaveList, Wanted};

pub(super) fn dialog(cx: &mut Context) -> Dialog {
    let open = cx.session.as_ref().map(|session| (session, session.game().status().seed.shareable()));
    let mut dialog = Dialog::new(Card::new("Seeds"))
        .option("Daily dungeon", opens(daily))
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

pub(super) fn daily(cx: &mut Context) -> Dialog {
    let today = cx.host.clock.today();
    let card = Card::new("Daily dungeon")
        .text(format!("Everyone has the same dungeon on {today}, until midnight UTC."))
        .note("Your own run is kept. Any try after the first is marked.");
    // The date is read again on choosing, as the card may have been open since yesterday.
    choose_game(cx, card, &Invitation::default(), |cx| cx.host.clock.today().daily_seed())
        .option("Enter a seed", opens(|_| ask_for_seed("")))
        .back()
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

fn ask_for_seed(typed: &str) -> Dialog {
    // With room to spare, a long seed is refused and not cut short to some other dungeon's.
    let field = Field { label: "Seed".into(), value: typed.into(), longest: PastedSeed::MAX_CHARS + 1 };
    Dialog::new(Card::new("Enter a seed").note("A number, any words, or a link that you were sent."))
        .field(field, "Play", submit_seed)
        .back()
}

fn submit_seed(cx: &mut Context, typed: &str) -> Transition {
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
        let seed = seed.clone();
        choose_game(cx, card, &invitation, move |_| seed.clone()).back()
    });
    // The field is replaced to clear any earlier error.
    Transition::replace(ask_for_seed(typed)).then(games)
}

fn read_seed(typed: &str, games: Games) -> Result<(Seed, Invitation), BadInvitation> {
    let pasted: PastedSeed = typed.parse()?;
    Ok((pasted.seed.clone(), Invitation::new(games, None, Some(pasted), None)?))
}

/// Each game, with how the player has done on the seed. The cursor is on the invited game, or else the open one.
fn choose_game(
    cx: &mut Context,
    card: Card,
    invitation: &Invitation,
    seed: impl Fn(&Context) -> Seed + Clone + 'static,
) -> Dialog {
    let (first, shown_seed) = (invitation.game.or(cx.open_game()), seed(cx));
    let cursor = cx.host.games.iter().position(|game| Some(game.info()) == first.map(|it| it.info()));
    let mut dialog = Dialog::new(card).at(cursor.unwrap_or(0));
    for (row, &game) in cx.host.games.iter().enumerate() {
        let (info, list, seed) = (game.info(), SaveList::read(cx.store, game), seed.clone());
        let ruleset = invitation.ruleset.filter(|_| Some(row) == cursor);
        let save = list.on_seed(&shown_seed, ruleset.map(|it| it.id));
        let badge = save.map(waiting_badge).unwrap_or_default();
        let ruleset = ruleset.or_else(|| save?.dungeon_ruleset());
        let history = History::beside(cx.store, &list);
        let tried =
            history.first_on(&shown_seed).map(|run| format!("First try: {} ({})", run.fate, run.figures()));
        dialog = dialog.option_with(
            info.name,
            |row| row.detail(tried.unwrap_or_default()).badge(badge).picture(info.emblem),
            move |cx| Destination { ruleset, ..Destination::new(game, Wanted::Seed(seed(cx))) }.open(cx),
        );
    }
    dialog
}
