//! Sprites that are made on first use and kept within a budget.

use std::collections::HashMap;
use std::hash::Hash;
use std::mem;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use super::sprite::Sprite;

/// Keeps two generations. When the young one has spent half the budget it replaces the old, so
/// only what has gone unused for a whole generation is lost.
pub struct Cache<K> {
    budget: usize,
    generations: LazyLock<Mutex<Generations<K>>>,
}

struct Generations<K> {
    young: HashMap<K, Arc<Sprite>>,
    old: HashMap<K, Arc<Sprite>>,
    young_bytes: usize,
}

impl<K: Copy + Eq + Hash> Cache<K> {
    pub const fn with_kilobytes(kilobytes: usize) -> Self {
        let empty = || {
            Mutex::new(Generations { young: HashMap::new(), old: HashMap::new(), young_bytes: 0 })
        };
        Self { budget: kilobytes * 1024, generations: LazyLock::new(empty) }
    }

    /// The sprite for `key`. Other threads are not kept waiting while `make` runs.
    pub fn get(&self, key: K, make: impl FnOnce() -> Sprite) -> Arc<Sprite> {
        let aged = {
            let mut generations = self.lock();
            if let Some(sprite) = generations.young.get(&key) {
                return Arc::clone(sprite);
            }
            generations.old.remove(&key)
        };
        let sprite = aged.unwrap_or_else(|| Arc::new(make()));
        let mut generations = self.lock();
        if generations.young_bytes + sprite.bytes() > self.budget / 2 {
            generations.old = mem::take(&mut generations.young);
            generations.young_bytes = 0;
        }
        generations.young_bytes += sprite.bytes();
        generations.young.insert(key, Arc::clone(&sprite));
        sprite
    }

    fn lock(&self) -> MutexGuard<'_, Generations<K>> {
        self.generations.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sprite_in_use_outlives_a_flood_that_stays_within_budget() {
        let cache = Cache::with_kilobytes(4);
        let favourite = cache.get(0, Sprite::default);
        for key in 1..1000 {
            cache.get(key, Sprite::default);
            assert!(Arc::ptr_eq(&favourite, &cache.get(0, Sprite::default)));
        }
        let kept = cache.lock();
        let bytes: usize = kept.young.values().chain(kept.old.values()).map(|s| s.bytes()).sum();
        assert!(bytes <= 4096);
    }
}
