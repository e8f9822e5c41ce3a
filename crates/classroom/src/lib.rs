//! Essays, marks, reports and worksheets.
