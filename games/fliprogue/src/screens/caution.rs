//! Which presses would give the hero a potion that is known to harm. The desktop asks before those.

use super::choice::Choice;
use super::{Aim, HandheldGame, Press, Screen, Tap};
use crate::rules::Thing;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SelfHarm {
    Quaff(Thing),
    /// At the hero's own tile.
    Throw(Thing),
}

impl HandheldGame {
    pub(crate) fn self_harm_of(&self, press: Press) -> Option<SelfHarm> {
        let harmful = |place| self.is_better_thrown(place).then(|| self.row_at(place).thing);
        let row = match (self.screen, press) {
            (Screen::Cursor(Aim::Item(place)), _) => {
                let throws = press == Press::Ok || press == Press::Tap(Tap::Tile(self.cursor));
                return harmful(place)
                    .filter(|_| throws && self.cursor == self.view().hero().at)
                    .map(SelfHarm::Throw);
            }
            (_, Press::Ok) => self.row,
            (_, Press::Tap(Tap::Row(row))) => row,
            _ => return None,
        };
        let Choice::Use(place) = *self.choices().get(usize::from(row))? else { return None };
        harmful(place).map(SelfHarm::Quaff)
    }
}
