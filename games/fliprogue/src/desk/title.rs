//! FlipRogue on the shelf.

use super::look::{self, BACKLIGHT, PALETTE};
use super::{Desk, TILE, cells};
use crate::art::{self, Frame, Icon, Portrait};
use crate::content::{Class, FLOORS, Ruleset};
use crate::rules::{Ending, Tiles, View, World};
use crate::screens::{GAME_CODE, NAME, SAVE_FORMAT};
use crate::{bot, words};
use stairwell_scene::{
    About, Area, BotEnd, BotRun, ChoiceId, Damage, Exhibit, Game, Input, Notes, Opening, Picture, Point,
    Seed, Subject, Surface, Survey, Title,
};

/// With the rules that it plays where nobody is asked.
pub struct FlipRogue(Ruleset);

impl FlipRogue {
    pub const CLASSIC: Self = Self(Ruleset::Classic);
    pub const WILD: Self = Self(Ruleset::Wild);
}

const ID: &str = "fliprogue";
const PORTRAIT_DOTS: i32 = 16;
const SURVEY_SCALE: i32 = 3;

static ABOUT: About = About {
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
    emblem: Picture { game: ID, id: 0, glyph: '&', ink: BACKLIGHT },
    palette: &PALETTE,
    stride: 150,
    has_wizard: false,
    floors: 1..=FLOORS as u16,
    save_format: SAVE_FORMAT,
    rules_version: 1,
};

impl Title for FlipRogue {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn open(&self, opening: Opening) -> Result<Box<dyn Game>, Damage> {
        let retried = opening.is_retry.then(|| opening.seed.clone());
        let mut desk = Desk { is_chosen: opening.is_chosen, retried, ..Desk::new(opening.seed) };
        desk.pocket.ruleset = self.0;
        desk.load_profile(opening.profile.unwrap_or_default());
        if let Some(run) = opening.run {
            desk.load_run(run).map_err(|cause| Damage::Run(cause.into()))?;
        }
        if desk.pocket.is_run_waiting() {
            desk.plan_next_run(desk.seed.next());
        }
        if opening.skip_title || desk.pocket.is_run_waiting() {
            desk.pocket.skip_title();
        }
        Ok(Box::new(desk))
    }

    /// The emblem is the only one.
    fn picture(&self, _: u32, side: u32) -> Surface {
        let (mut frame, mut picture) = (Frame::BLANK, Surface::new(side, side));
        art::portrait(&mut frame, 0, 0, Portrait::Hero(Class::Warrior));
        picture.fill(picture.area(), BACKLIGHT);
        let scale = (side as i32 / PORTRAIT_DOTS).max(1);
        let margin = (side as i32 - scale * PORTRAIT_DOTS) / 2;
        look::stamp(&frame, Area::new(0, 0, PORTRAIT_DOTS, PORTRAIT_DOTS), &mut picture, [margin; 2], scale);
        picture
    }
}

impl Subject for FlipRogue {
    fn wild(&self) -> Option<&'static dyn Subject> {
        Some(&Self::WILD)
    }

    fn survey(&self, seed: &Seed, floor: u16) -> Survey {
        let mut world = Box::new(World::blank());
        world.lay_bare(seed.value(), self.0, floor as u8);
        let view = world.view();
        let (bounds, side) = (Tiles::BOUNDS, TILE * SURVEY_SCALE);
        let mut picture =
            Surface::new((i32::from(bounds.width) * side) as u32, (i32::from(bounds.height) * side) as u32);
        picture.fill(picture.area(), BACKLIGHT);
        let mut board = cells::board(view, bounds, None);
        for (at, cell) in bounds.points().zip(&mut board.cells) {
            // Nobody is there yet: the stairs show, and so does the rock.
            match cell.glyph {
                '@' => cell.glyph = '<',
                ' ' => cell.glyph = '#',
                _ => {}
            }
            let Some(icon) = icon(view, at) else { continue };
            let mut frame = Frame::BLANK;
            frame.icon(0, 0, icon);
            let corner = [i32::from(at.x) * side, i32::from(at.y) * side];
            look::stamp(&frame, Area::new(0, 0, TILE, TILE), &mut picture, corner, SURVEY_SCALE);
        }
        board.player = None;
        Survey { board, picture }
    }

    fn bot_start(&self, seed: u64, number: u32) -> Box<dyn Game> {
        let mut game = self.open(Opening::fresh(seed.into())).expect("nothing is stored");
        game.input(Input::Choose(ChoiceId(class_in_turn(number) as u16)), false);
        game
    }

    fn exhibits(&self) -> Vec<Exhibit> {
        bot::census::exhibits(self.0)
    }

    fn bot_run(&self, seed: u64, number: u32, notes: Option<&mut Notes>) -> BotRun {
        let class = class_in_turn(number);
        let played = bot::run(seed, self.0, class);
        if let Some(notes) = notes {
            *notes = bot::census::take(seed, self.0, class, &played.actions);
        }
        let end = match played.ending {
            None => BotEnd::Stalled,
            Some(Ending::Won) => BotEnd::Won,
            Some(Ending::Died(cause)) => BotEnd::Died { cause: words::cause(cause) },
        };
        BotRun {
            class: words::class(class),
            floor: played.floor.into(),
            end,
            turns: played.turns,
            depth: played.deepest.into(),
        }
    }
}

fn class_in_turn(number: u32) -> Class {
    Class::ALL[number as usize % Class::ALL.len()]
}

fn icon(view: View, at: Point) -> Option<Icon> {
    let monster = view.monster(at).map(|monster| Icon::Monster(monster.species));
    let trap = view.trap(at).map(|_| Icon::Trap);
    monster.or(view.thing(at).map(Icon::Thing)).or(trap).or(view.terrain(at).map(Icon::Terrain))
}
