use serde::{Deserialize, Serialize};

use crate::rules::{DECK_SIZE, HAND_SIZE, IllegalTurn, Layout, Pile, Seat, Set, Turn, cards_added};

/// A turn as everyone saw it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Played {
    pub seat: Seat,
    pub turn: Turn,
    pub cards: Pile,
    pub drew: usize,
}

impl Played {
    pub fn layout(&self) -> Option<&Layout> {
        match &self.turn {
            Turn::Play(layout) => Some(layout),
            Turn::Skip => None,
        }
    }

    pub fn qwirkles(&self) -> usize {
        self.layout().map_or(0, |layout| layout.qwirkles().count())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    LastRoundPlayed,
    /// Every player was skipped in a row.
    Stalled,
}

/// All that lies face up. It holds no hand and no deck order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct OpenState {
    pub first: Seat,
    pub table: Layout,
    pub collected: Vec<Vec<Set>>,
    pub hand_sizes: Vec<usize>,
    pub deck_len: usize,
    /// Turns still to come, once the last card is drawn.
    pub turns_left: Option<usize>,
    pub history: Vec<Played>,
}

impl OpenState {
    pub fn new(players: usize, first: Seat) -> OpenState {
        OpenState {
            first,
            table: Layout::default(),
            collected: vec![Vec::new(); players],
            hand_sizes: vec![HAND_SIZE; players],
            deck_len: DECK_SIZE - players * HAND_SIZE,
            turns_left: None,
            history: Vec::new(),
        }
    }

    pub fn players(&self) -> usize {
        self.hand_sizes.len()
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.players())
    }

    /// The seat that takes the turn with this index.
    pub fn seat_at(&self, turn: usize) -> Seat {
        Seat::new((self.first.index() + turn) % self.players())
    }

    pub fn to_move(&self) -> Option<Seat> {
        self.ending().is_none().then(|| self.seat_at(self.history.len()))
    }

    pub fn is_last_round(&self) -> bool {
        self.turns_left.is_some_and(|turns| turns > 0)
    }

    /// Whether the last card was drawn in the latest turn.
    pub fn begins_last_round(&self) -> bool {
        self.turns_left == Some(self.players())
    }

    pub fn skips_in_a_row(&self) -> usize {
        self.history.iter().rev().take_while(|played| played.turn == Turn::Skip).count()
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.turns_left {
            Some(0) => Some(Ending::LastRoundPlayed),
            None if self.skips_in_a_row() >= self.players() => Some(Ending::Stalled),
            _ => None,
        }
    }

    pub fn scores(&self) -> Vec<usize> {
        self.collected.iter().map(Vec::len).collect()
    }

    pub fn winners(&self) -> Vec<Seat> {
        let most = self.scores().into_iter().max().filter(|_| self.ending().is_some());
        self.seats().filter(|&seat| Some(self.collected[seat].len()) == most).collect()
    }

    /// The cards in hands and in the deck.
    pub fn face_down(&self) -> Pile {
        Pile::WHOLE_DECK - self.table.pile() - self.collected.iter().flatten().copied().collect()
    }

    /// The state before the turn with this index; the present one for any index past the last turn.
    pub fn before(&self, turn: usize) -> OpenState {
        let mut earlier = OpenState::new(self.players(), self.first);
        for played in self.history.iter().take(turn) {
            earlier.record(played.seat, played.turn.clone(), played.cards);
        }
        earlier
    }

    /// The table before the turn with this index.
    pub fn table_before(&self, turn: usize) -> Layout {
        self.history[..turn].iter().rev().find_map(Played::layout).map(Layout::without_qwirkles).unwrap_or_default()
    }

    /// Records a turn made with cards from `available`. Whether a skip was forced is for the caller to judge.
    pub fn advance(&mut self, turn: Turn, available: Pile) -> Result<&Played, IllegalTurn> {
        let seat = self.to_move().ok_or(IllegalTurn::GameOver)?;
        let mut cards = Pile::EMPTY;
        if let Turn::Play(layout) = &turn {
            cards = cards_added(self.table.pile(), layout.pile(), available)?;
            if let Some(card) = cards.cards().nth(self.hand_sizes[seat]) {
                return Err(IllegalTurn::NotInHand(card));
            }
        }
        self.record(seat, turn, cards);
        Ok(&self.history[self.history.len() - 1])
    }

    /// Carries out a turn that is known to be legal.
    fn record(&mut self, seat: Seat, turn: Turn, cards: Pile) {
        if let Turn::Play(layout) = &turn {
            self.collected[seat].extend(layout.qwirkles());
            self.table = layout.without_qwirkles();
        }
        let drew = cards.len().min(self.deck_len);
        self.deck_len -= drew;
        self.hand_sizes[seat] -= cards.len() - drew;
        self.turns_left = match self.turns_left {
            Some(turns) => Some(turns - 1),
            None => (self.deck_len == 0).then_some(self.players()),
        };
        self.history.push(Played { seat, turn, cards, drew });
    }
}
