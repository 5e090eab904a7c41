//! The Thumb-2 instructions that resolving relocations has to read and write.

use anyhow::{Result, ensure};

/// `ldr.w pc, [pc]`. From an address that is a multiple of 4, it jumps to the address in the next word.
pub const JUMP_TO_NEXT_WORD: [u8; 4] = [0xdf, 0xf8, 0x00, 0xf0];

/// A `bl` or `b.w` reaches this far either way.
const REACH: i32 = 1 << 24;
/// The bits that say which of the two it is.
const OPCODE: u32 = 0xf800_d000;
const SIGN_BIT: u32 = 26;
/// Bits 23 and 22 of the offset are stored in these, inverted unless the offset is negative.
const J1_BIT: u32 = 13;
const J2_BIT: u32 = 11;

/// Adds `distance` to the offset of a `bl` or `b.w`, given as a little-endian word.
pub fn move_branch_target(word: u32, distance: i32) -> Result<u32> {
    // The instruction is stored as two halves, the high one first.
    let instruction = word.rotate_left(16);
    let offset = decode_offset(instruction) + distance;
    ensure!((-REACH..REACH).contains(&offset), "a branch cannot reach {offset} bytes");
    Ok((instruction & OPCODE | encode_offset(offset)).rotate_left(16))
}

fn decode_offset(instruction: u32) -> i32 {
    let field = |lowest: u32, width: u32| (instruction >> lowest & ((1 << width) - 1)).cast_signed();
    let sign = field(SIGN_BIT, 1);
    let high = (field(J1_BIT, 1) << 1 | field(J2_BIT, 1)) ^ if sign == 0 { 0b11 } else { 0 };
    (high << 22 | field(16, 10) << 12 | field(0, 11) << 1) - sign * REACH
}

fn encode_offset(offset: i32) -> u32 {
    let field = |lowest: u32, width: u32| offset.cast_unsigned() >> lowest & ((1 << width) - 1);
    let sign = u32::from(offset < 0);
    let high = field(22, 2) ^ if sign == 0 { 0b11 } else { 0 };
    sign << SIGN_BIT | field(12, 10) << 16 | (high >> 1) << J1_BIT | (high & 1) << J2_BIT | field(1, 11)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Offsets, and what LLVM's assembler makes of them.
    const CALLS: [(i32, [u8; 4]); 3] = [
        (0, [0x00, 0xf0, 0x00, 0xf8]),
        (0x12_3456, [0x23, 0xf1, 0x2b, 0xfa]),
        (-0x92_3456, [0xdc, 0xf6, 0xd5, 0xdd]),
    ];
    const JUMPS: [(i32, [u8; 4]); 3] = [
        (REACH - 2, [0xff, 0xf3, 0xff, 0x97]),
        (-REACH, [0x00, 0xf4, 0x00, 0x90]),
        (0x40_0000, [0x00, 0xf0, 0x00, 0xb0]),
    ];

    #[test]
    fn a_moved_branch_is_encoded_as_the_assembler_would() {
        for branches in [CALLS, JUMPS] {
            for (from, before) in branches {
                for (to, after) in branches {
                    let moved = move_branch_target(u32::from_le_bytes(before), to - from).unwrap();
                    assert_eq!(moved.to_le_bytes(), after, "from {from} to {to}");
                }
            }
        }
    }

    #[test]
    fn a_branch_cannot_be_moved_out_of_reach() {
        let [furthest_on, furthest_back, _] = JUMPS.map(|(_, bytes)| u32::from_le_bytes(bytes));
        assert!(move_branch_target(furthest_on, 2).is_err());
        assert!(move_branch_target(furthest_back, -2).is_err());
    }
}
