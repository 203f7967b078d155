mod chances;
mod hints;
mod judging;
mod puzzles;
mod strategy;
