//! The app, driven as a host drives it. What does not name a game is tried on every one.

mod assists;
mod back;
mod cautions;
mod crawler;
mod double_presses;
mod explorer;
mod help;
mod history;
mod keys;
mod layouts;
mod picker;
mod player;
mod profile;
mod rebinding;
mod removed;
mod replays;
mod save_helpers;
mod saves;
mod settings;
mod settings_file;
mod sharing;
mod speech;
mod test_store;
mod touch;
mod transfer;
mod typed_keys;
