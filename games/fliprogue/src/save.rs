//! A save's run, as `docs/dev/formats.md` lays it out: the core's world, then what only the desktop keeps.

use crate::HandheldGame;
use crate::perception::{ItemMemory, ItemRecord, UnseenGround, UnseenRecord};
use crate::rules::World;
use crate::screens::{Log, Throw};
use minicbor::{Decode, Encode};
use stairwell_scene::{Point, Seed, Tone};

/// A message's tone is stored as its place here.
const TONES: [Tone; 6] = [Tone::Plain, Tone::Muted, Tone::Accent, Tone::Danger, Tone::Good, Tone::Magic];
const LONGEST_MESSAGE: usize = 80;
/// Earlier formats have lines of text after the world.
pub const FIRST_CBOR_FORMAT: u8 = 3;

/// What the desktop keeps of a run besides its world. The device leaves it out.
#[derive(Clone)]
pub struct Extras {
    /// As it was typed.
    pub seed: Seed,
    pub log: Log,
    pub items: ItemMemory,
    pub last_throw: Option<Throw>,
}

#[derive(Default, Encode, Decode)]
#[cbor(map)]
struct Stored<'a> {
    #[b(0)]
    seed: &'a str,
    /// Newest first.
    #[b(1)]
    log: Vec<(u8, &'a str)>,
    #[n(2)]
    messages_written: u32,
    #[n(3)]
    items: Vec<ItemRecord>,
    #[n(4)]
    unseen: Option<Vec<UnseenRecord>>,
    /// The bottom row of the little screen.
    #[b(5)]
    log_line: Option<&'a str>,
    #[n(6)]
    last_throw: Option<(u8, u8)>,
}

impl Extras {
    pub fn new(seed: Seed) -> Self {
        Self { seed, log: Log::default(), items: ItemMemory::default(), last_throw: None }
    }
}

impl Stored<'_> {
    fn append_to(&self, mut world: Vec<u8>) -> Vec<u8> {
        minicbor::encode(self, &mut world).expect("a Vec takes any bytes");
        world
    }
}

pub fn write(world: &World, log_line: &str, Extras { seed, log, items, last_throw }: &Extras) -> Vec<u8> {
    let mut bytes = Vec::new();
    world.save(&mut |byte| bytes.push(byte));
    let place = |tone| TONES.iter().position(|it| it == tone).unwrap_or(0) as u8;
    let messages = log.iter().map(|(text, tone)| (place(tone), text.as_ref())).collect();
    let unseen = Some(items.unseen.records().to_vec()).filter(|floors| !floors.is_empty());
    Stored {
        seed: &seed.to_string(),
        log: messages,
        messages_written: log.written(),
        items: items.records(),
        unseen,
        log_line: Some(log_line).filter(|line| !line.is_empty()),
        last_throw: last_throw.map(Throw::to_record),
    }
    .append_to(bytes)
}

/// Loads the world into `handheld`. Nothing if it is one that play could not reach.
pub fn read(run: &[u8], handheld: &mut HandheldGame) -> Option<Extras> {
    let mut rest = run.iter();
    handheld.load_run(&mut || rest.next().copied()).ok()?;
    let (view, stored) =
        (handheld.run()?.view(), minicbor::decode::<Stored>(rest.as_slice()).unwrap_or_default());
    let typed = Seed::verbatim(stored.seed).ok().filter(|seed| seed.value() == view.seed());
    let messages = stored.log.into_iter().map(|(tone, text)| {
        let text: String = text.chars().take(LONGEST_MESSAGE).map(Seed::printable).collect();
        (text.into(), TONES.get(usize::from(tone)).copied().unwrap_or_default())
    });
    let mut items = ItemMemory::from_records(stored.items);
    items.unseen = UnseenGround::from_records(stored.unseen.unwrap_or_default());
    items.update(view, std::iter::empty());
    let log = Log::restored(messages, stored.messages_written);
    let seed = typed.unwrap_or_else(|| view.seed().into());
    handheld.set_log_line(stored.log_line.unwrap_or_default());
    Some(Extras { seed, log, items, last_throw: stored.last_throw.and_then(Throw::from_record) })
}

/// Converts a run from before [`FIRST_CBOR_FORMAT`]. Its lines are the seed, then each message after
/// the digit of its tone, oldest first, then each item as `*` and eight bytes in hexadecimal.
pub fn upgrade(run: Vec<u8>) -> Vec<u8> {
    // Only loading the world tells where it ends.
    let mut rest = run.iter();
    if World::blank().load(&mut || rest.next().copied()).is_err() {
        return run;
    }
    let text = String::from_utf8_lossy(rest.as_slice());
    let mut lines = text.split('\n');
    let mut stored = Stored { seed: lines.next().unwrap_or(""), ..Stored::default() };
    for (first, line) in lines.rev().filter_map(|line| line.split_at_checked(1)) {
        if let Ok(tone) = first.parse() {
            stored.log.push((tone, line));
        } else if let Ok(record) = u64::from_str_radix(line, 16) {
            let [floor, x, y, item @ .., dropped, on_screen] = record.to_be_bytes();
            stored.items.push((floor, Point::new(x.into(), y.into()), item, dropped > 0, on_screen > 0));
        }
    }
    stored.items.reverse();
    stored.messages_written = stored.log.len() as u32;
    stored.append_to(run[..run.len() - rest.len()].to_vec())
}
