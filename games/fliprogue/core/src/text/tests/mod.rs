mod figures;
mod fit;
pub mod samples;
mod tables;
mod wording;
