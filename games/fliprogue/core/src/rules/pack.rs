//! The pack: picking up, dropping, wearing, and sending each item to its rule.

use super::action::Attempt;
use super::item::Item;
use super::{Event, Place, Refusal, World};
use crate::content::heroes::GEAR_CAP;
use crate::content::items::{MISSILE_STACK, PACK_PLACES};
use crate::content::{Charm, Slot};
use heapless::Vec;
use stairwell_grid::Point;
use strum::VariantArray;

#[derive(Clone)]
pub struct Pack {
    /// One for each place, so each copy of a potion or a scroll is here.
    pub items: Vec<Item, PACK_PLACES>,
    /// Always the place of a Charm.
    pub worn: Option<Place>,
}

impl Pack {
    pub const EMPTY: Self = Self { items: Vec::new(), worn: None };

    pub fn get(&self, place: Place) -> Result<Item, Refusal> {
        self.items.get(usize::from(place.0)).copied().ok_or(Refusal::Impossible)
    }

    pub fn place_of(&self, item: Item) -> Option<Place> {
        self.items.iter().position(|&carried| carried == item).map(|index| Place(index as u8))
    }

    pub fn count(&self, item: Item) -> u8 {
        self.items.iter().filter(|&&carried| carried == item).count() as u8
    }

    pub fn wears(&self, wanted: Charm) -> bool {
        matches!(self.worn_item(), Some(Item::Charm { charm, .. }) if charm == wanted)
    }

    fn worn_item(&self) -> Option<Item> {
        self.get(self.worn?).ok()
    }

    /// Tops up stacks first. Gives back what there is no room for.
    pub fn add(&mut self, mut item: Item) -> Option<Item> {
        if let Item::Missiles { missile, count: left } = &mut item {
            for carried in &mut self.items {
                if let Item::Missiles { missile: kind, count } = carried
                    && kind == missile
                {
                    let moved = (MISSILE_STACK - *count).min(*left);
                    (*count, *left) = (*count + moved, *left - moved);
                }
            }
            if *left == 0 {
                return None;
            }
        }
        self.items.push(item).err()
    }

    /// Takes out one stone or dart, one copy of a potion or scroll, or else the item whole.
    pub fn take_one(&mut self, place: Place) -> Item {
        let first = usize::from(place.0);
        let item = self.items[first];
        let index = match item {
            Item::Missiles { missile, count: count @ 2.. } => {
                self.items[first] = Item::Missiles { missile, count: count - 1 };
                return Item::Missiles { missile, count: 1 };
            }
            // The last copy goes, so that the stack's row stays where it is.
            Item::Potion(_) | Item::Scroll(_) => {
                self.items.iter().rposition(|&it| it == item).unwrap_or(first)
            }
            _ => first,
        };
        self.worn = self.worn.filter(|worn| usize::from(worn.0) != index);
        self.worn = self.worn.map(|Place(worn)| Place(worn - u8::from(usize::from(worn) > index)));
        self.items.remove(index)
    }

    fn clings(&self) -> bool {
        matches!(self.worn_item(), Some(Item::Charm { cursed: true, .. }))
    }
}

impl World {
    pub(super) fn use_item(&mut self, place: Place) -> Attempt {
        match self.pack.get(place)? {
            Item::Potion(potion) => Ok(self.quaff(place, potion)),
            Item::Scroll(scroll) => Ok(self.read(scroll)),
            Item::Charm { .. } if self.pack.clings() => Err(Refusal::Clings),
            charm @ Item::Charm { .. } => {
                self.knowledge.learn(charm);
                let thing = self.knowledge.perceive(charm);
                self.pack.worn = (self.pack.worn != Some(place)).then_some(place);
                self.emit(if self.pack.worn.is_some() { Event::Wore(thing) } else { Event::TookOff(thing) });
                Ok(self.pass_turn())
            }
            _ => Err(Refusal::Impossible),
        }
    }

    pub(super) fn aim_item(&mut self, place: Place, at: Point) -> Attempt {
        match self.pack.get(place)? {
            _ if !self.window().contains(at) => Err(Refusal::Impossible),
            Item::Wand { wand, charges } => self.zap(place, wand, charges, at),
            Item::Potion(_) | Item::Missiles { .. } if self.hero.is_engulfed() => Err(Refusal::Engulfed),
            Item::Potion(_) | Item::Missiles { .. } if !self.sees(at) => Err(Refusal::OutOfSight),
            item @ (Item::Potion(_) | Item::Missiles { .. }) if self.lands_softly(item, at) => {
                Ok(self.toss(place, at))
            }
            Item::Potion(potion) => Ok(self.throw_potion(place, potion, at)),
            Item::Missiles { .. } if at == self.hero.at => Err(Refusal::NoTarget),
            Item::Missiles { missile, .. } => Ok(self.throw_missile(place, missile, at)),
            _ => Err(Refusal::Impossible),
        }
    }

    pub(super) fn drop_item(&mut self, place: Place) -> Attempt {
        self.pack.get(place)?;
        if self.pack.worn == Some(place) && self.pack.clings() {
            return Err(Refusal::Clings);
        }
        if self.floor.item_at(self.hero.at).is_some() || self.floor.items.is_full() {
            return Err(Refusal::GroundFull);
        }
        let item = self.pack.take_one(place);
        self.floor.add_item(self.hero.at, item);
        self.emit(Event::Dropped(self.knowledge.perceive(item)));
        Ok(self.pass_turn())
    }

    pub(super) fn pick_up(&mut self) {
        let at = self.hero.at;
        let Some(item) = self.floor.item_at(at).filter(|&item| item != Item::OpenChest) else { return };
        match self.receive(item) {
            Some(left) if left == item => {}
            left => self.floor.replace_item(at, left),
        }
    }

    /// Gives back what there is no room for.
    pub(super) fn receive(&mut self, item: Item) -> Option<Item> {
        let left = if item.takes_a_place() { self.pack.add(item) } else { None };
        if left != Some(item) {
            let place = matches!(item, Item::Charm { .. }).then(|| Place(self.pack.items.len() as u8 - 1));
            let taken = match (item, left) {
                (Item::Missiles { missile, count }, Some(Item::Missiles { count: rest, .. })) => {
                    Item::Missiles { missile, count: count - rest }
                }
                _ => item,
            };
            self.emit(Event::Took { thing: self.knowledge.perceive(taken), place });
        }
        if let Some(left) = left {
            self.emit(Event::Left(self.knowledge.perceive(left)));
        }
        match item {
            Item::Ration => self.hero.rations = self.hero.rations.saturating_add(1),
            Item::Gold(gold) => self.hero.gain_gold(gold),
            Item::Arrows(count) => self.hero.gain_shots(count),
            Item::Gear => self.fit_gear(),
            Item::Key => self.open_grates(true),
            Item::Orb => self.take_orb(),
            Item::Potion(_) | Item::Scroll(_) | Item::Wand { .. } | Item::Charm { .. } => {}
            Item::Missiles { .. } | Item::Chest { .. } | Item::OpenChest | Item::Lure(_) => {}
        }
        left
    }

    fn fit_gear(&mut self) {
        let hero = &self.hero;
        match self.dice.pick(Slot::VARIANTS.iter().copied().filter(|&slot| hero.plus(slot) < GEAR_CAP)) {
            Some(slot) => self.improve(slot),
            None => self.emit(Event::GearOfNoUse),
        }
    }
}
