//! What the firmware's loader takes from the heap.
//!
//! With every section already in RAM, it caches the address of each symbol that a relocation
//! names. It does not check that there is room, so a peak that does not fit crashes the device.

use std::collections::HashSet;

const POINTER: usize = 4;
/// The heap puts a header before each block, and rounds the whole up.
const BLOCK_HEADER: usize = 8;
const BLOCK_ALIGNMENT: usize = 8;
/// A jump and an address, for each function that is out of a branch's reach.
const TRAMPOLINE: usize = 10;
/// A key, an address, and a pointer to the next entry.
const CACHE_ENTRY: usize = 12;
const FIRST_BUCKETS: usize = 16;
/// A buffer of 512 bytes, and a generous figure for a file's handle and a few paths.
const UNPACKING: usize = 1024;

/// In bytes. The loader's own records, which are the same for every app, are left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LoaderMemory {
    pub peak: usize,
    /// What stays until the app exits.
    pub resident: usize,
    pub cached_symbols: usize,
}

pub struct LoaderHeap {
    heap: Heap,
    symbols: AddressCache,
    trampolines: AddressCache,
}

impl LoaderHeap {
    pub fn new() -> Self {
        let mut heap = Heap::default();
        Self { symbols: AddressCache::new(&mut heap), trampolines: AddressCache::new(&mut heap), heap }
    }

    pub fn add_section(&mut self, size: usize, alignment: usize) {
        // An aligned block has slack to align within, and a pointer back to its start.
        self.heap.allocate(size + alignment.max(1) - 1 + POINTER);
    }

    /// It comes after the sections are loaded, and before they are relocated.
    pub fn unpack_assets(&mut self) {
        self.heap.allocate(UNPACKING);
        self.heap.free(UNPACKING);
    }

    pub fn cache_symbol(&mut self, index: usize) {
        self.symbols.insert(index, &mut self.heap);
    }

    pub fn add_trampoline(&mut self, symbol_index: usize) {
        if !self.trampolines.keys.contains(&symbol_index) {
            self.heap.allocate(TRAMPOLINE);
            self.trampolines.insert(symbol_index, &mut self.heap);
        }
    }

    /// The cache of symbols is freed before the app starts. That of trampolines is not.
    pub fn finish(mut self) -> LoaderMemory {
        let cached_symbols = self.symbols.keys.len();
        self.symbols.free(&mut self.heap);
        LoaderMemory { peak: self.heap.peak, resident: self.heap.used, cached_symbols }
    }
}

#[derive(Default)]
struct Heap {
    used: usize,
    peak: usize,
}

impl Heap {
    fn allocate(&mut self, bytes: usize) {
        self.used += block_size(bytes);
        self.peak = self.peak.max(self.used);
    }

    fn free(&mut self, bytes: usize) {
        self.used -= block_size(bytes);
    }
}

pub fn block_size(bytes: usize) -> usize {
    (BLOCK_HEADER + bytes).next_multiple_of(BLOCK_ALIGNMENT)
}

/// A chained hash table, which doubles when it is more than two thirds full.
struct AddressCache {
    keys: HashSet<usize>,
    buckets: usize,
}

impl AddressCache {
    fn new(heap: &mut Heap) -> Self {
        heap.allocate(FIRST_BUCKETS * POINTER);
        Self { keys: HashSet::new(), buckets: FIRST_BUCKETS }
    }

    fn insert(&mut self, key: usize, heap: &mut Heap) {
        if self.keys.insert(key) {
            heap.allocate(CACHE_ENTRY);
        }
        if self.keys.len() > self.buckets * 2 / 3 {
            // The firmware's `realloc` never grows a block in place, so both tables are held at once.
            heap.allocate(2 * self.buckets * POINTER);
            heap.free(self.buckets * POINTER);
            self.buckets *= 2;
        }
    }

    fn free(self, heap: &mut Heap) {
        self.keys.iter().for_each(|_| heap.free(CACHE_ENTRY));
        heap.free(self.buckets * POINTER);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// With its header.
    const EMPTY_TABLE: usize = 72;

    fn after_caching(symbols: usize) -> LoaderMemory {
        let mut heap = LoaderHeap::new();
        (0..symbols).chain(0..symbols).for_each(|index| heap.cache_symbol(index));
        heap.finish()
    }

    #[test]
    fn each_symbol_costs_24_bytes_once_and_only_while_loading() {
        let peak = 2 * EMPTY_TABLE + 10 * 24;
        assert_eq!(after_caching(10), LoaderMemory { peak, resident: EMPTY_TABLE, cached_symbols: 10 });
    }

    #[test]
    fn the_symbol_that_overfills_the_table_costs_a_second_one_twice_as_large() {
        assert_eq!(after_caching(682).peak, EMPTY_TABLE + 682 * 24 + (8 + 4096));
        assert_eq!(after_caching(683).peak, EMPTY_TABLE + 683 * 24 + (8 + 4096) + (8 + 8192));
    }

    #[test]
    fn sections_and_trampolines_stay() {
        let mut heap = LoaderHeap::new();
        heap.add_section(1000, 8);
        [7, 7, 9].into_iter().for_each(|symbol| heap.add_trampoline(symbol));
        assert_eq!(heap.finish().resident, EMPTY_TABLE + 1024 + 2 * (24 + 24));
    }
}
