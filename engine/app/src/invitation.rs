//! A seed as something to send to a friend: a link, or a command.

use crate::{Launch, find_title};
use stairwell_scene::Seed;

impl Launch {
    /// With the game and the seed that a link names. If either is bad, it has neither and tells why.
    pub fn invited(self, game: Option<&str>, seed: Option<&str>) -> Self {
        let game = game.map(find_title).transpose().map_err(|cause| cause.to_string());
        let seed = seed.map(str::parse::<Seed>).transpose().map_err(|cause| cause.to_string());
        match (game, seed) {
            (Ok(game), Ok(seed)) => Self { game, seed, ..self },
            (Err(cause), _) | (_, Err(cause)) => {
                Self { problem: Some(format!("This address cannot be opened: {cause}.")), ..self }
            }
        }
    }
}

pub(crate) fn link(page: &str, game: &str, seed: &Seed) -> String {
    let mut link = format!("{page}?game={game}&seed=");
    for byte in seed.to_string().bytes() {
        if byte.is_ascii_alphanumeric() || byte == b'-' {
            link.push(byte.into());
        } else {
            link += &format!("%{byte:02X}");
        }
    }
    link
}

/// Plain words are quoted as every shell reads them, and anything else as Unix shells do.
pub(crate) fn command(game: &str, seed: &Seed) -> String {
    let seed = seed.to_string();
    let is_plain = |character: char| character.is_ascii_alphanumeric() || matches!(character, '-' | ' ');
    // On its own, a word that starts with a hyphen would be taken for an option.
    let joint = if seed.starts_with('-') { '=' } else { ' ' };
    let mut command = format!("stairwell {game} --seed{joint}");
    let quote = match seed.chars().all(is_plain) {
        true if seed.contains(' ') => "\"",
        true => "",
        false => "'",
    };
    command += quote;
    for character in seed.chars() {
        match character {
            // Shells disagree about a backslash within quotes, but not outside them.
            '\'' | '\\' => command.extend(['\'', '\\', character, '\'']),
            _ => command.push(character),
        }
    }
    command + quote
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_encodes_all_but_letters_digits_and_hyphens() {
        let link = link("https://example.org/play/", "ash", &"a-1 &<é>#+.x".parse().unwrap());
        assert_eq!(link, "https://example.org/play/?game=ash&seed=a-1%20%26%3C%C3%A9%3E%23%2B%2Ex");
    }

    #[test]
    fn a_command_gives_the_seed_as_one_inert_word() {
        for (seed, argument) in [
            ("482-913-077", " 482-913-077"),
            ("daily 2026-12-25", r#" "daily 2026-12-25""#),
            ("--wizard", "=--wizard"),
            ("$(date) `x` \"!", r#" '$(date) `x` "!'"#),
            (r"it's\", r" 'it'\''s'\\''"),
        ] {
            assert_eq!(command("ash", &seed.parse().unwrap()), format!("stairwell ash --seed{argument}"));
        }
    }
}
