//! Why auto-move stops.

use stairwell_scene::{Point, Text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stop {
    pub reason: StopReason,
    /// A sentence or two for the player.
    pub text: Text,
    /// The tile whose monster or thing `text` names.
    pub subject: Option<Point>,
}

/// The names in snake case are a part of `pipe`'s output: more may come, none may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum StopReason {
    Arrived,
    ReachedLoot,
    ReachedCorpse,
    /// Something was taken that the player should see.
    Gathered,
    /// A step onto the thing is the player's to take.
    BesideThing,
    /// The next step cannot be taken back, so it must be asked for again.
    LastStep,
    NewFloor,
    Explored,
    OnStairs,
    StairsUnknown,
    NoRoute,
    /// Harm or a monster is on the only route.
    Obstructed,
    WouldAttack,
    MonsterSeen,
    ThingSeen,
    EnemyNear,
    Hurt,
    NewCondition,
    TooDangerous,
    Hindered,
    OffCourse,
    CannotRest,
    RestLimit,
    /// The rules did not take the step.
    Refused,
    /// A card or a cursor has the keys.
    NotInPlay,
    RunOver,
}

impl StopReason {
    pub(super) fn saying(self, text: impl Into<Text>) -> Stop {
        Stop { reason: self, text: text.into(), subject: None }
    }

    /// Whether the screen shows it anyway, so that a player needs no notice.
    pub(super) fn is_obvious(self) -> bool {
        matches!(
            self,
            Self::Arrived | Self::ReachedLoot | Self::ReachedCorpse | Self::Gathered | Self::NewFloor
        )
    }
}

impl Stop {
    pub(super) fn arrived() -> Self {
        StopReason::Arrived.saying("You have arrived.")
    }

    pub(super) fn about(self, tile: Point) -> Self {
        Self { subject: Some(tile), ..self }
    }
}
