//! The commands and their options. They are a public contract: nothing here may be removed or change
//! its meaning. `examples/manuals.rs` compiles this file too, so it uses only `home` of the crate.

use clap::builder::{PathBufValueParser, PossibleValue, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Args, Parser, Subcommand, ValueHint};

use stairwell_catalogue::{GAMES, find_harness};
use stairwell_scene::{BotHarness, PastedSeed};
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

pub type Game = &'static dyn BotHarness;

/// Turn-based roguelikes, for a window, a terminal and programs
#[derive(Parser)]
#[command(name = "stairwell", version, after_help = games())]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: Play,
    /// Where saves and replays are kept [default: the platform's data directory]
    #[arg(long, global = true, value_name = "DIR", value_hint = ValueHint::DirPath, value_parser = path())]
    pub data_dir: Option<PathBuf>,
}

#[derive(Args)]
pub struct Play {
    /// The game to play; without one, the picker opens
    #[arg(value_parser = GAME, hide_possible_values = true)]
    pub game: Option<Game>,
    /// Play the dungeon of this number, these words or this link
    #[arg(long, value_parser = SEED, allow_negative_numbers = true)]
    pub seed: Option<PastedSeed>,
    /// Resume the save of this name in `stairwell saves`
    #[arg(long, value_name = "NAME", conflicts_with_all = ["seed", "daily", "wizard", "Rules"])]
    pub save: Option<String>,
    #[command(flatten)]
    pub rules: Rules,
    /// Play the dungeon that everyone has today, by the date in UTC
    #[arg(long, conflicts_with = "seed")]
    pub daily: bool,
    /// Take up a friend's challenge, from its link, its code or a file
    #[arg(long, value_name = "LINK_OR_FILE", conflicts_with_all = ["game", "seed", "save", "daily", "wizard", "Rules"])]
    pub challenge: Option<OsString>,
    /// Add shortcuts for testing to the menu; nothing is read or saved
    #[arg(long, requires = "game")]
    pub wizard: bool,
    #[command(flatten)]
    pub host: HostChoice,
}

#[derive(Args)]
#[group(multiple = false)]
pub struct Rules {
    /// Use these rules; `stairwell --help` lists each game's
    #[arg(long, value_name = "RULESET")]
    pub rules: Option<String>,
    /// Short for `--rules wild`
    #[arg(long)]
    pub wild: bool,
}

#[derive(Args)]
pub struct Saves {
    /// List only this game's
    #[arg(value_parser = GAME, conflicts_with = "SaveChange")]
    pub game: Option<Game>,
    /// Print one JSON object
    #[arg(long, conflicts_with = "SaveChange")]
    pub json: bool,
    #[command(flatten)]
    pub change: SaveChange,
    /// Do not ask first
    #[arg(long, short)]
    pub yes: bool,
}

#[derive(Args)]
#[group(multiple = false)]
pub struct SaveChange {
    /// Move a save to Recently removed
    #[arg(long, value_name = "NAME")]
    pub remove: Option<String>,
    /// End a save's run without opening it, and keep a copy
    #[arg(long, value_name = "NAME")]
    pub set_aside: Option<String>,
    /// Bring a save back from Recently removed
    #[arg(long, value_name = "NAME")]
    pub restore: Option<String>,
    /// Remove a save, or a removed one, for good
    #[arg(long, value_name = "NAME")]
    pub delete: Option<String>,
}

#[derive(Args)]
pub struct Export {
    /// Which game
    #[arg(value_parser = GAME)]
    pub game: Game,
    /// Where to write it
    #[arg(value_parser = path())]
    pub file: PathBuf,
    /// Export this seed's save, not your own
    #[arg(long, value_parser = SEED, allow_negative_numbers = true)]
    pub seed: Option<PastedSeed>,
    #[command(flatten)]
    pub rules: Rules,
    /// Export the save of this name in `stairwell saves`
    #[arg(long, value_name = "NAME", conflicts_with_all = ["seed", "Rules"])]
    pub save: Option<String>,
    /// Export the replay of the run with this number in `stairwell history`
    #[arg(long, value_name = "N", conflicts_with_all = ["seed", "save", "Rules"])]
    pub run: Option<u32>,
    /// Overwrite any file without asking
    #[arg(long, short)]
    pub yes: bool,
}

#[derive(Args)]
pub struct Map {
    /// Which game
    #[arg(value_parser = GAME)]
    pub game: Game,
    /// The dungeon's number or words
    #[arg(long, value_parser = SEED, allow_negative_numbers = true)]
    pub seed: PastedSeed,
    #[command(flatten)]
    pub rules: Rules,
    /// Which floor
    #[arg(long, default_value_t = 1, value_name = "N")]
    pub floor: u16,
    /// Also paint it to this PNG file
    #[arg(long, value_name = "FILE", value_parser = path())]
    pub png: Option<PathBuf>,
    /// Overwrite a file of another kind without asking
    #[arg(long, short)]
    pub yes: bool,
}

#[derive(Args, Clone, Copy)]
#[group(multiple = false)]
pub struct HostChoice {
    /// Use the terminal, even where there is a display
    #[arg(long)]
    pub terminal: bool,
    /// Use a window, and say why if none can be opened
    #[arg(long)]
    pub window: bool,
    /// Play line by line in plain text, for a screen reader or a braille display
    #[arg(long)]
    pub plain: bool,
}

#[derive(Args)]
pub struct Pipe {
    /// Which game
    #[arg(value_parser = GAME)]
    pub game: Game,
    /// Play the dungeon of this number or these words
    #[arg(long, value_parser = SEED, allow_negative_numbers = true)]
    pub seed: Option<PastedSeed>,
    #[command(flatten)]
    pub rules: Rules,
    /// Play against a challenge in this game, from its link, its code or a file
    #[arg(long, value_name = "LINK_OR_FILE", conflicts_with_all = ["seed", "wizard", "Rules"])]
    pub challenge: Option<OsString>,
    /// Add shortcuts for testing to what can be chosen; nothing is read or saved
    #[arg(long)]
    pub wizard: bool,
}

#[derive(Args)]
pub struct Bot {
    /// Which game
    #[arg(value_parser = GAME)]
    pub game: Game,
    /// How many runs to play
    #[arg(long, default_value_t = 100, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub runs: u32,
    /// The first run's seed; the others count up from it
    #[arg(long, default_value = "1", value_parser = SEED, allow_negative_numbers = true)]
    pub seed: PastedSeed,
    #[command(flatten)]
    pub rules: Rules,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    /// Write a page of plots: survival, causes of death, win rates, and what mattered
    #[arg(long, value_name = "FILE.html", value_parser = path())]
    pub report: Option<PathBuf>,
    /// Keep a replay of each win and each stall in this directory
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath, value_parser = path())]
    pub replays: Option<PathBuf>,
    /// Overwrite a file of another kind without asking
    #[arg(long, short)]
    pub yes: bool,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play over standard input and output: a key a line in, a line of JSON out
    Pipe(Pipe),
    /// Let the game's bot play, and sum up its runs
    Bot(Bot),
    /// Print a whole floor
    Map(Map),
    /// Watch a replay, or check it
    Replay {
        /// A replay, as `export --run` and `bot --replays` write
        #[arg(value_parser = path())]
        file: PathBuf,
        /// Check every action without a screen
        #[arg(long, conflicts_with = "HostChoice")]
        verify: bool,
        #[command(flatten)]
        host: HostChoice,
    },
    /// List a game's past runs
    History {
        /// Which game
        #[arg(value_parser = GAME)]
        game: Game,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// List, remove and restore saves
    Saves(Saves),
    /// Copy a game's save, or a run's replay, to a file
    Export(Export),
    /// Copy every game's profile, saves, history and replays, and the settings, to one file
    Backup {
        /// Where to write it
        #[arg(value_parser = path())]
        file: PathBuf,
        /// Overwrite any file without asking
        #[arg(long, short)]
        yes: bool,
    },
    /// Take in an exported save, or merge a backup
    Import {
        /// A save or a backup, from the browser, the desktop or a Flipper
        #[arg(value_parser = path())]
        file: PathBuf,
        /// Replace a stored game without asking; it is still kept
        #[arg(long, short)]
        yes: bool,
    },
}

fn games() -> String {
    let lines = GAMES.iter().map(|game| game.info()).map(|info| {
        let rulesets: Vec<_> = info.rulesets.iter().map(|ruleset| ruleset.id).collect();
        format!("\n  {:<10} {} (rules: {})", info.id, info.name, rulesets.join(", "))
    });
    format!("Games:{}", lines.collect::<String>())
}

fn path() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().map(|path| crate::home::expand(&path, dirs::home_dir().as_deref()))
}

const GAME: Unquoted<Game> = Unquoted {
    parse: |name| find_harness(name).map_err(|error| error.to_string()),
    names: || Some(GAMES.iter().map(|game| game.info().id).collect()),
};
const SEED: Unquoted<PastedSeed> =
    Unquoted { parse: |text| text.parse::<PastedSeed>().map_err(|error| error.to_string()), names: || None };

/// A parser whose errors do not quote the value as clap's do, since it may be huge or hold escapes.
#[derive(Clone)]
struct Unquoted<T> {
    parse: fn(&str) -> Result<T, String>,
    /// For help and completions, if the values can be listed.
    names: fn() -> Option<Vec<&'static str>>,
}

impl<T: Clone + Send + Sync + 'static> TypedValueParser for Unquoted<T> {
    type Value = T;

    fn parse_ref(
        &self,
        command: &clap::Command,
        _: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<T, clap::Error> {
        let text = value.to_str().ok_or_else(|| "a game or a seed must be UTF-8 text".to_owned());
        text.and_then(self.parse).map_err(|cause| command.clone().error(ErrorKind::ValueValidation, cause))
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new((self.names)()?.into_iter().map(PossibleValue::new)))
    }
}
