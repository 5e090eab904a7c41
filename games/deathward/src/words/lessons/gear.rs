//! Each piece's figures, its trait, and a remark.

use crate::content::effects::WASTING_DAMAGE;
use crate::content::gear::*;
use crate::rules::Piece;
use crate::words::figures;

pub fn lesson(gear: Gear) -> String {
    let spec = gear.spec();
    let lead = if spec.slot == Slot::Weapon { "Damage " } else { "" };
    let virtues: Vec<String> = spec.traits.iter().map(|it| of_trait(it).1).collect();
    let virtue = match virtue(gear) {
        Some((_, at_length)) => format!(" {at_length}."),
        None if virtues.is_empty() => String::new(),
        None => format!(" It {}.", virtues.join("; it ")),
    };
    format!("{lead}{}.{virtue} {}", figures(Piece::plain(gear)), remark(gear))
}

/// Its trait in a few words, if it has one.
pub fn gear_gist(gear: Gear) -> Option<String> {
    let traits: Vec<&str> = gear.spec().traits.iter().map(|it| of_trait(it).0).collect();
    if traits.is_empty() { virtue(gear).map(|(gist, _)| gist.into()) } else { Some(traits.join(", ")) }
}

/// One trait of a weapon, in brief and at length.
fn of_trait(it: Traits) -> (&'static str, String) {
    let afflicting = AFFLICTING_TRAITS.into_iter().find(|&(listed, ..)| listed == it);
    let (chance, length) = afflicting.map_or((0, 0), |(_, chance, _, length)| (chance, length));
    let wasting = wasting(length);
    match it {
        Traits::CLEAVE => ("cleaves", "deals half the blow to every other monster beside you".into()),
        Traits::STAGGER => {
            ("staggers", format!("stuns with the first of every {STAGGER_EVERY} blows on a foe"))
        }
        Traits::CRIT => ("may strike double", format!("strikes double {CRIT_CHANCE}% of the time")),
        Traits::BURN => ("burns", format!("burns its victims for {wasting}")),
        Traits::VENOM => ("poisons", format!("poisons its victims for {wasting}")),
        Traits::ENRAGE => (
            "may enrage",
            format!("turns {chance}% of its victims on whatever is nearest, for {length} actions"),
        ),
        Traits::SHOCK => ("shocks the dead", format!("does {SHOCK}% to what walks through walls")),
        Traits::FREEZE => ("may freeze", format!("freezes {chance}% of its victims for {length} turn")),
        Traits::FEAR => ("may terrify", format!("routs {chance}% of its victims for {length} actions")),
        _ => ("steals life", "heals you by half the damage that it deals".into()),
    }
}

fn wasting(actions: u8) -> String {
    format!("{WASTING_DAMAGE} damage an action, over {actions} actions")
}

/// The rule of a magical armour or pair of boots, in brief and at length.
fn virtue(gear: Gear) -> Option<(&'static str, String)> {
    let length = gear.retort().map_or(0, |(_, length)| length);
    let retort = |what: String| format!("Once in {} turns, a blow on you {what}", gear.recharge());
    Some(match gear {
        Gear::ThornedCuirass => {
            ("wounds attackers", format!("Whatever strikes you takes {THORNS}, near or far"))
        }
        Gear::Wraithsilk => ("proof against the dead", "What walks through walls cannot touch you".into()),
        Gear::Venomweave => {
            ("poisons attackers", retort(format!("poisons its dealer for {}", wasting(length))))
        }
        Gear::Cinderplate => ("burns attackers", retort(format!("burns its dealer for {}", wasting(length)))),
        Gear::GlacialMail => ("stuns attackers", retort(format!("stuns its dealer for {length} turn"))),
        Gear::Lifeweaver => ("heals every turn", format!("It heals {LIFEWEAVER_HEALING} every turn")),
        Gear::Fadecloak => (
            "hides you when beaten",
            format!("One blow on you in every {FADECLOAK_EVERY} makes you invisible"),
        ),
        Gear::Bastion => {
            ("caps each blow", format!("No blow that armour can meet does more than {BASTION_CAP}"))
        }
        Gear::LastBreath => (
            "refuses one death",
            "Once a life, death leaves you 1 health, and no monster can touch you until you have acted"
                .into(),
        ),
        Gear::BlindingLight => (
            "dazzles when struck",
            retort(format!("stuns all within {BLINDING_RADIUS} tiles for {BLINDING_STUN} turns")),
        ),
        Gear::RobeOfHades => ("rains fire when struck", retort("brings fire down on all in sight".into())),
        Gear::Nightcloak => (
            "keeps you hidden",
            format!(
                "It hides you from the living, and hides you again once none hunts within \
                {NIGHTCLOAK_RADIUS} tiles"
            ),
        ),
        Gear::PaddedSoles => ("springs no plate", "You spring no trap that has a plate".into()),
        Gear::BootsOfBlinking => {
            ("lets you leap", format!("You can leap up to {LEAP} tiles in a line, over any trap between"))
        }
        Gear::IronshodBoots => (
            "blows push back",
            "Your blows drive their target back a tile, if there is room, and that breaks its wind-up".into(),
        ),
        Gear::Emberstride => ("never frozen", "You cannot be frozen".into()),
        Gear::Rimewalkers => ("proof against fire", "Fire does you no harm".into()),
        Gear::PhantomBoots => ("may dodge", format!("You dodge {PHANTOM_DODGE}% of monsters' blows")),
        Gear::Featherfall => ("springs no trap", "You spring no trap of any kind".into()),
        Gear::ThorsBoots => (
            "blows push all back",
            "Your blows drive back every monster beside you that has room to go".into(),
        ),
        Gear::Slipstep => (
            "blinks when wounded",
            format!(
                "One wounding blow in every {SLIPSTEP_EVERY} stuns its dealer and blinks you \
                {SLIPSTEP_DISTANCE} tiles off"
            ),
        ),
        Gear::Whisperstep => (
            "lets sleepers lie",
            format!("Sleepers notice you only within {WHISPER_RADIUS} tiles, until one in your room does"),
        ),
        _ => return None,
    })
}

fn remark(gear: Gear) -> &'static str {
    match gear {
        Gear::RustedShiv => "You always wake holding it, and nobody has ever stolen it.",
        Gear::BoneSword => "Its first owner had no further use for the leg.",
        Gear::BoneAxe => "A jaw on a stick, still hungry.",
        Gear::BoneHammer => "One skull, for introducing to others.",
        Gear::BronzeSword => "Green with age, which is more than most here manage.",
        Gear::BronzeAxe => "Made for trees, and not particular.",
        Gear::BronzeHammer => "It was a bell once, and still rings a little.",
        Gear::SteelSword => "No tricks, and no excuses.",
        Gear::SteelAxe => "For when you have been surrounded on purpose.",
        Gear::SteelHammer => "A slow argument, seldom answered.",
        Gear::Rapier => "They tend to notice afterwards.",
        Gear::FlameBrand => "It has never had a scabbard for long.",
        Gear::BetrayersEdge => "See that the nearest is not you.",
        Gear::Fulgurite => "Lightning struck sand, and was kept.",
        Gear::WintersEdge => "The blood on it never dries, or drips.",
        Gear::SacrificialDagger => "For once, you are the altar.",
        Gear::BasiliskMaul => "The head is a head.",
        Gear::Pyroclast => "A piece of a mountain's worst day.",
        Gear::ReapersWhisper => "You have heard it yourself, more than once.",
        Gear::VampiricKris => "It dines best in company.",
        Gear::GlacialFlail => "A hard winter, on a chain.",

        Gear::PaddedRags => "They save the trouble of a shroud.",
        Gear::LeatherJerkin => "It did not save the cow, but it weighs nothing.",
        Gear::MailShirt => "A thousand small refusals, and you carry each one.",
        Gear::FullPlate => "Little gets in, and you get nowhere quickly.",
        Gear::ThornedCuirass => "Put it on with care.",
        Gear::Wraithsilk => "They take you for one of the family.",
        Gear::Venomweave => "It is always slightly damp.",
        Gear::Cinderplate => "The forge never quite finished with it.",
        Gear::GlacialMail => "You stop feeling the cold, and the rest.",
        Gear::Lifeweaver => "It darns you like a sock.",
        Gear::Fadecloak => "It knows when to leave, even if you do not.",
        Gear::Bastion => "Death by instalments, at a fixed rate.",
        Gear::LastBreath => "Have something in mind.",
        Gear::BlindingLight => "The only dawn down here.",
        Gear::GolemChest => "All that stone, and it remembers how to carry itself.",
        Gear::RobeOfHades => "Lent, you understand, and not given.",
        Gear::Nightcloak => "The dead are not impressed.",

        Gear::WornSandals => "They know the way to the first stairs.",
        Gear::LeatherBoots => "Most troubles are smaller from farther off.",
        Gear::MailBoots => "Much of what bites here is ankle high.",
        Gear::PlateBoots => "For standing your ground, having little choice.",
        Gear::SandalsOfMercury => "The wings are small, but they mean it.",
        Gear::PaddedSoles => "The floor need never know.",
        Gear::BootsOfBlinking => "The landing is your own affair.",
        Gear::IronshodBoots => "The kick is included.",
        Gear::Emberstride => "Warm feet are half of courage.",
        Gear::Rimewalkers => "They leave frost on the coals.",
        Gear::PhantomBoots => "You are never entirely where you are.",
        Gear::Windwalkers => "Nothing but pace, and pace is nearly everything.",
        Gear::Featherfall => "The dust does not know you came.",
        Gear::ThorsBoots => "He is said to want them back.",
        Gear::Slipstep => "They do not look before they go.",
        Gear::Whisperstep => "Let them dream of you.",
    }
}
