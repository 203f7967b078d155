//! One turn to play, with or without a goal.

use std::sync::Arc;

use leptos::prelude::*;

use crate::{
    browser::{dom, sound::Cue},
    rules::{Layout, NotASet, Position},
    solver,
    table::{Arrangement, Draft},
    ui::{
        app::app,
        cards, faults, icons,
        sheet::Sheet,
        table::{
            Table,
            hints::{Aim, Hints},
            stage::{Stage, burst},
            tools,
        },
        widgets::{back_button, button, div, group, live, nothing, paragraph, title, when},
    },
    words::say,
};

pub(super) struct Exercise {
    pub title: String,
    pub brief: String,
    pub position: Position,
    /// The qwirkles that the turn must make.
    pub goal: Option<usize>,
    pub aim: Aim,
    /// Explains a wrong move as soon as it is made.
    pub coaches: bool,
    /// Has a button that plays the solution out.
    pub shows_solution: bool,
    /// Buttons for the top bar.
    pub extras: Vec<AnyView>,
    /// Runs when the turn is accepted; gives what to say about it.
    pub on_solved: Arc<dyn Fn(&Layout) -> String + Send + Sync>,
    /// The button that leads on from there.
    pub onward: Box<dyn Fn() -> AnyView + Send>,
}

impl Exercise {
    pub fn new(title: String, brief: String, position: Position) -> Exercise {
        Exercise {
            title,
            brief,
            position,
            goal: None,
            aim: Aim::MostQwirkles,
            coaches: false,
            shows_solution: false,
            extras: Vec::new(),
            on_solved: Arc::new(|_| say!(Solved)),
            onward: Box::new(|| button("done", say!(Done)).primary().key("E").on(|| app().go_back())),
        }
    }

    pub fn view(self) -> AnyView {
        let Exercise { position, goal, aim, shows_solution, on_solved, onward, .. } = self;
        let start = StoredValue::new(Arrangement::new(position.table(), &[], position.hand()));
        let is_stuck = !solver::can_play(position.table().pile(), position.hand_pile());
        let table = Table::new(start.get_value());
        let hints = Hints::new(table, move || Some((position.clone(), aim)));
        // The turn that was accepted.
        let solved = RwSignal::new(None::<Layout>);
        if self.coaches {
            table.on_change(move |draft| coach(table, draft.now()));
        }

        let conclude = move |layout: Layout, message: String| {
            let now = table.now();
            let rest = Arrangement::new(&layout.without_qwirkles(), &now.places(), &now.hand_cards());
            hints.clear();
            table.show(Draft::new(rest), false, "");
            table.message.set(message);
            solved.set(Some(layout));
            dom::focus_next(&[".finish button"]);
        };
        let end_turn = move || match (table.finish(), goal) {
            (Some(layout), Some(goal)) if layout.qwirkles().count() < goal => {
                table.message.set(say!(GoalMissed, layout.qwirkles().count(), goal));
                app().cue(Cue::Refuse);
            }
            (Some(layout), _) => {
                app().cue(if goal.is_some() { Cue::Win } else { Cue::Place });
                conclude(layout.clone(), on_solved(&layout));
            }
            (None, _) => {}
        };
        let start_again = move || {
            table.show(Draft::new(start.get_value()), true, "");
            solved.set(None);
        };

        let primary = live(move || match solved.read().is_some() {
            true => onward(),
            false if is_stuck => {
                let skip = move || {
                    conclude(
                        Layout::from_masks(start.read_value().groups().map(|(_, group)| crate::table::mask_of(group))),
                        say!(NoPlay),
                    )
                };
                button("skip", say!(SkipTurn)).primary().key("E").on(skip)
            }
            false => tools::end_turn(table, end_turn.clone()),
        });
        let tools = live(move || match solved.read().is_some() {
            true => button("retry", say!(TryAgain)).icon(icons::RESET).key("R").on(start_again),
            false => tools::tools(table, hints),
        });
        let solution = live(move || {
            when(shows_solution && !is_stuck, || {
                let next = button("next-move", say!(NextMove)).icon(icons::PLAY).key("M");
                next.enabled(solved.read().is_none() && hints.is_unfinished()).on(move || hints.next_move())
            })
        });
        let qwirkles = move || solved.read().iter().flat_map(Layout::qwirkles).collect::<Vec<_>>();
        let headline = vec![title(self.title), paragraph("brief", self.brief)];
        let settings = button("settings", say!(Settings)).icon_only(icons::SETTINGS).on(|| Sheet::Settings.open());
        let bar = vec![
            back_button(),
            view! { <div class="headline" data-goal=goal.filter(|&goal| goal > 0).map(|goal| goal.to_string())>{headline}</div> }.into_any(),
            live(move || cards::collected(&qwirkles())),
            div("buttons", vec![solution, group(self.extras), settings]),
        ];
        let celebration = live(move || match qwirkles().is_empty() {
            false => burst(say!(Qwirkle)),
            true if goal.is_some() && solved.read().is_some() => burst(String::new()),
            true => nothing(),
        });
        let idle_message = Box::new(move || if is_stuck { say!(Stuck) } else { say!(MoveTip) });
        Stage { tools, primary, overlay: celebration, idle_message, ..Stage::new("layout plain", div("bar", bar)) }
            .view(table)
    }
}

/// A group that is merely short is on its way; only one that can never be a set gets a word.
fn coach(table: Table, now: &Arrangement) {
    let wrong = now.groups().find_map(|(slot, _)| match now.set_at(slot) {
        Ok(_) | Err(NotASet::TooFew { .. }) => None,
        Err(why) => Some(crate::table::Fault::NotASet { slot, why }),
    });
    if let Some(fault) = wrong {
        table.message.set(format!("{} {}", faults::turn(fault), say!(TutorialUndo)));
    }
}
