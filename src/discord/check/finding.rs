//! What a check finds.

use std::fmt::Display;

use crate::discord::Error;

/// What was seen to work, or what did not.
pub type Finding = Result<String, Problem>;

/// Is given each check's name and finding.
pub type Report<'a> = dyn FnMut(&'static str, Finding) + 'a;

/// What is wrong, and then what to do about it.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Problem(pub String);

impl Problem {
    pub fn new(what: impl Display, remedy: &str) -> Self {
        Self(format!("{what}. {remedy}"))
    }
}

/// Each of these gives its own remedy.
impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        Self(error.to_string())
    }
}
