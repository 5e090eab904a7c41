//! The first screen: the games, and the runs that are waiting.
//!
//! Invariant: no run is resumed here, so the picker and Saves are reached even when one cannot be.

use crate::app::{HistoryDeed, SavesAction, SettingsDeed, ShareDeed, save_name};
use crate::dialog::{Deed, Destination, Dialog};
use crate::{SaveList, Slot, Store, StoredSave, Wanted};
use stairwell_catalogue::GAMES;
use stairwell_scene::{Card, Palette, Rgb, Scene, Seed, Skin};

const NAME: &str = "Stairwell";
const WAITING: &str = "Run waiting";
/// For each game. Saves lists them all.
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
    Scene::new(Skin::page(&PALETTE), NAME)
}

pub(crate) struct Picker {
    pub games: Dialog,
}

impl Picker {
    /// With a `seed`, each game is offered on that seed in place of the player's own.
    pub fn read(store: &mut dyn Store, seed: Option<&Seed>, can_quit: bool) -> Self {
        let invitation = match seed {
            Some(seed) => format!("Choose a game to play on the seed {seed}."),
            None => "Choose a way down. Every turn is saved as you go.".into(),
        };
        let mut games = Dialog::new(Card::new(NAME).note(invitation));
        let lists: Vec<_> = GAMES.iter().map(|&title| SaveList::read(store, title)).collect();
        for list in &lists {
            let (title, info) = (list.title, list.title.info());
            let save = seed.map_or(list.at(&Slot::own(title)), |seed| list.on_seed(seed, None));
            let open = Deed::Open(Destination::new(title, seed.cloned().map_or(Wanted::Own, Wanted::Seed)));
            games = games.option_with(info.name, open, |choice| {
                choice
                    .detail(info.blurb)
                    .badge(save.map(waiting_badge).unwrap_or_default())
                    .picture(info.emblem)
            });
        }
        for list in lists.iter().filter(|_| seed.is_none()) {
            let seeded = list.saves.iter().filter(|save| save.is_seeded() && save.may_hold_progress());
            for (save, slot) in seeded.filter_map(|save| Some((save, save.slot()?))).take(SEEDED_RUNS_LISTED)
            {
                let open = Deed::Open(Destination::new(list.title, Wanted::Slot(slot)));
                let detail = if save.waiting().is_some() { String::new() } else { save.progress() };
                games = games.option_with(save_name(save), open, |choice| {
                    choice.detail(detail).badge(waiting_badge(save)).picture(list.title.info().emblem)
                });
            }
        }
        let games = games
            .option("Daily dungeon", Deed::Share(ShareDeed::Daily))
            .option("Saves", SavesAction::List(None).into())
            .option("History", Deed::History(HistoryDeed::Show))
            .option("Settings", Deed::Settings(SettingsDeed::Show));
        Self { games: games.option_if(can_quit, "Quit", Deed::Quit) }
    }
}

pub(crate) fn waiting_badge(save: &StoredSave) -> String {
    save.waiting().map(|run| format!("{WAITING}: {run}")).unwrap_or_default()
}
