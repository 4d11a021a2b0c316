//! The bot's processes, and all that can be done to them.

use std::ops::Range;
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use rand::prelude::*;
use tokio::time::sleep;

use super::witness::Witness;
use crate::database;
use crate::fake::{Bot, Breakage, Discord, GatewayMode, Home, SERVER, World};

const CONFIG: &str = "request_timeout_seconds = 1\n[limits]\nnew_games_per_hour = 10000";
/// An answer that hangs is given up after two time-outs.
const BREAKAGE_LASTS: Duration = Duration::from_secs(4);
/// For how long the bot or the fake may be kept from running.
const LONGEST_STALL: Duration = Duration::from_millis(250);
const OTHERS_LAST: Duration = Duration::from_millis(1_500);
/// How long the bot may take to see a request arrive, or a write from just before a breakage succeed.
const IN_FLIGHT: SignedDuration = SignedDuration::from_millis(750);

/// Each is on another shard of two.
pub const SERVERS: [u64; 2] = [SERVER, SERVER + (1 << 22)];

#[derive(Clone, Copy, Debug)]
pub enum Failure {
    /// Of the process that has this server.
    Kill(u64),
    Rest(Breakage),
    Gateway(GatewayMode),
    Unavailable(u64),
    LockedDatabase,
}

pub struct Havoc {
    pub discord: Discord,
    /// One for both servers, or one for each.
    pub processes: Vec<(Home, Bot)>,
    /// In each server, one who tries to play during each breakage.
    pub trying: Vec<Witness>,
    /// In each server, one who never does.
    pub idle: Vec<Witness>,
    /// The ids that Discord gave out around each.
    pub kills: Vec<Range<u64>>,
}

async fn lasting(time: Duration) -> Range<Timestamp> {
    let began = Timestamp::now();
    sleep(time).await;
    began..Timestamp::now()
}

async fn is_answered(discord: &Discord, interaction: u64, patience: Duration) -> bool {
    let answer = |world: &World| world.interactions[&interaction].answer.as_ref().map(drop);
    discord.within(patience, answer).await.is_some()
}

impl Havoc {
    pub async fn start(count: usize) -> Self {
        let discord = Discord::start().await;
        {
            let mut world = discord.world();
            world.other_servers.push(SERVERS[1]);
            world.forget_pictures = true;
            world.heartbeat_interval = 3_000;
            world.longest_stall = LONGEST_STALL;
            // A long run starts more often than Discord allows in a day.
            world.identifies_left = 1_000_000;
        }
        let mut processes: Vec<(Home, Bot)> = vec![];
        for shard in 0..count {
            let shards = format!("[shards]\ntotal = {count}\nfirst = {shard}\nlast = {shard}");
            let mut home = Home::new(&format!("{CONFIG}\n{shards}")).await;
            if let Some((first, _)) = processes.first() {
                home.database_url.clone_from(&first.database_url);
            }
            let bot = Bot::start(&home, home.command(&discord)).await;
            processes.push((home, bot));
        }
        let (mut trying, mut idle) = (vec![], vec![]);
        for (server, channel) in SERVERS.into_iter().zip([100, 200]) {
            trying.push(Witness::new(&discord, server, channel).await);
            idle.push(Witness::new(&discord, server, channel + 1).await);
        }
        Self { discord, processes, trying, idle, kills: vec![] }
    }

    pub fn database_url(&self) -> &str {
        &self.processes[0].0.database_url
    }

    /// Anything but a kill.
    pub fn draw(&self, rng: &mut impl Rng) -> Failure {
        let victim = &self.trying.choose(rng).unwrap().player;
        match rng.random_range(0..10) {
            0 => Failure::LockedDatabase,
            1 => Failure::Unavailable(victim.server),
            2..=4 => Failure::Gateway(GatewayMode::random(rng)),
            _ => Failure::Rest(Breakage::random(rng, victim.server, victim.channel)),
        }
    }

    /// Makes something fail for a while, and notes whom that kept from moving.
    pub async fn inflict(&mut self, failure: Failure) {
        let discord = self.discord.clone();
        match failure {
            Failure::Kill(server) => self.kill(server).await,
            Failure::Rest(breakage) => self.break_rest(breakage).await,
            Failure::Gateway(mode) => {
                discord.set_gateway(mode);
                let time = lasting(OTHERS_LAST).await;
                discord.set_gateway(GatewayMode::Up);
                // A frame that was already on its way is a sign of life when it is read.
                let time = time.start + LONGEST_STALL..time.end;
                self.keep_out(&time, failure, |_| true);
                self.until_connected().await;
                // The back-off would otherwise grow from one of these to the next.
                for &server in &SERVERS[..self.processes.len()] {
                    self.kill(server).await;
                }
            }
            Failure::Unavailable(server) => {
                let noted =
                    self.processes[self.process_of(server)].0.logs_again("a server is unavailable");
                discord.set_server_available(server, false);
                noted.await;
                let time = lasting(OTHERS_LAST).await;
                discord.set_server_available(server, true);
                self.keep_out(&time, failure, |other| other == server);
            }
            // A move that waits for a lock counts from its arrival, so nobody is kept out.
            Failure::LockedDatabase => {
                let _lock = database::lock(self.database_url()).await;
                sleep(OTHERS_LAST).await;
            }
        }
    }

    pub async fn until_connected(&self) {
        let is_up = |world: &World| SERVERS.iter().all(|&server| world.is_connected(server));
        self.discord.until("the gateway", |world| is_up(world).then_some(())).await;
    }

    async fn kill(&mut self, server: u64) {
        let before = self.discord.world().new_id();
        let (index, count) = (self.process_of(server), self.processes.len());
        let (home, bot) = &mut self.processes[index];
        bot.kill().await;
        // A new process cannot know of the last one's requests in its last second, nor of its identify.
        let time = lasting(Duration::from_millis(200)).await;
        self.discord.world().last_identifies.remove(&format!("[{index},{count}]"));
        *bot = Bot::start(home, home.command(&self.discord)).await;
        self.kills.push(before..self.discord.world().new_id());
        self.keep_out(&time, Failure::Kill(server), |other| count == 1 || other == server);
    }

    async fn break_rest(&mut self, breakage: Breakage) {
        let discord = self.discord.clone();
        // A failure is dated from the last write that worked, and an old one would cover for anything.
        self.until_answered().await;
        discord.world().breakage = Some(breakage);
        let asked: Vec<_> = self.trying.iter().map(Witness::ask).collect();
        let time = lasting(BREAKAGE_LASTS).await;
        discord.world().breakage = None;
        // An answer ends a hold, which would otherwise hide a fault in what comes next.
        self.until_answered().await;
        let why = format!("{breakage:?}");
        for (witness, id) in self.trying.iter_mut().zip(asked) {
            // An answer that is only slow keeps nobody out, since a move counts from its arrival.
            if !is_answered(&discord, id, Duration::from_millis(200)).await {
                witness.kept_out.push((time.start + IN_FLIGHT..time.end, why.clone()));
            }
        }
        for witness in self.idle.iter_mut().filter(|_| breakage.stops_every_write()) {
            witness.kept_out.push((time.start + IN_FLIGHT..time.end, why.clone()));
        }
    }

    async fn until_answered(&self) {
        for witness in &self.trying {
            while !is_answered(&self.discord, witness.ask(), BREAKAGE_LASTS).await {}
        }
        // Long enough for the bot to have noted it.
        sleep(Duration::from_millis(300)).await;
    }

    fn keep_out(&mut self, time: &Range<Timestamp>, why: Failure, is_hit: impl Fn(u64) -> bool) {
        for witness in self.trying.iter_mut().chain(&mut self.idle) {
            if is_hit(witness.player.server) {
                witness.kept_out.push((time.clone(), format!("{why:?}")));
            }
        }
    }

    fn process_of(&self, server: u64) -> usize {
        (server >> 22) as usize % self.processes.len()
    }
}

/// A run that fails leaves its logs and its database to be looked into.
impl Drop for Havoc {
    fn drop(&mut self) {
        for (home, _) in self.processes.iter_mut().filter(|_| std::thread::panicking()) {
            eprintln!("kept {}", home.keep().display());
        }
    }
}
