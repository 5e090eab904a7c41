//! FlipRogue for the command line and the lab: whole floors, and runs of the bot.

use super::handheld::{self, BACKLIGHT};
use super::{FlipRogue, cells};
use crate::art::{CELL, Frame, Icon};
use crate::content::Class;
use crate::rules::{Ending, Tiles, View, World};
use crate::{bot, words};
use stairwell_scene::{
    Area, BotEnd, BotHarness, BotRun, ChoiceId, ContentEntry, FloorMap, Game, GameFactory, Input, Point,
    RunNotes, Seed, StartOptions, Surface,
};

const TILE: i32 = CELL as i32;
const SURVEY_SCALE: i32 = 3;

impl BotHarness for FlipRogue {
    fn under(&self, ruleset: &stairwell_scene::Ruleset) -> Option<&'static dyn BotHarness> {
        let place = super::title::RULESETS.iter().position(|it| it == ruleset)?;
        Some([&Self::CLASSIC, &Self::WILD][place])
    }

    fn floor_map(&self, seed: &Seed, floor: u16) -> FloorMap {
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
            handheld::stamp(&frame, Area::new(0, 0, TILE, TILE), &mut picture, corner, SURVEY_SCALE);
        }
        board.player = None;
        FloorMap { board, picture }
    }

    fn bot_start(&self, seed: u64, number: u32) -> Box<dyn Game> {
        let mut game = self.open(StartOptions::fresh(seed.into())).expect("nothing is stored");
        game.input(Input::Choose(ChoiceId(class_in_turn(number) as u16)), false);
        game
    }

    fn content(&self) -> Vec<ContentEntry> {
        bot::census::content(self.0)
    }

    fn bot_run(&self, seed: u64, number: u32, notes: Option<&mut RunNotes>) -> BotRun {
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
