//! A plan in whole pixels, which a tab keeps so that a reload moves no set.

use serde::{Deserialize, Serialize};

use super::{
    Plan, SMALLEST_CARD,
    row::{Berth, Row, Scale},
};
use crate::table::Point;

/// The felt's size and the card's width, and then for each row the slot, cards, centre and width of each group.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sketch(Vec<Vec<usize>>);

impl Plan {
    pub fn sketch(&self) -> Sketch {
        let whole = |length: f32| length.round() as usize;
        let row = |row: &Row| {
            let groups = row.0.iter().filter(|berth| Some(berth.slot) != self.offer);
            groups.flat_map(|berth| [berth.slot, berth.cards, whole(berth.centre), berth.width as usize]).collect()
        };
        let sizes = [self.felt.x, self.felt.y, self.scale.card].map(whole).to_vec();
        Sketch([sizes].into_iter().chain(self.rows.iter().map(row)).collect())
    }

    pub(super) fn from_sketch(Sketch(lists): &Sketch) -> Option<Plan> {
        let (sizes, rows) = lists.split_first()?;
        let [x, y, card] = <[usize; 3]>::try_from(&sizes[..]).ok()?.map(|length| length as f32);
        let berth = |&[slot, cards, centre, width]: &[usize; 4]| Berth {
            slot,
            cards,
            centre: centre as f32,
            width: width as f32,
        };
        let rows = rows.iter().map(|row| Row(row.as_chunks().0.iter().map(berth).collect())).collect();
        (SMALLEST_CARD..x).contains(&card).then_some(Plan {
            felt: Point { x, y },
            scale: Scale { card, width: x },
            rows,
            offer: None,
        })
    }
}
