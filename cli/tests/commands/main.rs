//! The command line, run as a script would run it.

mod arguments;
mod bot_and_map;
mod challenges;
mod files;
mod history;
mod pipe;
mod released;
mod reliability;
mod report;
mod saves;
mod shell;
mod wild;
mod wins;
