//! The screens of past runs.

use super::{App, FileDeed, ShareDeed};
use crate::dialog::{Deed, Destination, Dialog};
use crate::{History, Run, Wanted, stored_replay};
use stairwell_catalogue::GAMES;
use stairwell_scene::{Card, GameFactory};
use std::task::Poll;

#[derive(Clone)]
pub(crate) enum HistoryDeed {
    /// The open game's runs, or else the games.
    Show,
    Games,
    /// With the cursor on the run of this number.
    Runs(&'static dyn GameFactory, Option<u32>),
    Run(&'static dyn GameFactory, Run),
    Watch(&'static dyn GameFactory, Run),
}

impl App {
    pub(super) fn recall(&mut self, deed: HistoryDeed) {
        self.dialog = match (deed, self.session().map(|session| session.slot().title)) {
            (HistoryDeed::Show, Some(title)) => Some(self.runs(title, None)),
            (HistoryDeed::Show | HistoryDeed::Games, _) => Some(self.histories()),
            (HistoryDeed::Runs(title, cursor), _) => Some(self.runs(title, cursor)),
            (HistoryDeed::Run(title, run), _) => Some(self.past_run(title, run)),
            (HistoryDeed::Watch(title, run), _) => self.watch_run(title, run),
        };
    }

    /// The bytes of a run's replay, or else a dialog that says why not, or that waits to do `again`.
    pub(super) fn fetch_replay(
        &mut self,
        title: &dyn GameFactory,
        run: u32,
        again: Deed,
        back: &Deed,
    ) -> Result<Vec<u8>, Box<Dialog>> {
        let dialog = match stored_replay(self.store.as_mut(), title, run) {
            Poll::Ready(Ok(bytes)) => return Ok(bytes),
            Poll::Ready(Err(cause)) => {
                Dialog::trouble("The replay is missing", &format!("It could not be read: {cause}."))
            }
            Poll::Pending => Dialog::new(Card::new("Reading the replay")).awaiting(again),
        };
        Err(Box::new(dialog.or_back(back.clone())))
    }

    fn histories(&mut self) -> Dialog {
        let mut dialog = Dialog::new(Card::new("History").note(bound()));
        for &title in GAMES {
            let latest = match History::read(self.store.as_mut(), title).runs().collect::<Vec<_>>().as_slice()
            {
                [] => "No runs yet".into(),
                [only] => format!("1 run, on {}", only.date),
                all @ [latest, ..] => format!("{} runs, the latest on {}", all.len(), latest.date),
            };
            let info = title.info();
            let deed = Deed::History(HistoryDeed::Runs(title, None));
            dialog = dialog.option_with(info.name, deed, |row| row.detail(latest).picture(info.emblem));
        }
        dialog.or_back(self.way_back())
    }

    fn runs(&mut self, title: &'static dyn GameFactory, cursor: Option<u32>) -> Dialog {
        self.save();
        let history = History::read(self.store.as_mut(), title);
        let mut card = Card::new(format!("History: {}", title.info().name));
        if let Some(trouble) = history.trouble(self.store.as_ref()) {
            card = card.text(trouble);
        } else if history.runs().next().is_none() {
            card = card.text("No run has ended yet.");
        }
        let row = history.runs().position(|run| Some(run.number) == cursor);
        let mut dialog = Dialog::new(card.note(bound())).at(row.unwrap_or(0));
        for run in history.runs() {
            let detail = format!("{} · {} · seed {}", run.date, run.figures(), run.seed);
            let deed = Deed::History(HistoryDeed::Run(title, run.clone()));
            dialog = dialog
                .option_with(run.fate.clone(), deed, |row| row.detail(detail).badge(run.marks(title.info())));
        }
        let games = Deed::History(HistoryDeed::Games);
        match self.session() {
            Some(open) if open.slot().title.info().code == title.info().code => {
                dialog.option("Other games", games).or_back(self.way_back())
            }
            _ => dialog.or_back(games),
        }
    }

    fn past_run(&self, title: &'static dyn GameFactory, run: Run) -> Dialog {
        let mut lines = run.summary(title.info()).to_vec();
        let card = lines.iter().cloned().fold(Card::new(format!("Run {}", run.number)), Card::text);
        let ruleset = title.info().ruleset(&run.ruleset);
        lines.push(self.invitation(title, &run.seed, ruleset));
        let here = Box::new(Deed::History(HistoryDeed::Run(title, run.clone())));
        Dialog::new(card)
            .option("Watch the replay", Deed::History(HistoryDeed::Watch(title, run.clone())))
            .option("Copy this summary", Deed::Share(ShareDeed::Copy(lines.join("\n"), here.clone())))
            .option("Export the replay", Deed::File(FileDeed::ExportReplay(title, run.number, here)))
            .option(
                "Play this seed",
                Deed::Open(Destination { title, wanted: Wanted::Seed(run.seed), ruleset }),
            )
            .or_back(Deed::History(HistoryDeed::Runs(title, Some(run.number))))
    }

    fn watch_run(&mut self, title: &'static dyn GameFactory, run: Run) -> Option<Dialog> {
        let (number, back) = (run.number, Deed::History(HistoryDeed::Run(title, run.clone())));
        let cause =
            match self.fetch_replay(title, number, Deed::History(HistoryDeed::Watch(title, run)), &back) {
                Ok(bytes) => self.watch(&bytes, back.clone()).err()?,
                Err(dialog) => return Some(*dialog),
            };
        Some(Dialog::trouble("The replay cannot be shown", &format!("It {cause}.")).or_back(back))
    }
}

fn bound() -> String {
    format!("Each game keeps its latest {} runs, with their replays.", History::RUNS_KEPT)
}
