//! Games on separate devices, and challenges. All but the [`Inbox`] loads [later](super::later).

mod challenge;
mod inbox;
mod receive;
mod seats;
mod send;

pub(super) use self::{
    challenge::{ChallengeButton, ChallengeScreen, Comparison},
    inbox::{Inbox, TurnScreen},
    receive::ReceiveSheets,
    seats::SeatsSheet,
    send::{QrButton, QrSheet, SendButton, WaitingTools},
};
