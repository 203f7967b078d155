//! The card table that games, puzzles, the tutorial, the review and the helper all use.

mod felt;
mod glide;
mod hand;
pub(super) mod hints;
mod keyboard;
mod pointer;
pub(super) mod stage;
pub(super) mod tools;

use leptos::prelude::*;

use super::{
    app::{app, assign},
    cards::Held,
    faults, names,
};
use crate::{
    browser::{dom, sound::Cue},
    rules::Layout,
    table::{Action, Arrangement, Draft, Effect, Fault, Piece, PieceId, Place, Side},
    words::say,
};

/// Cards and groups that are being pointed at.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Spotlight {
    pub pieces: Vec<PieceId>,
    pub slots: Vec<usize>,
}

/// Runs at once after every change that should be saved.
type Keeper = Box<dyn Fn(&Draft) + Send + Sync>;

#[derive(Clone, Copy)]
pub(super) struct Table {
    pub draft: RwSignal<Draft>,
    /// Whether cards can be moved.
    pub unlocked: RwSignal<bool>,
    /// Cards that are new since the player last looked.
    pub fresh: RwSignal<Vec<PieceId>>,
    pub spotlight: RwSignal<Spotlight>,
    /// What the table has to say about the last action.
    pub message: RwSignal<String>,
    pub side: RwSignal<Side>,
    /// Fires when the player has moved cards.
    pub moved: Trigger,
    lifted: RwSignal<Vec<PieceId>>,
    /// Whether undo, redo and reset would do anything. Their buttons redraw only when this changes.
    can_go: Memo<[bool; 3]>,
    keep: StoredValue<Keeper>,
}

impl Table {
    pub fn new(start: Arrangement) -> Table {
        let (draft, side) = (RwSignal::new(Draft::new(start)), RwSignal::default());
        glide::deal(move || side.try_get_untracked());
        Table {
            draft,
            can_go: Memo::new(move |_| {
                [Draft::can_undo, Draft::can_redo, Draft::can_reset].map(|can| can(&draft.read()))
            }),
            unlocked: RwSignal::new(true),
            fresh: RwSignal::default(),
            spotlight: RwSignal::default(),
            message: RwSignal::default(),
            side,
            moved: Trigger::new(),
            lifted: RwSignal::default(),
            keep: StoredValue::new(Box::new(|_| {})),
        }
    }

    pub fn on_change(self, keep: impl Fn(&Draft) + Send + Sync + 'static) {
        self.keep.set_value(Box::new(keep));
    }

    pub fn now(self) -> Arrangement {
        self.draft.read_untracked().now().clone()
    }

    /// Shows another draft. Cards glide to their new places, and new ones come from the element `source`.
    pub fn show(self, draft: Draft, unlocked: bool, source: &str) {
        glide::from_here(self.side.get_untracked(), source, None);
        self.draft.set(draft);
        assign(self.unlocked, unlocked);
        assign(self.fresh, Vec::new());
        self.point_at(Spotlight::default(), String::new());
        assign(self.lifted, Vec::new());
    }

    pub fn point_at(self, spotlight: Spotlight, message: String) {
        if let Some(slot) =
            spotlight.slots.first().and_then(|slot| dom::find(&format!(".scrolls [data-slot='{slot}']")))
        {
            dom::call(&slot, "scrollIntoView", &[dom::object(&[("block", "nearest".into())])]);
        }
        assign(self.spotlight, spotlight);
        assign(self.message, message);
    }

    /// The one door for what a player does with the cards.
    pub fn act(self, action: Action) {
        if self.unlocked.get_untracked() && self.change(&|draft| draft.apply(action.clone()), "") {
            self.moved.notify();
        }
    }

    /// Returns whether any card has moved.
    pub fn change(self, change: &dyn Fn(&mut Draft) -> Effect, source: &str) -> bool {
        let mut draft = self.draft.get_untracked();
        let effect = change(&mut draft);
        // Selecting moves nothing, so no card needs measuring.
        if effect != Effect::Selected {
            let slots = self.draft.read_untracked().slots_stirred(&draft, &self.lifted.read_untracked());
            glide::from_here(self.side.get_untracked(), source, slots);
        }
        assign(self.lifted, Vec::new());
        let (cue, announcement) = match effect {
            Effect::Moved(Place::Slot(slot)) => {
                let is_qwirkle = draft.now().set_at(slot).is_ok_and(|set| set.is_qwirkle());
                (if is_qwirkle { Cue::Qwirkle } else { Cue::Place }, names::group_in_full(draft.now().group(slot)))
            }
            Effect::Moved(Place::Hand(_)) | Effect::Rearranged => (Cue::Place, say!(YourHand, draft.now().hand.len())),
            Effect::Refused => (Cue::Refuse, String::new()),
            Effect::Selected | Effect::Nothing => (Cue::Lift, String::new()),
        };
        let has_moved = matches!(effect, Effect::Moved(_) | Effect::Rearranged);
        self.draft.set(draft.clone());
        dom::after_paint(|| app().announcement.set(announcement));
        if effect == Effect::Refused {
            self.message.set(say!(ExplainStaysOnTable));
        } else if has_moved {
            self.point_at(Spotlight::default(), String::new());
            self.keep.with_value(|keep| keep(&draft));
        }
        if effect != Effect::Nothing {
            app().cue(cue);
        }
        has_moved
    }

    /// The layout to end the turn with. If there is none, points at what is wrong.
    pub fn finish(self) -> Option<Layout> {
        let finished = self.now().finished();
        finished.inspect_err(|&fault| self.explain(fault)).ok()
    }

    pub fn explain(self, fault: Fault) {
        let slots = if let Fault::NotASet { slot, .. } = fault { vec![slot] } else { Vec::new() };
        glide::shake(&slots.first().map_or(".hand".to_owned(), |slot| format!("[data-slot='{slot}'] .group")));
        self.point_at(Spotlight { slots, ..Spotlight::default() }, faults::turn(fault));
        app().cue(Cue::Refuse);
    }

    /// The cards in one group or in the hand. The first may be its zone's stop for the Tab key.
    fn cards(self, draft: &Draft, pieces: &[Piece], in_hand: bool, has_tab_stop: bool) -> Vec<Held> {
        let (fresh, lifted, spotlight) = (self.fresh.read(), self.lifted.read(), self.spotlight.read());
        let unlocked = self.unlocked.get();
        let card = |(index, &piece): (usize, &Piece)| Held {
            piece,
            is_played: !in_hand && piece.is_own() && draft.start().hand.contains(&piece),
            is_fresh: fresh.contains(&piece.id),
            is_lifted: lifted.contains(&piece.id),
            is_hinted: spotlight.pieces.contains(&piece.id),
            selected: unlocked.then(|| draft.selected().contains(&piece.id)),
            is_tab_stop: has_tab_stop && index == 0,
        };
        pieces.iter().enumerate().map(card).collect()
    }
}
