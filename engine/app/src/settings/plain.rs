//! Settings where nobody types them: a line each, of the full name and the values between tabs.

use super::reading::{Assignment, Sheet};
use super::stored::{Format, Update};

pub struct Plain;

impl Format for Plain {
    const FILE: &str = "settings.txt";
    const IS_TYPED: bool = false;

    fn read(bytes: &[u8]) -> Sheet {
        let assignment = |(line, text): (usize, &str)| {
            let mut words = text.split('\t');
            let path = words.next().unwrap_or_default().split('.').map(String::from).collect();
            Assignment { line, path, values: words.map(String::from).collect() }
        };
        let assignments = (1..).zip(String::from_utf8_lossy(bytes).lines()).map(assignment).collect();
        Sheet { assignments, problems: Vec::new() }
    }

    fn edit(bytes: &[u8], update: &Update) -> Result<Vec<u8>, String> {
        let name = format!("{}.{}\t", update.section(), update.name());
        let line = format!("{name}{}\n", update.values().join("\t"));
        let text = String::from_utf8_lossy(bytes);
        let others = text.split_inclusive('\n').filter(|old| !old.starts_with(&name));
        Ok(std::iter::once(line.as_str()).chain(others).collect::<String>().into_bytes())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::keys::Change;
    use crate::settings::{Setting, Settings, reading};
    use stairwell_scene::Key;

    #[test]
    fn what_is_written_reads_back_and_a_later_releases_line_is_kept() {
        let keys = vec![Key::char('.'), Key::char('ц').with_shift(true)];
        let change = Change { game: "ash", action: "attack", keys };
        let updates = [
            Update::Setting(Setting::Volume, "20"),
            Update::Keys(change.clone()),
            Update::Setting(Setting::Volume, "40"),
        ];
        let later = b"display.sparkle\ton\n";
        let bytes = updates.iter().fold(later.to_vec(), |bytes, it| Plain::edit(&bytes, it).unwrap());

        let mut expected = Settings { volume: 40, ..Settings::default() };
        expected.keys.change(change);
        assert_eq!(reading::interpret(Plain::read(&bytes)).0, expected);
        assert!(bytes.ends_with(later));
        assert_eq!((Plain::FILE, Plain::IS_TYPED), ("settings.txt", false));
    }

    proptest::proptest! {
        #[test]
        fn whatever_is_stored_a_change_is_kept(stored in "(sound|volume|keys|ash|attack|preset|vi|[.\t\n7x\u{0}]){0,30}") {
            let bytes = Plain::edit(stored.as_bytes(), &Update::Setting(Setting::TextSize, "150")).unwrap();
            proptest::prop_assert_eq!(reading::interpret(Plain::read(&bytes)).0.text_size, 150);
        }
    }
}
