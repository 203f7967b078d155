//! Hunts for the slowest legal position: from random tables of every size, it keeps any change that slows the solver.

use std::{
    hint::black_box,
    process::ExitCode,
    time::{Duration, Instant},
};

use qwirkle_rummy::{Position, best_play};

const TARGET: Duration = Duration::from_millis(20);
const CLIMBS: usize = 150;
const STEPS: usize = 1500;

struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % bound
    }
}

/// Cards are numbered 0 to 35. The first group is the hand.
#[derive(Clone)]
struct Deal(Vec<Vec<usize>>);

impl Deal {
    fn unused(&self) -> [usize; 36] {
        let mut copies = [3; 36];
        self.0.iter().flatten().for_each(|&card| copies[card] -= 1);
        copies
    }

    /// Tries `attempts` times to add a set, and then fills the hand.
    fn fill(&mut self, attempts: usize, dice: &mut Dice) {
        for _ in 0..attempts {
            let (unused, line) = (self.unused(), dice.below(12));
            let on_line = (0..6).map(|place| if line < 6 { 6 * line + place } else { 6 * place + line - 6 });
            let mut set: Vec<usize> = on_line.filter(|&card| unused[card] > 0).collect();
            let size = 3 + dice.below(3);
            while set.len() > size {
                set.swap_remove(dice.below(set.len()));
            }
            if set.len() >= 3 && unused.iter().sum::<usize>() + self.0[0].len() >= set.len() + 9 {
                self.0.push(set);
            }
        }
        while self.0[0].len() < 9 {
            let card = Some(dice.below(36)).filter(|&card| self.unused()[card] > 0);
            self.0[0].extend(card);
        }
    }

    fn changed(&self, dice: &mut Dice) -> Deal {
        let mut next = self.clone();
        for _ in 0..dice.below(3).min(next.0.len() - 1) {
            let set = 1 + dice.below(next.0.len() - 1);
            next.0.swap_remove(set);
        }
        next.0[0].swap_remove(dice.below(9));
        next.fill(dice.below(5), dice);
        next
    }

    fn position(&self) -> Position {
        let name = |&card: &usize| [&"ROYGBP"[card / 6..][..1], &"oqdcsx"[card % 6..][..1]].concat();
        let groups: Vec<String> = self.0.iter().map(|group| group.iter().map(name).collect()).collect();
        format!("{} | {}", groups[1..].join("/"), groups[0]).parse().expect("a legal position")
    }

    /// The quickest of a few runs, so that a busy machine is not taken for a slow position.
    fn time(&self, runs: usize) -> Duration {
        let position = self.position();
        let run = |_| {
            let start = Instant::now();
            black_box(best_play(&position));
            start.elapsed()
        };
        (0..runs).map(run).min().unwrap_or_default()
    }
}

fn main() -> ExitCode {
    let mut dice = Dice(1);
    let (mut worst, mut worst_full, mut full_tables) = ((Duration::ZERO, String::new()), Duration::ZERO, 0);
    for climb in 0..CLIMBS {
        let (mut deal, mut slowest) = (Deal(vec![Vec::new()]), Duration::ZERO);
        deal.fill(5 + climb, &mut dice);
        for _ in 0..STEPS {
            let next = deal.changed(&mut dice);
            if next.unused() == [0; 36] {
                (worst_full, full_tables) = (worst_full.max(next.time(3)), full_tables + 1);
            }
            if next.time(1) > slowest && next.time(3) > slowest {
                (slowest, deal) = (next.time(3), next);
            }
        }
        worst = worst.max((slowest, deal.position().to_string()));
    }
    println!("slowest of {} positions: {:.2?} (target {TARGET:?})\n  {}", CLIMBS * STEPS, worst.0, worst.1);
    println!("slowest of the {full_tables} with 99 table cards: {worst_full:.2?}");
    if worst.0 <= TARGET { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
