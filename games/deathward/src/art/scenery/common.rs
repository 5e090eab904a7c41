//! Lists the layers that a region is likely to need, so that they can be drawn before they are.

use super::{Dye, Litter, decor};
use crate::art::stone::{Layer, Medium, PERIOD, Phase, Sides};
use crate::content::Region;
use stairwell_grid::{Point, Rect};
use strum::VariantArray;

/// The most needed come first, and some come more than once.
pub fn common_layers(region: Region) -> Vec<(Medium, Layer)> {
    let period = Rect::new(0, 0, PERIOD, PERIOD).points();
    let (mut solid, mut both) = (Vec::new(), Vec::new());
    for at in period.clone() {
        let (phase, face) = (Phase::of(at), Layer::WallFace(Phase::along(at)));
        solid.extend([Layer::Bedrock(phase), Layer::WallTop(phase), face]);
        both.push(Layer::Paving(phase));
    }
    // The edges of a room, from within and from without.
    let (room, around) = (Rect::new(0, 0, 3, 3), Rect::new(-1, -1, 5, 5));
    let inner_edges = room.points().map(|at| Sides::of(at, |it| !room.contains(it)));
    solid.extend(inner_edges.clone().map(Layer::Shadow));
    both.extend(around.points().map(|at| Layer::Rim(Sides::of(at, |it| room.contains(it)))));

    for decor in decor::of(region).iter().chain([&decor::CORRIDOR]) {
        both.extend((0..Litter::WAYS).map(|way| Layer::Litter(decor.litter, way)));
        if let Some(cover) = decor.cover {
            both.extend((1..16).map(|bits| Layer::Cover(cover, [1, 2, 4, 8].map(|bit| bits & bit != 0))));
        }
        for &dye in Dye::VARIANTS {
            both.extend(decor.hangings.iter().flatten().map(|hanging| hanging.layer(dye)));
            if let Some(flooring) = decor.flooring {
                both.extend((0..PERIOD).map(|x| flooring.layer(dye, Point::new(x, 0))));
                both.extend(inner_edges.clone().map(|outside| Layer::Border(dye, outside)));
            }
        }
    }
    let both = both.into_iter().flat_map(|layer| [(Medium::Solid, layer), (Medium::Chalk, layer)]);
    solid.into_iter().map(|layer| (Medium::Solid, layer)).chain(both).collect()
}
