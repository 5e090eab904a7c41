//! Small random changes to an input. The tests use them alone, and libFuzzer beside its own.

use stairwell_grid::Dice;

const LONGEST_PIECE: u32 = 48;

/// As CBOR writes them: nothing, little, and the ends of each type of number.
const EXTREMES: &[&[u8]] = &[
    b"\x00",
    b"\x01",
    b"\x17",
    b"\x20",
    b"\x18\x7f",
    b"\x18\xff",
    b"\x38\x7f",
    b"\x19\x7f\xff",
    b"\x19\xff\xff",
    b"\x39\x7f\xff",
    b"\x1a\x7f\xff\xff\xff",
    b"\x1a\xff\xff\xff\xff",
    b"\x3a\x7f\xff\xff\xff",
    b"\x1b\xff\xff\xff\xff\xff\xff\xff\xff",
];

pub fn mutate(bytes: &mut Vec<u8>, dice: &mut Dice) {
    if bytes.is_empty() {
        return bytes.push(dice.below(256) as u8);
    }
    let at = dice.below(bytes.len() as u32) as usize;
    let end = bytes.len().min(at + 1 + dice.below(LONGEST_PIECE) as usize);
    match dice.below(10) {
        0 | 1 => bytes[at] ^= 1 << dice.below(8),
        2 => bytes[at] = dice.below(256) as u8,
        3 => bytes[at..end.min(at + 1 + dice.below(5) as usize)].fill(dice.choose(&[0, u8::MAX])),
        4 => drop(bytes.drain(at..end)),
        5 => drop(bytes.splice(at..at, bytes[at..end].to_vec())),
        // A number replaced whole leaves the rest of a CBOR body readable.
        _ => {
            let end = bytes.len().min(at + length_of_number(bytes[at]));
            bytes.splice(at..end, dice.choose(EXTREMES).iter().copied());
        }
    }
}

/// Of the CBOR number that would start with this byte.
fn length_of_number(first: u8) -> usize {
    const NEGATIVE: u8 = 0x20;
    match first & !NEGATIVE {
        size @ 0x18..=0x1b => 1 + (1 << (size - 0x18)),
        _ => 1,
    }
}
