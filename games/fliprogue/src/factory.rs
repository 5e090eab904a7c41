//! What the app knows of FlipRogue before it is played.

use crate::art::{self, PALETTE};
use crate::content::{Class, FIRST_REVISION, FLOORS, Ruleset};
use crate::game::DesktopGame;
use crate::{bot, profile, save, screens, text};
use stairwell_fliprogue_core::screens::{GAME_CODE, NAME, SAVE_FORMAT};
use stairwell_scene::{
    BotProgress, Game, GameFactory, GameInfo, GhostFigure, LoadError, RunStart, Seed, Snapshot, StartOptions,
    Stat, Surface, Text,
};
use strum::VariantArray;

/// With the ruleset that it plays where nobody is asked.
pub struct FlipRogue(pub(crate) Ruleset);

impl FlipRogue {
    pub const CLASSIC: Self = Self(Ruleset::Classic);
    pub const WILD: Self = Self(Ruleset::Wild);
}

static INFO: GameInfo = GameInfo {
    id: crate::ID,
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
    modes: &[&screens::KEYS],
    emblem: art::pixels::EMBLEM,
    poster: art::poster::POSTER,
    palette: &PALETTE,
    stride: 150,
    has_wizard: false,
    has_explore_button: true,
    can_zoom: false,
    floors: 1..=FLOORS as u16,
    save_format: SAVE_FORMAT,
    rulesets: &text::RULESETS,
};

impl GameFactory for FlipRogue {
    fn info(&self) -> &'static GameInfo {
        &INFO
    }

    fn open(&self, options: StartOptions) -> Result<Box<dyn Game>, LoadError> {
        let mut game = DesktopGame::new(Box::default(), options.seed);
        let asked = options.ruleset.and_then(text::find_ruleset);
        game.handheld.ruleset = asked.unwrap_or(self.0);
        (game.handheld.sound, game.handheld.scores) = profile::read(options.profile.unwrap_or_default());
        if let Some(run) = options.run {
            game.load_run(run).map_err(|cause| LoadError::Run(cause.into()))?;
        }
        if options.skip_title || asked.is_some() || game.handheld.is_run_waiting() {
            game.handheld.skip_title();
        }
        Ok(Box::new(game))
    }

    fn begin(&self, start: &RunStart) -> Option<Box<dyn Game>> {
        let (ruleset, &class) =
            (text::find_ruleset(start.ruleset)?, Class::VARIANTS.get(usize::from(start.class))?);
        let revision =
            (FIRST_REVISION..=ruleset.newest_revision()).find(|&it| u16::from(it) == start.revision)?;
        let mut game = DesktopGame::new(Box::default(), start.seed.clone());
        let response = game.handheld.begin_under(ruleset, revision, class);
        game.follow(response);
        Some(Box::new(game))
    }

    fn bot_steps(
        &self,
        seed: &Seed,
        ruleset: &stairwell_scene::Ruleset,
    ) -> Box<dyn Iterator<Item = BotProgress>> {
        Box::new(bot::steps(seed.value(), text::find_ruleset(ruleset).unwrap_or(self.0), Class::VARIANTS[0]))
    }

    fn ghost_sprite(&self, figure: GhostFigure, side: u32) -> Surface {
        art::pixels::ghost(figure, side)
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

    fn records(&self, profile: &[u8]) -> Vec<Stat> {
        profile::best_score(profile).into_iter().collect()
    }

    fn deepest_floor(&self, stored: &Snapshot) -> Option<u16> {
        profile::deepest_floor(stored.profile.as_ref()?).map(u16::from)
    }

    fn upgrade(&self, format: u8, snapshot: Snapshot) -> Snapshot {
        let run =
            snapshot.run.map(|run| if format < save::FIRST_CBOR_FORMAT { save::upgrade(run) } else { run });
        Snapshot { run, ..snapshot }
    }
}
