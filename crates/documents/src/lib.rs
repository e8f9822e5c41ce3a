//! Documents read as text and written back.
