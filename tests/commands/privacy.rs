//! No command connects to anything outside the computer.
