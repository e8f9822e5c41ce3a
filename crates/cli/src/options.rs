//! Options that several commands share.

use std::path::PathBuf;
use std::str::FromStr;

use anyhow::Result;
use clap::ValueEnum;
use semmai_assistant::Options;
use semmai_checker::engine::{Decoding, Device};
use semmai_checker::{Filter, Language, Rule};

use crate::runtime;
use crate::user::User;

/// Which model runs, and which of its suggestions count.
#[derive(clap::Args)]
pub struct Checking {
    /// Suggest a missing sandhi consonant from this probability up [default: the model's own]
    #[arg(long, value_name = "0..1|off")]
    sandhi_confidence: Option<Slider>,
    /// Switch on a rule (see `semmai rules`), or all of a kind: spelling, grammar or sandhi
    #[arg(long, value_name = "RULE", value_delimiter = ',')]
    enable: Vec<Rules>,
    /// Switch off a rule, or all of a kind
    #[arg(long, value_name = "RULE", value_delimiter = ',')]
    disable: Vec<Rules>,
    /// A model folder to use
    #[arg(long, value_name = "DIR")]
    pub model: Option<PathBuf>,
    /// Where the model runs
    #[arg(long, value_name = "auto|cpu|cuda", default_value_t)]
    pub device: Device,
    /// How the model searches for a rewrite; beam is the paper's way
    #[arg(long, value_name = "draft|greedy|beam|lenient-beam", default_value_t)]
    pub decoding: Decoding,
}

impl Checking {
    /// The model and filter that the user chose in the app, as far as the options leave them.
    pub fn for_user(&self) -> Result<User> {
        runtime::start()?;
        let options =
            Options { model: self.model.clone(), device: self.device, decoding: self.decoding };
        let mut user = User::open(options)?;
        user.filter = self.adjusted(user.filter);
        Ok(user)
    }

    /// `filter` with the slider and the rules as the options set them.
    pub fn adjusted(&self, mut filter: Filter) -> Filter {
        if let Some(Slider(confidence)) = self.sandhi_confidence {
            filter.sandhi_confidence = confidence;
        }
        // Kinds go first, so that one rule can be an exception to its kind.
        for is_kind in [true, false] {
            let named = |switches: &[Rules]| -> Vec<Rule> {
                let switches = switches.iter().filter(|switch| switch.is_kind == is_kind);
                switches.flat_map(|switch| switch.rules.clone()).collect()
            };
            let enabled = named(&self.enable);
            filter.disabled.retain(|rule| !enabled.contains(rule));
            filter.disabled.extend(named(&self.disable));
        }
        filter
    }
}

/// A position of the sandhi slider, where `None` is off.
#[derive(Clone, Copy)]
struct Slider(Option<f32>);

impl FromStr for Slider {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.parse() {
            Ok(confidence @ 0.0..=1.0) => Ok(Self(Some(confidence))),
            _ if text == "off" => Ok(Self(None)),
            _ => Err("expected a number from 0 to 1, or off"),
        }
    }
}

/// The rules that one name stands for.
#[derive(Clone)]
struct Rules {
    rules: Vec<Rule>,
    is_kind: bool,
}

impl FromStr for Rules {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        if let Ok(rule) = name.parse() {
            return Ok(Self { rules: vec![rule], is_kind: false });
        }
        let rules: Vec<_> =
            Rule::ALL.iter().copied().filter(|rule| rule.kind().to_string() == name).collect();
        if rules.is_empty() {
            return Err("expected spelling, grammar, sandhi, or a rule that `semmai rules` lists");
        }
        Ok(Self { rules, is_kind: true })
    }
}

/// How results are printed.
#[derive(Clone, Copy, Default, ValueEnum)]
pub enum Format {
    /// For people
    #[default]
    Text,
    /// One object a line
    Json,
}

/// The language of explanations.
#[derive(Clone, Copy, Default, ValueEnum)]
pub enum LanguageCode {
    /// English
    #[default]
    En,
    /// Tamil
    Ta,
}

impl From<LanguageCode> for Language {
    fn from(code: LanguageCode) -> Self {
        match code {
            LanguageCode::En => Self::English,
            LanguageCode::Ta => Self::Tamil,
        }
    }
}
