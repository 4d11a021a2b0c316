//! Results and starts, and the ratings that follow from them.

mod climbs;
mod ratings;
mod results;
mod starts;

pub use ratings::{Generation, Listing, Ratings};
pub use results::{Entry, Sequence};
pub use starts::{Import, StoredStart};
