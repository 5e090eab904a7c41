//! Deathward on the shelf.

use crate::art::{self, Painter, Sprite};
use crate::content::FLOORS;
use crate::kodex::Kodex;
use crate::rules::Tiles;
use crate::screens::{NAME, Screens};
use crate::senses::{Fate, Play};
use crate::{ID, bot, words};
use stairwell_scene::{
    About, BotEnd, BotRun, Damage, Game, Opening, Picture, Seed, Subject, Surface, Survey, Title,
};

pub struct Deathward;

static ABOUT: About = About {
    id: ID,
    code: 3,
    name: NAME,
    blurb: "Twenty floors, and no levels to gain. All that survives your death is what it taught you.",
    primer: &[
        "Go down twenty floors, and kill what waits on the last. Walk into a monster to strike it.",
        "You will die, and that is how you learn. The Kodex keeps every lesson from one run to the next.",
        "A monster is only \"something\" until you know it. Then you see its name, and later its next move.",
        "Stand on a thing or on glinting remains to see what you can take. Wounds do not heal with time.",
        "The stone stays the same between runs, and your corpse waits where you fell.",
    ],
    modes: crate::screens::MODES,
    emblem: Picture { game: ID, id: 0, glyph: '+', ink: art::PALETTE.accent },
    palette: &art::PALETTE,
    stride: 130,
    has_wizard: true,
    floors: 1..=FLOORS as u16,
    save_format: 1,
    rules_version: 1,
};

impl Title for Deathward {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn open(&self, opening: Opening) -> Result<Box<dyn Game>, Damage> {
        let mut screens = Screens::restore(&opening)?;
        screens.is_wizard = opening.is_wizard;
        if opening.skip_title {
            screens.skip_title();
        }
        Ok(Box::new(screens))
    }

    fn picture(&self, id: u32, side: u32) -> Surface {
        Sprite::with_id(id).map_or_else(|| Surface::new(side, side), |sprite| sprite.surface(side))
    }
}

impl Subject for Deathward {
    fn survey(&self, seed: &Seed, floor: u16) -> Survey {
        let play = Play::laid_bare(seed.value(), floor as u8);
        let mut board = art::board(play.senses(), Tiles::BOUNDS, None);
        for cell in &mut board.cells {
            // The rock shows, and so do the stairs that the player would be standing on.
            match cell.glyph {
                ' ' => cell.glyph = '#',
                '@' if floor > 1 => cell.glyph = '<',
                _ => {}
            }
        }
        Survey { board, picture: Painter::default().survey(play.senses()) }
    }

    /// The first run of a game, by a bot that has read the whole Kodex.

    fn bot_start(&self, seed: u64, number: u32) -> Box<dyn Game> {
        let mut game = self.open(Opening::fresh(seed.into())).expect("nothing is stored");
        game.input(stairwell_scene::Input::Choose(stairwell_scene::ChoiceId((number % 3) as u16)), false);
        game
    }

    fn exhibits(&self) -> Vec<stairwell_scene::Exhibit> {
        Vec::new()
    }

    fn bot_run(&self, seed: u64, _: u32, _: Option<&mut stairwell_scene::Notes>) -> BotRun {
        let played = bot::run(&mut Play::new(seed, Kodex::complete()));
        let end = match played.fate {
            None => BotEnd::Stalled,
            Some(Fate::Won) => BotEnd::Won,
            Some(Fate::Died(threat)) => BotEnd::Died { cause: words::cause(threat) },
        };
        BotRun {
            class: "",
            floor: played.deepest.into(),
            end,
            turns: played.turns,
            depth: played.deepest.into(),
        }
    }
}
