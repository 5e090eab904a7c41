//! A card with options, from which most screens are built.

use super::help;
use crate::keys::KeySet;
use crate::launch::Address;
use crate::stack::{Context, Screen, Transition};
use crate::{Edit, KeyPress};
use stairwell_scene::{
    AssistCommand, Block, Card, Choice, ChoiceId, ChoiceKind, Dir, Entry, Field, Input, Menu, Millis, Seed,
    Stepper, Text, Tone,
};
use std::rc::Rc;

/// What choosing an option does.
pub(crate) trait MenuAction: Fn(&mut Context) -> Transition + 'static {}

impl<F: Fn(&mut Context) -> Transition + 'static> MenuAction for F {}

/// A [`MenuAction`] that is also given the text of the field.
type Submit = Box<dyn Fn(&mut Context, &str) -> Transition>;
type KeyHandler = Box<dyn Fn(KeyPress) -> Option<Transition>>;
type Builder = Rc<dyn Fn(&mut Context) -> Dialog>;

/// The id of the first tab, clear of those of the options.
const FIRST_TAB: usize = 1 << 15;
/// The id of the first of the steppers' buttons, clear of those of the options and the tabs.
const FIRST_STEP_ID: u16 = 0xc000;

pub(crate) struct Dialog {
    card: Card,
    /// Scrolled by Up and Down, which leaves Left and Right to the options.
    entries: Vec<Entry>,
    first_entry: usize,
    field: Option<Field>,
    options: Vec<(Choice, Submit)>,
    /// The buttons of the options that are steppers.
    steps: Vec<(Input, Box<dyn MenuAction>)>,
    menu: Menu,
    builder: Option<Builder>,
    on_input: Option<(Input, Box<dyn MenuAction>)>,
    on_key: Option<KeyHandler>,
    on_tick: Option<Box<dyn MenuAction>>,
    tabs: Vec<(Choice, Box<dyn MenuAction>)>,
    /// Does a little work, and says whether the dialog should be built again.
    work: Option<Box<dyn Fn() -> bool>>,
    address: Option<Address>,
    /// It has told the player that leaving would lose turns.
    pub warns_of_loss: bool,
}

/// Pushes a [`Dialog::live`].
pub(super) fn opens(build: impl Fn(&mut Context) -> Dialog + Clone + 'static) -> impl MenuAction {
    move |_: &mut Context| Transition::push(Dialog::live(build.clone()))
}

impl Dialog {
    pub fn new(card: Card) -> Self {
        Self {
            card,
            entries: Vec::new(),
            first_entry: 0,
            field: None,
            options: Vec::new(),
            steps: Vec::new(),
            menu: Menu::default(),
            builder: None,
            on_input: None,
            on_key: None,
            on_tick: None,
            tabs: Vec::new(),
            work: None,
            address: None,
            warns_of_loss: false,
        }
    }

    /// One that is built each time that it comes to the top, and keeps its cursor.
    pub fn live(build: impl Fn(&mut Context) -> Self + 'static) -> Self {
        Self { builder: Some(Rc::new(build)), ..Self::new(Card::new("")) }
    }

    /// Bad news, or a question before something is lost. The first option must be the safe one, as
    /// the guard delays the others.
    pub fn warning(heading: impl Into<Text>, message: impl Into<Text>) -> Self {
        Self::new(Card::new(heading).toned(Tone::Danger).text(message))
    }

    /// Shown while the store has no answer. At each tick it closes and runs `retry`.
    pub fn waiting(heading: &'static str, retry: impl MenuAction + Clone) -> Self {
        Self::waiting_or(heading, retry, |_| ())
    }

    /// As [`Dialog::waiting`], where giving up must undo something.
    pub fn waiting_or(
        heading: &'static str,
        retry: impl MenuAction + Clone,
        undo: impl Fn(&mut Context) + Clone + 'static,
    ) -> Self {
        let give_up = move |cx: &mut Context| {
            undo(cx);
            Transition::Pop
        };
        let on_tick = move |_: &mut Context| Transition::Pop.then(retry.clone());
        let dialog = Self::new(Card::new(heading)).option("Back", give_up.clone());
        Self { on_tick: Some(Box::new(on_tick)), on_input: Some((Input::Menu, Box::new(give_up))), ..dialog }
    }

    pub fn text(self, text: impl Into<Text>) -> Self {
        Self { card: self.card.text(text), ..self }
    }

    pub fn note(self, text: impl Into<Text>) -> Self {
        Self { card: self.card.note(text), ..self }
    }

    pub fn error(mut self, error: Option<String>) -> Self {
        self.card.blocks.extend(error.map(|error| Block::Text(error.into(), Tone::Danger)));
        self
    }

    pub fn scrolling(mut self, entries: Vec<Entry>) -> Self {
        self.card.is_scrollable = true;
        Self { entries, ..self }
    }

    /// Adds a line to type, and the option that submits it.
    pub fn field(
        mut self,
        field: Field,
        label: impl Into<Text>,
        submit: impl Fn(&mut Context, &str) -> Transition + 'static,
    ) -> Self {
        self.options.push((Menu::choice(self.options.len(), label), Box::new(submit)));
        Self { field: Some(field), ..self }
    }

    pub fn option(self, label: impl Into<Text>, action: impl MenuAction) -> Self {
        self.option_with(label, |choice| choice, action)
    }

    pub fn option_with(
        mut self,
        label: impl Into<Text>,
        describe: impl FnOnce(Choice) -> Choice,
        action: impl MenuAction,
    ) -> Self {
        let choice = describe(Menu::choice(self.options.len(), label));
        self.options.push((choice, Box::new(move |cx, _| action(cx))));
        self
    }

    /// Makes a stepper of the last option, which Left and Right then change. Each way is None at the end of the range.
    pub fn stepping(mut self, down_and_up: [Option<impl MenuAction>; 2], is_changed: bool) -> Self {
        // Each keeps its id while others come and go.
        let mut id = FIRST_STEP_ID + 2 * self.options.len() as u16;
        let [down, up] = down_and_up.map(|action| {
            let input = Input::Choose(ChoiceId(id));
            id += 1;
            self.steps.push((input, Box::new(action?)));
            Some(input)
        });
        if let Some((choice, _)) = self.options.last_mut() {
            choice.kind = ChoiceKind::Stepper(Stepper { down, up, is_changed });
        }
        self
    }

    pub fn option_if(self, is_offered: bool, label: impl Into<Text>, action: impl MenuAction) -> Self {
        if is_offered { self.option(label, action) } else { self }
    }

    /// Adds an option that closes the dialog and then runs `action`.
    pub fn confirm(self, label: impl Into<Text>, action: impl MenuAction + Clone) -> Self {
        self.option(label, move |_| Transition::Pop.then(action.clone()))
    }

    /// Adds an option that does what Escape does.
    pub fn close_with(self, label: impl Into<Text>) -> Self {
        self.option(label, |_| Transition::Pop)
    }

    pub fn back(self) -> Self {
        self.close_with("Back")
    }

    /// Adds a page to the row at the top, among which Left and Right then move.
    pub fn tab(mut self, label: &'static str, badge: String, is_open: bool, open: impl MenuAction) -> Self {
        let tab =
            Choice { selected: is_open, ..Menu::choice(FIRST_TAB + self.tabs.len(), label).badge(badge) };
        self.tabs.push((tab, Box::new(open)));
        self
    }

    /// Has `work` called between frames, for a [`Dialog::live`] that is built again when it returns true.
    pub fn working_if(self, has_work: bool, work: impl Fn() -> bool + 'static) -> Self {
        Self { work: has_work.then(|| Box::new(work) as _), ..self }
    }

    /// Makes a reload come back to it.
    pub fn at_address(self, address: Address) -> Self {
        Self { address: Some(address), ..self }
    }

    /// Puts the cursor on this option.
    pub fn at(self, row: usize) -> Self {
        Self { menu: Menu::at(row), ..self }
    }

    /// Gives an input another use than its usual one.
    pub fn on_input(self, input: Input, action: impl MenuAction) -> Self {
        Self { on_input: Some((input, Box::new(action))), ..self }
    }

    /// Offers each key to `handler` before the key map sees it.
    pub fn on_key(self, handler: impl Fn(KeyPress) -> Option<Transition> + 'static) -> Self {
        Self { on_key: Some(Box::new(handler)), ..self }
    }

    pub fn capture(&self, press: KeyPress) -> Option<Transition> {
        self.on_key.as_ref()?(press)
    }

    /// The input that chooses the option with this [`Choice::shortcut`].
    pub fn shortcut(&self, shortcut: Input) -> Option<Input> {
        let (choice, _) = self.options.iter().find(|(choice, _)| choice.shortcut == Some(shortcut))?;
        Some(choice.input)
    }

    pub fn edit(&mut self, edit: Edit) {
        let Some(Field { value, longest, .. }) = &mut self.field else { return };
        let added = match edit {
            Edit::Insert(text) => text,
            Edit::Replace(text) => {
                value.clear();
                text
            }
            Edit::Erase => {
                value.pop();
                return;
            }
        };
        let space = longest.saturating_sub(value.chars().count());
        value.extend(added.chars().take(space).map(Seed::printable));
    }

    /// The tab that `input` asks for, if any.
    fn tab_for(&self, input: Input) -> Option<usize> {
        let (open, count) = (self.tabs.iter().position(|(tab, _)| tab.selected)?, self.tabs.len());
        match input {
            Input::Step(Dir::Left) => Some((open + count - 1) % count),
            Input::Step(Dir::Right) => Some((open + 1) % count),
            _ => self.tabs.iter().position(|(tab, _)| tab.input == input),
        }
    }

    /// Where there are steppers, Left and Right never move the cursor, lest the next press change another row.
    fn step(&self, input: Input, cx: &mut Context) -> Option<Transition> {
        self.steps.first()?;
        let stepper = self.options[self.menu.cursor(self.options.len())].0.stepper();
        let button = match input {
            Input::Step(Dir::Left) => stepper.and_then(|it| it.down),
            Input::Step(Dir::Right) => stepper.and_then(|it| it.up),
            Input::Choose(ChoiceId(FIRST_STEP_ID..)) => Some(input),
            _ => return None,
        };
        let step = self.steps.iter().find(|(own, _)| Some(*own) == button);
        Some(step.map_or(Transition::Stay, |(_, action)| action(cx)))
    }

    /// The cursor of an `old` build, on the same option if rows have come or gone above it.
    fn cursor_of(&self, old: &Self) -> Menu {
        let row = old.menu.cursor(old.options.len());
        let same = self.options.iter().enumerate().filter(|(_, new)| new.0.label == old.options[row].0.label);
        same.map(|(new, _)| new).min_by_key(|new| new.abs_diff(row)).map_or(old.menu, Menu::at)
    }

    fn choose(&mut self, input: Input, cx: &mut Context) -> Transition {
        if let Some(stepped) = self.step(input, cx) {
            return stepped;
        }
        let Some(row) = self.menu.input(input, self.options.len()) else { return Transition::Stay };
        self.menu = Menu::at(row);
        self.options[row].1(cx, self.field.as_ref().map_or("", |field| &field.value))
    }
}

impl Screen for Dialog {
    fn keys(&self) -> KeySet {
        if self.field.is_some() { KeySet::Typing } else { KeySet::MENU }
    }

    /// A held key scrolls, and never moves among the options.
    fn input(&mut self, input: Input, held: bool, cx: &mut Context) -> Transition {
        let action_on = |input| self.on_input.as_ref().filter(|(own, _)| *own == input);
        match (input, self.entries.len().checked_sub(1)) {
            _ if let Some((_, action)) = action_on(input) => return action(cx),
            (Input::Menu, _) => return Transition::Pop,
            (Input::Assist(AssistCommand::Help), _) => {
                let escape = if action_on(Input::Menu).is_some() { "Menu" } else { "Back" };
                return help::open(cx, self.keys(), escape);
            }
            (Input::Step(Dir::Up), Some(_)) => self.first_entry = self.first_entry.saturating_sub(1),
            (Input::Step(Dir::Down), Some(last)) => self.first_entry = (self.first_entry + 1).min(last),
            _ if held => {}
            _ if let Some(tab) = self.tab_for(input) => return self.tabs[tab].1(cx),
            _ => return self.choose(input, cx),
        }
        Transition::Stay
    }

    fn card(&self) -> Option<Card> {
        let mut card = self.card.clone();
        if !self.tabs.is_empty() {
            card.blocks.insert(0, Block::Tabs(self.tabs.iter().map(|(tab, _)| tab.clone()).collect()));
        }
        let mut entries = self.entries.clone();
        if let Some(first) = entries.get_mut(self.first_entry) {
            first.selected = true;
            card.blocks.push(Block::Entries(entries));
        }
        card.blocks.extend(self.field.clone().map(Block::Field));
        Some(card.with(self.menu.block(self.options.iter().map(|(choice, _)| choice.clone()))))
    }

    fn shown(&mut self, cx: &mut Context) -> Transition {
        if let Some(build) = self.builder.take() {
            let old = std::mem::replace(self, build(cx));
            self.builder = Some(build);
            if !old.options.is_empty() {
                (self.menu, self.first_entry, self.field) =
                    (self.cursor_of(&old), old.first_entry, old.field);
            }
        }
        Transition::Stay
    }

    fn tick(&mut self, cx: &mut Context) -> Transition {
        if self.work.as_ref().is_some_and(|work| work()) {
            return self.shown(cx);
        }
        self.on_tick.as_ref().map_or(Transition::Stay, |retry| retry(cx))
    }

    fn wake_at(&self) -> Option<Millis> {
        self.work.as_ref().map(|_| 0)
    }

    fn address(&self) -> Option<Address> {
        self.address.clone()
    }

    fn awaits_store(&self) -> bool {
        self.on_tick.is_some()
    }
}
