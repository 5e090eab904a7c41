//! The ways in which editors save text. A byte-order mark stays in the text, and so is written back.

#[derive(Clone, Copy)]
pub enum Encoding {
    Utf8,
    Utf16 {
        is_big_endian: bool,
    },
    /// Any bytes at all are this, and are written back as they were.
    Latin1,
}

impl Encoding {
    pub fn decode(bytes: &[u8]) -> (Self, String) {
        let utf16 = |is_big_endian| {
            let (pairs, []) = bytes.as_chunks() else { return None };
            let unit = if is_big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
            let text = String::from_utf16(&pairs.iter().copied().map(unit).collect::<Vec<_>>()).ok()?;
            Some((Self::Utf16 { is_big_endian }, text))
        };
        let decoded = match bytes {
            [0xff, 0xfe, ..] => utf16(false),
            [0xfe, 0xff, ..] => utf16(true),
            _ => str::from_utf8(bytes).ok().map(|text| (Self::Utf8, text.into())),
        };
        decoded.unwrap_or_else(|| (Self::Latin1, bytes.iter().copied().map(char::from).collect()))
    }

    pub fn encode(self, text: &str) -> Option<Vec<u8>> {
        match self {
            Self::Utf8 => Some(text.into()),
            Self::Utf16 { is_big_endian } => {
                let bytes = if is_big_endian { u16::to_be_bytes } else { u16::to_le_bytes };
                Some(text.encode_utf16().flat_map(bytes).collect())
            }
            Self::Latin1 => text.chars().map(|character| character.try_into().ok()).collect(),
        }
    }
}
