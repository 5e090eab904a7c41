//! The effects of scrolls and gear, each over the tiles that its rule covers.

use super::Script;
use crate::art::effects::Anchor;
use crate::art::effects::Effect::{self, *};
use crate::art::palette::{self, ARCANE, BLOOD, EMBER, ICE, WHITE};
use crate::art::sweep::{Style, Sweep};
use crate::content::consumables::SPELL_RADIUS;
use crate::content::gear::{BLINDING_RADIUS, Reaction};
use crate::content::{Affliction, Gear, Scroll};
use crate::perception::{Feature, Thing};
use crate::rules::Tiles;
use stairwell_grid::{Point, Rect};

impl Script<'_> {
    /// Using a thing identifies it, so a scroll is known by now.
    pub(super) fn read(&mut self, thing: Thing) {
        let Thing::Scroll { kind: Some(scroll), .. } = thing else { return };
        let (senses, hero) = (self.senses, self.hero);
        let pulse = |affliction| Style::Pulse(palette::of_affliction(affliction));
        match scroll {
            Scroll::Mapping => {
                self.add(Anchor::Tile(hero), ICE, &[Wave { reach: 3.0 }]);
                // What is in sight needs no scroll, and must never be dark.
                let revealed = senses.explored().clone().without(self.explored);
                self.sweep(Style::Reveal, revealed.points().filter(|&at| !senses.sees(at)).collect(), hero);
            }
            Scroll::Light => {
                let lit = senses.explored().points().filter(|&at| senses.sees(at));
                self.sweep(Style::Pulse(EMBER.mix(WHITE, 50)), lit.collect(), hero);
            }
            Scroll::Fear => self.sweep(pulse(Affliction::Afraid), square(hero, SPELL_RADIUS), hero),
            Scroll::HoldMonster => self.sweep(pulse(Affliction::Stunned), square(hero, SPELL_RADIUS), hero),
            Scroll::Aggravation => self.peal(hero, BLOOD),
            Scroll::DetectTreasure => {
                for (at, feature) in senses.features() {
                    if matches!(feature, Feature::Chest { .. } | Feature::Loose(_)) {
                        self.add(Anchor::Tile(at), EMBER, &[Implosion, Motes]);
                    }
                }
            }
            // The others have percepts of their own.
            _ => {}
        }
    }

    pub(super) fn work(&mut self, gear: Gear) {
        self.add(Anchor::Hero, ARCANE, &[Wave { reach: 0.7 }]);
        if let Some((Reaction::Dazzle, _)) = gear.reaction() {
            self.sweep(Style::Pulse(WHITE), square(self.hero, BLINDING_RADIUS), self.hero);
        }
    }

    pub(super) fn firestorm(&mut self) {
        self.storm(Style::Fire, Effect::LIGHT_SHAKE);
    }

    pub(super) fn thunderclap(&mut self) {
        self.storm(Style::Thunder, Effect::HEAVY_SHAKE);
    }

    /// Both storms harm all that is in a line of sight, and spare the hero.
    fn storm(&mut self, style: Style, shake: Effect) {
        let mut tiles = self.senses.in_sight_of(self.hero);
        tiles.remove(self.hero);
        self.sweep(style, tiles, self.hero);
        self.add(Anchor::Hero, WHITE, &[shake]);
    }

    pub(super) fn sweep(&mut self, style: Style, tiles: Tiles, from: Point) {
        self.timeline.sweeps.push(Sweep::new(style, tiles, from, self.time, self.senses));
    }
}

/// The rules measure a radius in steps, and through walls.
pub(super) fn square(centre: Point, radius: i16) -> Tiles {
    Rect::around(centre, radius).points().filter(|&at| Tiles::BOUNDS.contains(at)).collect()
}
