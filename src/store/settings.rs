use serde::{Deserialize, Serialize};

use super::{Player, VERSION};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Theme {
    Device,
    Dark,
    Light,
}

/// How fast a computer's turn is played out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Speed {
    Slow,
    Normal,
    Fast,
}

impl Speed {
    pub fn milliseconds_a_move(self) -> u32 {
        [1500, 750, 250][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    version: u32,
    /// A language code; empty to follow the browser.
    pub language: String,
    pub theme: Theme,
    pub speed: Speed,
    pub sound: bool,
    pub vibration: bool,
    pub colour_cues: bool,
    pub face_players: bool,
    pub tutorial_offered: bool,
    /// The last game's players, for the next set-up.
    pub players: Vec<Player>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            version: VERSION,
            language: String::new(),
            theme: Theme::Dark,
            speed: Speed::Normal,
            sound: true,
            vibration: true,
            colour_cues: false,
            face_players: false,
            tutorial_offered: false,
            players: Vec::new(),
        }
    }
}
