//! What has already been seen and walked on this floor, so that only news stops a walk.

use super::{Tiles, words};
use stairwell_scene::{Ground, KnownFloor, Point, Sight, SightKind, Text};

pub struct Memory {
    floor: Option<u16>,
    trodden: Tiles,
    /// Where there is or was a sight other than a monster.
    noted: Tiles,
    /// The monsters that were in view when it last looked.
    company: Vec<Text>,
    /// Where a bystander was seen, which is no news when it is seen about there again.
    haunts: Tiles,
}

impl Default for Memory {
    fn default() -> Self {
        Self {
            floor: None,
            trodden: Tiles::EMPTY,
            noted: Tiles::EMPTY,
            company: Vec::new(),
            haunts: Tiles::EMPTY,
        }
    }
}

impl Memory {
    /// Tells of the most pressing thing that has come into view since it last looked.
    pub fn observe(&mut self, floor: &KnownFloor) -> Option<Text> {
        if self.floor != Some(floor.number) {
            *self = Self { floor: Some(floor.number), ..Self::default() };
        }
        let news =
            self.newcomers(floor).min_by_key(|sight| (sight.kind as u8, sight.at.chebyshev(floor.hero)));
        let news = news.map(|sight| words::sight(floor, sight).into());
        self.trodden.insert(floor.hero);
        self.company = floor.monsters().map(|monster| monster.name.clone()).collect();
        for sight in &floor.sights {
            match sight.kind {
                SightKind::Threat => {}
                SightKind::Bystander => self.haunts.insert(sight.at),
                SightKind::Loot | SightKind::Feature => self.noted.insert(sight.at),
            }
        }
        news
    }

    /// Loot, or the edge of the unknown. A tile that has been stood on has shown all that it can.
    pub fn is_worth_a_visit(&self, floor: &KnownFloor, at: Point) -> bool {
        let has_loot = || floor.sights.iter().any(|sight| sight.at == at && sight.kind == SightKind::Loot);
        let is_edge = || floor.ways.iter().any(|&way| floor.ground(at + way) == Ground::Unknown);
        !self.trodden.contains(at) && floor.ground(at) != Ground::Final && (is_edge() || has_loot())
    }

    fn newcomers<'a>(&self, floor: &'a KnownFloor) -> impl Iterator<Item = &'a Sight> {
        floor.sights.iter().filter(|sight| {
            let is_one_more = || {
                let now = floor.monsters().filter(|other| other.name == sight.name).count();
                now > self.company.iter().filter(|name| **name == sight.name).count()
            };
            match sight.kind {
                SightKind::Threat => is_one_more(),
                SightKind::Bystander => is_one_more() && !self.haunts.contains(sight.at),
                SightKind::Loot | SightKind::Feature => {
                    !self.noted.contains(sight.at) && sight.at != floor.hero
                }
            }
        })
    }
}
