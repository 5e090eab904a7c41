//! Keeps each table of keys once it is built, as every press and every Scene needs one.

use super::{KeyMap, KeySet, Keys};
use std::cell::RefCell;
use std::rc::Rc;

#[derive(Default)]
pub(crate) struct KeyCache(RefCell<Tables>);

#[derive(Default)]
struct Tables {
    built_from: KeyMap,
    tables: Vec<(KeySet, Rc<Keys>)>,
}

impl KeyCache {
    pub fn get(&self, map: &KeyMap, set: KeySet) -> Rc<Keys> {
        let mut cache = self.0.borrow_mut();
        if cache.built_from != *map {
            *cache = Tables { built_from: map.clone(), tables: Vec::new() };
        }
        if let Some((_, keys)) = cache.tables.iter().find(|(known, _)| *known == set) {
            return keys.clone();
        }
        let keys = Rc::new(map.table(set));
        cache.tables.push((set, keys.clone()));
        keys
    }
}
