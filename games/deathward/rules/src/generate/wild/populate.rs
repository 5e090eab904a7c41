//! Places a Wild floor's monsters, loot and vendor.

use super::arena::vendors_place;
use crate::content::bosses::Boss;
use crate::content::dungeon::{CLEARING, FIRST_UPGRADES, MIMIC_CHANCE};
use crate::content::legend::Mark;
use crate::content::wild::CHESTS_FOR_SET_PIECE;
use crate::content::wild::{FIRST_MIMIC_FLOOR, monster_count, spawn_weights, treasure};
use crate::content::{MonsterKind, Region, TerrainKind};
use crate::generate::populate::{ANYWHERE, Populator};
use crate::generate::{loot, weighted};
use crate::level::{Pile, Vendor};
use crate::{Holder, Item, Level, Monster, Piece, Place};
use stairwell_grid::{Dice, Point, Rect};

/// New magical pieces join `place.relics`, and are noted in `made`.
pub fn populate(dice: &mut Dice, floor: u8, place: &mut Place, made: &mut u64) -> Level {
    let terrain = &place.terrain;
    if let Some((boss, arena)) = Boss::of_floor(floor).zip(terrain.arena()) {
        let vendor = Vendor::new(vendors_place(terrain), loot::wild_stock(dice, Region::of(floor)));
        return Level {
            monsters: vec![Monster::new(boss.kind, arena.post)],
            vendor: Some(vendor),
            ..Level::EMPTY
        };
    }
    let mut populator = Populator::new(dice, floor, terrain);
    populator.set_piece();
    populator.orcs();
    populator.wild_monsters();
    let has_mimic = floor >= FIRST_MIMIC_FLOOR && populator.dice.percent(MIMIC_CHANCE);
    if has_mimic {
        populator.spawn(MonsterKind::Mimic, ANYWHERE);
    }
    populator.chests_and_loot(CHESTS_FOR_SET_PIECE + u16::from(has_mimic));
    populator.ordinary_gear();
    populator.make_way_for(&place.tiles_kept());
    // A swimmer that was moved aside is on dry land.
    populator.level.monsters.retain(|it| !it.kind.breed().swims || terrain.is(TerrainKind::Water, it.at));
    if floor == 1 {
        FIRST_UPGRADES
            .into_iter()
            .for_each(|gear| populator.lay(Holder::Ground, vec![Item::Piece(Piece::plain(gear))], ANYWHERE));
    }
    place.relics.extend(populator.magical_gear(made));
    populator.level
}

impl Populator<'_> {
    /// A kind that does not live on this floor gives its place to one that does.
    fn set_piece(&mut self) {
        let Some((set_piece, placement)) = self.terrain.landscape.as_ref().and_then(|it| it.set_piece) else {
            return;
        };
        let floor = self.floor;
        for (at, mark) in placement.marks(set_piece.map()) {
            let pile = |holder, items| Pile { at, holder, items };
            match mark {
                Mark::Monster(kind)
                    if spawn_weights(floor).any(|(native, _)| native == kind)
                        || (kind == MonsterKind::Mimic && floor >= FIRST_MIMIC_FLOOR) =>
                {
                    self.level.monsters.push(Monster::new(kind, at));
                }
                Mark::Chest | Mark::Monster(MonsterKind::Mimic) => {
                    self.level.piles.push(pile(Holder::Chest, loot::chest(self.dice, floor)));
                }
                Mark::Guard | Mark::Monster(_) => {
                    let kind =
                        weighted(self.dice, spawn_weights(floor).filter(|(kind, _)| !kind.breed().swims));
                    self.level.monsters.push(Monster::new(kind, at));
                }
                Mark::Gold => {
                    let gold = Item::Gold(treasure(floor).roll(self.dice).into());
                    self.level.piles.push(pile(Holder::Ground, vec![gold]));
                }
                Mark::Restorative => {
                    self.level
                        .piles
                        .push(pile(Holder::Ground, vec![Item::Consumable(loot::restorative(self.dice))]));
                }
                Mark::Wall | Mark::Floor | Mark::Stairs | Mark::Terrain(_) | Mark::Trap(_) => {}
            }
        }
    }

    fn wild_monsters(&mut self) {
        let count = monster_count(self.floor).roll(self.dice);
        let kinds = (0..count).map(|_| weighted(self.dice, spawn_weights(self.floor)));
        let (swimmers, walkers): (Vec<MonsterKind>, Vec<MonsterKind>) =
            kinds.partition(|kind| kind.breed().swims);
        self.spawn_all(walkers);
        for kind in swimmers {
            let at = self.free_water();
            self.level.monsters.extend(at.map(|at| Monster::new(kind, at)));
        }
    }

    fn free_water(&mut self) -> Option<Point> {
        let clearing = Rect::around(self.terrain.entrance, CLEARING - 1);
        let water = self.terrain.layer(TerrainKind::Water)?.points();
        let free: Vec<Point> =
            water.filter(|&at| !clearing.contains(at) && self.level.monster_at(at).is_none()).collect();
        self.dice.pick(free.into_iter())
    }
}
