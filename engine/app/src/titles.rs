//! The list of games. This is the only file outside `games/` that names one.

use stairwell_scene::{Picture, Seed, Subject, Surface, Title};

macro_rules! games {
    ($($game:path),+) => {
        pub static TITLES: &[&dyn Title] = &[$(&$game),+];
        /// The same games, in the same order.
        pub static SUBJECTS: &[&dyn Subject] = &[$(&$game),+];
    };
}

games!(stairwell_ash::Ash, stairwell_fliprogue::FlipRogue::CLASSIC, stairwell_deathward::Deathward);

#[derive(Debug, thiserror::Error)]
#[error("there is no game called \"{name}\"; the games are: {known}")]
pub struct UnknownGame {
    name: String,
    known: String,
}

/// The game with this id, in any case.
pub fn find_title(name: &str) -> Result<&'static dyn Title, UnknownGame> {
    place_of(name).map(|place| TITLES[place])
}

pub fn find_subject(name: &str) -> Result<&'static dyn Subject, UnknownGame> {
    place_of(name).map(|place| SUBJECTS[place])
}

fn place_of(name: &str) -> Result<usize, UnknownGame> {
    const LONGEST_ECHO: usize = 40;
    let ids = || TITLES.iter().map(|title| title.about().id);
    let found = ids().position(|id| id.eq_ignore_ascii_case(name.trim()));
    found.ok_or_else(|| UnknownGame {
        name: name.chars().take(LONGEST_ECHO).map(Seed::printable).collect(),
        known: ids().collect::<Vec<_>>().join(", "),
    })
}

/// A picture from any game's Scene, `side` pixels square.
pub fn draw_picture(picture: Picture, side: u32) -> Surface {
    find_title(picture.game)
        .map_or_else(|_| Surface::new(side, side), |title| title.picture(picture.id, side))
}
