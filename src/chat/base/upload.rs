//! Files that come with commands.

/// In bytes. A real game is a few thousand.
pub const LARGEST_UPLOAD: usize = 1 << 20;

#[derive(Clone, Debug)]
pub enum Upload {
    /// It has yet to be fetched from this address, or could not be.
    At(String),
    Received(Vec<u8>),
    TooLarge,
}
