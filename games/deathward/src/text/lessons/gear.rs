//! Each piece's figures, its trait, and a remark.

use crate::content::effects::WASTING_DAMAGE;
use crate::content::gear::Gear::*;
use crate::content::gear::*;
use crate::rules::Piece;
use crate::text::{figures, names};

pub fn lesson(gear: Gear) -> String {
    let spec = gear.spec();
    let lead = if spec.slot == Slot::Weapon { "Damage " } else { "" };
    let traits: Vec<String> = spec.traits.iter().map(|&it| of_trait(it).1).collect();
    let own_rule = match own_rule(gear) {
        Some((_, at_length)) => format!(" {at_length}."),
        None if traits.is_empty() => String::new(),
        None => format!(" It {}.", traits.join("; it ")),
    };
    format!("{lead}{}.{own_rule} {}", figures(Piece::plain(gear)), names::remark(gear))
}

/// Each of its traits in a few words.
pub fn gear_traits(gear: Gear) -> Vec<&'static str> {
    let own = own_rule(gear).map(|(summary, _)| summary);
    gear.spec().traits.iter().map(|&it| of_trait(it).0).chain(own).collect()
}

/// One trait of a weapon, in brief and at length.
fn of_trait(it: Trait) -> (&'static str, String) {
    let (chance, length) = it.affliction().map_or((0, 0), |(chance, _, length)| (chance, length));
    let wasting = wasting(length);
    match it {
        Trait::Cleave => ("cleaves", "deals half the blow to every other monster beside you".into()),
        Trait::Stagger => {
            ("staggers", format!("stuns with the first of every {STAGGER_EVERY} blows on a foe"))
        }
        Trait::Crit => ("may strike double", format!("strikes double {CRIT_CHANCE}% of the time")),
        Trait::Burn => ("burns", format!("burns its victims for {wasting}")),
        Trait::Venom => ("poisons", format!("poisons its victims for {wasting}")),
        Trait::Enrage => (
            "may enrage",
            format!("turns {chance}% of its victims on whatever is nearest, for {length} actions"),
        ),
        Trait::Shock => ("shocks the dead", format!("does {SHOCK}% to what walks through walls")),
        Trait::Freeze => ("may freeze", format!("freezes {chance}% of its victims for {length} turn")),
        Trait::Fear => ("may terrify", format!("routs {chance}% of its victims for {length} actions")),
        Trait::Punish => {
            ("punishes the helpless", format!("does {PUNISH}% to a monster that is resting or dazed"))
        }
        Trait::Lifesteal => ("steals life", "heals you by half the damage that it deals".into()),
    }
}

fn wasting(actions: u8) -> String {
    format!("{WASTING_DAMAGE} damage an action, over {actions} actions")
}

/// The rule of a magical armour or pair of boots, in brief and at length.
fn own_rule(gear: Gear) -> Option<(&'static str, String)> {
    let (reaction, recharge) = gear.reaction().unzip();
    let length = if let Some(Reaction::Afflict(_, length)) = reaction { length } else { 0 };
    let reacts = |what: String| format!("Once in {} turns, a blow on you {what}", recharge.unwrap_or(0));
    Some(match gear {
        ThornedCuirass => ("wounds attackers", format!("Whatever strikes you takes {THORNS}, near or far")),
        Wraithsilk => ("proof against the dead", "What walks through walls cannot touch you".into()),
        Venomweave => ("poisons attackers", reacts(format!("poisons its dealer for {}", wasting(length)))),
        Cinderplate => ("burns attackers", reacts(format!("burns its dealer for {}", wasting(length)))),
        GlacialMail => ("stuns attackers", reacts(format!("stuns its dealer for {length} turn"))),
        Lifeweaver => ("heals every turn", format!("It heals {LIFEWEAVER_HEALING} every turn")),
        Fadecloak => (
            "hides you when beaten",
            format!("One blow on you in every {FADECLOAK_EVERY} makes you invisible"),
        ),
        Bastion => ("caps each blow", format!("No blow that armour can meet does more than {BASTION_CAP}")),
        LastBreath => (
            "refuses one death",
            "Once a life, death leaves you 1 health, and no monster can touch you until you have acted"
                .into(),
        ),
        BlindingLight => (
            "dazzles when struck",
            reacts(format!("stuns all within {BLINDING_RADIUS} tiles for {BLINDING_STUN} turns")),
        ),
        RobeOfHades => ("rains fire when struck", reacts("brings fire down on all in sight".into())),
        Nightcloak => (
            "keeps you hidden",
            format!(
                "It hides you from the living, and hides you again once none hunts within \
                {NIGHTCLOAK_RADIUS} tiles"
            ),
        ),
        PaddedSoles => ("springs no plate", "You spring no trap that has a plate".into()),
        BootsOfBlinking => {
            ("lets you leap", format!("You can leap up to {LEAP} tiles in a line, over any trap between"))
        }
        IronshodBoots => (
            "blows push back",
            "Your blows drive their target back a tile, if there is room, and that breaks its wind-up".into(),
        ),
        Emberstride => ("never frozen", "You cannot be frozen".into()),
        Rimewalkers => ("proof against fire", "Fire does you no harm".into()),
        PhantomBoots => ("may dodge", format!("You dodge {PHANTOM_DODGE}% of monsters' blows")),
        Featherfall => ("springs no trap", "You spring no trap of any kind".into()),
        ThorsBoots => (
            "blows push all back",
            "Your blows drive back every monster beside you that has room to go".into(),
        ),
        Slipstep => (
            "blinks when wounded",
            format!(
                "One wounding blow in every {SLIPSTEP_EVERY} stuns its dealer and blinks you \
                {SLIPSTEP_DISTANCE} tiles off"
            ),
        ),
        Whisperstep => (
            "lets sleepers lie",
            format!("Sleepers notice you only within {WHISPER_RADIUS} tiles, until one in your room does"),
        ),
        Waders => ("wades freely", "Water does not slow you".into()),
        Reliquary => {
            ("heals on a kill", format!("Each monster that your blow kills heals you by {RELIQUARY_HEALING}"))
        }
        BungMallet | RustedShiv | BoneSword | BoneAxe | BoneHammer | BronzeSword | BronzeAxe
        | BronzeHammer | SteelSword | SteelAxe | SteelHammer | Rapier | FlameBrand | BetrayersEdge
        | Fulgurite | WintersEdge | SacrificialDagger | BasiliskMaul | Pyroclast | ReapersWhisper
        | VampiricKris | GlacialFlail | PaddedRags | LeatherJerkin | MailShirt | FullPlate | GolemChest
        | WornSandals | LeatherBoots | MailBoots | PlateBoots | SandalsOfMercury | Windwalkers => {
            return None;
        }
    })
}
