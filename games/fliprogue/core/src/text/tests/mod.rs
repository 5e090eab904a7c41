mod figures;
mod fit;
mod samples;
mod tables;
mod wording;
