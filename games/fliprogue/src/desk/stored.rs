//! A save's run, as `docs/formats.md` lays them out.

use super::{Desk, LOG_LINES};

use stairwell_scene::{Seed, Tone};

/// A log line is stored behind the digit of its place here.
const TONES: [Tone; 6] = [Tone::Plain, Tone::Muted, Tone::Accent, Tone::Danger, Tone::Good, Tone::Magic];
/// A remembered find is stored behind this, in hexadecimal.
const FIND: char = '*';
const LONGEST_LINE: usize = 80;
pub(super) const IMPOSSIBLE: &str = "it holds what no game could";

impl Desk {
    pub(super) fn save_run(&self) -> Option<Vec<u8>> {
        self.pocket.run()?;
        let mut bytes = Vec::new();
        self.pocket.save_run(&mut |byte| bytes.push(byte));
        bytes.extend(self.seed.to_string().bytes());
        for line in self.log.iter().rev() {
            let tone = TONES.iter().position(|&tone| tone == line.tone).unwrap_or(0);
            bytes.extend([b'\n', b'0' + tone as u8]);
            bytes.extend(line.text.bytes());
        }
        for record in self.finds.records() {
            bytes.extend(format!("\n{FIND}{record:x}").bytes());
        }
        Some(bytes)
    }

    /// The text after the world is a courtesy, which the device leaves out.
    pub(super) fn load_run(&mut self, saved: &[u8]) -> Result<(), &'static str> {
        let mut bytes = saved.iter();
        self.pocket.load_run(&mut || bytes.next().copied()).map_err(|_| IMPOSSIBLE)?;
        let value = self.view().map_or(0, |view| view.seed());
        let text = String::from_utf8_lossy(bytes.as_slice());
        let mut lines = text.split('\n');
        let typed = lines.next().and_then(|line| Seed::verbatim(line).ok());
        self.seed = typed.filter(|seed| seed.value() == value).unwrap_or_else(|| value.into());
        let records = lines.clone().filter_map(|line| u64::from_str_radix(line.strip_prefix(FIND)?, 16).ok());
        records.for_each(|record| self.finds.restore(record));
        for mut line in lines.filter(|line| !line.starts_with(FIND)).take(LOG_LINES).map(str::chars) {
            let tone = line.next().and_then(|digit| TONES.get(digit.to_digit(10)? as usize));
            let text: String = line.take(LONGEST_LINE).map(Seed::printable).collect();
            self.say(&text, tone.copied().unwrap_or_default());
        }
        if let Some(world) = self.pocket.run() {
            self.finds.follow(world.view(), std::iter::empty());
        }
        Ok(())
    }
}
