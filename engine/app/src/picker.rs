//! The first screen: the games, and the runs that are waiting.
//!
//! Invariant: no game is asked to load anything here, so the picker is reached
//! even when resuming a run would crash.

use crate::app::{HistoryDeed, SettingsDeed, ShareDeed};
use crate::dialog::{Deed, Dialog};
use crate::storage::{Slot, Store};
use crate::{TITLES, Wanted};
use stairwell_scene::{Card, Layout, Palette, Rgb, Scene, Seed};

const NAME: &str = "Stairwell";
const WAITING: &str = "Run waiting";
/// For each game. The others are still resumed by their seeds.
const SEEDED_RUNS_LISTED: usize = 3;

const PALETTE: Palette = Palette {
    page: Rgb::hex(0x0c0d12),
    panel: Rgb::hex(0x15171f),
    control: Rgb::hex(0x1f222e),
    border: Rgb::hex(0x363b4e),
    plain: Rgb::hex(0xe8e4d8),
    muted: Rgb::hex(0xa5a49f),
    accent: Rgb::hex(0xf0c068),
    danger: Rgb::hex(0xf2808a),
    good: Rgb::hex(0x86dcb0),
    info: Rgb::hex(0x88b8f0),
    magic: Rgb::hex(0xc0a0f4),
};

/// The page behind the app's cards while no game is open.
pub(crate) fn page() -> Scene {
    Scene::new(Layout::Page, &PALETTE, NAME)
}

pub(crate) struct Picker {
    pub games: Dialog,
    waiting: Vec<(Slot, String)>,
}

impl Picker {
    /// With a `seed`, each game is offered on that seed in place of the player's own.
    pub fn read(store: &mut dyn Store, seed: Option<&Seed>, can_quit: bool) -> Self {
        let invitation = match seed {
            Some(seed) => format!("Choose a game to play on the seed {seed}."),
            None => "Choose a way down. Every turn is saved as you go.".into(),
        };
        let mut games = Dialog::new(Card::new(NAME).note(invitation));
        let mut waiting = Vec::new();
        for &title in TITLES {
            let about = title.about();
            let slot = Slot { title, seed: seed.cloned() };
            let run = slot.waiting(store);
            let wanted = seed.cloned().map_or(Wanted::Own, Wanted::Seed);
            games = games.option_with(about.name, Deed::Open(title, wanted), |choice| {
                let badge = run.as_ref().map(|run| format!("{WAITING}: {run}")).unwrap_or_default();
                choice.detail(about.blurb).badge(badge).picture(about.emblem)
            });
            waiting.extend(run.map(|run| (slot, run)));
        }
        for &title in TITLES.iter().filter(|_| seed.is_none()) {
            let seeded = Slot::all_seeded(store, title).into_iter();
            let runs = seeded.filter_map(|(slot, note)| Some((note.waiting?, slot.seed.clone()?, slot)));
            for (run, seed, slot) in runs.take(SEEDED_RUNS_LISTED) {
                let about = title.about();
                let (detail, badge) = (format!("Seed {seed}"), format!("{WAITING}: {run}"));
                games = games.option_with(about.name, Deed::Open(title, Wanted::Seed(seed)), |choice| {
                    choice.detail(detail).badge(badge).picture(about.emblem)
                });
                waiting.push((slot, run));
            }
        }
        let games = games
            .option("Daily dungeon", Deed::Share(ShareDeed::Daily))
            .option("History", Deed::History(HistoryDeed::Show))
            .option("Settings", Deed::Settings(SettingsDeed::Show));
        Self { games: games.option_if(can_quit, "Quit", Deed::Quit), waiting }
    }

    /// The way out from a run that cannot be resumed, if there is any run.
    pub fn menu(&self) -> Option<Dialog> {
        let card = Card::new("Set a run aside")
            .text("The run ends without being opened, and a copy of it is kept. Scores and knowledge stay.");
        let offer = |dialog: Dialog, (slot, run): &(Slot, String)| {
            let deed = Deed::SetRunAside(slot.clone());
            dialog.option_with(slot.title.about().name, deed, |choice| choice.detail(run.clone()))
        };
        self.has_menu()
            .then(|| self.waiting.iter().fold(Dialog::new(card).option("Back", Deed::Dismiss), offer))
    }

    pub fn has_menu(&self) -> bool {
        !self.waiting.is_empty()
    }
}
