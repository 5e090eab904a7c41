//! The invariants that hold between Actions. Loading refuses a world that breaks one.

use super::generate::vendors_place;
use super::{Dungeon, Ending, Landscape, Level, Monster, Place, Plan, Terrain, Tiles, World};
use crate::content::bosses::Boss;
use crate::content::gear::{FADECLOAK_EVERY, SLIPSTEP_EVERY, STAGGER_EVERY};
use crate::content::monsters::PATIENCE;
use crate::content::rulesets::FIRST_REVISION;
use crate::content::terrain::{FIRE_TURNS, WADING};
use crate::content::wild::SALES_KEPT;
use crate::content::{ACTION, FLOORS, Ruleset, STACK, Slot, TerrainKind};
use stairwell_grid::Rect;
use strum::IntoEnumIterator;

/// Far more than play gives, and few enough to stay quick.
const MAX_MONSTERS: usize = 400;
const MAX_ENERGY: i16 = 10 * ACTION;

fn require(holds: bool, fault: &'static str) -> Result<(), &'static str> {
    if holds { Ok(()) } else { Err(fault) }
}

impl Dungeon {
    pub fn check(&self) -> Result<(), &'static str> {
        require(self.places.len() <= FLOORS.into(), "there are too many floors")?;
        let lacks_arena =
            |(place, floor): (&Place, u8)| Boss::of_floor(floor).is_some() && place.terrain.arena().is_none();
        require(
            self.ruleset != Ruleset::Wild || !self.places.iter().zip(1..).any(lacks_arena),
            "a boss has no arena",
        )?;
        self.places.iter().zip(1..).try_for_each(|(place, floor)| place.check(floor))
    }
}

impl Place {
    fn check(&self, floor: u8) -> Result<(), &'static str> {
        let terrain = &self.terrain;
        let is_open = |at| terrain.open.contains(at);
        let fits = |room: &Rect| {
            [room.x, room.y, room.width, room.height]
                .iter()
                .all(|side| (1..Tiles::BOUNDS.width).contains(side))
                && Tiles::BOUNDS.encloses(*room)
        };
        require(
            !terrain.rooms.is_empty() && terrain.rooms.iter().all(fits),
            "a floor's rooms make no sense",
        )?;
        require(is_open(terrain.entrance), "an entrance is in the rock")?;
        require(
            terrain.stairs.map(is_open) == (floor < FLOORS).then_some(true),
            "a floor's stairs are misplaced",
        )?;
        require(
            terrain.traps.len() <= u32::BITS as usize && terrain.traps.iter().all(|trap| is_open(trap.0)),
            "a floor's traps make no sense",
        )?;
        require(terrain.landscape.iter().all(|it| it.fits(terrain)), "a floor's terrain makes no sense")?;
        require(self.corpse.iter().all(|corpse| is_open(corpse.at)), "a corpse is misplaced")?;
        require(self.relics.iter().all(|relic| is_open(relic.0)), "a magical piece is in the rock")
    }

    fn check_life(&self, level: &Level) -> Result<(), &'static str> {
        let is_open = |at| self.terrain.open.contains(at);
        let mut taken = Tiles::from_iter(level.vendor.as_ref().map(|vendor| vendor.at));
        require(level.monsters.len() <= MAX_MONSTERS, "there are too many monsters")?;
        for monster in &level.monsters {
            let can_stand =
                is_open(monster.at) || (monster.kind.is_ethereal() && Tiles::BOUNDS.contains(monster.at));
            require(can_stand && !taken.contains(monster.at), "a monster is misplaced")?;
            require(monster.is_valid(), "a monster's state makes no sense")?;
            taken.insert(monster.at);
        }
        let mut things =
            level.piles.iter().map(|pile| pile.at).chain(level.vendor.as_ref().map(|vendor| vendor.at));
        require(things.all(is_open), "something lies in the rock")?;
        let burns = |&(at, turns): &(_, u8)| is_open(at) && (1..=FIRE_TURNS).contains(&turns);
        let most_fires = self.terrain.open.len() as usize;
        require(level.fires.len() <= most_fires && level.fires.iter().all(burns), "a fire makes no sense")?;
        let braziers = self.terrain.layer(TerrainKind::Brazier).map_or(0, Tiles::len);
        require(level.tipped.len() <= braziers as usize, "too many braziers are tipped")?;
        require(level.vendor.iter().all(|it| it.bought.len() <= SALES_KEPT), "the vendor has bought too much")
    }
}

impl Landscape {
    fn fits(&self, terrain: &Terrain) -> bool {
        let (walkable, solid) = (self.doors.clone() | &self.water, self.chasms.clone() | &self.braziers);
        let is_room = |area: Rect| terrain.rooms.iter().any(|room| *room == area || room.grown(-1) == area);
        walkable.without(&terrain.open).is_empty()
            && !solid.overlaps(&terrain.open)
            && self.set_piece.is_none_or(|(set_piece, placement)| {
                is_room(placement.area)
                    && placement
                        .marks(set_piece.map())
                        .all(|(at, mark)| !mark.is_occupied() || terrain.open.contains(at))
            })
            && self.arena.is_none_or(|arena| {
                is_room(arena.area)
                    && terrain.open.contains(arena.post)
                    && terrain.open.contains(vendors_place(terrain))
            })
    }
}

impl Monster {
    fn is_valid(&self) -> bool {
        (1..=self.kind.breed().hp).contains(&self.hp)
            && (-WADING..MAX_ENERGY).contains(&self.energy)
            && self.staggers < STAGGER_EVERY
            && self.unseen_for.is_none_or(|actions| actions <= PATIENCE)
            && !matches!(self.plan, Plan::Smash(tile) if !Tiles::BOUNDS.contains(tile))
            && !matches!(self.plan, Plan::Strike(it) if it.from != self.at || !Tiles::BOUNDS.contains(it.to))
    }
}

impl World {
    pub fn check(&self) -> Result<(), &'static str> {
        let (dungeon, run, hero) = (&self.dungeon, &self.run, &self.run.hero);
        require(
            (FIRST_REVISION..=dungeon.ruleset.newest_revision()).contains(&self.revision()),
            "it has a revision of the rules that this Stairwell does not know",
        )?;
        dungeon.check()?;
        require(
            run.number == dungeon.runs && run.levels.len() <= dungeon.places.len(),
            "the run is of another dungeon",
        )?;
        require((1..=run.levels.len()).contains(&run.floor.into()), "the run is on no floor")?;
        dungeon.places.iter().zip(&run.levels).try_for_each(|(place, level)| place.check_life(level))?;

        let is_dead = matches!(run.ending, Some(Ending::Died(_)));
        let stands_alone = self.level().monster_at(hero.at).is_none() && !self.level().has_vendor_at(hero.at);
        require(self.place().terrain.open.contains(hero.at) && stands_alone, "the player is misplaced")?;
        require(hero.hp <= hero.max_hp && (hero.hp == 0) == is_dead, "the player's health makes no sense")?;
        require(
            is_dead || (ACTION..MAX_ENERGY).contains(&hero.energy),
            "the player's energy makes no sense",
        )?;
        require(
            hero.times_struck < FADECLOAK_EVERY && hero.times_wounded < SLIPSTEP_EVERY,
            "the gear's counts make no sense",
        )?;
        require(
            Slot::iter().all(|slot| hero.piece(slot).gear.spec().slot == slot),
            "gear is worn in the wrong place",
        )?;
        require(run.pack.stacks().all(|(_, count)| (1..=STACK).contains(&count)), "the pack makes no sense")?;
        require(run.coat.is_none_or(|coat| coat.blows > 0), "the coat makes no sense")
    }
}
