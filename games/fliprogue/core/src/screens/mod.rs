//! The whole game as a device sees it: presses in; a frame, sound effects and a light out.
//!
//! Invariant: the world changes only by an Action, and every screen has a way out.
//! The one exception is the choice of a perk, which is left by choosing.

mod backdrop;
mod choice;
mod desktop;
mod feedback;
mod log;
mod menus;
mod notice;
mod pixels;
mod play;
mod prompt;
mod save_file;
#[cfg(any(test, feature = "testing"))]
mod testing;
#[cfg(test)]
mod tests;
mod wording;

pub use backdrop::Backdrop;
pub use choice::{Choice, Tab};
pub use feedback::{Beat, Led, SoundEffect};
pub use notice::Notice;
pub use pixels::{BACKDROPS_FILE, Region, StoredBackdrop};
pub use save_file::{GAME_CODE, LoadError, SAVE_FORMAT};
pub use wording::{FIRST_MESSAGE, NAME};

use crate::art::Motion;
use crate::bits::{DecodeError, Source};
use crate::content::{Class, Perk, Ruleset};
use crate::perception::View;
use crate::rules::{Action, Place, Refusal, World};
use crate::scores::Scores;
use core::mem::discriminant;
use log::Log;
use stairwell_grid::{Dir, Point};
use strum::EnumCount;

#[derive(Clone)]
// In this order for the same reason as `World`.
#[repr(C)]
pub struct HandheldGame {
    /// Whether `world` holds a run, going on or over.
    has_run: bool,
    /// Of the next run to begin. The host renews it when one has.
    pub next_seed: u64,
    /// Of the next run too, and of the high scores on show.
    pub ruleset: Ruleset,
    pub sound: bool,
    screen: Screen,
    /// The row under the cursor or, where there is only text, the page.
    row: u8,
    /// The tile being looked or aimed at.
    cursor: Point,
    /// A held direction does nothing until it is pressed again.
    has_stopped: bool,
    /// The run's place in the high scores, once it has ended.
    rank: Option<u8>,
    /// Shown in place of the screen, until any button is pressed.
    notice: Option<Notice>,
    /// What has come of the press being handled.
    response: Response,
    world: World,
    log: Log,
    motion: Motion,
    /// Classic, then Wild.
    pub scores: [Scores; Ruleset::COUNT],
}

/// The device has no memory to spare: see `docs/dev/performance.md`.
const _: () = assert!(size_of::<HandheldGame>() <= 18_700);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Step(Dir),
    /// A repeat of a direction that is still down.
    Held(Dir),
    Ok,
    LongOk,
    Back,
    LongBack,
    // These have keys of their own on a keyboard, and are otherwise rows of the menu.
    Inventory,
    Look,
    Map,
    Eat,
}

/// What came of a press.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Response {
    pub action: Option<Action>,
    pub refusal: Option<Refusal>,
    pub sound_effect: Option<SoundEffect>,
    pub began: bool,
    /// The high scores or the sound setting changed.
    pub profile_changed: bool,
    /// A screen opened that the player did not ask for.
    pub surprise: bool,
    pub exits: bool,
    /// A host that cannot save every turn should save now: at stairs, the menu, and a run's two ends.
    pub is_checkpoint: bool,
}

impl Response {
    pub const NOTHING: Self = Self {
        action: None,
        refusal: None,
        sound_effect: None,
        began: false,
        profile_changed: false,
        surprise: false,
        exits: false,
        is_checkpoint: false,
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Title,
    Rulesets,
    Classes,
    Scores,
    Topics,
    Topic(u8),
    Play,
    Map,
    Cursor(Aim),
    /// Of the monster under the cursor.
    Monster,
    Menu,
    Inventory(Tab),
    /// With no tab to go back to, it opened on picking the item up.
    Item(Place, Option<Tab>),
    Chest,
    Trade,
    Jump,
    /// Whether to spend a ration on a full stomach, for the health that it gives.
    EatAnyway,
    Identify,
    Perks,
    Perk(Perk),
    /// Whether to give up a run for a new one; of the same class, or else of one to be chosen.
    Abandon(Option<Class>),
    End,
}

impl Screen {
    pub fn is_in_run(self) -> bool {
        !matches!(
            self,
            Self::Title
                | Self::Rulesets
                | Self::Classes
                | Self::Scores
                | Self::Topics
                | Self::Topic(_)
                | Self::Abandon(None)
        )
    }
}

/// What the cursor is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Look,
    Item(Place),
    Scroll,
}

impl HandheldGame {
    /// On the title, with no run.
    pub const fn new() -> Self {
        Self {
            world: World::blank(),
            has_run: false,
            next_seed: 0,
            ruleset: Ruleset::Classic,
            scores: [Scores::EMPTY, Scores::EMPTY],
            sound: true,
            screen: Screen::Title,
            row: 0,
            cursor: Point::new(0, 0),
            has_stopped: false,
            rank: None,
            notice: None,
            response: Response::NOTHING,
            log: Log::EMPTY,
            motion: Motion::STILL,
        }
    }

    #[cfg_attr(target_os = "none", inline(never))]
    pub fn press(&mut self, press: Press) -> Response {
        self.response = Response::NOTHING;
        let (before, floor) = (self.screen, self.view().floor());
        match press {
            Press::Held(_) if self.has_stopped => return self.response,
            Press::Held(_) => {}
            _ if self.notice.take().is_some() => return self.response,
            _ => self.has_stopped = false,
        }
        match (self.screen, press) {
            (_, Press::LongBack) => self.show(Screen::Title),
            (_, Press::Inventory | Press::Look | Press::Map | Press::Eat) => self.shortcut(press),
            (Screen::Play, _) => self.press_in_play(press),
            (Screen::Cursor(aim), _) => self.press_on_cursor(aim, press),
            _ => self.press_in_menu(press),
        }
        let is_another = discriminant(&self.screen) != discriminant(&before);
        self.has_stopped |= is_another;
        let has_paused = is_another && matches!(self.screen, Screen::Menu | Screen::Title | Screen::End);
        self.response.is_checkpoint =
            has_paused || self.response.began || self.response.exits || self.view().floor() != floor;
        self.response
    }

    pub fn notify(&mut self, notice: Notice) {
        (self.notice, self.has_stopped) = (Some(notice), true);
    }

    /// Leaves the title showing. After a failure there is no run.
    pub fn load_run(&mut self, source: Source) -> Result<(), DecodeError> {
        let loaded = self.world.load(source);
        self.has_run = loaded.is_ok();
        if self.has_run {
            self.ruleset = self.view().ruleset();
        }
        self.show(Screen::Title);
        loaded
    }

    /// Whether a run has begun and not ended.
    pub fn is_run_waiting(&self) -> bool {
        self.has_run && self.view().ending().is_none()
    }

    fn view(&self) -> View<'_> {
        self.world.view()
    }

    fn show(&mut self, screen: Screen) {
        (self.screen, self.row) = (screen, 0);
    }
}

impl Default for HandheldGame {
    fn default() -> Self {
        Self::new()
    }
}
