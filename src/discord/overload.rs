//! Noticing close code 4011, by which Discord says that the bot needs more shards.
//!
//! serenity only logs it, and then identifies again until Discord resets the token. So its log is where
//! to learn of it.

use std::fmt::Debug;

use tokio::sync::Notify;
use tracing::field::Field;
use tracing::{Event, Level, Subscriber};
use tracing_subscriber::layer::{Context, Layer};

static OVERLOADED: Notify = Notify::const_new();

/// It must be among the process's log layers.
pub struct OverloadWatch;

impl<S: Subscriber> Layer<S> for OverloadWatch {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        let metadata = event.metadata();
        if *metadata.level() == Level::ERROR && metadata.target().starts_with("serenity::gateway") {
            event.record(&mut |_: &Field, value: &dyn Debug| {
                if format!("{value:?}").contains("OverloadedShard") {
                    OVERLOADED.notify_one();
                }
            });
        }
    }
}

/// Waits until Discord has closed a shard for having too many servers.
pub async fn overloaded() {
    OVERLOADED.notified().await;
}
