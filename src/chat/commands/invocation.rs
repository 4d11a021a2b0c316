//! A command as a front end hands it over.

use crate::chat::base::Upload;
use crate::ids::{Member, RoleId};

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
    Role(RoleId),
    File(Upload),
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

    pub(super) fn file(&self, name: &str) -> Option<Upload> {
        if let Value::File(upload) = self.get(name)? { Some(upload.clone()) } else { None }
    }

    pub(super) fn flag(&self, name: &str) -> Option<bool> {
        if let Value::Flag(flag) = self.get(name)? { Some(*flag) } else { None }
    }
}
