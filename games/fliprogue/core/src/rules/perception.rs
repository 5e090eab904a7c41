//! The world as the player perceives it.
//!
//! Invariant: two worlds that differ only in what is hidden give the same answers
//! here. Art, screens and the bot have no other window, so they cannot leak a secret.
//!
//! It is a child of `rules` so that the fields of [`World`] can stay private to that module.

pub use super::stored::SeenItem;

use super::item::Item;
use super::monster::Monster;
use super::{Ending, Hero, Pending, Place, Refusal, Statuses, Thing, Tiles, Ware, World};
use crate::content::items::CHEST_OFFERS;
use crate::content::monsters::Ability;
use crate::content::{Hazard, Rules, Ruleset, Scroll, Species, Status, Terrain, Trap};
use stairwell_grid::{Dir, Point, Rect};

#[derive(Clone, Copy)]
pub struct View<'a>(pub(super) &'a World);

/// A monster in sight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sighting {
    pub species: Species,
    pub at: Point,
    pub hp: u8,
    pub asleep: bool,
    pub statuses: Statuses,
}

impl Sighting {
    pub fn is_marked(self) -> bool {
        self.statuses.has(Status::Marked)
    }

    /// An elite loses its ability and the sting of its hit to a Mark.
    pub fn has_its_power(self) -> bool {
        !self.is_marked() || self.species.elite().is_none()
    }

    pub fn has(self, ability: Ability) -> bool {
        self.species.has(ability) && self.has_its_power()
    }
}

/// A line of the inventory: one item, or all the potions or scrolls of one kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    pub place: Place,
    pub thing: Thing,
    /// The places that it takes.
    pub copies: u8,
    pub worn: bool,
}

/// What must be answered before play goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Perk,
    Chest([Thing; CHEST_OFFERS]),
    /// A tile of the view, for the scroll just read.
    Target,
    /// One of [`View::identifiable`].
    Identify,
    /// Whether to go down the chasm just ahead.
    Jump,
    /// Which [`View::ware`] to buy.
    Trade,
}

impl<'a> View<'a> {
    pub fn seed(self) -> u64 {
        self.0.seed
    }

    pub fn ruleset(self) -> Ruleset {
        self.0.ruleset
    }

    /// Of the ruleset.
    pub fn revision(self) -> u8 {
        self.0.revision
    }

    pub fn rules(self) -> &'static Rules {
        self.0.rules()
    }

    /// The elite that bars the stairs down. Its coming and its end are both announced.
    pub fn stair_guard(self) -> Option<Species> {
        self.0.stair_guard()
    }

    /// The blows or shots since the counted perks last worked, if the hero has one.
    pub fn tally(self) -> Option<u8> {
        self.0.tally()
    }

    pub fn turn(self) -> u32 {
        self.0.turn
    }

    pub fn hero(self) -> &'a Hero {
        &self.0.hero
    }

    pub fn floor(self) -> u8 {
        self.0.floor.number
    }

    pub fn deepest(self) -> u8 {
        self.0.deepest
    }

    pub fn ending(self) -> Option<Ending> {
        self.0.ending
    }

    pub fn question(self) -> Option<Question> {
        let world = self.0;
        match world.pending {
            _ if world.ending.is_some() => None,
            _ if world.hero.perks_owed() > 0 => Some(Question::Perk),
            Some(Pending::Chest(at)) => {
                Some(Question::Chest(world.chest_offers(at).map(|item| world.knowledge.perceive(item))))
            }
            Some(Pending::Scroll(Scroll::Identify)) => Some(Question::Identify),
            Some(Pending::Scroll(_)) => Some(Question::Target),
            Some(Pending::Brink(_)) => Some(Question::Jump),
            Some(Pending::Stall) => Some(Question::Trade),
            None => None,
        }
    }

    /// The scroll that asks [`Question::Target`] or [`Question::Identify`], as the player knows it.
    pub fn scroll_being_read(self) -> Option<Thing> {
        let Some(Pending::Scroll(scroll)) = self.0.pending else { return None };
        Some(self.0.knowledge.perceive(Item::Scroll(scroll)))
    }

    /// Only at a stall.
    pub fn ware(self, offer: u8) -> Option<Ware> {
        self.0.ware(offer).filter(|_| self.0.pending == Some(Pending::Stall))
    }

    /// Why a ware cannot be bought, if it is one and cannot.
    pub fn why_not_buy(self, offer: u8) -> Option<Refusal> {
        self.ware(offer).and_then(|_| self.0.sale(offer).err())
    }

    /// The tiles on the screen.
    pub fn window(self) -> Rect {
        self.0.window()
    }

    pub fn visible(self) -> &'a Tiles {
        &self.0.floor.map.visible
    }

    pub fn explored(self) -> &'a Tiles {
        &self.0.floor.map.explored
    }

    /// As it was last seen. A hidden door is a wall.
    pub fn terrain(self, at: Point) -> Option<Terrain> {
        self.0.floor.map.remembered(at)
    }

    pub fn is_aflame(self, at: Point) -> bool {
        self.hazard(at) == Some(Hazard::Fire)
    }

    pub fn hazard(self, at: Point) -> Option<Hazard> {
        let floor = Some(&self.0.floor).filter(|_| self.visible().contains(at))?;
        let in_the_air = floor.map.air().cell(at).map(|cell| cell.hazard());
        in_the_air.or_else(|| floor.is_aflame(at).then_some(Hazard::Fire))
    }

    /// A known trap on an explored tile.
    pub fn trap(self, at: Point) -> Option<Trap> {
        self.0.floor.trap_at(at).filter(|set| set.known && self.explored().contains(at)).map(|set| set.trap)
    }

    pub fn things(self) -> impl Iterator<Item = (Point, Thing)> + Clone + 'a {
        self.0.floor.items_in_sight().map(move |loot| (loot.at, self.0.knowledge.perceive(loot.item)))
    }

    pub fn thing(self, at: Point) -> Option<Thing> {
        let item = self.0.floor.item_at(at).filter(|_| self.visible().contains(at))?;
        Some(self.0.knowledge.perceive(item))
    }

    pub fn monsters(self) -> impl Iterator<Item = Sighting> + Clone + 'a {
        self.0.floor.living().filter_map(move |monster| self.sighting(monster))
    }

    pub fn monster(self, at: Point) -> Option<Sighting> {
        self.sighting(&self.0.floor.monsters[self.0.floor.monster_at(at)?])
    }

    fn sighting(
        self,
        &Monster { species, at, hp, asleep, statuses, hidden, .. }: &Monster,
    ) -> Option<Sighting> {
        (!hidden && self.visible().contains(at)).then_some(Sighting { species, at, hp, asleep, statuses })
    }

    /// The tile of the monster that going that way would shoot.
    pub fn shot_toward(self, dir: Dir) -> Option<Point> {
        self.0.shot_toward(dir).map(|id| self.0.floor.monsters[id].at)
    }

    /// In the order in which they were picked up.
    pub fn rows(self) -> impl Iterator<Item = Row> + Clone + 'a {
        (0..self.places_used() as u8).filter_map(move |index| self.row(Place(index)))
    }

    /// Nothing for an empty place, or for any copy in a stack but the first.
    pub fn row(self, place: Place) -> Option<Row> {
        let World { pack, knowledge, .. } = self.0;
        let item = pack.get(place).ok()?;
        let stacks = matches!(item, Item::Potion(_) | Item::Scroll(_));
        if stacks && pack.place_of(item) != Some(place) {
            return None;
        }
        let copies = if stacks { pack.count(item) } else { 1 };
        Some(Row { place, thing: knowledge.perceive(item), copies, worn: pack.worn == Some(place) })
    }

    pub fn identifiable(self) -> impl Iterator<Item = Row> + Clone + 'a {
        self.rows().filter(move |row| self.0.can_identify(row.place))
    }

    pub fn places_used(self) -> usize {
        self.0.pack.items.len()
    }
}
