//! What the app knows of Deathward before a game is opened.

use crate::art::{self, Sprite};
use crate::content::{self, FLOORS};
use crate::kodex::Kodex;
use crate::perception::Play;
use crate::screens::{self, Screens};
use crate::text::NAME;
use crate::{ID, bot};
use stairwell_scene::{
    BotProgress, Game, GameFactory, GameInfo, GhostFigure, LoadError, Picture, Ruleset, RunStart, Seed,
    Snapshot, StartOptions, Stat, Surface, Text,
};

pub struct Deathward {
    /// What it plays where nobody is asked.
    pub ruleset: content::Ruleset,
}

impl Deathward {
    pub const CLASSIC: Self = Self { ruleset: content::Ruleset::Classic };
    pub const WILD: Self = Self { ruleset: content::Ruleset::Wild };

    pub(crate) fn under_rules(ruleset: &Ruleset) -> &'static Self {
        if *ruleset == WILD { &Self::WILD } else { &Self::CLASSIC }
    }
}

/// The game as the catalogue lists it.
#[expect(non_upper_case_globals)]
pub const Deathward: Deathward = Deathward::CLASSIC;

const CLASSIC: Ruleset = Ruleset {
    id: "classic",
    name: "Classic",
    description: "Twenty floors, and only knowledge carries over.",
    revision: content::Ruleset::Classic.newest_revision(),
};

const WILD: Ruleset = Ruleset {
    id: "wild",
    name: "Wild",
    description: "Four regions that fight differently, three guardians, and gold worth having.",
    revision: content::Ruleset::Wild.newest_revision(),
};

/// A ruleset as the app knows it.
pub fn listed(ruleset: content::Ruleset) -> &'static Ruleset {
    match ruleset {
        content::Ruleset::Classic => &CLASSIC,
        content::Ruleset::Wild => &WILD,
    }
}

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
    poster: art::POSTER,
    palette: &art::PALETTE,
    stride: art::STRIDE,
    has_wizard: true,
    has_explore_button: true,
    can_zoom: true,
    floors: 1..=FLOORS as u16,
    save_format: 4,
    rulesets: &[CLASSIC, WILD],
};

impl GameFactory for Deathward {
    fn info(&self) -> &'static GameInfo {
        &INFO
    }

    fn open(&self, options: StartOptions) -> Result<Box<dyn Game>, LoadError> {
        let options = StartOptions { ruleset: options.ruleset.or(Some(listed(self.ruleset))), ..options };
        let mut screens = Screens::restore(&options)?;
        (screens.is_wizard, screens.is_past_run) = (options.is_wizard, options.is_past_run);
        screens.log.is_excerpt = options.is_past_run;
        if options.skip_title {
            screens.skip_title();
        }
        Ok(Box::new(screens))
    }

    fn begin(&self, start: &RunStart) -> Option<Box<dyn Game>> {
        let (seed, ruleset) = (start.seed.value(), Self::under_rules(start.ruleset).ruleset);
        let play =
            Play::under(start.revision, seed, ruleset, Kodex::new(seed)).filter(|_| start.class == 0)?;
        let mut screens = Screens::of(play, start.seed.clone());
        screens.skip_title();
        Some(Box::new(screens))
    }

    /// The bot has read the whole Kodex.
    fn bot_steps(&self, seed: &Seed, ruleset: &Ruleset) -> Box<dyn Iterator<Item = BotProgress>> {
        Box::new(bot::steps(Play::new(seed.value(), Self::under_rules(ruleset).ruleset, Kodex::complete())))
    }

    fn ghost_sprite(&self, figure: GhostFigure, side: u32) -> Surface {
        art::ghost(figure, side)
    }

    fn has_autopsy(&self) -> bool {
        true
    }

    fn has_save_per_ruleset(&self) -> bool {
        true
    }

    fn merge_profiles(&self, ours: &[u8], theirs: &[u8]) -> Result<Vec<u8>, LoadError> {
        screens::merge_profiles(ours, theirs)
    }

    fn describe_profile(&self, profile: &[u8]) -> Option<Text> {
        screens::describe_profile(profile).map(Text::from)
    }

    fn records(&self, profile: &[u8]) -> Vec<Stat> {
        screens::kodex_record(profile).into_iter().collect()
    }

    fn deepest_floor(&self, stored: &Snapshot) -> Option<u16> {
        screens::deepest_floor(stored.dungeon.as_ref()?).map(u16::from)
    }

    fn upgrade(&self, format: u8, snapshot: Snapshot) -> Snapshot {
        screens::upgrade(format, snapshot)
    }
}
