//! A dungeon as something to send to a friend: a link, or a command.

use crate::Launch;
use stairwell_scene::{BadSeed, GameFactory, GameInfo, PastedSeed, Ruleset, Seed};
use stairwell_scene::{Games, UnknownGame, find_among};

#[derive(Debug, thiserror::Error)]
pub enum BadInvitation {
    #[error(transparent)]
    Game(#[from] UnknownGame),
    #[error(transparent)]
    Seed(#[from] BadSeed),
    #[error("{game} has no rules of that name; it has: {known}")]
    Ruleset { game: &'static str, known: String },
    #[error("rules can be named only with a game")]
    RulesetWithoutGame,
}

/// What an address, the command line or a pasted link asks for.
#[derive(Clone, Default)]
pub struct Invitation {
    pub game: Option<&'static dyn GameFactory>,
    pub seed: Option<Seed>,
    pub ruleset: Option<&'static Ruleset>,
}

impl Invitation {
    /// A link or a command that was given as the seed supplies the game and the rules that were not.
    pub fn new(
        games: Games,
        game: Option<&'static dyn GameFactory>,
        pasted: Option<PastedSeed>,
        ruleset: Option<&str>,
    ) -> Result<Self, BadInvitation> {
        let linked_game =
            pasted.as_ref().and_then(|pasted| pasted.game.as_deref()).map(|name| find_among(games, name));
        let is_other =
            |game: &dyn GameFactory| linked_game.iter().flatten().any(|it| it.info() != game.info());
        let linked_rules = pasted.as_ref().and_then(|pasted| pasted.ruleset.as_deref());
        let ruleset = ruleset.or(linked_rules.filter(|_| !game.is_some_and(is_other)));
        let game = game.map(Ok).or(linked_game).transpose()?;
        let find = |id| find_ruleset(game.ok_or(BadInvitation::RulesetWithoutGame)?.info(), id);
        Ok(Self { game, ruleset: ruleset.map(find).transpose()?, seed: pasted.map(|pasted| pasted.seed) })
    }
}

impl Launch {
    /// With what a page's address names. If any of it is bad, it has none and tells why.
    pub fn invited(self, game: Option<&str>, seed: Option<&str>, ruleset: Option<&str>) -> Self {
        let read = || {
            let game = game.map(|name| find_among(self.games, name)).transpose()?;
            Invitation::new(self.games, game, seed.map(str::parse).transpose()?, ruleset)
        };
        match read() {
            Ok(Invitation { game, seed, ruleset }) => Self { game, seed, ruleset, ..self },
            Err(cause) => Self { problem: Some(format!("This address cannot be opened: {cause}.")), ..self },
        }
    }
}

/// A sentence's last stop may have stuck to the name.
fn find_ruleset(game: &'static GameInfo, id: &str) -> Result<&'static Ruleset, BadInvitation> {
    game.ruleset(id.trim_matches(|it: char| !it.is_alphanumeric())).ok_or_else(|| {
        let known: Vec<_> = game.rulesets.iter().map(|ruleset| ruleset.id).collect();
        BadInvitation::Ruleset { game: game.name, known: known.join(", ") }
    })
}

/// The id to put in a link or a command. A game that has only one ruleset needs none.
pub(crate) fn ruleset_to_name(game: &GameInfo, ruleset: Option<&'static Ruleset>) -> Option<&'static str> {
    ruleset.filter(|_| game.rulesets.len() > 1).map(|ruleset| ruleset.id)
}

pub(crate) fn link(page: &str, game: &str, seed: &Seed, ruleset: Option<&str>) -> String {
    let mut query = form_urlencoded::Serializer::new(String::new());
    query.append_pair("game", game).append_pair("seed", &seed.shareable().to_string());
    query.extend_pairs(ruleset.map(|id| ("rules", id)));
    format!("{page}?{}", query.finish())
}

/// A link to `page` if there is one, and else the command. A link's fragment never reaches a server.
pub(crate) fn challenge(page: Option<&str>, code: &str) -> String {
    page.map_or_else(|| format!("stairwell --challenge {code}"), |page| format!("{page}#challenge={code}"))
}

/// Plain words are quoted as every shell reads them, and anything else as Unix shells do.
pub(crate) fn command(game: &str, seed: &Seed, ruleset: Option<&str>) -> String {
    let seed = seed.shareable().to_string();
    let is_plain = |character: char| character.is_ascii_alphanumeric() || matches!(character, '-' | ' ');
    let quoted = match seed.chars().all(is_plain) && seed.contains(' ') {
        true => format!("\"{seed}\""),
        false => shlex::try_quote(&seed).expect("a seed holds no control character").into(),
    };
    // On its own, a word that starts with a hyphen would be taken for an option.
    let joint = if seed.starts_with('-') { '=' } else { ' ' };
    let rules = ruleset.map(|id| format!(" --rules {id}")).unwrap_or_default();
    format!("stairwell {game} --seed{joint}{quoted}{rules}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    #[test]
    fn a_link_names_the_game_the_seed_and_the_rules() {
        let link = link("https://example.org/play/", "ash", &"a-1 &<é>#+x".parse().unwrap(), Some("wild"));
        assert_eq!(link, "https://example.org/play/?game=ash&seed=a-1+%26%3C%C3%A9%3E%23%2Bx&rules=wild");
    }

    #[test]
    fn a_command_gives_the_seed_as_one_inert_word() {
        for (seed, argument) in [
            ("482-913-077", " 482-913-077"),
            ("daily 2026-12-25", r#" "daily 2026-12-25""#),
            ("--wizard", "=--wizard"),
            ("$(date) `x` \"!", r#" '$(date) `x` "!'"#),
        ] {
            assert_eq!(
                command("ash", &seed.parse().unwrap(), None),
                format!("stairwell ash --seed{argument}")
            );
        }
    }

    proptest! {
        #[test]
        fn whatever_the_seed_its_link_and_its_command_lead_back_to_it(
            words in "(seed|stairwell|--|[a-c1-3é’–灰 '\"\\\\$`.,:=?&#()<*-]){1,12}",
        ) {
            let Ok(seed) = Seed::verbatim(&words) else { return Ok(()) };
            let rules = Some("wild");
            for sent in [link("https://example.org/", "fliprogue", &seed, rules), command("fliprogue", &seed, rules)] {
                let read = Invitation::new(stairwell_catalogue::GAMES, None, Some(sent.parse().unwrap()), None).unwrap();
                let read = (read.seed.unwrap().value(), read.ruleset.map(|ruleset| ruleset.id));
                prop_assert_eq!(read, (seed.value(), rules), "{}", sent);
            }
        }
    }
}
