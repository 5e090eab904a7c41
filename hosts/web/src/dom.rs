//! Small conveniences over the DOM. Words only ever enter it as text nodes.

use std::collections::BTreeMap;
use wasm_bindgen::prelude::*;
use web_sys::{Document, HtmlElement, Window};

/// The error is whatever the browser threw.
pub type Fallible<T = ()> = Result<T, JsValue>;

pub fn window() -> Window {
    js_sys::global().unchecked_into()
}

pub fn document() -> Document {
    window().document().expect("a window has a document")
}

/// An element of the page's skeleton.
pub fn by_id<T: JsCast>(id: &str) -> Fallible<T> {
    let element = document().get_element_by_id(id).and_then(|element| element.dyn_into().ok());
    element.ok_or_else(|| format!("the page has no element #{id}").into())
}

pub fn make(tag: &str, class: &str) -> Fallible<HtmlElement> {
    let element: HtmlElement = document().create_element(tag)?.unchecked_into();
    element.set_class_name(class);
    Ok(element)
}

pub fn make_text(tag: &str, class: &str, text: &str) -> Fallible<HtmlElement> {
    let element = make(tag, class)?;
    element.set_text_content(Some(text));
    Ok(element)
}

/// Makes an element as the last child of `parent`.
pub fn add(parent: &HtmlElement, tag: &str, class: &str) -> Fallible<HtmlElement> {
    let element = make(tag, class)?;
    parent.append_child(&element)?;
    Ok(element)
}

pub fn add_text(parent: &HtmlElement, tag: &str, class: &str, text: &str) -> Fallible<HtmlElement> {
    let element = make_text(tag, class, text)?;
    parent.append_child(&element)?;
    Ok(element)
}

/// A span of its class for each text that is not empty.
pub fn add_parts(parent: &HtmlElement, parts: &[(&str, &str)]) -> Fallible {
    let mut parts = parts.iter().filter(|(_, text)| !text.is_empty());
    parts.try_for_each(|(class, text)| add_text(parent, "span", class, text).map(drop))
}

/// Tells the style sheet which of `classes` are inside `element`, as not every browser has `:has()`.
pub fn mark_contents(element: &HtmlElement, classes: &[&str]) -> Fallible {
    let is_inside = |class: &&str| matches!(element.query_selector(&format!(".{class}")), Ok(Some(_)));
    element.set_attribute("data-holds", &Vec::from_iter(classes.iter().copied().filter(is_inside)).join(" "))
}

/// Tells it how many items `element` has, as "1 2 3", so that one selector can ask for three or more.
pub fn mark_count(element: &HtmlElement, count: usize) -> Fallible {
    const ATTRIBUTE: &str = "data-at-least";
    /// No rule asks for more.
    const MOST: usize = 20;
    let numbers = Vec::from_iter((1..=count.min(MOST)).map(|number| number.to_string())).join(" ");
    // Writing even the same value would restyle all that is inside.
    let is_shown = element.get_attribute(ATTRIBUTE).as_ref() == Some(&numbers);
    if is_shown { Ok(()) } else { element.set_attribute(ATTRIBUTE, &numbers) }
}

pub fn clear(element: &HtmlElement) {
    element.set_text_content(None);
}

pub fn set_style(element: &HtmlElement, property: &str, value: &str) -> Fallible {
    element.style().set_property(property, value)
}

/// Sets a length in CSS pixels.
pub fn set_length(element: &HtmlElement, property: &str, pixels: f64) -> Fallible {
    set_style(element, property, &format!("{pixels}px"))
}

/// Brings `shown` up to date, and says whether the DOM must follow.
pub fn changed<T: PartialEq + Clone>(shown: &mut T, wanted: &T) -> bool {
    let differs = shown != wanted;
    if differs {
        shown.clone_from(wanted);
    }
    differs
}

/// An element whose attributes are written only when they change.
pub struct Attributes {
    pub element: HtmlElement,
    shown: BTreeMap<&'static str, Option<String>>,
}

impl Attributes {
    pub fn by_id(id: &str) -> Fallible<Self> {
        Ok(Self { element: by_id(id)?, shown: BTreeMap::new() })
    }

    pub fn set(&mut self, name: &'static str, value: Option<&str>) -> Fallible {
        match value {
            _ if !changed(self.shown.entry(name).or_default(), &value.map(String::from)) => Ok(()),
            Some(value) => self.element.set_attribute(name, value),
            None => self.element.remove_attribute(name),
        }
    }

    pub fn toggle(&mut self, name: &'static str, is_set: bool) -> Fallible {
        self.set(name, is_set.then_some(""))
    }
}

/// An element that holds only words, and is hidden while it has none.
pub struct Label {
    pub element: HtmlElement,
    shown: String,
}

impl Label {
    pub fn by_id(id: &str) -> Fallible<Self> {
        let element: HtmlElement = by_id(id)?;
        element.set_hidden(true);
        Ok(Self { element, shown: String::new() })
    }

    pub fn show(&mut self, text: &str) {
        if self.shown != text {
            text.clone_into(&mut self.shown);
            self.element.set_hidden(text.is_empty());
            self.element.set_text_content(Some(text));
        }
    }
}
