//! Takes in a game as another device sent it. No turn that is here is ever overwritten.

use super::{Item, Library, saving::Home};
use crate::{
    rules::{Card, DealCode},
    store::{
        Player, Record, SavedGame,
        desk::Desk,
        record::{copy_id, rematch_id, sequel_id},
    },
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Arrival {
    /// Where the game is on this device.
    pub id: DealCode,
    /// `None` when the link had no news.
    pub backlog: Option<Backlog>,
    /// The first turn, from 1, in which it contradicts the game that was here. Both are kept.
    pub differs_in: Option<usize>,
}

/// Where the turns begin that this device has not shown.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Backlog {
    pub turn: usize,
    /// The slots of the sets before that turn.
    pub places: Vec<usize>,
}

impl Library {
    /// For a record from a turn link. Opening that of a deleted game restores it.
    pub fn receive(&mut self, sent: Record) -> Arrival {
        let mut home = self.change(|library| library.home_of(&sent));
        if let Home::Binned(here) = &home {
            self.restore(&Item::game(&here.record.id));
            home = self.home_of(&sent);
        }
        self.change(|library| match home {
            Home::Stored(here) | Home::Binned(here) => library.catch_up(here, sent),
            Home::Free(id) => library.add_received(id, sent),
        })
    }

    fn catch_up(&mut self, here: SavedGame, sent: Record) -> Arrival {
        let SavedGame { record, desk, .. } = here;
        let has_news = sent.is_ahead_of(&record);
        let backlog = has_news.then(|| Backlog { turn: record.history().len(), places: desk.places });
        if has_news {
            self.put_received(Record { id: record.id.clone(), players: record.players, ..sent }, desk.hands);
        }
        Arrival { id: record.id, backlog, differs_in: None }
    }

    fn add_received(&mut self, id: DealCode, sent: Record) -> Arrival {
        let shared_turns = |other: &Record| {
            other.history().iter().zip(sent.history()).take_while(|(ours, theirs)| ours == theirs).count()
        };
        let lines = std::iter::successors(Some(sent.id.clone()), |line| Some(copy_id(line)));
        let others = lines.take_while(|line| *line != id).filter_map(|line| self.game(&line).ok());
        let closest = others.map(|saved| saved.record).max_by_key(shared_turns);
        let differs_in = closest.as_ref().map(|other| shared_turns(other) + 1);
        let known = closest.or_else(|| self.game_before(&sent)).map(|other| other.players);
        let players = known.filter(|known| is_same_party(known, &sent.players)).unwrap_or_else(|| sent.players.clone());

        self.update_people(|people| players.iter().for_each(|player| people.adopt(player)));
        self.put_received(Record { id: id.clone(), players, ..sent }, Vec::new());
        Arrival { id, backlog: Some(Backlog::default()), differs_in }
    }

    /// The game that this one follows, in a match or as a rematch.
    fn game_before(&self, sent: &Record) -> Option<Record> {
        let ids = self.items().filter_map(|item| item.game_id());
        let is_in_match = |id: &DealCode| sent.series.iter().any(|series| series.earlier.contains(id));
        let mut earlier = ids.filter(|id| is_in_match(id) || [sequel_id(id), rematch_id(id)].contains(&sent.id));
        earlier.find_map(|id| Some(self.game(&id).ok()?.record).filter(Record::is_apart))
    }

    fn put_received(&mut self, record: Record, hands: Vec<Vec<Card>>) {
        let desk = Desk { hands, sent: true, ..Desk::default() };
        self.put(&SavedGame::with_desk(Record { updated: self.now(), ..record }, Some(desk)));
    }

    /// This device's own game with the deal of a challenge.
    pub fn answer_to(&self, challenge: &Record) -> Option<SavedGame> {
        let games = [challenge.shared_id().clone(), challenge.answer_id()].map(|id| self.game(&id).ok());
        games.into_iter().flatten().find(|saved| saved.record.game().deck() == challenge.game().deck())
    }
}

/// Names may have changed meanwhile.
fn is_same_party(ours: &[Player], theirs: &[Player]) -> bool {
    let role = |player: &Player| (player.computer, player.age_rank);
    ours.iter().map(role).eq(theirs.iter().map(role))
}
