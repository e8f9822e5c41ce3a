//! What every front end does: a text to this user's suggestions.
