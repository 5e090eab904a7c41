//! Small conveniences over the DOM. Words only ever enter it as text nodes.

use wasm_bindgen::prelude::*;
use web_sys::{Document, HtmlElement, Window};

/// The error is whatever the browser threw.
pub type Fallible<T = ()> = Result<T, JsValue>;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_name = window)]
    static WINDOW: Window;
    #[wasm_bindgen(thread_local_v2, js_name = document)]
    static DOCUMENT: Document;
}

pub fn window() -> Window {
    WINDOW.with(Window::clone)
}

pub fn document() -> Document {
    DOCUMENT.with(Document::clone)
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

pub fn clear(element: &HtmlElement) {
    element.set_text_content(None);
}

pub fn set_style(element: &HtmlElement, property: &str, value: &str) -> Fallible {
    element.style().set_property(property, value)
}

/// The browser writes the number, which keeps float formatting out of the module.
pub fn decimal(number: f64) -> Fallible<String> {
    js_sys::Number::from(number).to_string_with_radix(10).map(String::from)
}

/// Sets a length in CSS pixels.
pub fn set_length(element: &HtmlElement, property: &str, pixels: f64) -> Fallible {
    set_style(element, property, &(decimal(pixels)? + "px"))
}

/// Brings `shown` up to date, and says whether the DOM must follow.
pub fn changed<T: PartialEq + Clone>(shown: &mut T, wanted: &T) -> bool {
    let differs = shown != wanted;
    if differs {
        shown.clone_from(wanted);
    }
    differs
}

/// An element that holds only words, and is hidden while it has none.
pub struct Label {
    pub element: HtmlElement,
    shown: String,
}

impl Label {
    pub fn by_id(id: &str) -> Fallible<Self> {
        Ok(Self::of(by_id(id)?))
    }

    pub fn of(element: HtmlElement) -> Self {
        element.set_hidden(true);
        Self { element, shown: String::new() }
    }

    pub fn show(&mut self, text: &str) {
        if self.shown != text {
            text.clone_into(&mut self.shown);
            self.element.set_hidden(text.is_empty());
            self.element.set_text_content(Some(text));
        }
    }
}
