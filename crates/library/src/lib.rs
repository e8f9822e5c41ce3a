//! What a user keeps: settings and the dictionary.
