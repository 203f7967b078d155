//! The digests of all games, kept in memory and on the shelf so that a long list opens at once.

use std::{cmp::Reverse, collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{Item, Library, SetAside, keys, read_game};
use crate::{
    game::Series,
    random::fingerprint,
    rules::DealCode,
    store::{
        Deeds, Digest, Player, Post, Scoreline, Time,
        format::{Document, json},
    },
};

/// Fewer games than this are replayed in no time, and need no room.
const WORTH_STORING: usize = 40;

/// Each with the fingerprint of the texts that it was made from.
pub(super) type Digests = BTreeMap<DealCode, (u64, Arc<Digest>)>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Catalogue {
    /// The most recently played first.
    pub games: Vec<Arc<Digest>>,
    pub set_aside: Vec<SetAside>,
}

impl Library {
    /// All games. Their players become people, if they are not yet.
    pub fn catalogue(&mut self) -> Catalogue {
        let catalogue = self.prepared.take().or_else(|| self.digest(usize::MAX)).unwrap_or_default();
        self.change_people(|people| {
            catalogue
                .games
                .iter()
                .flat_map(|digest| digest.game.players.iter())
                .for_each(|player| people.adopt(player));
        });
        self.change(|library| {
            let playing = catalogue.games.iter().map(|digest| &digest.game);
            let playing = playing.filter(|game| !game.is_finished() && !library.has_moved_on(game));
            let damaged = catalogue.set_aside.iter().filter_map(|aside| aside.item.game_id());
            let playing = playing.map(|game| game.id.clone()).chain(damaged).collect();
            if library.listed_as_playing().unwrap_or_default() != playing {
                library.shelf.set(keys::PLAYING, json(&playing));
            }
        });
        catalogue
    }

    /// Replays up to this many games ahead of need. Returns whether that was all.
    pub fn prepare_catalogue(&mut self, games: usize) -> bool {
        self.prepared = self.digest(games);
        self.prepared.is_some()
    }

    /// Replays at most `allowance` games that have no digest yet. `None` when that is not enough.
    fn digest(&mut self, mut allowance: usize) -> Option<Catalogue> {
        let stored = || Some(DigestsDocument::read(&self.shelf.spare()?).ok()?.digests());
        let mut digests = self.digests.take().or_else(stored).unwrap_or_default();
        let (keys, mut catalogue, mut has_news) = (self.shelf.keys(), Catalogue::default(), false);
        for item in keys.iter().cloned().filter_map(Item::from_key) {
            let Some(text) = self.shelf.get(item.key()) else { continue };
            let desk = item.desk_key().filter(|key| keys.contains(key)).and_then(|key| self.shelf.get(&key));
            let stamp = fingerprint(&text) ^ desk.as_deref().map_or(0, fingerprint);
            let known = item.game_id().and_then(|id| digests.get(&id)).filter(|&&(made_from, _)| made_from == stamp);
            if let Some((_, digest)) = known {
                catalogue.games.push(Arc::clone(digest));
            } else if allowance == 0 {
                self.digests = Some(digests);
                return None;
            } else {
                match read_game(&item, &text, || desk.into_iter().collect()) {
                    Ok(saved) => {
                        let digest = Arc::new(Digest::from(&saved));
                        digests.insert(saved.record.id, (stamp, Arc::clone(&digest)));
                        catalogue.games.push(digest);
                        (allowance, has_news) = (allowance - 1, true);
                    }
                    Err(damage) => catalogue.set_aside.push(SetAside { item, text, damage }),
                }
            }
        }
        if has_news && catalogue.games.len() >= WORTH_STORING {
            self.shelf.keep_spare(&DigestsDocument::of(&catalogue.games, &digests).write());
        }
        self.digests = Some(digests);
        catalogue.games.sort_by_cached_key(|digest| Reverse(digest.game.updated));
        Some(catalogue)
    }
}

/// Only a short cut: when it cannot be read it is made again, so a new version needs no upgrade.
#[derive(Serialize, Deserialize)]
struct DigestsDocument {
    /// Each line-up once.
    casts: Vec<Vec<Player>>,
    rows: Vec<Row>,
}

/// The fingerprint, the line-up's index, and the rest of a digest. Without field names it is a third as long.
#[derive(Serialize, Deserialize)]
struct Row(u64, usize, DealCode, Time, Vec<usize>, Vec<usize>, Progress, Option<Series>, Vec<Deeds>);

/// The cards to draw, whether it is over, whether it was ended early, and how it stands between devices.
type Progress = (usize, bool, bool, Option<Post>);

impl Document for DigestsDocument {
    const VERSION: u32 = 1;
    type Previous = Self;
}

impl DigestsDocument {
    fn of(games: &[Arc<Digest>], digests: &Digests) -> DigestsDocument {
        let mut casts: Vec<Vec<Player>> = Vec::new();
        let row = |digest: &Arc<Digest>| {
            let Scoreline { id, updated, players, qwirkles, head_starts, deck_len, is_over, is_stopped, series, post } =
                digest.game.clone();
            let cast = casts.iter().position(|cast| *cast == *players).unwrap_or_else(|| {
                casts.push(players.to_vec());
                casts.len() - 1
            });
            let progress = (deck_len, is_over, is_stopped, post);
            Row(digests[&id].0, cast, id, updated, qwirkles, head_starts, progress, series, digest.deeds.clone())
        };
        let rows = games.iter().map(row).collect();
        DigestsDocument { casts, rows }
    }

    fn digests(self) -> Digests {
        let casts: Vec<Arc<Vec<Player>>> = self.casts.into_iter().map(Arc::new).collect();
        let entry = |Row(stamp, cast, id, updated, qwirkles, head_starts, progress, series, deeds)| {
            let (deck_len, is_over, is_stopped, post) = progress;
            let players = Arc::clone(casts.get(cast)?);
            // Records index both by seat. A row that is left out is made again from its game.
            if qwirkles.len() != players.len() || ![0, players.len()].contains(&deeds.len()) {
                return None;
            }
            let game = Scoreline {
                id: id.clone(),
                updated,
                players,
                qwirkles,
                head_starts,
                deck_len,
                is_over,
                is_stopped,
                series,
                post,
            };
            Some((id, (stamp, Arc::new(Digest { game, deeds }))))
        };
        self.rows.into_iter().filter_map(entry).collect()
    }
}
