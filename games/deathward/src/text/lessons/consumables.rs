//! What each potion and scroll does: in a line for the pack, and at length for the Kodex.

use crate::content::consumables::*;
use crate::content::effects::*;
use crate::text::span;

const HIDING: &str = "The living lose you until you attack, loot, use something or spring a trap.";

/// The turns that its effect lasts, and what that adds.
fn dose(potion: Potion) -> (u8, Boost) {
    potion.effect().map(|(effect, turns)| (turns, effect.boost())).unwrap_or_default()
}

pub fn potion_summary(potion: Potion) -> String {
    let (turns, Boost { damage, defence, speed }) = dose(potion);
    let summary = match potion {
        Potion::Healing => format!("Heals {}", span(HEALING)),
        Potion::Swiftness => format!("+{speed} speed"),
        Potion::Might => format!("+{damage} damage"),
        Potion::Stoneskin => format!("+{defence} defence"),
        Potion::Regeneration => format!("Cures, and heals {REGENERATION} a turn"),
        Potion::Vigor => format!("A shield of {VIGOR_SHIELD}"),
        Potion::Venom => return "Poisons you, or coats a blade".into(),
        Potion::Weakness => return "Weakens you, or coats a blade".into(),
        Potion::Confusion => return "Confuses you, or coats a blade".into(),
        Potion::GreaterHealing => "Heals you fully".into(),
        Potion::Rage => format!("+{damage} damage, +{speed} speed, worse wounds"),
        Potion::Warding => "Halves wounds".into(),
        Potion::Levitation => "Floats you over plates".into(),
        Potion::Invisibility => "Hides you from the living".into(),
        Potion::Vitality => format!("+{VITALITY} maximum health for this life"),
        Potion::Heroism => format!("Heals; +{damage} damage, +{defence} def, +{speed} speed"),
        Potion::Insight => "Fills in an entry of the Kodex".into(),
        Potion::Phoenix => "Undoes your next death".into(),
    };
    if turns == 0 { summary } else { format!("{summary} for {turns} turns") }
}

pub fn potion(potion: Potion) -> String {
    let (turns, Boost { damage, defence, speed }) = dose(potion);
    let actions = potion.coating().map_or(0, |(_, actions)| actions);
    match potion {
        Potion::Healing => {
            format!("Heals {}. Rest heals nothing here, so this is what rest comes in.", span(HEALING))
        }
        Potion::Swiftness => {
            format!("+{speed} speed for {turns} turns. It serves for arriving or for leaving.")
        }
        Potion::Might => format!("+{damage} to every blow for {turns} turns. Find the fight first."),
        Potion::Stoneskin => {
            format!("+{defence} defence for {turns} turns. What ignores armour ignores this too.")
        }
        Potion::Regeneration => format!(
            "Ends poison, weakness and confusion, then heals {REGENERATION} a turn for {turns} turns. You \
            must live to collect."
        ),
        Potion::Vigor => format!(
            "A shield that takes the next {VIGOR_SHIELD} damage in your place. It waits {turns} \
            turns and no longer."
        ),
        Potion::Venom => format!(
            "Drunk, it does {VENOM_DAMAGE} at once and {POISON_DAMAGE} a turn for {turns} turns. On a blade \
            it lasts {COAT_BLOWS} blows, and each victim loses {WASTING_DAMAGE} an action for {actions} \
            actions."
        ),
        Potion::Weakness => format!(
            "Drunk, it takes {WEAKNESS} off your blows for {turns} turns. On a blade it lasts {COAT_BLOWS} \
            blows, and does as much to each victim for {actions} actions."
        ),
        Potion::Confusion => format!(
            "Drunk, it sends your steps and blows astray for {turns} turns. On a blade it lasts {COAT_BLOWS} \
            blows, and each victim wanders harmlessly for {actions} actions."
        ),
        Potion::GreaterHealing => "Heals every wound. Many have died saving it for something worse.".into(),
        Potion::Rage => format!(
            "+{damage} damage and +{speed} speed for {turns} turns. Every wound but poison costs you \
            {RAGE_WOUND} more, and you will not mind until later."
        ),
        Potion::Warding => format!(
            "Halves every wound for {turns} turns, rounding up. It works even on what ignores armour."
        ),
        Potion::Levitation => format!(
            "For {turns} turns you spring no trap that has a plate, and it lifts you out of any hole. Not \
            every trap has a plate."
        ),
        Potion::Invisibility => format!("{HIDING} It never wears off, and it never fools the dead."),
        Potion::Vitality => {
            format!("+{VITALITY} health and maximum health. It lasts for life, which is less than it sounds.")
        }
        Potion::Heroism => format!(
            "Heals {}, and gives +{damage} damage, +{defence} defence and +{speed} speed for {turns} turns. \
            Most heroes had less.",
            span(HEROISM_HEALING)
        ),
        Potion::Insight => "Teaches one thing that you do not know of a monster, trap, potion or scroll. \
            Someone else must have died for it."
            .into(),
        Potion::Phoenix => "The next time you would die in this life, you rise with half your health. A \
            second dose adds nothing, and a death undone teaches nothing."
            .into(),
    }
}

pub fn scroll_summary(scroll: Scroll) -> String {
    match scroll {
        Scroll::Mapping => "Maps this floor".into(),
        Scroll::Identify => "Names something in your pack".into(),
        Scroll::Firestorm => format!("{} fire to all in sight", span(FIRESTORM)),
        Scroll::Escape => "Throws you into a random room".into(),
        Scroll::Summoning => "Surrounds you with monsters".into(),
        Scroll::Light => format!("A glimpse through walls, {LIGHT_RADIUS} tiles round"),
        Scroll::Aggravation => "Wakes the whole floor".into(),
        Scroll::DetectTreasure => "Shows this floor's chests and loot".into(),
        Scroll::EnchantWeapon => "+1 damage on your weapon".into(),
        Scroll::EnchantArmour => "+1 defence on your armour".into(),
        Scroll::Invisibility => "Hides you from the living".into(),
        Scroll::Fear => format!("Routs all within {SPELL_RADIUS} tiles"),
        Scroll::HoldMonster => format!("Stuns all within {SPELL_RADIUS} tiles for {HOLD_TURNS} turns"),
        Scroll::Teleport => "Takes you to any mapped tile".into(),
        Scroll::Banishment => "Rids the floor of one kind in sight".into(),
        Scroll::Descent => "Takes you to the stairs down".into(),
        Scroll::Thunderclap => format!("{} to all in sight", span(THUNDERCLAP)),
        Scroll::Sanctuary => format!("No monster can harm you for {SANCTUARY_TURNS} turns"),
    }
}

pub fn scroll(scroll: Scroll) -> String {
    match scroll {
        Scroll::Mapping => "Draws this floor's stone and stairs, and the map outlives you. It is silent on \
            monsters, loot and traps."
            .into(),
        Scroll::Identify => {
            "Names the unknown potion or scroll that you carry most of. Dying names them all, \
            but this is quicker to get over."
                .into()
        }
        Scroll::Firestorm => {
            format!("Burns every monster in sight for {}. It spares the reader.", span(FIRESTORM))
        }
        Scroll::Escape => {
            "Throws you into a random room of this floor. It does not promise a better one.".into()
        }
        Scroll::Summoning => format!(
            "Calls {} monsters to your side, awake, and more on deeper floors. They are not on your side.",
            summoned_count(1)
        ),
        Scroll::Light => format!(
            "Until your next turn you see all within {LIGHT_RADIUS} tiles, through walls, and traps glint. \
            Look well: the glints are not kept."
        ),
        Scroll::Aggravation => {
            "Wakes every monster on the floor. The vendor will pay for it like any other.".into()
        }
        Scroll::DetectTreasure => {
            "Shows every loose item on this floor, and everything that looks like a chest. \
            It vouches for none of them."
                .into()
        }
        Scroll::EnchantWeapon => "+1 damage on the weapon in your hand, for good. The gain stays with the \
            piece, even on your corpse."
            .into(),
        Scroll::EnchantArmour => {
            "+1 defence on the armour you wear, for good. It may well outlast the wearer.".into()
        }
        Scroll::Invisibility => {
            format!("{HIDING} Walk where you like for as long as you like, but the dead still see you.")
        }
        Scroll::Fear => format!(
            "Every monster within {SPELL_RADIUS} tiles, walls or no walls, flees for {FEAR_ACTIONS} actions. \
            Now they know how it feels."
        ),
        Scroll::HoldMonster => format!(
            "Every monster within {SPELL_RADIUS} tiles, walls or no walls, is stunned for {HOLD_TURNS} turns \
            and loses its wind-up. Blows do not break the hold."
        ),
        Scroll::Teleport => {
            "Takes you to any free tile on this floor's map, whichever life mapped it. Think \
            better of it and the scroll is still spent."
                .into()
        }
        Scroll::Banishment => {
            "Choose a kind in sight, and all of that kind leave this floor, with no bodies \
            and no lessons. One thing in the dungeon is deaf to it."
                .into()
        }
        Scroll::Descent => {
            "Sets you on this floor's stairs down, found or not. The last step is left to you.".into()
        }
        Scroll::Thunderclap => format!(
            "Strikes every monster in sight for {}. It is neither fire nor steel, and nothing resists it.",
            span(THUNDERCLAP)
        ),
        Scroll::Sanctuary => format!(
            "For {SANCTUARY_TURNS} turns no monster's attack touches you, and you need not return the \
            courtesy. Traps and poison signed nothing."
        ),
    }
}
