//! Reading the games in a file, for the commands that take one.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::rules::Game;
use crate::rules::record::{self, Details};

const LARGEST_FILE: u64 = 64 << 20;

/// Gives each game in the file in turn, or why it or the file is refused.
pub fn for_each(
    path: &Path,
    mut each: impl FnMut(Result<(Game, Details), String>) -> io::Result<()>,
) -> io::Result<()> {
    match read(path) {
        Err(error) => each(Err(format!("cannot read {}: {error}", path.display()))),
        Ok(bytes) => record::read_with_details(&record::decode(&bytes))
            .try_for_each(|game| each(game.map_err(|error| error.to_string()))),
    }
}

/// Reads a file, or standard input for `-`, unless it is too large.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    let too_large = || io::Error::other("it is larger than 64 MB; split it");
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else if path.metadata()?.len() > LARGEST_FILE {
        return Err(too_large());
    } else {
        Box::new(File::open(path)?)
    };
    // A pipe or a device has no length to ask for, so the read is limited too.
    let mut bytes = vec![];
    source.take(LARGEST_FILE + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > LARGEST_FILE {
        return Err(too_large());
    }
    Ok(bytes)
}
