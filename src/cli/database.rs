//! `hivewatch backup`, `copy-database` and `forget`.

use std::path::Path;
use std::sync::Arc;

use anyhow::{anyhow, bail, ensure};

use crate::config::Config;
use crate::host::Host;
use crate::host::people::{self, Erasure};
use crate::ids::UserId;
use crate::store::{self, Inspection, Store};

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

/// What follows on Discord, such as the results of their games, is left for the bot to post.
#[tokio::main(flavor = "current_thread")]
pub async fn forget(config: &Config, user: UserId) -> anyhow::Result<()> {
    match Store::inspect(&config.database_url).await? {
        Inspection::Current => {}
        Inspection::Older(_) => bail!(store::Error::NotUpgraded),
        Inspection::NoFile | Inspection::Empty => {
            bail!(
                "there is no hivewatch database here. Run this in the bot's folder, or set DATABASE_URL"
            )
        }
    }
    let store = Store::connect(&config.database_url).await?;
    let host = Host::new(store, config.host_settings(), Arc::new(jiff::Timestamp::now));
    let erasure = people::forget_by_id(&host, user).await;
    host.store().close().await;
    match erasure? {
        None => println!("Nothing is stored of anyone with the id {user}."),
        Some(Erasure::Done) => println!("Erased {user} from every server."),
        Some(Erasure::Begun) => {
            println!("Erasing {user} has begun. The bot will finish it when it runs.")
        }
    }
    Ok(())
}
