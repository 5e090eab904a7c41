//! What a host and the app tell each other.

use stairwell_scene::{Input, KeyCode, Millis, Point};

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
    /// A finger or the mouse went down on a button that the app [`crate::App::can_hold`], and [`Signal::LetGo`] will follow.
    Hold(Input),
    /// The pointer was lifted, or focus was lost: nothing is held any more.
    LetGo,
    /// The system's own Back, such as a browser's. It pops the top screen. In play it first closes what the
    /// game has open, and never takes an Action. It means nothing unless [`crate::App::can_go_back`].
    Back,
    /// The mouse is over this cell of the board, or over none.
    Hover(Option<Point>),
    /// A turn of the wheel or a pinch over the board, in steps: positive zooms in, and negative out.
    Zoom(i8),
    /// A long press on a cell of the board.
    Inspect(Point),
    /// A click or a tap on this tile of the Scene's minimap.
    Travel(Point),
    /// A frame that was begun at this time is done. Presses that it kept waiting are older than they seem.
    /// A host that knows when each press arrived need not send it.
    Drawn(Millis),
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

/// A change to the open card's field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// At its end.
    Insert(String),
    /// The last character.
    Erase,
    /// For hosts that have a text box of their own.
    Replace(String),
}

/// What the system's own settings ask for, where a host can tell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct System {
    pub wants_contrast: bool,
    pub reduces_motion: bool,
    /// The main pointer is a finger, so there may be no keys to name.
    pub is_touch: bool,
}

/// What the app asks of a host, in answer to a press.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HostRequest {
    /// Put this on the clipboard.
    Copy(String),
    /// Hand the player this file. Only a page is asked; elsewhere the store has a disk.
    Download { name: String, bytes: Vec<u8> },
    /// Let the player pick a file for [`crate::App::take_file`]. Only a page is asked.
    PickFile,
    /// Open the page in a tab of its own. Only a page in a frame is asked.
    OpenTab { offers_restoring: bool },
}
