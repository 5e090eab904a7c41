//! The app, driven as a host drives it. What does not name a game is tried on every one.

mod echoes;
mod keys;
mod picker;
mod player;
mod replays;
mod saves;
mod shelf;
mod transfer;
