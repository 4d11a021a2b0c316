//! Results, and the ratings that follow from them.

mod ratings;
mod results;

pub use ratings::{Generation, Listing, Ratings};
pub use results::{Entry, Sequence};
