//! Names a region when the hero comes into it, on a banner and in the log.

use super::Screens;
use crate::text;
use stairwell_scene::{Banner, Tone};

/// More than one, as a walk may take a second step before a host sees a Scene.
const TURNS_SHOWN: u32 = 2;

impl Screens {
    pub fn banner(&self) -> Option<Banner> {
        let (senses, entered) = (self.senses(), self.region_entered_on?);
        let is_news = (entered..entered + TURNS_SHOWN).contains(&senses.turn()) && senses.fate().is_none();
        is_news.then(|| Banner {
            heading: text::region_heading(senses.region()).into(),
            text: text::region_epigraph(senses.region()).into(),
            tone: Tone::Accent,
        })
    }

    pub(super) fn announce_region(&mut self) {
        self.region_entered_on = Some(self.senses().turn());
        self.log.add(text::region_entered(self.senses().region()), Tone::Accent);
    }
}
