//! Counts the content that a bot's run met. It sees only what the run's Kodex can name.

use crate::content::{Gear, MonsterKind, Potion, Scroll, Trap};
use crate::perception::{Feature, Percept, Play, Thing, Threat, TrapMark};
use crate::rules::{Action, DamageSource, HitResult, ItemEvent, MonsterEvent, Piece};
use crate::text;
use stairwell_scene::{ContentEntry, ContentKind, RunNotes};
use strum::{EnumCount, IntoEnumIterator};

// Where each table starts among the entries of `content`.
const MONSTERS: usize = 0;
const TRAPS: usize = MONSTERS + MonsterKind::COUNT;
const POTIONS: usize = TRAPS + Trap::COUNT;
const SCROLLS: usize = POTIONS + Potion::COUNT;
const GEAR: usize = SCROLLS + Scroll::COUNT;

pub fn content() -> Vec<ContentEntry> {
    let monsters = MonsterKind::iter().map(|kind| (ContentKind::Monster, text::kind(kind).into()));
    let traps = Trap::iter().map(|trap| (ContentKind::Danger, text::trap(trap).into()));
    let items = things().map(|thing| (ContentKind::Item, text::thing(thing).into()));
    monsters.chain(traps).chain(items).map(|(topic, name)| ContentEntry { topic, name }).collect()
}

fn things() -> impl Iterator<Item = Thing> {
    let potions = Potion::iter().map(|kind| Thing::Potion { look: 0, kind: Some(kind) });
    let scrolls = Scroll::iter().map(|kind| Thing::Scroll { look: 0, kind: Some(kind) });
    potions.chain(scrolls).chain(Gear::iter().map(Piece::plain).map(Thing::known))
}

/// `play` is as `action` left it.
pub fn note(action: Action, play: &Play, notes: &mut RunNotes) {
    let senses = play.senses();
    notes.actions.extend(minicbor::to_vec(action).ok());

    let monsters = senses.monsters().into_iter().filter_map(|sighting| sighting.kind).map(monster);
    let features = senses.features().into_iter().filter_map(|(_, feature)| match feature {
        Feature::Loose(thing) => item(thing),
        Feature::Chest { breathes: true } => Some(monster(MonsterKind::Mimic)),
        _ => None,
    });
    let traps = senses.traps().into_iter().filter_map(|(_, mark)| match mark {
        TrapMark::Marked { kind, .. } => kind.map(danger),
        TrapMark::Glint => None,
    });
    let sprung = play.percepts().iter().filter_map(|percept| match percept {
        Percept::Sprang { effect, .. } => Some(danger(*effect)),
        _ => None,
    });
    let goods =
        senses.loot().map(|(_, thing)| thing).chain(senses.stock().into_iter().map(|(thing, _)| thing));
    notes.appeared.extend(monsters.chain(features).chain(traps).chain(sprung).chain(goods.filter_map(item)));

    notes.appeared.extend(mattered(play));
    notes.mattered.extend(mattered(play));
}

/// What mattered in the last Action.
pub fn mattered(play: &Play) -> impl Iterator<Item = usize> {
    let worn = play.senses().hero().worn.map(Thing::known).into_iter().filter_map(item);
    play.percepts().iter().copied().filter_map(what_mattered).chain(worn)
}

fn what_mattered(percept: Percept) -> Option<usize> {
    use MonsterEvent::{Attacked, Hurt};
    match percept {
        Percept::Monster { who, what: Attacked { result: HitResult::Wounded(_) | HitResult::Froze, .. } } => {
            who.kind.map(monster)
        }
        Percept::Monster { what: Hurt { source: DamageSource::Trap(trap), .. }, .. } => Some(danger(trap)),
        Percept::Suffered { from: Threat::Trap(trap), damage: 1.., .. } => trap.map(danger),
        // An alarm does no damage, so it matters whenever it is sprung.
        Percept::Sprang { effect: Trap::Alarm, .. } => Some(danger(Trap::Alarm)),
        Percept::Item { thing, what: ItemEvent::Used | ItemEvent::Coated } => item(thing),
        _ => None,
    }
}

fn monster(kind: MonsterKind) -> usize {
    MONSTERS + kind as usize
}

fn danger(trap: Trap) -> usize {
    TRAPS + trap as usize
}

fn item(thing: Thing) -> Option<usize> {
    match thing {
        Thing::Gold(_) => None,
        Thing::Potion { kind, .. } => Some(POTIONS + kind? as usize),
        Thing::Scroll { kind, .. } => Some(SCROLLS + kind? as usize),
        Thing::Piece { piece, .. } => Some(GEAR + piece.gear as usize),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Consumable;
    use crate::kodex::Kodex;
    use stairwell_deathward_rules::situation::situation;
    use stairwell_grid::Dir;
    use std::collections::BTreeSet;

    #[test]
    fn what_is_seen_appears_and_what_harms_or_is_used_matters() {
        let world =
            situation(&["########", "#k@2..B#", "########"]).carrying(&[Consumable::Scroll(Scroll::Light)]);
        let (mut play, mut notes) = (Play::from_world(world, Kodex::complete()), RunNotes::default());
        for action in [Action::Use(0), Action::Step(Dir::Right)] {
            play.act(action).unwrap();
            note(action, &play, &mut notes);
        }
        let names = |places: &BTreeSet<usize>| {
            places.iter().map(|&place| content()[place].name.to_string()).collect::<Vec<_>>().join(", ")
        };
        assert_eq!(
            names(&notes.mattered),
            "kobold, spike pit, Scroll of Light, Rusted Shiv, Padded Rags, Worn Sandals"
        );
        assert_eq!(names(&(&notes.appeared - &notes.mattered)), "brute");
    }
}
