//! Prompts in the Alpaca format, which Tamil-LLaMA was tuned on.

use crate::evaluation::Row;

/// The task, put in one language.
pub struct Wording {
    pub language: &'static str,
    preamble: &'static str,
    instruction: &'static str,
}

pub const WORDINGS: [Wording; 2] = [
    Wording {
        language: "English",
        preamble: "Below is an instruction that describes a task, paired with an input that \
            provides further context. Write a response that appropriately completes the request.",
        instruction: "Correct the spelling and grammar of this Tamil sentence. If it is already \
            correct, repeat it unchanged. Reply with the sentence alone.",
    },
    Wording {
        language: "Tamil",
        preamble: "ஒரு பணியை விவரிக்கும் அறிவுறுத்தலும் அதற்கான உள்ளீடும் கீழே உள்ளன. \
            பொருத்தமான பதிலை எழுதுக.",
        instruction: "இந்த வாக்கியத்தில் உள்ள எழுத்துப் பிழைகளையும் இலக்கணப் பிழைகளையும் திருத்துக. \
            பிழை இல்லையெனில் அப்படியே எழுதுக. வாக்கியத்தை மட்டும் தருக.",
    },
];

/// A wording with its demonstrations.
pub struct Prompt(String);

impl Prompt {
    pub fn new(wording: &Wording, shown: &[&Row]) -> Self {
        let request = format!("### Instruction:\n{}\n\n### Input:\n", wording.instruction);
        let mut prompt = Self(format!("{}\n\n{request}", wording.preamble));
        for row in shown {
            prompt = Self(format!("{}{}\n\n{request}", prompt.about(&row.source), row.target));
        }
        prompt
    }

    /// All that comes before the sentence.
    pub fn head(&self) -> &str {
        &self.0
    }

    /// All that comes before the answer.
    pub fn about(&self, sentence: &str) -> String {
        format!("{}{sentence}\n\n### Response:\n", self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_demonstration_is_a_whole_alpaca_exchange() {
        let wording = Wording { language: "English", preamble: "Below.", instruction: "Correct." };
        let prompt = Prompt::new(&wording, &[&Row::new("அதை பார்", "அதைப் பார்", "sandhi")]);
        assert_eq!(
            prompt.about("இதை தேடு"),
            "Below.\n\n\
             ### Instruction:\nCorrect.\n\n### Input:\nஅதை பார்\n\n### Response:\nஅதைப் பார்\n\n\
             ### Instruction:\nCorrect.\n\n### Input:\nஇதை தேடு\n\n### Response:\n"
        );
    }
}
