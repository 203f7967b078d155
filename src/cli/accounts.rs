//! What the review makes of a player over a match.

use crate::coach::{
    risk::{Worth, in_qwirkles},
    verdict::Account,
};

pub(super) const HEADING: &str = "player       missed     given    errors      luck  95% interval";

/// The means a game, in qwirkles. `deals` has the player's account of each game of each deal.
pub(super) fn row(deals: &[Vec<Account>]) -> String {
    let by_deal = |figure: fn(Account) -> Worth| -> Vec<f64> {
        let of_game = |&account: &Account| in_qwirkles(figure(account));
        deals.iter().map(|games| mean(&games.iter().map(of_game).collect::<Vec<_>>())).collect()
    };
    let luck = by_deal(|account| account.luck);
    let mean_luck = mean(&luck);
    let variance = mean(&luck.iter().map(|each| (each - mean_luck).powi(2)).collect::<Vec<_>>());
    format!(
        "{:>9.2} {:>9.2} {:>9.2} {:>+9.2}  ±{:.2}",
        mean(&by_deal(|account| account.missed)),
        mean(&by_deal(|account| account.given)),
        mean(&by_deal(Account::errors)),
        mean_luck,
        1.96 * (variance / luck.len() as f64).sqrt(),
    )
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}
