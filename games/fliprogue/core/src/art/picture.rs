//! Pictures, packed from string art while compiling.
//!
//! A sheet is bands of pictures side by side, with spaces between them. `#` is ink and `.` is
//! paper. Each band opens with a caption, which is a line that starts with `-`.
//!
//! Invariant: a sheet with too many pictures, too few, or one too large does not compile.

/// A byte is a column of this many dots, lowest bit on top. A taller picture is several strips of them.
const STRIP: usize = 8;

#[derive(Clone, Copy)]
pub struct Picture {
    columns: &'static [u8],
    width: usize,
}

impl Picture {
    pub const fn new(columns: &'static [u8], width: usize) -> Self {
        Self { columns, width }
    }

    /// One that is at most a strip tall.
    pub const fn small(columns: &'static [u8]) -> Self {
        Self::new(columns, columns.len())
    }

    /// Visits each dot of ink, with the picture's top left corner at `left`, `top`.
    pub fn trace(self, left: i16, top: i16, visit: &mut dyn FnMut(i16, i16)) {
        for (index, &column) in self.columns.iter().enumerate() {
            let x = left.saturating_add((index % self.width) as i16);
            let y = top.saturating_add((index / self.width * STRIP) as i16);
            let mut dots = column;
            while dots != 0 {
                visit(x, y.saturating_add(dots.trailing_zeros() as i16));
                dots &= dots - 1;
            }
        }
    }
}

/// Cuts a sheet into `COUNT` pictures, each at most `width` dots wide.
pub const fn cut<const BYTES: usize, const COUNT: usize>(width: usize, sheet: &str) -> [[u8; BYTES]; COUNT] {
    let mut pictures = [[0; BYTES]; COUNT];
    let mut rest = sheet.as_bytes();
    let (mut first_of_band, mut count, mut y) = (0, 0, 0);
    while !rest.is_empty() {
        let line;
        (line, rest) = split_at_first(b'\n', rest);
        let mut line = line.trim_ascii();
        if let [b'-', ..] = line {
            (first_of_band, y) = (count, 0);
            continue;
        }
        let mut picture = first_of_band;
        while !line.is_empty() {
            let (row, others) = split_at_first(b' ', line);
            assert!(row.len() <= width, "a picture is too wide");
            pack_row(&mut pictures[picture], y / STRIP * width, y % STRIP, row);
            (line, picture) = (others.trim_ascii_start(), picture + 1);
        }
        assert!(y == 0 || picture == count || picture == first_of_band, "a band is ragged");
        if picture > first_of_band {
            (count, y) = (picture, y + 1);
        }
    }
    assert!(count == COUNT, "the sheet has too few pictures");
    pictures
}

const fn pack_row(columns: &mut [u8], start: usize, bit: usize, row: &[u8]) {
    let mut x = 0;
    while x < row.len() {
        assert!(matches!(row[x], b'#' | b'.'), "a dot is neither ink nor paper");
        columns[start + x] |= ((row[x] == b'#') as u8) << bit;
        x += 1;
    }
}

const fn split_at_first(separator: u8, bytes: &[u8]) -> (&[u8], &[u8]) {
    let mut index = 0;
    while index < bytes.len() {
        if bytes[index] == separator {
            return (bytes.split_at(index).0, bytes.split_at(index + 1).1);
        }
        index += 1;
    }
    (bytes, &[])
}
