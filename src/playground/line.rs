//! The command box: the part of a Discord client that turns `/play hive opponent:Basil` into a command.

use super::room::people;
use crate::chat::commands::{self, COMMANDS, CommandSpec, OptionSpec, Takes, wording};
use crate::chat::{Choice, Invocation, Upload, Value};
use crate::ids::Language;

/// A command, as far as it has been typed.
pub struct Line<'a> {
    text: &'a str,
    command: &'static CommandSpec,
    /// Each option, and the text given for it.
    given: Vec<(&'static OptionSpec, &'a str)>,
}

/// A command's whole name in a language: `play hive`.
fn name(language: Language, command: &CommandSpec) -> String {
    let paths = command.path.split_once(' ').map(|(top, _)| top).into_iter().chain([command.path]);
    paths.map(|path| wording::name(language, path)).collect::<Vec<_>>().join(" ")
}

/// What follows the command's whole name, if `typed` starts with that in any language.
fn after_name<'a>(command: &CommandSpec, typed: &'a str) -> Option<&'a str> {
    let rest = Language::ALL
        .into_iter()
        .find_map(|language| typed.strip_prefix(&name(language, command)))?;
    (rest.is_empty() || rest.starts_with(char::is_whitespace)).then_some(rest)
}

/// Where an option's name and colon stand in a line.
struct Mark {
    option: &'static OptionSpec,
    start: usize,
    end: usize,
}

impl Mark {
    fn find(option: &'static OptionSpec, text: &str) -> Option<Self> {
        Language::ALL.into_iter().find_map(|language| {
            let mark = format!(" {}:", wording::option_name(language, option));
            text.find(&mark).map(|start| Self { option, start, end: start + mark.len() })
        })
    }
}

/// The commands that `text` could be the start of, each as the line that it completes to.
pub fn commands_like(language: Language, text: &str) -> Vec<Choice> {
    let typed = text.trim_start_matches('/').trim();
    let fits = |command: &&CommandSpec| {
        command.path.starts_with(typed) || name(language, command).starts_with(typed)
    };
    let choice = |command: &CommandSpec| {
        let name = name(language, command);
        Choice {
            label: format!("/{name} · {}", wording::description(language, command.path)),
            value: format!("/{name} "),
        }
    };
    COMMANDS.iter().filter(fits).map(choice).collect()
}

impl<'a> Line<'a> {
    /// None unless `text` starts with a whole command's name, in any language.
    pub fn read(text: &'a str) -> Option<Self> {
        let typed = text.trim_start().trim_start_matches('/');
        let (command, rest) =
            COMMANDS.iter().find_map(|command| Some((command, after_name(command, typed)?)))?;
        let mut marks: Vec<_> =
            command.options.iter().filter_map(|option| Mark::find(option, rest)).collect();
        marks.sort_by_key(|mark| mark.start);
        // Text before any option's name goes to the first option, if that is required.
        if let Some(first) = command.options.first()
            && first.required
            && marks.iter().all(|mark| mark.option.name != first.name)
        {
            marks.insert(0, Mark { option: first, start: 0, end: 0 });
        }
        let mut given = vec![];
        for (index, mark) in marks.iter().enumerate() {
            let next = marks.get(index + 1).map_or(rest.len(), |next| next.start);
            given.push((mark.option, rest[mark.end..next].trim_start()));
        }
        Some(Self { text, command, given })
    }

    /// The command, or else the name of an option whose value will not do.
    pub fn invocation(&self, file: Option<&Upload>) -> Result<Invocation, &'static str> {
        let read = |&(option, text): &(&'static OptionSpec, &str)| {
            value(option, text.trim(), file)
                .map(|value| (option.name.to_owned(), value))
                .ok_or(option.name)
        };
        let options = self.given.iter().map(read).collect::<Result<_, _>>()?;
        Ok(Invocation { path: self.command.path.into(), options })
    }

    /// The option being typed, if the bot is the one to make suggestions for it.
    pub fn text_field(&self) -> Option<&'static str> {
        self.given
            .last()
            .filter(|(option, _)| matches!(option.takes, Takes::Text))
            .map(|(option, _)| option.name)
    }

    /// Ways to go on, each as a whole line: values for the last option, from the bot or from the
    /// command table, and then the options not yet given.
    pub fn suggestions(&self, language: Language, from_bot: Vec<Choice>) -> Vec<Choice> {
        let mut values = from_bot;
        let mut typed = "";
        if let Some(&(option, text)) = self.given.last() {
            typed = text;
            let fits =
                |choice: &Choice| choice.value.to_lowercase().starts_with(&text.to_lowercase());
            values.extend(fixed_values(language, option).into_iter().filter(fits));
        }
        let start = self.text[..self.text.len() - typed.len()].trim_end();
        let gap = if start.ends_with(':') { "" } else { " " };
        let values = values
            .into_iter()
            .map(|choice| Choice { value: format!("{start}{gap}{} ", choice.value), ..choice });
        let finished = self.given.is_empty() || typed.ends_with(' ');
        let unused = self.command.options.iter().filter(|option| {
            finished && self.given.iter().all(|(given, _)| given.name != option.name)
        });
        let options = unused.map(|option| {
            let name = wording::option_name(language, option);
            let description = wording::option_description(language, (self.command, option));
            Choice {
                label: format!("{name}: {description}"),
                value: format!("{} {name}:", self.text.trim_end()),
            }
        });
        values.filter(|choice| choice.value != self.text).chain(options).collect()
    }
}

fn fixed_values(language: Language, option: &OptionSpec) -> Vec<Choice> {
    let same = |value: String| Choice { label: value.clone(), value };
    match option.takes {
        Takes::OneOf(values) => values()
            .into_iter()
            .map(|value| Choice {
                label: wording::choice_label(language, value),
                value: value.into(),
            })
            .collect(),
        Takes::Integer { min, max } => {
            (min..=max).take(10).map(|number| same(number.to_string())).collect()
        }
        Takes::Flag => [true, false].map(|flag| same(flag.to_string())).into(),
        Takes::Person => people().map(|member| same(member.name)).collect(),
        Takes::Text | Takes::File => vec![],
    }
}

fn value(option: &OptionSpec, text: &str, file: Option<&Upload>) -> Option<Value> {
    match option.takes {
        Takes::Text => {
            Some(Value::Text(text.chars().take(commands::LONGEST_TEXT.into()).collect()))
        }
        Takes::OneOf(values) => values()
            .iter()
            .find(|value| value.eq_ignore_ascii_case(text))
            .map(|&value| Value::Text(value.into())),
        Takes::Integer { min, max } => text
            .parse()
            .ok()
            .filter(|number| (min..=max).contains(number))
            .map(|number| Value::Integer(number.into())),
        Takes::Flag => text.to_lowercase().parse().ok().map(Value::Flag),
        Takes::Person => people()
            .find(|member| member.name.eq_ignore_ascii_case(text.trim_start_matches('@')))
            .map(Value::Person),
        Takes::File => file.cloned().map(Value::File),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn options(text: &str) -> Vec<(&'static str, &str)> {
        Line::read(text).unwrap().given.iter().map(|&(option, text)| (option.name, text)).collect()
    }

    #[test]
    fn options_are_found_by_name_in_either_language() {
        assert_eq!(
            options("/play hive colour:white opponent: Basil"),
            [("colour", "white"), ("opponent", "Basil")]
        );
        assert_eq!(options("/指す アリ どこへ:17"), [("what", "アリ"), ("where", "17")]);
        assert_eq!(
            Line::read("/play hive opponent:Nobody").unwrap().invocation(None).unwrap_err(),
            "opponent"
        );
        assert!(Line::read("/moves").is_none());
    }

    #[test]
    fn a_suggestion_is_the_whole_new_line() {
        let first =
            |text| Line::read(text).unwrap().suggestions(Language::English, vec![]).remove(0).value;
        assert_eq!(first("/play hive"), "/play hive opponent:");
        assert_eq!(first("/play hive opponent:b"), "/play hive opponent:Basil ");
        assert_eq!(commands_like(Language::Japanese, "/pl")[0].value, "/対局 ハイブ ");
    }
}
