//! A first try at a daily, as lines to paste into a chat. They tell nothing of what the dungeon holds.

use super::par::{self, Pars};
use crate::screens::dialog::{MenuAction, opens};
use crate::screens::{Dialog, challenge, seeds};
use crate::stack::{Context, Transition};
use stairwell_scene::{Block, BotProgress, Card, GameFactory, SeedKind, Tone, capitalised, counted};
use stairwell_storage::{DailyResult, Date, History, Run};

pub(in crate::screens) const LABEL: &str = "Daily result";
/// In floors. A game may have no last one.
const LONGEST_BAR: u16 = 30;

/// For the open game's run, which has ended on a daily.
pub(in crate::screens) fn open(cx: &mut Context) -> Transition {
    let run = cx.session.as_ref().and_then(|session| session.run().cloned());
    match (cx.open_game(), run.as_ref().and_then(|run| Date::of_daily(&run.seed))) {
        (Some(game), Some(date)) => of_day(game, date, run, &Pars::default())(cx),
        _ => Transition::Stay,
    }
}

pub(super) fn of_day(
    game: &'static dyn GameFactory,
    date: Date,
    run: Option<Run>,
    pars: &Pars,
) -> impl MenuAction + use<> {
    let pars = pars.clone();
    opens(move |cx| dialog(cx, game, date, run.as_ref(), &pars))
}

/// `run` is the one that has just ended, if any.
fn dialog(
    cx: &mut Context,
    game: &'static dyn GameFactory,
    date: Date,
    run: Option<&Run>,
    pars: &Pars,
) -> Dialog {
    cx.save();
    let (history, seed) = (History::read(cx.store, game), date.daily_seed());
    let Some(result) = history.dailies.on(date).cloned() else {
        return Dialog::new(Card::new(LABEL).text("Your first try at this daily has not been stored."))
            .back();
    };
    let ruleset = game.info().ruleset(&result.ruleset).unwrap_or(&game.info().rulesets[0]);
    let title = format!("{} ({}), daily {date}", game.info().name, ruleset.name);
    let (streak, link) = (history.dailies.streak(date), seeds::invitation(cx, game, &seed, Some(ruleset)));
    let (par, is_retry) =
        (pars.get(game, ruleset, &seed), run.is_some_and(|it| it.seed_kind() != SeedKind::Daily));
    let [bar, figures, streak] = lines(&result, par, streak);
    let mut card = Card::new(LABEL).text(title.clone()).with(Block::Text(bar.clone().into(), Tone::Accent));
    card = card.text(figures.clone()).text(streak.clone());
    if is_retry {
        card = card.note("Only the first try of the day counts, so this is the result of that one.");
    }
    let is_known = par.is_some();
    let copy = seeds::copy([title, bar, figures, streak, link].join("\n"));
    let mut dialog = Dialog::new(card).option("Copy for a chat", move |cx| match is_known {
        true => copy(cx),
        false => Transition::Stay,
    });
    if let Some(run) = run.or(history.first_on(&seed)).filter(|run| run.can_be_challenged()) {
        dialog = dialog.option(challenge::SEND, challenge::send(game, run));
    }
    let pars = pars.clone();
    dialog.back().working_if(!is_known, move || pars.advance())
}

/// The bar has a full square for each floor reached, and an empty one for each that par has more.
fn lines(result: &DailyResult, par: Option<BotProgress>, streak: usize) -> [String; 3] {
    let floors = result.depth.max(par.unwrap_or_default().depth).min(LONGEST_BAR);
    let bar = (1..=floors).map(|floor| if floor <= result.depth { '■' } else { '□' }).collect();
    let (reach, turns) = (capitalised(&super::reach(result)), counted(result.turns, "turn"));
    let figures = format!("{reach} in {turns} · Par: {}", par::in_words(par));
    [bar, figures, format!("First try · Streak: {}", counted(streak, "day"))]
}
