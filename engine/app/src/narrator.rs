//! What changed between two Scenes, in sentences for screen readers.
//!
//! Invariant: each message of the log is spoken once, however many read alike. Repeats are found by
//! serials, ids and places, so rewording a sentence changes nothing else.

mod cards;
pub mod forecasts;
#[cfg(test)]
mod tests;

use crate::auto_mover::{AutoMover, words};
use cards::Length;
use stairwell_scene::{
    Banner, Card, Game, KnownFloor, Legend, Point, Scene, Stat, StatKind, Text, Tone, messages_after,
};

/// Bounds the sentences kept for a host that never takes them.
const MOST_PENDING: usize = 2000;
/// The messages that are spoken of a log that is met for the first time.
const RECAP: usize = 2;

#[derive(Default)]
pub(crate) struct Narrator {
    /// The host moves a focus through cards, so a screen reader already says some of each.
    pub has_focus: bool,
    pending: Vec<String>,
    /// The log that is followed, and the serial of the last message spoken.
    log: Option<(LogId, u32)>,
    /// The place in the stack of the screen that has that log.
    screen: Option<usize>,
    /// The messages spoken since the last [`Narrator::follow`].
    messages: Vec<Text>,

    // The rest is what was last spoken of each part of a Scene.
    save_label: Option<Text>,
    ribbon: Option<Text>,
    banner: Option<Banner>,
    /// Of the nearest threat.
    forecast: Option<String>,
    vital: Option<Vec<(&'static str, i64)>>,
    /// The id and value of each figure that showed danger.
    dangers: Vec<(&'static str, Text)>,
    warning: Option<Text>,
    alarm: Option<Text>,
    /// The floor's number, and the hero's tile.
    place: Option<(u16, Point)>,
    turn: u32,
    /// With its turn, as the same attack may come twice running.
    peril: Option<(u32, Text)>,
    notice: Option<Text>,
    /// The nearest threat's offset from the hero, and its name.
    threat: Option<(Point, Text)>,
    prompt: Option<Text>,
    cursor: Option<Point>,
    card: Option<Card>,
    panels: Vec<Card>,
}

/// Serials of different logs cannot be compared.
#[derive(PartialEq, Eq)]
struct LogId {
    title: Text,
    seed: u64,
    ruleset: &'static str,
}

impl Narrator {
    pub fn take(&mut self) -> Vec<String> {
        std::mem::take(&mut self.pending)
    }

    /// A replay or a past run, shown over a game, may have an earlier part of the same log.
    pub fn follow_screen(&mut self, place: usize) {
        if self.screen.replace(place).is_some_and(|before| before != place) {
            self.log = None;
        }
    }

    pub fn follow_log(&mut self, scene: &Scene, game: Option<&dyn Game>) {
        let (Some(newest), Some(game)) = (scene.log.first(), game) else { return };
        let status = game.status();
        let id = LogId { title: scene.title.clone(), seed: status.seed.value(), ruleset: status.ruleset.id };
        let last_spoken =
            self.log.take().filter(|log| log.0 == id && log.1 <= newest.serial).map(|log| log.1);
        self.log = Some((id, newest.serial));
        // Another run has other surroundings, even on a floor of the same number.
        if std::mem::replace(&mut self.turn, status.turn) > status.turn || last_spoken.is_none() {
            self.place = None;
        }
        let messages = match last_spoken {
            Some(serial) => messages_after(Some(serial), &scene.log, game),
            None => scene.log.iter().take(RECAP).rev().cloned().collect(),
        };
        messages.iter().for_each(|message| self.say(&message.text));
        self.messages.extend(messages.into_iter().map(|message| message.text));
    }

    /// All but the log, the most urgent first. `sighted` is from [`AutoMover::follow`], and `notice` is the
    /// Scene's if it is worth hearing.
    pub fn follow(
        &mut self,
        scene: &Scene,
        auto_mover: Option<&AutoMover>,
        sighted: Option<Text>,
        notice: Option<&Text>,
        look: &dyn Fn(Point) -> String,
    ) {
        let prompt = changed(&mut self.prompt, &scene.prompt);
        let save_label = changed(&mut self.save_label, &scene.save_label);
        let ribbon = changed(&mut self.ribbon, &scene.ribbon);
        let banner =
            changed(&mut self.banner, &scene.banner).into_iter().flat_map(|it| [it.heading, it.text]);
        self.say_all(ribbon.into_iter().chain(banner).chain(prompt).chain(save_label));
        self.follow_stats(scene);

        let floor = auto_mover.and_then(AutoMover::floor);
        let peril = floor.and_then(|floor| Some((self.turn, floor.peril.clone()?)));
        let peril = changed(&mut self.peril, &peril);
        self.say_all(peril.map(|(_, words)| words));
        let mut named_tiles = floor.map(|floor| self.follow_place(floor)).unwrap_or_default();
        let notice = changed(&mut self.notice, &notice.cloned()).filter(|it| Some(it) != sighted.as_ref());
        for text in sighted.into_iter().chain(notice) {
            let subject = auto_mover.and_then(|it| it.stop_behind(&text)?.subject);
            if subject.is_none_or(|tile| !named_tiles.contains(&tile)) {
                self.say(&text);
                named_tiles.extend(subject);
            }
        }
        if let Some(floor) = floor {
            self.follow_threat(floor, &named_tiles);
            let forecast = changed(&mut self.forecast, &forecasts::of_nearest_threat(scene, floor));
            self.say_all(forecast);
        }

        self.follow_panels(scene);
        self.follow_cursor(scene, floor.is_none(), look);
        self.follow_card(scene.card.as_ref());
        self.messages.clear();
    }

    /// Reads whatever is open again, however long it is.
    pub fn recite(&mut self, scene: &Scene) {
        self.say_all(&scene.ribbon);
        match &scene.card {
            Some(card) => self.say_all(cards::read(card, Length::Whole)),
            None => self.say_all(scene.panels.iter().flat_map(cards::read_panel)),
        }
    }

    fn follow_stats(&mut self, scene: &Scene) {
        // Before a run, the stats are placeholders without numbers.
        if let Some(vital) = scene.stats.iter().find(|stat| stat.bar.is_some() && !stat.numbers.is_empty())
            && self.vital.replace(vital.numbers.clone()).as_ref() != Some(&vital.numbers)
        {
            self.say(&words::stat(vital));
        }
        // The alarm is lowered while a card is open, which is no reason to speak it again.
        if scene.card.is_some() && scene.warning.is_none() {
            return;
        }
        let dangers = scene.stats.iter().filter(|it| it.kind == StatKind::Figure && it.tone == Tone::Danger);
        let key = |stat: &Stat| (stat.id, stat.value.clone());
        let before = std::mem::replace(&mut self.dangers, dangers.clone().map(key).collect());
        self.say_all(dangers.filter(|stat| !before.contains(&key(stat))).map(words::stat));
        let banners = [changed(&mut self.warning, &scene.warning), changed(&mut self.alarm, &scene.alarm)];
        self.say_all(banners.into_iter().flatten());
    }

    /// The surroundings on a new floor, and after that only what is underfoot. Returns the tiles named.
    fn follow_place(&mut self, floor: &KnownFloor) -> Vec<Point> {
        match self.place.replace((floor.number, floor.hero)) {
            Some((number, hero)) if number == floor.number => {
                let underfoot = floor.sights.iter().filter(|it| it.at == floor.hero && it.at != hero);
                self.say_all(underfoot.map(|sight| words::sight(floor, sight)));
                Vec::new()
            }
            _ => {
                if floor.monsters().next().is_some() {
                    self.say(&words::monsters(floor));
                }
                self.say(&words::things(floor));
                floor.sights.iter().filter(|sight| words::is_listed(floor, sight)).map(|it| it.at).collect()
            }
        }
    }

    /// Where the nearest threat is, whenever that changes.
    fn follow_threat(&mut self, floor: &KnownFloor, named_tiles: &[Point]) {
        let threat = words::nearest_threat(floor);
        let has_changed =
            changed(&mut self.threat, &threat.map(|it| (it.at - floor.hero, it.name.clone()))).is_some();
        if let Some(threat) = threat.filter(|threat| has_changed && !named_tiles.contains(&threat.at)) {
            self.say(&words::sight(floor, threat));
        }
    }

    fn follow_panels(&mut self, scene: &Scene) {
        if scene.card.is_none() {
            let before = std::mem::replace(&mut self.panels, scene.panels.clone());
            self.say_all(scene.panels.iter().filter(|it| !before.contains(it)).flat_map(cards::read_panel));
        }
    }

    /// A game's own cursor, as when aiming. The [`AutoMover`] gives notices of its cursor.
    fn follow_cursor(&mut self, scene: &Scene, is_the_games: bool, look: &dyn Fn(Point) -> String) {
        let Some(board) = &scene.board else { return };
        let aim = board.cursor.zip(board.player).filter(|_| is_the_games);
        let has_moved = changed(&mut self.cursor, &aim.map(|(cursor, hero)| cursor - hero)).is_some();
        if let Some((cursor, hero)) = aim.filter(|_| has_moved) {
            // A game that names the tile in its prompt has just done so.
            let name = if self.pending.is_empty() { look(cursor + board.origin) } else { "Cursor".into() };
            self.say(&format!("{name}, {}", words::bearing(hero, cursor)));
        }
    }

    fn follow_card(&mut self, card: Option<&Card>) {
        if card == self.card.as_ref() {
            return;
        }
        let before = std::mem::replace(&mut self.card, card.cloned());
        let Some(card) = card else { return };
        let mut sentences = if self.has_focus && !card.is_painted {
            cards::changes_beside_focus(before.as_ref().filter(|before| !before.is_painted), card)
        } else {
            cards::changes(before.as_ref(), card)
        };
        // The card of a death may quote the messages that have just been spoken, one or two to a line.
        let quotes = self.messages.windows(1).chain(self.messages.windows(2));
        sentences.retain(|sentence| quotes.clone().all(|quote| quote.join(" ") != *sentence));
        self.say_all(sentences);
    }

    fn say_all(&mut self, sentences: impl IntoIterator<Item = impl AsRef<str>>) {
        sentences.into_iter().for_each(|sentence| self.say(sentence.as_ref()));
    }

    /// Adds the pauses that speech needs: screen readers make none at a separator, or without a full stop.
    fn say(&mut self, sentence: &str) {
        let sentence = sentence.trim().replace(Legend::SEPARATOR, ", ");
        if self.pending.len() < MOST_PENDING && !sentence.is_empty() {
            let stop = if sentence.ends_with(['.', '!', '?', ':', '”', '…']) { "" } else { "." };
            self.pending.push(sentence + stop);
        }
    }
}

/// Remembers `now`, and returns it if it differs from what was remembered.
fn changed<T: Clone + PartialEq>(remembered: &mut Option<T>, now: &Option<T>) -> Option<T> {
    if remembered == now {
        return None;
    }
    remembered.clone_from(now);
    now.clone()
}
