use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};

use crate::SIZE_LIMIT;

/// Why a request gets no matches.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("Semmai answers only as 127.0.0.1 or localhost")]
    ForeignHost,
    #[error("Semmai does not answer web pages")]
    WebPage,
    #[error("Semmai answers /v2/check and /v2/languages")]
    UnknownPath,
    #[error("the request is over {} MB; check the text in parts", SIZE_LIMIT >> 20)]
    TooLarge,
    #[error("the request broke off")]
    Incomplete,
    #[error("send a URL-encoded form with either 'text' or 'data'")]
    NoText,
    #[error(
        r#"'data' must be JSON such as {{"annotation":[{{"text":"…"}},{{"markup":"<br>","interpretAs":" "}}]}}"#
    )]
    BadData,
    #[error("with 'enabledOnly', name some 'enabledRules' or 'enabledCategories'")]
    NothingEnabled,
    /// The model or the library failed.
    #[error("{0}")]
    Unavailable(String),
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let status = match self {
            Self::ForeignHost | Self::WebPage => StatusCode::FORBIDDEN,
            Self::UnknownPath => StatusCode::NOT_FOUND,
            Self::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Self::Incomplete | Self::NoText | Self::BadData | Self::NothingEnabled => {
                StatusCode::BAD_REQUEST
            }
            Self::Unavailable(_) => StatusCode::SERVICE_UNAVAILABLE,
        };
        (status, format!("Error: {self}\n")).into_response()
    }
}
