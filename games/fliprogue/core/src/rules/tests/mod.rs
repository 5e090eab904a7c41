//! Each rule, in a situation that holds nothing else.

mod creatures;
mod things;
