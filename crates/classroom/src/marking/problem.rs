use semmai_documents::{Error, Refusal};

/// Why an essay was not checked. It is then listed with this, and in no count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    Empty,
    OnlyQuestion,
    NotTamil,
    OldFont,
    Encoding,
    Damaged,
    Encrypted,
    Picture,
    Format,
    NotAForm,
    TooLong,
    Unreadable,
}

impl Problem {
    /// Its name in the library, and after `report-` in the messages.
    pub fn id(self) -> &'static str {
        match self {
            Self::Empty => "empty",
            Self::OnlyQuestion => "only-question",
            Self::NotTamil => "not-tamil",
            Self::OldFont => "old-font",
            Self::Encoding => "encoding",
            Self::Damaged => "damaged",
            Self::Encrypted => "encrypted",
            Self::Picture => "picture",
            Self::Format => "format",
            Self::NotAForm => "not-a-form",
            Self::TooLong => "too-long",
            Self::Unreadable => "unreadable",
        }
    }

    /// The problem that kept a file's bytes out of the library.
    pub fn of_refusal(id: &str) -> Self {
        let refusals = [Self::Picture, Self::Format, Self::NotAForm, Self::TooLong];
        refusals.into_iter().find(|problem| problem.id() == id).unwrap_or(Self::Unreadable)
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        match error {
            Error::NotText(_) => Self::Encoding,
            Error::TooLarge(_) => Self::TooLong,
            Error::Refused { reason, .. } => match reason {
                Refusal::Encrypted => Self::Encrypted,
                Refusal::Swollen => Self::TooLong,
                Refusal::OldWord
                | Refusal::Pdf
                | Refusal::RichText
                | Refusal::OtherKind
                | Refusal::Misnamed(_) => Self::Format,
                _ => Self::Damaged,
            },
            _ => Self::Unreadable,
        }
    }
}
