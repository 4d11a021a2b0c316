//! Reading a command's options. Each method gives none for an option that was left out.

use super::invocation::{Invocation, Value};
use super::problem::{Problem, Result};
use crate::chat::base::text::quote;
use crate::chat::base::{Upload, say, times};
use crate::ids::{GameId, Language, Member};
use crate::session::{Clock, ClockError};

#[derive(Clone, Copy)]
pub struct Given<'a> {
    pub invocation: &'a Invocation,
    /// The asker's, in which a mistake is explained.
    pub language: Language,
}

/// A value that any client sends which keeps to the commands as they are registered.
pub fn offered<T>(value: Option<T>) -> Result<T> {
    value.ok_or(Problem::Unknown)
}

pub fn person(language: Language, value: &Value) -> Result<&Member> {
    match value {
        Value::Person(member) => Ok(member),
        _ => Err(say!(language, "player-is-bot").into()),
    }
}

impl<'a> Given<'a> {
    pub fn get(self, name: &str) -> Option<&'a Value> {
        self.invocation.options.iter().find(|(option, _)| option == name).map(|(_, value)| value)
    }

    pub fn text(self, name: &str) -> Option<&'a str> {
        if let Value::Text(text) = self.get(name)? { Some(text) } else { None }
    }

    pub fn file(self, name: &str) -> Option<Upload> {
        if let Value::File(upload) = self.get(name)? { Some(upload.clone()) } else { None }
    }

    pub fn flag(self, name: &str) -> Option<bool> {
        if let Value::Flag(flag) = self.get(name)? { Some(*flag) } else { None }
    }

    pub fn integer<T: TryFrom<i64>>(self, name: &str) -> Result<Option<T>> {
        let Some(&Value::Integer(integer)) = self.get(name) else { return Ok(None) };
        offered(integer.try_into().ok()).map(Some)
    }

    /// An option with fixed choices.
    pub fn choice<T>(self, name: &str, read: impl Fn(&str) -> Option<T>) -> Result<Option<T>> {
        self.text(name).map(|value| offered(read(value))).transpose()
    }

    pub fn clock(self) -> Result<Option<Clock>> {
        let Some(typed) = self.text("clock") else { return Ok(None) };
        let explain = |error| match error {
            ClockError::Unreadable => say!(self.language, "clock-unreadable", text = quote(typed)),
            ClockError::OutOfRange => say!(self.language, "clock-out-of-range"),
        };
        Ok(Some(times::read_clock(typed).map_err(explain)?))
    }

    pub fn player(self) -> Result<Option<&'a Member>> {
        self.get("player").map(|value| person(self.language, value)).transpose()
    }

    pub fn game_number(self) -> Result<Option<GameId>> {
        Ok(self.integer("number")?.map(GameId))
    }

    pub fn number_or_record(self) -> Result<(Option<GameId>, Option<Upload>)> {
        match (self.game_number()?, self.file("record")) {
            (Some(_), Some(_)) => Err(say!(self.language, "explore-which").into()),
            one => Ok(one),
        }
    }
}
