//! How closely a card is set.

use crate::view::style::{Face, GAP};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Density {
    Roomy,
    Tight,
    Packed,
    Book,
    Panel,
}

pub struct Measures {
    pub padding: f32,
    pub gap: f32,
    pub heading: Face,
    pub prose: Face,
    pub picture: f32,
}

impl Density {
    pub fn measures(self) -> Measures {
        let tight =
            Measures { padding: 2.0 * GAP, gap: GAP, heading: Face::TITLE, prose: Face::BODY, picture: 64.0 };
        match self {
            Self::Roomy => Measures {
                padding: 4.0 * GAP,
                gap: 1.5 * GAP,
                heading: Face::HEADING,
                prose: Face::PROSE,
                picture: 96.0,
            },
            Self::Tight | Self::Book => tight,
            Self::Packed => Measures { gap: GAP / 2.0, picture: 48.0, ..tight },
            Self::Panel => {
                Measures { padding: 1.5 * GAP, gap: GAP / 2.0, heading: Face::STRONG, picture: 48.0, ..tight }
            }
        }
    }
}
