//! Finds the seed in text as people pass it on: in a link or a command, after a label, or
//! retouched by a word processor.

use super::{BadSeed, Seed};
use icu_normalizer::ComposingNormalizerBorrowed;
use icu_properties::CodePointSetData;
use icu_properties::props::{BinaryProperty, Dash, DefaultIgnorableCodePoint, QuotationMark};
use std::str::FromStr;

/// A seed, with whatever else the link or the command around it named.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastedSeed {
    pub seed: Seed,
    pub game: Option<String>,
    pub ruleset: Option<String>,
}

/// More than anyone nests by accident, and a bound on the work.
const MOST_WRAPPINGS: usize = 12;

const PROGRAM: &str = "stairwell";
/// `--wild` in a command, and `wild` in a link, are short for the ruleset of this id.
const WILD: &str = "wild";
const BRACKETS: [(char, char); 5] = [('(', ')'), ('[', ']'), ('<', '>'), ('`', '`'), ('*', '*')];
const SENTENCE_ENDS: [char; 4] = ['.', ',', ';', '。'];

impl PastedSeed {
    /// Room for the longest seed in a link, where a character can take twelve.
    pub const MAX_CHARS: usize = 4000;
}

impl FromStr for PastedSeed {
    type Err = BadSeed;

    fn from_str(pasted: &str) -> Result<Self, BadSeed> {
        if holds_challenge(pasted) {
            return Err(BadSeed::IsChallenge);
        }
        if pasted.trim().chars().nth(Self::MAX_CHARS).is_some() {
            return Err(BadSeed::TooLong);
        }
        let (mut text, mut game, mut ruleset) = (plain(pasted), None, None);
        for _ in 0..MOST_WRAPPINGS {
            let inner = match without_punctuation(&text) {
                Some(inner) => Some(inner.to_owned()),
                None => match in_link(&text).or_else(|| in_command(&text)) {
                    Some(named) => {
                        (game, ruleset) = (game.or(named.game), ruleset.or(named.ruleset));
                        Some(named.seed.ok_or(BadSeed::NotNamed)?)
                    }
                    None => after_label(&text).map(String::from).or_else(|| generated_seed_in(&text)),
                },
            };
            let Some(inner) = inner else { break };
            text = plain(&inner);
        }
        Ok(Self { seed: Seed::verbatim(&text)?, game, ruleset })
    }
}

/// The code of a challenge starts with this, and then the digit of its format.
pub const CHALLENGE_MARK: &str = "stwc";

/// Whether `text` has the link, the command or the code of a challenge in it, or the start of one.
pub fn holds_challenge(text: &str) -> bool {
    /// Words that happen to look like the start of a code are still a seed.
    const SHORTEST_CODE: usize = 24;
    let text = text.to_ascii_lowercase();
    let is_code =
        |rest: &str| rest.starts_with(|it: char| it.is_ascii_digit()) && rest.len() >= SHORTEST_CODE;
    ["#challenge=", "--challenge"].iter().any(|name| text.contains(name))
        || text.match_indices(CHALLENGE_MARK).any(|(at, mark)| is_code(&text[at + mark.len()..]))
}

/// The values in a link or a command.
#[derive(Default)]
struct Named {
    seed: Option<String>,
    game: Option<String>,
    ruleset: Option<String>,
}

fn is<Property: BinaryProperty>(character: char) -> bool {
    CodePointSetData::new::<Property>().contains(character)
}

/// One spelling for all that look alike, with single spaces.
fn plain(text: &str) -> String {
    let simplify = |character| match character {
        '‘' | '’' | '‛' | 'ʼ' | '′' | '´' => '\'',
        '“' | '”' | '„' | '″' => '"',
        _ if is::<Dash>(character) => '-',
        _ => character,
    };
    let visible = text.chars().filter(|&character| !is::<DefaultIgnorableCodePoint>(character)).map(simplify);
    let composed: String = ComposingNormalizerBorrowed::new_nfkc().normalize_iter(visible).collect();
    composed.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Takes off one pair of quotes or brackets, or one full stop, if something is then left.
fn without_punctuation(text: &str) -> Option<&str> {
    let mut inside = text.chars();
    let last = inside.next_back()?;
    let before_last = inside.as_str();
    let first = inside.next()?;
    let is_quoted = is::<QuotationMark>(first) && is::<QuotationMark>(last);
    let is_bracketed =
        BRACKETS.contains(&(first, last)) && (first == last || !inside.as_str().contains(last));
    let inner = if is_quoted || is_bracketed {
        inside.as_str()
    } else if SENTENCE_ENDS.contains(&last) && !before_last.ends_with(last) {
        before_last
    } else {
        return None;
    };
    Some(inner).filter(|inner| !inner.trim().is_empty())
}

fn in_link(text: &str) -> Option<Named> {
    let links = text.split([' ', '<', '>', '(', ')', '[', ']', '"', '\'', '`']);
    links.filter_map(|link| Some(link.split('#').next()?.split_once('?')?.1)).find_map(|query| {
        let query = query.trim_end_matches(['!', '?', ':']).replace("&amp;", "&");
        let value = |name| form_urlencoded::parse(query.as_bytes()).find(|pair| pair.0 == name);
        let [seed, game, ruleset] = ["seed", "game", "rules"].map(|name| Some(value(name)?.1.into_owned()));
        (seed.is_some() || game.is_some()).then_some(Named { seed, game, ruleset })
    })
}

fn in_command(text: &str) -> Option<Named> {
    let starts = text.match_indices(PROGRAM).map(|(at, _)| at).take(MOST_WRAPPINGS);
    let command = |at: usize| match text[..at].ends_with('`') {
        true => text[at..].split('`').next().unwrap_or_default(),
        false => &text[at..],
    };
    let is_command = |named: &Named| named.seed.is_some() || (named.game.is_some() && text.contains(" --"));
    starts.chain([0]).map(|at| arguments(command(at))).find(is_command)
}

fn arguments(command: &str) -> Named {
    // An editor turns two hyphens into one dash.
    let is_option = |word: &str, name: &str| word.starts_with('-') && word.trim_start_matches('-') == name;
    let words = shlex::split(command).unwrap_or_else(|| command.split(' ').map(String::from).collect());
    let value = |name: &str| {
        words.iter().enumerate().find_map(|(place, word)| match word.split_once('=') {
            Some((option, value)) => is_option(option, name).then(|| value.to_owned()),
            None => is_option(word, name).then(|| value_of_option(&words[place + 1..])),
        })
    };
    let wild = words.iter().any(|word| is_option(word, WILD));
    let game = words.get(1).filter(|word| words[0].starts_with(PROGRAM) && !word.starts_with('-'));
    Named {
        seed: value("seed"),
        game: game.cloned(),
        ruleset: value("rules").or_else(|| wild.then(|| WILD.into())),
    }
}

/// Up to the next option, as quotes are often lost on the way.
fn value_of_option(words: &[String]) -> String {
    let length = words.iter().skip(1).take_while(|word| !word.starts_with('-')).count() + 1;
    words[..length.min(words.len())].join(" ")
}

/// What follows "Seed", "my seed is" or "Today's seed:". A seed may be words such as "bad seed rising",
/// so in mid-sentence the word alone is a label only before a number.
fn after_label(text: &str) -> Option<&str> {
    const LABEL: &str = "seed";
    let lower = text.to_ascii_lowercase();
    lower.match_indices(LABEL).find_map(|(at, _)| {
        let (before, after) = (&lower[..at], &lower[at + LABEL.len()..]);
        let marked = [" is:", " is ", " was ", " - ", ":", " :", "=", " =", " #"]
            .into_iter()
            .find_map(|it| after.strip_prefix(it));
        let is_ours = (before.is_empty() && !after.starts_with(" of "))
            || ["· ", "; ", "replay of "].iter().any(|it| before.ends_with(it));
        let is_number =
            |rest: &str| rest.trim_start_matches("daily ").starts_with(|c: char| c.is_ascii_digit());
        let rest = marked.or_else(|| after.strip_prefix(' ').filter(|rest| is_ours || is_number(rest)))?;
        let seed = text[text.len() - rest.len()..].trim();
        // A run's summary follows its seed with marks in brackets.
        let seed =
            seed.strip_suffix(')').and_then(|seed| seed.rsplit_once(" (")).map_or(seed, |parts| parts.0);
        (!before.ends_with(char::is_alphanumeric) && !seed.is_empty()).then_some(seed)
    })
}

/// A fresh or a daily seed has a shape of its own, so any marks around it are no part of it.
fn generated_seed_in(text: &str) -> Option<String> {
    let bare = text.trim_matches(|character: char| !character.is_alphanumeric()).replacen(": ", " ", 1);
    let is_fresh =
        bare.bytes().map(|byte| if byte.is_ascii_digit() { b'0' } else { byte }).eq(*b"000-000-000");
    (bare != text && (is_fresh || Seed::verbatim(&bare).ok()?.is_daily())).then_some(bare)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_all_are(seed: &str, forms: &[&str]) {
        for form in forms {
            assert_eq!(
                form.parse::<Seed>().unwrap().value(),
                Seed::verbatim(seed).unwrap().value(),
                "{form}"
            );
        }
    }

    #[test]
    fn punctuation_and_a_label_are_not_part_of_a_seed() {
        let forms = [
            "482-913-077.",
            "\"482-913-077\"",
            "“482-913-077”.",
            "«482-913-077»",
            "`482-913-077`",
            "**482-913-077**",
            "Seed 482-913-077",
            "seed: 482-913-077",
            "SEED=482-913-077",
            "Try seed 482-913-077.",
            "my seed was 482-913-077",
            "#482-913-077! 🔥",
            "This dungeon's seed is 482-913-077",
            "Seed 482-913-077 (Chosen seed, Wild)",
        ];
        assert_all_are("482913077", &forms);
        assert_all_are("daily 2026-12-25", &["Daily: 2026-12-25!"]);
        assert_all_are(
            "embers",
            &["Seed — embers", "see /?game=ash&seed=embers!", "run `stairwell ash --seed embers` lol"],
        );
        assert_all_are("cold embers", &["Seed cold embers", "Today’s seed: ‘cold embers’.", "(cold embers)"]);
    }

    #[test]
    fn characters_that_look_alike_are_one_seed() {
        assert_all_are(
            "482913077",
            &["482–913—077", "482‑913−077", "４８２－９１３－０７７", "482\u{202f}913\u{a0}077"],
        );
        assert_all_are("embers", &["\u{feff}em\u{ad}bers\u{200b}", "\u{200e}embers\u{202c}"]);
        assert_all_are("warden's café", &["Warden’s Cafe\u{301}", "warden´s café"]);
    }

    #[test]
    fn a_link_or_a_command_gives_its_seed_game_and_ruleset() {
        let forms = [
            "https://example.org/play/?game=fliprogue&seed=it%27s%20cold&rules=wild",
            "Beat this: <https://example.org/?rules=wild&amp;seed=it%27s+cold&amp;game=fliprogue#top>.",
            r"stairwell fliprogue --seed 'it'\''s cold' --rules wild",
            "$ ./stairwell fliprogue —seed “it’s cold” —wild",
            "stairwell fliprogue --seed it's cold --rules=wild",
            "FlipRogue, 2026-12-25\nSeed it's cold (Wild)\nstairwell fliprogue --rules wild --seed \"it's cold\"",
        ];
        for form in forms {
            let PastedSeed { seed, game, ruleset } = form.parse().unwrap();
            let read = (seed.to_string(), game.as_deref(), ruleset.as_deref());
            assert_eq!(read, ("it's cold".into(), Some("fliprogue"), Some("wild")), "{form}");
        }
        for seedless in ["https://example.org/?game=ash", "stairwell ash --daily"] {
            assert_eq!(seedless.parse::<Seed>(), Err(BadSeed::NotNamed));
        }
    }

    #[test]
    fn words_that_only_resemble_a_wrapping_are_the_seed() {
        for words in [
            "seed",
            "bad seed rising",
            "seed of doom",
            "stairwell of doom",
            "birdseed: 5",
            "wait...",
            "why?",
            "-5",
            "a-seed b",
            "'tis",
            "<b>x</b>",
            ".",
            "()",
        ] {
            assert_eq!(words.parse::<Seed>().unwrap().to_string(), words);
        }
    }
}
