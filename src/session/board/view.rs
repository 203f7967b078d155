use crate::{
    coach::ladder::{Rung, Tip},
    rules::{Card, NotationError, Seat},
    table::{Arrangement, Fault, Grab, Piece, PieceId, Spotlight},
};

/// What the table has to say about the last action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Remark {
    Fault(Fault),
    /// A fault, explained to a learner as soon as it is made.
    Coaching(Fault),
    StaysOnTable,
    NoPlay,
    LookingForHint,
    Hint(Tip),
    GoalMissed {
        made: usize,
        goal: usize,
    },
    Notation(NotationError),
    EnterPosition,
    LinkHasNoPosition,
}

/// Where cards that were not in view come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Origin {
    #[default]
    Nowhere,
    Seat(Seat),
    Picker(Card),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct HintView {
    /// What the next press tells.
    pub next: Rung,
    pub is_busy: bool,
    pub offers_best: bool,
    pub has_moves_left: bool,
}

/// The cards in view, and nothing of their history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BoardView {
    /// Changes when other cards are shown, after which the old ids mean nothing.
    pub edition: u32,
    pub now: Arrangement,
    /// Whether cards can be moved.
    pub is_unlocked: bool,
    pub selected: Vec<PieceId>,
    /// Put down this turn.
    pub played: Vec<PieceId>,
    /// New since the player last looked.
    pub fresh: Vec<PieceId>,
    pub spotlight: Spotlight,
    pub remark: Option<Remark>,
    pub origin: Origin,
    pub slots_needed: usize,
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_reset: bool,
    pub hint: HintView,
}

/// Names a card by where it lies and what it shows. Unlike a piece's id, that stays the same from turn to turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct CardKey {
    /// `None` in the hand.
    pub slot: Option<usize>,
    pub card: Card,
    /// How many of the same card lie before it there.
    copy: usize,
}

/// How a card on the table or in the hand stands just now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CardView {
    pub key: CardKey,
    pub piece: Piece,
    pub is_played: bool,
    pub is_fresh: bool,
    pub is_lifted: bool,
    pub is_hinted: bool,
    /// `None` when it cannot be picked.
    pub is_selected: Option<bool>,
    /// The Tab key stops once on the table and once in the hand.
    pub is_tab_stop: bool,
}

/// One place on the felt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SlotView {
    pub cards: Vec<CardView>,
    /// Whether its group would take the cards that are lifted or selected.
    pub accepts: bool,
    pub is_hinted: bool,
    /// For the slot that offers a new set: whether that offer shows.
    pub offer: Option<bool>,
}

impl BoardView {
    /// `lifted` are the cards being dragged.
    pub fn slot(&self, slot: usize, lifted: &[PieceId]) -> SlotView {
        let carried = if lifted.is_empty() { &self.selected } else { lifted };
        let offers = self.is_unlocked && slot == self.now.free_slot();
        SlotView {
            cards: self.cards(Some(slot), lifted),
            accepts: !carried.is_empty() && !self.now.group(slot).is_empty() && self.now.accepts(slot, carried),
            is_hinted: self.spotlight.slots.contains(&slot),
            offer: offers.then_some(!carried.is_empty() || self.now.slots.is_empty()),
        }
    }

    /// The cards in a slot, or with `None` in the hand.
    pub fn cards(&self, slot: Option<usize>, lifted: &[PieceId]) -> Vec<CardView> {
        let pieces = slot.map_or(&self.now.hand[..], |slot| self.now.group(slot));
        let has_tab_stop = slot.is_none() || slot == self.now.groups().next().map(|(first, _)| first);
        let card = |(index, &piece): (usize, &Piece)| CardView {
            key: CardKey {
                slot,
                card: piece.card,
                copy: pieces[..index].iter().filter(|other| other.card == piece.card).count(),
            },
            piece,
            is_played: self.played.contains(&piece.id),
            is_fresh: self.fresh.contains(&piece.id),
            is_lifted: lifted.contains(&piece.id),
            is_hinted: self.spotlight.pieces.contains(&piece.id),
            is_selected: self.is_unlocked.then(|| self.selected.contains(&piece.id)),
            is_tab_stop: has_tab_stop && index == 0,
        };
        pieces.iter().enumerate().map(card).collect()
    }

    /// The cards in these slots, and then those in the hand.
    pub fn cards_of(&self, slots: impl IntoIterator<Item = usize>, lifted: &[PieceId]) -> Vec<CardView> {
        slots.into_iter().map(Some).chain([None]).flat_map(|slot| self.cards(slot, lifted)).collect()
    }

    pub fn key_of(&self, id: PieceId) -> Option<CardKey> {
        self.cards(self.now.slot_of(id), &[]).into_iter().find(|card| card.piece.id == id).map(|card| card.key)
    }

    pub fn id_of(&self, key: CardKey) -> Option<PieceId> {
        self.cards(key.slot, &[]).into_iter().find(|card| card.key == key).map(|card| card.piece.id)
    }

    /// What a drag that starts there carries.
    pub fn lifted_by(&self, grab: Grab) -> Vec<PieceId> {
        match grab {
            Grab::Card(id) if self.selected.contains(&id) => self.selected.clone(),
            Grab::Card(id) => vec![id],
            Grab::Group(slot) => self.now.group(slot).iter().map(|piece| piece.id).collect(),
            Grab::Felt | Grab::Hand => Vec::new(),
        }
    }

    /// Whether one of the selected cards could go back to the hand.
    pub fn can_take_back(&self) -> bool {
        self.now.on_table().any(|piece| piece.is_own() && self.selected.contains(&piece.id))
    }

    /// The slots whose cards move on the way to `next`. `None` when all may: on another table, or a felt of another size.
    pub fn slots_stirred(&self, next: &BoardView, lifted: &[PieceId]) -> Option<Vec<usize>> {
        let is_stirred = |&slot: &usize| {
            let group = self.now.group(slot);
            group != next.now.group(slot) || group.iter().any(|piece| lifted.contains(&piece.id))
        };
        let is_same_felt = self.edition == next.edition && self.slots_needed == next.slots_needed;
        is_same_felt.then(|| (0..self.slots_needed).filter(is_stirred).collect())
    }
}
