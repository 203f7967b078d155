//! Each person's records, derived from the games that were played to their end.

use std::{cmp::Reverse, collections::BTreeMap, sync::Arc};

use super::{
    Deeds, Digest, Feat, Feats, People, Person, PersonId,
    climb::{Climb, Sitting, climbs, sittings},
};
use crate::{
    bot::Level,
    game::Highlight,
    rules::{DealCode, Seat},
};

const TREND_GAMES: usize = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Tally {
    pub games: usize,
    pub wins: usize,
    /// Against one rival, the games that are neither are ties.
    pub losses: usize,
}

impl Tally {
    fn count(&mut self, is_win: bool, is_loss: bool) {
        self.games += 1;
        self.wins += usize::from(is_win);
        self.losses += usize::from(is_loss);
    }
}

/// Games with a hint or a take-back are counted apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Tallies {
    pub unaided: Tally,
    pub aided: Tally,
}

impl Tallies {
    pub fn games(self) -> usize {
        self.unaided.games + self.aided.games
    }

    fn of(&mut self, is_aided: bool) -> &mut Tally {
        if is_aided { &mut self.aided } else { &mut self.unaided }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Rival {
    Person(PersonId),
    Computer(Level),
}

/// One game in a trend.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Outing {
    pub qwirkles: usize,
    pub has_won: bool,
    pub is_aided: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PersonalRecord {
    pub person: Person,
    /// The games in which they made every turn of their seat. A shared victory is a win.
    pub games: Tallies,
    /// Their qwirkles in those games.
    pub qwirkles: usize,
    /// Those whose games were all played to their end. Help in one of them makes it an aided one.
    pub matches: Tallies,
    /// A win is finishing above the rival. The most played come first.
    pub rivals: Vec<(Rival, Tallies)>,
    /// Their latest games, the oldest first.
    pub trend: Vec<Outing>,
    pub aided_turns: usize,
    /// These four count the turns that they made without help.
    pub taken: usize,
    pub possible: usize,
    pub best: Option<(Highlight, DealCode)>,
    pub feats: Feats,
    pub climb: Climb,
}

/// A record for everyone who is here, those with the most games first. A guest needs a game. `games` has the latest first.
pub(crate) fn records(games: &[Arc<Digest>], people: &People) -> Vec<PersonalRecord> {
    let sittings = sittings(games, people);
    let mut climbs = climbs(sittings.iter().rev());
    let start = |person: &Person| PersonalRecord::new(person.clone(), climbs.remove(&person.id).unwrap_or_default());
    let mut records: Vec<PersonalRecord> = people.all().iter().filter(|person| person.is_here()).map(start).collect();
    let in_matches: BTreeMap<&DealCode, &Digest> = games
        .iter()
        .filter(|digest| digest.game.in_match().is_some())
        .map(|digest| (&digest.game.id, &**digest))
        .collect();
    for sitting in &sittings {
        for record in &mut records {
            if let Some(seat) = sitting.people.iter().position(|&id| id == Some(&record.person.id)) {
                record.add(sitting, Seat::new(seat));
                record.add_match(sitting.digest, Seat::new(seat), &in_matches);
            }
        }
    }
    records.retain(|record| !record.person.guest || record.games.games() > 0);
    for record in &mut records {
        record.trend.reverse();
        record.rivals.sort_by_cached_key(|(_, tallies)| Reverse(tallies.games()));
    }
    records.sort_by_cached_key(|record| (record.person.guest, Reverse(record.games.games())));
    records
}

impl PersonalRecord {
    fn new(person: Person, climb: Climb) -> PersonalRecord {
        let (games, qwirkles, matches, rivals, trend, aided_turns, taken, possible, best, feats) = Default::default();
        PersonalRecord {
            person,
            games,
            qwirkles,
            matches,
            rivals,
            trend,
            aided_turns,
            taken,
            possible,
            best,
            feats,
            climb,
        }
    }

    fn add(&mut self, sitting: &Sitting, seat: Seat) {
        let Digest { game, deeds } = sitting.digest;
        let own = deeds[seat];
        self.aided_turns += own.aided_turns;
        self.taken += own.taken;
        self.possible += own.possible;
        self.feats = self.feats.and(own.feats);
        if own.best > self.best.as_ref().map(|&(best, _)| best) {
            self.best = own.best.map(|best| (best, game.id.clone()));
        }
        if !own.is_own {
            return;
        }

        let (has_won, is_aided) = (game.has_won_game(seat), own.aided_turns > 0);
        self.games.of(is_aided).count(has_won, !has_won);
        self.qwirkles += game.qwirkles[seat];
        if self.trend.len() < TREND_GAMES {
            self.trend.push(Outing { qwirkles: game.qwirkles[seat], has_won, is_aided });
        }
        for other in game.seats() {
            let person = sitting.person_at(other).filter(|&id| *id != self.person.id);
            if let Some(rival) = deeds[other].level.map(Rival::Computer).or(person.cloned().map(Rival::Person)) {
                let (ours, theirs) = (game.score(seat), game.score(other));
                self.against(rival).of(is_aided).count(ours > theirs, ours < theirs);
            }
        }
    }

    fn add_match(&mut self, Digest { game, .. }: &Digest, seat: Seat, in_matches: &BTreeMap<&DealCode, &Digest>) {
        let own = |id| in_matches.get(id)?.deeds.get(seat.index()).filter(|deeds| deeds.is_own);
        let all: Option<Vec<&Deeds>> = game.earlier().iter().chain([&game.id]).map(own).collect();
        if let Some(all) = all.filter(|_| game.is_finished()) {
            let (has_won, is_aided) = (game.has_won(seat), all.iter().any(|deeds| deeds.aided_turns > 0));
            self.matches.of(is_aided).count(has_won, !has_won);
            self.feats = self.feats.and(Feats::of(&[(Feat::MatchWin, has_won && !is_aided)]));
        }
    }

    fn against(&mut self, rival: Rival) -> &mut Tallies {
        let index = self.rivals.iter().position(|(other, _)| *other == rival).unwrap_or_else(|| {
            self.rivals.push((rival, Tallies::default()));
            self.rivals.len() - 1
        });
        &mut self.rivals[index].1
    }
}
