//! The floor as the player sees and remembers it.

use super::{Senses, Thing};
use crate::content::TerrainKind;
use crate::content::{Affliction, MonsterKind, Trap};
use crate::kodex::Rung;
use crate::rules::{Strike, ray};
use stairwell_deathward_rules::{Holder, Item, Monster, Place, Plan, Tiles};
use stairwell_grid::Point;
use strum::{EnumCount, IntoEnumIterator};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ground {
    Wall,
    Floor,
    Gate,
    StairsUp,
    StairsDown,
    /// The stairs down, while their guardian lives.
    SealedStairs,
    Door,
    Water,
    Chasm,
    Brazier {
        is_upright: bool,
    },
}

impl Ground {
    pub fn is_walkable(self) -> bool {
        !matches!(self, Self::Wall | Self::Chasm | Self::Brazier { .. })
    }
}

/// What stands or lies on a tile. Where there are several, the one on top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Feature {
    /// A monster's remains, which glint while they hold loot.
    Body {
        kind: Option<MonsterKind>,
        glints: bool,
    },
    Loose(Thing),
    /// Only a mimic breathes, and only for whoever knows its tell.
    Chest {
        breathes: bool,
    },
    Corpse {
        is_empty: bool,
    },
    Vendor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TrapMark {
    Marked {
        kind: Option<Trap>,
        is_armed: bool,
    },
    /// An unmarked trap, shown by a Scroll of Light.
    Glint,
}

/// A monster in sight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sighting {
    pub at: Point,
    /// `None` until its rule is known.
    pub kind: Option<MonsterKind>,
    pub tell: Option<Tell>,
    /// Whether its counter is known, which makes a poltergeist solid.
    pub knows_counter: bool,
    /// A rattler that has fallen apart, for whoever knows its rule.
    pub is_heap: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tell {
    pub hp: u16,
    pub max_hp: u16,
    pub is_asleep: bool,
    /// By [`Affliction`].
    afflictions: [bool; Affliction::COUNT],
    pub intent: Option<Intent>,
    /// The gold that it has stolen.
    pub purse: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Smash(Point),
    /// Bile or the lance, over every tile up to `end`.
    Line {
        end: Point,
    },
    Gaze,
    Ray,
    /// One of Wild's wind-ups. A line is cut off where the map ends.
    Strike(Strike),
    /// It is recovering from an attack, or counting its gold.
    Helpless,
    /// As helpless, and blows do more to it. For this many actions.
    Dazed(u8),
    /// A rattler's bones, which rise after this many actions.
    Heap(u8),
    Fleeing,
    Hunting,
    Calm,
}

impl<'a> Senses<'a> {
    #[inline]
    pub fn sees(self, at: Point) -> bool {
        self.world.sees(at)
    }

    #[inline]
    pub fn explored(self) -> &'a Tiles {
        &self.world.place().explored
    }

    /// The tiles that have been seen in this life. The rest of the map is from earlier ones, or from Mapping.
    #[inline]
    pub fn seen_this_life(self) -> &'a Tiles {
        self.seen.of_floor(self.floor())
    }

    /// The explored tiles that can be walked on.
    pub fn walkable(self) -> Tiles {
        self.explored().clone() & &self.world.place().terrain.open
    }

    #[inline]
    pub fn ground(self, at: Point) -> Option<Ground> {
        let terrain = &self.world.place().terrain;
        self.explored().contains(at).then(|| match () {
            _ if terrain.stairs == Some(at) && self.are_stairs_sealed() => Ground::SealedStairs,
            _ if terrain.stairs == Some(at) => Ground::StairsDown,
            _ if terrain.entrance == at && self.floor() == 1 => Ground::Gate,
            _ if terrain.entrance == at => Ground::StairsUp,
            _ if let Some(kind) = terrain.kind_at(at) => match kind {
                TerrainKind::Door => Ground::Door,
                TerrainKind::Water => Ground::Water,
                TerrainKind::Chasm => Ground::Chasm,
                TerrainKind::Brazier => Ground::Brazier { is_upright: self.world.is_upright_brazier(at) },
                TerrainKind::Fire => Ground::Floor,
            },
            _ if terrain.open.contains(at) => Ground::Floor,
            _ => Ground::Wall,
        })
    }

    /// The stairs down, once they are on the map.
    pub fn stairs(self) -> Option<Point> {
        self.world.place().terrain.stairs.filter(|&stairs| self.explored().contains(stairs))
    }

    /// In reading order, and one for each tile.
    pub fn features(self) -> Vec<(Point, Feature)> {
        let (place, level) = (self.world.place(), self.world.level());
        let piles = level.piles.iter().filter_map(|pile| {
            let feature = match pile.holder {
                Holder::Body(kind) => {
                    Feature::Body { kind: self.known_kind(kind), glints: !pile.items.is_empty() }
                }
                Holder::Chest => Feature::Chest { breathes: false },
                Holder::Ground | Holder::Corpse => Feature::Loose(self.thing(*pile.items.first()?)),
            };
            Some((pile.at, feature))
        });
        let relics =
            place.relics.iter().map(|&(at, piece)| (at, Feature::Loose(self.thing(Item::Piece(piece)))));
        let chest = Feature::Chest { breathes: self.knows(MonsterKind::Mimic, Rung::Tell) };
        let mimics = level.living().filter(|monster| monster.masked).map(|mimic| (mimic.at, chest));
        let vendor = level.vendor.iter().map(|vendor| (vendor.at, Feature::Vendor));
        let noticed =
            piles.chain(relics).chain(mimics).chain(vendor).filter(|&(at, _)| level.noticed.contains(at));
        let corpse = place.corpse.iter().map(|it| (it.at, Feature::Corpse { is_empty: it.items.is_empty() }));
        let mut features: Vec<_> = noticed.chain(corpse).collect();
        features.sort_by_key(|&(at, feature)| (at.y, at.x, std::cmp::Reverse(feature.priority())));
        features.dedup_by_key(|&mut (at, _)| at);
        features
    }

    /// In reading order.
    pub fn traps(self) -> Vec<(Point, TrapMark)> {
        let (place, spent) = (self.world.place(), self.world.level().spent);
        let mark = |(index, &(at, trap)): (usize, &(Point, Trap))| {
            if place.marked >> index & 1 == 0 {
                return self.world.is_in_light(at).then_some((at, TrapMark::Glint));
            }
            Some((at, TrapMark::Marked { kind: self.known_trap(trap), is_armed: spent >> index & 1 == 0 }))
        };
        let mut traps: Vec<_> = place.terrain.traps.iter().enumerate().filter_map(mark).collect();
        traps.sort_by_key(|(at, _)| (at.y, at.x));
        traps
    }

    /// In reading order.
    pub fn monsters(self) -> Vec<Sighting> {
        let seen = self.world.level().living().filter(|monster| !monster.masked && self.sees(monster.at));
        let mut sightings: Vec<_> = seen.map(|monster| self.sighting(monster)).collect();
        sightings.sort_by_key(|sighting| (sighting.at.y, sighting.at.x));
        sightings
    }

    fn sighting(self, monster: &Monster) -> Sighting {
        let tell = self.knows(monster.kind, Rung::Tell).then(|| Tell {
            hp: monster.hp,
            max_hp: monster.kind.breed().hp,
            is_asleep: monster.asleep,
            afflictions: monster.timers.map(|turns| turns > 0),
            intent: self.intent(monster),
            purse: monster.purse,
        });
        Sighting {
            at: monster.at,
            kind: self.known_kind(monster.kind),
            tell,
            knows_counter: self.knows(monster.kind, Rung::Counter),
            is_heap: matches!(monster.plan, Plan::Heap(_)) && self.knows(monster.kind, Rung::Rule),
        }
    }

    fn intent(self, monster: &Monster) -> Option<Intent> {
        Some(match monster.plan {
            Plan::Smash(tile) => Intent::Smash(tile),
            Plan::Line(dir) => {
                // The whole line, ignoring whoever is in it now, and cut off where the map ends.
                let open = ray(monster.at, dir)
                    .take(monster.line_attack().1 as usize)
                    .take_while(|&at| self.lets_missiles_by(at) || (at == self.hero().at));
                Intent::Line { end: open.last()? }
            }
            Plan::Gaze => Intent::Gaze,
            Plan::Ray => Intent::Ray,
            Plan::Strike(strike) => Intent::Strike(cut_off(strike, |at| self.explored().contains(at))),
            Plan::Rest(_) => Intent::Helpless,
            Plan::Dazed(actions) => Intent::Dazed(actions),
            Plan::Heap(actions) => Intent::Heap(actions),
            Plan::Free if monster.purse > 0 => Intent::Fleeing,
            Plan::Flee => Intent::Fleeing,
            Plan::Free if monster.kind != MonsterKind::Orc => return None,
            Plan::Free if self.world.orcs_hunt() => Intent::Hunting,
            Plan::Free => Intent::Calm,
        })
    }

    pub(super) fn laden_corpse(self, place: &Place) -> Option<(Point, Vec<Thing>)> {
        let corpse = place.corpse.as_ref().filter(|corpse| !corpse.items.is_empty())?;
        Some((corpse.at, corpse.items.iter().map(|&item| self.thing(item)).collect()))
    }

    /// The player's corpse on this floor and what it holds, unless it holds nothing.
    pub fn corpse_here(self) -> Option<(Point, Vec<Thing>)> {
        self.laden_corpse(self.world.place())
    }
}

/// A line ends before the first tile that is not `known`.
pub(super) fn cut_off(strike: Strike, known: impl Fn(Point) -> bool) -> Strike {
    if !strike.is_line() {
        return strike;
    }
    let end = strike.from.line_to(strike.to).take_while(|&at| known(at)).last();
    Strike { to: end.unwrap_or(strike.from), ..strike }
}

impl Tell {
    pub fn is(self, affliction: Affliction) -> bool {
        self.afflictions[affliction as usize]
    }

    pub fn afflictions(self) -> impl Iterator<Item = Affliction> {
        Affliction::iter().filter(move |&affliction| self.is(affliction))
    }
}

impl TrapMark {
    pub fn may_spring(self) -> bool {
        matches!(self, Self::Marked { is_armed: true, .. } | Self::Glint)
    }
}

impl Feature {
    /// Of several features on one tile, the highest is shown.
    fn priority(self) -> u8 {
        match self {
            Self::Body { glints: false, .. } => 0,
            Self::Corpse { is_empty: true } => 1,
            Self::Body { glints: true, .. } => 2,
            Self::Loose(_) => 3,
            Self::Chest { .. } => 4,
            Self::Corpse { is_empty: false } => 5,
            Self::Vendor => 6,
        }
    }
}
