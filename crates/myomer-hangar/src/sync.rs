//! Locks that outlast a panic.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// One request that panics must not close the hangar to all that follow.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
