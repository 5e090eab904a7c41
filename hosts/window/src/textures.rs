//! The pixels that games paint, kept on the graphics card and shown one to one.

use eframe::egui::{Color32, ColorImage, Context, TextureHandle, TextureId, TextureOptions};
use stairwell_scene::{Picture, Surface, Viewport};
use std::collections::HashMap;

const CRISP: TextureOptions = TextureOptions::NEAREST;

#[derive(Default)]
pub struct BoardTexture {
    surface: Surface,
    /// What `surface` was painted for, while it is up to date.
    viewport: Option<Viewport>,
    texture: Option<TextureHandle>,
    /// A copy of what the texture holds, so that only rows that differ are sent.
    uploaded: Vec<u8>,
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
        let (size @ [width, _], rgba) = (size(&self.surface), self.surface.rgba());
        match &mut self.texture {
            _ if rgba.is_empty() => self.texture = None,
            Some(texture) if texture.resolution() == size => {
                let stride = width * size_of::<Color32>();
                let rows = || rgba.chunks(stride).zip(self.uploaded.chunks(stride));
                let differs = |(new, old): (&[u8], &[u8])| new != old;
                if let Some((first, last)) = rows().position(differs).zip(rows().rposition(differs)) {
                    let band = first * stride..(last + 1) * stride;
                    texture.set_partial(
                        [0, first],
                        opaque([width, last + 1 - first], &rgba[band.clone()]),
                        CRISP,
                    );
                    self.uploaded[band.clone()].copy_from_slice(&rgba[band]);
                }
            }
            _ => {
                self.texture = Some(ctx.load_texture("board", opaque(size, rgba), CRISP));
                rgba.clone_into(&mut self.uploaded);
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
    fn the_board_is_painted_again_only_for_a_new_viewport() {
        let (ctx, mut board, mut paints) = (Context::default(), BoardTexture::default(), 0);
        for viewport in [VIEWPORT, VIEWPORT, Viewport { scale: 2.0, ..VIEWPORT }] {
            board.update(&ctx, viewport, |_| paints += 1);
        }
        assert_eq!(paints, 2);
    }
}
