//! The screens for seeds: the daily one, a typed one, and passing one on.

use super::{App, Screen};
use crate::dialog::{Deed, Destination, Dialog};
use crate::picker::waiting_badge;
use crate::{BadInvitation, History, HostRequest, Invitation, SaveList, Session, Wanted, invitation};
use stairwell_catalogue::GAMES;
use stairwell_scene::{Block, Card, Field, GameFactory, Millis, PastedSeed, Ruleset, Seed, Tone};

const OWN_RUN_IS_SAFE: &str = "Each seed is saved on its own, so your own run is kept.";

#[derive(Clone)]
pub(crate) enum ShareDeed {
    Seeds,
    Daily,
    /// The date is read only now, as the card may have been open since yesterday.
    PlayDaily(&'static dyn GameFactory),
    AskForSeed,
    TakeSeed,

    /// The text, and where to go back to.
    Copy(String, Box<Deed>),
}

impl App {
    /// `typed` is what the dialog's field held.
    pub(super) fn share(&mut self, deed: ShareDeed, typed: &str, now: Millis) {
        self.dialog = Some(match deed {
            ShareDeed::Seeds => self.seeds(),
            ShareDeed::Daily => self.daily(),
            ShareDeed::PlayDaily(title) => {
                let wanted = Wanted::Seed(self.clock.today().daily_seed());
                return self.perform(Deed::Open(Destination::new(title, wanted)), now);
            }
            ShareDeed::AskForSeed => ask_for_seed("", None),
            ShareDeed::TakeSeed => match typed.parse().map_err(Into::into).and_then(|pasted: PastedSeed| {
                Ok((pasted.seed.clone(), Invitation::new(GAMES, None, Some(pasted), None)?))
            }) {
                Ok((seed, invitation)) => self.games_on(seed, invitation),
                Err(cause) => ask_for_seed(typed, Some(cause)),
            },
            ShareDeed::Copy(text, back) => {
                let card = text.lines().map(String::from).fold(Card::new("Copied"), Card::text);
                self.request = Some(HostRequest::Copy(text));
                Dialog::new(card.note("If it has not reached the clipboard, take it from here."))
                    .or_back(*back)
            }
        });
    }

    /// A link to a dungeon in a page, and elsewhere the command that opens it.
    pub(super) fn invitation(
        &self,
        title: &dyn GameFactory,
        seed: &Seed,
        ruleset: Option<&'static Ruleset>,
    ) -> String {
        let (game, ruleset) = (title.info().id, invitation::ruleset_to_name(title.info(), ruleset));
        match &self.page {
            Some(page) => invitation::link(page, game, seed, ruleset),
            None => invitation::command(game, seed, ruleset),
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
        let open = self.session().map(|session| (session, session.game().status().seed.shareable()));
        let card = match &open {
            Some((_, seed)) => Card::new("Seeds").text(format!("This dungeon's seed is {seed}")),
            None => Card::new("Seeds"),
        };
        let mut dialog = Dialog::new(card.note("The same seed gives everyone the same dungeon."))
            .option("Daily dungeon", Deed::Share(ShareDeed::Daily))
            .option("Enter a seed", Deed::Share(ShareDeed::AskForSeed));
        if let Some((session, seed)) = open {
            let copy = |text| Deed::Share(ShareDeed::Copy(text, Box::new(Deed::Share(ShareDeed::Seeds))));
            let invite = if self.page.is_some() { "Copy a link to it" } else { "Copy the command for it" };
            dialog = dialog
                .option("Copy this seed", copy(seed.to_string()))
                .option(invite, copy(self.invitation(session.slot().title, &seed, session.ruleset())));
        }
        dialog.or_back(self.way_back())
    }

    fn daily(&mut self) -> Dialog {
        let today = self.clock.today();
        let card = Card::new("Daily dungeon")
            .text(format!("Everyone has the same dungeon on {today}, until midnight UTC."))
            .note("Your own run is kept. Any try after the first is marked.");
        let back = if self.session().is_some() { Deed::Share(ShareDeed::Seeds) } else { Deed::Dismiss };
        self.offer_games(card, &today.daily_seed(), &Invitation::default(), &|it| {
            Deed::Share(ShareDeed::PlayDaily(it.title))
        })
        .option("Enter a seed", Deed::Share(ShareDeed::AskForSeed))
        .or_back(back)
    }

    fn games_on(&mut self, seed: Seed, invitation: Invitation) -> Dialog {
        let card = Card::new("Choose a game").text(format!("Seed {seed}")).note(OWN_RUN_IS_SAFE);
        self.offer_games(card, &seed, &invitation, &Deed::Open).or_back(Deed::Share(ShareDeed::Seeds))
    }

    /// Each game, with how the player has fared on `seed`. The cursor is on the one invited to, or else the open one.
    fn offer_games(
        &mut self,
        card: Card,
        seed: &Seed,
        invitation: &Invitation,
        play: &dyn Fn(Destination) -> Deed,
    ) -> Dialog {
        let first = invitation.game.or(self.session().map(|session| session.slot().title));
        let row = GAMES.iter().position(|title| Some(title.info().code) == first.map(|it| it.info().code));
        let mut dialog = Dialog::new(card).at(row.unwrap_or(0));
        for (place, &title) in GAMES.iter().enumerate() {
            let (info, store) = (title.info(), self.store.as_mut());
            let (ruleset, list) =
                (invitation.ruleset.filter(|_| Some(place) == row), SaveList::read(store, title));
            let badge = list.on_seed(seed, ruleset.map(|it| it.id)).map(waiting_badge).unwrap_or_default();
            let history = History::beside(store, &list);
            let tried =
                history.first_on(seed).map(|run| format!("First try: {} ({})", run.fate, run.figures()));
            let deed = play(Destination { title, wanted: Wanted::Seed(seed.clone()), ruleset });
            dialog = dialog.option_with(info.name, deed, |row| {
                row.detail(tried.unwrap_or_default()).badge(badge).picture(info.emblem)
            });
        }
        dialog
    }
}

fn ask_for_seed(typed: &str, refusal: Option<BadInvitation>) -> Dialog {
    let mut card = Card::new("Enter a seed").note("A number, any words, or a link that you were sent.");
    card.blocks
        .extend(refusal.map(|cause| Block::Text(format!("That will not do: {cause}.").into(), Tone::Danger)));
    // With room to spare, a long seed is refused and not cut short to some other dungeon's.
    let field = Field { label: "Seed".into(), value: typed.into(), longest: PastedSeed::MAX_CHARS + 1 };
    Dialog::new(card)
        .asking(field)
        .option("Play", Deed::Share(ShareDeed::TakeSeed))
        .or_back(Deed::Share(ShareDeed::Seeds))
}
