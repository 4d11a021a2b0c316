//! A stand-in for Discord on loopback: the gateway, and the REST routes that the bot uses.
//!
//! It refuses what Discord would refuse, notes each such request as a violation, and works out who
//! would really be notified by each message.

#![allow(dead_code, reason = "the tests and each benchmark use a part of it")]

mod application;
mod bot;
mod breakage;
mod gateway;
mod limits;
mod player;
mod rest;
mod slow;
mod world;

use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use axum::Router;
use axum::routing::get;
use axum::serve::ListenerExt;
use tokio::net::TcpListener;
use tokio::sync::watch;

pub use bot::{Bot, Home};
pub use player::Player;
pub use world::{Fault, Posted, World};
#[allow(unused_imports, reason = "the tests and each benchmark use a part of it")]
pub use {
    breakage::{Breakage, Reach},
    gateway::{End, GatewayMode, Step},
    player::CREATE_PUBLIC_THREADS,
};

pub const TOKEN: &str = "fake.bot-token.never-logged";
pub const APPLICATION: u64 = 4242;
pub const SERVER: u64 = 1 << 23;
/// Only ever reached by a test that is about to fail.
const PATIENCE: Duration = Duration::from_secs(60);

/// Waits for something that the fake is not told of, by looking until `check` gives it.
pub async fn eventually<T>(what: &str, mut check: impl AsyncFnMut() -> Option<T>) -> T {
    let mut looks = tokio::time::interval(Duration::from_millis(5));
    let looking = async {
        loop {
            looks.tick().await;
            if let Some(found) = check().await {
                return found;
            }
        }
    };
    let found = tokio::time::timeout(PATIENCE, looking).await;
    found.unwrap_or_else(|_| panic!("gave up waiting for {what}"))
}

#[derive(Clone)]
pub struct Discord {
    pub url: String,
    world: Arc<Mutex<World>>,
    changes: watch::Sender<()>,
}

impl Discord {
    pub async fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let world = World { url: url.clone(), ..World::default() };
        let discord =
            Self { url, world: Arc::new(Mutex::new(world)), changes: watch::Sender::new(()) };
        let routes = Router::new()
            .route("/gateway", get(gateway::connect))
            .fallback(rest::handle)
            .with_state(discord.clone());
        let listener = listener.tap_io(|stream| stream.set_nodelay(true).unwrap());
        tokio::spawn(async { axum::serve(listener, routes).await });
        discord
    }

    pub fn world(&self) -> MutexGuard<'_, World> {
        self.world.lock().unwrap()
    }

    fn change<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        let result = change(&mut self.world());
        self.changes.send_replace(());
        result
    }

    /// Waits for `check` to give something, for at most `patience`.
    pub async fn within<T>(
        &self,
        patience: Duration,
        check: impl Fn(&World) -> Option<T>,
    ) -> Option<T> {
        let mut changes = self.changes.subscribe();
        let wait = async {
            loop {
                if let Some(found) = check(&self.world()) {
                    return found;
                }
                changes.changed().await.unwrap();
            }
        };
        tokio::time::timeout(patience, wait).await.ok()
    }

    /// Waits for `check` to give something, and fails the test at a violation or if it never does.
    pub async fn until<T>(&self, what: &str, check: impl Fn(&World) -> Option<T>) -> T {
        let found = self
            .within(PATIENCE, |world| {
                check(world).map(Some).or((!world.violations.is_empty()).then_some(None))
            })
            .await;
        let world = self.world();
        assert_eq!(world.violations, [""; 0]);
        let last: Vec<_> =
            world.messages.iter().rev().take(3).map(|message| &message.content).collect();
        found.flatten().unwrap_or_else(|| {
            panic!("gave up waiting for {what}; the latest messages are {last:#?}")
        })
    }

    /// The public message in `channel` that has `index` before it.
    pub async fn nth_in(&self, channel: u64, index: usize) -> Posted {
        self.until("a public message", |world| world.public_in(channel).nth(index).cloned()).await
    }

    /// The first public message in `channel` that contains `text`.
    pub async fn saying(&self, channel: u64, text: &str) -> Posted {
        self.until(text, |world| {
            world.public_in(channel).find(|message| message.content.contains(text)).cloned()
        })
        .await
    }

    pub fn count_in(&self, channel: u64) -> usize {
        self.world().public_in(channel).count()
    }
}
