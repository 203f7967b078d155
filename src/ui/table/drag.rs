//! Finger, pen and mouse. Cards, sets and the hand report what was pressed; the rest of a gesture is heard on the
//! window, so that it outlives any element. While cards are carried, only the ghost's transform changes.

use gloo_events::EventListener;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{MouseEvent, PointerEvent};

use super::{Spot, Spots, motion::Motion};
use crate::{
    browser::elements::{point_of, rect, target_of},
    session::{Cue, board::BoardView},
    table::{Action, EdgeScroll, Gesture, Gestures, Grab, Place, Point, Targets, card_at},
    ui::{context::Device, widgets::Picture},
};

/// A carried card is a little larger than it lay, and never smaller than this.
const GHOST_SCALE: f32 = 1.08;
const SMALLEST_GHOST: f32 = 48.0;

#[derive(Clone, Copy)]
pub(super) struct Drag {
    board: Signal<BoardView>,
    on_action: Callback<Action>,
    gestures: StoredValue<Gestures>,
    /// Where the carrying pointer is.
    at: RwSignal<Point>,
    look: RwSignal<GhostLook>,
    spots: Spots,
    motion: Motion,
    device: Device,
}

#[derive(Clone, Copy, Default)]
struct GhostLook {
    card_width: f32,
    /// A finger would hide the cards, so they are drawn above it.
    is_by_finger: bool,
}

impl Drag {
    /// Provides itself as a context, and listens until the screen closes.
    pub fn provide(board: Signal<BoardView>, on_action: Callback<Action>) -> Drag {
        let drag = Drag {
            board,
            on_action,
            gestures: StoredValue::default(),
            at: RwSignal::default(),
            look: RwSignal::default(),
            spots: expect_context(),
            motion: Motion::get(),
            device: Device::get(),
        };
        provide_context(drag);
        let track = |name: &'static str, read: fn(&mut Gestures, &PointerEvent) -> Option<Gesture>| {
            EventListener::new(&window(), name, move |event| {
                let gesture = read(&mut drag.gestures.write_value(), event.unchecked_ref());
                drag.follow(gesture, event.unchecked_ref());
            })
        };
        let interrupt = |name: &'static str| EventListener::new(&window(), name, move |_| drag.interrupt());
        StoredValue::new_local([
            track("pointermove", |gestures, event| gestures.moved(event.pointer_id(), point_of(event))),
            track("pointerup", |gestures, event| gestures.up(event.pointer_id())),
            track("pointercancel", |gestures, event| gestures.cancel(event.pointer_id())),
            interrupt("resize"),
            interrupt("blur"),
        ]);
        // The ids that a finger is holding mean nothing on another table.
        let edition = Memo::new(move |_| board.read().edition);
        Effect::watch(move || edition.get(), move |_, _, _| drag.interrupt(), false);
        drag
    }

    pub fn get() -> Drag {
        expect_context()
    }

    /// For `pointerdown`. The innermost part that was hit has its say.
    pub fn press(self, event: &PointerEvent, grab: Grab) {
        event.stop_propagation();
        if event.button() != 0 || !self.board.read_untracked().is_unlocked {
            return;
        }
        let at = point_of(event);
        let landing = self.motion.is_running().then(|| card_at(&self.motion.landing_places(), at)).flatten();
        let gesture = self.gestures.write_value().down(event.pointer_id(), landing.map_or(grab, Grab::Card), at);
        self.follow(gesture, event);
    }

    /// For `click`. One that no pointer made, as from a screen reader, is a tap in the middle of its target.
    pub fn click(self, event: &MouseEvent, grab: Grab) {
        if !self.board.read_untracked().is_unlocked {
            return;
        }
        event.stop_propagation();
        if let Some(target) = target_of(event).filter(|_| !self.device.presses.read_value().is_echo(event)) {
            self.tap(grab, rect(&target).centre);
        }
    }

    /// For `touchend`. The click that follows a touch would only make the browser lay the table out once more.
    pub fn skip_click(self, event: &web_sys::Event) {
        if event.cancelable() && self.board.read_untracked().is_unlocked {
            event.prevent_default();
        }
    }

    fn interrupt(self) {
        self.gestures.set_value(Gestures::default());
        self.motion.put_back();
    }

    fn follow(self, gesture: Option<Gesture>, event: &PointerEvent) {
        let at = point_of(event);
        match gesture {
            Some(Gesture::Tap(grab)) if self.device.presses.read_value().admit_tap(event) => self.tap(grab, at),
            Some(Gesture::Lift(grab)) => self.lift(grab, at, event.pointer_type() == "touch"),
            Some(Gesture::Carry) => self.at.set(at),
            Some(Gesture::Drop) => self.drop(at),
            Some(Gesture::Cancel) => self.motion.put_back(),
            Some(Gesture::Tap(_)) | None => {}
        }
    }

    fn targets(self) -> Targets {
        self.motion.at_rest(|| self.spots.targets(self.motion.side.get_value()))
    }

    fn tap(self, grab: Grab, at: Point) {
        self.on_action.run(match grab {
            Grab::Card(id) => Action::TapCard(id),
            Grab::Group(slot) => Action::TapPlace(Place::Slot(slot)),
            Grab::Felt => Action::TapPlace(self.targets().free_slot_near(at)),
            Grab::Hand => Action::TapPlace(self.targets().gap_in_hand(at)),
        });
    }

    fn lift(self, grab: Grab, at: Point, is_by_finger: bool) {
        let board = self.board.read_untracked();
        let lifted = board.lifted_by(grab);
        let Some(first) = lifted.first().and_then(|&id| board.key_of(id)) else { return };
        let width = self.spots.rect(Spot::Card(first)).unwrap_or_default().width();
        self.look.set(GhostLook { card_width: (GHOST_SCALE * width).max(SMALLEST_GHOST), is_by_finger });
        self.at.set(at);
        self.motion.lifted.set(lifted);
        self.device.cue(Cue::Lift);
        if let Some(felt) = self.spots.find(Spot::Felt).filter(|felt| felt.scroll_height() > felt.client_height()) {
            self.scroll_near_edges(EdgeScroll::new(rect(&felt), self.motion.side.get_value()));
        }
    }

    fn drop(self, at: Point) {
        let lifted = self.motion.lifted.get_untracked();
        let place = self.targets().drop_at(at, &self.board.read_untracked().now, &lifted);
        if let Some(place) = place.filter(|_| !lifted.is_empty()) {
            self.on_action.run(Action::Move(lifted, place));
        }
        self.motion.put_back();
    }

    /// Runs every frame of a drag.
    fn scroll_near_edges(self, mut scroll: EdgeScroll) {
        request_animation_frame(move || {
            if self.motion.lifted.try_with_untracked(Vec::is_empty) != Some(false) {
                return;
            }
            if let (Some(step), Some(felt)) = (scroll.step(self.at.get_untracked()), self.spots.find(Spot::Felt)) {
                felt.set_scroll_top(felt.scroll_top() + step);
            }
            self.scroll_near_edges(scroll);
        });
    }
}

/// The cards under the finger. It sits outside the stage, which may be turned.
#[component]
pub fn Ghost() -> impl IntoView {
    let Drag { board, at, look, motion, .. } = Drag::get();
    let cards = Memo::new(move |_| {
        let lifted = motion.lifted.read();
        board.read_untracked().now.pieces().filter(|piece| lifted.contains(&piece.id)).collect::<Vec<_>>()
    });
    let transform = move || {
        let Point { x, y } = at.get();
        format!("translate({x}px,{y}px) rotate({}deg)", motion.side.get_value().degrees())
    };

    view! {
        <div
            class="ghost"
            style:transform=transform
            style:--card=move || format!("{}px", look.get().card_width.floor())
            style:--raise=move || if look.get().is_by_finger { "-100%" } else { "-55%" }
        >
            <div class="fan">
                <For each=move || cards.get() key=|piece| (piece.id, piece.card) let:piece>
                    <Picture card=piece.card node_ref=Spots::mark(Spot::Carried(piece.card)) />
                </For>
            </div>
        </div>
    }
}
