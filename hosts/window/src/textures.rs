//! The pixels that games paint, kept on the graphics card and shown one to one.

use eframe::egui::{Color32, ColorImage, Context, TextureHandle, TextureId, TextureOptions};
use stairwell_scene::{Picture, Poster, Surface, Viewport};
use std::{collections::HashMap, sync::Arc};

const CRISP: TextureOptions = TextureOptions::NEAREST;

#[derive(Default)]
pub struct BoardTexture {
    surface: Surface,
    /// What `surface` was painted for, while it is up to date.
    viewport: Option<Viewport>,
    texture: Option<TextureHandle>,
    /// What the texture holds, so that only rows that differ are copied. While the board slides, it is
    /// itself what egui is given: a frame's pixels are then copied once, and nothing is allocated.
    uploaded: Arc<ColorImage>,
}

impl BoardTexture {
    pub fn surface(&self) -> &Surface {
        &self.surface
    }

    pub fn texture(&self) -> Option<TextureId> {
        self.texture.as_ref().map(TextureHandle::id)
    }

    pub fn invalidate(&mut self) {
        self.viewport = None;
    }

    /// Calls `paint` only if the board was invalidated or its viewport has changed.
    pub fn update(&mut self, ctx: &Context, viewport: Viewport, paint: impl FnOnce(&mut Surface)) {
        if self.viewport.replace(viewport) != Some(viewport) {
            paint(&mut self.surface);
            self.upload(ctx);
        }
    }

    fn upload(&mut self, ctx: &Context) {
        let (size @ [width, height], rgba) = (size(&self.surface), self.surface.rgba());
        match &mut self.texture {
            _ if rgba.is_empty() => self.texture = None,
            Some(texture) if texture.resolution() == size => {
                let stride = width * size_of::<Color32>();
                let rows = || rgba.chunks(stride).zip(self.uploaded.as_raw().chunks(stride));
                let differs = |(new, old): (&[u8], &[u8])| new != old;
                let Some((first, last)) = rows().position(differs).zip(rows().rposition(differs)) else {
                    return;
                };
                let (band, changed) = (first * stride..(last + 1) * stride, last + 1 - first);
                Arc::make_mut(&mut self.uploaded).as_raw_mut()[band.clone()]
                    .copy_from_slice(&rgba[band.clone()]);
                if changed > height / 2 {
                    texture.set_partial([0, 0], Arc::clone(&self.uploaded), CRISP);
                } else {
                    texture.set_partial([0, first], opaque([width, changed], &rgba[band]), CRISP);
                }
            }
            _ => {
                self.uploaded = opaque(size, rgba).into();
                self.texture = Some(ctx.load_texture("board", Arc::clone(&self.uploaded), CRISP));
            }
        }
    }
}

/// Each picture, at each size at which it has been shown.
#[derive(Default)]
pub struct Pictures(HashMap<(Picture, u32), TextureHandle>);

impl Pictures {
    pub fn get(&mut self, ctx: &Context, picture: Picture, side: u32) -> TextureId {
        let draw = || {
            let surface = picture.surface(side);
            ctx.load_texture(
                "picture",
                ColorImage::from_rgba_unmultiplied(size(&surface), surface.rgba()),
                CRISP,
            )
        };
        self.0.entry((picture, side)).or_insert_with(draw).id()
    }
}

/// Each game's, at the last size that it had.
#[derive(Default)]
pub struct Posters(HashMap<&'static str, ([u32; 2], TextureHandle)>);

impl Posters {
    pub fn get(&mut self, ctx: &Context, poster: Poster, pixels: [u32; 2]) -> TextureId {
        self.0.retain(|&game, (kept, _)| game != poster.game || *kept == pixels);
        let paint = || {
            let surface = poster.surface(pixels);
            (pixels, ctx.load_texture("poster", opaque(size(&surface), surface.rgba()), CRISP))
        };
        self.0.entry(poster.game).or_insert_with(paint).1.id()
    }
}

fn size(surface: &Surface) -> [usize; 2] {
    [surface.width() as usize, surface.height() as usize]
}

/// Without transparency, straight and premultiplied alpha are the same bytes.
fn opaque(size: [usize; 2], rgba: &[u8]) -> ColorImage {
    ColorImage::from_rgba_premultiplied(size, rgba)
}

#[cfg(test)]
mod tests {
    use super::*;
    use stairwell_scene::{Area, Rgb};

    const VIEWPORT: Viewport = Viewport::new(8, 8, 1.0);

    /// Repaints with a dot on `row`, and gives the top and the height of each upload.
    fn uploads(ctx: &Context, board: &mut BoardTexture, row: i32) -> Vec<(usize, usize)> {
        board.invalidate();
        let paint = |surface: &mut Surface| {
            *surface = Surface::new(VIEWPORT.width, VIEWPORT.height);
            surface.fill(Area::new(1, row, 1, 1), Rgb(9, 9, 9));
        };
        board.update(ctx, VIEWPORT, paint);
        let id = board.texture().unwrap();
        let mut delta = ctx.tex_manager().write().take_delta();
        let sent = delta.set.remove(&id).unwrap_or_default();
        delta.clear();
        sent.iter().map(|part| (part.pos.map_or(0, |[_, top]| top), part.image.height())).collect()
    }

    #[test]
    fn only_the_rows_that_changed_are_uploaded() {
        let (ctx, mut board) = (Context::default(), BoardTexture::default());
        assert_eq!(uploads(&ctx, &mut board, 2), [(0, 8)]);
        assert_eq!(uploads(&ctx, &mut board, 4), [(2, 3)]);
        assert_eq!(uploads(&ctx, &mut board, 4), []);
    }

    #[test]
    fn a_board_that_slides_is_sent_from_the_same_memory_in_every_frame() {
        let (ctx, mut board) = (Context::default(), BoardTexture::default());
        uploads(&ctx, &mut board, 0);
        let memory = board.uploaded.as_raw().as_ptr();
        for row in [7, 1, 6] {
            assert_eq!(uploads(&ctx, &mut board, row), [(0, 8)]);
            assert_eq!(
                (board.uploaded.as_raw().as_ptr(), board.uploaded.as_raw()),
                (memory, board.surface.rgba())
            );
        }
    }

    #[test]
    fn the_board_is_painted_again_only_for_a_new_viewport() {
        let (ctx, mut board, mut paints) = (Context::default(), BoardTexture::default(), 0);
        for viewport in [VIEWPORT, VIEWPORT, Viewport { scale: 2.0, ..VIEWPORT }] {
            board.update(&ctx, viewport, |_| paints += 1);
        }
        assert_eq!(paints, 2);
    }
}
