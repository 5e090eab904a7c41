//! The game's verbs, and the keys that work on each screen.

use stairwell_scene::{Binding, ChoiceId, CommandId, Hint, Input, Key, Legend, Mode};

pub const WAIT: Input = Input::Command(CommandId(0));
pub const ATTACK: Input = Input::Command(CommandId(1));
pub const DRINK: Input = Input::Command(CommandId(2));
pub const RESTART: Input = Input::Command(CommandId(3));

pub fn legend() -> Legend {
    const HINTS: &[Hint] = &[
        Hint::with_fixed("arrows", Hint::FOUR_STEPS, "move"),
        Hint::new(&[WAIT], "wait"),
        Hint::new(&[ATTACK], "attack"),
        Hint::new(&[DRINK], "potion"),
        Hint::new(&[RESTART], "restart"),
    ];
    Legend { prefix: "Keyboard: ", ..Legend::new(HINTS) }
}

const RESTART_KEY: Binding = Binding::new("restart", RESTART, &[Key::char('r')]).labelled("Restart");

pub static CHOOSING: Mode = Mode {
    name: "survivor",
    groups: &[
        Binding::STEPS,
        &[
            Binding::new("confirm", Input::Confirm, &[Key::ENTER, Key::SPACE, Key::numpad(5)])
                .labelled("Choose"),
            Binding::new("warrior", Input::Choose(ChoiceId(0)), &[Key::char('1')])
                .labelled("Play the Warrior"),
            Binding::new("mage", Input::Choose(ChoiceId(1)), &[Key::char('2')]).labelled("Play the Mage"),
            Binding::new("rogue", Input::Choose(ChoiceId(2)), &[Key::char('3')]).labelled("Play the Rogue"),
        ],
    ],
};

pub static PLAYING: Mode = Mode {
    name: Mode::PLAY,
    groups: &[
        Binding::STEPS,
        &[
            Binding::new("wait", WAIT, &[Key::SPACE, Key::numpad(5)]).labelled("Wait a turn"),
            Binding::new("attack", ATTACK, &[Key::char('f')]).labelled("Attack"),
            Binding::new("potion", DRINK, &[Key::char('p')]).labelled("Drink a potion"),
            RESTART_KEY,
        ],
    ],
};

/// Space does not confirm here, as the player may still be pressing it to wait.
pub static DEAD: Mode = Mode {
    name: "death",
    groups: &[
        Binding::STEPS,
        &[Binding::new("confirm", Input::Confirm, &[Key::ENTER]).labelled("Choose"), RESTART_KEY],
    ],
};

pub static MODES: &[&Mode] = &[&CHOOSING, &PLAYING, &DEAD];
