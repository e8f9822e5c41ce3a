//! Millions of counts at four bytes each. Only hashes are kept, so no text can be read back.

use std::sync::LazyLock;

/// The top bits of a hash choose a bucket, and the next 24 are its fingerprint there.
const BUCKET_BITS: u32 = 18;
const BUCKETS: usize = 1 << BUCKET_BITS;
const UNKEPT_BITS: u32 = 40 - BUCKET_BITS;
/// A count is kept as one byte of logarithm, in steps of about 7%.
const STEPS_PER_E: f32 = 14.0;

static COUNTS: LazyLock<[u32; 256]> =
    LazyLock::new(|| std::array::from_fn(|step| (step as f32 / STEPS_PER_E).exp().round() as u32));

#[derive(Clone)]
pub(super) struct Table {
    /// Numbers of four bytes: where each bucket starts, where the last ends, and then the entries,
    /// each a fingerprint over a count.
    bytes: Vec<u8>,
    /// For each bucket, the [`marks`] of all its entries. Most lookups are of what is not there,
    /// and this answers them from the processor's cache.
    sieve: Vec<u64>,
}

impl Table {
    pub fn new(mut counts: Vec<(u64, u32)>) -> Self {
        counts.sort_unstable();
        let starts = (0..=BUCKETS).map(|bucket| {
            (BUCKETS + 1 + counts.partition_point(|&(hash, _)| locate(hash).0 < bucket)) as u32
        });
        let entries = counts.iter().map(|&(hash, count)| {
            let step = ((count as f32).ln() * STEPS_PER_E).round() as u8;
            locate(hash).1 << 8 | u32::from(step)
        });
        Self::sieved(starts.chain(entries).flat_map(u32::to_le_bytes).collect())
    }

    fn sieved(bytes: Vec<u8>) -> Self {
        let table = Self { bytes, sieve: Vec::new() };
        let all = |bucket| table.bucket(bucket).fold(0, |all, entry| all | marks(entry >> 8));
        Self { sieve: (0..BUCKETS).map(all).collect(), ..table }
    }

    /// This table with `more` added to its counts.
    pub fn plus(&self, more: impl IntoIterator<Item = (u64, u32)>) -> Self {
        let own = (0..BUCKETS).flat_map(|bucket| {
            let hash =
                move |entry: u32| ((bucket as u64) << 24 | u64::from(entry >> 8)) << UNKEPT_BITS;
            self.bucket(bucket).map(move |entry| (hash(entry), count(entry)))
        });
        let more = more.into_iter().map(|(hash, n)| (hash >> UNKEPT_BITS << UNKEPT_BITS, n));
        let mut counts: Vec<_> = own.chain(more).collect();
        counts.sort_unstable();
        counts.dedup_by(|(hash, count), (same, sum)| {
            *sum = sum.saturating_add(if hash == same { *count } else { 0 });
            hash == same
        });
        Self::new(counts)
    }

    pub fn get(&self, hash: u64) -> u32 {
        let (bucket, fingerprint) = locate(hash);
        if marks(fingerprint) & !self.sieve[bucket] != 0 {
            return 0;
        }
        self.bucket(bucket).find(|entry| entry >> 8 == fingerprint).map_or(0, count)
    }

    fn bucket(&self, bucket: usize) -> impl Iterator<Item = u32> {
        let numbers = self.bytes.as_chunks().0;
        let start = |bucket: usize| u32::from_le_bytes(numbers[bucket]) as usize;
        numbers[start(bucket)..start(bucket + 1)].iter().map(|&entry| u32::from_le_bytes(entry))
    }

    /// Another hash, whose count is kept beside this one's.
    pub fn neighbour(hash: u64) -> u64 {
        hash ^ 1 << UNKEPT_BITS
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn from_bytes(bytes: Vec<u8>) -> Option<Self> {
        let numbers = bytes.as_chunks().0;
        let mut starts = numbers.get(..=BUCKETS)?.iter().map(|&it| u32::from_le_bytes(it) as usize);
        let is_whole = starts.clone().is_sorted() && starts.next_back() == Some(numbers.len());
        is_whole.then(|| Self::sieved(bytes))
    }
}

/// Two bits that stand for a fingerprint, and for its neighbour's.
fn marks(fingerprint: u32) -> u64 {
    1 << (fingerprint >> 18) | 1 << (fingerprint >> 12 & 63)
}

fn count(entry: u32) -> u32 {
    COUNTS[usize::from(entry as u8)]
}

fn locate(hash: u64) -> (usize, u32) {
    ((hash >> (64 - BUCKET_BITS)) as usize, (hash << BUCKET_BITS >> 40) as u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn small_counts_come_back_exactly_and_large_ones_nearly() {
        let table = Table::new(vec![(u64::MAX, 1), (7 << 40, 3), (9 << 50, 1_000_000)]);
        let table = Table::from_bytes(table.bytes().to_vec()).unwrap();

        assert_eq!([u64::MAX, 7 << 40, 8 << 40].map(|hash| table.get(hash)), [1, 3, 0]);
        assert!(table.get(9 << 50).abs_diff(1_000_000) < 40_000);
    }

    #[test]
    fn more_counts_are_added_to_those_that_are_there() {
        let table = Table::new(vec![(u64::MAX, 1), (7 << 40, 3)]).plus([(u64::MAX, 4), (1, 2)]);
        assert_eq!([u64::MAX, 7 << 40, 1].map(|hash| table.get(hash)), [5, 3, 2]);
    }

    #[test]
    fn a_table_that_was_cut_short_is_refused() {
        let mut bytes = Table::new(vec![(1, 1)]).bytes().to_vec();
        bytes.truncate(bytes.len() - 4);
        assert!(Table::from_bytes(bytes).is_none());
    }
}
