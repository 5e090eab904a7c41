//! What the app adds to every game.

/// None changes a rule or reveals anything, and games never receive one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray)]
pub enum AssistCommand {
    Explore,
    Stairs,
    /// Only for a game whose floors outlive a run. Such a game gives it a key among its own.
    Onward,
    Rest,
    Look,
    Log,
    ListMonsters,
    ListThings,
    TellStats,
    Help,
    ZoomIn,
    ZoomOut,
}

impl AssistCommand {
    pub const fn label(self) -> &'static str {
        match self {
            Self::Explore => "Explore",
            Self::Stairs => "Go to the stairs",
            Self::Onward => "Onward, to your corpse or down",
            Self::Rest => "Rest",
            Self::Look => "Look around",
            Self::Log => "Full log",
            Self::ListMonsters => "List monsters",
            Self::ListThings => "List things",
            Self::TellStats => "How am I?",
            Self::Help => "Keys and help",
            Self::ZoomIn => "Zoom in",
            Self::ZoomOut => "Zoom out",
        }
    }
}
