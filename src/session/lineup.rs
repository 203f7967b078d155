//! Who is going to play.

use crate::{
    bot::Level,
    rules::{PLAYER_COUNTS, Seat},
    store::{MAX_NAME_LENGTH, Player},
    table::Side,
};

/// What each person can have their own way, before a game and during it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PersonalOption {
    ColourCues(bool),
    BasicHints(bool),
    Side(Side),
}

impl PersonalOption {
    pub fn apply(self, player: &mut Player) {
        match self {
            PersonalOption::ColourCues(on) => player.colour_cues = on,
            PersonalOption::BasicHints(on) => player.basic_hints = on,
            PersonalOption::Side(side) => player.side = Some(side),
        }
    }
}

/// Stays with a player while others are added and removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct RowId(u32);

/// What a player is called until they type a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DefaultName {
    Person(Seat),
    Level(Level),
    /// One of several of the same level.
    LevelAt(Level, Seat),
}

/// Two to four players being set up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Lineup {
    rows: Vec<(RowId, Player)>,
    next_id: u32,
}

impl Lineup {
    /// `players` are those of the last game, however few or many.
    pub fn new(players: &[Player]) -> Lineup {
        let mut players = players.to_vec();
        players.resize(players.len().clamp(*PLAYER_COUNTS.start(), *PLAYER_COUNTS.end()), Player::default());
        Lineup { next_id: players.len() as u32, rows: (0..).map(RowId).zip(players).collect() }
    }

    /// The first person of the `last` game, against `level` or else the level last played.
    pub fn against_computer(last: &[Player], level: Option<Level>) -> Lineup {
        let level = level.or(last.iter().find_map(|player| player.computer)).unwrap_or(Level::Beginner);
        let person = last.iter().find(|player| player.computer.is_none()).cloned().unwrap_or_default();
        Lineup::new(&[person, Player { computer: Some(level), ..Player::default() }])
    }

    /// The same players, with everyone back in their own seat.
    pub fn rematch(players: &[Player]) -> Vec<Player> {
        let back = |player: &Player| Player {
            computer: player.computer.filter(|_| !player.is_person()),
            left_at: None,
            ..player.clone()
        };
        players.iter().map(back).collect()
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn ids(&self) -> Vec<RowId> {
        self.rows.iter().map(|&(id, _)| id).collect()
    }

    pub fn get(&self, id: RowId) -> Option<(Seat, &Player)> {
        let mut seated = Seat::all(self.len()).zip(&self.rows);
        seated.find(|(_, (other, _))| *other == id).map(|(seat, (_, player))| (seat, player))
    }

    pub fn edit(&mut self, id: RowId, change: impl FnOnce(&mut Player)) {
        if let Some((_, player)) = self.rows.iter_mut().find(|(other, _)| *other == id) {
            change(player);
        }
    }

    pub fn can_add(&self) -> bool {
        self.len() < *PLAYER_COUNTS.end()
    }

    pub fn can_remove(&self) -> bool {
        self.len() > *PLAYER_COUNTS.start()
    }

    pub fn add(&mut self) {
        if self.can_add() {
            self.rows.push((RowId(self.next_id), Player::default()));
            self.next_id += 1;
        }
    }

    pub fn remove(&mut self, id: RowId) {
        if self.can_remove() {
            self.rows.retain(|&(other, _)| other != id);
        }
    }

    pub fn default_name(&self, seat: Seat) -> DefaultName {
        let players = self.as_typed();
        match players.get(seat.index()).and_then(|player| player.computer) {
            None => DefaultName::Person(seat),
            Some(level) if players.iter().filter(|other| other.computer == Some(level)).count() == 1 => {
                DefaultName::Level(level)
            }
            Some(level) => DefaultName::LevelAt(level, seat),
        }
    }

    pub fn as_typed(&self) -> Vec<Player> {
        self.rows.iter().map(|(_, player)| player.clone()).collect()
    }

    /// The players, with a name for everyone who has not typed one.
    pub fn named(&self, spell: impl Fn(DefaultName) -> String) -> Vec<Player> {
        let name = |(seat, player): (Seat, Player)| {
            let typed: String = player.name.trim().chars().take(MAX_NAME_LENGTH).collect();
            let name = if typed.is_empty() { spell(self.default_name(seat)) } else { typed };
            Player { name, left_at: None, ..player }
        };
        Seat::all(self.len()).zip(self.as_typed()).map(name).collect()
    }
}
