//! Ground that is on the map but has never been in sight, as after a Mapping Scroll, which shows no item.

use super::View;
use crate::content::FLOORS;
use crate::rules::Tiles;

#[derive(Clone, Default)]
pub struct UnseenGround {
    /// Only for the floors that have any.
    floors: Vec<UnseenRecord>,
    /// The floor and its explored tiles at the last update.
    last_map: Option<(u8, Tiles)>,
}

/// A floor and its unseen tiles, as they are saved.
pub type UnseenRecord = (u8, Tiles);

impl UnseenGround {
    pub fn from_records(mut floors: Vec<UnseenRecord>) -> Self {
        floors.truncate(FLOORS.into());
        Self { floors, last_map: None }
    }

    pub fn records(&self) -> &[UnseenRecord] {
        &self.floors
    }

    pub fn update(&mut self, view: View) {
        let mut unseen = self.on_this_floor(view);
        if let Some((floor, before)) = self.last_map.replace((view.floor(), view.explored().clone()))
            && floor == view.floor()
        {
            unseen |= &view.explored().clone().without(&before);
        }
        let unseen = unseen.without(view.visible());
        self.floors.retain(|&(floor, _)| floor != view.floor());
        self.floors.extend((!unseen.is_empty()).then_some((view.floor(), unseen)));
    }

    pub fn on_this_floor(&self, view: View) -> Tiles {
        let record = self.floors.iter().find(|&&(floor, _)| floor == view.floor());
        record.map_or(Tiles::EMPTY, |(_, tiles)| tiles.clone())
    }
}
