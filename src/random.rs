//! Chance. [`Random`] is frozen: deal codes and puzzle links must mean the same in every release, which the `rand`
//! crate does not promise. Everything else rolls [`Dice`].

use rand::{Rng, SeedableRng};

/// Unlike `rand`'s `SmallRng`, it gives the same numbers on 32 and 64 bits, so the page plays as the command does.
pub(crate) type Dice = rand::rngs::Xoshiro256PlusPlus;

/// Independent dice for each `index` under one seed.
pub(crate) fn dice(seed: u64, index: u64) -> Dice {
    // Scrambled first, or neighbouring seeds would share their streams.
    let scrambled = Dice::seed_from_u64(seed).next_u64();
    Dice::seed_from_u64(scrambled ^ index)
}

/// The FNV-1a hash of `text`, which is frozen too.
pub(crate) fn fingerprint(text: &str) -> u64 {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x100_0000_01b3;
    text.bytes().fold(OFFSET_BASIS, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(PRIME))
}

/// SplitMix64.
#[derive(Clone, Debug)]
pub(crate) struct Random(u64);

impl Random {
    pub fn from_text(text: &str) -> Self {
        Self(fingerprint(text))
    }

    pub fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// A number in `0..bound`, the same on 32 and 64 bits.
    pub fn below(&mut self, bound: usize) -> usize {
        (((self.next() >> 32) * bound as u64) >> 32) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_the_reference_splitmix64() {
        let mut random = Random(0);
        assert_eq!([random.next(), random.next()], [0xe220_a839_7b1d_cdaf, 0x6e78_9e6a_a1b9_65f4]);
    }

    #[test]
    fn fingerprint_matches_the_reference_fnv_1a() {
        assert_eq!(fingerprint("foobar"), 0x8594_4171_f739_67e8);
    }

    #[test]
    fn neighbouring_seeds_share_no_dice() {
        let rolls = (0..16).flat_map(|seed| (0..16).map(move |index| dice(seed, index).next_u64()));
        assert_eq!(rolls.collect::<std::collections::HashSet<_>>().len(), 256);
    }
}
