//! Counts the content that a bot's run met. It sees only what the run's Kodex can name.

use crate::content::{MonsterKind, Potion, Ruleset, Scroll, TerrainKind, Trap};
use crate::perception::{Feature, Percept, Play, Thing, Threat, TrapMark};
use crate::rules::{Action, DamageSource, HitResult, ItemEvent, MonsterEvent, Piece};
use crate::text;
use stairwell_scene::{ContentEntry, ContentKind, RunNotes};
use strum::{EnumCount, IntoEnumIterator};

#[derive(Clone, Copy)]
enum Subject {
    Monster(MonsterKind),
    Trap(Trap),
    Terrain(TerrainKind),
    Thing(Thing),
}

pub fn content(ruleset: Ruleset) -> Vec<ContentEntry> {
    let monsters = ruleset.monsters().map(|kind| (ContentKind::Monster, text::kind(kind).into()));
    let dangers = Trap::iter().map(text::trap).chain(ruleset.terrain().map(text::terrain));
    let dangers = dangers.map(|name| (ContentKind::Danger, name.into()));
    let potions = Potion::iter().map(|kind| Thing::Potion { look: 0, kind: Some(kind) });
    let scrolls = Scroll::iter().map(|kind| Thing::Scroll { look: 0, kind: Some(kind) });
    let things = potions.chain(scrolls).chain(ruleset.gear().map(Piece::plain).map(Thing::known));
    let items = things.map(|thing| (ContentKind::Item, text::thing(thing).into()));
    monsters.chain(dangers).chain(items).map(|(topic, name)| ContentEntry { topic, name }).collect()
}

impl Subject {
    /// Its place in [`content`], unless it is gold or has no name yet.
    fn index(self, ruleset: Ruleset) -> Option<usize> {
        let traps = ruleset.monsters().count();
        let terrain = traps + Trap::COUNT;
        let potions = terrain + ruleset.terrain().count();
        let scrolls = potions + Potion::COUNT;
        match self {
            Self::Monster(kind) => ruleset.monsters().position(|other| other == kind),
            Self::Trap(trap) => Some(traps + trap as usize),
            Self::Terrain(kind) => Some(terrain + kind as usize),
            Self::Thing(Thing::Gold(_)) => None,
            Self::Thing(Thing::Potion { kind, .. }) => Some(potions + kind? as usize),
            Self::Thing(Thing::Scroll { kind, .. }) => Some(scrolls + kind? as usize),
            Self::Thing(Thing::Piece { piece, .. }) => Some(scrolls + Scroll::COUNT + piece.gear as usize),
        }
    }
}

/// `play` is as `action` left it.
pub fn note(action: Action, play: &Play, notes: &mut RunNotes) {
    let senses = play.senses();
    notes.actions.extend(minicbor::to_vec(action).ok());
    let monsters = senses.monsters().into_iter().filter_map(|sighting| sighting.kind).map(Subject::Monster);
    let features = senses.features().into_iter().filter_map(|(_, feature)| match feature {
        Feature::Loose(thing) => Some(Subject::Thing(thing)),
        Feature::Chest { breathes: true } => Some(Subject::Monster(MonsterKind::Mimic)),
        _ => None,
    });
    let traps = senses.traps().into_iter().filter_map(|(_, mark)| match mark {
        TrapMark::Marked { kind, .. } => kind.map(Subject::Trap),
        TrapMark::Glint => None,
    });
    let sprung = play.percepts().iter().filter_map(|percept| match percept {
        Percept::Sprang { effect, .. } => Some(Subject::Trap(*effect)),
        _ => None,
    });
    let terrain =
        senses.ruleset().terrain().filter(|&kind| !senses.terrain(kind).is_empty()).map(Subject::Terrain);
    let goods = senses.loot().map(|(_, thing)| thing).chain(senses.stock().into_iter().map(|ware| ware.item));
    let met =
        monsters.chain(features).chain(traps).chain(sprung).chain(terrain).chain(goods.map(Subject::Thing));
    notes.appeared.extend(met.filter_map(|subject| subject.index(senses.ruleset())));
    notes.appeared.extend(mattered(play));
    notes.mattered.extend(mattered(play));
}

/// What mattered in the last Action.
pub fn mattered(play: &Play) -> impl Iterator<Item = usize> {
    let (ruleset, worn) =
        (play.senses().ruleset(), play.senses().hero().worn.map(Thing::known).map(Subject::Thing));
    let subjects = play.percepts().iter().copied().filter_map(what_mattered).chain(worn);
    subjects.filter_map(move |subject| subject.index(ruleset))
}

fn what_mattered(percept: Percept) -> Option<Subject> {
    use MonsterEvent::{Attacked, Hurt};
    match percept {
        Percept::Monster { who, what: Attacked { result: HitResult::Wounded(_) | HitResult::Froze, .. } } => {
            who.kind.map(Subject::Monster)
        }
        Percept::Monster { what: Hurt { source: DamageSource::Trap(trap), .. }, .. } => {
            Some(Subject::Trap(trap))
        }
        Percept::Suffered { from: Threat::Trap(trap), damage: 1.., .. } => trap.map(Subject::Trap),
        // An alarm does no damage, so it matters whenever it is sprung.
        Percept::Sprang { effect: Trap::Alarm, .. } => Some(Subject::Trap(Trap::Alarm)),
        Percept::Met { terrain, .. } => Some(Subject::Terrain(terrain)),
        Percept::Item { thing, what: ItemEvent::Used | ItemEvent::Coated } => Some(Subject::Thing(thing)),
        _ => None,
    }
}
