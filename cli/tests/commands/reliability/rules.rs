//! Each game under each of its rulesets.

use super::DATA;
use super::in_memory::copy_of;
use crate::shell::Shell;
use stairwell_scene::{GameFactory, Ruleset};
use stairwell_storage::SaveList;
use std::fmt;

#[derive(Clone, Copy)]
pub struct Rules {
    pub factory: &'static dyn GameFactory,
    pub ruleset: &'static Ruleset,
}

impl Rules {
    pub fn all() -> impl Iterator<Item = Self> {
        let of_game = |&factory: &&'static dyn GameFactory| {
            factory.info().rulesets.iter().map(move |ruleset| Self { factory, ruleset })
        };
        stairwell_catalogue::GAMES.iter().flat_map(of_game)
    }

    pub fn game(self) -> &'static str {
        self.factory.info().id
    }

    pub fn arguments(self) -> [&'static str; 3] {
        [self.game(), "--rules", self.ruleset.id]
    }

    /// The name of the player's own save.
    pub fn save(self) -> String {
        let is_apart =
            self.factory.has_save_per_ruleset() && *self.ruleset != self.factory.info().rulesets[0];
        if is_apart {
            format!("{}-{}.save", self.game(), self.ruleset.id)
        } else {
            format!("{}.save", self.game())
        }
    }

    /// Those of the run that waits in that save, as random keys may have begun one under the others.
    pub fn in_force(self, shell: &Shell) -> Self {
        let list = SaveList::read(&mut copy_of(&shell.path(DATA)), self.factory);
        let waiting = list.named(&self.save()).filter(|save| save.waiting().is_some());
        Self { ruleset: waiting.and_then(|save| save.ruleset()).unwrap_or(self.ruleset), ..self }
    }
}

/// As on the command line.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.arguments().join(" "))
    }
}
