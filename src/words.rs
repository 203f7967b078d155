//! Every word that the page shows, from `locales/`. docs/languages.md has the format.

use std::{cell::RefCell, fmt::Display};

include!(concat!(env!("OUT_DIR"), "/catalogue.rs"));

thread_local! {
    static CURRENT: RefCell<(&'static str, Vec<&'static str>)> = RefCell::new(load(CATALOGUES[0]));
}

fn load((code, messages): (&'static str, &'static str)) -> (&'static str, Vec<&'static str>) {
    (code, messages.split('\n').collect())
}

/// Each language's code and its name for itself.
pub(crate) fn languages() -> impl Iterator<Item = (&'static str, &'static str)> {
    CATALOGUES.into_iter().map(load).map(|(code, messages)| (code, messages[Msg::LanguageName as usize]))
}

/// Switches to the first of the `wanted` language tags that exists, or else to English.
pub(crate) fn choose_language(wanted: &[String]) {
    let known = |tag: &String| {
        CATALOGUES.into_iter().find(|(code, _)| tag.split('-').next().is_some_and(|tag| tag.eq_ignore_ascii_case(code)))
    };
    CURRENT.set(load(wanted.iter().find_map(known).unwrap_or(CATALOGUES[0])));
}

pub(crate) fn language() -> &'static str {
    CURRENT.with_borrow(|current| current.0)
}

impl Msg {
    pub fn text(self) -> &'static str {
        CURRENT.with_borrow(|current| current.1[self as usize])
    }

    /// The entries of a message that is a list.
    pub fn entries(self) -> impl Iterator<Item = &'static str> {
        self.text().split('¦').map(str::trim)
    }

    pub fn entry(self, index: usize) -> &'static str {
        self.entries().nth(index).unwrap_or_default()
    }

    /// Fills in `{0}` with a value and `{0|one|many}` with the form that agrees with it.
    pub fn with(self, values: &[&dyn Display]) -> String {
        let mut parts = self.text().split('{');
        let mut out = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let (placeholder, rest) = part.split_once('}').unwrap_or_default();
            let mut fields = placeholder.split('|');
            let value = fields.next().and_then(|index| values.get(index.parse::<usize>().ok()?));
            let value = value.map(ToString::to_string).unwrap_or_default();
            let is_singular = Msg::SingularNumbers.text().split(' ').any(|number| number == value);
            out += fields.nth(usize::from(!is_singular)).unwrap_or(&value);
            out += rest;
        }
        out
    }
}

/// A message in the current language: `say!(CardCount, 3)`.
macro_rules! say {
    ($key:ident) => { $crate::words::Msg::$key.text().to_owned() };
    ($key:ident, $($value:expr),+) => { $crate::words::Msg::$key.with(&[$(&$value),+]) };
}
pub(crate) use say;

/// "a, b and c".
pub(crate) fn list(mut items: Vec<String>) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { say!(ListAnd, items.join(", "), last) }
}

/// Keeps a right-to-left name from turning round the sentence that it is in.
pub(crate) fn isolated(name: &str) -> String {
    if name.chars().all(|letter| letter < '\u{590}') { name.to_owned() } else { format!("\u{2068}{name}\u{2069}") }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn card_counts(tags: &[&str]) -> [String; 3] {
        choose_language(&tags.iter().map(ToString::to_string).collect::<Vec<_>>());
        [0, 1, 2].map(|count| say!(CardCount, count))
    }

    #[test]
    fn plurals_follow_the_first_known_language() {
        assert_eq!(card_counts(&["ja"]), ["0 cards", "1 card", "2 cards"]);
        assert_eq!(card_counts(&["", "ja", "FR-ca", "de"]), ["0 carte", "1 carte", "2 cartes"]);
        assert_eq!(card_counts(&["de-AT"]), ["0 Karten", "1 Karte", "2 Karten"]);
        assert_eq!(card_counts(&["es"]), ["0 cartas", "1 carta", "2 cartas"]);
    }

    #[test]
    fn braces_in_a_name_stay_as_typed() {
        assert_eq!(say!(ListAnd, "{1}", "{0|a|b}"), "{1} and {0|a|b}");
    }
}
