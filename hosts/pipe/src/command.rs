//! What a line asks of the game: a key, or `choose LABEL`.

use stairwell_app::{BadLine, KeyPress, Session, resolve};
use stairwell_scene::{Game, Input, Key, Seed, UnknownKey};

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("the line is {0}")]
    Unreadable(#[from] BadLine),
    #[error("the line is empty; send a key, such as ArrowUp, or `choose LABEL`")]
    Empty,
    #[error("unknown key \"{0}\": {1}")]
    Key(String, UnknownKey),
    #[error("nothing to choose is labelled \"{wanted}\"; there is: {offered}")]
    NotOffered { wanted: String, offered: String },
}

/// A key that means nothing now does nothing, as on a keyboard.
pub fn obey(session: &mut Session, line: &str) -> Result<(), Refusal> {
    let (verb, label) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let input = match line {
        "" => return Err(Refusal::Empty),
        _ if verb.eq_ignore_ascii_case("choose") => Some(offered(session.game(), label.trim())?),
        _ => {
            let key: Key = line.parse().map_err(|cause| Refusal::Key(excerpt(line), cause))?;
            resolve(session.game().mode(), KeyPress { typed: Some(key.code), place: None, shift: key.shift })
        }
    };
    if let Some(input) = input {
        session.input(input, false);
    }
    Ok(())
}

/// The first thing with this label that can be pressed now, on the screen or in the game's part of the menu.
fn offered(game: &dyn Game, wanted: &str) -> Result<Input, Refusal> {
    let mut offers = game.scene().offers();
    offers.extend(game.extras());
    match offers.iter().find(|offer| offer.label.eq_ignore_ascii_case(wanted)) {
        Some(offer) => Ok(offer.input),
        None => {
            let labels: Vec<&str> = offers.iter().map(|offer| offer.label.as_ref()).collect();
            Err(Refusal::NotOffered { wanted: excerpt(wanted), offered: labels.join(", ") })
        }
    }
}

/// Enough of `text` to recognise it by.
fn excerpt(text: &str) -> String {
    const LENGTH: usize = 40;
    text.chars().take(LENGTH).map(Seed::printable).collect()
}
