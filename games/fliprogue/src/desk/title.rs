//! FlipRogue on the shelf.

use super::handheld::{self, BACKLIGHT, PALETTE};
use super::{Desk, profile};
use crate::art::{self, Frame, Portrait};
use crate::content::{Class, FLOORS, Ruleset};
use crate::screens::{GAME_CODE, NAME, SAVE_FORMAT};
use stairwell_scene::{Area, Game, GameFactory, GameInfo, LoadError, Picture, StartOptions, Surface, Text};

/// With the rules that it plays where nobody is asked.
pub struct FlipRogue(pub(super) Ruleset);

impl FlipRogue {
    pub const CLASSIC: Self = Self(Ruleset::Classic);
    pub const WILD: Self = Self(Ruleset::Wild);
}

const ID: &str = "fliprogue";
const PORTRAIT_DOTS: i32 = 16;

/// In the order of [`Ruleset::ALL`].
pub(super) static RULESETS: [stairwell_scene::Ruleset; Ruleset::ALL.len()] = [
    stairwell_scene::Ruleset {
        id: "classic",
        name: "Classic",
        description: "The plain dungeon.",
        revision: Ruleset::Classic.newest_revision() as u16,
    },
    stairwell_scene::Ruleset {
        id: "wild",
        name: "Wild",
        description: "Adds spreading fire, gas, chasms and a merchant.",
        revision: Ruleset::Wild.newest_revision() as u16,
    },
];

static ABOUT: GameInfo = GameInfo {
    id: ID,
    code: GAME_CODE,
    name: NAME,
    blurb: "A pocket RPG on six buttons. Eighteen floors down to the Orb, and the Warden behind you all the way up.",
    primer: &[
        "Find the stairs on each floor. The Orb lies on the eighteenth: take it, and climb back out.",
        "Walk into a monster to strike it. A Ranger or a Mage shoots at one that is in a straight line.",
        "OK takes the stairs that you stand on. Elsewhere it rests a turn, which heals and searches for secrets.",
        "Walk over things to take them. You learn what a potion or a scroll does by using it.",
        "Eat a ration when you grow hungry. Back opens the menu, with your pack and the map.",
    ],
    modes: &[&super::keys::KEYS],
    emblem: Picture { game: ID, id: 0, draw: emblem, glyph: '&', ink: BACKLIGHT },
    palette: &PALETTE,
    stride: 150,
    has_wizard: false,
    has_explore_button: true,
    floors: 1..=FLOORS as u16,
    save_format: SAVE_FORMAT,
    rulesets: &RULESETS,
};

impl GameFactory for FlipRogue {
    fn info(&self) -> &'static GameInfo {
        &ABOUT
    }

    fn open(&self, opening: StartOptions) -> Result<Box<dyn Game>, LoadError> {
        let mut desk = Desk::new(opening.seed);
        let asked = Ruleset::ALL.into_iter().find(|&it| Some(&RULESETS[it as usize]) == opening.ruleset);
        desk.pocket.ruleset = asked.unwrap_or(self.0);
        (desk.pocket.sound, desk.pocket.scores) = profile::read(opening.profile.unwrap_or_default());
        if let Some(run) = opening.run {
            desk.load_run(run).map_err(|cause| LoadError::Run(cause.into()))?;
        }
        if desk.pocket.is_run_waiting() {
            desk.plan_next_run(desk.seed.next());
        }
        if opening.skip_title || asked.is_some() || desk.pocket.is_run_waiting() {
            desk.pocket.skip_title();
        }
        Ok(Box::new(desk))
    }

    fn merge_profiles(&self, ours: &[u8], theirs: &[u8]) -> Result<Vec<u8>, LoadError> {
        Ok(profile::merge(ours, theirs))
    }

    fn add_seeded_profiles(&self, ours: &[u8], theirs: &[u8]) -> Result<Vec<u8>, LoadError> {
        Ok(profile::add_seeded(ours, theirs))
    }

    fn describe_profile(&self, profile: &[u8]) -> Option<Text> {
        Some(profile::describe(profile).into())
    }
}

/// The game's only picture.
fn emblem(_: u32, side: u32) -> Surface {
    let (mut frame, mut picture) = (Frame::BLANK, Surface::new(side, side));
    art::portrait(&mut frame, 0, 0, Portrait::Hero(Class::Warrior));
    picture.fill(picture.area(), BACKLIGHT);
    let scale = (side as i32 / PORTRAIT_DOTS).max(1);
    let margin = (side as i32 - scale * PORTRAIT_DOTS) / 2;
    handheld::stamp(&frame, Area::new(0, 0, PORTRAIT_DOTS, PORTRAIT_DOTS), &mut picture, [margin; 2], scale);
    picture
}
