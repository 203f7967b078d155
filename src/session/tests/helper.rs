use crate::{
    bot::Level,
    coach::{hint::Aim, jobs::Job},
    game::Game,
    route::Route,
    rules::{Pile, Turn},
    session::{
        Machine,
        board::{BoardEffect, BoardEvent, Remark},
        helper::{Effect, Event, Helper, Memory, Step, Wish},
    },
    table::{Action, Place, steps},
};

fn opened(entered: &str) -> Helper {
    Helper::new(entered, Memory::default())
}

/// Answers its jobs, but lets no timer run out. Returns the other effects.
fn send(helper: &mut Helper, event: Event) -> Vec<Effect> {
    let mut effects = helper.handle(event, 0);
    for effect in effects.clone() {
        if let Effect::Board(BoardEffect::FindHint(ticket, job)) = effect {
            effects.extend(send(helper, Event::Board(BoardEvent::Advised(ticket, Ok(job.run())))));
        }
    }
    effects
}

fn act(helper: &mut Helper, action: Action) {
    send(helper, Event::Board(BoardEvent::Act(action)));
}

/// The cards that the safest play takes to be gone.
fn collected(helper: &mut Helper) -> usize {
    let effects = send(helper, Event::Show(Wish::Safest));
    let in_view = helper.board().now.pieces().count();
    send(helper, Event::Edit);
    let unseen = effects.into_iter().find_map(|effect| match effect {
        Effect::Board(BoardEffect::FindHint(_, job)) => {
            if let Aim::Safest(outlook) = job.aim {
                Some(outlook.unseen)
            } else {
                None
            }
        }
        _ => None,
    });
    Pile::WHOLE_DECK.len() - in_view - unseen.unwrap().len()
}

#[test]
fn helper_keeps_what_is_picked_in_its_address_and_refuses_a_fourth_copy() {
    let mut helper = opened("Ro Rq Rd");
    helper.handle(Event::AimAtHand, 0);
    let pick = Event::Pick("Ro".parse().unwrap());
    let effects = [(); 3].map(|()| helper.handle(pick.clone(), 0));
    assert_eq!(effects[1][0], Effect::SetAddress(Route::Helper("Ro Rq Rd | Ro Ro".into())));
    assert!(effects[2].is_empty() && matches!(helper.board().remark, Some(Remark::Notation(_))));
}

#[test]
fn helper_takes_our_links_and_says_when_one_has_no_position() {
    let mut helper = opened("");
    let position = "Ro Rq Rd | Rs".parse().unwrap();
    helper.handle(Event::Typed(format!("https://example.org/{}.", Route::Position(Clone::clone(&position)))), 0);
    assert_eq!(helper.view().playable(), Some(&position));
    helper.handle(Event::Typed("https://example.org/#/deal/ABC".into()), 0);
    assert_eq!((helper.view().playable(), helper.board().remark), (None, Some(Remark::LinkHasNoPosition)));
}

#[test]
fn helpers_text_follows_the_cards_and_a_faulty_one_solves_nothing() {
    let mut helper = opened("");
    for event in [Event::Typed("ro rq rd | rc".into()), Event::AimAtHand] {
        helper.handle(event, 0);
    }
    assert_eq!(helper.view().text, "ro rq rd | rc");
    helper.handle(Event::Pick("Rx".parse().unwrap()), 0);
    assert_eq!(helper.view().text, "Ro Rq Rd | Rc Rx");
    helper.handle(Event::Typed("Yo Yq Zz | Yc".into()), 0);
    assert_eq!((helper.view().playable(), helper.handle(Event::Share, 0)), (None, vec![]));
}

#[test]
fn picked_card_goes_to_the_target_that_is_lit() {
    let mut helper = opened("Ro Rq Rd | Bx");
    let held = helper.board().now.hand[0].id;
    act(&mut helper, Action::TapCard(held));
    assert!(helper.view().aims_at_hand);
    for event in [Event::AimAtNewSet, Event::Pick("Gs".parse().unwrap())] {
        send(&mut helper, event);
    }
    assert_eq!((helper.view().text.as_str(), helper.board().spotlight.slots), ("Ro Rq Rd / Gs | Bx", vec![1]));
}

#[test]
fn play_starts_at_once_and_accepting_it_leaves_the_new_table() {
    let mut helper = opened("Ro Rq Rd / Rx Gx Bx Px | Rc Rs Yo");
    send(&mut helper, Event::Show(Wish::Best));
    assert!(helper.board().can_undo && helper.board().hint.is_showing);
    let effects = send(&mut helper, Event::Accept);
    assert!(effects.contains(&Effect::SetAddress(Route::Helper("Gx Bx Px | ".into()))));
    assert_eq!((helper.view().aims_at_hand, helper.view().step), (true, Step::KeepHand(1)));

    let memory =
        effects.into_iter().find_map(|effect| if let Effect::Remember(memory) = effect { Some(memory) } else { None });
    let mut reloaded = Helper::new("Gx Bx Px |", memory.unwrap());
    send(&mut reloaded, Event::KeepHand);
    assert_eq!((reloaded.view().text.as_str(), collected(&mut reloaded)), ("Gx Bx Px | Yo", 6));

    act(&mut helper, Action::Undo);
    assert_eq!((helper.view().text.as_str(), collected(&mut helper)), ("Ro Rq Rd / Rx Gx Bx Px | Rc Rs Yo", 0));
    act(&mut helper, Action::Redo);
    send(&mut helper, Event::KeepHand);
    assert_eq!(collected(&mut helper), 6);
    act(&mut helper, Action::Undo);
    send(&mut helper, Event::KeepHand);
    assert_eq!(collected(&mut helper), 6, "taking back a hand card leaves the qwirkle collected");
    for text in ["", "Ro Rq Rd | Rc"] {
        send(&mut helper, Event::Typed(text.into()));
        assert_eq!(helper.view().text, text);
    }
    assert_eq!(collected(&mut helper), 0);
}

#[test]
fn typing_another_hand_of_the_same_size_can_be_undone() {
    let mut helper = opened("Ro Rq Rd | Rc Yo");
    send(&mut helper, Event::Typed("Ro Rq Rd | Rc Rs".into()));
    act(&mut helper, Action::Undo);
    assert_eq!(helper.view().text, "Ro Rq Rd | Rc Yo");
}

#[test]
fn helper_lasts_a_whole_game_against_someone_whose_plays_are_tapped_in() {
    let (mut game, mut helper) = (Game::deal(2, &"REAL".parse().unwrap()).unwrap(), opened(""));
    while let (Some(view), Some(position)) = (game.mover_view(), game.position()) {
        let mut turn = Level::Casual.choose(&view, 1);
        if let Some(layout) = turn.layout() {
            send(&mut helper, Event::AimAtHand);
            let cards =
                if view.seat.index() == 0 { position.hand_pile() } else { layout.pile() - position.table().pile() };
            cards.cards().for_each(|card| _ = send(&mut helper, Event::Pick(card)));
            if view.seat.index() == 0 {
                assert_eq!(collected(&mut helper), 6 * view.open.qwirkles().iter().sum::<usize>());
                send(&mut helper, Event::Show(Wish::Safest));
                while helper.board().hint.has_moves_left {
                    send(&mut helper, Event::Board(BoardEvent::NextMove));
                }
                turn = Turn::Play(helper.board().now.finished().unwrap());
                send(&mut helper, Event::Accept);
            } else {
                for step in steps(&helper.board().now, layout).into_iter().filter(|step| step.to != Place::END_OF_HAND)
                {
                    act(&mut helper, Action::Move(step.ids, step.to));
                }
                send(&mut helper, Event::Collect);
            }
        }
        game.play(turn).unwrap();
        let sets: Vec<_> = helper.board().now.sets().unwrap().into_iter().map(|(set, _)| set).collect();
        assert_eq!(sets, game.open().table.sorted().sets());
    }
    assert!(game.open().qwirkles().iter().all(|&count| count > 0));
}

#[test]
fn helper_opens_on_the_printed_game_that_is_under_way_until_it_is_cleared() {
    let memory = |effects: Vec<Effect>| {
        effects.into_iter().find_map(|effect| if let Effect::Remember(memory) = effect { Some(memory) } else { None })
    };
    let mut helper = opened("Ro Rq Rd | Rc Bx");
    send(&mut helper, Event::Show(Wish::Best));
    let reopened = Helper::new("", memory(send(&mut helper, Event::Accept)).unwrap());
    assert_eq!((reopened.board().now.pieces().count(), reopened.view().step), (4, helper.view().step));
    let cleared = Helper::new("", memory(send(&mut helper, Event::Typed(String::new()))).unwrap());
    assert_eq!(cleared.board().now.pieces().count(), 0);
}

#[test]
fn kept_cards_can_go_back_after_the_drawn_one_is_tapped_in() {
    let mut helper = opened("Ro Rq Rd | Rc Bx Bx Gs Gs Yo Yo Pq Pq");
    for event in [Event::Show(Wish::Best), Event::Accept, Event::Pick("Rx".parse().unwrap())] {
        send(&mut helper, event);
    }
    assert_eq!(helper.view().step, Step::KeepHand(8));
    send(&mut helper, Event::KeepHand);
    assert_eq!((helper.board().now.hand.len(), helper.view().step), (9, Step::Solve));
}
