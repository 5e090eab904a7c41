//! A device, and a twin on the desktop that is given the same presses.

use stairwell_flipper_emulator::{Card, Device, Key};
use stairwell_fliprogue_core::Dir;
use stairwell_fliprogue_core::art::Frame;
use stairwell_fliprogue_core::screens::{HandheldGame, Notice, Press, Response};
use stairwell_scene::{Game, StartOptions};
use stairwell_storage::SaveFile;

pub static GAMES: stairwell_scene::Games = &[&stairwell_fliprogue::FlipRogue::CLASSIC];
pub const SAVE: &str = "fliprogue.save";
pub const DAMAGED_SAVE: &str = "fliprogue.save.damaged";
/// What the device makes of a generator that gives 0.
const FIRST_SEED: u64 = 100_000_000;
/// Longer than the device ignores its buttons after a surprise.
const PAUSE: u32 = 600;

pub struct Pair {
    pub device: Device,
    pub twin: Box<HandheldGame>,
    /// The twin draws as a device should whose file of them is bad, as it does while the card is out.
    pub lacks_backdrops: bool,
}

impl Pair {
    /// The twin takes the run on the card, if there is one.
    pub fn start(card: Card) -> Self {
        let mut twin = Box::new(HandheldGame::new());
        twin.next_seed = FIRST_SEED;
        if let Some(save) = card.file(SAVE) {
            let mut bytes = save.iter().copied();
            twin.read_save_file(&mut || bytes.next()).ok();
        }
        Self { device: Device::start(card, 0), twin, lacks_backdrops: false }
    }

    /// A Warrior, on a card that has never seen the app.
    pub fn in_a_run() -> Self {
        let mut pair = Self::start(Card::default());
        pair.presses(&[Press::Ok; 3]);
        pair
    }

    /// The frames must then agree, dot for dot.
    #[track_caller]
    pub fn press(&mut self, press: Press) -> Response {
        let response = self.press_unseen(press);
        self.settle(response);
        response
    }

    #[track_caller]
    pub fn settle(&mut self, response: Response) {
        self.assert_same_frame();
        if response.surprise {
            self.device.wait(PAUSE);
        }
    }

    pub fn press_unseen(&mut self, press: Press) -> Response {
        match press {
            Press::Step(dir) => self.device.tap(key(dir)),
            Press::Ok => self.device.tap(Key::Ok),
            Press::Back => self.device.tap(Key::Back),
            Press::LongOk => self.device.hold(Key::Ok, 0),
            Press::LongBack => self.device.hold(Key::Back, 0),
            _ => panic!("the device has no button for {press:?}"),
        }
        self.twin.press(press)
    }

    #[track_caller]
    pub fn presses(&mut self, presses: &[Press]) {
        presses.iter().for_each(|&press| _ = self.press(press));
    }

    pub fn twins_frame(&mut self) -> Vec<u8> {
        let mut frame = Frame::BLANK;
        match self.twin.backdrop() {
            Some(backdrop) if self.lacks_backdrops || self.device.card().is_removed => {
                backdrop.draw_missing(&mut frame);
                self.twin.draw_over_backdrop(&mut frame, self.device.now())
            }
            _ => self.twin.draw(&mut frame, self.device.now()),
        };
        frame.bytes().to_vec()
    }

    #[track_caller]
    pub fn assert_same_frame(&mut self) {
        let expected = self.twins_frame();
        assert!(
            self.device.frame() == expected,
            "device:\n{}twin:\n{}",
            picture(self.device.frame()),
            picture(&expected)
        );
    }

    /// Then dismisses it.
    #[track_caller]
    pub fn assert_notice(&mut self, notice: Notice) {
        self.twin.notify(notice);
        self.assert_same_frame();
        self.press(Press::Ok);
    }

    /// From the board. Gives the card.
    pub fn exit(mut self) -> Card {
        self.press(Press::LongBack);
        self.device.tap(Key::Back);
        assert!(self.device.has_exited);
        self.device.card().clone()
    }
}

pub fn key(dir: Dir) -> Key {
    [Key::Up, Key::Right, Key::Down, Key::Left][dir as usize]
}

/// The save on a card, as `stairwell import` would open it.
pub fn on_the_desktop(card: &Card) -> Box<dyn Game> {
    let file = SaveFile::decode(card.file(SAVE).expect("there is no save"), GAMES).unwrap();
    let (profile, run) = (file.snapshot.profile.as_deref(), file.snapshot.run.as_deref());
    file.factory.open(StartOptions { profile, run, ..StartOptions::fresh(0.into()) }).unwrap()
}

fn picture(frame: &[u8]) -> String {
    let dot = |row: &[u8], x: usize| if row[x / 8] >> (x % 8) & 1 == 1 { '#' } else { ' ' };
    frame.chunks(16).flat_map(|row| (0..128).map(move |x| dot(row, x)).chain(['\n'])).collect()
}
