use std::{
    fmt::Arguments,
    io::{self, IsTerminal, Write},
    time::{Duration, Instant},
};

const INTERVAL: Duration = Duration::from_millis(250);
const LOG_INTERVAL: Duration = Duration::from_secs(60);

/// A status line on standard error, when that is a terminal and the work takes a while.
pub(super) struct Progress {
    next: Option<Instant>,
    showing: bool,
    /// Whether each status gets a line of its own.
    is_log: bool,
}

impl Progress {
    pub fn new(wanted: bool) -> Progress {
        Progress {
            next: (wanted && io::stderr().is_terminal()).then(|| Instant::now() + INTERVAL),
            showing: false,
            is_log: false,
        }
    }

    /// For long work, whose progress belongs in a log too.
    pub fn logged() -> Progress {
        Progress { next: Some(Instant::now()), showing: false, is_log: !io::stderr().is_terminal() }
    }

    pub fn show(&mut self, status: Arguments) {
        if self.next.is_none_or(|next| Instant::now() < next) {
            return;
        }
        let _ = if self.is_log { writeln!(io::stderr(), "{status}") } else { write!(io::stderr(), "\r{status}\x1b[K") };
        self.next = Some(Instant::now() + if self.is_log { LOG_INTERVAL } else { INTERVAL });
        self.showing = !self.is_log;
    }

    pub fn clear(&mut self) {
        if std::mem::take(&mut self.showing) {
            let _ = write!(io::stderr(), "\r\x1b[K");
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.clear();
    }
}
