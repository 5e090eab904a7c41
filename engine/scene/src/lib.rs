//! The waist between games and hosts.
//!
//! A [`Game`] takes [`Input`] and describes itself as a [`Scene`]. It never
//! learns which host shows that Scene, and a host never names a game.
//!
//! This crate is a part of the `stairwell` binary and has no stable interface.

mod assist;
mod board;
mod calendar;
mod card;
mod chart;
mod colour;
mod factory;
mod game;
mod games;
mod harness;
pub mod icon;
mod input;
mod key;
mod known;
mod legend;
mod log;
mod log_pages;
mod log_view;
mod menu;
mod minimap;
mod monster;
mod picture;
mod poster;
mod race;
mod ruleset;
mod scene;
mod seed;
mod skin;
mod sound;
mod stat;
mod surface;
mod text;

pub use assist::AssistCommand;
pub use board::{Board, Cell, CellKind, Light};
pub use calendar::{Calendar, CalendarDay};
pub use card::{Block, Card, Choice, ChoiceKind, Entry, Field, Section, Showcase, Stepper};
pub use chart::Chart;
pub use colour::{Palette, Rgb, Tone};
pub use factory::{GameFactory, GameInfo, LoadError, StartOptions};
pub use game::{BadAction, Caution, Erased, Game, Outcome, Phase, SeedKind, Snapshot, Status};
pub use games::{Games, UnknownGame, find_among};
pub use harness::{BotEnd, BotHarness, BotMemory, BotRun, ContentEntry, ContentKind, FloorMap, RunNotes};
pub use input::{Binding, ChoiceId, CommandId, Input, Mode};
pub use key::{Key, KeyCode, UnknownKey};
pub use known::{Descent, FloorTiles, Gathering, Ground, KnownFloor, Sight, SightKind, name_layers};
pub use legend::{Hint, Legend};
pub use log::{Line, MessageLog, RunEnd, messages_after};
pub use log_pages::LogPages;
pub use log_view::{LogJump, LogView};
pub use menu::Menu;
pub use minimap::{MapMark, Minimap};
pub use monster::{Listing, VisibleMonster};
pub use picture::Picture;
pub use poster::Poster;
pub use race::{BotProgress, GhostFigure, Position, RunStart};
pub use ruleset::{OtherDungeon, Ruleset};
pub use scene::{Banner, Button, Controls, Lamp, Scene};
pub use seed::{BadSeed, CHALLENGE_MARK, PastedSeed, Seed, holds_challenge};
pub use skin::{Dock, Frame, Ornament, PlayArea, Skin, Typeface};
pub use sound::{Beat, DUCKED, Layer, SAMPLE_RATE, Sound, Synthesiser, Voice, Wave, overlay};
pub use stairwell_grid::{Dir, Point};
pub use stat::{Bar, Stat, StatKind};
pub use surface::{Area, Framing, Surface, Tiling, Viewport};
pub use text::{Text, capitalised, counted, excerpt};

/// A reading of the host's clock, which only ever goes forward.
pub type Millis = u64;
