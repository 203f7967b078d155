//! A finished game, turn by turn.

use std::sync::Arc;

use super::{
    Awaited, Machine, Ticket,
    board::{Board, BoardView, Origin},
};
use crate::{
    bot::Level,
    coach::{
        jobs::{Job, NoWorker, SolveJob},
        review::{self, Summary},
    },
    game::OpenState,
    route::Route,
    rules::{DealCode, Seat},
    store::{Maker, Player, Record, Speed, Time},
    table::{Arrangement, Draft, room_for},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// The first event of every review.
    Opened,
    GoTo(usize),
    PlayOut(Speed),
    Woke(Ticket),
    Solved(Result<Vec<usize>, NoWorker>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    /// Answer with [`Event::Solved`].
    Solve(SolveJob),
    /// After these milliseconds, answer with [`Event::Woke`].
    Wait(Ticket, u32),
    SetAddress(Route),
}

/// What the analysis says of one turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Comment {
    pub seat: Seat,
    /// `None` for a skip.
    pub taken: Option<usize>,
    pub possible: usize,
    /// The next seat, and the qwirkles that it could then make.
    pub left: Option<(Seat, usize)>,
    /// The level that made the turn in a person's place.
    pub stand_in: Option<Level>,
    /// Whether time ran out.
    pub is_late: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Analysis {
    pub comments: Vec<Comment>,
    pub misses: Vec<usize>,
    /// For each seat.
    pub summaries: Vec<SeatSummary>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SeatSummary {
    pub turns: Summary,
    pub hints: usize,
    /// The turns that the computer made in this person's place. They are not in `turns`.
    pub stood_in: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct View {
    pub id: DealCode,
    pub players: Vec<Player>,
    pub turn: usize,
    /// What lay face up before this turn, and at the game's end.
    pub before: Arc<OpenState>,
    pub end: Arc<OpenState>,
    pub analysis: Option<Arc<Analysis>>,
}

impl View {
    pub fn turns(&self) -> usize {
        self.end.history.len()
    }

    pub fn misses(&self) -> &[usize] {
        self.analysis.as_ref().map_or(&[], |analysis| &analysis.misses)
    }

    pub fn comment(&self) -> Option<Comment> {
        self.analysis.as_ref()?.comments.get(self.turn).copied()
    }

    pub fn previous_turn(&self) -> Option<usize> {
        self.turn.checked_sub(1)
    }

    pub fn next_turn(&self) -> Option<usize> {
        Some(self.turn + 1).filter(|&next| next < self.turns())
    }

    /// After the last one it starts again from the first.
    pub fn next_miss(&self) -> Option<usize> {
        self.misses().iter().find(|&&miss| miss > self.turn).or(self.misses().first()).copied()
    }
}

pub(crate) struct Review {
    record: Record,
    end: Arc<OpenState>,
    /// The moves of each turn.
    frames: Vec<Vec<Arrangement>>,
    analysis: Option<Arc<Analysis>>,
    turn: usize,
    board: Board,
    frame: usize,
    speed: Speed,
    next_frame: Awaited,
}

impl Machine for Review {
    type Event = Event;
    type Effect = Effect;
    type View = View;

    fn handle(&mut self, event: Event, _: Time) -> Vec<Effect> {
        match event {
            Event::Opened => vec![Effect::Solve(self.job()), self.address()],
            Event::GoTo(turn) => {
                self.go_to(turn);
                vec![self.address()]
            }
            Event::PlayOut(speed) => {
                self.speed = speed;
                self.play_from(0)
            }
            Event::Woke(ticket) if self.next_frame.redeem(ticket) => self.play_from(self.frame + 1),
            Event::Woke(_) => Vec::new(),
            Event::Solved(possible) => {
                let possible = possible.unwrap_or_else(|NoWorker| self.job().run());
                self.analysis = Some(Arc::new(analyse(&self.record, &possible)));
                Vec::new()
            }
        }
    }

    fn view(&self) -> View {
        View {
            id: self.record.id.clone(),
            players: self.record.players.clone(),
            turn: self.turn,
            before: Arc::new(self.end.before(self.turn)),
            end: Arc::clone(&self.end),
            analysis: self.analysis.clone(),
        }
    }

    fn board(&self) -> BoardView {
        self.board.view()
    }
}

impl Review {
    /// `None` for a game in progress, since a review shows every hand, and for one that ended before its first turn.
    pub fn new(record: Record, turn: usize) -> Option<Review> {
        (record.is_over() && !record.history().is_empty()).then(|| {
            let mut review = Review {
                end: Arc::new(record.open().clone()),
                frames: review::frames(record.game()),
                record,
                analysis: None,
                turn: 0,
                board: Board::default(),
                frame: 0,
                speed: Speed::Normal,
                next_frame: Awaited::default(),
            };
            review.go_to(turn);
            review
        })
    }

    fn job(&self) -> SolveJob {
        SolveJob(self.record.game().positions())
    }

    fn address(&self) -> Effect {
        Effect::SetAddress(Route::Review(self.record.id.clone(), self.turn))
    }

    fn go_to(&mut self, turn: usize) {
        self.turn = turn.min(self.frames.len() - 1);
        self.show(self.frames[self.turn].len() - 1);
    }

    fn show(&mut self, frame: usize) {
        let frames = &self.frames[self.turn];
        self.frame = frame;
        self.next_frame.cancel();
        let draft = Draft::between(frames[0].clone(), frames[frame].clone());
        self.board.show(draft, Origin::Seat(self.end.seat_at(self.turn)));
        self.board.play_out(room_for(frames), None);
    }

    fn play_from(&mut self, frame: usize) -> Vec<Effect> {
        self.show(frame);
        let has_more = frame + 1 < self.frames[self.turn].len();
        has_more.then(|| Effect::Wait(self.next_frame.issue(), self.speed.milliseconds_a_move())).into_iter().collect()
    }
}

fn analyse(record: &Record, possible: &[usize]) -> Analysis {
    let history = record.history();
    let stand_in = |turn: usize| match record.makers()[turn] {
        Maker::Computer(level) if record.players[history[turn].seat].is_person() => Some(level),
        Maker::Computer(_) | Maker::Person | Maker::Timer => None,
    };
    let comment = |(turn, &most): (usize, &usize)| Comment {
        seat: history[turn].seat,
        taken: history[turn].layout().map(|_| history[turn].qwirkles()),
        possible: most,
        left: history.get(turn + 1).zip(possible.get(turn + 1)).map(|(next, &left)| (next.seat, left)),
        stand_in: stand_in(turn),
        is_late: record.makers()[turn] == Maker::Timer,
    };
    let summary = |seat: Seat| {
        let turns = || (0..history.len()).filter(move |&turn| history[turn].seat == seat);
        SeatSummary {
            turns: Summary::of_turns(record.open(), possible, |turn| {
                history[turn].seat == seat && stand_in(turn).is_none()
            }),
            hints: turns().filter(|turn| record.hints.contains(turn)).count(),
            stood_in: turns().filter_map(stand_in).count(),
        }
    };
    Analysis {
        comments: possible.iter().enumerate().take(history.len()).map(comment).collect(),
        misses: review::misses(record.open(), possible),
        summaries: record.open().seats().map(summary).collect(),
    }
}
