//! Stricter decoding than minicbor's derives give.

use minicbor::decode::{Decode, Decoder, Error};

/// For every stored `Option` field that holds an enum at any depth. The derives take an unknown
/// variant there for `None`, so a save that names an unknown item would open without its corpse.
pub fn strict<'b, C, T: Decode<'b, C>>(decoder: &mut Decoder<'b>, context: &mut C) -> Result<T, Error> {
    T::decode(decoder, context)
        .map_err(|error| if error.is_unknown_variant() { Error::message(error) } else { error })
}
