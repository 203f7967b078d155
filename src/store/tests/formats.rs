//! Every released format still opens. The fixtures never change; a new version gets new ones.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::*;
use crate::{rules::Seat, store::format::Document};

const EXPORT_V1: &str = include_str!("../../../tests/fixtures/export-v1.json");
const STORAGE_V1: &str = include_str!("../../../tests/fixtures/storage-v1.json");
const EXPORT_V2: &str = include_str!("../../../tests/fixtures/export-v2.json");
const STORAGE_V2: &str = include_str!("../../../tests/fixtures/storage-v2.json");
const EXPORT_V3: &str = include_str!("../../../tests/fixtures/export-v3.json");
const STORAGE_V3: &str = include_str!("../../../tests/fixtures/storage-v3.json");
const JOURNAL_V1: &str = include_str!("../../../tests/fixtures/journal-v1.json");
const TRAINING_V1: &str = include_str!("../../../tests/fixtures/training-v1.json");
const HALF_BUILT: &str = "Yq Yd Yc Yx / Oq Gq Pq / Rx Ox Px / Po | Bd Yc Rs Ys Gx Yc Bc Od";

fn device_holding(storage: &str, journal: &str) -> FakeDevice {
    let device = FakeDevice::default();
    device.edit(|profile| {
        (profile.items, profile.journal) =
            (serde_json::from_str(storage).unwrap(), serde_json::from_str(journal).unwrap());
        profile.milliseconds = 1_798_200_000_000;
    });
    device
}

#[test]
fn version_1_opens_whole() {
    let library = device_holding(STORAGE_V1, "{}").tab();
    let (stored, exported) = (library.export(), Archive::read(EXPORT_V1.as_bytes()).unwrap());
    assert_eq!((&stored.games, &stored.solved_puzzles), (&exported.games, &exported.solved_puzzles));
    let (playing, settings) = (library.in_progress().games, library.settings());
    let draft = playing[0].draft();
    assert_eq!((draft.now().notation().as_str(), draft.can_undo(), draft.can_redo()), (HALF_BUILT, true, true));
    assert_eq!((settings.theme, settings.speed), (Theme::Light, Speed::Fast));
    assert_eq!(settings.players[0], Player { person: None, ..playing[0].record.players[0].clone() });
}

#[test]
fn upgrade_from_version_1_works_out_who_made_each_turn() {
    let games = Archive::read(EXPORT_V1.as_bytes()).unwrap().games;
    assert_eq!(games[0].record.makers(), [Maker::Person, Maker::Person, Maker::Computer(Level::Strong), Maker::Person]);
    let bens: Vec<Maker> = games[1].record.makers_at(Seat::new(1)).collect();
    assert_eq!(bens, [[Maker::Person; 4].as_slice(), &[Maker::Computer(Level::Casual); 8]].concat());
}

#[test]
fn version_1_game_is_rewritten_only_when_played_and_loses_nothing_by_it() {
    let device = device_holding(STORAGE_V1, "{}");
    let before = device.tab().everything().games.remove(0);
    assert_eq!(device.0.borrow().items, serde_json::from_str(STORAGE_V1).unwrap());
    assert_eq!(device.tab().save(&before.record, &before), SaveOutcome::Kept);
    assert!(device.0.borrow().items["qwirkle-rummy:game:RB3J5T5Q7U"].starts_with("{\"version\":3"));
    assert_eq!(device.tab().game(id(&before)), Ok(before));
}

#[test]
fn version_2_opens_whole() {
    let mut library = device_holding(STORAGE_V2, JOURNAL_V1).tab();
    let exported = Archive::read(EXPORT_V2.as_bytes()).unwrap();
    assert_eq!(library.export(), exported);
    assert_eq!(
        exported.games.iter().map(|saved| id(saved).as_str()).collect::<Vec<_>>(),
        ["RB3J5T5Q7U", "FINISHED", "STOODIN", "WAITING"]
    );
    assert_eq!((exported.games[0].draft().now().notation().as_str(), exported.set_aside.len()), (HALF_BUILT, 1));
    let (person, expert) = (Maker::Person, Maker::Computer(Level::Expert));
    assert_eq!(exported.games[2].record.makers_at(Seat::new(0)).collect::<Vec<_>>(), [person, expert, person]);
    let binned = library.bin().remove(0);
    library.restore(&binned.item);
    assert!(library.game(&"DELETED".parse().unwrap()).unwrap().draft().can_undo());
}

#[test]
fn names_in_old_games_become_people_with_their_options() {
    for storage in [STORAGE_V1, STORAGE_V2] {
        let people = device_holding(storage, "{}").tab().change_people(|people| people.clone());
        let zoe = people.called("ZOË").next().unwrap();
        assert_eq!((zoe.colour_cues, zoe.basic_hints, zoe.age_rank), (true, true, Some(1)));
        // Old games are joined to their people by this id.
        assert_eq!(zoe.id.0.as_str(), "D3FE4AYWQU");
        assert_eq!(
            people.named().map(|person| person.name.as_str()).collect::<Vec<_>>(),
            ["Zoë", "مريم 🦊", "Anna", "Ben"]
        );
    }
}

#[test]
fn version_3_opens_whole() {
    let (library, exported) = (device_holding(STORAGE_V3, "{}").tab(), Archive::read(EXPORT_V3.as_bytes()).unwrap());
    assert_eq!(library.export(), exported);
    let [stopped, ruled, second, first] = &exported.games[..] else { panic!("there are four games") };
    assert!(stopped.record.open().is_stopped && first.record.has_sequel());
    assert_eq!(second.record.series, Some(first.record.standing().unwrap().next(id(first))));
    assert_eq!(
        (ruled.record.rules().in_force().len(), ruled.record.take_backs.len(), ruled.seconds_left()),
        (5, 1, Some(58))
    );
    assert_eq!((exported.people.named().count(), exported.people.departed().count()), (2, 2));
}

#[test]
fn training_of_version_1_opens_whole_and_is_written_to_the_letter() {
    let (library, device) = (device_holding(TRAINING_V1, "{}").tab(), FakeDevice::default());
    device.tab().import(Archive::read(library.export().write().as_bytes()).unwrap()).unwrap();
    device.tab().put_attempt("#/puzzle/1/A", library.attempt("#/puzzle/1/A"));
    for (key, text) in serde_json::from_str::<BTreeMap<String, String>>(TRAINING_V1).unwrap() {
        assert_eq!(device.0.borrow().items.get(&key), Some(&text), "{key}");
    }
}

/// When this fails, a document has changed without getting a new version.
#[test]
fn what_is_written_today_is_version_3_to_the_letter() {
    let (archive, device) = (Archive::read(EXPORT_V3.as_bytes()).unwrap(), FakeDevice::default());
    assert_eq!(archive.write(), EXPORT_V3);
    device.tab().import(archive).unwrap();
    let expected: BTreeMap<String, String> = serde_json::from_str(STORAGE_V3).unwrap();
    for (key, text) in expected.iter().filter(|(key, _)| !key.ends_with(":journal") && !key.ends_with(":playing")) {
        assert_eq!(device.0.borrow().items.get(key), Some(text), "{key}");
    }
}

#[test]
fn raising_a_version_upgrades_every_earlier_one_in_turn() {
    macro_rules! version {
        ($name:ident, $version:expr, $previous:ty) => {
            #[derive(Debug, PartialEq, Serialize, Deserialize)]
            struct $name {
                trail: String,
            }
            impl Document for $name {
                const VERSION: u32 = $version;
                type Previous = $previous;
            }
        };
    }
    version!(First, 1, Self);
    version!(Second, 2, First);
    version!(Third, 3, Second);
    impl From<First> for Second {
        fn from(old: First) -> Second {
            Second { trail: old.trail + "2" }
        }
    }
    impl From<Second> for Third {
        fn from(old: Second) -> Third {
            Third { trail: old.trail + "3" }
        }
    }
    let read = |version| Third::read(&format!(r#"{{"version":{version},"trail":"x"}}"#)).map(|read| read.trail);
    assert_eq!([1, 2, 3].map(read), ["x23", "x3", "x"].map(|trail| Ok(trail.to_owned())));
    assert_eq!([0, 4].map(read), [Err(Damage::NotASave), Err(Damage::Newer(4))]);
}
