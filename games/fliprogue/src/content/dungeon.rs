//! How floors are laid out and stocked.
