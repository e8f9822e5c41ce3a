/// Which values to drop. The choice is a hash of the value's index, so that the backward pass, a
/// resumed run and every device make the same one without keeping a mask.
#[derive(Clone, Copy, Debug, Default)]
pub struct Dropout {
    /// The share of values dropped.
    pub rate: f32,
    /// Differs for each use.
    pub seed: u32,
}

impl Dropout {
    /// Whether anything is dropped.
    pub fn is_on(self) -> bool {
        self.rate > 0.0
    }

    /// What the value at `index` is multiplied by.
    pub fn factor(self, index: u32) -> f32 {
        let chance = (mix(mix(index) ^ self.seed) >> 8) as f32 / (1 << 24) as f32;
        if chance < self.rate { 0.0 } else { 1.0 / (1.0 - self.rate) }
    }

    /// An independent choice for a part of the whole.
    #[must_use]
    pub fn part(self, index: u32) -> Self {
        Self { seed: mix(self.seed ^ mix(index)), ..self }
    }
}

/// MurmurHash3's finaliser.
fn mix(mut bits: u32) -> u32 {
    bits = (bits ^ (bits >> 16)).wrapping_mul(0x85eb_ca6b);
    bits = (bits ^ (bits >> 13)).wrapping_mul(0xc2b2_ae35);
    bits ^ (bits >> 16)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn drops_its_share_and_keeps_the_mean() {
        let dropout = Dropout { rate: 0.1, seed: 7 };
        let factors: Vec<f32> = (0..50_000).map(|index| dropout.factor(index)).collect();
        let dropped = factors.iter().filter(|&&factor| factor == 0.0).count();
        assert!((4_800..5_200).contains(&dropped), "{dropped}");
        assert!((factors.iter().sum::<f32>() / 50_000.0 - 1.0).abs() < 0.01);
    }
}
