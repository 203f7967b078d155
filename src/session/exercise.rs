//! One turn to play, with or without a goal: a puzzle, a lesson or a position.

use super::{
    Cue, Feedback, Focus, Machine,
    board::{Board, BoardEffect, BoardEvent, BoardView, Origin, Remark},
};
use crate::{
    coach::hint::Aim,
    rules::{Layout, NotASet, Position},
    solver,
    store::Time,
    table::{Arrangement, Draft, Fault},
};

#[derive(Clone, Debug)]
pub(crate) struct Task {
    pub position: Position,
    /// The qwirkles that the turn must make.
    pub goal: Option<usize>,
    pub aim: Aim,
    /// Explains a wrong move as soon as it is made.
    pub coaches: bool,
}

impl Task {
    pub fn with_goal(position: Position, goal: usize) -> Task {
        Task { position, goal: Some(goal), aim: Aim::MostQwirkles, coaches: false }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Board(BoardEvent),
    EndTurn,
    Skip,
    StartAgain,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Board(BoardEffect),
    Solved { qwirkles: usize },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct View {
    pub is_stuck: bool,
    /// The turn that was accepted.
    pub ended: Option<Layout>,
}

pub(crate) struct Exercise {
    task: Task,
    board: Board,
    is_stuck: bool,
    ended: Option<Layout>,
}

impl Machine for Exercise {
    type Event = Event;
    type Effect = Effect;
    type View = View;

    fn handle(&mut self, event: Event, _: Time) -> Vec<Effect> {
        let mut solved = None;
        match event {
            Event::Board(event) => {
                if self.board.handle(event).has_moved && self.task.coaches {
                    self.coach();
                }
            }
            Event::StartAgain => self.start(),
            Event::EndTurn if self.ended.is_none() => solved = self.end_turn(),
            Event::Skip if self.ended.is_none() && self.is_stuck => {
                self.start();
                self.conclude(self.task.position.table().clone());
                self.board.say(Remark::NoPlay);
            }
            Event::EndTurn | Event::Skip => {}
        }
        self.board.take_effects().map(Effect::Board).chain(solved.map(|qwirkles| Effect::Solved { qwirkles })).collect()
    }

    fn view(&self) -> View {
        View { is_stuck: self.is_stuck, ended: self.ended.clone() }
    }

    fn board(&self) -> BoardView {
        self.board.view()
    }
}

impl Exercise {
    pub fn new(task: Task) -> Exercise {
        let is_stuck = !solver::can_play(task.position.table().pile(), task.position.hand_pile());
        let mut exercise = Exercise { task, board: Board::default(), is_stuck, ended: None };
        exercise.start();
        exercise
    }

    fn start(&mut self) {
        let position = self.task.position.clone();
        self.ended = None;
        self.board.show(Draft::new(Arrangement::new(position.table(), &[], position.hand())), Origin::Nowhere);
        self.board.unlock();
        self.board.offer_hints(position, self.task.aim);
    }

    /// Returns the qwirkles made, if the turn was accepted.
    fn end_turn(&mut self) -> Option<usize> {
        let layout = self.board.finish()?;
        let made = layout.qwirkles().count();
        if let Some(goal) = self.task.goal.filter(|&goal| made < goal) {
            self.board.say(Remark::GoalMissed { made, goal });
            self.board.give(Feedback::Cue(Cue::Refuse));
            return None;
        }
        self.board.give(Feedback::Cue(if self.task.goal.is_some() { Cue::Win } else { Cue::Place }));
        self.conclude(layout);
        Some(made)
    }

    fn conclude(&mut self, layout: Layout) {
        let now = self.board.now();
        let rest = Arrangement::new(&layout.sorted().without_qwirkles(), &now.places(), &now.hand_cards());
        self.board.show(Draft::new(rest), Origin::Nowhere);
        self.board.put_lens_away();
        self.board.give(Feedback::Focus(Focus::PrimaryButton));
        self.ended = Some(layout);
    }

    /// A group that is merely short is on its way; only one that can never be a set gets a word.
    fn coach(&mut self) {
        let now = self.board.now();
        let wrong = now.groups().find_map(|(slot, _)| match now.set_at(slot) {
            Ok(_) | Err(NotASet::TooFew { .. }) => None,
            Err(why) => Some(Fault::NotASet { slot, why }),
        });
        if let Some(fault) = wrong {
            self.board.say(Remark::Coaching(fault));
        }
    }
}
