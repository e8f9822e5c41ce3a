use std::{fmt, str::FromStr};

/// Where a model runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    /// CUDA if it works, and otherwise the CPU.
    #[default]
    Auto,
    /// The processor.
    Cpu,
    /// The first NVIDIA card.
    Cuda,
}

/// How a rewrite is searched for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Decoding {
    /// The result of `Greedy` in a few passes, with the source as a draft.
    #[default]
    Draft,
    /// The likeliest piece each time, one pass a piece.
    Greedy,
    /// The paper's: four beams, no repeated trigram, at most 128 tokens.
    Beam,
    /// As `Beam`, but a rewrite may repeat what its source says, and be as long.
    LenientBeam,
}

/// Gives each variant the name that it has on the command line.
macro_rules! named {
    ($type:ident { $($variant:ident = $name:literal),+ }) => {
        impl fmt::Display for $type {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                formatter.write_str(match self { $(Self::$variant => $name),+ })
            }
        }

        impl FromStr for $type {
            type Err = String;

            fn from_str(name: &str) -> Result<Self, String> {
                match name {
                    $($name => Ok(Self::$variant),)+
                    _ => Err(format!("expected one of {}", [$($name),+].join(", "))),
                }
            }
        }
    };
}

named!(Device { Auto = "auto", Cpu = "cpu", Cuda = "cuda" });
named!(Decoding { Draft = "draft", Greedy = "greedy", Beam = "beam", LenientBeam = "lenient-beam" });
