//! What the app knows of Deathward before a game is opened.

use crate::ID;
use crate::art::{self, Sprite};
use crate::content::FLOORS;

use crate::screens::{self, Screens};
use crate::text::NAME;
use stairwell_scene::{
    Game, GameFactory, GameInfo, LoadError, Picture, Ruleset, Snapshot, StartOptions, Text,
};

pub struct Deathward;

pub const CLASSIC: Ruleset = Ruleset {
    id: "classic",
    name: "Classic",
    description: "Twenty floors, and only knowledge carries over.",
    revision: crate::content::Ruleset::Classic.newest_revision(),
};

static INFO: GameInfo = GameInfo {
    id: ID,
    code: 3,
    name: NAME,
    blurb: "Twenty floors, and no levels to gain. All that survives your death is what it taught you.",
    primer: &[
        "Go down twenty floors, and kill what waits on the last. Walk into a monster to strike it.",
        "You will die, and that is how you learn. The Kodex keeps every lesson from one run to the next.",
        "A monster is only \"something\" until you know it. Then you see its name, and later its next move.",
        "Stand on a thing or on glinting remains to see what you can take. Wounds do not heal with time.",
        "The stone stays the same between runs, and your corpse waits where you fell. Onward leads back to it.",
    ],
    modes: screens::keys::MODES,
    emblem: Picture { game: ID, id: 0, draw: Sprite::draw_by_id, glyph: '+', ink: art::PALETTE.accent },
    palette: &art::PALETTE,
    stride: art::STRIDE,
    has_wizard: true,
    has_explore_button: true,
    can_zoom: true,
    floors: 1..=FLOORS as u16,
    save_format: 3,
    rulesets: &[CLASSIC],
};

impl GameFactory for Deathward {
    fn info(&self) -> &'static GameInfo {
        &INFO
    }

    fn open(&self, options: StartOptions) -> Result<Box<dyn Game>, LoadError> {
        let mut screens = Screens::restore(&options)?;
        (screens.is_wizard, screens.is_past_run) = (options.is_wizard, options.is_past_run);
        screens.log.is_excerpt = options.is_past_run;
        if options.skip_title {
            screens.skip_title();
        }
        Ok(Box::new(screens))
    }

    fn has_autopsy(&self) -> bool {
        true
    }

    fn merge_profiles(&self, ours: &[u8], theirs: &[u8]) -> Result<Vec<u8>, LoadError> {
        screens::merge_profiles(ours, theirs)
    }

    fn describe_profile(&self, profile: &[u8]) -> Option<Text> {
        screens::describe_profile(profile).map(Text::from)
    }

    fn upgrade(&self, format: u8, snapshot: Snapshot) -> Snapshot {
        screens::upgrade(format, snapshot)
    }
}
