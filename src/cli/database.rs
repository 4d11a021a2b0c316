//! `hivewatch backup` and `hivewatch copy-database`.

use std::path::Path;

use anyhow::{anyhow, ensure};

use crate::config::Config;
use crate::store;

/// The copy takes its name only once it is whole and on the disk, and never replaces a file.
#[tokio::main(flavor = "current_thread")]
pub async fn back_up(config: &Config, file: &Path) -> anyhow::Result<()> {
    ensure!(!file.exists(), "{} already exists. Choose a new name", file.display());
    let cannot_write = |error: std::io::Error| anyhow!("cannot write {}: {error}", file.display());
    let folder = std::path::absolute(file).map_err(cannot_write)?.with_file_name("");
    let copy = tempfile::NamedTempFile::new_in(folder).map_err(cannot_write)?;
    store::back_up(&config.database_url, &copy.path().to_string_lossy()).await?;
    copy.as_file().sync_all().map_err(cannot_write)?;
    copy.persist_noclobber(file).map_err(|failure| cannot_write(failure.error))?;
    println!("Backed up to {}.", file.display());
    Ok(())
}

#[tokio::main(flavor = "current_thread")]
pub async fn copy(config: &Config, to: &str) -> anyhow::Result<()> {
    let rows = store::copy_to_postgres(&config.database_url, to).await?;
    println!("Copied {rows} rows. Set DATABASE_URL to the PostgreSQL address, and start the bot.");
    Ok(())
}
