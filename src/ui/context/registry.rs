use std::sync::Arc;

use leptos::{html::ElementType, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

/// Lets one component find the element of another. An entry lasts as long as the component that made it.
pub(in crate::ui) struct Registry<K: 'static>(StoredValue<Vec<(K, Finder)>>);

type Finder = Arc<dyn Fn() -> Option<HtmlElement> + Send + Sync>;

impl<K> Clone for Registry<K> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<K> Copy for Registry<K> {}

impl<K: Copy + PartialEq + Send + Sync> Registry<K> {
    pub fn new() -> Self {
        Registry(StoredValue::new(Vec::new()))
    }

    /// A `NodeRef` whose element can be found under `key`.
    pub fn mark<E>(self, key: K) -> NodeRef<E>
    where
        E: ElementType<Output: JsCast + Clone + 'static>,
    {
        let node = NodeRef::<E>::new();
        self.add(key, move || node.try_get_untracked().flatten().map(JsCast::unchecked_into));
        node
    }

    pub fn add(self, key: K, find: impl Fn() -> Option<HtmlElement> + Send + Sync + 'static) {
        let finder: Finder = Arc::new(find);
        self.0.update_value(|entries| entries.push((key, Arc::clone(&finder))));
        on_cleanup(move || self.0.update_value(|entries| entries.retain(|(_, other)| !Arc::ptr_eq(other, &finder))));
    }

    pub fn find(self, key: K) -> Option<HtmlElement> {
        self.find_all(|other| (other == key).then_some(())).pop().map(|((), element)| element)
    }

    pub fn count(self, is_counted: impl Fn(K) -> bool) -> usize {
        self.0.try_with_value(|entries| entries.iter().filter(|(key, _)| is_counted(*key)).count()).unwrap_or(0)
    }

    /// The elements in the page whose keys `pick` makes something of.
    pub fn find_all<T>(self, pick: impl Fn(K) -> Option<T>) -> Vec<(T, HtmlElement)> {
        let found = |(key, find): &(K, Finder)| Some((pick(*key)?, find().filter(|element| element.is_connected())?));
        self.0.try_with_value(|entries| entries.iter().filter_map(found).collect()).unwrap_or_default()
    }
}
