//! The screen that the dots show, told again as a Scene.

use super::handheld::PALETTE;
use super::{Desk, LOG_LINES_SHOWN, cells, keys};
use crate::art::Frame;
use crate::content::{Class, Ruleset};
use crate::rules::{Ending, Hunger, Tiles, View};
use crate::screens::{Led, NAME, Screen, Tab};
use crate::words;
use stairwell_scene::{
    Bar, Block, Card, Choice, Dock, Lamp, Legend, Menu, Ornament, PlayArea, Rgb, Scene, Skin, Stat, Text,
    Tone, Typeface,
};

const SKIN: Skin = Skin {
    palette: &PALETTE,
    typeface: Typeface::Sans,
    ornament: Ornament::Rounded,
    play_area: Some(PlayArea {
        width: Frame::WIDTH as u16,
        height: Frame::HEIGHT as u16,
        frame: stairwell_scene::Frame::Handheld,
        dock: Dock::Below,
    }),
};
const TAB_NAMES: [&str; Tab::ALL.len()] = ["All", "Potions", "Scrolls", "Wands", "Gear"];

impl Desk {
    pub(super) fn describe(&self) -> Scene {
        let screen = self.pocket.screen();
        let mut scene = Scene {
            controls: keys::controls(),
            legend: Legend::new(keys::LEGEND),
            card: self.card(),
            lamp: lamp(self.pocket.led()),
            ..Scene::new(SKIN, NAME)
        };
        if let Some(view) = self.view().filter(|_| screen.is_in_run()) {
            let area = if screen == Screen::Map { Tiles::BOUNDS } else { view.window() };
            scene.board = Some(cells::board(view, area, self.pocket.cursor()));
            scene.stats = self.stats(view);
            scene.log = self.log.iter().take(LOG_LINES_SHOWN).cloned().collect();
            scene.prompt = self.prompt();
            (scene.monsters, scene.underfoot) = (cells::monsters(view), cells::underfoot(view));
        }
        scene
    }

    fn prompt(&self) -> Option<Text> {
        match self.pocket.screen() {
            Screen::Cursor(aim) => Some(self.pocket.prompt(aim).to_string().into()),
            Screen::Map => Some("The whole floor. Back returns to play.".into()),
            _ => None,
        }
    }

    fn card(&self) -> Option<Card> {
        let pocket = &self.pocket;
        let heading = Some(pocket.heading().to_string()).filter(|heading| !heading.is_empty())?;
        let mut card = Card { is_painted: true, ..Card::new(heading) };
        if let Screen::Inventory(current) = pocket.screen() {
            let tab =
                |(tab, name)| Choice { selected: tab == current, ..Choice::new(name, keys::choose_tab(tab)) };
            card.blocks.push(Block::Tabs(Tab::ALL.into_iter().zip(TAB_NAMES).map(tab).collect()));
        }
        let mut lines = Vec::new();
        pocket.read_text(&mut |line| lines.push(line.to_owned()));
        card.blocks
            .extend(self.paragraphs(lines).into_iter().map(|text| Block::Text(text.into(), Tone::Plain)));
        let choices = pocket.choices();
        if !choices.is_empty() {
            let row = |(row, &choice)| Choice {
                selected: row == pocket.row(),
                ..Menu::choice(row, pocket.label(choice).to_string())
                    .detail(pocket.detail(choice).to_string())
            };
            card.blocks.push(Block::Choices(choices.iter().enumerate().map(row).collect()));
        }
        if pocket.screen() == Screen::End {
            let has_won = self.view()?.ending() == Some(Ending::Won);
            card = card
                .toned(if has_won { Tone::Good } else { Tone::Danger })
                .note(format!("Seed {}", self.seed));
        }
        if matches!(pocket.screen(), Screen::Abandon(_)) {
            card = card.toned(Tone::Danger);
        }
        let footer: Vec<&str> = pocket.footer().into_iter().filter(|keys| !keys.is_empty()).collect();
        Some(if footer.is_empty() { card } else { card.note(footer.join(" · ")) })
    }

    /// Joins again the lines that were broken to fit the dots, and spells out a run's last figures.
    fn paragraphs(&self, lines: Vec<String>) -> Vec<String> {
        match self.pocket.screen() {
            Screen::Scores => lines.chunks(2).map(|entry| entry.join("  ")).collect(),
            Screen::Perk(_) | Screen::Topic(_) | Screen::Monster => {
                let mut paragraphs: Vec<String> = Vec::new();
                for line in lines {
                    match paragraphs.last_mut().filter(|_| line.starts_with(char::is_lowercase)) {
                        Some(last) => *last = format!("{last} {line}"),
                        None => paragraphs.push(line),
                    }
                }
                paragraphs
            }
            Screen::End => self.tally().into_iter().chain(lines.into_iter().skip(1)).collect(),
            _ => lines,
        }
    }

    fn tally(&self) -> Option<String> {
        let (floor, hero) = (self.view()?.floor(), self.view()?.hero());
        let place = self.pocket.rank().map(|rank| format!(" Rank {rank} in the high scores."));
        Some(format!("Floor {floor}, level {}, {} gold.{}", hero.level, hero.gold, place.unwrap_or_default()))
    }

    fn stats(&self, view: View) -> Vec<Stat> {
        let hero = view.hero();
        let health = if hero.is_low() { Tone::Danger } else { Tone::Good };
        let xp = match hero.next_level_at() {
            Some(next) => Stat::ratio(["xp", "next_level_xp"], "XP", hero.xp, next),
            None => Stat::count("xp", "XP", hero.xp),
        };
        let mut stats = vec![
            Stat::ratio(["hp", "max_hp"], "HP", hero.hp, hero.max_hp).with_bar(Bar {
                filled: hero.hp.into(),
                of: hero.max_hp.into(),
                tone: health,
            }),
            Stat::count("floor", "Floor", view.floor()),
            Stat::new("class", "Class", words::class(hero.class)),
            Stat::count("level", "Level", hero.level),
            xp,
            Stat::count("gold", "Gold", hero.gold),
            Stat::count("rations", "Rations", hero.rations),
        ];
        stats.extend(shots_label(hero.class).map(|label| Stat::count("shots", label, hero.shots)));
        stats.push(match (view.ending(), hero.hunger()) {
            (Some(_), _) => Stat::new("fate", "Fate", self.pocket.condition()).toned(Tone::Accent),
            (None, Hunger::Fed) => Stat::new("hunger", "Hunger", "Fed"),
            (None, _) => Stat::new("hunger", "Hunger", self.pocket.condition()).toned(Tone::Danger),
        });
        let engulfed = hero.is_engulfed().then_some("engulfed");
        let effects: Vec<&str> =
            engulfed.into_iter().chain(hero.statuses.iter().map(words::status)).collect();
        stats.extend(
            (!effects.is_empty()).then(|| Stat::new("effects", "Fx", effects.join(", ")).toned(Tone::Magic)),
        );
        stats.extend(
            view.hazard(hero.at).map(|it| Stat::new("air", "Air", words::hazard(it)).toned(Tone::Danger)),
        );
        stats.extend(
            (view.ruleset() == Ruleset::Wild)
                .then(|| Stat::new("rules", "Rules", words::ruleset(Ruleset::Wild))),
        );
        stats.extend(
            hero.has_orb.then(|| Stat::new("orb", "Orb", "carried").number("orb", 1).toned(Tone::Magic)),
        );
        stats
    }
}

fn lamp(led: Led) -> Option<Lamp> {
    let steady = |colour, meaning| Some(Lamp { colour: Rgb::hex(colour), ebb: None, meaning });
    match led {
        Led::Off => None,
        Led::Green => steady(0x3ddc5a, "All is well"),
        Led::Blue => steady(0x3d8bff, "Poisoned or slowed"),
        Led::Yellow => steady(0xffd21f, "Burning or starving"),
        Led::Red => {
            Some(Lamp { colour: Rgb::hex(0xff2a1f), ebb: Some(Rgb::hex(0x5a0f0b)), meaning: "Low on health" })
        }
    }
}

fn shots_label(class: Class) -> Option<&'static str> {
    match class {
        Class::Warrior => None,
        Class::Ranger => Some("Arrows"),
        Class::Mage => Some("Charges"),
    }
}
