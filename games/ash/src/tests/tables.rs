//! Makes `docs/ash-wild-tables.md` from the content.

use crate::content::{BLAST_POWER, Class, Effect, Figures, Loot, Revision};
use crate::text::wild;
use stairwell_reference::{assert_page_is, table};
use strum::VariantArray;

const REMAKE: &str = "INSTA_UPDATE=always cargo test -p stairwell-ash";

#[test]
fn the_tables_in_the_docs_are_the_contents() {
    let rules = Revision::WILD.rules();
    let survivors = Class::VARIANTS.iter().map(|class| {
        let (Figures { hp, attack, defense, .. }, trick) = (class.figures(), class.trick());
        let [hp, attack, defense, kills] =
            [hp, attack, defense, trick.kills_to_ready().into()].map(|it| it.to_string());
        [class.name().into(), hp, attack, defense, format!("{} {}", trick.name(), wild::trick(trick)), kills]
    });
    let potions = Effect::VARIANTS.iter().map(|&effect| [effect.name().into(), wild::effect(effect)]);
    let enemies = rules.breeds.iter().map(|breed| {
        let species = breed.species;
        let habit = match breed.hunger_bite {
            0 => wild::habit(species).into(),
            hunger => format!("{}, by {hunger}%", wild::habit(species)),
        };
        [
            format!("`{}`", species.glyph()),
            species.name().into(),
            breed.first_floor.to_string(),
            format!("{}%", breed.hp_percent),
            habit,
        ]
    });
    let floors = (1..=rules.last_floor.unwrap()).map(|floor| {
        let lying =
            |loot| rules.loot.iter().filter(|it| it.0 == loot && floor.is_multiple_of(it.1)).count() as u16;
        let (count, attack) =
            (rules.enemy_count.on(floor).min(rules.most_enemies), rules.enemy_attack.on(floor));
        let (hp, xp) = (rules.enemy_hp.on(floor), rules.enemy_xp.on(floor));
        [floor, count, hp, attack, attack * BLAST_POWER, xp, lying(Loot::Potion), lying(Loot::Scroll)]
            .map(|it| it.to_string())
    });
    let sections = [
        format!(
            "# Wild Ash: tables\n\nThe figures of [Wild Ash](ash-wild.md). `{REMAKE}` makes this page from the content.\n"
        ),
        table(
            "Survivors",
            ["class", "HP", "attack", "defense", "trick", "kills until it is ready again"],
            survivors,
        ),
        table("Potions", ["potion", "what it does"], potions),
        table("Enemies", ["glyph", "enemy", "from floor", "HP, as a share of a rat's", "habit"], enemies),
        table(
            "Floors",
            ["floor", "enemies", "a rat's HP", "attack", "blast", "XP for a kill", "potions", "scrolls"],
            floors,
        ),
    ];
    assert_page_is("ash-wild-tables.md", &sections.join("\n"), REMAKE);
}
