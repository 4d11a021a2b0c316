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
