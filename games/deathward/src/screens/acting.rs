//! Plays an Action, and updates the log, animation and screen to match.

use super::{Screen, Screens, sound};
use crate::content::Effect;
use crate::perception::{Ground, Percept};
use crate::rules::{Action, ItemEvent};
use crate::text;
use stairwell_scene::{Outcome, Tone};

impl Screens {
    pub fn act(&mut self, action: Action) -> Outcome {
        let (hero, foes) = (self.senses().hero(), self.senses().monsters().len());
        let (at, hp, screen, menu) = (hero.at, hero.hp, self.screen, self.menu);
        let region = self.senses().region();
        let attempt = self.play.act(action);
        self.refusal = attempt.err().and_then(text::refusal);
        if attempt.is_err() {
            if action == Action::TakeAll && self.refusal.is_some() {
                self.log_loot_as_left();
            }
            self.refusal.into_iter().for_each(|reason| self.log.add(reason.into(), Tone::Muted));
            return Outcome { stop: true, changed: self.refusal.is_some(), ..Outcome::default() };
        }
        self.life.follow(action, &self.play);
        self.record_percepts();
        if self.senses().region() != region {
            self.announce_region();
        }
        self.announce_percepts();
        self.watch_for_boss();
        self.resume();
        if self.screen == screen {
            self.menu = menu;
        }
        if self.senses().hero().at != at {
            self.loot_page = 0;
        }
        self.last_struck = super::attack::struck(self.play.percepts()).or(self.last_struck);
        let senses = self.senses();
        let hero = senses.hero();
        let is_eventful = hero.hp < hp
            || hero.is(Effect::Frozen)
            || senses.monsters().len() > foes
            || senses.is_on_loot()
            || !matches!(senses.ground(hero.at), Some(Ground::Floor | Ground::Door | Ground::Water));
        Outcome {
            action: minicbor::to_vec(action).ok(),
            stop: is_eventful || self.screen != Screen::Play,
            surprise: senses.fate().is_some(),
            sound: sound::tune(self.play.percepts()),
            ..Outcome::default()
        }
    }

    /// A refusal has no percepts, so the loot that is left is logged here.
    fn log_loot_as_left(&mut self) {
        let things = self.senses().distinct_loot().into_iter();
        let lines = things.filter_map(|thing| text::line(Percept::Item { thing, what: ItemEvent::Left }));
        lines.for_each(|(text, tone)| self.log.add(text, tone));
    }

    fn record_percepts(&mut self) {
        let percepts = self.play.percepts();
        self.renderer.start(percepts);
        self.totals.count(percepts, self.play.senses());
        self.lessons = percepts.iter().filter_map(Percept::lesson).collect();
        // Lessons have their own panel, so they are logged first and the newest lines tell what happened.
        let taught = self.lessons.iter().copied().map(Percept::Learned);
        let happened = percepts.iter().copied().filter(|percept| percept.lesson().is_none());
        taught.chain(happened).filter_map(text::line).for_each(|(text, tone)| self.log.add(text, tone));
    }
}
