use std::{
    fmt::Arguments,
    io::{self, IsTerminal, Write},
    time::{Duration, Instant},
};

const INTERVAL: Duration = Duration::from_millis(250);

/// A status line on standard error, when that is a terminal and the work takes a while.
pub(super) struct Progress {
    next: Option<Instant>,
    showing: bool,
}

impl Progress {
    pub fn new(wanted: bool) -> Progress {
        Progress { next: (wanted && io::stderr().is_terminal()).then(|| Instant::now() + INTERVAL), showing: false }
    }

    pub fn show(&mut self, status: Arguments) {
        if self.next.is_some_and(|next| Instant::now() >= next) {
            let _ = write!(io::stderr(), "\r{status}\x1b[K");
            (self.next, self.showing) = (Some(Instant::now() + INTERVAL), true);
        }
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
