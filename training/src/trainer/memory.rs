//! How much memory training takes, and so how many tokens go through the network at once.

use super::{Error, Optimiser};
use crate::network::Network;

const F32: usize = size_of::<f32>();
/// For the libraries' workspaces, and the gaps between allocations.
const RESERVE: usize = 512 << 20;
/// More at once would be no faster.
const MOST_TOKENS_ON_CPU: usize = 1 << 12;
const MOST_TOKENS_ON_GPU: usize = 1 << 16;
/// A sentence of 50 words seldom comes near this many tokens.
const LONG_SENTENCE: usize = 256;
/// GPU kernels count in 32 bits.
const MOST_LOGITS: usize = 1 << 30;

/// An estimate of the bytes that training takes besides the weights, which are loaded already.
#[derive(Clone, Copy, Debug)]
pub struct Footprint {
    /// For gradients, moments and their working copies.
    pub fixed: u64,
    /// For each token that goes through at once.
    pub per_token: u64,
    /// A long sentence, which has to go through whole.
    pub least_tokens: u64,
    /// The most that are worth taking at once.
    pub most_tokens: u64,
}

impl Footprint {
    /// That of training `network` with `optimiser`.
    pub fn of(network: &Network, optimiser: Optimiser) -> Result<Self, Error> {
        let groups = network.groups().iter();
        let moments = groups.clone().flat_map(|it| optimiser.moment_shapes(it.role, &it.values));
        let moments: usize = moments.map(|shape| shape.iter().product::<usize>()).sum();
        let largest = groups.map(|group| group.values.elem_count()).max().unwrap_or(0);

        // Gradients are summed in f32. In a pass, a value's copy and its gradient make another
        // four bytes in bf16, as the gradient alone does in f32.
        let fixed = F32 * (moments + 2 * network.size() + 4 * largest) + RESERVE;
        // The backward pass works in half as much again.
        let per_token =
            network.transformer()?.0.activations() * network.precision().size_in_bytes();
        let most = if network.device().is_cpu() { MOST_TOKENS_ON_CPU } else { MOST_TOKENS_ON_GPU };
        Ok(Self {
            fixed: fixed as u64,
            per_token: per_token as u64 * 3 / 2,
            least_tokens: LONG_SENTENCE.min(network.positions()) as u64,
            most_tokens: most.min(MOST_LOGITS / network.config().vocabulary()) as u64,
        })
    }

    /// How many tokens fit at once in `free` bytes.
    pub fn capacity(self, free: u64) -> Result<usize, Error> {
        let needed = self.fixed + self.least_tokens * self.per_token;
        if free < needed {
            return Err(Error::NothingFits { needed, free });
        }
        Ok(((free - self.fixed) / self.per_token).min(self.most_tokens) as usize)
    }
}
