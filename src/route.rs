//! The addresses of the screens, in the URL's fragment.

use std::fmt;

use crate::{
    coach::{puzzle::PuzzleId, tutorial::LESSON_COUNT},
    rules::{DealCode, NotationError, Position},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Route {
    Home,
    /// Set-up, with the shuffle that a link asks for.
    Setup(Option<DealCode>),
    /// Set-up for one person against the computer.
    Solo,
    Game(DealCode),
    Games,
    Rules,
    Records,
    Puzzles,
    Puzzle(PuzzleId),
    Position(Position),
    /// A position whose best play is shown step by step.
    Solution(Position),
    /// The helper, with what has been entered so far.
    Helper(String),
    /// Steps and turns count from 0 here and from 1 in the address.
    Tutorial(usize),
    Review(DealCode, usize),
    Retry(DealCode, usize),
    Broken(BadLink),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BadLink {
    Unknown,
    Code,
    Puzzle,
    Position(NotationError),
}

impl Route {
    pub fn read(fragment: &str) -> Route {
        let path = percent_decoded(fragment);
        let path = path.trim().trim_start_matches(['#', '/']).trim_end_matches('/');
        let (name, rest) = path.split_once('/').unwrap_or((path, ""));
        let code = |text: &str| text.parse().map_err(|_| BadLink::Code);
        let number = |text: &str| text.parse::<usize>().unwrap_or(1).saturating_sub(1);
        let (id, turn) = rest.split_once('/').unwrap_or((rest, ""));
        let position = || rest.replace('+', " ").parse().map_err(BadLink::Position);
        let route = match name.to_ascii_lowercase().as_str() {
            "" => Ok(Route::Home),
            "new" => Ok(Route::Setup(None)),
            "solo" => Ok(Route::Solo),
            "deal" => code(rest).map(|code| Route::Setup(Some(code))),
            "game" => code(rest).map(Route::Game),
            "games" => Ok(Route::Games),
            "rules" => Ok(Route::Rules),
            "records" => Ok(Route::Records),
            "puzzles" => Ok(Route::Puzzles),
            "puzzle" => rest.parse().map(Route::Puzzle).map_err(|_| BadLink::Puzzle),
            "position" => position().map(Route::Position),
            "solution" => position().map(Route::Solution),
            "helper" => Ok(Route::Helper(rest.to_owned())),
            "tutorial" => Ok(Route::Tutorial(number(rest).min(LESSON_COUNT))),
            "review" => code(id).map(|id| Route::Review(id, number(turn))),
            "retry" => code(id).map(|id| Route::Retry(id, number(turn))),
            _ => Err(BadLink::Unknown),
        };
        route.unwrap_or_else(Route::Broken)
    }
}

impl fmt::Display for Route {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("#/")?;
        match self {
            Route::Home | Route::Broken(_) => Ok(()),
            Route::Setup(None) => out.write_str("new"),
            Route::Setup(Some(code)) => write!(out, "deal/{code}"),
            Route::Solo => out.write_str("solo"),
            Route::Game(id) => write!(out, "game/{id}"),
            Route::Games => out.write_str("games"),
            Route::Rules => out.write_str("rules"),
            Route::Records => out.write_str("records"),
            Route::Puzzles => out.write_str("puzzles"),
            Route::Puzzle(id) => write!(out, "puzzle/{id}"),
            Route::Position(position) => write!(out, "position/{}", percent_encoded(&position.to_string())),
            Route::Solution(position) => write!(out, "solution/{}", percent_encoded(&position.to_string())),
            Route::Helper(entered) => write!(out, "helper/{}", percent_encoded(entered)),
            Route::Tutorial(step) => write!(out, "tutorial/{}", step + 1),
            Route::Review(id, turn) => write!(out, "review/{id}/{}", turn + 1),
            Route::Retry(id, turn) => write!(out, "retry/{id}/{}", turn + 1),
        }
    }
}

fn percent_encoded(text: &str) -> String {
    let plain = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'-';
    text.bytes().map(|byte| if plain(byte) { char::from(byte).to_string() } else { format!("%{byte:02X}") }).collect()
}

/// A stray `%` stays as it is, and then shows in the error message.
fn percent_decoded(text: &str) -> String {
    let mut parts = text.split('%');
    let mut bytes = parts.next().unwrap_or_default().as_bytes().to_vec();
    for part in parts {
        let byte = part.get(..2).and_then(|digits| u8::from_str_radix(digits, 16).ok());
        bytes.push(byte.unwrap_or(b'%'));
        bytes.extend(&part.as_bytes()[if byte.is_some() { 2 } else { 0 }..]);
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_read_back_as_written() {
        let addresses = "#/ #/new #/solo #/deal/ABC #/game/X1 #/games #/rules #/records #/puzzles #/puzzle/4/Z \
            #/position/-%20%7C%20Ro #/solution/-%20%7C%20Ro #/helper/Ro%20%7C #/tutorial/7 #/review/X/3 #/retry/X/1";
        for address in addresses.split(' ') {
            assert_eq!(Route::read(address).to_string(), address);
        }
    }

    #[test]
    fn typed_addresses_read_like_the_clean_form() {
        assert_eq!(Route::read("#/Deal/abc/"), Route::read("#/deal/ABC"));
        let clean = Route::Position("Ro Rq Rd / Gx Bx Px | Rc".parse().unwrap());
        assert_eq!(Route::read("#/position/ro+rq+rd/gx,bx,px|rc"), clean);
        assert_eq!(Route::read(&clean.to_string()), clean);
    }

    #[test]
    fn bad_addresses_name_their_cause() {
        let stray = BadLink::Position(NotationError::UnknownCard("%é".into()));
        let causes = [BadLink::Unknown, BadLink::Code, BadLink::Puzzle, stray];
        assert_eq!(
            ["#/what", "#/deal/a-b", "#/puzzle/5/A", "#/position/-|%é"].map(Route::read),
            causes.map(Route::Broken)
        );
    }
}
