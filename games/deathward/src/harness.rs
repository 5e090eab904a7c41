//! Deathward for `stairwell bot`, `map` and `report`.

use crate::art::{self, Renderer, View};
use crate::bot::{self, Lives};
use crate::kodex::Kodex;
use crate::perception::{Play, reveal};
use crate::screens::Screens;
use crate::{Deathward, census};
use stairwell_scene::{
    BotHarness, BotMemory, BotRun, CellKind, ContentEntry, FloorMap, Game, Ruleset, RunNotes, Seed,
};

impl BotHarness for Deathward {
    fn under(&self, ruleset: &Ruleset) -> Option<&'static dyn BotHarness> {
        Some(Self::under_rules(ruleset))
    }

    fn floor_map(&self, seed: &Seed, floor: u16) -> FloorMap {
        let play = reveal::whole_floor(seed.value(), self.ruleset, floor as u8);
        let mut board = art::board(&play.senses().surroundings(), View::WHOLE_FLOOR);
        for cell in &mut board.cells {
            // Show the rock, and the stairs that the player is standing on.
            match cell.kind {
                CellKind::Unseen => (cell.glyph, cell.kind) = ('#', CellKind::Wall),
                CellKind::Player if floor > 1 => (cell.glyph, cell.kind) = ('<', CellKind::Feature),
                _ => {}
            }
        }
        FloorMap { board, picture: Renderer::default().paint_whole_floor(play.senses()) }
    }

    /// The first run of a game, by a bot that has read the whole Kodex.
    fn bot_run(&self, seed: u64, _: u32, mut notes: Option<&mut RunNotes>) -> BotRun {
        bot::run(&mut Play::new(seed, self.ruleset, Kodex::complete()), |action, play| {
            notes.iter_mut().for_each(|notes| census::note(action, play, notes));
        })
    }

    fn bot_start(&self, seed: u64, _: u32) -> Box<dyn Game> {
        let mut screens = Screens::new_game(seed.into(), self.ruleset, Kodex::complete());
        screens.skip_title();
        Box::new(screens)
    }

    fn content(&self) -> Vec<ContentEntry> {
        census::content(self.ruleset)
    }

    fn bot_lives(&self, seed: u64, memory: BotMemory, lives: u16, notes: &mut RunNotes) -> Vec<BotRun> {
        let mut game = Lives::new(self.ruleset, seed, memory);
        (0..lives).map(|_| game.live(|_, play| notes.mattered.extend(census::mattered(play)))).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use stairwell_scene::{BotEnd, Phase};

    #[test]
    fn a_curse_matters_to_whoever_must_read_it_to_learn_it() {
        let curses = ["Scroll of Summoning", "Scroll of Aggravation"];
        let (content, mut notes) = (Deathward::CLASSIC.content(), RunNotes::default());
        let has_read_both = |seed| {
            Deathward::CLASSIC.bot_lives(seed, BotMemory::Learns, 8, &mut notes);
            curses.iter().all(|curse| notes.mattered.iter().any(|&place| content[place].name == *curse))
        };
        assert!((0..20).any(has_read_both));
    }

    #[test]
    fn taking_notes_changes_no_run_and_their_actions_replay_it() {
        for (seed, harness) in (0..4).zip([Deathward::CLASSIC, Deathward::WILD].iter().cycle()) {
            let mut notes = RunNotes::default();
            let run = harness.bot_run(seed, 0, Some(&mut notes));
            assert_eq!(run, harness.bot_run(seed, 0, None));
            assert!(notes.mattered.is_subset(&notes.appeared));

            let mut game = harness.bot_start(seed, 0);
            notes.actions.iter().for_each(|action| game.apply(action).unwrap());
            let status = game.status();
            let phase = if run.end == BotEnd::Won { Phase::Won } else { Phase::Over };
            assert_eq!((status.phase, status.turn, status.floor), (phase, run.turns, run.floor));
        }
    }
}
