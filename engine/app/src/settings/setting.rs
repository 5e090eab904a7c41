//! Each setting: its names, and its values as words.

use super::Settings;
use std::cmp::Ordering;
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Setting {
    LowHealth,
    HarmfulSteps,
    Volume,
    TextSize,
    HighContrast,
    ReducedMotion,
    MapZoom,
    BareHandheld,
    Preset,
}

const ON: &str = "on";
const OFF: &str = "off";
const SYSTEM: &str = "system";

impl Setting {
    /// In the stored settings, so renaming a variant changes their format.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn section(self) -> &'static str {
        match self {
            Self::LowHealth | Self::HarmfulSteps => "warnings",
            Self::Volume => "sound",
            Self::TextSize
            | Self::HighContrast
            | Self::ReducedMotion
            | Self::MapZoom
            | Self::BareHandheld => "display",
            Self::Preset => "keys",
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::LowHealth => "Warn of low health",
            Self::HarmfulSteps => "Warn of harmful steps",
            Self::Volume => "Volume",
            Self::TextSize => "Text size",
            Self::HighContrast => "High contrast",
            Self::ReducedMotion => "Reduced motion",
            Self::MapZoom => "Map zoom",
            Self::BareHandheld => "Bare handheld",
            Self::Preset => "Key preset",
        }
    }

    /// Of one that is a percentage.
    pub fn range(self) -> Option<RangeInclusive<u16>> {
        match self {
            Self::Volume => Some(0..=100),
            Self::TextSize => Some(75..=200),
            Self::MapZoom => Some(50..=200),
            _ => None,
        }
    }

    pub fn default_value(self) -> &'static str {
        let default = Settings::default().get(self);
        self.values().iter().find(|&&value| value == default).expect("the screen offers each default")
    }

    /// Those that the Settings screen steps through.
    pub fn values(self) -> &'static [&'static str] {
        match self {
            Self::LowHealth | Self::HarmfulSteps | Self::BareHandheld => &[ON, OFF],
            Self::Volume => &["0", "20", "40", "60", "80", "100"],
            Self::TextSize => &["75", "100", "125", "150", "175", "200"],
            Self::HighContrast | Self::ReducedMotion => &[SYSTEM, ON, OFF],
            Self::MapZoom => &["50", "60", "70", "85", "100", "120", "140", "170", "200"],
            Self::Preset => &["wasd", "vi"],
        }
    }
}

impl Settings {
    pub fn get(&self, setting: Setting) -> String {
        let switch = |state: Option<bool>| state.map_or(SYSTEM, |is_on| if is_on { ON } else { OFF }).into();
        match setting {
            Setting::LowHealth => switch(Some(self.warns_of_low_health)),
            Setting::HarmfulSteps => switch(Some(self.warns_of_steps)),
            Setting::Volume => self.volume.to_string(),
            Setting::TextSize => self.text_size.to_string(),
            Setting::HighContrast => switch(self.high_contrast),
            Setting::ReducedMotion => switch(self.reduced_motion),
            Setting::MapZoom => self.map_zoom.to_string(),
            Setting::BareHandheld => switch(Some(self.bare_handheld)),
            Setting::Preset => self.keys.preset.to_string(),
        }
    }

    /// Takes a value in any case. Gives nothing, and changes nothing, if it is not one of this setting's.
    pub fn set(&mut self, setting: Setting, value: &str) -> Option<()> {
        let value = value.trim().to_ascii_lowercase();
        let switch = match value.as_str() {
            ON | "true" | "yes" | "1" => Some(true),
            OFF | "false" | "no" | "0" => Some(false),
            _ => None,
        };
        let or_system = if value == SYSTEM { Some(None) } else { switch.map(Some) };
        let number = value.trim_end_matches([' ', '%']).parse().ok();
        let percent = number.filter(|number| setting.range().is_some_and(|range| range.contains(number)));
        match setting {
            Setting::LowHealth => self.warns_of_low_health = switch?,
            Setting::HarmfulSteps => self.warns_of_steps = switch?,
            Setting::Volume => self.volume = percent?.try_into().ok()?,
            Setting::TextSize => self.text_size = percent?,
            Setting::HighContrast => self.high_contrast = or_system?,
            Setting::ReducedMotion => self.reduced_motion = or_system?,
            Setting::MapZoom => self.map_zoom = percent?,
            Setting::BareHandheld => self.bare_handheld = switch?,
            Setting::Preset => self.keys.preset = value.parse().ok()?,
        }
        Some(())
    }

    /// The zoom that is so many steps closer, or as near to that as there is. None if it is the present one.
    pub fn zoomed(&self, steps: i8) -> Option<&'static str> {
        let is_that_way =
            |value: &&str| value.parse::<u16>().is_ok_and(|it| it.cmp(&self.map_zoom) == steps.cmp(&0));
        let beyond = Setting::MapZoom.values().iter().copied().filter(is_that_way);
        let count = usize::from(steps.unsigned_abs());
        if steps < 0 { beyond.rev().take(count).last() } else { beyond.take(count).last() }
    }

    /// The value after the present one, and after the last the first.
    pub fn next(&self, setting: Setting) -> &'static str {
        self.neighbours(setting)[1].unwrap_or(setting.values()[0])
    }

    /// The values below and above the present one, which a file may have put between two of the screen's.
    /// Numbers stop at their ends, and words go round.
    pub fn neighbours(&self, setting: Setting) -> [Option<&'static str>; 2] {
        let (values, present) = (setting.values(), self.get(setting));
        let Ok(number) = present.parse::<u16>() else {
            let place = values.iter().position(|&value| value == present).unwrap_or(0);
            return [values.len() - 1, 1].map(|ahead| Some(values[(place + ahead) % values.len()]));
        };
        let on_side = |side| {
            values
                .iter()
                .copied()
                .filter(move |value| value.parse().is_ok_and(|it: u16| it.cmp(&number) == side))
        };
        [on_side(Ordering::Less).next_back(), on_side(Ordering::Greater).next()]
    }
}
