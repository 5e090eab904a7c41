//! The effects of Wild's wind-ups and terrain.

use super::Script;
use super::spells::square;
use crate::art::effects::Anchor;
use crate::art::effects::Effect::{self, *};
use crate::art::marks::Mark;
use crate::art::palette::{self, BONE, EMBER, FIRE, ICE, STEEL};
use crate::art::sweep::Style;
use crate::art::{Sprite, figures};
use crate::content::TerrainKind;
use crate::content::terrain::SPILL_RANGE;
use crate::perception::{Peril, SeenActor};
use crate::rules::{AttackKind, Strike, Tiles};
use stairwell_grid::Point;

impl Script<'_> {
    /// Shows the ground that it covers. What it hit or missed has percepts of its own.
    pub(super) fn unleash(&mut self, strike @ Strike { attack, from, to }: Strike) {
        let (it, target, colour) =
            (Anchor::Monster(from), Anchor::Tile(to), palette::of_peril(Peril::Strike(attack)));
        let (on, effects): (_, &[Effect]) = match attack {
            AttackKind::Charge => (Anchor::Tile(from), &[Cloud, Effect::LIGHT_SHAKE]),
            AttackKind::Hook => (target, &[Beam { from }, Sparks { count: 6, reach: 0.5 }]),
            AttackKind::Burst => {
                (Anchor::Tile(from), &[Cloud, Wave { reach: 1.6 }, Sparks { count: 24, reach: 1.6 }])
            }
            AttackKind::Reap => (target, &[Slash]),
            AttackKind::Coals => (target, &[Missile { from }]),
            AttackKind::Pounce => (target, &[Wave { reach: 1.5 }, Effect::HEAVY_SHAKE]),
            AttackKind::Wave => {
                (Anchor::Tile(from), &[Wave { reach: 3.5 }, Sparks { count: 32, reach: 3.5 }])
            }
            AttackKind::Call => (it, &[Hop, Flash, Wave { reach: 3.0 }]),
            // A guard only drops, and Classic's attacks are shown as they hit or miss.
            _ => return,
        };
        self.add(on, colour, effects);
        let tiles: Tiles = strike.tiles().filter(|&at| self.senses.sees(at)).collect();
        let tiles = tiles & &self.senses.walkable();
        if attack == AttackKind::Coals {
            self.time += Missile { from }.length();
            self.sweep(Style::Fire, tiles, to);
        } else if !tiles.is_empty() {
            self.sweep(Style::Pulse(colour), tiles, from);
        }
    }

    pub(super) fn meet(&mut self, terrain: TerrainKind, at: Point) {
        let tile = Anchor::Tile(at);
        match terrain {
            TerrainKind::Door => self.add(tile, BONE, &[Sparks { count: 4, reach: 0.5 }]),
            TerrainKind::Water => {
                self.add(tile, ICE, &[Wave { reach: 0.8 }, Sparks { count: 10, reach: 0.7 }])
            }
            TerrainKind::Chasm => {
                self.add(tile, STEEL, &[Sparks { count: 8, reach: 0.6 }, Effect::LIGHT_SHAKE])
            }
            TerrainKind::Brazier => {
                self.add(tile, EMBER, &[Sparks { count: 20, reach: 1.6 }, Effect::LIGHT_SHAKE]);
                self.sweep(
                    Style::Fire,
                    square(at, SPILL_RANGE) & &self.senses.terrain(TerrainKind::Fire),
                    at,
                );
            }
            TerrainKind::Fire => self.add(tile, FIRE, &[Motes]),
        }
    }

    pub(super) fn plunge(&mut self, who: SeenActor, into: Point) {
        let (sprite, size) = (Sprite::of_monster(who.kind), figures::size(who.kind));
        let is_flipped = figures::faces_left(who.kind, who.at, self.hero);
        self.add(Anchor::Tile(into), palette::UNSEEN, &[Plunge { sprite, size, is_flipped, from: who.at }]);
    }

    pub(super) fn open_stairs(&mut self) {
        if let Some(stairs) = self.senses.stairs() {
            self.add(
                Anchor::Tile(stairs),
                EMBER,
                &[Aura { lasts: 1200 }, Motes, Wave { reach: 2.5 }, Sign(Mark::Star)],
            );
        }
    }
}
