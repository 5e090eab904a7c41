//! How the dungeon looks: polygons drawn at run time and cached, light, motion, and cells.
//!
//! Invariant: all of it is made from [`crate::senses`], so it can show nothing unknown.

mod beasts;
mod pen;
mod props;
mod sprite;

pub use sprite::{Beast, Prop, Sprite};
