//! The daily dungeon: today's par, the player's first try, their streak and their past results.

mod calendar;
mod par;
mod result;

use super::dialog::opens;
use super::saves::waiting_badge;
use super::{Destination, Dialog, seeds};
use crate::stack::{Context, Transition};
use par::Pars;
pub(super) use result::{LABEL as RESULT, open as open_result};
use stairwell_scene::{Block, Card, Entry, GameFactory, capitalised, counted};
use stairwell_storage::{Dailies, DailyResult, Date, History, SaveList, Wanted};

/// Opens on the game that is being played, or else the one whose daily was played last.
pub(super) fn open(cx: &mut Context) -> Transition {
    let (games, open) = (cx.host.games, cx.open_game());
    let latest =
        || games.iter().copied().rev().max_by_key(|&game| History::read(cx.store, game).dailies.latest());
    let game = open.or_else(latest).unwrap_or(games[0]);
    Transition::push(DailyPage { game, weeks: 0, pars: Pars::default() }.live())
}

#[derive(Clone)]
struct DailyPage {
    game: &'static dyn GameFactory,
    /// Which page of the calendar.
    weeks: u16,
    pars: Pars,
}

impl DailyPage {
    fn live(self) -> Dialog {
        Dialog::live(move |cx| self.dialog(cx))
    }

    fn dialog(&self, cx: &mut Context) -> Dialog {
        cx.save();
        let (game, today) = (self.game, cx.host.clock.today());
        let list = SaveList::read(cx.store, game);
        let history = History::beside(cx.store, &list);
        let dailies = &history.dailies;
        let first_try =
            dailies.on(today).map_or("Still to play".into(), |it| capitalised(&describe(game, it)));
        let card = Card::new("Daily dungeon")
            .note(format!(
                "Everyone has the same dungeon on {today}, until midnight UTC. Par is how deep the bot gets in it."
            ))
            .with(Block::Entries(vec![Entry::new("First try", first_try), Entry::new("Streak", streak(dailies, today))]))
            .with(Block::Calendar(calendar::page(dailies, today, self.weeks)));
        let mut dialog = Dialog::new(card).error(history.trouble(cx.store));
        for &other in cx.host.games {
            let page = Self { game: other, weeks: 0, ..self.clone() };
            let badge =
                History::read(cx.store, other).dailies.on(today).map(calendar::in_short).unwrap_or_default();
            dialog = dialog.tab(other.info().name, badge, other.info() == game.info(), page.turned_to());
        }
        dialog = self.with_ways_to_play(dialog, &list, today);
        let pars = self.pars.clone();
        let weeks = |weeks| Self { weeks, ..self.clone() }.turned_to();
        dialog
            .option_if(
                dailies.on(today).is_some(),
                "Share your result",
                result::of_day(game, today, None, &pars),
            )
            .option_if(
                calendar::has_page_after(dailies, today, self.weeks),
                "Earlier weeks",
                weeks(self.weeks + 1),
            )
            .option_if(self.weeks > 0, "Later weeks", weeks(self.weeks.saturating_sub(1)))
            .option("Enter a seed", opens(|_| seeds::ask_for_seed("")))
            .back()
            .working_if(pars.is_working(), move || pars.advance())
    }

    fn with_ways_to_play(&self, dialog: Dialog, list: &SaveList, today: Date) -> Dialog {
        let (game, seed) = (self.game, today.daily_seed());
        game.info().rulesets.iter().fold(dialog, |dialog, ruleset| {
            let par = format!("Par: {}", par::in_words(self.pars.get(game, ruleset, &seed)));
            let badge = list.on_seed(&seed, Some(ruleset.id)).map(waiting_badge).unwrap_or_default();
            dialog.option_with(
                format!("Play {}", ruleset.name),
                |row| row.detail(par).badge(badge),
                // The date is read again on choosing, as the card may have been open since yesterday.
                move |cx| {
                    let wanted = Wanted::Seed(cx.host.clock.today().daily_seed());
                    Destination { ruleset: Some(ruleset), ..Destination::new(game, wanted) }.open(cx)
                },
            )
        })
    }

    fn turned_to(self) -> impl Fn(&mut Context) -> Transition {
        move |_| Transition::replace(self.clone().live())
    }
}

/// As "floor 7" or "won".
fn reach(result: &DailyResult) -> String {
    if result.has_won { "won".into() } else { format!("floor {}", result.depth) }
}

/// As "floor 7 in 812 turns, Wild".
fn describe(game: &dyn GameFactory, result: &DailyResult) -> String {
    let rules = game.info().ruleset(&result.ruleset).map(|it| format!(", {}", it.name)).unwrap_or_default();
    format!("{} in {}{rules}", reach(result), counted(result.turns, "turn"))
}

fn streak(dailies: &Dailies, today: Date) -> String {
    let days = |count: usize| counted(count, "day");
    match (dailies.streak(today), dailies.longest_streak()) {
        (0, 0) => "Play today to begin one".into(),
        (0, longest) => format!("None now. Your longest was {}", days(longest)),
        (streak, longest) if streak < longest => {
            format!("{}. Your longest was {}", days(streak), days(longest))
        }
        (streak, _) => days(streak),
    }
}
