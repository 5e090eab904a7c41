//! What a host tells the app.

use stairwell_scene::{Input, KeyCode};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    /// A key went down, and its release will be reported. The app repeats held
    /// keys at its own pace, so hosts leave out the system's repeats.
    KeyDown(KeyPress),
    KeyUp(KeyPress),
    /// A key, or the system's repeat of one, from a host that cannot see releases.
    KeyTyped(KeyPress),
    /// A button, a choice or a cell was clicked or tapped.
    Click(Input),
    /// A finger or the mouse went down on a button, and [`Signal::LetGo`] will follow.
    Hold(Input),
    /// The pointer was lifted, or focus was lost: nothing is held any more.
    LetGo,
    /// The time that [`crate::App::wake_at`] asked for has come.
    Tick,
}

/// A key pressed without Ctrl, Alt or Cmd. Those chords belong to the host, but
/// AltGr only types, even where it is reported as Ctrl+Alt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyPress {
    /// What the key types in the player's layout; nothing for a dead key.
    pub typed: Option<KeyCode>,
    /// What the key in that place is on a US keyboard, where the host can tell.
    pub place: Option<KeyCode>,
    pub shift: bool,
}
