//! Runs an exported sequence-to-sequence model: token ids in, token ids out.
//!
//! A model is two ONNX graphs. The encoder reads sources, and yields the keys and values that the
//! decoder attends to. The decoder reads any number of new pieces against its cache, and yields
//! the odds of what follows each. Neither has a batch dimension: see the `pack` module.

mod beam;
mod draft;
mod error;
mod framing;
mod inventory;
mod library;
mod options;
mod pack;
mod rewrite;
mod sessions;

use std::{
    cmp::Reverse,
    path::Path,
    sync::{Mutex, PoisonError},
};

use rayon::prelude::*;

pub use error::Error;
pub use framing::Framing;
pub use inventory::{Checksum, Graphs, Inventory};
pub use library::{forbid_telemetry, load_runtime, start};
pub use options::{Decoding, Device};
pub use rewrite::{Rewrite, Source};
pub use sessions::cpu_session;

use pack::Pack;
use sessions::Sessions;

/// Models up to this size are loaded once for each core, since a pass through them is too short
/// to share between threads.
const SMALL_MODEL_BYTES: u64 = 64 << 20;
/// Bounds the memory that those copies take.
const MOST_COPIES: usize = 4;
/// Bounds the memory that one pass's odds take, which matters with 250,000 pieces.
const MOST_ODDS: usize = 32 << 20;

/// A loaded model.
pub struct Engine {
    copies: Vec<Mutex<Sessions>>,
    framing: Framing,
    inventory: Inventory,
    device: Device,
    fallback: Option<String>,
}

impl Engine {
    /// Loads the model in `folder`, once [`load_runtime`] has been called.
    ///
    /// [`Device::Auto`] tries CUDA and falls back to the CPU; [`Engine::fallback`] then says why.
    pub fn load(folder: &Path, framing: Framing, device: Device) -> Result<Self, Error> {
        let inventory = Inventory::read(folder)?;
        inventory.check(&framing, folder)?;

        let on_cuda = (device != Device::Cpu).then(|| Sessions::on_cuda(folder, &inventory.cuda));
        let (copies, device, fallback) = match on_cuda {
            Some(Ok(sessions)) => (vec![sessions], Device::Cuda, None),
            Some(Err(reason)) if device == Device::Cuda => return Err(Error::Cuda { reason }),
            other => (on_cpu(folder, &inventory)?, Device::Cpu, other.and_then(Result::err)),
        };
        let copies = copies.into_iter().map(Mutex::new).collect();
        Ok(Self { copies, framing, inventory, device, fallback })
    }

    /// The device really in use, which is never [`Device::Auto`].
    pub fn device(&self) -> Device {
        self.device
    }

    /// Why CUDA is not in use, if it was tried.
    pub fn fallback(&self) -> Option<&str> {
        self.fallback.as_deref()
    }

    /// The longest source that the model takes. It leaves room for a rewrite to grow by a seventh.
    pub fn max_pieces(&self) -> usize {
        self.room() * 7 / 8
    }

    /// Rewrites each source, on all cores.
    pub fn rewrite(&self, sources: &[Vec<u32>], decoding: Decoding) -> Result<Vec<Rewrite>, Error> {
        let sources: Vec<_> =
            sources.iter().map(|pieces| Source { pieces, draft: pieces }).collect();
        self.rewrite_with(&sources, decoding, |_, rewrite| rewrite)
    }

    /// The same, but each rewrite goes at once to `digest`, after its source's index. A rewrite has
    /// the odds of every piece at every position, which are too many to keep.
    pub fn rewrite_with<T: Send>(
        &self,
        sources: &[Source],
        decoding: Decoding,
        digest: impl Fn(usize, Rewrite) -> T + Sync,
    ) -> Result<Vec<T>, Error> {
        let lengths: Vec<usize> = sources.iter().map(|source| source.pieces.len()).collect();
        let limit = self.max_pieces();
        if let Some(&pieces) = lengths.iter().find(|&&length| length > limit) {
            return Err(Error::TooLong { pieces, limit });
        }

        let queue = Mutex::new(packs(&lengths, self.pack_size(decoding)).into_iter());
        let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
        let work = |copy: &Mutex<Sessions>| {
            let mut done = Vec::new();
            while let Some(indices) = next() {
                let packed: Vec<Source> = indices.iter().map(|&at| sources[at]).collect();
                let rewrites = self.decode(copy, &packed, decoding)?;
                done.extend(indices.into_iter().zip(rewrites).map(|(at, it)| (at, digest(at, it))));
            }
            Ok(done)
        };
        let shares: Vec<_> = self.copies.par_iter().map(work).collect::<Result<_, Error>>()?;

        let mut done: Vec<_> = shares.into_iter().flatten().collect();
        done.sort_by_key(|&(index, _)| index);
        Ok(done.into_iter().map(|(_, digested)| digested).collect())
    }

    fn decode(
        &self,
        copy: &Mutex<Sessions>,
        sources: &[Source],
        decoding: Decoding,
    ) -> Result<Vec<Rewrite>, Error> {
        let (pieces, drafts): (Vec<_>, _) =
            sources.iter().map(|source| (source.pieces, source.draft.to_vec())).unzip();
        let mut sessions = copy.lock().unwrap_or_else(PoisonError::into_inner);
        let mut pack = Pack::encode(&mut sessions, &self.framing, &pieces, self.room())?;
        match decoding {
            Decoding::Draft => draft::decode(&mut pack, drafts),
            Decoding::Greedy => draft::decode(&mut pack, vec![Vec::new(); sources.len()]),
            Decoding::Beam => beam::decode(&mut pack, beam::Rules::Paper),
            Decoding::LenientBeam => beam::decode(&mut pack, beam::Rules::Lenient),
        }
    }

    /// The positions that the framing leaves for pieces.
    fn room(&self) -> usize {
        let framing = self.framing.source(&[]).len().max(self.framing.decoder_prefix.len());
        self.inventory.positions.saturating_sub(framing)
    }

    /// How many pieces go through the model together. Attention's cost grows with the square of
    /// this, which only a GPU can ignore.
    fn pack_size(&self, decoding: Decoding) -> usize {
        let size = match self.device {
            Device::Cuda => 1024,
            // Eight-bit arithmetic scales a whole pack alike, so that a sentence's odds would
            // depend on its neighbours.
            _ if self.inventory.quantised => 0,
            _ if decoding == Decoding::Draft => 64,
            // The others read a piece or a few in each pass.
            _ => 256,
        };
        size.min(MOST_ODDS / self.inventory.vocabulary)
    }
}

fn on_cpu(folder: &Path, inventory: &Inventory) -> Result<Vec<Sessions>, Error> {
    let cores = rayon::current_num_threads();
    let copies = if inventory.bytes() <= SMALL_MODEL_BYTES { cores.min(MOST_COPIES) } else { 1 };
    let threads = cores / copies;
    (0..copies).into_par_iter().map(|_| Sessions::on_cpu(folder, &inventory.cpu, threads)).collect()
}

/// Groups the indices of sources of these `lengths` into packs of up to `size` pieces, or of one
/// source. The longest come first, so that the cores finish together.
fn packs(lengths: &[usize], size: usize) -> Vec<Vec<usize>> {
    let mut order: Vec<usize> = (0..lengths.len()).collect();
    order.sort_by_key(|&index| Reverse(lengths[index]));

    let mut packs: Vec<Vec<usize>> = Vec::new();
    let mut filled = 0;
    for index in order {
        let pieces = lengths[index] + 1;
        filled += pieces;
        match packs.last_mut() {
            Some(pack) if filled <= size => pack.push(index),
            _ => {
                packs.push(vec![index]);
                filled = pieces;
            }
        }
    }
    packs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn short_sources_share_a_pack_and_a_long_one_goes_alone() {
        assert_eq!(packs(&[2, 20, 4, 3], 10), [vec![1], vec![2, 3], vec![0]]);
    }
}
