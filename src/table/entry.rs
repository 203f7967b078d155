//! A position being typed or tapped in, which need not be possible yet.

use super::{Arrangement, Fault, Place};
use crate::rules::{Card, DECK_SIZE, Layout, NotationError, Position, notation};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum EntryFault {
    Group(Fault),
    Position(NotationError),
}

impl Arrangement {
    /// Reads notation without judging the groups. Text with no `|` is a table.
    pub fn entered(text: &str) -> Result<Arrangement, NotationError> {
        let (table, hand) = match Position::split(text) {
            Err(NotationError::NoHand) if !text.contains('|') => (notation::content(text), ""),
            parts => parts?,
        };
        let (mut arrangement, mut cards) = (Arrangement::default(), Vec::new());
        for (text, in_hand) in notation::groups(table).map(|group| (group, false)).chain([(hand, true)]) {
            notation::read_cards(text, &mut cards)?;
            let place = if in_hand { Place::END_OF_HAND } else { Place::Slot(arrangement.slots.len()) };
            for &card in &cards {
                if arrangement.pieces().count() == DECK_SIZE {
                    return Err(NotationError::FourthCopy(
                        Card::all().max_by_key(|&card| arrangement.copies(card)).unwrap_or(card),
                    ));
                }
                arrangement.add(card, place);
            }
        }
        Ok(arrangement)
    }

    pub fn copies(&self, card: Card) -> usize {
        self.pieces().filter(|piece| piece.card == card).count()
    }

    pub fn group_cards(&self) -> Vec<Vec<Card>> {
        self.groups().map(|(_, group)| group.iter().map(|piece| piece.card).collect()).collect()
    }

    pub fn notation(&self) -> String {
        let groups: Vec<String> = self.group_cards().into_iter().map(notation::write_cards).collect();
        let table = if groups.is_empty() { "-".to_owned() } else { groups.join(" / ") };
        format!("{table} | {}", notation::write_cards(self.hand_cards()))
    }

    pub fn position(&self) -> Result<Position, EntryFault> {
        self.sets().map_err(EntryFault::Group)?;
        let table = Layout::new(self.groups().filter_map(|(slot, _)| self.set_at(slot).ok()).collect());
        table.and_then(|table| Position::new(table, self.hand_cards())).map_err(EntryFault::Position)
    }
}
