//! Taking, wearing and dropping.
//!
//! Invariant: a unique piece is worn, on a corpse or among its floor's relics, and never
//! in a pile, so no death can destroy one.

use super::action::Attempt;
use super::level::Pile;
use super::{Flow, HeroEvent, Holder, Item, ItemEvent, Piece, Refusal, World};
use crate::content::gear::Spec;
use crate::content::{CORPSE_CONSUMABLES, Gear, Slot};
use std::cmp::Reverse;

/// Where an item underfoot is kept.
#[derive(Clone, Copy)]
enum Source {
    Corpse(usize),
    Relic(usize),
    Pile(usize, usize),
}

impl World {
    /// All that lies on the player's tile, a row for each.
    pub fn loot(&self) -> impl Iterator<Item = (Holder, Item)> + '_ {
        self.sources().map(|(_, holder, item)| (holder, item))
    }

    fn sources(&self) -> impl Iterator<Item = (Source, Holder, Item)> + '_ {
        let (at, place) = (self.at(), self.place());
        let corpse = place.corpse.iter().filter(move |corpse| corpse.at == at);
        let on_corpse = corpse.flat_map(|corpse| corpse.items.iter().enumerate());
        let relics = place.relics.iter().enumerate().filter(move |(_, relic)| relic.0 == at);
        let piles = self.level().piles.iter().enumerate().filter(move |(_, pile)| pile.at == at);
        on_corpse
            .map(|(row, &item)| (Source::Corpse(row), Holder::Corpse, item))
            .chain(relics.map(|(index, relic)| (Source::Relic(index), Holder::Ground, Item::Piece(relic.1))))
            .chain(piles.flat_map(|(index, pile)| {
                let rows = pile.items.iter().enumerate();
                rows.map(move |(row, &item)| (Source::Pile(index, row), pile.holder, item))
            }))
    }

    pub(super) fn take(&mut self, row: u16) -> Attempt {
        let (source, _, item) = self.sources().nth(row.into()).ok_or(Refusal::NothingHere)?;
        if matches!(item, Item::Consumable(kind) if !self.run.pack.has_room_for(kind)) {
            return Err(Refusal::PackFull);
        }
        Ok(self.spend_turn(|world| {
            world.expose_hero();
            world.receive(source, item);
            Ok(())
        }))
    }

    pub(super) fn take_all(&mut self) -> Attempt {
        self.sources().next().ok_or(Refusal::NothingHere)?;
        let has_gear = self.loot().any(|(_, item)| matches!(item, Item::Piece(_)));
        self.next_gain().ok_or(if has_gear { Refusal::NothingWanted } else { Refusal::PackFull })?;
        Ok(self.take_each(Self::next_gain))
    }

    pub(super) fn take_all_by_tier(&mut self) -> Attempt {
        if self.sources().count() <= 1 {
            return self.take(0);
        }
        self.next_by_tier().ok_or(Refusal::NothingWanted)?;
        Ok(self.take_each(Self::next_by_tier))
    }

    /// It takes no time, and gives nobody away.
    pub(super) fn take_gold(&mut self) {
        let next = |world: &Self| world.sources().find(|(.., item)| matches!(item, Item::Gold(_)));
        while let Some((source, _, gold)) = next(self) {
            self.receive(source, gold);
        }
    }

    /// Each kind of thing underfoot, once.
    pub fn distinct_loot(&self) -> Vec<Item> {
        let mut distinct = Vec::new();
        for (_, item) in self.loot() {
            if !distinct.contains(&item) {
                distinct.push(item);
            }
        }
        distinct
    }

    fn take_each(&mut self, next: fn(&Self) -> Option<(Source, Item)>) -> Flow {
        self.spend_turn(|world| {
            world.expose_hero();
            while let Some((source, item)) = next(world) {
                world.receive(source, item);
            }
            world.distinct_loot().into_iter().for_each(|item| world.emit_item(item, ItemEvent::Left));
            Ok(())
        })
    }

    /// The next thing to take. A piece is skipped if a better one lies here, so a slot is swapped only once.
    fn next_gain(&self) -> Option<(Source, Item)> {
        let pieces = || self.loot().filter_map(|(_, item)| item.piece());
        let is_outdone = move |piece| pieces().any(|other| other.is_better_than(piece));
        self.wanted(move |piece, worn| piece.is_better_than(worn) && !is_outdone(piece)).next()
    }

    /// The next thing to take, with the highest tier of gear first.
    fn next_by_tier(&self) -> Option<(Source, Item)> {
        let is_higher = |piece: Piece, worn: Piece| {
            let Spec { slot, tier, .. } = worn.gear.spec();
            piece.tier_and_bonus() > worn.tier_and_bonus() && (slot == Slot::Weapon || tier == 0)
        };
        self.wanted(is_higher).min_by_key(|&(_, item)| Reverse(item.piece().map(Piece::tier_and_bonus)))
    }

    /// Gold, whatever fits in the pack, and each piece that `replaces` the one worn.
    fn wanted(&self, replaces: impl Fn(Piece, Piece) -> bool) -> impl Iterator<Item = (Source, Item)> {
        self.sources().map(|(source, _, item)| (source, item)).filter(move |&(_, item)| match item {
            Item::Gold(_) => true,
            Item::Consumable(kind) => self.run.pack.has_room_for(kind),
            Item::Piece(piece) => replaces(piece, self.run.hero.piece(piece.gear.spec().slot)),
        })
    }

    fn receive(&mut self, source: Source, item: Item) {
        self.emit_item(item, ItemEvent::Took);
        let mut old = None;
        match item {
            Item::Gold(gold) => self.run.hero.gold = self.run.hero.gold.saturating_add(gold),
            Item::Consumable(kind) => self.run.pack.add(kind),
            Item::Piece(piece) => old = Some(self.wear(piece)).filter(|old| !old.is_worthless()),
        }
        let at = self.at();
        let relic = old.take_if(|old| old.gear.is_unique());
        let old = old.map(Item::Piece);
        match source {
            Source::Corpse(row) => {
                let corpse = &mut self.place_mut().corpse;
                corpse.iter_mut().for_each(|corpse| _ = corpse.items.splice(row..=row, old));
                corpse.take_if(|corpse| corpse.items.is_empty());
            }
            Source::Pile(index, row) => {
                let piles = &mut self.level_mut().piles;
                piles[index].items.splice(row..=row, old);
                piles.retain(|pile| !pile.items.is_empty() || matches!(pile.holder, Holder::Body(_)));
            }
            Source::Relic(index) => {
                self.place_mut().relics.remove(index);
                old.into_iter().for_each(|item| self.put_down(item));
            }
        }
        self.place_mut().relics.extend(relic.map(|piece| (at, piece)));
    }

    /// Returns the piece that was taken off.
    pub(super) fn wear(&mut self, piece: Piece) -> Piece {
        let (hero, slot) = (&mut self.run.hero, piece.gear.spec().slot);
        let old = std::mem::replace(&mut hero.worn[slot as usize], piece);
        if piece.gear == Gear::Nightcloak && !std::mem::replace(&mut hero.is_hidden, true) {
            self.emit(HeroEvent::Vanished);
        }
        if slot == Slot::Weapon {
            self.run.coat = None;
        }
        old
    }

    pub(super) fn drop_slot(&mut self, slot: u8, whole_stack: bool) -> Attempt {
        let (kind, held) = self.run.pack.get(slot).ok_or(Refusal::EmptySlot)?;
        let count = if whole_stack { held } else { 1 };
        Ok(self.spend_turn(|world| {
            world.run.pack.remove(slot, count);
            (0..count).for_each(|_| world.put_down(Item::Consumable(kind)));
            world.emit_item(Item::Consumable(kind), ItemEvent::Dropped { count });
            Ok(())
        }))
    }

    /// Into the container underfoot, or else onto the tile.
    fn put_down(&mut self, item: Item) {
        let at = self.at();
        let is_consumable = |item: &Item| matches!(item, Item::Consumable(_));
        if let Some(corpse) = &mut self.place_mut().corpse
            && corpse.at == at
            && is_consumable(&item)
            && corpse.items.iter().filter(|held| is_consumable(held)).count() < CORPSE_CONSUMABLES
        {
            return corpse.items.push(item);
        }
        let piles = &mut self.level_mut().piles;
        match piles.iter_mut().find(|pile| pile.at == at && !pile.items.is_empty()) {
            Some(pile) => pile.items.push(item),
            None => piles.push(Pile { at, holder: Holder::Ground, items: vec![item] }),
        }
    }
}
