//! Matches the groups of one table to those of the next, so that sets keep their places.

use crate::rules::Mask;

/// For each group `after`, the group `before` that it grew from. Groups are masks of cards; those that share the most
/// are paired first, and unchanged ones before all others.
pub(crate) fn align(before: &[Mask], after: &[Mask]) -> Vec<Option<usize>> {
    let mut origin = vec![None; after.len()];
    let mut used = vec![false; before.len()];
    let mut pair_up = |fits: &dyn Fn(Mask, Mask) -> bool| {
        for (new, &cards) in after.iter().enumerate() {
            if origin[new].is_none() {
                origin[new] = (0..before.len()).find(|&old| !used[old] && fits(before[old], cards));
                if let Some(old) = origin[new] {
                    used[old] = true;
                }
            }
        }
    };
    pair_up(&|old, new| old == new);
    for shared in (1..=6).rev() {
        pair_up(&|old, new| new.holds(old) && old.len() == shared);
        pair_up(&|old, new| (old & new).len() == shared);
    }
    while improve(before, after, &mut origin) {}
    origin
}

/// Lets one group take another's origin, when more cards stay in place by that. The other takes the first one's old
/// origin or a free one.
fn improve(before: &[Mask], after: &[Mask], origin: &mut [Option<usize>]) -> bool {
    let shared = |new: usize, old: Option<usize>| old.map_or(0, |old| (before[old] & after[new]).len());
    for taker in 0..after.len() {
        for giver in (0..after.len()).filter(|&giver| giver != taker) {
            if shared(taker, origin[giver]) < shared(taker, origin[taker]).max(1) {
                continue;
            }
            let free = (0..before.len()).map(Some).filter(|old| !origin.contains(old)).chain([origin[taker]]);
            let instead = free.max_by_key(|&old| shared(giver, old)).flatten();
            let now = shared(taker, origin[taker]) + shared(giver, origin[giver]);
            if shared(taker, origin[giver]) + shared(giver, instead) > now {
                origin[taker] = origin[giver];
                origin[giver] = instead.filter(|_| shared(giver, instead) > 0);
                return true;
            }
        }
    }
    false
}

/// How many cards of the groups `before` lie in another group `after`.
pub(crate) fn moved_cards(before: &[Mask], after: &[Mask]) -> usize {
    let stayed = align(before, after).into_iter().zip(after).filter_map(|(old, new)| Some(before[old?] & *new));
    before.iter().map(|cards| cards.len()).sum::<usize>() - stayed.map(Mask::len).sum::<usize>()
}
