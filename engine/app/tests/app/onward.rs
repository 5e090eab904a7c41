//! From the gate back to the corpse, in real dungeons.

use crate::explorer::Explorer;
use crate::player::PAUSE;
use stairwell_scene::{AssistCommand, Input, SightKind};

const ONWARD: Input = Input::Assist(AssistCommand::Onward);
const MOST_PRESSES: usize = 400;
const CORPSE_FLOOR: u16 = 3;

fn number(explorer: &Explorer, id: &str) -> Option<i64> {
    explorer
        .player
        .app
        .scene()
        .stats
        .into_iter()
        .flat_map(|it| it.numbers)
        .find(|it| it.0 == id)
        .map(|it| it.1)
}

/// Strikes back until no threat is in view. A wizard's healing keeps the hero alive.
fn fight(explorer: &mut Explorer) {
    while explorer.is_alive() && explorer.floor().monsters().any(|it| it.kind == SightKind::Threat) {
        explorer.press_on();
        if explorer.is_alive() && explorer.floor().health < 18 {
            explorer.use_shortcut("Wizard: heal");
        }
    }
}

/// At the gate, after a life that mapped the way to its death on [`CORPSE_FLOOR`].
fn second_life(seed: u64) -> Explorer {
    let mut explorer = Explorer::wizard(seed);
    for _ in 1..CORPSE_FLOOR {
        explorer.use_shortcut("Wizard: map the floor");
        explorer.use_shortcut("Wizard: go down a floor");
    }
    explorer.use_shortcut("Wizard: map the floor");
    explorer.use_shortcut("Wizard: fill the pack");
    while explorer.is_alive() {
        explorer.run(Input::Assist(AssistCommand::Explore));
        explorer.player.tap("Space");
        if explorer.is_alive() && explorer.floor().monsters().count() == 0 {
            explorer.press_on();
        }
    }
    explorer.player.wait(10 * PAUSE);
    explorer.player.begin_run();
    explorer
}

#[test]
fn one_key_and_the_fights_on_the_way_lead_from_the_gate_to_the_corpse() {
    for mut explorer in (1..=3).map(second_life) {
        let name = explorer.name.clone();
        assert_eq!(
            (explorer.player.status().floor, number(&explorer, "corpse_floor")),
            (1, Some(3)),
            "{name}"
        );
        let is_on_corpse = |it: &Explorer| {
            it.floor()
                .sights
                .iter()
                .any(|sight| sight.kind == SightKind::Corpse && sight.at == it.floor().hero)
        };
        let has_arrived = (0..MOST_PRESSES).any(|_| {
            fight(&mut explorer);
            explorer.player.tap("r");
            explorer.player.wait(100 * PAUSE);
            let notice = explorer.notice().to_lowercase();
            assert!(
                !notice.contains("stairs") && explorer.player.status().floor <= CORPSE_FLOOR,
                "{name}: {notice}"
            );
            if notice.starts_with("the only way") {
                explorer.press_on();
            }
            is_on_corpse(&explorer) || notice.ends_with("that step is up to you.")
        });
        assert!(has_arrived, "{name}: stalled on {:?}", explorer.notice());
    }
}

#[test]
fn the_button_shows_where_there_is_somewhere_to_go_and_the_menu_has_it_only_in_deathward() {
    let has_button = |it: &Explorer| it.player.app.scene().buttons().any(|button| button.input == ONWARD);
    let mut returning = second_life(1);
    assert!(has_button(&returning) && !has_button(&Explorer::wizard(1)));
    returning.use_shortcut(AssistCommand::Onward.label());
    assert!(returning.player.status().turn > 0);

    let mut ash = Explorer::new("ash", 1);
    ash.click(Input::Menu);
    assert!(ash.player.card().contains("Explore") && !ash.player.card().contains("Onward"));
}
