//! Each screen, whole, as text.

use super::*;
use stairwell_scene::{Block, Scene};

fn text(scene: Scene) -> String {
    let mut lines = vec![scene.title.to_string(), scene.subtitle.to_string()];
    let rows = scene.board.iter().flat_map(|board| board.lines());
    lines.extend(rows.filter(|row| !row.trim().is_empty()).map(|row| format!("|{row}|")));
    for stat in &scene.stats {
        let bar = stat.bar.map(|bar| format!(", {:?} bar {}/{}", bar.tone, bar.filled, bar.of));
        lines.push(format!("{}: {} ({:?}{})", stat.label, stat.value, stat.tone, bar.unwrap_or_default()));
    }
    lines.extend(scene.log.iter().map(|line| format!("{}. {} ({:?})", line.serial, line.text, line.tone)));
    lines.push(scene.buttons().map(|button| format!("[{}]", button.label)).collect());
    lines.push(scene.legend.hints.iter().map(|hint| format!("<{}>", hint.label)).collect());
    if let Some(card) = &scene.card {
        lines.push(format!("== {} ({:?}) ==", card.heading, card.tone));
        for block in &card.blocks {
            match block {
                Block::Text(text, tone) => lines.push(format!("{text} ({tone:?})")),
                Block::Choices(choices) => lines.extend(choices.iter().map(|choice| {
                    let cursor = if choice.selected { '>' } else { ' ' };
                    format!("{cursor} [{}] {}", choice.label, choice.detail).trim_end().to_owned()
                })),
                Block::Tabs(tabs) => {
                    lines.push(tabs.iter().map(|tab| format!("({}: {})", tab.label, tab.selected)).collect())
                }
                other => panic!("Ash has no {other:?}"),
            }
        }
    }
    lines.join("\n")
}

#[test]
fn choosing() {
    insta::assert_snapshot!(text(before_run(Seed::from(7)).scene()));
}

#[test]
fn first_turn() {
    let mut game = before_run(Seed::from(7));
    game.press("3");
    insta::assert_snapshot!(text(game.scene()));
}

#[test]
fn after_a_fight() {
    let world = situation(&["", "#@r.>#"]).with_hero(|hero| (hero.hp, hero.xp, hero.hunger) = (9, 4, 15));
    let mut game = playing(world);
    for key in ["Space", "p", "f", "f", "p"] {
        game.press(key);
    }
    insta::assert_snapshot!(text(game.scene()));
}

#[test]
fn choosing_wild() {
    let mut game = before_run(Seed::from(7));
    game.press("ArrowRight");
    insta::assert_snapshot!(text(game.scene()));
}

#[test]
fn a_wild_fight() {
    let mut game = playing(crate::rules::situation::wild(&["", "#@..s%>#", "#.######", "#...w###"]));
    game.press("Space");
    insta::assert_snapshot!(text(game.scene()));
}

#[test]
fn dead() {
    insta::assert_snapshot!(text(on_death_card().scene()));
}
