//! The game's verbs, and the keys that work on each screen.

use stairwell_scene::{Binding, ChoiceId, CommandId, Input, Key, Mode};

pub const WAIT: Input = Input::Command(CommandId(0));
pub const ATTACK: Input = Input::Command(CommandId(1));
pub const DRINK: Input = Input::Command(CommandId(2));
pub const RESTART: Input = Input::Command(CommandId(3));

const RESTART_KEY: Binding = Binding::new("restart", RESTART, &[Key::char('r')]);

pub static CHOOSING: Mode = Mode {
    name: "survivor",
    groups: &[
        Binding::STEPS,
        &[
            Binding::new("confirm", Input::Confirm, &[Key::ENTER, Key::SPACE]),
            Binding::new("warrior", Input::Choose(ChoiceId(0)), &[Key::char('1')]),
            Binding::new("mage", Input::Choose(ChoiceId(1)), &[Key::char('2')]),
            Binding::new("rogue", Input::Choose(ChoiceId(2)), &[Key::char('3')]),
        ],
    ],
};

pub static PLAYING: Mode = Mode {
    name: "play",
    groups: &[
        Binding::STEPS,
        &[
            Binding::new("wait", WAIT, &[Key::SPACE]),
            Binding::new("attack", ATTACK, &[Key::char('f')]),
            Binding::new("potion", DRINK, &[Key::char('p')]),
            RESTART_KEY,
        ],
    ],
};

/// Space does not confirm here, as the player may still be pressing it to wait.
pub static DEAD: Mode = Mode {
    name: "death",
    groups: &[Binding::STEPS, &[Binding::new("confirm", Input::Confirm, &[Key::ENTER]), RESTART_KEY]],
};

pub static MODES: &[&Mode] = &[&CHOOSING, &PLAYING, &DEAD];
