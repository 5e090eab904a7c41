//! Carries out commands on a session.

use crate::command::{Command, LineError};
use crate::inputs;
use crate::snapshots::Snapshots;
use stairwell_app::{AutoMover, Ghost, Stop};
use stairwell_scene::{Game, Input, KnownFloor, Line, Scene, Text, excerpt, messages_after};
use stairwell_storage::{Race, Session, Store};

pub struct Play<'a> {
    session: &'a mut Session,
    auto_mover: AutoMover,
    messages: NewMessages,
    snapshots: Snapshots<Snapshot>,
}

pub enum Answer {
    /// The game as it now stands, and why a walk stopped if there was one.
    State(Option<Stop>),
    Snapshot(u64),
}

/// Auto-move's memory goes back with the game, or it would pass over what has not been seen yet.
struct Snapshot {
    game: Box<dyn Game>,
    auto_mover: AutoMover,
    last_serial: Option<u32>,
    race: Option<Race>,
}

/// The messages that have not been printed yet, oldest first.
struct NewMessages {
    texts: Vec<Text>,
    /// Of the newest message that is in `texts` or has been printed.
    last_serial: Option<u32>,
}

impl<'a> Play<'a> {
    pub fn new(session: &'a mut Session) -> Self {
        // A run opens with one message, which is new unless the run was resumed.
        let new = usize::from(!session.is_resumed());
        let last_serial = session.game().log_from(Line::NEWEST).nth(new).map(|line| line.serial);
        let mut auto_mover = AutoMover::default();
        auto_mover.follow(session.game());
        let messages = NewMessages { texts: Vec::new(), last_serial };
        Self { session, auto_mover, messages, snapshots: Snapshots::new() }
    }

    pub fn game(&self) -> &dyn Game {
        self.session.game()
    }

    /// The floor as the player knows it, while the hero is free to step.
    pub fn floor(&self) -> Option<&KnownFloor> {
        self.auto_mover.floor()
    }

    /// `scene` is the game's.
    pub fn ghost(&self, scene: &Scene) -> Option<Ghost> {
        Ghost::of(self.session, scene)
    }

    pub fn is_stored(&self) -> bool {
        self.session.is_stored()
    }

    /// Returns the warning, while saving fails.
    pub fn save(&mut self, store: &mut dyn Store) -> Option<String> {
        self.session.save(store);
        self.session.warning()
    }

    /// The messages since the last call. `scene` is the game's.
    pub fn take_messages(&mut self, scene: &Scene) -> Vec<Text> {
        self.messages.collect(&scene.log, self.session.game());
        std::mem::take(&mut self.messages.texts)
    }

    pub fn execute(&mut self, command: Command) -> Result<Answer, LineError> {
        match command {
            // A key that means nothing now does nothing, as on a keyboard.
            Command::Press(key) => {
                if let Some(input) = inputs::meaning(self.game().mode(), key)
                    && !matches!(input, Input::Assist(_))
                {
                    self.give(input);
                }
            }
            Command::Choose(label) => self.give(self.find_offer(label)?),
            Command::AutoMove(purpose) => {
                // A long walk can bring more messages than a game keeps.
                let after_step = |game: &dyn Game| self.messages.collect(&game.scene().log, game);
                return Ok(Answer::State(Some(self.auto_mover.run(purpose, self.session, after_step))));
            }
            Command::Snapshot | Command::Restore(_) if self.is_stored() => return Err(LineError::Stored),
            Command::Snapshot => {
                return Ok(Answer::Snapshot(self.snapshots.add(Snapshot {
                    game: dyn_clone::clone_box(self.session.game()),
                    auto_mover: self.auto_mover.clone(),
                    last_serial: self.messages.last_serial,
                    race: self.session.race().cloned(),
                })));
            }
            Command::Restore(id) => {
                let Snapshot { game, auto_mover, last_serial, race } = self.snapshots.get(id)?;
                self.session.rewind(dyn_clone::clone_box(&**game), race.clone());
                (self.auto_mover, self.messages.last_serial) = (auto_mover.clone(), *last_serial);
            }
        }
        Ok(Answer::State(None))
    }

    fn give(&mut self, input: Input) {
        if self.session.input(input, false).began {
            self.auto_mover = AutoMover::default();
            // A log may outlive its run. If it has not grown, it is a new one, with new serials.
            let newest = self.game().log_from(Line::NEWEST).next().map(|line| line.serial);
            self.messages.last_serial.take_if(|last| newest <= Some(*last));
        }
        self.auto_mover.follow(self.session.game());
    }

    /// The first with this label.
    fn find_offer(&self, wanted: &str) -> Result<Input, LineError> {
        let offers = inputs::offers(self.game(), &self.game().scene());
        let found = offers.iter().find(|offer| offer.label.trim().eq_ignore_ascii_case(wanted));
        found.map(|offer| offer.input).ok_or_else(|| {
            let labels: Vec<&str> = offers.iter().map(|offer| offer.label.as_ref()).collect();
            LineError::NotOffered { wanted: excerpt(wanted), offered: labels.join(", ") }
        })
    }
}

impl NewMessages {
    fn collect(&mut self, shown: &[Line], game: &dyn Game) {
        // Coming back from practice returns to a log whose lines have all been printed.
        self.last_serial =
            shown.first().map_or(self.last_serial, |newest| self.last_serial.min(Some(newest.serial)));
        for message in messages_after(self.last_serial, shown, game) {
            self.last_serial = Some(message.serial);
            self.texts.push(message.text);
        }
    }
}
