//! The notation in which sprites are drawn.
//!
//! `10,20` is a corner, `10~20` is a spot that the line bends toward, and `|` starts a new line.

use super::Spot;
use tiny_skia::{Path, PathBuilder};

#[derive(Clone, Copy)]
struct Node {
    at: Spot,
    is_corner: bool,
}

impl Node {
    fn parse(word: &str) -> Option<Self> {
        let (x, y) = word.split_once([',', '~'])?;
        Some(Self { at: (x.parse().ok()?, y.parse().ok()?), is_corner: word.contains(',') })
    }

    /// Where a line passes between this node and a bend at `bend`.
    fn toward(self, bend: Spot) -> Spot {
        if self.is_corner { self.at } else { midway(self.at, bend) }
    }
}

pub fn closed(outline: &str) -> Option<Path> {
    build(outline, true)
}

pub fn open(outline: &str) -> Option<Path> {
    build(outline, false)
}

fn build(outline: &str, is_closed: bool) -> Option<Path> {
    let mut path = PathBuilder::new();
    for part in outline.split('|') {
        let nodes: Option<Vec<Node>> = part.split_whitespace().map(Node::parse).collect();
        debug_assert!(nodes.is_some(), "a misspelt outline: {part}");
        let nodes = nodes?;
        let (first, last) = (*nodes.first()?, *nodes.last()?);
        let (x, y) = if first.is_corner { first.at } else { last.toward(first.at) };
        path.move_to(x, y);
        for (node, next) in nodes.iter().zip(nodes.iter().cycle().skip(1)).skip(first.is_corner.into()) {
            let ((x, y), end) = (node.at, next.toward(node.at));
            if node.is_corner { path.line_to(x, y) } else { path.quad_to(x, y, end.0, end.1) }
        }
        if is_closed {
            path.close();
        }
    }
    path.finish()
}

fn midway(a: Spot, b: Spot) -> Spot {
    ((a.0 + b.0) / 2.0, (a.1 + b.1) / 2.0)
}
