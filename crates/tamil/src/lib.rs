//! The Tamil language: letters, words, sentences, sandhi and verb endings.
