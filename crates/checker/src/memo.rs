//! Remembers what has been worked out for a word or a sentence.

use std::collections::HashMap;
use std::sync::{PoisonError, RwLock};

/// Values by their text, for any number of threads. It starts afresh when it is full.
pub(crate) struct Memo<V> {
    values: RwLock<HashMap<Box<str>, V>>,
    capacity: usize,
}

impl<V: Clone> Memo<V> {
    pub fn new(capacity: usize) -> Self {
        Self { values: RwLock::default(), capacity }
    }

    pub fn get(&self, text: &str) -> Option<V> {
        self.values.read().unwrap_or_else(PoisonError::into_inner).get(text).cloned()
    }

    pub fn insert(&self, text: &str, value: V) {
        let mut values = self.values.write().unwrap_or_else(PoisonError::into_inner);
        if values.len() >= self.capacity {
            values.clear();
        }
        values.insert(text.into(), value);
    }

    /// The value for `text`, which is worked out unless it is remembered.
    pub fn get_or(&self, text: &str, work_out: impl FnOnce() -> V) -> V {
        self.get(text).unwrap_or_else(|| {
            let value = work_out();
            self.insert(text, value.clone());
            value
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_worked_out_once_until_there_is_no_room() {
        let memo = Memo::new(2);
        let values = [("அ", 1), ("ஆ", 2), ("அ", 3), ("இ", 4), ("அ", 5)];
        assert_eq!(values.map(|(text, value)| memo.get_or(text, || value)), [1, 2, 1, 4, 5]);
    }
}
