//! Asking before an input that the player may regret.

use super::Play;
use crate::screens::Dialog;
use crate::stack::{Context, Transition};
use stairwell_scene::{Caution, Choice, Ground, Input};

impl Play {
    /// A held key only stops where a fresh press would be asked.
    pub(super) fn send_or_ask(&mut self, input: Input, held: bool, cx: &mut Context) -> Transition {
        let harmful_step = self.harmful_step(input).filter(|_| cx.settings.warns_of_steps);
        let Some((caution, input)) =
            harmful_step.or_else(|| Some((self.session.game().caution(input)?, input)))
        else {
            return self.send(input, held, cx);
        };
        if held {
            cx.output.feedback.stops_repeat = true;
            return Transition::Stay;
        }
        // A command's key says yes. Enter and the steps have their own uses on a card.
        let shortcut = matches!(input, Input::Command(_)).then_some(input);
        let question = Dialog::warning(caution.question, caution.reason).close_with(caution.refuse);
        let accept = move |_: &mut Context| Transition::Answer(input);
        Transition::push(question.option_with(caution.accept, |choice| Choice { shortcut, ..choice }, accept))
    }

    /// The question and the step, if `input` leads from safety into known harm.
    fn harmful_step(&self, input: Input) -> Option<(Caution, Input)> {
        let floor = self.floor()?;
        let mut ways = floor.ways.iter().copied().filter(|way| !floor.barred.contains(way));
        let way = match input {
            Input::Step(step) => ways.find(|&way| way == step),
            Input::Point(cell) if cell + floor.origin != floor.hero => {
                ways.min_by_key(|&way| (floor.hero + way).squared_distance(cell + floor.origin))
            }
            _ => None,
        }?;
        let is_harmful = |at| floor.ground(at) == Ground::Harmful && !floor.has_monster_at(at);
        let caution = || Caution {
            question: "Step there?".into(),
            reason: format!("{}.", self.session.game().look(floor.hero + way)).into(),
            refuse: "Stay".into(),
            accept: "Step".into(),
        };
        (is_harmful(floor.hero + way) && !is_harmful(floor.hero)).then(|| (caution(), Input::Step(way)))
    }
}
