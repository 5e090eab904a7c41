//! The set pieces' names, and what is said on finding one.

use crate::content::SetPiece;

/// For the middle of a sentence.
pub fn set_piece_name(set_piece: SetPiece) -> &'static str {
    name_and_epigraph(set_piece).0
}

pub fn set_piece_epigraph(set_piece: SetPiece) -> &'static str {
    name_and_epigraph(set_piece).1
}

/// No epigraph names a monster, which may be unknown, or differ from life to life.
fn name_and_epigraph(set_piece: SetPiece) -> (&'static str, &'static str) {
    match set_piece {
        SetPiece::Pantry => ("the Pantry", "One door, and something has been at the stores."),
        SetPiece::Sty => ("the Sty", "The posts are dented at about knee height."),
        SetPiece::CountingRoom => ("the Counting Room", "The clerks never took the short way in."),
        SetPiece::WineRacks => ("the Wine Racks", "Long aisles, and few places to step aside."),
        SetPiece::Cistern => ("the Cistern", "The first of the water. There is more."),
        SetPiece::AnglersPool => ("the Baited Pool", "Somebody left that chest where you would see it."),
        SetPiece::MushroomBed => ("the Mushroom Bed", "They are planted rather close together."),
        SetPiece::Ford => ("the Ford", "After you."),
        SetPiece::Sump => ("the Sump", "There is a dry way round. It is suspiciously dry."),
        SetPiece::Grotto => ("the Grotto", "The columns are pitted on one side only."),
        SetPiece::LoneSpan => ("the Lone Span", "One tile wide, and spoken for."),
        SetPiece::CharnelHouse => ("the Charnel House", "The hole is for what will not stay stacked."),
        SetPiece::Crossing => ("the Crossing", "Four ways in, and no cover on any."),
        SetPiece::Vigil => ("the Vigil", "The niches have no doors. They have not needed any."),
        SetPiece::FalseTomb => ("the False Tomb", "Mind what is behind you when you knock."),
        SetPiece::CellBlock => ("the Cell Block", "The same cells are let in every life."),
        SetPiece::Furnace => ("the Furnace", "Everything here is about to be knocked over."),
        SetPiece::Guardroom => ("the Guardroom", "They keep their fire between themselves and the door."),
        SetPiece::Quench => ("the Quench", "Fire at one end, and water at the other."),
        SetPiece::Oubliette => ("the Oubliette", "A ledge, and a great deal of middle."),
    }
}
