//! The game's verbs, and the keys that work on each screen.

use crate::content::COLOURS;
use stairwell_scene::{Binding, ChoiceId, CommandId, Hint, Input, Key, Legend, Mode};

pub const WAIT: Input = Input::Command(CommandId(0));
pub const ATTACK: Input = Input::Command(CommandId(1));
pub const DRINK: Input = Input::Command(CommandId(2));
pub const RESTART: Input = Input::Command(CommandId(3));

pub const CHOOSE_AGAIN: Input = Input::Command(CommandId(4));
pub const TRICK: Input = Input::Command(CommandId(5));
pub const READ: Input = Input::Command(CommandId(6));
/// By colour.
pub const TASTE: [Input; COLOURS] =
    [Input::Command(CommandId(7)), Input::Command(CommandId(8)), Input::Command(CommandId(9))];

/// Wild's other keys are named on its slots.
pub fn legend(is_wild: bool) -> Legend {
    const HINTS: &[Hint] = &[
        Hint::with_fixed("arrows", Hint::FOUR_STEPS, "move"),
        Hint::new(&[WAIT], "wait"),
        Hint::new(&[ATTACK], "attack"),
        Hint::new(&[DRINK], "potion"),
        Hint::new(&[RESTART], "restart"),
    ];
    let mut legend = Legend { prefix: "Keyboard: ", ..Legend::new(HINTS) };
    if is_wild {
        legend.hints.splice(3..4, [Hint::new(&[TRICK], "trick"), Hint::new(&[DRINK], "heal")]);
    }
    legend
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

const VERBS: &[Binding] = &[
    Binding::new("wait", WAIT, &[Key::SPACE, Key::numpad(5)]).labelled("Wait a turn"),
    Binding::new("attack", ATTACK, &[Key::char('f')]).labelled("Attack"),
    Binding::new("potion", DRINK, &[Key::char('p')]).labelled("Drink a potion"),
    RESTART_KEY,
];

/// Letters, as a second press of a survivor's digit would drink, and so would a terminal's numpad.
const WILD_VERBS: &[Binding] = &[
    Binding::new("trick", TRICK, &[Key::char('q')]).labelled("Use your trick").giving_way(),
    Binding::new("read", READ, &[Key::char('e')]).labelled("Read a scroll").giving_way(),
    Binding::new("crimson", TASTE[0], &[Key::char('z')]).labelled("Drink a crimson potion").giving_way(),
    Binding::new("green", TASTE[1], &[Key::char('x')]).labelled("Drink a green potion").giving_way(),
    Binding::new("milky", TASTE[2], &[Key::char('c')]).labelled("Drink a milky potion").giving_way(),
];

pub static PLAYING: Mode = Mode { name: Mode::PLAY, groups: &[Binding::STEPS, VERBS] };
pub static PLAYING_WILD: Mode = Mode { name: Mode::PLAY, groups: &[Binding::STEPS, VERBS, WILD_VERBS] };

/// Space does not confirm here, as the player may still be pressing it to wait.
pub static OVER: Mode = Mode {
    name: "death",
    groups: &[
        Binding::STEPS,
        &[Binding::new("confirm", Input::Confirm, &[Key::ENTER]).labelled("Choose"), RESTART_KEY],
    ],
};

/// The app takes the first mode of play for the game's, so that is the one with every key.
pub static MODES: &[&Mode] = &[&CHOOSING, &PLAYING_WILD, &PLAYING, &OVER];
