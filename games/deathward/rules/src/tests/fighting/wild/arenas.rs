//! The sealed stairs, the safe antechamber, and what leaving an arena undoes.

use super::*;
use crate::landscape::Arena;
use stairwell_grid::Rect;

impl World {
    fn arena(&self) -> Arena {
        self.place().terrain.arena().unwrap()
    }

    fn standing_at(self, at: Point) -> Self {
        self.with_hero(|hero| hero.at = at)
    }

    /// The boss is awake and hurt, a minion is about, and a fire burns.
    fn in_mid_fight(mut self) -> Self {
        let post = self.arena().post;
        let at = self.nearest_free(post).unwrap();
        let minion = Monster { asleep: false, is_minion: true, ..Monster::new(MonsterKind::Kobold, at) };
        self.level_mut().monsters.push(minion);
        self.kindle(self.at() + Dir::Right);
        self.hurt(0, 9, DamageSource::Blow);
        self
    }

    #[track_caller]
    fn assert_is_reset(&self) {
        let [boss] = self.level().monsters[..] else { panic!("the boss is not alone") };
        assert!(self.is_whole(0) && boss.asleep && boss.at == self.arena().post, "{boss:?}");
        assert!(boss.plan == Plan::Free && self.level().fires.is_empty(), "{boss:?}");
    }
}

#[test]
fn the_stairs_are_sealed_until_the_guardian_dies_and_its_minions_and_fires_go_with_it() {
    for (_, world) in arenas(0).filter(|(boss, _)| !boss.kind.is_warden()) {
        let (floor, stairs) = (world.floor(), world.place().terrain.stairs.unwrap());
        let mut world = world.standing_at(stairs).in_mid_fight();
        assert_eq!(world.act(Action::Descend), Err(Refusal::StairsSealed));
        world.hurt(0, u16::MAX, DamageSource::Blow);
        assert!(world.has_emitted(HeroEvent::StairsOpened) && world.ending().is_none());
        assert!(world.level().living().next().is_none() && world.level().fires.is_empty());
        world.play(WAIT);
        world.play(Action::Descend);
        assert_eq!(world.floor(), floor + 1);
    }
}

#[test]
fn a_minion_leaves_no_loot() {
    let start = wild(&["@m"]).with_monsters(|it| (it.is_minion, it.masked) = (true, false)).deadly();
    assert_eq!(range_of(&start, |world| world.freely(RIGHT).all_loot().len() as u16), (0, 0));
}

#[test]
fn a_step_into_the_doorway_undoes_the_fight_before_anything_can_strike() {
    for (_, world) in arenas(0) {
        let beside = world.at() + Dir::Right;
        let mut world = world.with_monsters(|it| it.at = beside).in_mid_fight().aiming(AttackKind::Pounce);
        world.play(LEFT);
        assert!(world.has_emitted(HeroEvent::LeftArena) && world.lost() == 0);
        world.assert_is_reset();
        assert_eq!(world.watch(3), "- - -");
    }
}

#[test]
fn a_boss_that_has_lost_sight_of_you_goes_back_to_its_post_when_you_leave() {
    for (_, world) in arenas(0) {
        let beside = world.at() + Dir::Right;
        let mut world = world.with_monsters(|it| it.at = beside);
        world.drinks(Potion::Invisibility).play(LEFT);
        world.assert_is_reset();
    }
}

#[test]
fn no_scroll_read_outside_the_arena_harms_the_boss_or_brings_it_out() {
    // These put the reader somewhere else, or bring monsters of their own, or ask a question.
    let others = [Scroll::Escape, Scroll::Descent, Scroll::Summoning, Scroll::Teleport, Scroll::Banishment];
    for (_, start) in arenas(0) {
        for at in [start.at() + Dir::Left, start.place().terrain.entrance] {
            for scroll in Scroll::iter().filter(|scroll| !others.contains(scroll)) {
                let mut world = start.clone().standing_at(at);
                world.reads(scroll).assert_is_reset();
                assert_eq!(world.watch(3), "- - -", "{scroll:?}");
            }
        }
    }
}

#[test]
fn leaving_by_a_scroll_undoes_the_fight_too() {
    for (_, start) in arenas(0) {
        let (entrance, start) = (start.place().terrain.entrance, start.in_mid_fight());
        let mut world = start.clone();
        world.reads(Scroll::Teleport).play(Action::Teleport(entrance));
        world.assert_is_reset();

        let read = |mut world: World| {
            world.reads(Scroll::Escape);
            world
        };
        let escaped = tries(&start).map(read).find(|world| !world.is_in_arena(world.at()));
        escaped.expect("Escape never leaves the arena").assert_is_reset();
    }
}

#[test]
fn a_scroll_of_descent_does_not_get_past_a_guardian() {
    for (_, mut world) in arenas(0).filter(|(boss, _)| !boss.kind.is_warden()) {
        assert_eq!(world.reads(Scroll::Descent).act(Action::Descend), Err(Refusal::StairsSealed));
    }
}

#[test]
fn a_corpse_in_an_arena_can_be_recovered_even_from_the_bosss_post() {
    for (boss, world) in arenas(0) {
        let (floor, post) = (world.floor(), world.arena().post);
        let mut world = world.wearing(Gear::Rapier).with_hero(|hero| (hero.at, hero.gold) = (post, 77));
        world.leave_corpse();

        let mut next = World::begin(world.dungeon, None).hardy().deadly();
        (2..=floor).for_each(|floor| next.go_down_to(floor));
        let beside = Rect::around(post, 1).points().find(|&at| next.is_free(at)).unwrap();
        let (mut next, toward) = (next.standing_at(beside), Action::Step(Dir::of(post - beside).unwrap()));
        next.play(toward);
        if boss.kind.is_warden() {
            next.play(Action::WalkOn);
        }
        next.play(toward);
        assert!(next.hero().gold >= 77);
        next.play(Action::Take(0));
        assert!(next.hero().wears(Gear::Rapier));
    }
}

#[test]
fn a_boss_wakes_as_you_come_in_whether_or_not_it_sees_you() {
    for (boss, mut world) in arenas(0) {
        world.beat(WAIT);
        assert!(!world.monster(0).asleep, "{:?}", boss.kind);
    }
}
