//! Announces a region, a set piece, an antechamber or a boss's new phase, on a banner and in the log.

use super::Screens;
use super::entrance::Entrance;
use crate::perception::{Percept, SeenActor};
use crate::rules::{HeroEvent, MonsterEvent};
use crate::text;
use stairwell_scene::{Banner, Tone, capitalised};

/// More than one, as a walk may take a second step before a host sees a Scene.
const TURNS_SHOWN: u32 = 2;

impl Screens {
    pub fn banner(&self) -> Option<Banner> {
        let (senses, (raised, banner)) = (self.senses(), self.banner.as_ref()?);
        let is_news = (*raised..raised + TURNS_SHOWN).contains(&senses.turn()) && senses.fate().is_none();
        is_news.then(|| banner.clone())
    }

    pub(super) fn announce_region(&mut self) {
        self.raise_region_banner();
        self.log.add(text::region_entered(self.senses().region()), Tone::Accent);
    }

    pub(super) fn raise_region_banner(&mut self) {
        let region = self.senses().region();
        self.raise_banner(text::region_heading(region), text::region_epigraph(region), Tone::Accent);
    }

    /// Called after each Action.
    pub(super) fn announce_percepts(&mut self) {
        for percept in self.play.percepts().to_vec() {
            match percept {
                Percept::Hero(HeroEvent::Found(found)) => {
                    let heading = capitalised(text::set_piece_name(found));
                    self.raise_banner(heading, text::set_piece_epigraph(found), Tone::Accent);
                }
                Percept::Hero(HeroEvent::Arrived { .. }) if self.senses().are_stairs_sealed() => {
                    self.entrance = Entrance::Awaited;
                    self.log.add(text::ANTECHAMBER.into(), Tone::Accent);
                }
                Percept::Monster {
                    who: SeenActor { kind: Some(boss), .. },
                    what: MonsterEvent::ChangedPhase(phase),
                } => {
                    let (heading, epigraph) = text::phase(boss, phase);
                    self.raise_banner(heading.into(), epigraph, Tone::Danger);
                }
                _ => {}
            }
        }
    }

    fn raise_banner(&mut self, heading: String, text: &'static str, tone: Tone) {
        self.banner =
            Some((self.senses().turn(), Banner { heading: heading.into(), text: text.into(), tone }));
    }
}
