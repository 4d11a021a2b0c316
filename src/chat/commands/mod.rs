//! The command table, from which every front end learns what can be typed, and its typed parse.

mod invocation;
mod parse;
mod parse_event;
mod table;
pub mod wording;

pub use invocation::{Invocation, Value};
pub(super) use parse::{Command, Completion, completion};
pub use table::{ADMIN, COMMANDS, CommandSpec, DIRECT, OptionSpec, Takes};

/// Reads a command, once and for all: nothing after this looks at a name or a value as text.
pub(super) fn parse(invocation: &Invocation) -> parse::Result<Command> {
    let spec = COMMANDS.iter().find(|spec| spec.path == invocation.path);
    (spec.ok_or(parse::Error::Unknown)?.parse)(invocation)
}

/// Whether the bot could read a command.
pub fn is_readable(invocation: &Invocation) -> bool {
    parse(invocation).is_ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chat::base::Upload;
    use crate::ids::{Member, RoleId, UserId};

    /// The values that a client may send for an option: all its choices, or its extremes.
    fn values(option: &OptionSpec) -> Vec<Value> {
        let text = |text: &str| Value::Text(text.into());
        match option.takes {
            Takes::Text if option.name == "zone" => vec![text("UTC")],
            Takes::Text if option.name == "clock" => vec![text("3d")],
            Takes::Text => vec![text("1")],
            Takes::OneOf(choices) => choices().into_iter().map(text).collect(),
            Takes::Integer { min, max } => {
                vec![Value::Integer(min.into()), Value::Integer(max.into())]
            }
            Takes::Flag => vec![Value::Flag(true), Value::Flag(false)],
            Takes::Person => {
                vec![Value::Person(Member {
                    id: UserId(1),
                    name: "A".into(),
                    username: "a".into(),
                })]
            }
            Takes::Role => vec![Value::Role(RoleId(1))],
            Takes::File => vec![Value::File(Upload::TooLarge)],
        }
    }

    #[test]
    fn every_option_is_read_and_every_value_on_offer_parses() {
        for spec in COMMANDS {
            let is_winner =
                |option: &OptionSpec| (spec.path, option.name) == ("event result", "player");
            let with = |given: Option<(&OptionSpec, Value)>| {
                // Only a win has a winner, and it must have one.
                let is_win = given.as_ref().is_none_or(|(option, value)| {
                    option.name != "outcome" || matches!(value, Value::Text(text) if text == "win")
                });
                let required = spec
                    .options
                    .iter()
                    .filter(|option| option.required || is_win && is_winner(option));
                let options =
                    given.into_iter().chain(required.map(|each| (each, values(each).remove(0))));
                let options = options.map(|(option, value)| (option.name.into(), value)).collect();
                parse(&Invocation { path: spec.path.into(), options })
            };
            let bare = format!("{:?}", with(None));
            for option in spec.options {
                let parsed: Vec<_> =
                    values(option).into_iter().map(|value| with(Some((option, value)))).collect();
                assert!(
                    parsed.iter().all(Result::is_ok),
                    "{} {}: {parsed:?}",
                    spec.path,
                    option.name
                );
                let makes_a_difference =
                    parsed.iter().any(|command| format!("{command:?}") != bare);
                assert!(
                    option.required || is_winner(option) || makes_a_difference,
                    "{} {}",
                    spec.path,
                    option.name
                );
            }
        }
    }
}
