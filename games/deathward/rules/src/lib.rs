//! Deathward's world: Actions in, Events out.
//!
//! Invariants: this crate cannot name the Kodex, so knowledge is never power. A refused Action
//! changes nothing, not even the dice.
//!
//! This crate is a part of the `stairwell` binary and has no stable interface.

mod action;
mod boss;
mod check;
pub mod content;
mod corpse;
mod decode;
mod dungeon;
mod earlier;
mod event;
mod fire;
mod forecast;
mod generate;
mod hero;
mod hero_attacks;
mod hero_damage;
mod item;
mod landscape;
mod level;
mod looting;
mod monster;
mod monster_attacks;
mod monster_damage;
mod monster_turn;
mod moving;
mod pack;
mod potions;
mod scrolls;
mod sight;
pub mod situation;
mod stealth;
mod strike;
mod tactics;
mod terrain_effects;
#[cfg(test)]
mod tests;
mod trade;
mod traps;
mod turn;
mod wild_tactics;
mod wind_ups;
mod wizard;

pub use action::{Action, Cheat, Question, Refusal};
pub use content::AttackKind;
pub use corpse::{Belongings, Corpse};
pub use decode::{is_default, strict};
pub use dungeon::{Dungeon, Place, Terrain};
pub use earlier::EarlierWorld;
pub use event::{Actor, Cause, DamageSource, Ending, Event, HeroEvent, HitResult, ItemEvent, MonsterEvent};
pub use forecast::{Blows, Forecast};
pub use hero::Hero;
pub use item::{GearStats, Item, Piece};
pub use landscape::Landscape;
pub use level::{Holder, Level};
pub use monster::{Monster, Plan};
pub use pack::{Coat, Pack};
pub use sight::cast;
pub use strike::{Strike, ray, spill};
pub use trade::Ware;

use crate::content::rulesets::FIRST_REVISION;
use crate::content::{FLOORS, HEIGHT, Rules, Ruleset, Span, WIDTH};
use minicbor::{Decode, Encode};
use stairwell_grid::{BitGrid, Dice, Point};

pub type Tiles = BitGrid<WIDTH, HEIGHT>;
type Scratch = stairwell_grid::Scratch<WIDTH, HEIGHT>;

#[derive(Clone)]
pub struct World {
    dungeon: Dungeon,
    run: Run,
    /// What the player has a line of sight to.
    visible: Tiles,
    /// The floor and tile that `visible` was cast from. Walls never move, so it holds until the player does.
    viewpoint: Option<(u8, Point)>,
    /// Whether monsters are acting, so that a stun given now is still to be counted down this turn.
    in_monster_phase: bool,
    /// The monsters that have wound up a [`Strike`] in this Action, which must wait for the next.
    announced: Vec<monster::MonsterId>,
    /// The puffballs that have just died, and are still to burst.
    bursting: Vec<monster::MonsterId>,
    scratch: Scratch,
    events: Vec<Event>,
}

/// One life.
#[derive(Clone, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub struct Run {
    #[n(0)] dice: Dice,
    #[n(1)] turn: u32,
    #[n(2)] floor: u8,
    #[n(3)] hero: Hero,
    #[n(4)] pack: Pack,
    /// One for each floor reached, from the first.
    #[n(5)] levels: Vec<Level>,
    #[n(6)] #[cbor(decode_with = "strict")] question: Option<Question>,
    #[n(7)] #[cbor(decode_with = "strict")] ending: Option<Ending>,
    #[n(8)] #[cbor(decode_with = "strict")] coat: Option<Coat>,
    /// The cause of death if the poison kills.
    #[n(9)] #[cbor(decode_with = "strict")] poisoner: Option<Cause>,
    /// A Scroll of Light shines until the next turn.
    #[n(10)] is_lit: bool,
    /// Which of its dungeon's runs this is.
    #[n(11)] number: u32,
    /// `None` for revision 1, whose runs must be stored and hashed as they always were.
    #[n(12)] revision: Option<u16>,
}

/// The player's death, which stops the turn at once.
struct Died;

type Flow<T = ()> = Result<T, Died>;

impl World {
    /// Begins a run at the gate. An `heirloom` is worn in place of its slot's starting piece.
    pub fn begin(dungeon: Dungeon, heirloom: Option<Piece>) -> Self {
        Self::begin_under(dungeon.ruleset.newest_revision(), dungeon, heirloom)
    }

    /// `revision` is from the first to the newest.
    pub fn begin_under(revision: u16, mut dungeon: Dungeon, heirloom: Option<Piece>) -> Self {
        dungeon.runs = dungeon.runs.saturating_add(1);
        let run = Run {
            dice: dungeon.run_dice("play", 0),
            turn: 0,
            floor: 1,
            hero: Hero::new(),
            pack: Pack::default(),
            levels: Vec::new(),
            question: None,
            ending: None,
            coat: None,
            poisoner: None,
            is_lit: false,
            number: dungeon.runs,
            revision: Some(revision).filter(|&revision| revision != FIRST_REVISION),
        };
        let mut world = Self::of(dungeon, run);
        if let Some(piece) = heirloom {
            world.dungeon.made |= piece.gear.bit();
            world.wear(piece);
        }
        world.go_down_to(1);
        world.events.clear();
        world
    }

    /// Fails if the dungeon and the run do not form a valid world.
    pub fn resume(dungeon: Dungeon, run: Run) -> Result<Self, &'static str> {
        let mut world = Self::of(dungeon, run);
        world.check()?;
        sight::cast(world.run.hero.at, &world.place().terrain.transparent(), &mut world.visible);
        Ok(world)
    }

    fn of(dungeon: Dungeon, run: Run) -> Self {
        let (visible, scratch) = (Tiles::EMPTY, Scratch::EMPTY);
        Self {
            dungeon,
            run,
            visible,
            viewpoint: None,
            in_monster_phase: false,
            announced: Vec::new(),
            bursting: Vec::new(),
            scratch,
            events: Vec::new(),
        }
    }

    /// Goes to `floor` and shows all of it. The result is not fit for play.
    pub fn revealed(mut self, floor: u8) -> Self {
        (2..=floor).for_each(|floor| self.go_down_to(floor));
        self.cheat(Cheat::Reveal).ok();
        self.visible = self.place().explored.clone();
        self
    }

    pub fn digest(&self) -> u64 {
        stairwell_grid::digest_of(&(&self.dungeon, &self.run))
    }

    fn rules(&self) -> &'static Rules {
        self.ruleset().rules(self.revision())
    }

    #[inline]
    fn index(&self) -> usize {
        debug_assert!((1..=FLOORS).contains(&self.run.floor));
        usize::from(self.run.floor) - 1
    }

    fn place_mut(&mut self) -> &mut Place {
        let index = self.index();
        &mut self.dungeon.places[index]
    }

    fn level_mut(&mut self) -> &mut Level {
        let index = self.index();
        &mut self.run.levels[index]
    }

    fn roll(&mut self, span: Span<u16>) -> u16 {
        span.roll(&mut self.run.dice)
    }

    fn emit(&mut self, event: HeroEvent) {
        self.events.push(Event::Hero(event));
    }

    fn emit_item(&mut self, item: Item, what: ItemEvent) {
        self.events.push(Event::Item { item, what });
    }

    fn at(&self) -> Point {
        self.run.hero.at
    }
}

/// The full state, hidden parts included, which the perception crate filters.
impl World {
    pub fn dungeon(&self) -> &Dungeon {
        &self.dungeon
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn ruleset(&self) -> Ruleset {
        self.dungeon.ruleset
    }

    /// The revision of the rules, which a run keeps to its end.
    pub fn revision(&self) -> u16 {
        self.run.revision.unwrap_or(FIRST_REVISION)
    }

    #[inline]
    pub fn place(&self) -> &Place {
        &self.dungeon.places[self.index()]
    }

    #[inline]
    pub fn level(&self) -> &Level {
        &self.run.levels[self.index()]
    }

    /// One for each floor reached in this run, from the first.
    pub fn levels(&self) -> &[Level] {
        &self.run.levels
    }

    /// What the player has a line of sight to.
    #[inline]
    pub fn visible(&self) -> &Tiles {
        &self.visible
    }

    pub fn floor(&self) -> u8 {
        self.run.floor
    }

    /// The deepest floor reached in this run.
    pub fn deepest(&self) -> u8 {
        self.run.levels.len() as u8
    }

    pub fn turn(&self) -> u32 {
        self.run.turn
    }

    #[inline]
    pub fn hero(&self) -> &Hero {
        &self.run.hero
    }

    pub fn pack(&self) -> &Pack {
        &self.run.pack
    }

    pub fn coat(&self) -> Option<Coat> {
        self.run.coat
    }

    pub fn question(&self) -> Option<Question> {
        self.run.question
    }

    pub fn ending(&self) -> Option<Ending> {
        self.run.ending
    }

    /// Whether the Warden has died in this run, whatever has happened since.
    pub fn has_won(&self) -> bool {
        let last_floor = self.run.levels.get(usize::from(FLOORS) - 1);
        self.run.ending == Some(Ending::Won)
            || last_floor.is_some_and(|level| level.living().all(|monster| !monster.kind.is_warden()))
    }

    /// What happened in the last Action, in order.
    pub fn events(&self) -> &[Event] {
        &self.events
    }
}
