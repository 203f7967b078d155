//! Hints in steps: whether a play exists, which card, which sets, and then the moves.

use leptos::prelude::*;

use super::{Spotlight, Table};
use crate::{
    coach::{
        hint::Advice,
        question::{Answer, Question},
    },
    rules::Position,
    table::{Action, Arrangement, Place, Step, steps},
    ui::{epoch::Epoch, names},
    words::{list, say},
};

/// Which play the hints lead to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::ui) enum Aim {
    /// The simplest play and nothing about qwirkles: all that the must-play rule needs.
    OnlyAPlay,
    /// The simplest play, with the best on offer.
    Simplest,
    MostQwirkles,
    Best,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Told {
    Exists,
    Card,
    Sets,
    Moves,
}

#[derive(Clone)]
struct Hint {
    advice: Advice,
    aim: Aim,
    told: Told,
    steps: Vec<Step>,
}

/// Called for each hint; gives the position at the start of the turn.
type Request = Box<dyn Fn() -> Option<(Position, Aim)> + Send + Sync>;

#[derive(Clone, Copy)]
pub(in crate::ui) struct Hints {
    table: Table,
    request: StoredValue<Request>,
    hint: RwSignal<Option<Hint>>,
    pending: Epoch,
}

impl Hints {
    pub fn new(table: Table, request: impl Fn() -> Option<(Position, Aim)> + Send + Sync + 'static) -> Hints {
        let hints = Hints {
            table,
            request: StoredValue::new(Box::new(request)),
            hint: RwSignal::new(None),
            pending: Epoch::new(),
        };
        Effect::watch(move || table.moved.track(), move |(), _, _| hints.clear(), false);
        hints
    }

    pub fn clear(self) {
        self.pending.advance();
        self.hint.maybe_update(|hint| hint.take().is_some());
    }

    pub fn label(self) -> String {
        match self.hint.read().as_ref().map(|hint| hint.told) {
            None => say!(Hint),
            Some(Told::Exists | Told::Card) => say!(HintMore),
            Some(Told::Sets | Told::Moves) => say!(HintMove),
        }
    }

    pub fn offers_best(self) -> bool {
        self.hint
            .read()
            .as_ref()
            .is_some_and(|hint| hint.aim == Aim::Simplest && hint.advice.best != hint.advice.simplest)
    }

    /// Whether there are moves left to show.
    pub fn is_unfinished(self) -> bool {
        self.hint.read().as_ref().is_none_or(|hint| !hint.steps.is_empty())
    }

    pub fn next(self) {
        match self.hint.get_untracked() {
            Some(hint) if hint.steps.is_empty() && hint.aim == Aim::Simplest => self.aim_for_best(),
            Some(hint) => self.tell_more(hint),
            None => self.ask(None, Told::Exists),
        }
    }

    pub fn aim_for_best(self) {
        self.ask(Some(Aim::Best), Told::Card);
    }

    /// Goes straight to the next move.
    pub fn next_move(self) {
        match self.hint.get_untracked() {
            Some(hint) => self.tell_more(Hint { told: Told::Moves, ..hint }),
            None => self.ask(None, Told::Moves),
        }
    }

    fn ask(self, aim: Option<Aim>, up_to: Told) {
        let Some((position, usual_aim)) = self.request.with_value(|request| request()) else { return };
        self.clear();
        self.pending.ask(Question::Hint { position, groups: self.table.now().group_cards() }, move |answer| {
            let Answer::Hint(Some(advice)) = answer else { return self.table.message.set(say!(NoPlay)) };
            let aim = aim.unwrap_or(usual_aim);
            let layout = match aim {
                Aim::OnlyAPlay | Aim::Simplest => &advice.simplest,
                Aim::MostQwirkles => &advice.scoring,
                Aim::Best => &advice.best,
            };
            let hint = Hint { steps: steps(&self.table.now(), layout), advice, aim, told: Told::Exists };
            match up_to {
                Told::Exists => self.tell_exists(hint),
                Told::Moves => self.tell_more(Hint { told: Told::Moves, ..hint }),
                _ => self.tell_more(hint),
            }
        });
    }

    fn tell_exists(self, hint: Hint) {
        let play = if hint.steps.is_empty() { say!(HintLegal) } else { say!(HintPlayExists) };
        let qwirkles = match hint.advice.best.qwirkles().count() {
            _ if hint.aim == Aim::OnlyAPlay => String::new(),
            0 => say!(HintNoQwirkle),
            count => say!(HintQwirkles, count),
        };
        self.table.point_at(Spotlight::default(), format!("{play} {qwirkles}"));
        self.hint.set(Some(hint));
    }

    fn tell_more(self, mut hint: Hint) {
        let now = self.table.now();
        let moving = |id| hint.steps.iter().any(|step| step.ids.contains(&id));
        let from_hand: Vec<_> = now.hand.iter().filter(|piece| moving(piece.id)).collect();
        let mut spotlight = Spotlight { pieces: from_hand.iter().map(|piece| piece.id).collect(), slots: Vec::new() };
        let message = match hint.told {
            _ if hint.steps.is_empty() => say!(HintDone),
            Told::Exists if !from_hand.is_empty() => {
                hint.told = Told::Card;
                say!(HintCard, names::cards(from_hand.iter().map(|piece| piece.card)))
            }
            Told::Exists | Told::Card => {
                hint.told = Told::Sets;
                let is_target = |slot| hint.steps.iter().any(|step| step.to == Place::Slot(slot));
                let involved =
                    now.groups().filter(|&(slot, group)| is_target(slot) || group.iter().any(|piece| moving(piece.id)));
                spotlight.slots = involved.map(|(slot, _)| slot).collect();
                match spotlight.slots.len() {
                    0 => say!(HintNewSet),
                    1..=3 => say!(
                        HintSets,
                        list(spotlight.slots.iter().map(|&slot| names::group(now.group(slot))).collect())
                    ),
                    count => say!(HintManySets, count),
                }
            }
            Told::Sets | Told::Moves => {
                hint.told = Told::Moves;
                let step = hint.steps.remove(0);
                self.table.change(&|draft| draft.apply(Action::Move(step.ids.clone(), step.to)), "");
                spotlight.pieces.clone_from(&step.ids);
                let rest = if hint.steps.is_empty() { say!(HintDone) } else { say!(HintMovesLeft, hint.steps.len()) };
                format!("{} {rest}", describe(&now, &step))
            }
        };
        self.table.point_at(spotlight, message);
        self.hint.set(Some(hint));
    }
}

fn describe(before: &Arrangement, step: &Step) -> String {
    let cards = names::cards(before.pieces().filter(|piece| step.ids.contains(&piece.id)).map(|piece| piece.card));
    let place = match step.to {
        Place::Hand(_) => say!(Hand),
        Place::Slot(slot) if before.group(slot).is_empty() => say!(NewSet),
        Place::Slot(slot) => names::group(before.group(slot)),
    };
    say!(HintStep, cards, place)
}
