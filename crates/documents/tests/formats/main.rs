//! Documents read, edited and read again.

mod arbitrary;
mod archives;
mod docx;
mod files;
mod odt;
mod old_fonts;
mod refusals;
mod text;
mod tracking;
