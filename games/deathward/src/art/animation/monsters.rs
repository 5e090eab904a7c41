//! The effects of what monsters do, and of what is done to them.

use super::{Script, WOUND};
use crate::art::effects::Effect::{self, *};
use crate::art::effects::{Anchor, Numeral};
use crate::art::marks::Mark;
use crate::art::palette::{self, ARCANE, BILE, BLOOD, BONE, EMBER, FIRE, ICE, STEEL, WHITE};
use crate::art::sweep::Style;
use crate::art::{Creature, Prop, Sprite, figures};
use crate::content::MonsterKind;
use crate::perception::SeenActor;
use crate::rules::{AttackKind, DamageSource, HitResult, MonsterEvent};
use stairwell_grid::Point;
use stairwell_scene::Millis;

/// Each blow starts a little after the one before, up to a limit.
const STAGGER: Millis = 80;
const MOST_STAGGERED: u8 = 3;
const FEEDING_GLOW: Millis = 1500;
const FLARE: Millis = 500;

impl Script<'_> {
    pub(super) fn monster_event(&mut self, who: SeenActor, what: MonsterEvent) {
        let it = Anchor::Monster(who.at);
        if let MonsterEvent::Moved { from }
        | MonsterEvent::Pushed { from }
        | MonsterEvent::Blinked { from }
        | MonsterEvent::Rushed { from }
        | MonsterEvent::Collapsed { from } = what
        {
            self.timeline.follow(Anchor::Monster(from), it);
        }
        match what {
            MonsterEvent::Woke => self.add(it, EMBER, &[Sign(Mark::Alert)]),
            MonsterEvent::Unmasked => self.add(it, BLOOD, &[Flash, Wave { reach: 0.8 }]),
            MonsterEvent::Summoned => self.add(it, ARCANE, &[Flash, Implosion, Cloud]),
            MonsterEvent::Moved { from } => self.slide(it, from),
            MonsterEvent::Pushed { from } | MonsterEvent::Rushed { from } => {
                self.slide(it, from);
                self.add(it, BONE, &[Trail { from }]);
            }
            MonsterEvent::Blinked { from } => self.blink(it, from),
            MonsterEvent::WoundUp(_) | MonsterEvent::Fled => self.add(it, BONE, &[Hop]),
            MonsterEvent::Attacked { attack, result } => {
                self.attack(who.at, self.hero, attack);
                self.land(who, result);
            }
            MonsterEvent::Missed { attack, at } if at != who.at => self.attack(who.at, at, attack),
            MonsterEvent::Missed { attack, .. } => {
                self.add(it, if attack == AttackKind::Spit { BILE } else { ICE }, &[Hop, Wave { reach: 0.6 }])
            }
            MonsterEvent::Hurt { damage, source } => {
                self.once_reached(who.at, source, |script| script.hurt(who.at, damage, source))
            }
            MonsterEvent::Afflicted(affliction) => {
                self.add(it, palette::of_affliction(affliction), &[Implosion])
            }
            // It has already been seen to fall.
            MonsterEvent::Died(DamageSource::Fall) if !who.kind.is_some_and(MonsterKind::is_boss) => {
                self.vacate(who.at)
            }
            MonsterEvent::Died(source) => {
                self.once_reached(who.at, source, |script| script.remove(who, false))
            }
            MonsterEvent::Banished | MonsterEvent::Dismissed => self.remove(who, true),
            MonsterEvent::Unleashed(strike) => self.unleash(strike),
            MonsterEvent::Dazed => {
                self.add(it, EMBER, &[Flash, Sparks { count: 10, reach: 0.9 }, Effect::LIGHT_SHAKE])
            }
            MonsterEvent::Stole(_) => {
                let coins = Dissolve { sprite: Sprite::Prop(Prop::Gold), size: 1.0, is_flipped: false };
                self.add(it, EMBER, &[Missile { from: self.hero }]);
                self.add(Anchor::Tile(self.hero), EMBER, &[coins, Sparks { count: 10, reach: 0.9 }]);
            }
            MonsterEvent::Collapsed { from } => {
                self.slide(it, from);
                self.add(it, BONE, &[Hop, Trail { from }]);
                self.add(Anchor::Tile(from), BONE, &[Sparks { count: 14, reach: 1.2 }]);
            }
            MonsterEvent::Rose => self.add(it, BONE, &[Hop, Flash, Implosion]),
            MonsterEvent::Fell { into } => self.plunge(who, into),
            MonsterEvent::Quenched => self.add(it, WHITE, &[Cloud]),
            MonsterEvent::ChangedPhase(_) => self.add(
                it,
                ARCANE,
                &[Aura { lasts: FEEDING_GLOW }, Wave { reach: 5.0 }, Effect::HEAVY_SHAKE],
            ),
        }
    }

    fn attack(&mut self, from: Point, to: Point, attack: AttackKind) {
        self.time = self.time.max(self.start + STAGGER * Millis::from(self.blows.min(MOST_STAGGERED)));
        self.blows = self.blows.saturating_add(1);
        // Whatever bursts is gone, and another may have its tile.
        if attack != AttackKind::Burst {
            self.add(Anchor::Monster(from), BONE, &[Lunge { toward: to }]);
        }
        let target = Anchor::Tile(to);
        match attack {
            AttackKind::Blow => {}
            AttackKind::Smash => {
                let effects = [Effect::LIGHT_SHAKE, Wave { reach: 0.7 }, Sparks { count: 10, reach: 0.8 }];
                self.add(target, BONE, &effects)
            }
            AttackKind::Spit => {
                self.add(target, BILE, &[Missile { from }]);
                self.time += Missile { from }.length();
                self.add(target, BILE, &[Sparks { count: 12, reach: 0.7 }, Cloud]);
            }
            AttackKind::Lance => self.add(target, ARCANE, &[Beam { from }, Effect::LIGHT_SHAKE]),
            AttackKind::Gaze => self.add(target, ICE, &[Beam { from }]),
            AttackKind::Ray => self.add(target, BLOOD, &[Beam { from }]),
            AttackKind::Riposte => self.add(target, ICE, &[Slash, Sparks { count: 12, reach: 0.9 }]),
            // The rest were shown as they were unleashed.
            _ => {}
        }
    }

    fn land(&mut self, who: SeenActor, result: HitResult) {
        let (hero, it) = (Anchor::Hero, Anchor::Monster(who.at));
        match result {
            HitResult::Wounded(damage) => {
                self.add(hero, BLOOD, &[Flash, Sparks { count: 7, reach: 0.8 }, Wound { from: who.at }]);
                self.wound(WOUND, damage);
            }
            HitResult::Glanced => self.add(hero, STEEL, &[Sign(Mark::Shield)]),
            HitResult::Cancelled => self.add(hero, EMBER, &[Sign(Mark::Shield)]),
            HitResult::Froze => self.add(hero, ICE, &[Flash, Sparks { count: 12, reach: 1.0 }]),
        }
        match (who.kind.filter(|_| who.knows_tell), result) {
            (Some(MonsterKind::Wraith), HitResult::Wounded(_)) => {
                self.add(it, ICE, &[Aura { lasts: FEEDING_GLOW }])
            }
            (Some(MonsterKind::Poltergeist), _) => self.add(it, WHITE, &[Aura { lasts: FLARE }]),
            _ => {}
        }
    }

    fn hurt(&mut self, at: Point, damage: u16, source: DamageSource) {
        let it = Anchor::Monster(at);
        let (colour, extra) = match source {
            DamageSource::Crit => (EMBER, Some(Effect::LIGHT_SHAKE)),
            DamageSource::Cleave => (WHITE, Some(Slash)),
            DamageSource::Thunder => (ICE, Some(Lightning { from: self.hero })),
            DamageSource::Burning => (FIRE, None),
            // Paler than the flames that it is seen against.
            DamageSource::Firestorm | DamageSource::Fire => (EMBER.mix(WHITE, 60), None),
            DamageSource::Venom | DamageSource::Burst => (BILE, None),
            DamageSource::Blow | DamageSource::Thorns => (WHITE, None),
            DamageSource::Trap(_) | DamageSource::Brawl | DamageSource::Crossfire | DamageSource::Fall => {
                (STEEL, None)
            }
        };
        self.add(it, colour, &[Flash, Sparks { count: 5, reach: 0.7 }]);
        self.add(it, colour, extra.as_slice());
        self.number(
            it,
            colour,
            damage,
            if source == DamageSource::Crit { Numeral::Large } else { Numeral::Plain },
        );
    }

    fn remove(&mut self, who: SeenActor, is_banished: bool) {
        // A rattler is mostly a heap by the time that it dies.
        let is_bones = who.kind == Some(MonsterKind::Rattler) && !is_banished;
        let sprite = if is_bones { Sprite::Creature(Creature::Bones) } else { Sprite::of_monster(who.kind) };
        let (size, tile) = (figures::size(who.kind), Anchor::Tile(who.at));
        let dissolve =
            Dissolve { sprite, size, is_flipped: figures::faces_left(who.kind, who.at, self.hero) };
        self.vacate(who.at);
        // A Warden's death is the win, which has a greater effect.
        if who.kind.is_some_and(|kind| kind.is_boss() && !kind.is_warden()) {
            self.add(
                tile,
                EMBER,
                &[Effect::HEAVY_SHAKE, Sparks { count: 32, reach: 4.0 }, Wave { reach: 6.0 }],
            );
        }
        if is_banished {
            self.add(tile, ARCANE, &[dissolve, Implosion]);
        } else {
            self.add(tile, WHITE, &[dissolve]);
            self.add(tile, sprite.glyph().1, &[Sparks { count: 16, reach: 1.2 * size }]);
        }
    }

    /// A monster's effects stay where it fell, and do not pass to the next that steps there.
    fn vacate(&mut self, at: Point) {
        self.timeline.stop(Anchor::Monster(at));
        self.timeline.follow(Anchor::Monster(at), Anchor::Tile(at));
    }

    /// Times what `show` adds for when a spreading spell gets to `at`.
    fn once_reached(&mut self, at: Point, source: DamageSource, show: impl FnOnce(&mut Self)) {
        let travel = match source {
            DamageSource::Firestorm => Style::Fire.travel(self.hero, at),
            DamageSource::Thunder => Style::Thunder.travel(self.hero, at),
            _ => 0,
        };
        self.time += travel;
        show(self);
        self.time -= travel;
    }
}
