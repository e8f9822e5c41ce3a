//! `semmai learn`
