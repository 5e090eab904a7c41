//! Wizard mode's cheats, for testing. None takes a turn.

use super::level::Pile;
use super::{Cheat, Holder, Item, Pack, Piece, Refusal, Tiles, World};
use crate::content::{Consumable, FLOORS, PACK_SLOTS, STACK};

const GOLD: u32 = 500;

impl World {
    pub(super) fn cheat(&mut self, cheat: Cheat) -> Result<(), Refusal> {
        let at = self.at();
        match cheat {
            Cheat::Heal => self.heal(u16::MAX),
            Cheat::Descend if self.run.floor == FLOORS => return Err(Refusal::NoStairs),
            Cheat::Descend => self.go_down(),
            Cheat::Reveal => {
                self.map_the_floor();
                self.level_mut().noticed = !&Tiles::EMPTY;
                self.place_mut().marked = u32::MAX;
            }
            Cheat::Supplies => {
                let mut kinds: Vec<Consumable> = Consumable::all().collect();
                self.run.dice.shuffle(&mut kinds);
                self.run.pack = Pack::default();
                for &kind in &kinds[..PACK_SLOTS] {
                    (0..STACK).for_each(|_| self.run.pack.add(kind));
                }
                self.run.hero.gold = self.run.hero.gold.saturating_add(GOLD);
            }
            Cheat::Gear => {
                let made = self.dungeon.made;
                let found = self.ruleset().gear().filter(|gear| gear.spec().tier > 0);
                let unmade = found.filter(|&gear| !gear.is_unique() || made & gear.bit() == 0);
                let piece = Piece::plain(self.run.dice.pick(unmade).ok_or(Refusal::Impossible)?);
                if piece.gear.is_unique() {
                    self.dungeon.made |= piece.gear.bit();
                    self.place_mut().relics.push((at, piece));
                } else {
                    let items = vec![Item::Piece(piece)];
                    self.level_mut().piles.push(Pile { at, holder: Holder::Ground, items });
                }
            }
        }
        Ok(())
    }
}
