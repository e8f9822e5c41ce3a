//! From raw Tamil text to a model folder.
