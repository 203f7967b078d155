//! Settings and solved puzzles.

use super::{Item, Library, keys};
use crate::{
    coach::puzzle::PuzzleId,
    store::{
        Settings,
        format::{Document, PuzzlesDocument},
    },
};

impl Library {
    pub fn settings(&self) -> Settings {
        self.read(keys::SETTINGS)
    }

    pub fn put_settings(&mut self, settings: &Settings) {
        self.change(|library| library.replace(keys::SETTINGS, settings));
    }

    pub fn solved_puzzles(&self) -> Vec<PuzzleId> {
        self.read::<PuzzlesDocument>(keys::PUZZLES).solved
    }

    pub fn add_solved(&mut self, puzzle: PuzzleId) {
        self.change(|library| library.merge_puzzles(vec![puzzle]));
    }

    pub(super) fn merge_puzzles(&mut self, puzzles: Vec<PuzzleId>) {
        let mut solved = self.solved_puzzles();
        let mut known: std::collections::BTreeSet<PuzzleId> = solved.iter().cloned().collect();
        let before = solved.len();
        solved.extend(puzzles.into_iter().filter(|puzzle| known.insert(puzzle.clone())));
        if solved.len() > before {
            self.replace(keys::PUZZLES, &PuzzlesDocument { solved });
        }
    }

    pub(super) fn merge_puzzle_documents(&mut self, texts: &[String]) {
        let documents = texts.iter().filter_map(|text| PuzzlesDocument::read(text).ok());
        self.merge_puzzles(documents.flat_map(|document| document.solved).collect());
    }

    pub(super) fn read<D: Document + Default>(&self, key: &str) -> D {
        self.shelf.get(key).and_then(|text| D::read(&text).ok()).unwrap_or_default()
    }

    /// The text under a key, if this release cannot read it.
    pub(super) fn unreadable<D: Document>(&self, key: &str) -> Option<String> {
        self.shelf.get(key).filter(|text| D::read(text).is_err())
    }

    /// Overwrites a document, first setting aside one that this release cannot read.
    pub(super) fn replace<D: Document>(&mut self, key: &str, document: &D) {
        if let Some(old) = self.unreadable::<D>(key) {
            self.shelf.set(Item::aside(&old).key(), old);
        }
        self.shelf.set(key, document.write());
    }
}
