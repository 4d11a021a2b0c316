//! The command box: the part of a Discord client that turns `/play hive opponent:Basil` into a command.

use super::room::people;
use crate::chat::commands::{self, COMMANDS, Command, Opt, Takes};
use crate::chat::{Choice, Invocation, Upload, Value};
use crate::ids::Language;

/// A command, as far as it has been typed.
pub struct Line<'a> {
    text: &'a str,
    command: &'static Command,
    /// Each option, and the text given for it.
    given: Vec<(&'static Opt, &'a str)>,
}

/// A command's whole name in a language: `play hive`.
fn name(language: Language, command: &Command) -> String {
    let paths = command.path.split_once(' ').map(|(top, _)| top).into_iter().chain([command.path]);
    paths.map(|path| commands::wording(language, path).name).collect::<Vec<_>>().join(" ")
}

/// The commands that `text` could be the start of, each as the line that it completes to.
pub fn commands_like(language: Language, text: &str) -> Vec<Choice> {
    let typed = text.trim_start_matches('/').trim();
    let fits = |command: &&Command| {
        command.path.starts_with(typed) || name(language, command).starts_with(typed)
    };
    let choice = |command: &Command| {
        let name = name(language, command);
        Choice {
            label: format!("/{name} · {}", commands::wording(language, command.path).description),
            value: format!("/{name} "),
        }
    };
    COMMANDS.iter().filter(fits).map(choice).collect()
}

impl<'a> Line<'a> {
    /// None unless `text` starts with a whole command's name, in any language.
    pub fn read(text: &'a str) -> Option<Self> {
        let typed = text.trim_start().trim_start_matches('/');
        let (command, rest) = COMMANDS.iter().find_map(|command| {
            let rest = Language::ALL
                .into_iter()
                .find_map(|language| typed.strip_prefix(&name(language, command)))?;
            (rest.is_empty() || rest.starts_with(char::is_whitespace)).then_some((command, rest))
        })?;
        let mut marks: Vec<_> = command
            .options
            .iter()
            .filter_map(|option| {
                let mark =
                    |language| format!(" {}:", command.option_wording(language, option).name);
                Language::ALL
                    .map(mark)
                    .iter()
                    .find_map(|mark| rest.find(mark).map(|at| (at, at + mark.len(), option)))
            })
            .collect();
        marks.sort_by_key(|&(at, ..)| at);
        // Text before any option's name goes to the first option, if that is required.
        let unnamed = command.options.first().filter(|first| {
            first.required && marks.iter().all(|(.., option)| option.name != first.name)
        });
        marks.splice(..0, unnamed.map(|option| (0, 0, option)));
        let ends = marks.iter().skip(1).map(|&(at, ..)| at).chain([rest.len()]);
        let given = marks
            .iter()
            .zip(ends)
            .map(|(&(_, start, option), end)| (option, rest[start..end].trim_start()))
            .collect();
        Some(Self { text, command, given })
    }

    /// The command, or else the name of an option whose value will not do.
    pub fn invocation(&self, file: Option<&Upload>) -> Result<Invocation, &'static str> {
        let read = |&(option, text): &(&'static Opt, &str)| {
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
            .filter(|(option, _)| option.takes == Takes::Text)
            .map(|(option, _)| option.name)
    }

    /// Ways to go on, each as a whole line: values for the last option, from the bot or from the
    /// command table, and then the options not yet given.
    pub fn suggestions(&self, language: Language, from_bot: Vec<Choice>) -> Vec<Choice> {
        let (mut values, mut typed) = (from_bot, "");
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
            let wording = self.command.option_wording(language, option);
            Choice {
                label: format!("{}: {}", wording.name, wording.description),
                value: format!("{} {}:", self.text.trim_end(), wording.name),
            }
        });
        values.filter(|choice| choice.value != self.text).chain(options).collect()
    }
}

fn fixed_values(language: Language, option: &Opt) -> Vec<Choice> {
    let same = |value: String| Choice { label: value.clone(), value };
    match option.takes {
        Takes::OneOf(values) => values
            .iter()
            .map(|&value| Choice {
                label: commands::choice_label(language, value),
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

fn value(option: &Opt, text: &str, file: Option<&Upload>) -> Option<Value> {
    match option.takes {
        Takes::Text => {
            Some(Value::Text(text.chars().take(commands::LONGEST_TEXT.into()).collect()))
        }
        Takes::OneOf(values) => values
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
