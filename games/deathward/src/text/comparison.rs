//! A piece of gear against the one that is worn in its place.
//!
//! Invariant: until a piece has been worn, nothing here depends on its traits.

use super::lessons::gear_traits;
use crate::perception::Thing;
use crate::rules::{GearStats, Hero};
use std::fmt;

pub struct Comparison {
    /// Its figures, less those of the piece that is worn.
    change: GearStats,
    gained: Vec<&'static str>,
    lost: Vec<&'static str>,
    /// Its own traits are unknown.
    is_untried: bool,
    /// It is untried, and may share the traits in `lost`.
    is_loss_unsure: bool,
}

impl Comparison {
    /// `None` for anything but gear.
    pub fn of(thing: Thing, hero: &Hero) -> Option<Self> {
        let Thing::Piece { piece, is_known } = thing else { return None };
        let worn = hero.piece(piece.gear.spec().slot);
        let (new, old) = (piece.stats(), worn.stats());
        let change = GearStats {
            min_damage: new.min_damage - old.min_damage,
            max_damage: new.max_damage - old.max_damage,
            defence: new.defence - old.defence,
            speed: new.speed - old.speed,
        };
        let is_untried = !is_known && piece.gear != worn.gear;
        let offered = match is_untried {
            true => Vec::from_iter(piece.gear.is_magical().then_some("unknown magic")),
            false => gear_traits(piece.gear),
        };
        let held = gear_traits(worn.gear);
        let without = |all: &[&'static str], some: &[&str]| -> Vec<_> {
            all.iter().copied().filter(|it| !some.contains(it)).collect()
        };
        Some(Self {
            change,
            gained: without(&offered, &held),
            lost: without(&held, &offered),
            is_untried,
            is_loss_unsure: is_untried && !worn.gear.has_own_rule(),
        })
    }

    /// In a word.
    pub fn verdict(&self) -> &'static str {
        let GearStats { min_damage, max_damage, defence, speed } = self.change;
        let changes = [min_damage, max_damage, defence, speed];
        let gains = changes.iter().any(|&it| it > 0) || !self.gained.is_empty();
        let loses = changes.iter().any(|&it| it < 0) || !self.lost.is_empty();
        match (gains, loses) {
            (true, false) => "better",
            _ if self.is_untried => "untried",
            (true, true) => "trade-off",
            (false, true) => "worse",
            (false, false) => "same",
        }
    }

    fn figures(&self) -> Vec<String> {
        let GearStats { min_damage, max_damage, defence, speed } = self.change;
        let damage = match (min_damage, max_damage) {
            _ if min_damage == max_damage => [(min_damage, "damage"), (0, "")],
            (_, 0) => [(min_damage, "min damage"), (0, "")],
            _ => [(min_damage, "min"), (max_damage, "max damage")],
        };
        let all = damage.into_iter().chain([(defence, "def"), (speed, "speed")]);
        all.filter(|&(change, _)| change != 0).map(|(change, name)| format!("{change:+} {name}")).collect()
    }
}

/// As "+2 max damage, -15 speed vs yours; gains: cleaves; loses: staggers".
impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.figures().as_slice() {
            [] => f.write_str("the same figures as yours")?,
            figures => write!(f, "{} vs yours", figures.join(", "))?,
        }
        let loses = if self.is_loss_unsure { "may lose" } else { "loses" };
        let traits = [("gains", &self.gained), (loses, &self.lost)];
        let mut traits = traits.into_iter().filter(|(_, traits)| !traits.is_empty());
        traits.try_for_each(|(verb, traits)| write!(f, "; {verb}: {}", traits.join(", ")))
    }
}
