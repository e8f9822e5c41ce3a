//! `check` and `fix` on Markdown, Word and OpenDocument files.
