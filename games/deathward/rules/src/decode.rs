//! What minicbor's derives need help with.

use minicbor::decode::{Decode, Decoder, Error};

/// For every field that only Wild uses. Left out at its default, it changes no Classic save or digest.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// For every optional or skipped field that holds an enum at any depth. The derives take an unknown
/// variant there for `None`, so a save that names an unknown item would open without its corpse.
pub fn strict<'b, C, T: Decode<'b, C>>(decoder: &mut Decoder<'b>, context: &mut C) -> Result<T, Error> {
    T::decode(decoder, context)
        .map_err(|error| if error.is_unknown_variant() { Error::message(error) } else { error })
}
