//! From names and values, in whatever format, to settings.
//!
//! Invariant: a fault costs only its own line, and the key map that comes out has no clash.

use super::problem::{Fault, Problem};
use super::{Setting, Settings};
use crate::keys::{Change, KeyMap, is_reserved};
use stairwell_scene::{Binding, GameInfo, Games, Key};
use strum::IntoEnumIterator;

/// As a value, this is as good as leaving the line out.
pub const DEFAULT: &str = "default";

pub struct Parsed {
    pub assignments: Vec<Assignment>,
    pub problems: Vec<Problem>,
}

pub struct Assignment {
    /// From 1.
    pub line: usize,
    /// Its sections and then its name, in lower case.
    pub path: Vec<String>,
    pub values: Vec<String>,
    /// The game whose key it sets. Outside any game's section, it sets that of every game.
    pub game: Option<&'static str>,
}

impl Assignment {
    pub fn new(line: usize, path: Vec<String>, values: Vec<String>, games: Games) -> Self {
        let game = games.iter().map(|game| game.info().id).find(|id| path.iter().any(|part| part == id));
        let mut assignment = Self { line, path, values, game };
        if assignment.setting().is_some() {
            assignment.game = None;
        }
        assignment
    }
    pub fn name(&self) -> &str {
        self.path.last().map_or("", String::as_str)
    }

    /// A setting is known by its name, whatever section it is in.
    pub fn setting(&self) -> Option<Setting> {
        Setting::iter().find(|setting| setting.name() == self.name())
    }

    fn is_default(&self) -> bool {
        matches!(self.values.as_slice(), [value] if value.eq_ignore_ascii_case(DEFAULT))
    }
}

pub fn interpret(Parsed { assignments, problems }: Parsed, games: Games) -> (Settings, Vec<Problem>) {
    let games = || games.iter().map(|game| game.info());
    let bindings = |game| KeyMap::default().actions(game).into_iter().map(move |it| (game.id, it.binding));
    let actions = if assignments.is_empty() { Vec::new() } else { games().flat_map(bindings).collect() };
    let mut reader = Reader { settings: Settings::default(), problems, actions, read: Vec::new() };
    // A game's own section has the last word, wherever it stands.
    for is_a_games in [false, true] {
        for assignment in assignments.iter().filter(|it| it.game.is_some() == is_a_games) {
            if let Err(fault) = reader.take(assignment) {
                reader.problems.push(Problem { line: assignment.line, fault });
            }
        }
    }
    games().for_each(|game| reader.settle_clashes(game));
    (reader.settings, reader.problems)
}

struct Reader<'a> {
    settings: Settings,
    problems: Vec<Problem>,
    /// Each with its game's id.
    actions: Vec<(&'static str, &'static Binding)>,
    /// Those that were taken, in order.
    read: Vec<&'a Assignment>,
}

impl<'a> Reader<'a> {
    fn take(&mut self, assignment: &'a Assignment) -> Result<(), Fault> {
        match assignment.setting() {
            Some(setting) => self.set(setting, assignment)?,
            None => self.bind(assignment)?,
        }
        let is_same = |old: &&Assignment| (old.name(), old.game) == (assignment.name(), assignment.game);
        let earlier = self.read.iter().copied().rfind(is_same).filter(|old| old.values != assignment.values);
        self.read.push(assignment);
        earlier.map_or(Ok(()), |old| Err(Fault::Twice(assignment.name().into(), old.line)))
    }

    fn set(&mut self, setting: Setting, assignment: &Assignment) -> Result<(), Fault> {
        let value = if assignment.is_default() {
            Settings::default().get(setting)
        } else {
            assignment.values.join(", ")
        };
        self.settings.set(setting, &value).ok_or(Fault::Value(setting, value))
    }

    fn bind(&mut self, assignment: &Assignment) -> Result<(), Fault> {
        let in_scope = self.actions.iter().filter(|(game, _)| assignment.game.is_none_or(|id| id == *game));
        let named: Vec<_> = in_scope.clone().filter(|it| it.1.name == assignment.name()).collect();
        let Some((_, first)) = named.first() else {
            return Err(Fault::Name(assignment.name().into(), in_scope.map(|it| it.1.name).collect()));
        };
        let key = |name: &String| match name.parse::<Key>().or_else(|_| name.trim().parse()) {
            // The file held a byte that is not UTF-8.
            _ if name.contains(char::REPLACEMENT_CHARACTER) => Err(Fault::NotUtf8),
            Ok(key) if named.iter().any(|it| is_reserved(key, it.1)) => Err(Fault::Reserved(key)),
            parsed => parsed.map_err(|_| Fault::Key(name.clone())),
        };
        let keys: Vec<Key> = match assignment.values.as_slice() {
            _ if assignment.is_default() => Vec::new(),
            [] => return Err(Fault::NoKey(first.name)),
            names => names.iter().map(key).collect::<Result<_, _>>()?,
        };
        for (game, binding) in named {
            self.settings.keys.change(Change { game, action: binding.name, keys: keys.clone() });
        }
        Ok(())
    }

    /// Of two actions on one key, the one that was changed last gives way.
    fn settle_clashes(&mut self, game: &'static GameInfo) {
        let map = &mut self.settings.keys;
        while let Some(clash) = map.clash(game) {
            let is_party =
                |it: &Change| it.game == game.id && clash.actions.iter().any(|a| a.name == it.action);
            let Some(place) = map.changes.iter().rposition(is_party) else { return };
            let action = map.changes.remove(place).action;
            let is_source = |it: &&&Assignment| it.name() == action && it.game.is_none_or(|id| id == game.id);
            let line = self.read.iter().rfind(is_source).map_or(0, |source| source.line);
            let other = clash.other_than(action).name;
            let fault = Fault::Clash { game: game.name, key: clash.key, action, other };
            self.problems.push(Problem { line, fault });
        }
    }
}
