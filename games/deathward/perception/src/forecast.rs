//! How a fight would go, as far as the Kodex can tell.

use crate::content::Affliction;
use crate::{Senses, Sighting, Thing};
use stairwell_deathward_rules::Forecast;

impl Senses<'_> {
    /// `None` until the monster's rule is known, and once the fight is lost.
    /// A monster whose tell is unknown is taken to be unhurt.
    pub fn forecast(self, &Sighting { kind, tell, is_heap, .. }: &Sighting) -> Option<Forecast> {
        let kind = kind.filter(|_| !self.is_dead())?;
        let hp = tell.map_or(kind.breed().hp, |tell| tell.hp);
        let is_weak = tell.is_some_and(|tell| tell.is(Affliction::Weak));
        let forecast = Forecast::of(self.hero(), kind, if is_heap { 1 } else { hp }, is_weak, is_heap);
        let is_wasting = tell.is_some_and(|tell| tell.afflictions().any(Affliction::is_wasting));
        let may_die_sooner = forecast.may_die_sooner || is_wasting || self.coat_may_waste();
        Some(Forecast { may_die_sooner, ..forecast })
    }

    /// Any unknown potion may, or the forecast would identify it.
    fn coat_may_waste(self) -> bool {
        let Some((Thing::Potion { kind, .. }, _)) = self.coat() else { return false };
        kind.is_none_or(|potion| potion.coating().is_some_and(|(affliction, _)| affliction.is_wasting()))
    }
}
