//! A whole record as the letters and digits of a link. docs/apart.md describes the format, which is released: a change
//! needs a new version, and a fixture of it.

mod bits;
mod envelope;
mod terms;
mod turns;

use self::bits::{Reader, Writer};
pub(crate) use self::envelope::{MAX_LINK_LENGTH, without_trail};
use super::{Damage, People, Record, format::GameDocument};

const VERSION: u8 = 1;

/// Why a link is refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum LinkFault {
    CutOff,
    Altered,
    TooLong,
    Newer,
    /// It arrived as it was sent, and holds no legal game.
    Illegal(Damage),
}

impl From<Damage> for LinkFault {
    fn from(damage: Damage) -> LinkFault {
        LinkFault::Illegal(damage)
    }
}

/// Players go by today's names and looks.
pub(crate) fn write(record: &Record, people: &People) -> String {
    let mut bits = Writer::new();
    terms::write(&mut bits, record, &people.dress(&record.players));
    turns::write(&mut bits, record);
    envelope::seal(VERSION, &bits.finish())
}

/// A game on separate devices. Every person in it is elsewhere.
pub(crate) fn read_turn(data: &str) -> Result<Record, LinkFault> {
    Some(read(data)?).filter(Record::is_apart).ok_or(LinkFault::Altered)
}

/// A game that has a [showing](Record::showing).
pub(crate) fn read_challenge(data: &str) -> Result<Record, LinkFault> {
    Some(read(data)?).filter(|record| record.showing().is_some()).ok_or(LinkFault::Altered)
}

fn read(data: &str) -> Result<Record, LinkFault> {
    let payload = match envelope::open(data)? {
        (VERSION, payload) => payload,
        (..VERSION, _) => return Err(LinkFault::Altered),
        (_, _) => return Err(LinkFault::Newer),
    };
    let mut bits = Reader::new(&payload);
    let mut record = terms::read(&mut bits)?;
    turns::read(&mut bits, &mut record)?;
    // Whatever a save is checked for, a link is too.
    Ok(GameDocument::packed(&record).replay()?.record)
}

#[cfg(test)]
mod tests;
