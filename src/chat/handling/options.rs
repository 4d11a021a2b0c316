//! What a command's option takes, and the options that several features have.
//!
//! Names and choices' values are the public interface. Their translations are in `commands.ftl`.

use std::ops::RangeInclusive;

use futures_util::FutureExt;
use futures_util::future::{BoxFuture, ok};

use super::context::Context;
use super::given::Given;
use super::problem::Result;
use crate::chat::base::{Choice, times};
use crate::rules::Kind;
use crate::setup::{OPENINGS, opening_value};

/// Makes suggestions, from what has been typed for one option and what is given for all.
type Suggest =
    for<'a> fn(&'a Context<'a>, &'a str, Given<'a>) -> BoxFuture<'a, Result<Vec<Choice>>>;

#[derive(Clone, Copy, Debug)]
pub struct OptionSpec {
    pub name: &'static str,
    pub takes: Takes,
    pub required: bool,
    /// The most characters that it takes, if it is text.
    pub longest: u16,
    pub(in crate::chat) suggest: Option<Suggest>,
}

#[derive(Clone, Copy, Debug)]
pub enum Takes {
    Text,
    OneOf(fn() -> Vec<&'static str>),
    Integer { min: u32, max: u32 },
    Flag,
    Person,
    Role,
    File,
}

impl OptionSpec {
    pub(in crate::chat) const fn suggesting(self, suggest: Suggest) -> Self {
        Self { suggest: Some(suggest), ..self }
    }

    /// Whether the bot makes suggestions while it is typed.
    pub fn has_suggestions(&self) -> bool {
        self.suggest.is_some()
    }
}

pub const fn optional(name: &'static str, takes: Takes) -> OptionSpec {
    OptionSpec { name, takes, required: false, longest: 100, suggest: None }
}

pub const fn required(name: &'static str, takes: Takes) -> OptionSpec {
    OptionSpec { required: true, ..optional(name, takes) }
}

pub fn within<T: Copy + TryInto<u32>>(range: RangeInclusive<T>) -> Takes {
    let limit = |&limit: &T| limit.try_into().unwrap_or(u32::MAX);
    Takes::Integer { min: limit(range.start()), max: limit(range.end()) }
}

pub const GAME: Takes = Takes::OneOf(|| Kind::ALL.iter().map(|kind| kind.key()).collect());
pub const EXPANSION_VALUES: [&str; 8] = ["none", "M", "L", "P", "ML", "MP", "LP", "MLP"];
pub const EXPANSIONS: Takes = Takes::OneOf(|| EXPANSION_VALUES.into());
pub const OPENING: Takes = Takes::OneOf(|| OPENINGS.map(opening_value).into());

pub const CLOCK: OptionSpec = optional("clock", Takes::Text)
    .suggesting(|context, typed, _| ok(times::suggest_clocks(context.language, typed)).boxed());
pub const NUMBER: OptionSpec = optional("number", Takes::Integer { min: 1, max: u32::MAX });
pub const PLAYER: OptionSpec = optional("player", Takes::Person);
pub const RATED: OptionSpec = optional("rated", Takes::Flag);
pub const RECORD: OptionSpec = optional("record", Takes::File);
pub const TAKEBACKS: OptionSpec = optional("takebacks", Takes::Flag);
pub const VACATION: OptionSpec = optional("vacation", Takes::Flag);
