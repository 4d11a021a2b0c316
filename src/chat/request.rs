//! What a person asked for.

use super::{Place, Upload};
use crate::host::Caller;
use crate::ids::{ChannelId, Language, Member, UserId};

#[derive(Clone, Debug)]
pub struct Request {
    pub caller: Caller,
    pub channel: ChannelId,
    pub place: Place,
    /// The language of the person's client.
    pub language: Language,
    /// Whether they have the Manage Server permission.
    pub is_admin: bool,
    pub input: Input,
}

#[derive(Clone, Debug)]
pub enum Input {
    Command(Invocation),
    /// A command is being typed, and wants suggestions for `field`.
    Complete {
        command: Invocation,
        field: String,
    },
    /// A button was pressed or a menu's option chosen.
    Control {
        id: String,
        /// Whether it is on a private message, which the answer can replace.
        private: bool,
    },
}

/// A command and its options, under their untranslated names.
#[derive(Clone, Debug, Default)]
pub struct Invocation {
    /// The command and any subcommand: `play hive`.
    pub path: String,
    pub options: Vec<(String, Value)>,
}

#[derive(Clone, Debug)]
pub enum Value {
    Text(String),
    Integer(i64),
    Flag(bool),
    Person(Member),
    /// A user option that names a bot account.
    Bot,
    File(Upload),
}

impl Request {
    pub(super) fn user(&self) -> UserId {
        self.caller.member.id
    }

    pub(super) fn is_from_panel(&self) -> bool {
        matches!(self.input, Input::Control { private: true, .. })
    }
}

impl Invocation {
    pub(super) fn get(&self, name: &str) -> Option<&Value> {
        self.options.iter().find(|(option, _)| option == name).map(|(_, value)| value)
    }

    pub(super) fn text(&self, name: &str) -> Option<&str> {
        if let Value::Text(text) = self.get(name)? { Some(text) } else { None }
    }

    pub(super) fn integer(&self, name: &str) -> Option<i64> {
        if let Value::Integer(integer) = self.get(name)? { Some(*integer) } else { None }
    }

    pub(super) fn flag(&self, name: &str) -> Option<bool> {
        if let Value::Flag(flag) = self.get(name)? { Some(*flag) } else { None }
    }
}
