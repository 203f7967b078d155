//! Whole links, pasted where a position is expected.

use super::{Address, mend};
use crate::coach::puzzle::PuzzleId;

/// Keeps a long line of nothing but `#` from being read over and over.
const MAX_HASHES: usize = 8;

/// Whether `text` is a link at all, to any screen or site. Notation never is.
pub(crate) fn is_link(text: &str) -> bool {
    let text = mend::decoded(text);
    ["://", "#/", "#!/"].iter().any(|mark| text.contains(mark))
}

/// The notation in a position, solution, helper or puzzle link. It is not judged, so that its reader can name a fault.
pub(crate) fn position_text(text: &str) -> Option<String> {
    if !is_link(text) {
        return None;
    }
    let link = mend::decoded(text);
    // A message may have a `#` of its own before the link.
    link.match_indices('#').take(MAX_HASHES).find_map(|(at, _)| {
        let Address { screen, rest } = Address::of(&link[at..]);
        match screen.as_str() {
            "position" | "solution" | "helper" => Some(rest.to_owned()),
            "puzzle" => Some(rest.parse::<PuzzleId>().ok()?.generate().position.to_string()),
            _ => None,
        }
    })
}
