//! A teacher's work, with real files, a real library and the bundled model.

mod handing_back;
mod intake;
mod keeping;
mod marking;
mod school;
