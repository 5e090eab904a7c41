//! The screens for seeds: the daily one, a typed one, and passing one on.

use super::{App, Screen};
use crate::dialog::{Deed, Dialog};
use crate::storage::Slot;
use crate::{Favour, History, Session, TITLES, Wanted, invitation};
use stairwell_scene::{BadSeed, Block, Card, Field, Seed, Title, Tone};

const OWN_RUN_IS_SAFE: &str = "Each seed is saved on its own, so your own run is kept.";

#[derive(Clone)]
pub(crate) enum ShareDeed {
    Seeds,
    Daily,
    /// The date is read only now, as the card may have been open since yesterday.
    PlayDaily(&'static dyn Title),
    AskForSeed,
    TakeSeed,
    Play(&'static dyn Title, Seed),
    /// The text, and where to go back to.
    Copy(String, Box<Deed>),
}

impl App {
    /// `typed` is what the dialog's field held.
    pub(super) fn share(&mut self, deed: ShareDeed, typed: &str) {
        self.dialog = Some(match deed {
            ShareDeed::Seeds => self.seeds(),
            ShareDeed::Daily => self.daily(),
            ShareDeed::PlayDaily(title) => {
                return self.open(title, Wanted::Seed(self.clock.today().daily_seed()));
            }
            ShareDeed::AskForSeed => ask_for_seed("", None),
            ShareDeed::TakeSeed => match typed.parse() {
                Ok(seed) => self.games_on(seed),
                Err(cause) => ask_for_seed(typed, Some(cause)),
            },
            ShareDeed::Play(title, seed) => return self.open(title, Wanted::Seed(seed)),
            ShareDeed::Copy(text, back) => {
                let card = text.lines().map(String::from).fold(Card::new("Copied"), Card::text);
                self.favour = Some(Favour::Copy(text));
                Dialog::new(card.note("If it has not reached the clipboard, take it from here."))
                    .or_back(*back)
            }
        });
    }

    /// A link to a dungeon in a page, and elsewhere the command that opens it.
    pub(super) fn invitation(&self, title: &dyn Title, seed: &Seed) -> String {
        match &self.page {
            Some(page) => invitation::link(page, title.about().id, seed),
            None => invitation::command(title.about().id, seed),
        }
    }

    pub(super) fn session(&self) -> Option<&Session> {
        if let Screen::Playing(session) = &self.screen { Some(session) } else { None }
    }

    /// Where Back leads from the first card of a subject.
    pub(super) fn way_back(&self) -> Deed {
        if self.session().is_some() { Deed::More } else { Deed::Dismiss }
    }

    fn seeds(&self) -> Dialog {
        let open = self.session().map(|session| (session.slot().title, session.game().status().seed));
        let card = match &open {
            Some((_, seed)) => Card::new("Seeds").text(format!("This dungeon's seed is {seed}")),
            None => Card::new("Seeds"),
        };
        let mut dialog = Dialog::new(card.note("The same seed gives everyone the same dungeon."))
            .option("Daily dungeon", Deed::Share(ShareDeed::Daily))
            .option("Enter a seed", Deed::Share(ShareDeed::AskForSeed));
        if let Some((title, seed)) = open {
            let copy = |text| Deed::Share(ShareDeed::Copy(text, Box::new(Deed::Share(ShareDeed::Seeds))));
            let invite = if self.page.is_some() { "Copy a link to it" } else { "Copy the command for it" };
            dialog = dialog
                .option("Copy this seed", copy(seed.to_string()))
                .option(invite, copy(self.invitation(title, &seed)));
        }
        dialog.or_back(self.way_back())
    }

    fn daily(&mut self) -> Dialog {
        let today = self.clock.today();
        let card = Card::new("Daily dungeon")
            .text(format!("Everyone has the same dungeon on {today}, until midnight UTC."))
            .note("Your own run is kept. Any try after the first is marked.");
        let back = if self.session().is_some() { Deed::Share(ShareDeed::Seeds) } else { Deed::Dismiss };
        self.offer_games(card, &today.daily_seed(), &ShareDeed::PlayDaily)
            .option("Enter a seed", Deed::Share(ShareDeed::AskForSeed))
            .or_back(back)
    }

    fn games_on(&mut self, seed: Seed) -> Dialog {
        let card = Card::new("Choose a game").text(format!("Seed {seed}")).note(OWN_RUN_IS_SAFE);
        self.offer_games(card, &seed, &|title| ShareDeed::Play(title, seed.clone()))
            .or_back(Deed::Share(ShareDeed::Seeds))
    }

    /// Each game, with how the player has fared on `seed`.
    fn offer_games(
        &mut self,
        card: Card,
        seed: &Seed,
        play: &dyn Fn(&'static dyn Title) -> ShareDeed,
    ) -> Dialog {
        let open = self.session().map(|session| session.slot().title.about().code);
        let row = TITLES.iter().position(|title| Some(title.about().code) == open);
        let mut dialog = Dialog::new(card).at(row.unwrap_or(0));
        for &title in TITLES {
            let (about, store) = (title.about(), self.store.as_mut());
            let waiting = Slot { title, seed: Some(seed.clone()) }.waiting(store);
            let badge = waiting.map(|run| format!("Run waiting: {run}")).unwrap_or_default();
            let history = History::read(store, title);
            let tried =
                history.first_on(seed).map(|run| format!("First try: {} ({})", run.fate, run.figures()));
            dialog = dialog.option_with(about.name, Deed::Share(play(title)), |row| {
                row.detail(tried.unwrap_or_default()).badge(badge).picture(about.emblem)
            });
        }
        dialog
    }
}

fn ask_for_seed(typed: &str, refusal: Option<BadSeed>) -> Dialog {
    let mut card = Card::new("Enter a seed").note("A number or any words. Letter case does not matter.");
    card.blocks
        .extend(refusal.map(|cause| Block::Text(format!("That will not do: {cause}.").into(), Tone::Danger)));
    // With room to spare, a long seed is refused and not cut short to some other dungeon's.
    let field = Field { label: "Seed".into(), value: typed.into(), longest: 2 * Seed::MAX_CHARS };
    Dialog::new(card)
        .asking(field)
        .option("Play", Deed::Share(ShareDeed::TakeSeed))
        .or_back(Deed::Share(ShareDeed::Seeds))
}
