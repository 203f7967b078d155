//! Saved games as people think of them: a match is one thing, and a copy is known for one.

use std::{collections::BTreeMap, sync::Arc};

use super::{Digest, People, Scoreline, record::copy_id};
use crate::rules::DealCode;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Listing {
    /// Of a match, the latest game.
    pub game: Scoreline,
    /// The games that go when it is deleted. A match that went two ways leaves those that the other way needs.
    pub ids: Vec<DealCode>,
    /// Whether it is the second way that another game here went.
    pub is_copy: bool,
    pub is_in_records: bool,
}

/// In the order of `games`.
pub(crate) fn listings(games: &[Arc<Digest>]) -> Vec<Listing> {
    let by_id: BTreeMap<&DealCode, &Digest> = games.iter().map(|digest| (&digest.game.id, &**digest)).collect();
    let mut copies: Vec<DealCode> = by_id.keys().copied().map(copy_id).collect();
    copies.retain(|id| by_id.contains_key(id));
    let mut latest = by_id.clone();
    games.iter().flat_map(|digest| digest.game.earlier()).for_each(|id| _ = latest.remove(id));
    let mut users = BTreeMap::<&DealCode, usize>::new();
    latest.values().flat_map(|digest| digest.game.earlier()).for_each(|id| *users.entry(id).or_default() += 1);

    let listing = |digest: &Arc<Digest>| {
        let Scoreline { id, .. } = &digest.game;
        let all = || digest.game.earlier().iter().chain([id]);
        let ids: Vec<DealCode> = all().filter(|id| users.get(id).is_none_or(|&users| users == 1)).cloned().collect();
        Listing {
            game: digest.game.clone(),
            is_copy: all().any(|id| copies.contains(id)),
            is_in_records: ids.iter().any(|id| by_id.get(id).is_some_and(|digest| !digest.deeds.is_empty())),
            ids,
        }
    };
    games.iter().filter(|digest| latest.contains_key(&digest.game.id)).map(listing).collect()
}

/// Of these games, those that go on between devices; first the ones that wait for this device.
pub(crate) fn correspondence(mut games: Vec<Scoreline>, people: &People) -> Vec<Scoreline> {
    games.retain(|game| game.post.is_some());
    games.sort_by_cached_key(|game| (!game.is_due(), game.waits_for().is_some()));
    games.iter().map(|game| game.dressed(people)).collect()
}
