//! Sound and vibration.

/// One note, one buzz or both. The beats of a cue follow one another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Beat {
    /// Of a square wave; 0 is silence.
    pub hertz: u16,
    pub vibrates: bool,
    /// In milliseconds, as is the pause after it.
    pub length: u16,
    pub pause: u16,
}
