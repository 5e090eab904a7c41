//! The app, driven as a host drives it. What does not name a game is tried on every one.

mod back;
mod cautions;
mod comforts;
mod crawler;
mod double_presses;
mod echoes;
mod explorer;
mod help;
mod history;
mod keys;
mod layouts;
mod owner;
mod picker;
mod player;
mod profile;
mod rebinding;
mod removed;
mod replays;
mod saves;
mod settings;
mod settings_file;
mod sharing;
mod shelf;
mod telling;
mod transfer;
