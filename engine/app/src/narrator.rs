//! What changed between two Scenes, in a few words, for those who listen.
//!
//! Invariant: each message of the log is told once, however many read alike.

mod cards;

use crate::auto_mover::words;
use cards::Length;
use stairwell_scene::{Card, Game, KnownFloor, Line, Point, Scene, Stat, StatKind, Text, Tone};

#[derive(Default)]
pub(crate) struct Narrator {
    /// The messages that were on show, and the title of their game.
    told: (Vec<Line>, Text),
    save_label: Option<Text>,
    vital: Option<Text>,
    /// Those that are told when they come, and not again while they stay.
    conditions: Vec<String>,
    /// The floor's number, and the hero's tile.
    place: Option<(u16, Point)>,
    turn: u32,
    notice: Option<Text>,
    threat: Option<String>,
    prompt: Option<Text>,
    cursor: Option<Point>,
    card: Option<Card>,
    panels: Vec<Card>,
    pending: Vec<String>,
    /// The host moves a focus through cards, so a screen reader already says some of each.
    pub has_focus: bool,
}

/// A host that never listens must not make it grow.
const SENTENCES_KEPT: usize = 2000;
/// Of a log that is met for the first time.
const RECAP: usize = 2;

impl Narrator {
    pub fn take(&mut self) -> Vec<String> {
        std::mem::take(&mut self.pending)
    }

    /// A turn can bring more messages than a Scene shows, and then the `game` is asked for the rest.
    pub fn follow_log(&mut self, scene: &Scene, game: Option<&dyn Game>) {
        if scene.log.is_empty() {
            return;
        }
        let (told, title) = std::mem::replace(&mut self.told, (scene.log.clone(), scene.title.clone()));
        let turn = game.map_or(0, |game| game.status().turn);
        // Another run has other surroundings, even on a floor of the same number.
        if std::mem::replace(&mut self.turn, turn) > turn || title != scene.title {
            self.place = None;
        }
        let fresh = |log: &[Line]| log.iter().position(|line| told.contains(line));
        let mut tell =
            |log: &[Line], count| log.iter().take(count).rev().for_each(|line| self.say(&line.text));
        if title != scene.title {
            tell(&scene.log, RECAP);
        } else if let Some(count) = fresh(&scene.log) {
            tell(&scene.log, count);
        } else {
            let whole = game.map(Game::log).unwrap_or_default();
            match fresh(&whole) {
                Some(count) => tell(&whole, count),
                None => tell(&scene.log, usize::MAX),
            }
        }
    }

    /// All but the log, the most pressing first. `news` is the guide's, and `notice` the Scene's if it is worth hearing.
    pub fn follow(
        &mut self,
        scene: &Scene,
        floor: Option<&KnownFloor>,
        news: Option<Text>,
        notice: Option<&Text>,
        look: &dyn Fn(Point) -> String,
    ) {
        if std::mem::replace(&mut self.prompt, scene.prompt.clone()) != scene.prompt {
            scene.prompt.iter().for_each(|prompt| self.say(prompt));
        }
        if std::mem::replace(&mut self.save_label, scene.save_label.clone()) != scene.save_label {
            scene.save_label.iter().for_each(|label| self.say(label));
        }
        self.follow_stats(scene);
        floor.iter().for_each(|floor| self.follow_place(floor));
        let before = std::mem::replace(&mut self.notice, notice.cloned());
        let notice = notice.filter(|_| self.notice != before);
        news.iter().chain(notice).for_each(|news| self.mention(news));
        floor.iter().for_each(|floor| self.follow_threat(floor));
        self.follow_panels(scene);
        self.follow_cursor(scene, floor.is_none(), look);
        self.follow_card(scene.card.as_ref());
    }

    /// Reads whatever is open again, however long it is.
    pub fn recite(&mut self, scene: &Scene) {
        match &scene.card {
            Some(card) => self.say_all(cards::read(card, Length::Whole)),
            None => scene.panels.iter().for_each(|panel| self.say_all(cards::read_panel(panel))),
        }
    }

    fn follow_stats(&mut self, scene: &Scene) {
        // Before a run there is no log, and the figures are only placeholders.
        let vital = scene.stats.iter().find(|stat| stat.bar.is_some() && !scene.log.is_empty());
        if let Some(stat) = vital.filter(|stat| self.vital.as_ref() != Some(&stat.value)) {
            self.say(&words::stat(stat));
            self.vital = Some(stat.value.clone());
        }
        let is_dire = |stat: &&Stat| stat.kind == StatKind::Figure && stat.tone == Tone::Danger;
        let dire = scene.stats.iter().filter(is_dire).map(words::stat);
        let banners = scene.warning.iter().chain(&scene.alarm).map(Text::to_string);
        // The alarm is lowered while a card is open, which is no reason to tell of it again.
        if scene.card.is_none() || scene.warning.is_some() {
            let before = std::mem::replace(&mut self.conditions, dire.chain(banners).collect());
            self.say_all(self.conditions.iter().filter(|it| !before.contains(it)).cloned().collect());
        }
    }

    /// The surroundings on a new floor, and after that only what is underfoot.
    fn follow_place(&mut self, floor: &KnownFloor) {
        match self.place.replace((floor.number, floor.hero)) {
            Some((number, hero)) if number == floor.number => {
                let underfoot =
                    floor.sights.iter().filter(|sight| sight.at == floor.hero && sight.at != hero);
                underfoot.for_each(|sight| self.mention(&words::sight(floor, sight)));
            }
            _ => {
                floor.monsters().take(1).for_each(|_| self.say(&words::monsters(floor)));
                self.say(&words::things(floor));
            }
        }
    }

    /// Where the nearest threat is, whenever that changes.
    fn follow_threat(&mut self, floor: &KnownFloor) {
        let threat = words::nearest_threat(floor);
        let told = threat.map(|threat| words::sight(floor, threat));
        if std::mem::replace(&mut self.threat, told.clone()) != told
            && let (Some(threat), Some(told)) = (threat, told)
        {
            let bearing = format!(" {}.", words::bearing(floor.hero, threat.at));
            if !self.pending.iter().any(|said| said.contains(&*threat.name) && said.contains(&bearing)) {
                self.say(&told);
            }
        }
    }

    fn follow_panels(&mut self, scene: &Scene) {
        if scene.card.is_none() {
            let before = std::mem::replace(&mut self.panels, scene.panels.clone());
            let opened = scene.panels.iter().filter(|panel| !before.contains(panel));
            opened.for_each(|panel| self.say_all(cards::read_panel(panel)));
        }
    }

    /// A game's own cursor, as when aiming. The guide tells of its own.
    fn follow_cursor(&mut self, scene: &Scene, is_the_games: bool, look: &dyn Fn(Point) -> String) {
        let Some(board) = &scene.board else { return };
        let aim = board.cursor.zip(board.player).filter(|_| is_the_games);
        let before = std::mem::replace(&mut self.cursor, aim.map(|(cursor, hero)| cursor - hero));
        if let Some((cursor, hero)) = aim.filter(|_| self.cursor != before) {
            // A game that names the tile in its log has just done so.
            let name = if self.pending.is_empty() { look(cursor + board.origin) } else { "Cursor".into() };
            self.say(&format!("{name}, {}", words::bearing(hero, cursor)));
        }
    }

    fn follow_card(&mut self, card: Option<&Card>) {
        if card != self.card.as_ref() {
            let before = std::mem::replace(&mut self.card, card.cloned());
            let mut sentences = match card {
                Some(card) if self.has_focus && !card.is_painted => {
                    cards::changes_beside_focus(before.as_ref().filter(|before| !before.is_painted), card)
                }
                Some(card) => cards::changes(before.as_ref(), card),
                None => Vec::new(),
            };
            // The card of a death may quote the messages that have just been told.
            let said = format!(" {} ", self.pending.join(" "));
            sentences.retain(|sentence| !sentence.ends_with('.') || !said.contains(&format!(" {sentence} ")));
            self.say_all(sentences);
        }
    }

    /// Unless it has just been said.
    fn mention(&mut self, sentence: &str) {
        if !self.pending.iter().any(|said| said.contains(sentence)) {
            self.say(sentence);
        }
    }

    fn say_all(&mut self, sentences: Vec<String>) {
        sentences.iter().for_each(|sentence| self.say(sentence));
    }

    fn say(&mut self, sentence: &str) {
        let sentence = sentence.trim().replace(" · ", ", ");
        if self.pending.len() < SENTENCES_KEPT && !sentence.is_empty() {
            let stop = if sentence.ends_with(['.', '!', '?', ':', '”']) { "" } else { "." };
            self.pending.push(sentence + stop);
        }
    }
}
