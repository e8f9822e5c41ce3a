//! `semmai serve`
