//! What the app knows of the game before it is played.

use crate::art::{self, Portrait};
use crate::bot;

use crate::content::{self, Class, Revision};
use crate::game::AshGame;
use crate::screens::{keys, survivors::Survivors};
use crate::text;
use stairwell_scene::{
    BotProgress, Game, GameFactory, GameInfo, GhostFigure, LoadError, Ruleset, RunStart, Seed, StartOptions,
    Surface,
};
use strum::VariantArray;

/// With the rules that it plays where nobody is asked.
pub struct Ash(pub(crate) Revision);

impl Ash {
    pub const CLASSIC: Self = Self(Revision::CLASSIC);
    pub const WILD: Self = Self(Revision::WILD);
}

static INFO: GameInfo = GameInfo {
    id: content::ID,
    code: 1,
    name: text::TITLE,
    blurb: text::SUBTITLE,
    primer: text::PRIMER,
    modes: keys::MODES,
    emblem: Portrait::Emblem.picture(),
    poster: art::POSTER,
    palette: &art::PALETTE,
    stride: 130,
    has_wizard: false,
    has_explore_button: false,
    can_zoom: false,
    floors: 1..=9999,
    save_format: 2,
    rulesets: &text::RULESETS,
};

impl GameFactory for Ash {
    fn info(&self) -> &'static GameInfo {
        &INFO
    }

    fn open(&self, options: StartOptions) -> Result<Box<dyn Game>, LoadError> {
        let asked = options.ruleset.and_then(|ruleset| text::find_revision(ruleset, ruleset.revision));
        Ok(Box::new(match options.run {
            Some(saved) => AshGame::resume(saved).map_err(LoadError::Run)?,
            None => {
                AshGame::before_run(Survivors::new(options.seed, asked.unwrap_or(self.0), asked.is_none()))
            }
        }))
    }

    fn begin(&self, start: &RunStart) -> Option<Box<dyn Game>> {
        let &class = Class::VARIANTS.get(usize::from(start.class))?;
        let revision = text::find_revision(start.ruleset, start.revision)?;
        Some(Box::new(AshGame::in_run(revision, start.seed.clone(), class)))
    }

    fn bot_steps(&self, seed: &Seed, ruleset: &Ruleset) -> Box<dyn Iterator<Item = BotProgress>> {
        let revision = text::find_revision(ruleset, ruleset.revision).unwrap_or(self.0);
        Box::new(bot::steps(revision, seed.value(), Class::VARIANTS[0]))
    }

    fn ghost_sprite(&self, figure: GhostFigure, side: u32) -> Surface {
        art::ghost(figure, side)
    }
}
