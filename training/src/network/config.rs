use std::{fs, path::Path};

use candle_core::{DType, Device, Tensor};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::{
    Error, MbartConfig, Mt5Config, Transformer,
    parameter::{Parameter, Supply},
};

const FILE: &str = "config.json";
/// Far beyond any published model, so that a damaged number is refused before it is acted on.
pub(super) const MOST_LAYERS: usize = 256;
pub(super) const TOO_LARGE: &str =
    "it has over 256 layers, or over 512 heads or relative positions";

/// An architecture, as `config.json` describes it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "model_type", rename_all = "lowercase")]
pub enum Config {
    /// mBART and mBART-50.
    Mbart(MbartConfig),
    /// mT5, and the T5 models that share its layers.
    #[serde(alias = "t5")]
    Mt5(Mt5Config),
}

impl Config {
    /// The bundled model's: mBART's layers at a size for any laptop.
    pub fn mbart_small(vocabulary: usize) -> Self {
        Self::Mbart(MbartConfig::small(vocabulary))
    }

    /// mT5's layers at a size that trains from scratch in an hour.
    pub fn mt5_tiny(vocabulary: usize) -> Self {
        Self::Mt5(Mt5Config::tiny(vocabulary))
    }

    /// Reads the configuration of the checkpoint in `folder`.
    pub fn read(folder: &Path) -> Result<Self, Error> {
        let path = folder.join(FILE);
        let text = fs::read_to_string(&path).map_err(|cause| Error::read(&path, cause))?;
        let config: Self =
            serde_json::from_str(&text).map_err(|cause| Error::read(&path, cause))?;
        let flaw = match &config {
            Self::Mbart(config) => config.flaw(),
            Self::Mt5(config) => config.flaw(),
        };
        flaw.map_or(Ok(config), |flaw| Err(Error::read(path, flaw)))
    }

    pub(super) fn write(&self, folder: &Path) -> Result<(), Error> {
        let path = folder.join(FILE);
        let mut config = json!(self);
        config["tie_word_embeddings"] = matches!(self, Self::Mbart(_)).into();
        for key in ["dtype", "torch_dtype"] {
            config.get_mut(key).into_iter().for_each(|dtype| *dtype = "float32".into());
        }
        fs::write(&path, format!("{config:#}\n")).map_err(|cause| Error::write(path, cause))
    }

    /// The number of pieces.
    pub fn vocabulary(&self) -> usize {
        match self {
            Self::Mbart(config) => config.vocab_size,
            Self::Mt5(config) => config.vocab_size,
        }
    }

    /// The number of weights.
    pub fn weights(&self) -> candle_core::Result<usize> {
        Ok(self.parameters()?.iter().map(|it| it.shape.iter().product::<usize>()).sum())
    }

    /// The most tokens that the encoder or the decoder takes.
    pub fn positions(&self) -> usize {
        match self {
            Self::Mbart(config) => config.max_position_embeddings,
            Self::Mt5(_) => Mt5Config::POSITIONS,
        }
    }

    /// This configuration once its vocabulary is only `pieces`, in that order.
    pub(super) fn keeping(&self, pieces: &[u32]) -> Self {
        let mut config = self.clone();
        let (Self::Mbart(MbartConfig { vocab_size, rest, .. })
        | Self::Mt5(Mt5Config { vocab_size, rest, .. })) = &mut config;
        *vocab_size = pieces.len();
        for (_, id) in rest.iter_mut().filter(|(key, _)| key.ends_with("_token_id")) {
            *id = pieces.iter().position(|&piece| *id == piece).into();
        }
        config
    }

    pub(super) fn build(&self, supply: &mut Supply) -> candle_core::Result<Transformer> {
        match self {
            Self::Mbart(config) => config.build(supply),
            Self::Mt5(config) => config.build(supply),
        }
    }

    /// The tensors that building asks for.
    pub(super) fn parameters(&self) -> candle_core::Result<Vec<Parameter>> {
        let mut parameters = Vec::new();
        self.build(&mut |parameter| {
            let stand_in = Tensor::zeros((), DType::F32, &Device::Cpu)?;
            let stand_in = stand_in.broadcast_as(parameter.shape.as_slice());
            parameters.push(parameter);
            stand_in
        })?;
        Ok(parameters)
    }
}

/// The keys that tell `transformers` what one of our own networks is, and its special ids.
pub(super) fn own_keys(architecture: &str, decoder_start: u32) -> Map<String, Value> {
    let keys = [
        ("architectures", json!([architecture])),
        ("is_encoder_decoder", json!(true)),
        ("bos_token_id", json!(0)),
        ("pad_token_id", json!(1)),
        ("eos_token_id", json!(2)),
        ("decoder_start_token_id", json!(decoder_start)),
    ];
    keys.into_iter().map(|(key, value)| (key.to_owned(), value)).collect()
}
