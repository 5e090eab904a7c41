//! A player who acts at random on real floors, and cheats so as to meet everything.

use super::*;
use crate::content::{Perk, Ruleset};
use strum::{IntoEnumIterator, VariantArray};

pub struct Wanderer {
    pub world: Box<World>,
    pub dice: Dice,
}

/// One for each seed. `STAIRWELL_SEEDS` says how many. Odd ones are Wild.
pub fn wanderers() -> impl Iterator<Item = Wanderer> {
    let seeds =
        std::env::var("STAIRWELL_SEEDS").map_or(16, |count| count.parse().expect("a number of seeds"));
    (0..seeds).map(|seed| {
        let (mut world, mut dice) = (Box::new(World::blank()), Dice::stream(seed, "wanderer", 0));
        world.begin(seed, Ruleset::VARIANTS[seed as usize % 2], dice.choose(Class::VARIANTS));
        Wanderer { world, dice }
    })
}

impl Wanderer {
    /// Goes down to the Orb and two floors back, with `play` for each of some Actions on each floor.
    pub fn tour(&mut self, actions: usize, mut play: impl FnMut(&mut World, Action)) {
        for visit in 1..=20 {
            self.wander(actions, &mut play);
            self.banish_elites();
            self.jump_to(if visit <= 18 { self.world.floor.down } else { self.world.floor.up });
            if visit == 18 && !self.world.hero.has_orb {
                self.world.pick_up();
            } else {
                play(&mut self.world, OK);
            }
        }
    }

    /// They bar the stairs.
    pub fn banish_elites(&mut self) {
        self.world.floor.monsters.retain(|monster| monster.species.elite().is_none());
    }

    /// Starts beside a monster, an item or some changeable ground.
    pub fn wander(&mut self, actions: usize, play: &mut impl FnMut(&mut World, Action)) {
        let floor = &self.world.floor;
        let sights = floor.living().map(|it| it.at).chain(floor.items.iter().map(|it| it.at));
        let changeable = floor.map.exposed().points().filter(|&at| floor.map.stage_count(at) > 0);
        let sight = self.dice.pick(sights.chain(changeable)).unwrap_or(floor.up);
        let start = self.world.nearest_free_tile(Species::Rat, sight).expect("a free tile");
        self.jump_to(start);
        for _ in 0..actions {
            self.restock();
            let action = self.any_action();
            let is_on_stairs = [self.world.floor.up, self.world.floor.down].contains(&self.world.hero.at);
            play(&mut self.world, if action == OK && is_on_stairs { RIGHT } else { action });
        }
    }

    /// Leaves the hero alive and free to act, even if a monster must go.
    pub fn jump_to(&mut self, to: Point) {
        let world = &mut *self.world;
        world.floor.monsters.retain(|monster| monster.at != to);
        (world.pending, world.ending, world.hero.cube_hp) = (None, None, 0);
        (world.hero.at, world.hero.hp) = (to, world.hero.max_hp);
        world.hero.statuses.end(Status::Stunned);
        for perk in Perk::iter() {
            world.act(Action::Learn(perk)).ok();
        }
        world.centre_camera();
        world.look_around();
    }

    pub fn any_action(&mut self) -> Action {
        let Self { world, dice } = self;
        let place = Place(dice.below(world.pack.items.len() as u32 + 1) as u8);
        let near = world.hero.at + at(dice.roll(-3..=3), dice.roll(-3..=3));
        let target = dice.pick(world.view().monsters().map(|seen| seen.at).chain([near])).unwrap_or(near);
        let answers = [
            Action::Target(target),
            Action::Identify(place),
            Action::Take(dice.below(4) as u8),
            Action::Learn(dice.choose(&world.hero.class.stats().perks)),
            Action::Cancel,
        ];
        match dice.below(16) {
            _ if world.view().question().is_some() && !dice.one_in(8) => dice.choose(&answers),
            0..5 => Action::Go(dice.choose(&Dir::CARDINAL)),
            5..9 => Action::Use(place),
            9..13 => Action::Aim(place, target),
            13 => OK,
            14 => dice.choose(&[Action::Drop(place), Action::Eat, Action::Go(Dir::ALL[7])]),
            _ => dice.choose(&answers),
        }
    }

    fn restock(&mut self) {
        let dice = &mut self.dice;
        let finds = [
            Item::Potion(dice.choose(Potion::VARIANTS)),
            dice.choose(&[FLAME, FROST, darts(3), Item::Potion(Potion::Venom), Item::Potion(Potion::Smoke)]),
            Item::Scroll(dice.choose(Scroll::VARIANTS)),
            Item::Scroll(dice.choose(Scroll::VARIANTS)),
            wand(dice.choose(Wand::VARIANTS), 1),
            Item::charm(dice.choose(Charm::VARIANTS)),
        ];
        let pack = &mut self.world.pack;
        if pack.items.is_full() && self.world.pending.is_none() && dice.one_in(4) {
            pack.take_one(Place(dice.below(20) as u8));
        }
        pack.add(dice.choose(&finds));
        // What went may have been the Glass Charm.
        self.world.look_around();
    }
}
