//! A boss's entrance, once for each visit to its floor.

use super::Screens;
use crate::content::MonsterKind;
use crate::perception::{Senses, Sighting};
use crate::text;
use stairwell_scene::{Banner, Tone};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Entrance {
    Awaited,
    /// Until the next Action.
    Now(MonsterKind),
    Made,
}

impl Entrance {
    /// For a run that is resumed. A fight that is under way has had its entrance.
    pub fn as_of(senses: Senses) -> Self {
        if studied_boss(senses).is_some() { Self::Made } else { Self::Awaited }
    }
}

fn studied_boss(senses: Senses) -> Option<Sighting> {
    senses.monsters().into_iter().find(|it| it.kind.is_some_and(MonsterKind::is_boss) && it.tell.is_some())
}

impl Screens {
    /// Called after each Action. Only those who know its tell are told.
    pub(super) fn watch_for_boss(&mut self) {
        let senses = self.play.senses();
        self.entrance = match self.entrance {
            Entrance::Now(_) | Entrance::Made => Entrance::Made,
            Entrance::Awaited => match studied_boss(senses) {
                Some(Sighting { at, kind: Some(kind), .. }) if senses.fate().is_none() => {
                    self.renderer.introduce(at);
                    Entrance::Now(kind)
                }
                _ => Entrance::Awaited,
            },
        };
    }

    pub fn boss_banner(&self) -> Option<Banner> {
        let Entrance::Now(kind) = self.entrance else { return None };
        let (heading, text) = (format!("The {}", text::kind(kind)).into(), text::boss_epigraph(kind).into());
        Some(Banner { heading, text, tone: Tone::Danger })
    }
}
