//! `docs/fliprogue-tables.md` is made here, from the content tables and the game's own words.

use super::samples::{full_wand, known_charm, known_potion, known_scroll};
use crate::content::heroes::*;
use crate::content::items::*;
use crate::content::monsters::{self, Ability, SpeciesStats};
use crate::content::*;
use crate::rules::Thing;
use crate::text::{self, heroes::gear};
use stairwell_reference::{assert_page_is, table};
use strum::IntoEnumIterator;

const REMAKE: &str = "INSTA_UPDATE=always cargo test -p stairwell-fliprogue-core reference_tables";

#[test]
fn the_reference_tables_match_the_game() {
    let opening = format!(
        "# FlipRogue: tables\n\nThe figures behind [FlipRogue](fliprogue.md). A number after a status is its \
         turns.\n\nThis page is generated from the game's own tables:\n`{REMAKE}`.\n"
    );
    let page = [opening, classes(), levels(), perks(), bestiary(), potions(), scrolls(), wands(), charms()];
    assert_page_is("fliprogue-tables.md", &page.join("\n"), REMAKE);
}

fn list(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join("; ")
}

fn dose(Dose(status, turns): Dose) -> String {
    format!("{} {turns}", text::status(status))
}

fn label(thing: Thing) -> String {
    text::thing(thing).to_string()
}

fn shots(class: Class, count: u8) -> Option<String> {
    (count > 0).then(|| format!("{count} {}", if class == Class::Mage { "charges" } else { "arrows" }))
}

fn improved(class: Class, slot: Slot, plus: u8) -> String {
    format!("{} +{plus}", gear(class, slot))
}

fn classes() -> String {
    let rows = Class::iter().map(|class| {
        let it = class.stats();
        let [hp, strength, dexterity, intellect] =
            [it.hp, it.strength, it.dexterity, it.intellect].map(|figure| figure.to_string());
        let blow = format!("{BLOW} + {} + STR/{}", gear(class, Slot::Blade), it.strength_per_damage);
        let start = list([
            Some(improved(class, Slot::Offhand, STARTING_OFFHAND)),
            shots(class, it.shots),
            (it.shots_a_floor > 0).then(|| format!("{} more on each new floor", it.shots_a_floor)),
            it.knows_traps.then(|| "knows every trap".into()),
            it.knows_scrolls.then(|| "knows every scroll".into()),
        ]);
        [text::class(class).into(), hp, strength, dexterity, intellect, blow, start]
    });
    table("Classes", ["class", "HP", "STR", "DEX", "INT", "a blow does", "starts with"], rows)
        + &format!(
            "\nA shot does {SHOT} + Bow + DEX/{SKILL_PER_DAMAGE}, or {SHOT} + Staff + INT/{SKILL_PER_DAMAGE}. \
             Division rounds down.\nA monster's blow misses {EVASION_A_POINT}% of the time for each point of DEX \
             and of footwear.\n"
        )
}

fn levels() -> String {
    let gift = |level, class: Class| match level {
        FIRST_GIFT_LEVEL => {
            shots(class, class.stats().bonus_shots).unwrap_or(improved(class, Slot::Offhand, 1)) + "; a perk"
        }
        SECOND_GIFT_LEVEL => improved(class, class.stats().weapon, 1) + "; a perk",
        _ => String::new(),
    };
    let rows = XP_TABLE.into_iter().zip(2u8..).map(|(xp, level)| {
        let [warrior, ranger, mage] =
            [Class::Warrior, Class::Ranger, Class::Mage].map(|class| gift(level, class));
        [level.to_string(), xp.to_string(), warrior, ranger, mage]
    });
    table("Levels", ["level", "total XP", "Warrior", "Ranger", "Mage"], rows)
}

fn perks() -> String {
    let rows = Class::iter().flat_map(|class| {
        class.stats().perks.map(|perk| {
            let gives = perks::SHOT_DOSES.into_iter().find(|it| it.0 == perk).map(|it| dose(it.1));
            let [effect, sure] =
                [false, true].map(|is_sure| text::perk_effect(perk, is_sure).replace(text::WRAP, " "));
            let in_wild = if sure == effect { String::new() } else { sure };
            [text::class(class).into(), text::perk(perk).into(), effect, in_wild, list([gives])]
        })
    });
    table("Perks", ["class", "perk", "effect", "in Wild, if it differs", "status"], rows)
}

fn bestiary() -> String {
    let rows = Species::iter().map(|species| {
        let it = species.stats();
        let [hp, damage, xp, gold] = [it.hp, it.damage, it.xp, it.gold].map(|figure| figure.to_string());
        let glyph = format!("`{}`", species.glyph());
        let (floors, habits) = match species.elite() {
            Some(elite) => (
                format!("{}, in Wild", elite.floor),
                format!("{}; bane: {}", habits(it), text::terrain(elite.bane).to_lowercase()),
            ),
            None => (floors(it), habits(it)),
        };
        [text::species(species).into(), glyph, hp, damage, xp, gold, floors, habits]
    });
    table("Monsters", ["monster", "glyph", "HP", "damage", "XP", "gold", "floors", "habits"], rows)
}

fn floors(stats: &SpeciesStats) -> String {
    let band = usize::from(FLOORS) / stats.weights.len();
    let mut next = 1;
    let runs = stats.weights.chunk_by(|a, b| (*a > 0) == (*b > 0)).filter_map(|run| {
        let first = next;
        next += band * run.len();
        (run[0] > 0).then(|| format!("{first}-{}", next - 1))
    });
    runs.reduce(|all, run| format!("{all}, {run}")).unwrap_or("never at random".into())
}

fn habits(stats: &SpeciesStats) -> String {
    let chance = |percent: Percent, what| (percent > 0).then(|| format!("{percent}% {what}"));
    let ability = stats.ability.map(|ability| match ability {
        Ability::Flits => format!(
            "blinks to strike from {} tiles; {}% of hits heal it by 1",
            monsters::BLINK_DISTANCE,
            monsters::SIP_CHANCE
        ),
        Ability::Shoots => format!("shoots up to {} tiles", monsters::BOW_RANGE),
        Ability::Splits => "splits when struck".into(),
        Ability::Engulfs => format!("{}% to engulf you while it is at full health", monsters::ENGULF_CHANCE),
        Ability::Breathes => format!("breathes fire up to {} tiles", monsters::BREATH_RANGE),
        Ability::Frenzies => "strikes twice".into(),
        Ability::Mends => format!("heals {} a turn", elites::MENDING),
        Ability::Plated => format!("takes {} from a blow or missile", elites::PLATED_DAMAGE),
        Ability::Swims => "keeps to water".into(),
        Ability::Guards => {
            format!("follows across floors; half speed within {}", monsters::WARDEN_STALKING_RANGE)
        }
    });
    list([
        ability,
        stats.starts_hidden.then(|| "starts hidden".into()),
        stats.on_hit.map(|(percent, on_hit)| format!("{percent}% of hits: {}", dose(on_hit))),
        chance(stats.dodges_blows, "to dodge a blow"),
        chance(stats.dodges_missiles, "to dodge a missile"),
        chance(stats.sleeps, "asleep"),
    ])
}

fn potions() -> String {
    let rows = Potion::iter().map(|potion| {
        let ward = (potion == Potion::FireWard).then_some(&FIRE_WARD);
        let doses = list(potion.doses().iter().chain(ward).map(|&it| Some(dose(it))));
        let healing = (potion.splash_healing() > 0).then(|| format!("+{} HP", potion.splash_healing()));
        let cures = potion.splash_cures().iter().map(|&it| Some(format!("no longer {}", text::status(it))));
        let thrown = if potion.is_harmful() { "the same".into() } else { list(cures.chain([healing])) };
        [label(known_potion(potion)), text::hint(known_potion(potion)).to_string(), doses, thrown]
    });
    table("Potions", ["potion", "effect", "status", "on whoever it is thrown at"], rows)
}

fn scrolls() -> String {
    let rows = Scroll::iter().map(|scroll| {
        let figure = match scroll {
            Scroll::Fear => dose(SCROLL_FEAR),
            Scroll::Charge => format!("a staff gains {SCROLL_STAFF_CHARGES}, if no wand needs it"),
            Scroll::Phase => format!("you land along a random walk of {PHASE_STEPS} steps"),
            Scroll::RevealSecrets => format!("within {SCROLL_REVEAL_RADIUS} tiles"),
            _ => String::new(),
        };
        [label(known_scroll(scroll)), text::hint(known_scroll(scroll)).to_string(), figure]
    });
    table("Scrolls", ["scroll", "effect", "figures"], rows)
}

fn wands() -> String {
    let rows = Wand::iter().map(|wand| {
        let reach = (wand == Wand::Reveal).then(|| format!("within {WAND_REVEAL_RADIUS} tiles"));
        [
            label(full_wand(wand)),
            text::hint(full_wand(wand)).to_string(),
            list([wand.dose().map(dose), reach]),
        ]
    });
    table("Wands", ["wand, when full", "effect", "figures"], rows)
}

fn charms() -> String {
    let appetite = |period: Period| {
        format!("turns for each point of hunger: {}, or {} with the Orb", period.descending, period.with_orb)
    };
    let rows = Charm::iter().map(|charm| {
        let Span(least, most) = CINDER_DAMAGE;
        let figure = match charm {
            Charm::Dew => format!("1 tile in {DEW_CHARM_ONE_IN}"),
            Charm::AshBead => format!("{ASH_BEAD_DAMAGE} damage, and no burning"),
            Charm::ScoutLoop => format!("+{SCOUT_LOOP_BONUS} points to find traps and hidden monsters"),
            Charm::Fang => format!("{FANG_CHANCE}%: {}", dose(FANG_FEAR)),
            Charm::QuartzRing => format!("{QUARTZ_RING_CHANCE}%, of wands and the staff"),
            Charm::EmptyLocket => appetite(LOCKET_HUNGER),
            Charm::Cinder => format!("{least}-{most} HP every {CINDER_PERIOD} turns, never your last"),
            Charm::Glass => String::new(),
            Charm::Hungry => appetite(HUNGRY_CHARM_HUNGER),
        };
        let curse = if charm.is_found_cursed() { "yes" } else { "" };
        [label(known_charm(charm)), curse.into(), text::hint(known_charm(charm)).to_string(), figure]
    });
    table("Charms", ["Charm", "cursed", "while worn", "figures"], rows)
}
