//! What the review makes of a player over a match.

use crate::coach::{
    risk::{QWIRKLE, Worth},
    verdict::Account,
};

pub(super) const HEADING: &str = "player       missed     given    errors      luck  95% interval";

/// The means a game, in qwirkles. `deals` has the player's account of each game of each deal.
pub(super) fn row(deals: &[Vec<Account>]) -> String {
    let by_deal = |figure: fn(Account) -> Worth| -> Vec<f64> {
        let in_qwirkles = |&account: &Account| f64::from(figure(account)) / f64::from(QWIRKLE);
        deals.iter().map(|games| mean(&games.iter().map(in_qwirkles).collect::<Vec<_>>())).collect()
    };
    let luck = by_deal(|account| account.luck);
    let variance = mean(&luck.iter().map(|each| (each - mean(&luck)).powi(2)).collect::<Vec<_>>());
    format!(
        "{:>9.2} {:>9.2} {:>9.2} {:>+9.2}  ±{:.2}",
        mean(&by_deal(|account| account.missed)),
        mean(&by_deal(|account| account.given)),
        mean(&by_deal(Account::errors)),
        mean(&luck),
        1.96 * (variance / luck.len() as f64).sqrt(),
    )
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}
