//! Settings where nobody types them: a line each, of the full name and the values between tabs.

use super::reading::{Assignment, Parsed};
use super::stored::Update;

use stairwell_scene::Games;

#[cfg(not(feature = "toml"))]
pub const FILE: &str = "settings.txt";

pub fn read(bytes: &[u8], games: Games) -> Result<Parsed, String> {
    let assignment = |(line, text): (usize, &str)| {
        let mut words = text.split('\t');
        let path = words.next().unwrap_or_default().split('.').map(String::from).collect();
        Assignment::new(line, path, words.map(String::from).collect(), games)
    };
    let text = String::from_utf8_lossy(bytes);
    let assignments = (1..).zip(text.lines()).map(assignment);
    // A later release may have stored keys for a game that this one lacks.
    let is_known = |it: &Assignment| it.game.is_some() || it.setting().is_some();
    Ok(Parsed { assignments: assignments.filter(is_known).collect(), problems: Vec::new() })
}

#[cfg(any(test, not(feature = "toml")))]
pub fn edit(bytes: &[u8], update: &Update, _: Games) -> Result<Vec<u8>, String> {
    let name = format!("{}.{}\t", update.section(), update.name());
    let line = line(update);
    let text = String::from_utf8_lossy(bytes);
    let others = text.split_inclusive('\n').filter(|old| !old.starts_with(&name));
    Ok(std::iter::once(line.as_str()).chain(others).collect::<String>().into_bytes())
}

pub fn line(update: &Update) -> String {
    format!("{}.{}\t{}\n", update.section(), update.name(), update.values().join("\t"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::keys::Change;
    use crate::settings::{Setting, Settings, reading};
    use stairwell_catalogue::GAMES;
    use stairwell_scene::Key;

    #[test]
    fn what_is_written_reads_back_and_a_later_releases_line_is_kept() {
        let keys = vec![Key::char('.'), Key::char('ц').with_shift(true)];
        let change = Change { game: "ash", action: "attack", keys };
        let updates = [
            Update::Setting(Setting::Volume, "20".into()),
            Update::Keys(change.clone()),
            Update::Setting(Setting::Volume, "40".into()),
        ];
        let later = b"display.sparkle\ton\n";
        let bytes = updates.iter().fold(later.to_vec(), |bytes, it| edit(&bytes, it, GAMES).unwrap());

        let mut expected = Settings { volume: 40, ..Settings::default() };
        expected.keys.change(change);
        assert_eq!(reading::interpret(read(&bytes, GAMES).unwrap(), GAMES).0, expected);
        assert!(bytes.ends_with(later));
    }

    proptest::proptest! {
        #[test]
        fn whatever_is_stored_a_change_is_kept(stored in "(sound|volume|keys|ash|attack|preset|vi|[.\t\n7x\u{0}]){0,30}") {
            let bytes = edit(stored.as_bytes(), &Update::Setting(Setting::TextSize, "150".into()), GAMES).unwrap();
            proptest::prop_assert_eq!(reading::interpret(read(&bytes, GAMES).unwrap(), GAMES).0.text_size, 150);
        }
    }
}
