//! `semmai convert`
