//! A finished game, turn by turn.

use leptos::prelude::*;

use super::chart::chart;
use crate::{
    browser::dom,
    coach::{
        question::{Answer, Question},
        review::{Summary, running_score},
    },
    route::Route,
    rules::Position,
    store::SavedGame,
    table::{Arrangement, Draft},
    ui::{
        app::app,
        epoch::Epoch,
        game, icons, names,
        sheet::Sheet,
        table::{Table, stage::Stage},
        widgets::{back_button, button, div, figures, group, live, nothing, title},
    },
    words::{Msg, say},
};

/// Positions in each request to the worker, and so in each step of the progress bar.
const BATCH: usize = 8;

#[derive(Clone, Copy)]
struct Review {
    saved: StoredValue<SavedGame>,
    /// The moves of each turn.
    frames: StoredValue<Vec<Vec<Arrangement>>>,
    /// The most qwirkles in each turn, as far as the analysis has got.
    possible: RwSignal<Vec<usize>>,
    turn: RwSignal<usize>,
    table: Table,
    playing: Epoch,
}

fn frames(saved: &SavedGame, positions: &[Position]) -> Vec<Vec<Arrangement>> {
    let mut places = Vec::new();
    let turn = |(position, played): (&Position, &crate::game::Played)| {
        let start = Arrangement::new(position.table(), &places, position.hand());
        let frames = played.layout().map_or_else(|| vec![start.clone()], |layout| start.frames_to(layout));
        places = frames[frames.len() - 1].places();
        frames
    };
    positions.iter().zip(saved.history()).map(turn).collect()
}

pub(in crate::ui) fn screen(saved: SavedGame, turn: usize) -> AnyView {
    let positions = saved.game().positions();
    let review = Review {
        frames: StoredValue::new(frames(&saved, &positions)),
        saved: StoredValue::new(saved),
        possible: RwSignal::default(),
        turn: RwSignal::new(0),
        table: Table::new(Arrangement::default()),
        playing: Epoch::new(),
    };
    review.analyse(Epoch::new(), positions);
    review.go_to(turn);
    let stage = Stage {
        tools: live(move || review.tools()),
        primary: live(move || review.primary()),
        idle_message: Box::new(move || review.comment()),
        wants_cues: Box::new(move || review.saved.read_value().players.iter().any(|player| player.colour_cues)),
        ..Stage::new("layout with-rail review", review.panel())
    };
    group(vec![
        stage.view(review.table),
        Sheet::Details.view(Msg::Summary, move || vec![live(move || review.summary())]),
    ])
}

impl Review {
    fn turns(self) -> usize {
        self.frames.read_value().len()
    }

    fn analyse(self, pending: Epoch, mut positions: Vec<Position>) {
        let later = positions.split_off(BATCH.min(positions.len()));
        pending.ask(Question::Solve(positions), move |answer| {
            let Answer::Solve(scores) = answer else { return };
            self.possible.update(|possible| possible.extend(scores.into_iter().map(|(qwirkles, _)| qwirkles)));
            if !later.is_empty() {
                self.analyse(pending, later);
            }
        });
    }

    fn misses(self) -> Vec<usize> {
        let (possible, saved) = (self.possible.read(), self.saved.read_value());
        (0..possible.len()).filter(|&turn| saved.history()[turn].qwirkles() < possible[turn]).collect()
    }

    fn go_to(self, turn: usize) {
        self.turn.set(turn.min(self.turns() - 1));
        app().set_address(Route::Review(self.saved.read_value().id.clone(), self.turn.get_untracked()));
        self.play_from(usize::MAX);
    }

    fn play_from(self, index: usize) {
        let frames = &self.frames.read_value()[self.turn.get_untracked()];
        let mut draft = Draft::new(frames[0].clone());
        draft.replace(frames[index.min(frames.len() - 1)].clone());
        self.table.show(draft, false, "[aria-current]");
        self.playing.advance();
        if index < frames.len() - 1 {
            self.playing
                .after(app().settings.read_untracked().speed.milliseconds_a_move(), move || self.play_from(index + 1));
        }
    }

    fn comment(self) -> String {
        let (turn, possible, saved) = (self.turn.get(), self.possible.read(), self.saved.read_value());
        let played = &saved.history()[turn];
        let name = names::player(&saved.players[played.seat]);
        let taken = match possible.get(turn) {
            None => return say!(Analysing),
            Some(_) if played.layout().is_none() => say!(LogSkipped, name),
            Some(0) => say!(ReviewNone, name),
            Some(most) => say!(ReviewTaken, name, played.qwirkles(), most),
        };
        let left = possible
            .get(turn + 1)
            .map(|left| say!(ReviewLeft, left, names::player(&saved.players[saved.history()[turn + 1].seat])));
        format!("{taken} {}", left.unwrap_or_default())
    }

    fn panel(self) -> AnyView {
        let headline = div("headline", vec![live(move || title(say!(ReviewTurn, self.turn.get() + 1, self.turns())))]);
        let graph = live(move || {
            let (done, turns) = (self.possible.read().len().to_string(), self.turns().to_string());
            if done != turns {
                return view! { <progress value=done max=turns aria-label=say!(Analysing) /> }.into_any();
            }
            chart(self.saved.read_value().game().open(), self.turn.get(), &self.misses())
        });
        let slider = view! {
            <input
                type="range"
                min="1"
                max=self.turns().to_string()
                aria-label=say!(Turn)
                prop:value=move || (self.turn.get() + 1).to_string()
                on:input=move |event| self.go_to(dom::value(&event).parse::<usize>().unwrap_or(1).saturating_sub(1))
            />
        };
        let seats = live(move || {
            let (turn, saved) = (self.turn.get(), self.saved.read_value());
            let mut open = saved.game().open().clone();
            for seat in 0..open.players() {
                let score = running_score(&open, seat)[turn];
                open.collected[seat].truncate(score);
                let later = open.history[turn..].iter().filter(|played| played.seat == seat);
                open.hand_sizes[seat] += later.map(|played| played.cards.len() - played.drew).sum::<usize>();
            }
            game::seats(&saved.players, &open, Some(open.seat_at(turn)))
        });
        group(vec![div("bar", vec![back_button(), headline, div("timeline", vec![graph, slider.into_any()])]), seats])
    }

    fn tools(self) -> AnyView {
        let turn = self.turn.get();
        let misses = self.misses();
        let next_miss = misses.iter().find(|&&miss| miss > turn).or(misses.first()).copied();
        group(vec![
            button("previous", say!(Previous))
                .tool(icons::BACK)
                .key("J")
                .enabled(turn > 0)
                .on(move || self.go_to(turn - 1)),
            button("next", say!(Next))
                .tool(icons::NEXT)
                .key("K")
                .enabled(turn + 1 < self.turns())
                .on(move || self.go_to(turn + 1)),
            button("again", say!(PlayOut)).tool(icons::REPLAY).key("W").on(move || self.play_from(0)),
            button("next-miss", say!(NextMiss))
                .tool(icons::STAR)
                .enabled(next_miss.is_some())
                .on(move || self.go_to(next_miss.unwrap_or(turn))),
            button("summary", say!(Summary)).tool(icons::CHART).key("L").on(|| Sheet::Details.open()),
        ])
    }

    fn primary(self) -> AnyView {
        let turn = self.turn.get();
        if !self.misses().contains(&turn) {
            return nothing();
        }
        button("try-again", say!(TryItAgain))
            .primary()
            .key("E")
            .to(Route::Retry(self.saved.read_value().id.clone(), turn))
    }

    fn summary(self) -> AnyView {
        let saved = self.saved.read_value();
        let mut rows: Vec<Vec<String>> = Msg::SummaryRows.entries().map(|name| vec![name.to_owned()]).collect();
        for (seat, player) in saved.players.iter().enumerate() {
            let summary = Summary::new(saved.game().open(), &self.possible.read(), seat);
            let hints =
                saved.hints.iter().filter(|&&turn| saved.history().get(turn).is_some_and(|played| played.seat == seat));
            let column = [
                player.name.clone(),
                summary.taken.to_string(),
                summary.possible.to_string(),
                names::percent(summary.percent_found()),
                summary.best_turn.to_string(),
                summary.left.to_string(),
                hints.count().to_string(),
            ];
            rows.iter_mut().zip(column).for_each(|(row, cell)| row.push(cell));
        }
        figures(rows)
    }
}
