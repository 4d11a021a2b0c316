//! The stored forms that are not simply derived: two that are checked, and a game's default options,
//! which are spelled as `/play` spells them.

use std::collections::BTreeMap;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::session::Session;
use crate::setup::{DefaultOption, Defaults};
use crate::tournament::Tournament;

impl Serialize for Session {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, to)
    }
}

impl<'de> Deserialize<'de> for Session {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        metrics::counter!("hivewatch_games_replayed_total").increment(1);
        let session = Some(Self::deserialize(from)?).filter(Self::is_consistent);
        session.ok_or_else(|| Error::custom("a session's seats are not its game's"))
    }
}

impl Serialize for Tournament {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, to)
    }
}

impl<'de> Deserialize<'de> for Tournament {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let tournament = Some(Self::deserialize(from)?).filter(Self::is_consistent);
        tournament.ok_or_else(|| Error::custom("a tournament pairs someone who is not in it"))
    }
}

#[derive(Serialize, Deserialize)]
struct Named {
    option: String,
    value: String,
}

fn read_option<E: Error>(option: &str, value: &str) -> Result<DefaultOption, E> {
    DefaultOption::read(option, value)
        .ok_or_else(|| E::custom(format!("{option} cannot be {value}")))
}

impl Serialize for DefaultOption {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let (option, value) = self.name_and_value();
        Named { option: option.into(), value }.serialize(to)
    }
}

impl<'de> Deserialize<'de> for DefaultOption {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let Named { option, value } = Named::deserialize(from)?;
        read_option(&option, &value)
    }
}

impl Serialize for Defaults {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_map(self.options().map(DefaultOption::name_and_value))
    }
}

impl<'de> Deserialize<'de> for Defaults {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let mut defaults = Self::default();
        for (option, value) in BTreeMap::<String, String>::deserialize(from)? {
            defaults.set(read_option(&option, &value)?);
        }
        Ok(defaults)
    }
}
