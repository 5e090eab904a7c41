//! Tiles of ground, each drawn once for its region and size.
//!
//! Invariant: what is kept changes only how long a frame takes, never what it shows.

use crate::art::regions::Style;
use crate::art::scenery::common_layers;
use crate::art::shading::{Corners, Shader, overlay};
use crate::art::stone::{Layer, Medium, Stone};
use crate::content::Region;
use stairwell_scene::{Area, Surface};
use std::collections::HashMap;
use std::rc::Rc;
use tiny_skia::Pixmap;

/// A set may keep 16 MB from frame to frame, or this many frames' worth if that is more.
pub const PIXELS_KEPT: usize = 4 << 20;
const FRAMES_KEPT: usize = 2;
/// This region and the next, each for the near view and for the whole-floor map.
pub const SETS_KEPT: usize = 4;

#[derive(Clone, Default)]
pub struct TileCache {
    /// The last used is last.
    sets: Vec<TileSet>,
}

/// Its pictures are shared, so that a clone of the game is cheap.
#[derive(Clone)]
pub struct TileSet {
    region: Region,
    side: u32,
    layers: HashMap<(Medium, Layer), Rc<Pixmap>>,
    /// Only those of more than one layer.
    stones: HashMap<Stone, Rc<Pixmap>>,
    /// The layers that are yet to be drawn ahead of need, with the next last. `None` until the first is.
    ahead: Option<Vec<(Medium, Layer)>>,
    shader: Shader,
}

impl TileCache {
    /// Makes room for it by dropping the set that was used longest ago.
    pub fn set(&mut self, region: Region, side: u32) -> &mut TileSet {
        let kept = self.sets.iter().position(|set| (set.region, set.side) == (region, side));
        let set = kept.map_or_else(|| TileSet::new(region, side), |index| self.sets.remove(index));
        if self.sets.len() == SETS_KEPT {
            self.sets.remove(0);
        }
        self.sets.push_mut(set)
    }

    #[cfg(test)]
    pub fn sets(&self) -> &[TileSet] {
        &self.sets
    }
}

impl TileSet {
    pub fn new(region: Region, side: u32) -> Self {
        Self {
            region,
            side,
            layers: HashMap::new(),
            stones: HashMap::new(),
            ahead: None,
            shader: Shader::default(),
        }
    }

    pub fn lay(&mut self, to: &mut Surface, area: Area, stone: Stone, corners: Corners) {
        let picture = self.stone(stone);
        self.shader.shade(to, (area.x, area.y), &picture, corners);
    }

    /// Drops what is over the bound. Stones go first, as they are quick to make again from their layers.
    pub fn trim(&mut self, frame: Area) {
        let bound = PIXELS_KEPT.max(FRAMES_KEPT * frame.width as usize * frame.height as usize);
        if self.pixels() > bound {
            self.stones.clear();
        }
        if self.pixels() > bound {
            self.layers.clear();
        }
    }

    /// Draws one layer that a later floor may need, so that the first frame there has little to do.
    /// Returns whether there was one, and room for it.
    pub fn draw_ahead(&mut self) -> bool {
        let has_room = self.layers.len() * (self.side as usize).pow(2) < PIXELS_KEPT / 2;
        let ahead = self.ahead.get_or_insert_with(|| common_layers(self.region).into_iter().rev().collect());
        let next = std::iter::from_fn(|| ahead.pop()).find(|key| has_room && !self.layers.contains_key(key));
        next.map(|(medium, layer)| self.layer(medium, layer)).is_some()
    }

    pub fn pixels(&self) -> usize {
        (self.layers.len() + self.stones.len()) * (self.side as usize).pow(2)
    }

    fn stone(&mut self, stone: Stone) -> Rc<Pixmap> {
        if stone.overlays.iter().all(Option::is_none) {
            return self.layer(stone.medium, stone.base);
        }
        if let Some(picture) = self.stones.get(&stone) {
            return Rc::clone(picture);
        }
        let mut picture = Pixmap::clone(&self.layer(stone.medium, stone.base));
        for layer in stone.overlays.into_iter().flatten() {
            overlay(&mut picture, &self.layer(stone.medium, layer));
        }
        Rc::clone(self.stones.entry(stone).or_insert(Rc::new(picture)))
    }

    fn layer(&mut self, medium: Medium, layer: Layer) -> Rc<Pixmap> {
        let medium = if matches!(layer, Layer::Bedrock(_)) { Medium::Solid } else { medium };
        let draw = || Rc::new(layer.draw(medium, Style::of(self.region), self.side));
        Rc::clone(self.layers.entry((medium, layer)).or_insert_with(draw))
    }
}
