//! How floors are cut, and what is dealt onto them.
