//! Presses on the board: walking, the cursor, and what follows an Action.

use super::{Aim, HandheldGame, Press, Response, Screen, SoundEffect, Tab};
use crate::content::{Class, Ruleset, Scroll, Wand};
use crate::perception::Question;
use crate::rules::{Action, Event, Hunger, Identity, Refusal, Thing};
use crate::scores::Entry;
use stairwell_grid::Point;

impl HandheldGame {
    pub(super) fn press_in_play(&mut self, press: Press) {
        match press {
            Press::Step(dir) | Press::Held(dir) => self.play(Action::Go(dir)),
            Press::Ok => self.play(Action::Interact),
            Press::LongOk => self.aim(Aim::Look),
            Press::Back => self.show(Screen::Menu),
            _ => {}
        }
    }

    pub(super) fn press_on_cursor(&mut self, aim: Aim, press: Press) {
        match (press, aim) {
            (Press::Step(dir) | Press::Held(dir), _) => self.move_cursor(self.cursor + dir),
            (Press::Ok, Aim::Item(place)) => self.play(Action::Aim(place, self.cursor)),
            (Press::Ok, Aim::Scroll) => self.play(Action::Target(self.cursor)),
            (Press::Ok, _) if self.view().monster(self.cursor).is_some() => self.show(Screen::Monster),
            (Press::Back, Aim::Scroll) => self.play(Action::Cancel),
            (Press::Ok | Press::Back, _) => self.resume(),
            _ => {}
        }
    }

    /// Each works wherever the run is not waiting for an answer, and closes what it opened.
    pub(super) fn shortcut(&mut self, press: Press) {
        use Screen::*;
        match (press, self.screen) {
            (Press::Inventory, Inventory(_)) | (Press::Look, Cursor(Aim::Look)) | (Press::Map, Map) => {
                self.resume()
            }
            (_, Play | Menu | Map | Inventory(_) | Cursor(Aim::Look) | Monster) => match press {
                Press::Inventory => self.show(Inventory(Tab::All)),
                Press::Look => self.aim(Aim::Look),
                Press::Map => self.show(Map),
                _ => self.eat(),
            },
            _ => {}
        }
    }

    /// On a full stomach a ration is good only for the little that it heals.
    fn eat(&mut self) {
        let hero = self.view().hero();
        match () {
            _ if hero.rations == 0 || hero.hunger() != Hunger::Fed => self.play(Action::Eat),
            _ if hero.hp < hero.max_hp => self.show(Screen::EatAnyway),
            _ => self.refuse(Refusal::NotHungry),
        }
    }

    fn refuse(&mut self, refusal: Refusal) {
        self.log.refuse(refusal, self.world.view().hero().hp);
        self.has_stopped = true;
        self.response.refusal = Some(refusal);
        self.resume();
    }

    pub(super) fn begin(&mut self, ruleset: Ruleset, class: Class) {
        self.world.begin(self.next_seed, ruleset, class);
        self.open_run(ruleset);
    }

    /// Shows the run that the world has just begun.
    pub(super) fn open_run(&mut self, ruleset: Ruleset) {
        (self.has_run, self.rank, self.ruleset) = (true, None, ruleset);
        self.motion.start(&mut self.world.events(), self.world.view());
        self.log.open_with(super::FIRST_MESSAGE, self.world.view().hero().hp);
        self.response.began = true;
        self.resume();
    }

    /// Shows the board, or whatever the run must have answered first.
    pub(super) fn resume(&mut self) {
        match self.view().question() {
            _ if self.view().ending().is_some() => self.show(Screen::End),
            Some(Question::Perk) => {
                // A hero who is asked has one perk at most, so the second row is free if the first is not.
                let hero = self.view().hero();
                (self.screen, self.row) = (Screen::Perks, hero.has(hero.class.stats().perks[0]).into());
            }
            Some(Question::Chest(_)) => self.show(Screen::Chest),
            Some(Question::Identify) => self.show(Screen::Identify),
            Some(Question::Trade) => self.show(Screen::Trade),
            Some(Question::Jump) => self.show(Screen::Jump),
            Some(Question::Target) => self.aim(Aim::Scroll),
            None => self.show(Screen::Play),
        }
    }

    pub(super) fn aim(&mut self, aim: Aim) {
        let thing = match aim {
            Aim::Look => None,
            Aim::Item(place) => Some(self.row_at(place).thing),
            Aim::Scroll => self.view().scroll_being_read(),
        };
        self.cursor = self.view().hero().at;
        if thing.is_some_and(is_for_monsters) {
            self.point_at_nearest_monster();
        }
        self.show(Screen::Cursor(aim))
    }

    fn point_at_nearest_monster(&mut self) {
        let (view, mut least) = (self.world.view(), i16::MAX);
        for at in view.window().points() {
            let distance = at.manhattan(view.hero().at);
            if distance < least && view.monster(at).is_some() {
                (self.cursor, least) = (at, distance);
            }
        }
    }

    pub(super) fn play(&mut self, action: Action) {
        let (was_low, hp, foes) = {
            let view = self.view();
            (view.hero().is_low(), view.hero().hp, view.monsters().count())
        };
        if let Err(refusal) = self.world.act(action) {
            // A chest stays open under a full pack, so the player is told on the board.
            if matches!(self.screen, Screen::Chest) && self.world.act(Action::Cancel).is_ok() {
                self.response.action = Some(Action::Cancel);
            }
            return self.refuse(refusal);
        }
        let view = self.world.view();
        self.log.add_events(&mut self.world.events(), view.hero());
        self.motion.start(&mut self.world.events(), view);
        let is_routine = |event| {
            matches!(event, Event::DoorOpened | Event::Trod(_) | Event::Dew { .. } | Event::Recovered(_))
        };
        self.has_stopped |= view.monsters().count() > foes || !self.world.events().all(is_routine);
        let sound_effect = SoundEffect::of(&mut self.world.events(), view.hero(), hp, was_low);
        let has_ended = view.ending().is_some();
        let charm = self.world.events().find_map(|event| match event {
            Event::Took { place, .. } => place,
            _ => None,
        });

        let asked = self.screen;
        self.resume();
        if has_ended {
            self.record_score();
        } else if let Some(place) = charm.filter(|_| matches!(self.screen, Screen::Play)) {
            self.show(Screen::Item(place, None));
        }
        let surprise = match self.screen {
            Screen::End | Screen::Perks | Screen::Jump => true,
            Screen::Item(..) => matches!(asked, Screen::Play),
            _ => false,
        };
        self.response = Response {
            action: Some(action),
            sound_effect,
            profile_changed: has_ended,
            surprise,
            ..Response::NOTHING
        };
    }

    #[inline(never)] // Or its entry would lie on the stack while the rules run.
    fn record_score(&mut self) {
        let view = self.world.view();
        let hero = view.hero();
        let (class, has_orb, level, gold) = (hero.class, hero.has_orb, hero.level, hero.gold);
        let text = self.log.last_words(hero.hp > 0);
        self.ruleset = view.ruleset();
        self.rank = self.scores[self.ruleset as usize].record(Entry {
            class,
            has_orb,
            floor: view.floor(),
            level,
            gold,
            text,
        });
    }

    /// Within the screen.
    pub fn move_cursor(&mut self, to: Point) {
        if self.view().window().contains(to) {
            self.cursor = to;
        }
    }
}

/// Whatever is unknown counts, so that where the cursor starts gives nothing away.
fn is_for_monsters(thing: Thing) -> bool {
    match thing {
        Thing::Potion(Identity::Known(potion)) => potion.is_harmful(),
        Thing::Scroll(Identity::Known(Scroll::Blink))
        | Thing::Wand { wand: Wand::Blink | Wand::Reveal, .. } => false,
        _ => true,
    }
}
