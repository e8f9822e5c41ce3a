//! A trainable mBART or mT5, read from and written to Hugging Face's layout.

mod checkpoint;
mod config;
mod error;
mod layers;
mod mbart;
mod mt5;
mod parameter;
mod weights;

use std::{collections::HashMap, path::Path};

use candle_core::{DType, Device, Tensor};

pub use config::Config;
pub use error::Error;
pub use layers::Transformer;
pub use mbart::MbartConfig;
pub use mt5::Mt5Config;
pub use parameter::Role;
pub use weights::{Group, Views};

use crate::ops::{Packed, Tape};
use checkpoint::Checkpoint;
use parameter::Parameter;

/// A configuration and its weights, which are f32. A clone shares them until either is trained.
#[derive(Clone, Debug)]
pub struct Network {
    config: Config,
    groups: Vec<Group>,
    precision: DType,
}

impl Network {
    /// An untrained network that starts out inclined to copy its input.
    pub fn fresh(config: &Config, seed: u64, device: &Device) -> Result<Self, Error> {
        Self::new(config.clone(), device, |parameter| Ok(parameter.initial(seed)?))
    }

    /// Reads `config.json` and the weights beside it: safetensors or PyTorch's, whole or in shards.
    pub fn load(folder: &Path, device: &Device) -> Result<Self, Error> {
        let config = Config::read(folder)?;
        let mut checkpoint = Checkpoint::open(folder)?;
        Self::new(config, device, |parameter| checkpoint.take(parameter))
    }

    fn new(
        config: Config,
        device: &Device,
        value: impl FnMut(&Parameter) -> Result<Tensor, Error>,
    ) -> Result<Self, Error> {
        let groups = Group::gather(config.parameters()?, device, value)?;
        let precision = if device.is_cuda() { DType::BF16 } else { DType::F32 };
        Ok(Self { config, groups, precision })
    }

    /// Writes `config.json` and `model.safetensors`, in `transformers`' layout.
    pub fn save(&self, folder: &Path) -> Result<(), Error> {
        self.save_as(folder, DType::F32)
    }

    /// As [`save`](Self::save), in another precision.
    pub fn save_as(&self, folder: &Path, precision: DType) -> Result<(), Error> {
        let mut tensors = self.tensors()?;
        for tensor in tensors.values_mut() {
            *tensor = tensor.to_dtype(precision)?;
        }
        checkpoint::write(folder, &tensors)?;
        self.config.write(folder)
    }

    /// Trims the vocabulary: the piece that had id `pieces[n]` gets id `n`.
    pub fn keep_pieces(&mut self, pieces: &[u32]) -> Result<(), Error> {
        let vocabulary = self.config.vocabulary();
        if let Some(&piece) = pieces.iter().find(|&&piece| piece as usize >= vocabulary) {
            return Err(Error::NoSuchPiece { piece, vocabulary });
        }

        let (tensors, ids) = (self.tensors()?, Tensor::new(pieces, &Device::Cpu)?);
        let trimmed = Self::new(self.config.keeping(pieces), self.device(), |parameter| {
            let tensor = &tensors[&parameter.name];
            Ok(parameter
                .piece_axis
                .map_or(Ok(tensor.clone()), |at| tensor.index_select(&ids, at))?)
        })?;
        *self = trimmed.computing_in(self.precision);
        Ok(())
    }

    /// Changes the type that passes are computed in, which is bf16 on a GPU and f32 on the CPU.
    #[must_use]
    pub fn computing_in(self, precision: DType) -> Self {
        Self { precision, ..self }
    }

    /// The odds of each piece after each token of `decoder_input`, a row for each.
    pub fn logits(&self, source: &[u32], decoder_input: &[u32]) -> Result<Tensor, Error> {
        let pack = |ids: &[u32]| Packed::new([ids], self.device());
        let (transformer, _) = self.transformer()?;
        let tape = Tape::inference(self.device())?;
        let logits = transformer.logits(&tape, &pack(source)?, &pack(decoder_input)?)?;
        Ok(logits.to_dtype(DType::F32)?)
    }

    /// The layers over the present weights, and those weights as the layers see them.
    pub fn transformer(&self) -> candle_core::Result<(Transformer, Views)> {
        let views = Views::of(&self.groups, self.precision)?;
        let transformer = self.config.build(&mut |parameter| Ok(views.get(&parameter.name)))?;
        Ok((transformer, views))
    }

    /// Every weight by its name in a checkpoint, on the CPU.
    pub fn tensors(&self) -> candle_core::Result<HashMap<String, Tensor>> {
        let named = self.groups.iter().map(|group| group.name(&group.values));
        Ok(named.collect::<Result<Vec<_>, _>>()?.into_iter().flatten().collect())
    }

    /// The architecture.
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// The most tokens that the encoder or the decoder takes, framing included.
    pub fn positions(&self) -> usize {
        self.config.positions()
    }

    /// The number of weights.
    pub fn size(&self) -> usize {
        self.groups.iter().map(|group| group.values.elem_count()).sum()
    }

    /// Where the weights are.
    pub fn device(&self) -> &Device {
        self.groups[0].values.device()
    }

    /// The type that passes are computed in.
    pub fn precision(&self) -> DType {
        self.precision
    }

    /// The weights.
    pub fn groups(&self) -> &[Group] {
        &self.groups
    }

    pub(crate) fn groups_mut(&mut self) -> &mut [Group] {
        &mut self.groups
    }
}
