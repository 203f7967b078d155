//! Limits on a search. They count steps and never read the clock, so a result is the same on every device.

/// How hard to look for a gentle layout. What the play achieves does not depend on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effort {
    Full,
    /// For the page's own thread.
    Quick,
}

impl Effort {
    /// The allowance for a stage of the search that gets `full` at full effort.
    pub(super) fn allows(self, full: usize) -> Work {
        match self {
            Effort::Full => Work(full),
            Effort::Quick => Work(full / 10),
        }
    }
}

/// What a search may still spend. Looking at one group of cards costs about one.
pub(super) struct Work(usize);

impl Work {
    pub fn unlimited() -> Work {
        Work(usize::MAX)
    }

    /// Whether there was enough left. Once there is not, there never is again.
    pub fn spend(&mut self, cost: usize) -> bool {
        self.0 = self.0.saturating_sub(cost);
        self.0 > 0
    }
}
