use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use super::*;
use crate::{
    bot::Level,
    rules::Turn,
    table::{Action, Place},
};

#[derive(Default)]
struct Disk {
    items: BTreeMap<String, String>,
    room: Option<usize>,
    bytes_read: usize,
}

/// localStorage, shared between tabs.
#[derive(Clone, Default)]
struct Device(Rc<RefCell<Disk>>);

impl Backend for Device {
    fn get(&self, key: &str) -> Option<String> {
        let value = self.0.borrow().items.get(key).cloned();
        self.0.borrow_mut().bytes_read += value.as_ref().map_or(0, String::len);
        value
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        let used = self.used() - self.0.borrow().items.get(key).map_or(0, |old| key.len() + old.len());
        let fits = self.0.borrow().room.is_none_or(|room| used + key.len() + value.len() <= room);
        if fits {
            self.0.borrow_mut().items.insert(key.into(), value.into());
        }
        fits
    }

    fn remove(&mut self, key: &str) {
        self.0.borrow_mut().items.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().items.keys().cloned().collect()
    }
}

impl Device {
    fn tab(&self) -> Library {
        Library::new(Some(Box::new(self.clone())))
    }

    fn items(&self) -> BTreeMap<String, String> {
        self.0.borrow().items.clone()
    }

    fn used(&self) -> usize {
        self.0.borrow().items.iter().map(|(key, value)| key.len() + value.len()).sum()
    }
}

fn person(name: &str) -> Player {
    Player { name: name.into(), ..Player::default() }
}

fn computer(level: Level) -> Player {
    Player { computer: Some(level), ..person("Robot") }
}

fn advanced(saved: &SavedGame, turns: usize, level: Level) -> SavedGame {
    let mut saved = saved.clone();
    for _ in 0..turns {
        let Some(view) = saved.game().mover_view() else { break };
        let (turn, mut ended) = (level.choose(&view, 1), saved.draft().now().clone());
        if let Turn::Play(layout) = &turn {
            ended = ended.frames_to(layout).pop().unwrap();
        }
        saved.play(turn, &ended).unwrap();
    }
    saved
}

fn game(number: usize, turns: usize) -> SavedGame {
    let code = format!("G{number}").parse().unwrap();
    let players = vec![person("<b>Zoë</b> \"\\[,"), computer(Level::Casual)];
    advanced(&SavedGame::deal(Clone::clone(&code), players, &code, number as u64), turns, Level::Casual)
}

fn half_built(mut saved: SavedGame) -> SavedGame {
    let mut draft = saved.draft();
    draft.apply(Action::Move(vec![draft.now().hand[0].id], Place::Slot(9)));
    saved.keep_draft(&draft);
    saved
}

fn archive(games: &[SavedGame]) -> Archive {
    Archive { games: games.to_vec(), solved_puzzles: vec!["2/ABC".parse().unwrap()] }
}

#[test]
fn people_count_as_older_than_computers_and_ages_break_ties() {
    let first = |players: Vec<Player>, code: usize| {
        let code = code.to_string().parse().unwrap();
        let saved = SavedGame::deal(Clone::clone(&code), players, &code, 0);
        (saved.game().open().first.index(), saved.start_reason().1)
    };
    let people = || vec![person("A"), person("B")];
    let tie = (0..).find(|&code| first(people(), code).1 != StartReason::LargestSet).unwrap();
    assert_eq!(first(people(), tie), (0, StartReason::EarlierSeat));
    assert_eq!(first(vec![computer(Level::Expert), person("B")], tie), (1, StartReason::Older));
    assert_eq!(first(vec![person("A"), Player { age_rank: Some(1), ..person("B") }], tie), (1, StartReason::Older));
}

#[test]
fn games_come_back_exactly_from_storage_and_from_a_file() {
    let device = Device::default();
    let games: Vec<SavedGame> =
        (0..40).map(|number| game(number, 2 * number)).chain([half_built(game(99, 5))]).collect();
    for saved in &games {
        device.tab().put(saved);
        assert_eq!(device.tab().game(&saved.id), Some(Ok(saved.clone())));
    }
    assert_eq!(Archive::read(archive(&games).write().as_bytes()), Ok(archive(&games)));
}

#[test]
fn sets_keep_their_places_between_turns() {
    let before = game(1, 12);
    let (old, new) = (before.arrangement(None), advanced(&before, 1, Level::Beginner).arrangement(None));
    let grown = |slot| new.set_at(slot).is_ok_and(|set| set.mask().holds(old.set_at(slot).unwrap().mask()));
    assert!(old.groups().count() > 3 && old.groups().all(|(slot, _)| grown(slot) || new.group(slot).is_empty()));
}

#[test]
fn second_tab_cannot_overwrite_a_turn() {
    let (device, start) = (Device::default(), game(1, 4));
    device.tab().put(&start);
    let (one, other) = (advanced(&start, 1, Level::Strong), half_built(start.clone()));
    assert!(device.tab().update(&start, &one));
    assert!(!device.tab().update(&start, &other));
    assert_eq!(device.tab().in_progress(), (vec![one], 0));
}

#[test]
fn full_storage_evicts_nothing_and_saves_once_there_is_room() {
    let device = Device::default();
    let mut library = device.tab();
    library.put(&game(1, 999));
    device.0.borrow_mut().room = Some(device.used() + 30);
    library.put(&game(2, 3));
    assert!(library.has_unsaved());
    assert_eq!(device.tab().game(&game(1, 0).id), Some(Ok(game(1, 999))));
    assert_eq!(library.export().games.len(), 2);
    library.delete_game(&game(1, 0).id);
    assert!(!library.has_unsaved());
    assert_eq!(device.tab().in_progress().0, [game(2, 3)]);
}

#[test]
fn blocked_storage_plays_on_in_memory() {
    let mut library = Library::new(None);
    library.put(&game(1, 2));
    assert_eq!(library.import(archive(&[game(2, 2), game(3, 2)])), Ok(2));
    assert!(library.has_unsaved() && library.in_progress().0.len() == 3);
}

#[test]
fn damaged_and_newer_saves_stay_untouched() {
    let mut device = Device::default();
    let odd = [("game:G1", "{\"version\":1,"), ("game:NEW", "{\"version\":2}"), ("settings", "{\"version\":7}")];
    for (key, text) in odd {
        device.set(&format!("{KEY_PREFIX}{key}"), text);
    }
    let mut library = device.tab();
    library.import(archive(&[game(1, 3)])).unwrap();
    library.put_settings(&Settings::default());
    let (games, aside) = library.everything();
    assert_eq!(games[0].game(), game(1, 3).game());
    assert!(odd.iter().all(|(_, text)| aside.iter().any(|aside| aside.text == *text)));
    assert!(aside.iter().any(|aside| aside.damage == Damage::Newer(2)));
}

#[test]
fn deleting_can_be_undone() {
    let mut library = Device::default().tab();
    library.put(&game(1, 3));
    let deleted = library.delete_game(&game(1, 0).id).unwrap();
    assert_eq!(library.everything().0, []);
    library.restore(deleted);
    assert_eq!(library.in_progress().0, [game(1, 3)]);
}

#[test]
fn import_merges_without_duplicates_and_keeps_both_sides_of_a_fork() {
    let mut library = Device::default().tab();
    let (early, late) = (game(1, 4), game(1, 9));
    let fork = advanced(&early, 5, Level::Beginner);
    let counts =
        [&early, &early, &late, &early, &fork, &fork].map(|game| library.import(archive(std::slice::from_ref(game))));
    assert_eq!(counts, [1, 0, 1, 0, 1, 0].map(Ok));
    assert_eq!((library.everything().0.len(), library.solved_puzzles().len()), (2, 1));
}

#[test]
fn import_that_does_not_fit_changes_nothing() {
    let device = Device::default();
    let mut library = device.tab();
    library.put(&game(1, 2));
    let before = device.items();
    device.0.borrow_mut().room = Some(device.used() + 1500);
    assert_eq!(library.import(archive(&[1, 2, 3, 4].map(|number| game(number, 999)))), Err(ImportError::NoRoom));
    assert_eq!((device.items(), library.has_unsaved()), (before, false));
}

#[test]
fn pasted_export_reads_like_the_file() {
    let games = archive(&[game(1, 3)]);
    let pasted = format!("\u{feff} ```json\r\n{}```\r\n", games.write().replace('\n', "\r\n"));
    assert_eq!(Archive::read(pasted.as_bytes()), Ok(games));
}

#[test]
fn import_names_the_first_fault() {
    let good = archive(&[game(1, 0), game(2, 6)]).write();
    let third = game(2, 6).history()[2].turn.to_string();
    let faults = [
        (good.replace(&format!("\"{third}\""), "\"skip\""), "game 2: turn 3: a play exists"),
        (good.replace(&format!("\"{third}\""), "\"Zz\""), "game 2: turn 3: \"Zz\" is not a card"),
        (good.replacen("Ro", "Rq", 2), "game 1: the deck"),
        (good.replace("Robot", &"x".repeat(61)), "game 1: a name has 1 to 60"),
        (good.replace("\"first\": ", "\"first\": 1"), "game 1: the first player"),
        (good.replace("\"version\": 1", "\"version\": 2"), "it was saved by a newer version"),
        (good[..200].to_owned(), "it is not a Qwirkle Rummy save (EOF"),
        ("[".repeat(100_000), "the file nests deeper than 32"),
        (" ".repeat(MAX_FILE_SIZE + 1), "the file is larger than 32 MB"),
    ];
    for (text, expected) in faults {
        let error = Archive::read(text.as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with(expected), "{error}");
    }
}

#[test]
fn thousand_games_fit_and_slow_nothing_down() {
    let (device, current) = (Device::default(), game(5000, 5));
    let bytes_for_start_and_move = || {
        device.tab().put(&current);
        device.0.borrow_mut().bytes_read = 0;
        assert_eq!(device.tab().in_progress().0.len(), 1);
        assert!(device.tab().update(&current, &current));
        device.0.borrow().bytes_read
    };
    let alone = bytes_for_start_and_move();
    device.tab().import(archive(&(0..1000).map(|number| game(number, 999)).collect::<Vec<_>>())).unwrap();
    // Safari, the strictest, allows 2.6 million characters.
    assert!(device.used() < 1_300_000, "{}", device.used());
    assert_eq!(bytes_for_start_and_move(), alone);
}

#[test]
fn records_add_up_finished_games() {
    let games = [game(1, 999), game(2, 999), game(3, 4)];
    let [record] = &records::records(&games)[..] else { panic!("one person played") };
    let wins = games.iter().filter(|game| game.game().winners().contains(&0)).count();
    assert_eq!((record.games, record.wins, record.against), (2, wins, [(0, 0), (wins, 2), (0, 0), (0, 0)]));
    assert_eq!(record.turns.taken, games[..2].iter().map(|game| game.game().collected()[0].len()).sum::<usize>());
}

#[test]
fn format_1_still_opens_whole() {
    let device = Device::default();
    device.0.borrow_mut().items = serde_json::from_str(include_str!("../../tests/fixtures/storage-v1.json")).unwrap();
    let (mut library, exported) = (device.tab(), Archive::read(include_bytes!("../../tests/fixtures/export-v1.json")));
    assert_eq!(Ok(library.export()), exported);
    let (playing, settings) = (library.in_progress().0, library.settings());
    let draft = playing[0].draft();
    assert_eq!(draft.now().notation(), "Yq Yd Yc Yx / Oq Gq Pq / Rx Ox Px / Po | Bd Yc Rs Ys Gx Yc Bc Od");
    assert!(draft.can_undo() && draft.can_redo());
    assert_eq!(
        (settings.theme, settings.speed, &settings.players[0]),
        (Theme::Light, Speed::Fast, &playing[0].players[0])
    );
}
