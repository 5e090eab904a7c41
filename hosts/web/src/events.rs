//! Everything that wakes the host, but for its own timers.

use crate::dom::{Fallible, by_id, document, window};
use crate::host::{self, Host};
use crate::{history, keyboard, pointer, zoom};
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget, ResizeObserver};

pub fn listen() -> Fallible {
    let window = window();
    on(&window, "keydown", keyboard::down)?;
    on(&window, "keyup", keyboard::up)?;
    on(&window, "keydown", zoom::note_ctrl)?;
    on(&window, "keyup", zoom::note_ctrl)?;
    on(&by_id("overlay")?, "animationstart", dock_card)?;
    on(&by_id("card-body")?, "input", keyboard::edit)?;
    on(&window, "pointerdown", pointer::down)?;
    on(&window, "pointerup", pointer::up)?;
    on(&window, "pointercancel", pointer::up)?;
    on(&window, "mousedown", pointer::keep_focus_off_buttons)?;
    on(&window, "contextmenu", pointer::context_menu)?;
    on(&window, "click", pointer::click)?;
    on(&window, "blur", |host, _: &Event| host.let_go())?;

    let canvas: EventTarget = by_id("board")?;
    for target in [&canvas, &by_id("monsters")?] {
        on(target, "pointermove", pointer::hover)?;
        on(target, "pointerleave", pointer::leave)?;
    }
    on(&canvas, "pointermove", zoom::pinch)?;
    on(&canvas, "wheel", zoom::wheel)?;
    on(&canvas, "contextrestored", |host, _: &Event| host.resize())?;

    on(&window, "resize", |host, _: &Event| host.resize())?;
    // A warning that shrinks the screen may move the stage and leave its size alone.
    let sizes = ResizeObserver::new(&host::callback(Host::resize))?;
    sizes.observe(&by_id("stage")?);
    sizes.observe(&by_id("screen")?);
    sizes.observe(&by_id("minimap-room")?);
    watch_scale()?;

    on(&window, "popstate", history::moved)?;
    on(&document(), "visibilitychange", save_if_hidden)?;
    on(&window, "beforeunload", ask_if_unsaved)?;
    on(&window, "pagehide", |host, _: &Event| host.close())
}

fn on<E: JsCast + 'static>(
    target: &EventTarget,
    name: &str,
    handle: fn(&mut Host, &E) -> Fallible,
) -> Fallible {
    let listener = move |event: JsValue| host::with(|host| handle(host, event.unchecked_ref()));
    let listener = Closure::<dyn Fn(JsValue)>::new(listener).into_js_value();
    target.add_event_listener_with_callback(name, listener.unchecked_ref())
}

/// A move to another monitor can change the scale without any resize. The only
/// notice is that a query for the old scale stops matching.
fn watch_scale() -> Fallible {
    let scale = window().device_pixel_ratio();
    let Some(query) = window().match_media(&format!("(resolution: {scale}dppx)"))? else { return Ok(()) };
    let watched = query.clone();
    let changed = Closure::once_into_js(move || {
        watched.set_onchange(None);
        host::with(|host| watch_scale().and_then(|()| host.resize()));
    });
    query.set_onchange(Some(changed.unchecked_ref()));
    Ok(())
}

/// The HUD stays until a card's delay has passed, which the first of its animations tells.
fn dock_card(host: &mut Host, _: &Event) -> Fallible {
    let was_delayed = std::mem::take(&mut host.view.card.is_delayed);
    if was_delayed && host.view.card.is_docked() { host.draw() } else { Ok(()) }
}

/// Has the browser ask before the page is closed on turns that cannot be saved.
fn ask_if_unsaved(host: &mut Host, event: &Event) -> Fallible {
    if host.app.would_lose_turns() {
        event.prevent_default();
    }
    Ok(())
}

/// A phone may end a hidden page with no further event.
fn save_if_hidden(host: &mut Host, _: &Event) -> Fallible {
    if document().hidden() {
        host.let_go()?;
        host.save()?;
    }
    Ok(())
}
