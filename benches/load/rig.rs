//! A fresh bot, and ways to watch it.

use std::path::Path;
use std::time::{Duration, Instant};

use crate::fake::{Bot, Discord, Home, Posted, World};
use crate::stored::Position;

/// Times are taken by the fake as things happen, so looking this seldom does not add to them.
const LOOK_EVERY: Duration = Duration::from_millis(25);

pub struct Rig {
    pub discord: Discord,
    bot: Bot,
    home: Home,
}

/// A typed move that has been sent.
pub struct SentMove {
    pub channel: u64,
    pub player: u64,
    pub at: Instant,
    /// How many messages there were before it, in all channels.
    earlier_messages: usize,
}

impl SentMove {
    /// The public boards that have appeared in its channel since, by whatever route.
    pub fn boards<'a>(&self, world: &'a World) -> impl Iterator<Item = &'a Posted> {
        boards_in(&world.messages[self.earlier_messages..], self.channel)
    }
}

pub fn boards_in(messages: &[Posted], channel: u64) -> impl Iterator<Item = &Posted> {
    messages.iter().filter(move |message| {
        message.channel == channel && !message.private && message.file.is_some()
    })
}

impl Rig {
    /// Starts the bot against a Discord that answers at once.
    pub async fn start(binary: &Path, home: Home) -> Self {
        let discord = Discord::start().await;
        discord.world().forget_pictures = true;
        let binary = binary.canonicalize().expect("the binary exists");
        let bot = Bot::start(&home, home.command_for(binary.to_str().unwrap(), &discord)).await;
        Self { discord, bot, home }
    }

    pub fn folder(&self) -> &Path {
        self.home.path()
    }

    /// Types the next move of the stored game with this `index`, which is a copy of one of `positions`.
    pub fn type_move(&self, positions: &[Position], index: u64) -> SentMove {
        let position = &positions[index as usize % positions.len()];
        let (player, command) = position.next_move(&self.discord, index);
        let earlier_messages = self.discord.world().messages.len();
        let at = Instant::now();
        player.send(&command);
        SentMove { channel: player.channel, player: player.id, at, earlier_messages }
    }

    /// What `check` gives, unless it has given nothing by the `deadline`. It is not woken by every
    /// request, as [`Discord::within`] is, so hundreds can wait at once.
    pub async fn wait<T>(
        &self,
        deadline: Instant,
        check: impl Fn(&World) -> Option<T>,
    ) -> Option<T> {
        loop {
            let found = check(&self.discord.world());
            if found.is_some() || Instant::now() >= deadline {
                return found;
            }
            tokio::time::sleep(LOOK_EVERY).await;
        }
    }

    /// The time from a move to the board with the computer's reply, which is the first to notify the player.
    pub async fn reply_time(&self, sent: &SentMove, deadline: Instant) -> Option<Duration> {
        let reply = |world: &World| {
            let board = sent.boards(world).find(|board| board.notified.contains(&sent.player))?;
            Some(board.at - sent.at)
        };
        self.wait(deadline, reply).await
    }

    pub fn resident_megabytes(&self) -> f64 {
        self.megabytes("VmRSS:")
    }

    pub fn peak_megabytes(&self) -> f64 {
        self.megabytes("VmHWM:")
    }

    fn megabytes(&self, field: &str) -> f64 {
        let path = format!("/proc/{}/status", self.bot.0.id().unwrap());
        let status = std::fs::read_to_string(path).unwrap();
        let Some((_, rest)) = status.split_once(field) else {
            panic!("the bot has died: {}", self.home.log());
        };
        let kilobytes: f64 = rest.split_whitespace().next().unwrap().parse().unwrap();
        kilobytes / 1024.0
    }

    /// Says whether the bot kept Discord's rules, and prints the first few that it broke.
    pub fn kept_the_rules(&self) -> bool {
        let world = self.discord.world();
        for violation in world.violations.iter().take(5) {
            println!("  violation, one of {}: {violation}", world.violations.len());
        }
        world.violations.is_empty()
    }
}
