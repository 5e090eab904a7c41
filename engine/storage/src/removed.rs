//! Copies of whatever was erased, replaced, set aside or given up.
//!
//! Invariant: a copy goes once the play that it was taken from has ended in death, so restoring undoes none.

use crate::{History, Run, SaveFile, SaveList, Store, StoreError, StoredSave, Summary};
use minicbor::{Decode, Encode};
use stairwell_scene::GameFactory;
use std::cmp::Reverse;

/// For each game.
pub const REMOVED_SAVES_KEPT: usize = 20;
/// For each game, besides the saves, so that no number of runs can push one out.
pub const ERASED_PROFILES_KEPT: usize = 5;

const DAMAGED: &str = "damaged";
const REPLACED: &str = "replaced";
const SET_ASIDE: &str = "set-aside";

#[rustfmt::skip]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
pub enum Reason {
    #[n(0)] Removed,
    #[n(1)] GivenUp,
    #[n(2)] SetAside,
    #[n(3)] Replaced,
    #[n(4)] Erased,
    /// Erased, with a profile that held more than a new one does.
    #[n(5)] ErasedWithProfile,
    #[n(6)] Damaged,
}

impl Reason {
    pub fn label(self) -> &'static str {
        match self {
            Self::Removed => "Removed",
            Self::GivenUp => "Given up",
            Self::SetAside => "Set aside",
            Self::Replaced => "Replaced",
            Self::Erased | Self::ErasedWithProfile => "Erased",
            Self::Damaged => "Damaged",
        }
    }
}

pub(crate) fn keep(store: &mut dyn Store, mut file: SaveFile, reason: Reason) -> Result<(), StoreError> {
    file.note.removed = Some(reason);
    let name = unused_name(store, &prefix(file.factory))?;
    store.write(&name, &file.encode())
}

/// Moves a file that cannot be read out of the way. Only the player deletes it.
/// Says where it has gone, as a sentence.
pub(crate) fn keep_damaged(store: &mut dyn Store, name: &str) -> Result<String, StoreError> {
    let spare = unused_name(store, &format!("{}.{DAMAGED}-", name.trim_end_matches(".bak")))?;
    store.rename(name, &spare)?;
    let path = store.path(&spare).map(|path| format!(", as {path}")).unwrap_or_default();
    Ok(format!("It is kept under Saves, in Recently removed{path}."))
}

/// Whether a file is one of these copies. The first release named each after its save and its reason.
pub(crate) fn reason_in_name(factory: &dyn GameFactory, name: &str) -> Option<Reason> {
    if number(factory, name).is_some() {
        return Some(Reason::Removed);
    }
    let rest = name.strip_prefix(factory.info().id).filter(|rest| rest.starts_with(['.', '-']))?;
    let (reason, number) = rest.rsplit_once('.')?.1.rsplit_once('-')?;
    number.parse::<u64>().ok()?;
    let reasons = [(DAMAGED, Reason::Damaged), (REPLACED, Reason::Replaced), (SET_ASIDE, Reason::SetAside)];
    reasons.into_iter().find(|known| known.0 == reason).map(|known| known.1)
}

/// Rises with each copy. Those that have none are not counted against the bounds.
pub(crate) fn number(factory: &dyn GameFactory, name: &str) -> Option<u64> {
    name.strip_prefix(&prefix(factory))?.parse().ok()
}

/// Takes dead runs out of the copies, then deletes the copies that are past the bounds.
pub(crate) fn tidy(store: &mut dyn Store, list: &mut SaveList, history: &History) -> Result<(), StoreError> {
    drop_dead_runs(store, list, history)?;
    let counted = list.removed.iter().filter(|copy| number(list.factory, &copy.name).is_some());
    let (mut profiles, mut saves): (Vec<_>, Vec<_>) =
        counted.partition(|copy| copy.removed == Some(Reason::ErasedWithProfile));
    // After the latest, the fullest profiles stay, so erasing new games cannot push out an old one.
    let fullness = |copy: &&StoredSave| Some(copy.whole()?.snapshot.profile.as_ref()?.len());
    profiles.get_mut(1..).unwrap_or_default().sort_by_key(|copy| Reverse(fullness(copy)));
    // Likewise, giving up runs cannot push out a save that was replaced or erased.
    saves.get_mut(1..).unwrap_or_default().sort_by_key(|copy| copy.removed == Some(Reason::GivenUp));
    let mut surplus = profiles.iter().skip(ERASED_PROFILES_KEPT).chain(saves.iter().skip(REMOVED_SAVES_KEPT));
    surplus.try_for_each(|copy| store.remove(&copy.name))
}

/// A dungeon goes with its run, as it would undo the death too. An erased profile stays.
pub(crate) fn drop_dead_runs(
    store: &mut dyn Store,
    list: &mut SaveList,
    history: &History,
) -> Result<(), StoreError> {
    for copy in list.removed.iter_mut().filter(|copy| is_followed_by_a_death(copy, history)) {
        let Ok(file) = &mut copy.file else { continue };
        (file.snapshot.dungeon, file.snapshot.log, file.log) = Default::default();
        *file = file.clone().without_run();
        // The first release promised to keep its copies, so they are only left unrestored.
        match (number(copy.factory, &copy.name), copy.removed) {
            (None, _) => {}
            (_, Some(Reason::ErasedWithProfile)) => store.write(&copy.name, &file.encode())?,
            _ => store.remove(&copy.name)?,
        }
    }
    Ok(())
}

fn is_followed_by_a_death(copy: &StoredSave, history: &History) -> bool {
    let Some(file) = copy.whole() else { return false };
    let is_of_first_release = number(copy.factory, &copy.name).is_none();
    // The first release took a run that was imported for a new one.
    let has_died_as_another = is_of_first_release
        && copy.removed == Some(Reason::Replaced)
        && has_later_death(file, history, |death, it| death.class == it.class && death.turns >= it.turn);
    has_died_as_another || has_died_since(file, copy.removed, history)
}

/// Whether playing on from `file`, which may have been removed for a `reason`, would undo a death.
pub(crate) fn has_died_since(file: &SaveFile, reason: Option<Reason>, history: &History) -> bool {
    let run = file.note.runs.current.as_ref().filter(|_| file.note.waiting.is_some());
    // Its dungeon stayed in play, and a later life has ended there.
    let has_later_life = reason == Some(Reason::SetAside)
        && file.snapshot.dungeon.is_some()
        && has_later_death(file, history, |death, it| death.life > it.life);
    has_later_life || run.is_some_and(|run| history.has_ended(run))
}

/// Whether a run waits in `file`, and a later one on its seed that `follows` it has died.
fn has_later_death(file: &SaveFile, history: &History, follows: fn(&Run, &Summary) -> bool) -> bool {
    let run = file.note.runs.current.as_ref();
    let mut later = history.deaths().filter(|death| run.is_none_or(|run| death.number > run.number));
    file.note.waiting.is_some()
        && file.summary().is_some_and(|it| {
            later.any(|death| {
                death.seed.value() == it.seed.value() && death.ruleset == it.ruleset && follows(death, &it)
            })
        })
}

fn prefix(factory: &dyn GameFactory) -> String {
    format!("{}.removed-", factory.info().id)
}

fn unused_name(store: &mut dyn Store, stem: &str) -> Result<String, StoreError> {
    let highest = store.list(stem)?.iter().filter_map(|name| name[stem.len()..].parse::<u32>().ok()).max();
    Ok(format!("{stem}{}", u64::from(highest.unwrap_or(0)) + 1))
}
