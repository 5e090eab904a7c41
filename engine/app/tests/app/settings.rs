//! The settings screen, and what each setting does.

use crate::player::{PAUSE, Player, games};
use crate::test_store::TestStore;
use stairwell_app::{App, Launch, Signal, System};
use stairwell_catalogue::find_game;
use stairwell_scene::{Block, Input, Light, Rgb, Surface, Tone, Viewport};
use stairwell_storage::Session;

impl Player {
    pub fn open_settings(&mut self) {
        self.after(PAUSE, Signal::Click(Input::Menu));
        if self.app.status().is_some() {
            self.choose("More");
        }
        self.choose("Settings");
    }

    pub fn badge(&self, label: &str) -> String {
        let card = self.app.scene().card.unwrap();
        card.choices().find(|choice| choice.label == label).unwrap().badge.to_string()
    }

    pub fn selected(&self) -> String {
        self.app.scene().card.unwrap().choices().find(|choice| choice.selected).unwrap().label.to_string()
    }
}

pub fn store_with(settings: impl AsRef<[u8]>) -> TestStore {
    let store = TestStore::default();
    store.put("settings.toml", settings.as_ref());
    store
}

pub fn at_settings(store: &TestStore) -> Player {
    let mut player = Player::launch(store, None, None);
    if player.card().starts_with("Check your settings") {
        player.tap("Enter");
    }
    player.open_settings();
    player
}

/// As WCAG defines it.
fn contrast(one: Rgb, other: Rgb) -> f64 {
    let linear = |channel: u8| match f64::from(channel) / 255.0 {
        level @ ..=0.04045 => level / 12.92,
        level => ((level + 0.055) / 1.055).powf(2.4),
    };
    let [one, other] =
        [one, other].map(|Rgb(r, g, b)| 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05);
    one.max(other) / one.min(other)
}

#[test]
fn a_row_goes_round_its_values_under_a_cursor_that_stays_and_the_next_start_has_them() {
    let store = TestStore::default();
    let mut player = at_settings(&store);
    (0..3).for_each(|_| player.tap("ArrowDown"));
    let sizes = [(); 7].map(|()| {
        player.tap("Enter");
        player.badge("Text size")
    });
    assert_eq!(sizes, ["125%", "150%", "175%", "200%", "75%", "100%", "125%"]);
    assert_eq!(player.selected(), "Text size");
    assert_eq!(Player::launch(&store, None, None).app.scene().text_size, 125);
}

#[test]
fn left_and_right_and_the_two_buttons_step_a_number_to_its_ends_and_a_word_round() {
    let mut player = at_settings(&store_with("[sound]\nvolume = 33\n"));
    (0..2).for_each(|_| player.tap("ArrowDown"));
    let volumes = ["ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowRight"].map(|key| {
        player.tap(key);
        player.badge("Volume")
    });
    assert_eq!((volumes, &*player.selected()), (["20%", "0%", "0%", "20%"].map(String::from), "Volume"));
    player.assert_card_says("Default: 60%");

    let contrasts = ["down", "down", "up", "up"].map(|way| {
        player.choose(&format!("High contrast {way}"));
        player.badge("High contrast")
    });
    assert_eq!(contrasts, ["off", "on", "off", "system"]);
    assert_eq!(player.selected(), "High contrast");
}

#[test]
fn a_reset_names_what_it_would_change_and_leaves_keys_and_comments() {
    let file = "# Mine\n[display]\ntext-size = 130\n[keys]\npreset = \"vi\"\n[keys.ash]\nrest = \"9\"\n";
    let store = store_with(file);
    let mut player = at_settings(&store);
    player.choose("Reset to defaults");
    player.assert_card_says("Text size: From 130% to 100%\nKey preset: From vi to WASD");
    player.choose("Keep them");
    assert_eq!(store.get("settings.toml"), file.as_bytes());

    ["Reset to defaults", "Reset"].into_iter().for_each(|label| player.choose(label));
    assert_eq!((player.app.scene().text_size, &*player.badge("Key preset")), (100, "WASD"));
    assert_eq!(store.get("settings.toml"), file.replace("130", "100").replace("vi", "wasd").as_bytes());
    player.choose("Reset to defaults");
    player.assert_card_says("Every setting has its default");
    ["Back", "Back"].into_iter().for_each(|label| player.choose(label));
    player.assert_card_says("More");
}

#[test]
fn the_volume_plays_a_sample_and_at_nothing_gives_no_tones() {
    let mut player = at_settings(&TestStore::default());
    let heard = [(); 3].map(|()| {
        player.choose("Volume");
        (player.app.volume(), player.app.take_sound().iter().any(|beat| beat.is_audible()))
    });
    assert_eq!(heard, [(80, true), (100, true), (0, false)]);
}

#[test]
fn contrast_and_motion_follow_the_system_until_they_are_set() {
    let mut player = at_settings(&TestStore::default());
    let mut seen = Vec::new();
    for _ in ["system", "on", "off"] {
        for asks in [false, true] {
            player.app.set_system(System { wants_contrast: asks, reduces_motion: asks, is_touch: false });
            let scene = player.app.scene();
            assert_eq!(scene.high_contrast, scene.reduced_motion);
            seen.push(scene.high_contrast);
        }
        player.choose("High contrast");
        player.choose("Reduced motion");
    }
    assert_eq!(seen, [false, true, true, true, false, false]);
}

#[test]
fn under_high_contrast_words_and_lit_cells_have_seven_to_one_and_pixels_are_brighter() {
    use Tone::{Accent, Danger, Good, Info, Magic, Muted, Plain};
    for game in games() {
        let mut player = Player::in_run(&store_with("high-contrast = true"), game, Some("1"));
        let scene = player.app.scene();
        let palette = scene.skin.palette;
        for tone in [Plain, Muted, Accent, Danger, Good, Info, Magic] {
            for ground in [palette.page, palette.panel, palette.control] {
                assert!(contrast(palette.tone(tone), ground) >= 7.0, "{tone:?} on {ground}");
            }
        }
        for cell in scene.board.unwrap().cells.iter().filter(|cell| cell.glyph != ' ') {
            let least = if cell.light == Light::Lit { 7.0 } else { 4.5 };
            assert!(contrast(cell.ink, cell.ground) >= least, "{game}: {cell:?}");
        }

        let pixels = |player: &mut Player| {
            let mut surface = Surface::new(1, 1);
            player.app.paint(&mut surface, Viewport::new(400, 300, 1.0), 60_000);
            surface.rgba().iter().filter(|&&channel| channel > 200).count()
        };
        assert!(
            pixels(&mut player) > pixels(&mut Player::in_run(&TestStore::default(), game, Some("1"))),
            "{game}"
        );
    }
}

#[test]
fn under_reduced_motion_a_death_is_neither_delayed_nor_typed_out() {
    let moves = |settings| {
        let session = Session::wizard(find_game("deathward").unwrap(), 1.into(), None, true).unwrap();
        let app = App::playing(
            Box::new(store_with(settings)),
            session,
            None,
            &Launch::new(stairwell_catalogue::GAMES),
        );
        let mut player = Player::of(app);
        for _ in 0..12 {
            player.after(PAUSE, Signal::Click(Input::Menu));
            player.choose("Wizard: go down a floor");
        }
        while player.app.scene().card.is_none() {
            assert!(player.now < 1000 * PAUSE, "the hero will not die");
            player.tap("o");
            player.wait(PAUSE);
            player.tap("Space");
        }
        let card = player.app.scene().card.unwrap();
        card.delay > 0 || card.blocks.iter().any(|block| matches!(block, Block::Typed(..)))
    };
    assert!(moves(""));
    assert!(!moves("reduced-motion = true"));
}
