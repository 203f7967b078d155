use serde::{Deserialize, Serialize};

use super::{Arrangement, Piece, PieceId, Place, arrangement::MAX_SLOTS};

/// Undo steps that are kept. Reset always reaches the start.
const MAX_UNDO: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum SortBy {
    Colour,
    Shape,
}

/// What a player can do within a turn. A drag, a tap and a key all end in one of these.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    /// Puts the selected cards with this one if its group takes them, and otherwise does as `Pick`.
    TapCard(PieceId),
    /// Selects a card as well, or no longer.
    Pick(PieceId),
    /// Plays a hand card to the only set that takes it. Without one, does as `Pick`.
    QuickPlay(PieceId),
    TapPlace(Place),
    Move(Vec<PieceId>, Place),
    SelectGroup(usize),
    Deselect,
    Undo,
    Redo,
    Reset,
    Sort(SortBy),
    Tidy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Nothing,
    Selected,
    Moved(Place),
    Rearranged,
    /// A table card cannot go to the hand.
    Refused,
}

/// A turn in the making. Validity is never stored: it is read from [`Draft::now`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Draft {
    start: Arrangement,
    now: Arrangement,
    undo: Vec<Arrangement>,
    redo: Vec<Arrangement>,
    selected: Vec<PieceId>,
}

/// A draft as stored. Each moment lists the piece ids of the hand and then of every slot.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SavedDraft {
    moments: Vec<Vec<Vec<PieceId>>>,
    now: usize,
}

impl SavedDraft {
    /// How many steps it has, undone ones included.
    pub fn moves(&self) -> usize {
        self.moments.len().saturating_sub(1)
    }
}

impl Draft {
    pub fn new(start: Arrangement) -> Draft {
        Draft { now: start.clone(), start, ..Draft::default() }
    }

    /// One moment of a turn, with no steps to undo.
    pub fn between(start: Arrangement, now: Arrangement) -> Draft {
        Draft { start, now, ..Draft::default() }
    }

    pub fn start(&self) -> &Arrangement {
        &self.start
    }

    pub fn now(&self) -> &Arrangement {
        &self.now
    }

    pub fn selected(&self) -> &[PieceId] {
        &self.selected
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn can_reset(&self) -> bool {
        self.now.slots != self.start.slots
    }

    /// The same table for onlookers: no hand, and no history that holds one.
    pub fn without_hand(&self) -> Draft {
        let bare = |arrangement: &Arrangement| Arrangement { slots: arrangement.slots.clone(), hand: Vec::new() };
        Draft::between(bare(&self.start), bare(&self.now))
    }

    /// The cards on the table that the turn began with in the hand.
    pub fn put_down(&self) -> Vec<PieceId> {
        self.now.on_table().filter(|piece| self.start.hand.contains(piece)).map(|piece| piece.id).collect()
    }

    pub fn apply(&mut self, action: Action) -> Outcome {
        match action {
            Action::TapCard(id) => match self.now.slot_of(id) {
                Some(slot) if self.now.takes_all(slot, &self.selected) => {
                    self.apply(Action::TapPlace(Place::Slot(slot)))
                }
                _ => self.apply(Action::Pick(id)),
            },
            Action::Pick(id) if self.selected.contains(&id) => {
                self.select(self.selected.iter().copied().filter(|&other| other != id).collect())
            }
            Action::Pick(id) => self.select([&self.selected[..], &[id]].concat()),
            Action::QuickPlay(id) => {
                let is_alone = self.now.slot_of(id).is_none() && self.selected.iter().all(|&other| other == id);
                let taker = self.now.only_taker(id).filter(|_| is_alone);
                self.apply(taker.map_or(Action::Pick(id), |slot| Action::Move(vec![id], Place::Slot(slot))))
            }
            Action::TapPlace(Place::Slot(slot)) if self.selected.is_empty() => self.apply(Action::SelectGroup(slot)),
            Action::TapPlace(place) => self.apply(Action::Move(self.selected.clone(), place)),
            Action::Move(ids, place) => {
                self.selected.clear();
                match self.now.moved(&ids, place).map(|next| self.replace(next)) {
                    None => Outcome::Refused,
                    Some(Outcome::Nothing) => Outcome::Nothing,
                    Some(_) => Outcome::Moved(place),
                }
            }
            Action::SelectGroup(slot) => self.select(self.now.group(slot).iter().map(|piece| piece.id).collect()),
            Action::Deselect => self.select(Vec::new()),
            Action::Undo | Action::Redo => {
                self.selected.clear();
                let (from, to) = if action == Action::Undo {
                    (&mut self.undo, &mut self.redo)
                } else {
                    (&mut self.redo, &mut self.undo)
                };
                let Some(next) = from.pop() else { return Outcome::Nothing };
                to.push(std::mem::replace(&mut self.now, next));
                Outcome::Rearranged
            }
            Action::Reset => self.replace(self.start.clone()),
            Action::Sort(by) => {
                self.selected.clear();
                let before = self.now.hand.clone();
                self.sort_hand(by);
                if self.now.hand == before { Outcome::Nothing } else { Outcome::Rearranged }
            }
            Action::Tidy => self.replace(self.now.tidied()),
        }
    }

    /// Goes to `next`, as one undo step if the table changes. The order of the hand is not a move: it holds for every
    /// moment of the turn.
    pub fn replace(&mut self, next: Arrangement) -> Outcome {
        self.selected.clear();
        if next == self.now {
            return Outcome::Nothing;
        }
        let only_reordered = next.matches(&self.now);
        let before = std::mem::replace(&mut self.now, next);
        if only_reordered {
            self.hold_like(&self.now.hand.clone());
        } else {
            self.redo.clear();
            self.undo.push(before);
            if self.undo.len() > MAX_UNDO {
                self.undo.remove(1);
            }
        }
        Outcome::Rearranged
    }

    pub fn sort_hand(&mut self, by: SortBy) {
        self.order_hand(&|piece| match by {
            SortBy::Colour => piece.card.index(),
            SortBy::Shape => 6 * piece.card.shape() + piece.card.colour(),
        });
    }

    /// Puts the hand in the order of `hand`.
    pub fn hold_like(&mut self, hand: &[Piece]) {
        self.order_hand(&|piece| hand.iter().position(|&other| other == piece).unwrap_or(hand.len()));
    }

    fn order_hand(&mut self, rank: &dyn Fn(Piece) -> usize) {
        for moment in self.undo.iter_mut().chain(&mut self.redo).chain([&mut self.start, &mut self.now]) {
            moment.hand.sort_by_key(|&piece| rank(piece));
        }
    }

    fn select(&mut self, ids: Vec<PieceId>) -> Outcome {
        if std::mem::replace(&mut self.selected, ids) == self.selected { Outcome::Nothing } else { Outcome::Selected }
    }

    pub fn saved(&self) -> SavedDraft {
        let ids = |moment: &Arrangement| {
            [&moment.hand]
                .into_iter()
                .chain(&moment.slots)
                .map(|group| group.iter().map(|piece| piece.id).collect())
                .collect()
        };
        let moments = self.undo.iter().chain([&self.now]).chain(self.redo.iter().rev());
        SavedDraft { moments: moments.map(ids).collect(), now: self.undo.len() }
    }

    /// `None` unless every moment has exactly the cards of `start`, with no table card in the hand.
    pub fn restored(start: Arrangement, saved: &SavedDraft) -> Option<Draft> {
        let moment = |groups: &Vec<Vec<PieceId>>| {
            let (mut box_of_cards, mut moment) = (start.clone(), Arrangement::default());
            for (index, ids) in groups.iter().enumerate().take(MAX_SLOTS + 1) {
                for &id in ids {
                    let piece = box_of_cards.take(&[id]).pop().filter(|piece| index > 0 || piece.is_own())?;
                    moment.put(vec![piece], index.checked_sub(1).map_or(Place::END_OF_HAND, Place::Slot));
                }
            }
            (box_of_cards == Arrangement::default()).then_some(moment)
        };
        if saved.now >= saved.moments.len() || saved.moments.len() > MAX_UNDO + 1 {
            return None;
        }
        let mut undo = saved.moments.iter().map(moment).collect::<Option<Vec<_>>>()?;
        let start = undo[0].clone();
        let redo = undo.split_off(saved.now + 1).into_iter().rev().collect();
        let now = undo.pop()?;
        start.played().is_empty().then_some(Draft { start, now, undo, redo, selected: Vec::new() })
    }
}
