//! Each rule, in a situation that holds nothing else.

mod decoding;
mod fighting;
mod place;
