//! A game played in a real window, beside a twin that plays the same inputs in this process.

use crate::{
    desktop::{Desktop, PROGRAM, Window, eventually},
    shot::Shot,
};
use stairwell_app::{App, Launch, Signal};
use stairwell_catalogue::find_game;
use stairwell_scene::{Area, Dir, Input, Millis, Palette, Point, Seed, Surface, Viewport};
use stairwell_storage::MemoryStore;
use std::{cell::Cell, fs, path::Path, process::Command, thread, time::Duration};
use tempfile::TempDir;
use x11rb::protocol::xproto::{ClientMessageEvent, ConnectionExt, EventMask};

const GAME: &str = "ash";
/// Several strides of a held key. A slow machine can only make this miss a fault, never invent one.
const WATCH: Duration = Duration::from_millis(900);

/// A key with no use. Two presses with it in between are no double press, however soon they are handled.
pub const SPACER: &str = "Delete";

/// A time for a twin, long after the last one.
fn later() -> Millis {
    const MINUTE: Millis = 60_000;
    thread_local!(static NOW: Cell<Millis> = const { Cell::new(0) });
    NOW.set(NOW.get() + MINUTE);
    NOW.get()
}

/// Presses `input` in a twin, long after the last press.
pub fn press(twin: &mut App, input: Input) {
    twin.signal(Signal::Click(input), later());
}

pub struct Session {
    pub window: Window,
    pub desktop: Desktop,
    pub twin: App,
    pub data: TempDir,
    game: &'static str,
    scale: f32,
}

fn twin(game: &str, seed: u64) -> App {
    let (game, seed) = (find_game(game).ok(), Some(Seed::from(seed)));
    App::new(
        Box::new(MemoryStore::default()),
        Launch { game, seed, can_quit: true, ..Launch::new(stairwell_catalogue::GAMES) },
    )
}

/// A seed on which holding Right walks at least three steps.
fn open_seed() -> u64 {
    let walks = |&seed: &u64| {
        let mut app = twin(GAME, seed);
        app.signal(Signal::Click(Input::Confirm), 0);
        app.signal(Signal::Hold(Input::Step(Dir::Right)), 1000);
        for second in 2..=3 {
            app.signal(Signal::Tick, second * 1000);
        }
        app.status().unwrap().turn == 3
    };
    (1..1000).find(walks).expect("no seed has room to walk")
}

impl Session {
    /// At the choice of survivor.
    pub fn open(scale: f32) -> Self {
        Self::of(GAME, open_seed(), scale)
    }

    /// At whatever `game` opens with.
    pub fn of(game: &'static str, seed: u64, scale: f32) -> Self {
        let open = |desktop: &Desktop, arguments: &[&str], data: &Path| desktop.open(arguments, data, scale);
        Self::on(Desktop::start(&[]), game, seed, scale, open)
    }

    /// `open` starts the program, with these arguments and this data directory.
    pub fn on(
        desktop: Desktop,
        game: &'static str,
        seed: u64,
        scale: f32,
        open: impl FnOnce(&Desktop, &[&str], &Path) -> Window,
    ) -> Self {
        let data = TempDir::new().unwrap();
        let window = open(&desktop, &[game, "--seed", &seed.to_string()], data.path());
        Self { window, desktop, twin: twin(game, seed), data, game, scale }
    }

    /// On the first turn, with the welcome put away.
    pub fn begin(scale: f32) -> Self {
        let mut session = Self::open(scale);
        session.keys("Return Escape Escape", &[Input::Confirm, Input::Menu, Input::Menu]);
        session
    }

    /// Starts the program again, on the same seed.
    pub fn reopen(&mut self) {
        let seed = self.twin.status().unwrap().seed.to_string();
        self.window = self.desktop.open(&[self.game, "--seed", &seed], self.data.path(), self.scale);
    }

    /// Ends the program without warning.
    pub fn kill(&mut self) {
        self.window.process.0.kill().unwrap();
        self.window.process.0.wait().unwrap();
    }

    pub fn palette(&self) -> &'static Palette {
        self.twin.scene().skin.palette
    }

    pub fn shot(&self) -> Shot {
        Shot::take(&self.desktop, &self.window)
    }

    /// What the button called `label` sends.
    pub fn button(&self, label: &str) -> Input {
        self.twin.scene().buttons().find(|button| button.label == label).expect("no such button").input
    }

    /// Types keys, under xdotool's names, which must have the effect of `inputs`.
    #[track_caller]
    pub fn keys(&mut self, keys: &str, inputs: &[Input]) {
        self.act(&format!("key --delay 0 {keys}"), inputs);
    }

    #[track_caller]
    pub fn click(&mut self, area: Area, inputs: &[Input]) {
        // The pointer then leaves, so that nothing stays lit.
        self.act(&format!("key {SPACER} {} click 1 mousemove 0 0", self.pointing_at(area)), inputs);
    }

    /// Goes through cards by keys, taking on each the choice that starts with the next of `labels`.
    #[track_caller]
    pub fn choose(&mut self, labels: &[&str]) {
        let is_on = |twin: &App, label| {
            let card = twin.scene().card.expect("no card is open");
            assert!(card.choices().any(|choice| choice.label.starts_with(label)), "no {label} on {card:?}");
            card.choices().any(|choice| choice.selected && choice.label.starts_with(label))
        };
        let mut keys = String::from("key --delay 0");
        for &label in labels {
            while !is_on(&self.twin, label) {
                press(&mut self.twin, Input::Step(Dir::Down));
                keys += " Down";
            }
            press(&mut self.twin, Input::Confirm);
            keys += &format!(" {SPACER} Return");
        }
        self.desktop.xdotool(&keys);
    }

    /// Where a cell of the board is shown.
    #[track_caller]
    pub fn cell(&mut self, at: Point) -> Area {
        let (grid, tile) = self.board();
        Area::new(grid.x + i32::from(at.x) * tile, grid.y + i32::from(at.y) * tile, tile, tile)
    }

    pub fn pointing_at(&self, area: Area) -> String {
        format!(
            "mousemove --window {} {} {}",
            self.window.id,
            area.x + area.width / 2,
            area.y + area.height / 2
        )
    }

    /// Runs xdotool, and waits for the stored run to be the twin's after `inputs`.
    #[track_caller]
    pub fn act(&mut self, commands: &str, inputs: &[Input]) {
        self.desktop.xdotool(commands);
        for &input in inputs {
            press(&mut self.twin, input);
            while let Some(due) = self.twin.wake_at() {
                self.twin.signal(Signal::Tick, due);
            }
        }
        eventually(&format!("{inputs:?} to be stored"), || self.is_in_step().then_some(()));
    }

    fn is_in_step(&self) -> bool {
        self.stored().is_some_and(|line| line["digest"] == format!("{:016x}", self.twin.digest().unwrap()))
    }

    #[track_caller]
    pub fn assert_at_rest(&self) {
        thread::sleep(WATCH);
        assert!(self.is_in_step(), "play went on to {:?}", self.stored().map(|line| line["turn"].clone()));
    }

    /// Until the thread of the event loop is asleep, and nothing wakes it for a while.
    #[track_caller]
    pub fn wait_for_sleep(&self) {
        let status = || fs::read_to_string(format!("/proc/{}/status", self.window.process.0.id())).unwrap();
        eventually("the program to sleep", || {
            // It holds the thread's state, and how often it has been woken.
            let before = status();
            thread::sleep(WATCH);
            (before.contains("(sleeping)") && status() == before).then_some(())
        });
    }

    /// The first line of `pipe`, run on a copy because the window holds the lock.
    pub fn stored(&self) -> Option<serde_json::Value> {
        self.stored_on(&[])
    }

    /// The same, with more `arguments` for `pipe`.
    pub fn stored_on(&self, arguments: &[&str]) -> Option<serde_json::Value> {
        let copy = TempDir::new().unwrap();
        copy_files(self.data.path(), copy.path());
        let output = Command::new(PROGRAM)
            .args(["pipe", self.game, "--data-dir"])
            .arg(copy.path())
            .args(arguments)
            .output()
            .unwrap();
        serde_json::from_slice(output.stdout.split(|&byte| byte == b'\n').next()?).ok()
    }

    /// Waits for `count` faces of buttons or choices that are neither selected nor pointed at.
    #[track_caller]
    pub fn faces(&self, count: usize) -> Vec<Area> {
        let faces = || self.shot().patches(self.palette().control, (20.0 * self.scale) as i32);
        eventually(&format!("{count} buttons"), || Some(faces()).filter(|faces| faces.len() == count))
    }

    /// Waits for the window to show the twin's cells pixel for pixel, with a tile of any
    /// size. Gives their place and that size.
    #[track_caller]
    pub fn board(&mut self) -> (Area, i32) {
        let cells = self.twin.scene().board.unwrap();
        let mut surface = Surface::default();
        eventually("the board, with even tiles", || {
            let shot = self.shot();
            (4..=shot.width as u32 / u32::from(cells.width)).rev().find_map(|tile| {
                // At this scale there is no room for a margin and no need to crop, so the tile is the one asked for.
                let [width, height] = [cells.width, cells.height].map(|tiles| tile * u32::from(tiles));
                self.twin.paint(&mut surface, Viewport::new(width, height, tile as f32 / 20.0), later());
                Some((shot.find(&surface)?, surface.tiling.tile))
            })
        })
    }

    /// Asks as a window manager would. xdotool can only destroy a window.
    pub fn press_close_button(&self) {
        let (server, _) = x11rb::connect(Some(&self.desktop.display)).unwrap();
        let atom = |name: &str| server.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
        let window = self.window.id.parse().unwrap();
        let request =
            ClientMessageEvent::new(32, window, atom("WM_PROTOCOLS"), [atom("WM_DELETE_WINDOW"), 0, 0, 0, 0]);
        server.send_event(false, window, EventMask::NO_EVENT, request).unwrap().check().unwrap();
    }

    pub fn resize(&self, width: i32, height: i32) {
        self.desktop.xdotool(&format!("windowsize --sync {} {width} {height}", self.window.id));
    }
}

fn copy_files(from: &Path, to: &Path) {
    for entry in fs::read_dir(from).unwrap().flatten() {
        let target = to.join(entry.file_name());
        if entry.path().is_dir() {
            fs::create_dir(&target).unwrap();
            copy_files(&entry.path(), &target);
        } else {
            // A file that was being written may have been renamed since it was listed.
            let _ = fs::copy(entry.path(), target);
        }
    }
}
