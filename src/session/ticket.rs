/// Goes out with a timer or a job, and comes back with its result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ticket(u32);

/// The one result that is still wanted, so that late and repeated ones can be dropped.
#[derive(Clone, Debug, Default)]
pub(crate) struct Awaited {
    last: Ticket,
    is_open: bool,
}

impl Awaited {
    /// Earlier tickets are void from now on.
    pub fn issue(&mut self) -> Ticket {
        *self = Awaited { last: Ticket(self.last.0.wrapping_add(1)), is_open: true };
        self.last
    }

    pub fn cancel(&mut self) {
        self.is_open = false;
    }

    pub fn is_open(&self) -> bool {
        self.is_open
    }

    pub fn is_for(&self, ticket: Ticket) -> bool {
        self.is_open && self.last == ticket
    }

    /// True once at most for each ticket.
    pub fn redeem(&mut self, ticket: Ticket) -> bool {
        let is_wanted = self.is_for(ticket);
        self.is_open &= !is_wanted;
        is_wanted
    }
}
