//! What the table says.

use super::{Words, isolated, say, sentences};
use crate::{
    coach::ladder::{Destination, Tip},
    rules::{Card, Layout, Line, Mask},
    session::{
        Announcement,
        board::{CardView, Copies, Remark},
    },
    solver::Play,
    table::Fault,
};

/// More groups than this are counted and not named.
const MOST_NAMED: usize = 3;

impl Words {
    pub fn remark(&self, remark: &Remark) -> String {
        match remark {
            Remark::Fault(fault) => self.fault(*fault),
            Remark::Coaching(fault) => format!("{} {}", self.fault(*fault), say!(self, TutorialUndo)),
            Remark::Mismatch(why) => self.broken_rule(*why),
            Remark::NoQuickPlay => say!(self, ExplainQuickPlay),
            Remark::StaysOnTable => say!(self, ExplainStaysOnTable),
            Remark::NoPlay => say!(self, NoPlay),
            Remark::LookingForHint => say!(self, HintLooking),
            Remark::Hint(tip) => self.tip(tip),
            Remark::GoalMissed { made, goal } => say!(self, GoalMissed, made, goal),
            Remark::Notation(error) => self.bad_notation(error),
            Remark::LinkHasNoPosition => say!(self, HelperOtherLink),
            Remark::EnterPosition => say!(self, HelperTip),
        }
    }

    fn tip(&self, tip: &Tip) -> String {
        match tip {
            Tip::Exists { is_legal_already, qwirkles } => sentences([
                Some(if *is_legal_already { say!(self, HintLegal) } else { say!(self, HintPlayExists) }),
                qwirkles
                    .map(|count| if count == 0 { say!(self, HintNoQwirkle) } else { say!(self, HintQwirkles, count) }),
            ]),
            Tip::FromHand(cards) => say!(self, HintCard, self.cards(cards)),
            Tip::Groups(groups) => match groups.len() {
                0 => say!(self, HintNewSet),
                1..=MOST_NAMED => say!(self, HintSets, self.list(groups.iter().map(|group| self.group(group)))),
                count => say!(self, HintManySets, count),
            },
            Tip::Moved { cards, to, moves_left } => {
                let place = match to {
                    Destination::Hand => say!(self, Hand),
                    Destination::NewSet => say!(self, NewSet),
                    Destination::Group(group) => self.group(group),
                };
                let rest = if *moves_left == 0 { say!(self, HintDone) } else { say!(self, HintMovesLeft, moves_left) };
                format!("{} {rest}", say!(self, HintStep, self.cards(cards), place))
            }
            Tip::Done => say!(self, HintDone),
        }
    }

    pub fn announcement(&self, announcement: &Announcement) -> String {
        match announcement {
            Announcement::Group(cards) => self.group_in_full(cards),
            Announcement::HandSize(size) => say!(self, YourHand, size),
            Announcement::SecondsLeft(seconds) => say!(self, SecondsLeft, seconds),
            Announcement::TimeUp => say!(self, TimeUp),
            Announcement::TookBack => say!(self, TookBack),
            Announcement::Lens(line, faces) => self.line_in_full(*line, *faces),
        }
    }

    /// `names` are the players'.
    pub fn card_in_play(&self, card: &CardView, names: &[String]) -> String {
        let name = self.card(card.piece.card);
        let name = match card.mark.and_then(|mark| Some((mark.is_played, isolated(names.get(mark.seat.index())?)))) {
            Some((true, player)) => say!(self, CardPlayedBy, name, player),
            Some((false, player)) => say!(self, CardMovedBy, name, player),
            None if card.is_played => say!(self, CardPlayed, name),
            None if card.is_fresh => say!(self, CardFresh, name),
            None => name,
        };
        if card.is_lit == Some(true) { say!(self, CardLit, name) } else { name }
    }

    /// "red: 5 of 6". `faces` are those on the table and in the hand.
    pub fn line_count(&self, line: Line, faces: Mask) -> String {
        say!(self, LensCount, self.line(line), (line.mask() & faces).len())
    }

    /// "red: 5 of 6, missing star".
    pub fn line_in_full(&self, line: Line, faces: Mask) -> String {
        let (count, missing) = (self.line_count(line, faces), line.mask() - faces);
        if missing.is_empty() { count } else { format!("{count}, {}", self.missing(line, missing)) }
    }

    pub fn copies(&self, card: Card, Copies { on_table, in_hand, collected, unseen }: Copies) -> String {
        say!(self, TrackerCell, self.card(card), on_table, in_hand, collected, unseen)
    }

    /// The button that ends a turn says what is missing.
    pub fn end_turn(&self, finished: &Result<Layout, Fault>) -> String {
        match finished.as_ref().map(|layout| layout.qwirkles().count()) {
            Ok(0) => say!(self, EndTurn),
            Ok(qwirkles) => say!(self, Collect, qwirkles),
            Err(Fault::NoCardPlayed) => say!(self, PlayACard),
            Err(Fault::NotASet { why, .. }) => say!(self, NotYet, self.flaw(*why)),
        }
    }

    pub fn best_play(&self, best: Option<&Play>) -> String {
        best.map_or_else(|| say!(self, NoPlay), |best| say!(self, BestPlay, best.qwirkles, best.cards))
    }
}
