//! `semmai class`
