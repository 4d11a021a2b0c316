//! A part of REST that fails, while the rest works.

use rand::prelude::*;

use super::{Fault, World};

#[derive(Clone, Copy, Debug)]
pub struct Breakage {
    pub methods: &'static [&'static str],
    /// The first parts of the paths.
    pub routes: &'static [&'static str],
    pub reach: Reach,
    pub fault: Fault,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reach {
    Everywhere,
    Server(u64),
    Channel(u64),
}

const METHODS: &[&str] = &["GET", "POST", "PATCH", "PUT", "DELETE"];
const WRITES: &[&str] = METHODS.split_at(1).1;
const ROUTES: &[&str] =
    &["channels", "interactions", "webhooks", "users", "gateway", "applications"];

impl Fault {
    /// Any way to refuse, hang or limit that is worth another try.
    pub fn random(rng: &mut impl Rng) -> Self {
        let faults = [
            Self::Error(500, 0),
            Self::Error(503, 0),
            Self::Html(502),
            Self::Hang { carried_out: true },
            Self::Hang { carried_out: false },
            Self::RateLimit(0.05),
            Self::RateLimit(0.2),
        ];
        *faults.choose(rng).unwrap()
    }
}

impl Breakage {
    pub const ALL: Self = Self { methods: METHODS, ..Self::WRITES };
    pub const WRITES: Self = Self {
        methods: WRITES,
        routes: ROUTES,
        reach: Reach::Everywhere,
        fault: Fault::Error(503, 0),
    };

    pub fn random(rng: &mut impl Rng, server: u64, channel: u64) -> Self {
        let methods = [METHODS, WRITES, WRITES, &["GET"], &["POST"], &["PATCH"]];
        let routes = [
            ROUTES,
            ROUTES,
            &["channels"],
            &["interactions"],
            &["webhooks"],
            &["interactions", "webhooks"],
        ];
        let reaches = [Reach::Everywhere, Reach::Server(server), Reach::Channel(channel)];
        Self {
            methods: methods.choose(rng).unwrap(),
            routes: routes.choose(rng).unwrap(),
            reach: *reaches.choose(rng).unwrap(),
            // Or the whole bot is shut out.
            fault: if rng.random_bool(0.1) { Fault::Html(429) } else { Fault::random(rng) },
        }
    }

    pub fn stops_every_write(&self) -> bool {
        self.methods.len() >= WRITES.len()
            && self.routes == ROUTES
            && self.reach == Reach::Everywhere
    }
}

impl World {
    /// What the present breakage does to a request, given its method and the parts of its path.
    pub(super) fn broken(&self, route: &[&str]) -> Option<Fault> {
        let Breakage { methods, routes, reach, fault } = self.breakage?;
        let channel = self.channel_of(route);
        let is_within = match reach {
            Reach::Everywhere => true,
            Reach::Server(server) => {
                channel.and_then(|channel| self.server_of(channel)) == Some(server)
            }
            Reach::Channel(broken) => channel == Some(broken),
        };
        (is_within && methods.contains(&route[0]) && routes.contains(&route[1])).then_some(fault)
    }

    fn channel_of(&self, route: &[&str]) -> Option<u64> {
        match route {
            [_, "channels", channel, ..] => channel.parse().ok(),
            [_, "interactions" | "webhooks", _, token, ..] => {
                Some(self.interactions[&super::rest::interaction_of(token)].channel)
            }
            _ => None,
        }
    }
}
