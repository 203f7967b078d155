//! The helper, the review and notices.

use crate::{
    bot::Level,
    coach::jobs::NoWorker,
    route::Route,
    session::{
        Deletion, ImportReport, Machine, Notice,
        board::Remark,
        helper::{self, Helper},
        review::{self, Review},
    },
    store::{
        Damage, ImportError, Imported, Item, Speed,
        tests::{advanced, computer, dealt, person},
    },
    words::tests::english,
};

#[test]
fn helper_keeps_what_is_picked_in_its_address_and_refuses_a_fourth_copy() {
    let mut helper = Helper::new("Ro Rq Rd");
    helper.handle(helper::Event::AimAtHand, 0);
    let pick = helper::Event::Pick("Ro".parse().unwrap());
    let effects = [(); 3].map(|()| helper.handle(pick.clone(), 0));
    assert_eq!(effects[1][0], helper::Effect::SetAddress(Route::Helper("Ro Rq Rd | Ro Ro".into())));
    assert!(effects[2].is_empty() && matches!(helper.board().remark, Some(Remark::Notation(_))));
}

#[test]
fn helper_takes_our_links_and_says_when_one_has_no_position() {
    let mut helper = Helper::new("");
    let position = "Ro Rq Rd | Rs".parse().unwrap();
    helper
        .handle(helper::Event::Typed(format!("https://example.org/{}.", Route::Position(Clone::clone(&position)))), 0);
    assert_eq!(helper.view().playable(), Some(&position));
    helper.handle(helper::Event::Typed("https://example.org/#/deal/ABC".into()), 0);
    assert_eq!((helper.view().playable(), helper.board().remark), (None, Some(Remark::LinkHasNoPosition)));
}

#[test]
fn helpers_text_follows_the_cards_and_a_faulty_one_solves_nothing() {
    let mut helper = Helper::new("");
    for event in [helper::Event::Typed("ro rq rd | rc".into()), helper::Event::AimAtHand] {
        helper.handle(event, 0);
    }
    assert_eq!(helper.view().text, "ro rq rd | rc");
    helper.handle(helper::Event::Pick("Rx".parse().unwrap()), 0);
    assert_eq!(helper.view().text, "Ro Rq Rd | Rc Rx");
    helper.handle(helper::Event::Typed("Yo Yq Zz | Yc".into()), 0);
    assert_eq!((helper.view().playable(), helper.handle(helper::Event::Share, 0)), (None, vec![]));
}

#[test]
fn review_opens_only_a_finished_game_and_rewinds_it() {
    let start = dealt("R", vec![person("Anna"), computer(Level::Casual)]);
    assert!(Review::new(advanced(&start, 5, Level::Beginner).record, 0).is_none());
    let mut review = Review::new(advanced(&start, 999, Level::Beginner).record, usize::MAX).unwrap();
    assert_eq!((review.view().next_turn(), review.view().comment()), (None, None));
    review.handle(review::Event::Solved(Err(NoWorker)), 0);
    let miss = review.view().next_miss().unwrap();
    assert_eq!(
        review.handle(review::Event::GoTo(miss), 0),
        [review::Effect::SetAddress(Route::Review(start.record.id.clone(), miss))]
    );
    let (view, then) = (review.view(), advanced(&start, miss, Level::Beginner));
    assert_eq!(&*view.before, then.record.open());
    assert!(view.comment().is_some_and(|comment| comment.taken < Some(comment.possible)));

    let ended = review.board().now;
    let mut effects = review.handle(review::Event::PlayOut(Speed::Fast), 0);
    assert_eq!(review.board().now.position().unwrap().table().sorted(), then.record.open().table);
    while let Some(review::Effect::Wait(ticket, _)) = effects.pop() {
        effects = review.handle(review::Event::Woke(ticket), 0);
    }
    assert_eq!(review.board().now, ended);
}

#[test]
fn one_undo_covers_a_run_of_deletions() {
    let deletion =
        |id: &str| Deletion { item: Item::game(&id.parse().unwrap()), is_match: id == "B", was_in_records: true };
    let [a, b] = ["A", "B"].map(deletion);
    let told = english().notice(&Notice::Deleted(vec![a.clone(), b.clone()]));
    assert_eq!(told, ["Deleted 1 game. Deleted 1 match. They leave Records too."]);
    assert_eq!(
        Notice::Deleted(vec![b.clone()]).after(Some(Notice::Deleted(vec![a.clone()]))),
        Notice::Deleted(vec![a, b])
    );
}

#[test]
fn import_report_adds_up_all_files_and_names_each_refused_one() {
    let mut report = ImportReport::default();
    report.add(Some("a.json".into()), Ok(Imported { games: 2, ..Imported::default() }));
    assert!(Notice::Imported(report.clone()).is_fleeting());
    report.add(Some("cat.png".into()), Err(ImportError::File(Damage::NotText)));
    report
        .add(Some("b.json".into()), Ok(Imported { games: 1, already_here: 4, lost_drafts: 1, ..Imported::default() }));
    report.add(Some("c.json".into()), Err(ImportError::File(Damage::CutOff)));
    let notice = Notice::Imported(report);
    let expected = [
        "Imported 3 games. Already here: 4. 1 damaged half-built turn was left out. Files refused: 2.",
        "“cat.png” was refused. This is a picture or another kind of file, not a Qwirkle Rummy save.",
        "“c.json” was refused. This is cut off: its end is missing.",
    ];
    assert_eq!((english().notice(&notice), notice.is_fleeting()), (expected.map(String::from).to_vec(), false));
}
