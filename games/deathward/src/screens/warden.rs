//! The Warden's entrance, once in a run.

use super::Screens;
use crate::content::{FLOORS, MonsterKind};
use crate::perception::{Senses, Sighting};
use stairwell_scene::{Banner, Tone};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Entrance {
    Awaited,
    /// Until the next Action.
    Now,
    Made,
}

impl Entrance {
    /// For a run that is resumed. A fight that is under way has had its entrance.
    pub fn as_of(senses: Senses) -> Self {
        if studied_warden(senses).is_some() { Self::Made } else { Self::Awaited }
    }
}

fn studied_warden(senses: Senses) -> Option<Sighting> {
    senses.monsters().into_iter().find(|it| it.kind == Some(MonsterKind::Warden) && it.tell.is_some())
}

impl Screens {
    /// Called after each Action. Only those who know its tell are told.
    pub(super) fn watch_for_warden(&mut self) {
        let senses = self.play.senses();

        self.entrance = match self.entrance {
            _ if senses.deepest() < FLOORS => Entrance::Awaited,
            Entrance::Now | Entrance::Made => Entrance::Made,
            Entrance::Awaited => match studied_warden(senses) {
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
