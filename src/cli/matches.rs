use std::{
    io::{self, Write},
    sync::{
        atomic::{AtomicU64, Ordering},
        mpsc,
    },
    thread,
    time::Instant,
};

use clap::ValueEnum;
use rand::Rng;

use super::{errors, progress::Progress};
use crate::{
    bot::{Level, baseline},
    coach::{judge::Case, verdict::Account},
    game::{Game, SeatView},
    random,
    rules::{DealCode, Seat, Turn},
};

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum Contender {
    Beginner,
    Casual,
    Strong,
    Expert,
    /// Baseline: the most qwirkles, then the most cards
    Greedy,
    /// Baseline: the most qwirkles, then the least left for 32 sampled next hands
    Sparing,
}

impl Contender {
    fn choose(self, view: &SeatView, seed: u64) -> Turn {
        match self {
            Contender::Beginner => Level::Beginner.choose(view, seed),
            Contender::Casual => Level::Casual.choose(view, seed),
            Contender::Strong => Level::Strong.choose(view, seed),
            Contender::Expert => Level::Expert.choose(view, seed),
            Contender::Greedy => baseline::greedy(view),
            Contender::Sparing => baseline::sparing(view, seed),
        }
    }
}

/// One contender's results. A deal's rotations are not independent, so the deal is the unit of the interval.
#[derive(Clone, Default)]
struct Tally {
    share_of_each_deal: Vec<f64>,
    qwirkles: usize,
    milliseconds: Vec<f32>,
    /// For each deal, of each of its games that was reviewed.
    accounts: Vec<Vec<Account>>,
}

impl Tally {
    fn merge(&mut self, other: Tally) {
        self.share_of_each_deal.extend(other.share_of_each_deal);
        self.qwirkles += other.qwirkles;
        self.milliseconds.extend(other.milliseconds);
        self.accounts.extend(other.accounts);
    }

    fn row(&mut self, games: u64) -> String {
        let deals = self.share_of_each_deal.len() as f64;
        let share = self.share_of_each_deal.iter().sum::<f64>() / deals;
        let variance = self.share_of_each_deal.iter().map(|each| (each - share).powi(2)).sum::<f64>() / deals;
        // Wilson's interval, on as many independent games as would give this variance.
        let trials = if variance > 0.0 { deals * share * (1.0 - share) / variance } else { deals };
        let z2 = 1.96 * 1.96 / trials;
        let centre = (share + z2 / 2.0) / (1.0 + z2);
        let spread = (z2 * share * (1.0 - share) + z2 * z2 / 4.0).sqrt() / (1.0 + z2);
        self.milliseconds.sort_by(f32::total_cmp);
        let turns = self.milliseconds.len();
        format!(
            "{:>8.1}%  {:>5.1}% to {:>5.1}%  {:>8.2}  {:>9.2}  {:>8.2}",
            100.0 * share,
            100.0 * (centre - spread).max(0.0),
            100.0 * (centre + spread),
            self.qwirkles as f64 / games as f64,
            self.milliseconds.iter().sum::<f32>() / turns as f32,
            self.milliseconds[turns * 99 / 100],
        )
    }
}

/// One shuffle, played from every seat rotation.
struct PlayedDeal {
    /// For each contender.
    tallies: Vec<Tally>,
    games: Vec<Game>,
}

fn play_deal(contenders: &[Contender], seed: u64, deal: u64, reviews: bool) -> PlayedDeal {
    let players = contenders.len();
    let mut dice = random::dice(seed, deal);
    let code = DealCode::random(&mut dice);
    let (mut tallies, mut shares, mut games) = (vec![Tally::default(); players], vec![0.0; players], Vec::new());
    let mut accounts = vec![Vec::new(); players];
    for rotation in 0..players {
        let contender_in = |seat: Seat| (seat.index() + rotation) % players;
        let mut game = Game::deal(players, &code).expect("the arguments name 2 to 4 players");
        let bot_seed = dice.next_u64();
        while let Some(view) = game.mover_view() {
            let (mover, start) = (contender_in(view.seat), Instant::now());
            let turn = contenders[mover].choose(&view, bot_seed);
            tallies[mover].milliseconds.push(start.elapsed().as_secs_f32() * 1000.0);
            game.play(turn).expect("computer players take legal turns");
        }
        let judgements = reviews.then(|| Case::all_of(&game).iter().map(Case::judge).collect::<Vec<_>>());
        for seat in game.open().seats() {
            accounts[contender_in(seat)].extend(judgements.as_ref().map(|all| Account::of(game.open(), all, seat)));
            tallies[contender_in(seat)].qwirkles += game.collected()[seat].len();
        }
        let winners = game.open().winners();
        for &seat in &winners {
            shares[contender_in(seat)] += 1.0 / (winners.len() * players) as f64;
        }
        games.push(game);
    }
    for ((tally, share), accounts) in tallies.iter_mut().zip(shares).zip(accounts) {
        tally.accounts.push(accounts);
        tally.share_of_each_deal.push(share);
    }
    PlayedDeal { tallies, games }
}

pub(super) fn list_positions(contenders: &[Contender], deals: u64, seed: u64) -> io::Result<bool> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    let games = (0..deals).flat_map(|deal| play_deal(contenders, seed, deal, false).games);
    games.flat_map(|game| game.positions()).try_for_each(|position| writeln!(out, "{position}"))?;
    out.flush().map(|()| true)
}

pub(super) fn run(contenders: &[Contender], deals: u64, seed: u64, reviews: bool) -> io::Result<bool> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    let games = deals * contenders.len() as u64;
    let mut tallies = play_on_all_cores(contenders, deals, seed, reviews);
    let names = contenders.iter().map(|contender| contender.to_possible_value().unwrap_or_default());
    writeln!(out, "{games} games from {deals} deals, seed {seed}")?;
    writeln!(out, "player    win share      95% interval  qwirkles  ms a turn    ms p99")?;
    for (name, tally) in names.clone().zip(&mut tallies) {
        writeln!(out, "{:<10}{}", name.get_name(), tally.row(games))?;
    }
    if reviews {
        writeln!(out, "{}", errors::HEADING)?;
        for (name, tally) in names.zip(&tallies) {
            writeln!(out, "{:<10}{}", name.get_name(), errors::row(&tally.accounts))?;
        }
    }
    out.flush().map(|()| true)
}

fn play_on_all_cores(contenders: &[Contender], deals: u64, seed: u64, reviews: bool) -> Vec<Tally> {
    let next_deal = AtomicU64::new(0);
    let mut totals = vec![Tally::default(); contenders.len()];
    let mut progress = Progress::new(true);
    thread::scope(|scope| {
        let (sender, finished) = mpsc::channel();
        for sender in vec![sender; thread::available_parallelism().map_or(1, usize::from)] {
            let mine = std::iter::repeat_with(|| next_deal.fetch_add(1, Ordering::Relaxed));
            let mut mine = mine.take_while(|&deal| deal < deals);
            scope.spawn(move || {
                mine.try_for_each(|deal| sender.send(play_deal(contenders, seed, deal, reviews).tallies))
            });
        }
        for (done, tallies) in finished.into_iter().enumerate() {
            totals.iter_mut().zip(tallies).for_each(|(total, tally)| total.merge(tally));
            progress.show(format_args!("{} of {deals} deals", done + 1));
        }
    });
    totals
}
