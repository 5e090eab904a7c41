//! What the app knows of the game before it is played.

use crate::art::{self, Portrait};
use crate::bot;
use crate::content::Class;
use crate::game::AshGame;
use crate::{content, screens::keys, text};
use stairwell_scene::{
    BotProgress, Game, GameFactory, GameInfo, GhostFigure, LoadError, Ruleset, RunStart, Seed, StartOptions,
    Surface,
};
use strum::VariantArray;

pub struct Ash;

pub const CLASSIC: Ruleset =
    Ruleset { id: "classic", name: "Classic", description: "An endless descent.", revision: 1 };

static INFO: GameInfo = GameInfo {
    id: content::ID,
    code: 1,
    name: text::TITLE,
    blurb: text::SUBTITLE,
    primer: text::PRIMER,
    modes: keys::MODES,
    emblem: Portrait::Emblem.picture(),
    palette: &art::PALETTE,
    stride: 130,
    has_wizard: false,
    has_explore_button: false,
    can_zoom: false,
    floors: 1..=9999,
    save_format: 1,
    rulesets: &[CLASSIC],
};

impl GameFactory for Ash {
    fn info(&self) -> &'static GameInfo {
        &INFO
    }

    fn open(&self, options: StartOptions) -> Result<Box<dyn Game>, LoadError> {
        Ok(Box::new(match options.run {
            Some(saved) => AshGame::resume(saved).map_err(LoadError::Run)?,
            None => AshGame::before_run(options.seed),
        }))
    }

    fn begin(&self, start: &RunStart) -> Option<Box<dyn Game>> {
        let &class =
            Class::VARIANTS.get(usize::from(start.class)).filter(|_| start.revision == CLASSIC.revision)?;
        Some(Box::new(AshGame::in_run(start.seed.clone(), class)))
    }

    fn bot_steps(&self, seed: &Seed, _: &Ruleset) -> Box<dyn Iterator<Item = BotProgress>> {
        Box::new(bot::steps(seed.value(), Class::VARIANTS[0]))
    }

    fn ghost_sprite(&self, figure: GhostFigure, side: u32) -> Surface {
        art::ghost(figure, side)
    }
}
