//! The Warden's entrance, once in a run.

use super::Screens;
use crate::content::{FLOORS, MonsterKind};
use crate::perception::Sighting;
use stairwell_scene::{Banner, Tone};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Entrance {
    Awaited,
    /// Until the next Action.
    Now,
    Made,
}

impl Screens {
    /// Called after each Action. Only those who know its tell are told.
    pub(super) fn watch_for_warden(&mut self) {
        let senses = self.play.senses();
        let is_warden = |it: &Sighting| it.kind == Some(MonsterKind::Warden) && it.tell.is_some();
        self.entrance = match self.entrance {
            _ if senses.deepest() < FLOORS => Entrance::Awaited,
            Entrance::Now | Entrance::Made => Entrance::Made,
            Entrance::Awaited => match senses.monsters().into_iter().find(is_warden) {
                Some(warden) if senses.fate().is_none() => {
                    self.renderer.introduce(warden.at);
                    Entrance::Now
                }
                _ => Entrance::Awaited,
            },
        };
    }

    pub fn warden_banner(&self) -> Option<Banner> {
        (self.entrance == Entrance::Now).then(|| Banner {
            heading: "The Warden".into(),
            text: "You have studied. This is the exam.".into(),
            tone: Tone::Danger,
        })
    }
}
