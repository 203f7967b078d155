//! Small helpers over web-sys. `get` and `call` reach features that some browsers lack, without throwing.

use js_sys::{Array, Function, Object, Promise, Reflect};
use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{Element, Event, EventTarget};

use crate::table::Point;

pub(crate) fn get(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

pub(crate) fn set(object: &JsValue, name: &str, value: &JsValue) {
    let _ = Reflect::set(object, &name.into(), value);
}

pub(crate) fn call(object: &JsValue, method: &str, arguments: &[JsValue]) -> Option<JsValue> {
    get(object, method).dyn_ref::<Function>()?.apply(object, &arguments.iter().collect::<Array>()).ok()
}

pub(crate) fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (name, value) in fields {
        set(&object, name, value);
    }
    object.into()
}

pub(crate) fn navigator() -> JsValue {
    get(&window(), "navigator")
}

/// Calls `then` with a promise's value, or with `None` if there is no promise or it fails.
pub(crate) fn settle(promise: Option<JsValue>, then: impl FnOnce(Option<JsValue>) + 'static) {
    fn wait(promise: Option<JsValue>, then: Box<dyn FnOnce(Option<JsValue>)>) {
        wasm_bindgen_futures::spawn_local(async move {
            let Some(promise) = promise else { return then(None) };
            then(wasm_bindgen_futures::JsFuture::from(Promise::resolve(&promise)).await.ok());
        });
    }
    wait(promise, Box::new(then));
}

/// Listens until it is dropped.
pub(crate) struct Listener {
    target: EventTarget,
    name: &'static str,
    handler: Closure<dyn Fn(Event)>,
}

impl Listener {
    pub fn new(target: &JsValue, name: &'static str, handler: impl Fn(Event) + 'static) -> Listener {
        Listener::boxed(target.clone().unchecked_into(), name, Box::new(handler))
    }

    fn boxed(target: EventTarget, name: &'static str, handler: Box<dyn Fn(Event)>) -> Listener {
        let handler = Closure::wrap(handler);
        let _ = target.add_event_listener_with_callback(name, handler.as_ref().unchecked_ref());
        Listener { target, name, handler }
    }

    pub fn forever(self) {
        std::mem::forget(self);
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let _ = self.target.remove_event_listener_with_callback(self.name, self.handler.as_ref().unchecked_ref());
    }
}

pub(crate) fn after(milliseconds: u32, then: impl FnOnce() + 'static) {
    schedule("setTimeout", milliseconds, Box::new(then));
}

/// Runs once the views have caught up with their signals, before any further input.
pub(crate) fn once_drawn(then: impl FnOnce() + 'static) {
    settle(Some(JsValue::UNDEFINED), |_| then());
}

pub(crate) fn before_paint(then: impl FnOnce() + 'static) {
    schedule("requestAnimationFrame", 0, Box::new(then));
}

pub(crate) fn after_paint(then: impl FnOnce() + 'static) {
    before_paint(|| after(0, then));
}

fn schedule(method: &str, milliseconds: u32, then: Box<dyn FnOnce()>) {
    call(&window(), method, &[Closure::once_into_js(then), milliseconds.into()]);
}

pub(crate) fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

pub(crate) fn find_all(selector: &str) -> Vec<Element> {
    let found = document().query_selector_all(selector).ok();
    found
        .iter()
        .flat_map(|list| (0..list.length()).filter_map(|index| list.get(index)))
        .map(JsCast::unchecked_into)
        .collect()
}

pub(crate) fn closest(element: &Element, selector: &str) -> Option<Element> {
    element.closest(selector).ok()?
}

pub(crate) fn target(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

/// The number in an attribute of the element or of the nearest one round it.
pub(crate) fn number(element: &Element, attribute: &str) -> Option<usize> {
    closest(element, &format!("[{attribute}]"))?.get_attribute(attribute)?.parse().ok()
}

/// The `value` of the field that an event came from.
pub(crate) fn value(event: &Event) -> String {
    get(&get(event, "target"), "value").as_string().unwrap_or_default()
}

/// An element's centre and size on the screen.
pub(crate) fn measure(element: &Element) -> (Point, Point) {
    let bounds = element.get_bounding_client_rect();
    let size = Point { x: bounds.width() as f32, y: bounds.height() as f32 };
    (Point { x: bounds.x() as f32 + size.x / 2.0, y: bounds.y() as f32 + size.y / 2.0 }, size)
}

/// Whether a point is on an element or within `reach` of it.
pub(crate) fn is_near(element: &Element, point: Point, reach: f32) -> bool {
    let (centre, size) = measure(element);
    let offset = point - centre;
    offset.x.abs() < size.x / 2.0 + reach && offset.y.abs() < size.y / 2.0 + reach
}

pub(crate) fn set_style(element: &Element, property: &str, value: &str) {
    call(&get(element, "style"), "setProperty", &[property.into(), value.into()]);
}

/// Focuses the first of `selectors` that exists once the views have caught up, so the next key already goes there.
pub(crate) fn focus_next(selectors: &'static [&'static str]) {
    once_drawn(|| focus(selectors));
}

/// Focuses the first of `selectors` that exists.
pub(crate) fn focus(selectors: &[&str]) {
    selectors.iter().find_map(|selector| find(selector)).and_then(|element| call(&element, "focus", &[]));
}

/// If the focused element has gone or been disabled, moves focus to the hand or the heading.
pub(crate) fn keep_focus() {
    once_drawn(|| {
        if document().active_element().is_none_or(|active| active.matches("body, :disabled").unwrap_or(true)) {
            focus(&["dialog h2", ".hand [tabindex='0']", "h1"]);
        }
    });
}

pub(crate) fn media_matches(query: &str) -> bool {
    call(&window(), "matchMedia", &[query.into()]).is_some_and(|list| get(&list, "matches").is_truthy())
}

pub(crate) fn set_on_root(attribute: &str, value: &str) {
    document().document_element().map(|root| root.set_attribute(attribute, value));
}

/// Reports an element's inner size whenever it changes, until it is dropped.
pub(crate) struct SizeWatcher(web_sys::ResizeObserver, #[expect(dead_code, reason = "kept alive")] Closure<dyn Fn()>);

impl SizeWatcher {
    pub fn new(element: Element, report: impl Fn(Point) + 'static) -> Option<SizeWatcher> {
        let watched = element.clone();
        let handler = Closure::<dyn Fn()>::new(move || {
            report(Point { x: watched.client_width() as f32, y: watched.client_height() as f32 });
        });
        let observer = web_sys::ResizeObserver::new(handler.as_ref().unchecked_ref()).ok()?;
        observer.observe(&element);
        Some(SizeWatcher(observer, handler))
    }
}

impl Drop for SizeWatcher {
    fn drop(&mut self) {
        self.0.disconnect();
    }
}
