//! From a request to its answer.

use std::fmt::Display;
use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use axum::extract::{DefaultBodyLimit, RawQuery};
use axum::http::header::USER_AGENT;
use axum::http::{HeaderMap, StatusCode};
use axum::routing::get;
use axum::{Json, Router, middleware};
use semmai_assistant::{Assistant, blocking};
use semmai_checker::Language;
use semmai_library::Library;
use serde_json::Value;

use crate::refusal::Refusal;
use crate::request::Request;
use crate::{SIZE_LIMIT, answer, guard};

pub fn all<Asked, Why>(
    library: Library,
    assistant: impl Fn() -> Asked + Send + Sync + 'static,
) -> Router
where
    Asked: Future<Output = Result<Assistant, Why>> + Send + 'static,
    Why: Display + 'static,
{
    let assistant = Arc::new(assistant);
    let check = move |query, headers, body| async move {
        let request = read(query, &headers, body)?;
        let assistant = assistant().await.map_err(unavailable)?;
        check(request, assistant, &library).await
    };
    Router::new()
        .route("/v2/check", get(check.clone()).post(check))
        .route("/v2/languages", get(Json(answer::languages())))
        .fallback(async || Refusal::UnknownPath)
        .layer(DefaultBodyLimit::max(SIZE_LIMIT))
        .layer(middleware::from_fn(guard::guard))
}

fn read(
    RawQuery(query): RawQuery,
    headers: &HeaderMap,
    body: Result<Bytes, BytesRejection>,
) -> Result<Request, Refusal> {
    let body = body.map_err(|rejection| match rejection.status() {
        StatusCode::PAYLOAD_TOO_LARGE => Refusal::TooLarge,
        _ => Refusal::Incomplete,
    })?;
    Request::parse(&query.unwrap_or_default(), &body, headers.contains_key(USER_AGENT))
}

async fn check(
    Request { text, switches }: Request,
    assistant: Assistant,
    library: &Library,
) -> Result<Json<Value>, Refusal> {
    let language = match library.settings().await.map_err(unavailable)?.language {
        Some(semmai_library::Language::Ta) => Language::Tamil,
        _ => Language::English,
    };
    blocking(move || {
        let findings = assistant.checker().check(text.as_str()).map_err(unavailable)?;
        let suggestions = findings.suggestions(&switches.applied(assistant.filter()));
        Ok(Json(answer::matches(&text, &suggestions, language)))
    })
    .await
}

fn unavailable(why: impl Display) -> Refusal {
    Refusal::Unavailable(why.to_string())
}
