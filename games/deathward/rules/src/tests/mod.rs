//! Each rule, in a situation that holds nothing else.

mod fighting;
mod place;
