//! Turns the board's view into a scene: where every card and mat is drawn, and what lies under a finger.

mod carry;
mod changes;
mod scene;
mod stagehand;
mod tokens;

use self::tokens::Tokens;
pub(crate) use self::{
    carry::{Aim, Carry},
    changes::Changes,
    scene::{CardScene, Edge, GroupScene, GroupView, Home, Lie, Scene},
    tokens::Token,
};
use super::board::{Board, BoardEvent, BoardView, Origin};
use crate::rules::{Card, Layout};
use crate::table::{
    Action, Arrangement, Demand, Draft, Fan, Grab, PieceId, Place, Planner, Point, Rect, Sketch, Targets, Wish,
};

/// The inner sizes of the felt and of the hand's zone.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Sizes {
    pub felt: Point,
    pub hand: Point,
}

/// Where the felt and the hand's zone are, as the player sees them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Frame {
    pub felt: Rect,
    pub scrolled: f32,
    pub hand: Rect,
}

impl Frame {
    /// Where the points of a scene count from.
    pub fn origin(self, home: Home) -> Point {
        match home {
            Home::Slot(_) => self.felt.corner() - Point { x: 0.0, y: self.scrolled },
            Home::Hand => self.hand.corner(),
        }
    }
}

#[derive(Default)]
pub(crate) struct Surface {
    planner: Planner,
    tokens: Tokens,
    tidied: u32,
    wish: Option<Wish>,
    /// As the cards lie with no gap opened. Presses and drops are judged by this, so a gap never moves its own target.
    at_rest: Scene,
}

impl Surface {
    pub fn resumed(sketch: &Sketch) -> Surface {
        Surface { planner: Planner::resumed(sketch), ..Surface::default() }
    }

    pub fn sketch(&self) -> Sketch {
        self.planner.plan().sketch()
    }

    pub fn scene(&mut self, board: &BoardView, sizes: Sizes, carry: &Carry) -> Scene {
        let is_played_out = !board.room.is_empty();
        let demand = Demand {
            felt: sizes.felt,
            start: board.start.clone(),
            sizes: if is_played_out { board.room.clone() } else { board.now.sizes() },
            offer: (!is_played_out).then(|| board.now.free_slot()),
        };
        if std::mem::replace(&mut self.tidied, board.tidied) == board.tidied {
            self.planner.follow(demand, self.wish.take());
        } else {
            self.planner.tidy(demand);
        }
        self.tokens.follow(&board.now);
        let plan = self.planner.plan();
        self.at_rest = Scene::new(board, plan, &self.tokens, sizes.hand, &Carry::default());
        if *carry == Carry::default() {
            return self.at_rest.clone();
        }
        Scene::new(board, &carry.foresee(board, plan.clone()), &self.tokens, sizes.hand, carry)
    }

    /// How the cards under a finger are drawn.
    pub fn carried_fan(&self) -> Fan {
        Fan::carried(self.planner.plan().card())
    }

    /// How far above a finger they are drawn: enough to be seen, and so little that they lie on whatever it is on.
    pub fn raise(&self) -> f32 {
        0.4 * self.planner.plan().card()
    }

    pub fn grab_at(&self, at: Point, frame: Frame) -> Grab {
        self.targets(frame).grab_at(at)
    }

    /// Where the `lifted` cards would go, when they are `drawn` there.
    pub fn aim(&self, board: &BoardView, lifted: &[PieceId], drawn: Rect, frame: Frame) -> Option<Aim> {
        let place = self.targets(frame).drop_at(drawn, &board.now, lifted)?;
        let is_possible = board.access.allows(&Action::Move(lifted.to_vec(), place), &board.now);
        let is_bare = place == Place::Slot(board.now.free_slot());
        let spot = is_bare.then(|| drawn.centre - frame.origin(Home::Slot(0)));
        (is_possible && !is_put_back(board, lifted, place)).then_some(Aim { place, spot })
    }

    /// What a tap at `at` asks for.
    pub fn tap(&mut self, board: &BoardView, grab: Grab, at: Point, frame: Frame) -> Action {
        let place = match grab {
            Grab::Card(id) => return Action::TapCard(id),
            Grab::Group(slot) => Place::Slot(slot),
            Grab::Hand => self.targets(frame).gap_in_hand(at),
            Grab::Felt => {
                let aim = self.aim(board, &board.selected, Rect { centre: at, size: Point::default() }, frame);
                let aim = aim.unwrap_or(Aim { place: Place::Slot(board.now.free_slot()), spot: None });
                let is_offered = |spot: &Point| self.at_rest.offer.is_some_and(|offer| offer.rect.is_near(*spot, 0.0));
                self.expect(Aim { spot: aim.spot.filter(|spot| !is_offered(spot)), ..aim });
                aim.place
            }
        };
        Action::TapPlace(place)
    }

    /// Call it just before cards are moved there, so that a new group lies where it was put.
    pub fn expect(&mut self, aim: Aim) {
        self.wish = match aim {
            Aim { place: Place::Slot(slot), spot: Some(at) } => Some(Wish { slot, at }),
            _ => None,
        };
    }

    fn targets(&self, frame: Frame) -> Targets {
        let cards = |is_in_hand: bool| {
            let cards = self.at_rest.cards.iter().filter(|card| (card.home == Home::Hand) == is_in_hand);
            cards.map(|card| (card.view.piece.id, card.reach().shifted(frame.origin(card.home)))).collect()
        };
        let mat = |group: &GroupScene| (group.slot, group.mat.shifted(frame.origin(Home::Slot(group.slot))));
        let mats = self.at_rest.groups.iter().map(mat).collect();
        Targets { felt: frame.felt, mats, hand: frame.hand, table_cards: cards(false), hand_cards: cards(true) }
    }
}

/// Whether cards from several places have been brought back to one of those, which does not take the others.
fn is_put_back(board: &BoardView, lifted: &[PieceId], place: Place) -> bool {
    let Place::Slot(slot) = place else { return false };
    let own = lifted.iter().filter(|&&id| board.now.slot_of(id) == Some(slot)).count();
    (1..lifted.len()).contains(&own) && !board.now.accepts(slot, lifted)
}

/// Taps two cards onto a table of its own, and lifts one. Browsers compile code when it is first run, which would
/// otherwise make a player's first move half as slow again as the rest.
pub(crate) fn rehearse(sizes: Sizes) -> Scene {
    let (mut board, mut surface) = (Board::default(), Surface::default());
    let hand: Vec<Card> = Card::all().take(2).collect();
    board.show(Draft::new(Arrangement::new(&Layout::default(), &[], &hand)), Origin::Nowhere);
    board.unlock();
    for (piece, place) in board.now().hand.clone().into_iter().zip([Grab::Felt, Grab::Group(0)]) {
        for grab in [Grab::Card(piece.id), place] {
            surface.scene(&board.view(), sizes, &Carry::default());
            board.handle(BoardEvent::Act(surface.tap(&board.view(), grab, Point::default(), Frame::default())));
        }
    }
    std::hint::black_box(board.draft().saved());
    let lifted = board.view().lifted_by(Grab::Card(board.now().group(0)[0].id));
    let aim = surface.aim(&board.view(), &lifted, Rect::default(), Frame::default());
    surface.scene(&board.view(), sizes, &Carry { lifted, aim });
    surface.scene(&board.view(), sizes, &Carry::default())
}

#[cfg(test)]
mod tests;
