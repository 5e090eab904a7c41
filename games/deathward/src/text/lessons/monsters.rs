//! Three lessons on each monster of Classic: what it does, how it shows, and what to do about it.

use crate::content::ACTION;
use crate::content::AttackKind;
use crate::content::MonsterKind::*;
use crate::content::monsters::*;
use crate::text::span;

/// Its rule, its tell and its counter. `None` for a monster that only Wild has.
pub fn lessons(kind: MonsterKind) -> Option<[String; 3]> {
    let Breed { hp, damage: rolls, speed, loot_chance, .. } = *kind.breed();
    let (damage, smash) = (span(rolls), span(kind.damage_of(AttackKind::Smash)));
    Some(match kind {
        AngryRat => [
            format!(
                "It has {hp} health, a bite of {damage} and a grievance. No other comes when it squeals."
            ),
            format!(
                "It sleeps until it sees you, then comes straight on. At speed {speed}, it now and then \
                moves twice."
            ),
            format!("Hit it. With {} defence it cannot hurt you at all. Not every lesson is deep.", rolls.1),
        ],
        PlagueRat => [
            format!(
                "Frail, at {hp} health, but it moves at {speed} to your {ACTION} and bites for {damage}. \
                One is a nuisance. There is never just one."
            ),
            "They nest together and wake as they see you. Where one is in sight, count on \
                others just out of it."
                .into(),
            format!(
                "You cannot outrun them, so back into a corridor and take them in order. With {} defence their \
                teeth are only noise.",
                rolls.1
            ),
        ],
        Kobold => [
            format!(
                "It stabs for {damage} and is brave while it is winning. Cut it down to {KOBOLD_FLEES_AT} of its \
                {hp} health and it runs."
            ),
            format!(
                "It screams as it runs, and wakes everything within {KOBOLD_CRY_RADIUS} tiles. Once \
                {KOBOLD_SAFE_DISTANCE} tiles clear it finds its courage, and comes back with the company."
            ),
            format!(
                "Finish it before it gets a step away, or fight it with a wall at its back. Mind the parting \
                stab: while beside you, a fleeing kobold tries one {KOBOLD_PARTING_BLOW}% of the time."
            ),
        ],
        Spitter => [
            format!(
                "It spits bile up to {SPIT_RANGE} tiles along a row or column, for {damage}. Armour \
                stops none of it."
            ),
            "It rears for one action before it spits. The bile follows the line it chose then, \
                which you now see, whether or not you are still on it."
                .into(),
            format!(
                "When it rears, step off its row or column. Come at it on the diagonal, where it can only back \
                away; it has {hp} health and no teeth."
            ),
        ],
        Brute => [
            format!(
                "It has {hp} health and one idea, which lands for {damage}. At speed {speed}, the idea takes a \
                while to arrive."
            ),
            "It spends one action winding up. It aims at the tile and not at you, and you now \
                see which tile."
                .into(),
            "When it winds up, step to another tile beside it. Let the blow fall, strike while it \
                recovers, and repeat. Heavy gear can cost you the step."
                .into(),
        ],
        Wraith => [
            format!(
                "It comes through the wall, and then through your armour, for {damage}. It is dead, and sees you \
                even when the living cannot."
            ),
            "It brightens as it feeds, and that light was yours. It takes the straight way to \
                you, so watch the wall where you saw it last."
                .into(),
            format!(
                "Armour is wasted on it, unless it is Wraithsilk, so trust to pace. It drifts at {speed} and has \
                {hp} health: walk away, or strike first and hard."
            ),
        ],
        Mimic => [
            format!(
                "Some chests have {hp} health and bite for {damage}. Walking into one wakes it, and costs you \
                the turn."
            ),
            "Watch the lid. An honest chest does not breathe, and you will now see the ones that do.".into(),
            format!(
                "Left alone, it stays a chest for ever. But {loot_chance}% of them have swallowed something, so \
                clear the room and heal before you knock."
            ),
        ],
        Orc => [
            format!(
                "They keep in packs, never sleep, and hack for {damage} apiece. When one sees you, from up to \
                {ORC_SIGHT} tiles, every orc on the floor is hunting."
            ),
            "They hunt only while one of them has you in sight, and you now see when. Hunting, each \
                goes for the nearest thing that is not an orc, which need not be you."
                .into(),
            "They have no memory: turn a corner on all of them and they wander back to each other. \
                Or let them see you from beyond something worse, and wait."
                .into(),
        ],
        Flicker => [
            format!(
                "From within {FLICKER_REACH} tiles it blinks to your side and cuts for {damage} in the same \
                breath. Walls are not consulted."
            ),
            format!(
                "The cut leaves it helpless for one action, and you now see that beat. After it, if you are \
                still close, it blinks {} tiles off to begin again.",
                span(FLICKER_RETREAT)
            ),
            "Never chase it. Stand, take the cut, and answer: at an ordinary pace you land two \
                blows before it leaves. In a corridor it has fewer places to appear."
                .into(),
        ],
        Beholder => [
            format!(
                "Its gaze reaches {GAZE_RANGE} tiles at any angle, and freezes you for {GAZE_FREEZE} turns. \
                Then comes the ray, for {damage}, while you think it over."
            ),
            "The eye opens one action before the gaze, and you now see the beam. It needs to \
                see you for the gaze, and again for the ray."
                .into(),
            format!(
                "When the eye opens, put stone between you. After a wasted gaze, or a ray, it rests for \
                {BEHOLDER_REST} actions, and those are yours. Armour does blunt the ray."
            ),
        ],
        Golem => [
            format!(
                "It has {hp} health, crushes for {damage}, and feels only {GOLEM_STEEL}% of any weapon's blow. \
                Once awake it does not tire, and it does not lose your trail."
            ),
            format!(
                "It sleeps until you come within {GOLEM_WAKES_WITHIN} tiles, or something rouses it. It raises \
                its fists for one action over a single tile, and you now see which."
            ),
            format!(
                "Fire does {GOLEM_FIRE}% to it, and poison its full due. Lacking both, walk: it moves at \
                {speed}, and like everything else here it cannot use stairs."
            ),
        ],
        Poltergeist => [
            format!(
                "A faint spite that passes through walls and armour alike, {damage} at a time. It sees the \
                invisible, and it is in no hurry."
            ),
            "It flares as it strikes, and you now see the flare. That is where it is, even \
                if that is inside the wall."
                .into(),
            format!(
                "You now see it whole. It can be struck even inside a wall, so stand and trade blows: it has \
                {hp} health, and the worst it can do is {}.",
                rolls.1
            ),
        ],
        Warden => [
            format!(
                "It has {hp} health. Beside you it smashes for {smash}; along a row or column its lance reaches \
                {LANCE_RANGE} tiles for {damage}, through any armour. Its death is the end of the dungeon."
            ),
            format!(
                "It winds up both smash and lance, and never chooses either twice running. Stand diagonally \
                beside it after a smash, and it deals a plain blow of {} with no warning at all.",
                damage
            ),
            "Step off the square and off the line; a pillar stops the lance. After a smash, be \
                squarely beside it and not at its corner, so that its next blow is one you see coming."
                .into(),
        ],
        Tusker | Cutpurse | Angler | Puffball | Rattler | Sexton | Stoker | Turnkey | Cellarer
        | DrownedMother | BoneBishop | WildWarden => return None,
    })
}
