//! A quantised Llama-family model, decoded greedily on the CPU.

use std::{fs::File, io::BufReader, path::Path};

use candle_core::{
    Device, Tensor,
    quantized::gguf_file::{Content, Value},
};
use candle_transformers::models::quantized_llama::{MAX_SEQ_LEN, ModelWeights};
use tokenizers::{Result as Fallible, Tokenizer};

use super::{
    Error,
    prompt::Prompt,
    tokenizer::{self, field},
};

pub struct Llama {
    tokenizer: Tokenizer,
    /// The token that starts every text, if the model has one.
    start: Option<u32>,
    end: u32,
    context: usize,
    /// The model once it has read the head of the last prompt, which the next will likely share.
    primed: Reader,
}

/// The weights, and their cache of `tokens`. A clone shares the memory of both.
#[derive(Clone)]
struct Reader {
    weights: ModelWeights,
    tokens: Vec<u32>,
}

impl Reader {
    /// Reads what is new in `text`, and returns the likeliest token to follow.
    fn read(&mut self, text: &[u32]) -> Fallible<u32> {
        let continues = text.len() > self.tokens.len() && text.starts_with(&self.tokens);
        let from = if continues { self.tokens.len() } else { 0 };
        let input = Tensor::new(&text[from..], &Device::Cpu)?.unsqueeze(0)?;
        let logits = self.weights.forward(&input, from)?;
        text.clone_into(&mut self.tokens);
        Ok(logits.squeeze(0)?.argmax(0)?.to_scalar()?)
    }
}

impl Llama {
    pub fn load(path: &Path) -> Result<Self, Error> {
        Self::read(path)
            .map_err(|cause| Error::Model { path: path.to_owned(), cause: cause.to_string() })
    }

    fn read(path: &Path) -> Fallible<Self> {
        let mut file = BufReader::new(File::open(path)?);
        let mut content = Content::read(&mut file)?;
        let tokenizer = tokenizer::read(&mut content)?;
        let number = |name| Fallible::Ok(field(&content, name)?.to_u32()?);
        let starts = content.metadata.get("tokenizer.ggml.add_bos_token");
        let starts = !matches!(starts, Some(Value::Bool(false)));
        Ok(Self {
            tokenizer,
            start: starts.then(|| number("tokenizer.ggml.bos_token_id")).transpose()?,
            end: number("tokenizer.ggml.eos_token_id")?,
            context: MAX_SEQ_LEN.min(number("llama.context_length")? as usize),
            primed: Reader {
                weights: ModelWeights::from_gguf(content, &mut file, &Device::Cpu)?,
                tokens: Vec::new(),
            },
        })
    }

    /// The first line of the model's response, stopped at about twice the sentence's length.
    pub fn answer(&mut self, prompt: &Prompt, sentence: &str) -> Result<String, Error> {
        let mut tokens = self.encode(&prompt.about(sentence))?;
        let asked = tokens.len();
        let limit = asked + 2 * self.encode(sentence)?.len() + 8;
        if limit > self.context {
            return Err(Error::TooLong { tokens: limit, limit: self.context });
        }

        let mut head = self.encode(prompt.head())?;
        // The head's last token may join with the sentence's first.
        head.pop();
        if self.primed.tokens != head {
            self.primed.read(&head)?;
        }

        let mut reader = self.primed.clone();
        let mut response = String::new();
        while tokens.len() < limit && !response.trim_start().contains('\n') {
            match reader.read(&tokens)? {
                token if token == self.end => break,
                token => tokens.push(token),
            }
            response = self.tokenizer.decode(&tokens[asked..], true)?;
        }
        Ok(response.trim_start().lines().next().unwrap_or_default().trim_end().to_owned())
    }

    fn encode(&self, text: &str) -> Fallible<Vec<u32>> {
        Ok([self.start.as_slice(), self.tokenizer.encode(text, false)?.get_ids()].concat())
    }
}

#[cfg(test)]
mod tests {
    use candle_core::{
        DType,
        quantized::{GgmlDType, QTensor, gguf_file},
    };

    use super::{super::WORDINGS, *};

    /// Of equal length to a block of quantised weights.
    const WIDTH: usize = 32;
    const PIECES: [&str; 10] = ["<s>", "</s>", "<0x0A>", "▁", "வ", "ா", "வா", "▁வா", "ோ", "."];

    /// A model without layers, which follows the piece `from` with the piece `to`.
    fn bigrams(successors: &[(&str, &str)], context: u32) -> Llama {
        let id = |piece| PIECES.iter().position(|known| *known == piece).unwrap();
        let mut head = vec![0_f32; WIDTH * WIDTH];
        for &(from, to) in successors {
            head[id(to) * WIDTH + id(from)] = 1.0;
        }
        let cpu = &Device::Cpu;
        let tensors = [
            ("token_embd.weight", Tensor::eye(WIDTH, DType::F32, cpu)),
            ("output_norm.weight", Tensor::ones(WIDTH, DType::F32, cpu)),
            ("output.weight", Tensor::from_vec(head, (WIDTH, WIDTH), cpu)),
        ]
        .map(|(name, it)| (name, QTensor::quantize(&it.unwrap(), GgmlDType::Q8_0).unwrap()));
        let texts = PIECES.map(|piece| Value::String(piece.to_owned()));
        let metadata = [
            ("llama.attention.head_count", Value::U32(1)),
            ("llama.attention.head_count_kv", Value::U32(1)),
            ("llama.attention.layer_norm_rms_epsilon", Value::F32(1e-5)),
            ("llama.block_count", Value::U32(0)),
            ("llama.context_length", Value::U32(context)),
            ("llama.embedding_length", Value::U32(32)),
            ("llama.rope.dimension_count", Value::U32(32)),
            ("tokenizer.ggml.model", Value::String("llama".to_owned())),
            ("tokenizer.ggml.tokens", Value::Array(texts.into())),
            ("tokenizer.ggml.scores", Value::Array(vec![Value::F32(0.0); PIECES.len()])),
            ("tokenizer.ggml.bos_token_id", Value::U32(0)),
            ("tokenizer.ggml.eos_token_id", Value::U32(1)),
        ];
        let mut file = tempfile::NamedTempFile::new().unwrap();
        let metadata = metadata.each_ref().map(|(name, value)| (*name, value));
        gguf_file::write(&mut file, &metadata, &tensors.each_ref().map(|(name, it)| (*name, it)))
            .unwrap();
        Llama::load(file.path()).unwrap()
    }

    fn answer(successors: &[(&str, &str)], context: u32) -> Result<String, Error> {
        bigrams(successors, context).answer(&Prompt::new(&WORDINGS[0], &[]), "வா")
    }

    #[test]
    fn sentencepiece_tokens_merge_and_fall_back_on_bytes() {
        assert_eq!(bigrams(&[], 512).encode("வா வோ\n").unwrap(), [0, 7, 3, 4, 8, 2]);
    }

    #[test]
    fn an_answer_ends_with_its_line_or_the_text_or_at_a_limit() {
        for end in ["<0x0A>", "</s>"] {
            let successors = [("<0x0A>", "▁வா"), ("▁வா", "."), (".", end)];
            assert_eq!(answer(&successors, 512).unwrap(), "வா.");
        }
        assert_eq!(answer(&[("<0x0A>", "."), (".", ".")], 512).unwrap(), ".".repeat(12));
    }

    #[test]
    fn a_prompt_beyond_the_context_is_refused() {
        assert!(matches!(answer(&[], 16), Err(Error::TooLong { limit: 16, .. })));
    }

    #[test]
    fn a_file_that_is_not_gguf_is_named() {
        let error = Llama::load(Path::new("Cargo.toml")).err().unwrap().to_string();
        assert!(error.starts_with("cannot use Cargo.toml as a Llama-family GGUF"), "{error}");
    }
}
