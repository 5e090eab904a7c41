//! The three lessons on each of Wild's eight monsters and four bosses.

use super::super::span;
use crate::content::attacks::{DAZE, DAZED_DAMAGE};
use crate::content::bosses::Boss;
use crate::content::monsters::{
    Breed, CUTPURSE_COUNTING, CUTPURSE_RUN, RATTLER_RISES_AFTER, RATTLER_RISINGS,
};
use crate::content::terrain::BOSS_FALL_DAMAGE;
use crate::content::{AttackKind, MonsterKind};
use AttackKind::*;
use MonsterKind::*;

/// Its rule, its tell and its counter. `None` for a monster of Classic.
pub fn lessons(kind: MonsterKind) -> Option<[String; 3]> {
    let Breed { hp, .. } = *kind.breed();
    let damage = |attack| span(kind.damage_of(attack));
    let range = |attack: AttackKind| attack.spec().range;
    let dazed = format!("dazed for {DAZE} actions, and takes {DAZED_DAMAGE}% from your blows");
    let phases = Boss::of(kind).map_or(&[][..], |boss| boss.phases);
    let marks = Vec::from_iter(phases.iter().skip(1).map(|phase| format!("{}%", phase.health))).join(" and ");
    Some(match kind {
        Tusker => [
            format!(
                "It has {hp} health and gores for {}. Given a row, a column or a diagonal, it charges up to {} \
                 tiles for {}.",
                damage(Blow), range(Charge), damage(Charge)
            ),
            "It paws the floor for one action, and you now see the line that it will run. It cannot turn, and \
             it tramples whoever is first in the way.".into(),
            format!(
                "Never meet it in a corridor. Stand with stone close behind you, and step aside: if it hits the \
                 wall it is {dazed}."
            ),
        ],
        Cutpurse => [
            format!(
                "It has {hp} health and nicks you for {}, which is the least of it. The same touch takes half \
                 your gold, and it leaves.",
                damage(Blow)
            ),
            format!(
                "It cannot wait to count. After {CUTPURSE_RUN} steps it stops for {CUTPURSE_COUNTING} actions, and \
                 you now see when, and how much of yours it holds."
            ),
            "Let it come to you, and strike first. If it gets your purse, follow: you gain at every count, and \
             the gold is on its body. Mind where it leads you.".into(),
        ],
        Angler => [
            format!(
                "It never leaves the water. Its hook flies {} tiles along any line, through armour, for {}, and \
                 drags you to a bite of {}.",
                range(Hook), damage(Hook), damage(Blow)
            ),
            "It lifts its lure for one action, and you now see the line of the cast. It casts only along a row, \
             a column or a diagonal.".into(),
            format!(
                "Step off the line, and it spends {} actions reeling in nothing. Those pay for the wade. Or keep \
                 a knight's move away, and leave it to its pool.",
                Hook.spec().recovery
            ),
        ],
        Puffball => [
            format!(
                "It has {hp} health, and that is the trap. When it dies, it bursts over every tile beside it \
                 for {}, through any armour.",
                damage(Burst)
            ),
            "Beside you it swells for one action, and you now see the ring. Then it bursts of its own accord."
                .into(),
            "Do not hit it. Let it swell, step back, and it spends itself. Its spores choke monsters too, so \
             let it swell in company.".into(),
        ],
        Rattler => [
            format!(
                "It has {hp} health and claws for {}. Beaten, it only scatters into a heap a few tiles off, and \
                 the heap gets up whole, {RATTLER_RISINGS} times over.",
                damage(Blow)
            ),
            format!("The heap rises after {RATTLER_RISES_AFTER} actions, and you now see the count."),
            "Leave your corridor and go to the heap: any blow ends it. Fire leaves nothing to rise, and neither \
             does a long drop.".into(),
        ],
        Sexton => [
            format!(
                "It has {hp} health and a long spade, which it swings for {} over your tile and those beside \
                 you both.",
                damage(Reap)
            ),
            "It draws the spade back for one action, and you now see the whole arc. A step to the side is \
             still inside it.".into(),
            "Step straight back. It must lean on the spade after a swing, which gives you time to close again. \
             Keep a tile of floor behind you.".into(),
        ],
        Stoker => [
            format!(
                "It has {hp} health, and throws coals up to {} tiles for {}, through any armour. The floor that \
                 they land on keeps burning. It does not.",
                range(Coals), damage(Coals)
            ),
            "It fills its shovel for one action, and you now see the cross of five tiles that it aims at."
                .into(),
            "Step out on a diagonal, and toward it: it rests after every throw. Water spoils the coals, and \
             they burn its friends as well as you.".into(),
        ],
        Turnkey => [
            format!(
                "It has {hp} health, and strikes for {}. Every other action it guards, and a blow on its guard \
                 comes back at you for {}.",
                damage(Blow), damage(Riposte)
            ),
            "It raises its keys across its chest, and you now see when. That is not a wind-up: it is an \
             invitation.".into(),
            format!("Do nothing. Wait out the guard, and it overreaches: it is {dazed}."),
        ],
        Cellarer => [
            format!(
                "It has {hp} health. It smashes for {}, charges for {} and spits bile for {}, and it whistles \
                 up help. The stairs open when it dies.",
                damage(Smash), damage(Charge), damage(Spit)
            ),
            format!(
                "It winds up everything, and you now see where. Beside you it smashes and charges by turns. Below \
                 {marks} of its health it leaves no gap between them."
            ),
            format!(
                "Keep stone close behind you, and step off the line of the charge: it is then {dazed}. Its \
                 help never runs out, so spend your blows on it."
            ),
        ],
        DrownedMother => [
            format!(
                "She has {hp} health, and water does not slow her. She smashes for {}, pounces for {}, hooks for \
                 {}, and raises a wave for {}.",
                damage(Smash), damage(Pounce), damage(Hook), damage(Wave)
            ),
            format!(
                "You now see each attack coming. The pounce lands on a cross, and the wave spares the tiles beside \
                 her. Below {marks} of her health she leaves no gap between attacks."
            ),
            format!(
                "Stay dry, and make her come to you. Leave the cross on a diagonal: if she lands on dry stone she \
                 is {dazed}."
            ),
        ],
        BoneBishop => [
            format!(
                "It has {hp} health. Its crook reaps for {} and smashes for {}, its lance runs {} tiles for {}, \
                 and its flock comes when called.",
                damage(Reap), damage(Smash), range(Lance), damage(Lance)
            ),
            format!(
                "Beside you it reaps and smashes by turns, and you now see which: one wants a step back, the other \
                 a step aside. Below {marks} of its health it leaves no gap."
            ),
            format!(
                "Lead it past a pit, and strike when the drop is straight behind it. It loses \
                 {BOSS_FALL_DAMAGE} more by every fall. Keep the edge from your own back."
            ),
        ],
        WildWarden => [ format!(
                    "It has {hp} health and all the tricks of the floors above, for up to {} a time. It changes \
                     its style at {marks} of its health. Its death is the end of the dungeon.", kind.attacks().iter().map(|&attack| kind.damage_of(attack).1).max().unwrap_or(0)
                ),
                "You now see each attack, one on the heels of the last. First it smashes, charges and lances; \
             then it hooks, floods, pounces and reaps; last it throws coals, and guards.".into(),
                "Put stone behind you for the charge, and be dry for the pounce. Strike it toward an edge, but \
                 never on its guard. Its own attacks fall on its help as well.".into(), ],
        AngryRat | PlagueRat | Kobold | Spitter | Brute | Wraith | Mimic | Orc | Flicker | Beholder | Golem
        | Poltergeist | Warden => return None,
    })
}
