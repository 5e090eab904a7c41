//! `settings.toml` as people type it.

use crate::player::Player;
use crate::settings::{at_settings, store_with};
use crate::test_store::TestStore;
use proptest::prelude::*;

const SAMPLE: &str = include_str!("../samples/settings.toml");

/// What the first card says is wrong, if anything.
fn faults(file: impl AsRef<[u8]>) -> Vec<String> {
    let card = Player::launch(&store_with(file), None, None).app.scene().card.unwrap();
    card.paragraphs().skip(1).filter(|_| card.heading == "Check your settings").map(String::from).collect()
}

/// All that the screens of settings and keys show.
fn in_force(file: impl AsRef<[u8]>) -> String {
    let mut player = at_settings(&store_with(file));
    let mut shown = player.card();
    player.choose("Change keys");
    for game in ["Ash", "FlipRogue", "Deathward"] {
        player.choose_game(game);
        shown += &player.card();
        player.tap("Escape");
    }
    shown
}

fn after_choosing(row: &str, file: impl AsRef<[u8]>) -> Vec<u8> {
    let store = store_with(file);
    at_settings(&store).choose(row);
    store.get("settings.toml")
}

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn a_file_that_has_its_own_use_for_onwards_key_keeps_it() {
    let file = "[keys.deathward]\nrest = \"r\"\n";
    assert_eq!(faults(file), [""; 0]);
    let mut player = Player::in_run(&store_with(file), "deathward", Some("1"));
    player.tap("r");
    assert_eq!(player.app.scene().notice.unwrap(), "You are unhurt.");
    assert!(in_force(file).contains("Onward"));
}

#[test]
fn the_sample_and_the_manuals_example_read_clean() {
    let manual = include_str!("../../../../docs/settings.md");
    let example = manual.split("```toml").nth(1).and_then(|rest| rest.split("```").next()).unwrap();
    assert_eq!([faults(SAMPLE), faults(example)], [[""; 0]; 2]);

    let mut player = at_settings(&store_with(SAMPLE));
    let rows =
        ["Warn of low health", "Warn of harmful steps", "Volume", "Text size", "High contrast", "Key preset"];
    assert_eq!(rows.map(|row| player.badge(row)), ["off", "on", "35%", "125%", "on", "vi"]);
    player.choose("Change keys");
    player.choose_game("Ash");
    let rows = ["Up", "Attack", "Drink a potion", "Explore"];
    assert_eq!(rows.map(|row| player.badge(row)), ["Up or K", "X", "Q or Shift+P", "Tab"]);
}

#[test]
fn with_no_file_ashs_legend_names_its_default_keys() {
    let legend = Player::in_run(&TestStore::default(), "ash", None).app.scene().legend;
    assert_eq!(
        legend.to_string(),
        "Keyboard: arrows/WASD move · Space wait · F attack · P potion · R restart"
    );
}

#[test]
fn the_manual_names_every_action() {
    let manual = include_str!("../../../../docs/keys.md");
    let modes = stairwell_catalogue::GAMES.iter().flat_map(|factory| factory.info().modes);
    for binding in modes.flat_map(|mode| mode.bindings()).filter(|binding| !binding.keys[0].shift) {
        let name = binding.name.trim_end_matches(|it: char| it.is_ascii_digit());
        assert!(manual.contains(&format!("`{name}")), "{name}");
    }
}

#[test]
fn a_file_reads_the_same_however_it_was_typed_and_saved() {
    let sectionless = ["[warnings]", "[sound]", "[display]", "[keys]"]
        .iter()
        .fold(SAMPLE.to_owned(), |text, section| text.replace(section, ""));
    let variants: [Vec<u8>; 12] = [
        SAMPLE.replace(" =", "\u{a0}=").replace('\n', "\n\u{a0}").into(),
        format!("\u{feff}{SAMPLE}").into(),
        SAMPLE.replace('\n', "\r\n").into(),
        SAMPLE.replace('\n', "\r").into(),
        SAMPLE.to_uppercase().into(),
        SAMPLE.replace("\"vi\"", "vi").replace("text-size", "Text size").replace("w-h", "w_h").into(),
        SAMPLE.replace("[\"q\", ", "[\n  \"q\", # quaff\n  ").into(),
        (SAMPLE.replace("volume", "# volume") + "volume = 35%\n[sound]").into(),
        SAMPLE.replace("[keys.ash]\nattack = \"x\"", "ash = { attack = \"x\" }\n[ash]").into(),
        sectionless.into(),
        [b"# caf\xe9\n", SAMPLE.as_bytes()].concat(),
        utf16(SAMPLE),
    ];
    let clean = in_force(SAMPLE);
    for variant in variants {
        let told = String::from_utf8_lossy(&variant);
        assert_eq!(faults(&variant), [""; 0], "{told}");
        assert_eq!(in_force(&variant), clean, "{told}");
    }
}

#[test]
fn a_fault_is_told_with_its_line_and_its_likely_fix_and_the_rest_is_used() {
    for (lines, told) in [
        ("volme = 20", "Line 2: there is no setting or action \"volme\" here. Did you mean \"volume\"?"),
        ("contrast = true", "Did you mean \"high-contrast\"?"),
        (
            "[keys.ash]\natack = 'x'",
            "Line 3: there is no setting or action \"atack\" here. Did you mean \"attack\"?",
        ),
        ("[keys.ash]\nkodex = 'x'", "Remove the line"),
        ("[keys.ahs]\nwait = 'x'", "Line 2: there is no section \"ahs\". Did you mean \"ash\"?"),
        ("volume = 150", "Line 2: volume cannot be \"150\". Use a whole number from 0 to 100."),
        ("volume = 0.5", "from 0 to 100"),
        ("preset = 'vim'", "Did you mean \"vi\"?"),
        ("high-contrast = 'auto'", "Use \"system\" or \"on\" or \"off\"."),
        ("attack = 'Spacebar'", "Line 2: \"Spacebar\" is not a key. Did you mean \"Space\"?"),
        ("attack = 'Ctrl+x'", "Use a character or a name"),
        ("attack = []", "attack needs a key"),
        ("attack = 'Escape'", "Line 2: Esc cannot be given another use."),
        ("attack = 'p'", "P would be both attack and potion."),
        ("attack = 'x'\npotion = 'X'", "Line 3: in Dungeon of Ash, X would be both potion and attack."),
        ("kodex = 'Shift+w'", "Shift+W would be both kodex and up."),
        ("volume = 1\nVolume = 2", "Line 3: volume is also set on line 2."),
        ("volume: 20", "Line 2: cannot read volume: 20. Did you mean volume = \"20\"?"),
        ("preset = \"vi", "Did you mean preset = \"vi\"?"),
        ("preset = “vi”", "Did you mean preset = \"vi\"?"),
        ("attack = ;", "Did you mean attack = \";\"?"),
        ("attack = ['x'", "Write a list as"),
        ("volume =", "The value is missing."),
        ("[display", "Line 2: cannot read [display. Did you mean [display]?"),
        ("// quiet", "A comment starts with #."),
    ] {
        let file = format!("# Mine\r\n{lines}\r\ntext-size = 150\r\n");
        let faults = faults(&file);
        assert!(matches!(faults.as_slice(), [only] if only.contains(told)), "{lines}: {faults:?}");

        let store = store_with(&file);
        let player = Player::in_run(&store, "ash", None);
        assert_eq!((player.app.scene().text_size, store.get("settings.toml")), (150, file.into_bytes()));
    }
}

#[test]
fn text_from_the_file_is_shown_printable_and_cut_short() {
    let long = "x".repeat(3000);
    let faults =
        faults(format!("\u{1b}[2J{long}\nvolume = \"\\u001b]0;{long}\"\n[\"\\u202e{long}\"]\n{long} = 1"));
    assert_eq!(faults.len(), 3);
    assert!(
        faults.iter().all(|fault| fault.len() < 200 && !fault.contains(['\u{1b}', '\u{202e}'])),
        "{faults:?}"
    );
}

#[test]
fn a_change_touches_only_its_value() {
    let windows = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n").to_uppercase());
    let louder = SAMPLE.replace("35", "40");
    assert_eq!(after_choosing("Volume", SAMPLE), louder.as_bytes());
    assert_eq!(after_choosing("Volume", windows(SAMPLE)), windows(&louder).as_bytes());
    assert_eq!(after_choosing("Volume", utf16(SAMPLE)), format!("\u{feff}{louder}").as_bytes());
    let loose = |volume| {
        format!(
            "[sound]\n\u{a0}Text size\u{a0}= 125%\n[keys]\npreset = vi # mine\n[sound]\nvolume = {volume} # low\n"
        )
    };
    assert_eq!(after_choosing("Volume", loose("35%")), loose("40").as_bytes());
}

#[test]
fn a_key_that_is_not_in_utf8_is_reported_and_not_bound() {
    assert_eq!(faults(b"attack = '\xe9'"), ["Line 1: its key cannot be read. Save the file as UTF-8."]);
}

#[test]
fn a_file_that_is_mostly_not_toml_is_refused_whole() {
    assert_eq!(faults("!\n".repeat(201)), ["None of it was used: more than 200 of its lines are not TOML."]);
}

#[test]
fn a_new_setting_joins_its_section_or_starts_one() {
    for (before, after) in [
        (
            "[Sound] # mine\r\n\r\n# Eyes\r\n[display]",
            "[Sound] # mine\r\nvolume = 80\r\n\r\n# Eyes\r\n[display]",
        ),
        (
            "[keys.ash]\nattack = 'x'\n[display]\n[keys]\n# wait = 'q'\n",
            "[keys.ash]\nattack = 'x'\n[display]\n[keys]\n# wait = 'q'\n\n[sound]\nvolume = 80\n",
        ),
        ("# Mine", "# Mine\n\n[sound]\nvolume = 80"),
        ("text-size = 75 # small\n", "text-size = 75 # small\n\n[sound]\nvolume = 80\n"),
    ] {
        assert_eq!(String::from_utf8(after_choosing("Volume", before)).unwrap(), after);
    }
}

#[test]
fn a_section_that_only_its_subsection_implied_starts_at_the_end() {
    let before = "[keys.ash]\nattack = 'x'\n[sound]\n";
    let after = after_choosing("Key preset", before);
    assert_eq!(String::from_utf8(after).unwrap(), format!("{before}\n[keys]\npreset = \"vi\"\n"));
}

#[test]
fn what_was_typed_while_the_game_ran_is_kept() {
    let store = TestStore::default();
    let mut player = at_settings(&store);
    store.put("settings.toml", b"# Later\nvolume = 1\nsparkle = true\n");
    player.choose("Volume");
    assert_eq!(store.get("settings.toml"), b"# Later\nvolume = 80\nsparkle = true\n");
}

#[test]
fn a_file_that_cannot_be_parsed_or_written_is_left_alone_and_the_change_lasts_the_session() {
    let huge = "#".repeat(32 * 1024 + 1);
    assert_eq!(faults(&huge), ["None of it was used: settings.toml may be no larger than 32 KB."]);
    for (file, is_full, cause) in [
        (b"\n[sound".as_slice(), false, "line 2 of settings.toml cannot be read"),
        (b"# caf\xe9", false, "settings.toml must be saved as UTF-8"),
        (huge.as_bytes(), false, "settings.toml may be no larger than 32 KB"),
        (b"", true, "the store is full"),
    ] {
        let store = store_with(file);
        store.full.set(is_full);
        let mut player = at_settings(&store);
        player.choose("Volume");
        player.assert_card_says(&format!("This lasts only until you leave Stairwell: {cause}."));
        assert_eq!((player.app.volume(), store.get("settings.toml")), (80, file.into()));
    }
}

proptest! {
    #[test]
    fn whatever_is_in_the_file_a_change_is_kept_or_the_file_is(
        file in r#"(volume|attack|keys|ash|sound|[\[\]{}=.,#"' \n\r\\é\u{feff}x7]| = ){0,30}"#
    ) {
        let after = after_choosing("Volume", &file);
        let volume = |file: &[u8]| Player::launch(&store_with(file), None, None).app.volume();
        prop_assert!(after == file.as_bytes() || volume(&after) > volume(file.as_bytes()));
    }
}
