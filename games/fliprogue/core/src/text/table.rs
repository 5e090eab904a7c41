//! Many texts kept as one string. Each then costs the device a byte more than its
//! letters, where a `&str` of its own would cost eight.
//!
//! Invariant: a table with too many texts or too few does not compile.

/// Follows each text. The macros spell it out, as `concat!` takes only literals.
pub const END: u8 = b'\0';

/// A table of `COUNT` texts, made by [`texts`].
#[derive(Clone, Copy)]
pub struct Texts<const COUNT: usize>(&'static str);

impl<const COUNT: usize> Texts<COUNT> {
    pub const fn new(joined: &'static str, _each: [&str; COUNT]) -> Self {
        assert!(COUNT <= u8::MAX as usize, "a text's index is a byte");
        Self(joined)
    }

    pub const fn joined(self) -> &'static str {
        self.0
    }

    pub fn get(self, index: usize) -> &'static str {
        nth(self.0, index as u8)
    }
}

/// A table of `COUNT` pairs of texts, made by [`pairs`].
pub struct Pairs<const COUNT: usize>(pub Texts<COUNT>, pub Texts<COUNT>);

macro_rules! texts {
    ($($text:literal),* $(,)?) => {
        $crate::text::table::Texts::new(concat!($($text, "\0"),*), [$($text),*])
    };
}

macro_rules! pairs {
    ($(($first:literal, $second:literal)),* $(,)?) => {
        $crate::text::table::Pairs(
            $crate::text::table::texts![$($first),*],
            $crate::text::table::texts![$($second),*],
        )
    };
}

/// Means the same as the `match` within it, whose arms are all texts.
/// A `compressed match` gives a compressed table and the index in it; so do tagged texts, after the tag.
macro_rules! packed {
    (match $value:tt { $($pattern:pat $(if $guard:expr)? => $text:literal,)* }) => {{
        const JOINED: &str = concat!($($text, "\0"),*);
        let index = match $value {
            $($pattern $(if $guard)? => const { $crate::text::table::position(JOINED, $text) },)*
        };
        $crate::text::table::nth(JOINED, index)
    }};
    (compressed match $value:tt { $($pattern:pat $(if $guard:expr)? => $text:literal,)* }) => {{
        let ((), table, index) = packed!(match $value { $($pattern $(if $guard)? => ((), $text),)* });
        (table, index)
    }};
    (match $value:tt { $($pattern:pat $(if $guard:expr)? => ($tag:expr, $text:literal),)* }) => {{
        const JOINED: &str = concat!($($text, "\0"),*);
        // An arm is known by its pattern, as two may have the same text and different tags.
        const ARMS: &str = concat!($(stringify!($pattern $($guard)?), "\0"),*);
        let index = match $value {
            $($pattern $(if $guard)? => const {
                $crate::text::table::position(ARMS, stringify!($pattern $($guard)?))
            },)*
        };
        (const { &[$($tag),*] }[usize::from(index)], $crate::text::compressed::compress!(&[JOINED]), index)
    }};
}

pub(crate) use {packed, pairs, texts};

/// As `split` and `nth`, in far less code. Empty past the last text.
/// The index is a byte, so that the tables which a `match` compiles to are bytes too.
pub fn nth(joined: &str, index: u8) -> &str {
    let (mut start, mut passed) = (0, 0);
    for (at, byte) in joined.bytes().enumerate() {
        if byte == END {
            if passed == index {
                return joined.get(start..at).unwrap_or("");
            }
            (start, passed) = (at + 1, passed + 1);
        }
    }
    ""
}

/// The index at which [`nth`] finds `text`. It is worked out while compiling.
pub const fn position(joined: &str, text: &str) -> u8 {
    let (joined, text) = (joined.as_bytes(), text.as_bytes());
    let (mut start, mut index) = (0, 0);
    loop {
        let (mut length, mut is_same) = (0, true);
        while joined[start + length] != END {
            is_same &= length < text.len() && joined[start + length] == text[length];
            length += 1;
        }
        if is_same && length == text.len() {
            return index;
        }
        (start, index) = (start + length + 1, index + 1);
    }
}
