//! What the command box offers while a line is typed. Each suggestion's value is the whole new line.

use super::line::{Line, name};
use super::room::{ROLE_NAME, people};
use crate::chat::commands::{COMMANDS, CommandSpec, OptionSpec, Takes, wording};
use crate::chat::page_texts::flag_words;
use crate::chat::{Choice, fold};
use crate::ids::Language;

/// The commands that `text` could be the start of.
pub fn commands_like(language: Language, text: &str) -> Vec<Choice> {
    let typed = fold(text.trim_start().trim_start_matches('/'));
    let fits = |command: &&CommandSpec| {
        Language::ALL.into_iter().any(|any| fold(&name(any, command).join(" ")).starts_with(&typed))
    };
    let choice = |command: &CommandSpec| {
        let name = name(language, command).join(" ");
        Choice {
            label: format!("/{name} · {}", wording::description(language, command.path)),
            value: format!("/{name} "),
        }
    };
    COMMANDS.iter().filter(fits).map(choice).collect()
}

impl Line<'_> {
    /// The option being typed, if the bot is the one to make suggestions for it.
    pub fn text_field(&self) -> Option<&'static str> {
        let (option, _) = self.given.last()?;
        matches!(option.takes, Takes::Text).then_some(option.name)
    }

    /// Values for the last option, from the bot or from the command table, and then the options not yet given.
    pub fn suggestions(&self, language: Language, from_bot: Vec<Choice>) -> Vec<Choice> {
        let mut all = self.values(language, from_bot);
        all.extend(self.option_names(language));
        all.retain(|choice| choice.value != self.text);
        all
    }

    fn values(&self, language: Language, mut values: Vec<Choice>) -> Vec<Choice> {
        let Some(&(option, typed)) = self.given.last() else { return vec![] };
        let fits = |choice: &Choice| {
            [&choice.label, &choice.value]
                .into_iter()
                .any(|text| fold(text).starts_with(&fold(typed)))
        };
        values.extend(fixed_values(language, option).into_iter().filter(fits));
        let start = self.text[..self.text.len() - typed.len()].trim_end();
        let gap = if start.ends_with(':') { "" } else { " " };
        let whole_line = |Choice { label, value }| {
            // A value that its label does not start with is English, and a label is read as its value.
            let suits = language == Language::English || label.starts_with(&value);
            let written = if suits { &value } else { &label };
            Choice { value: format!("{start}{gap}{written} "), label }
        };
        values.into_iter().map(whole_line).collect()
    }

    /// The unused options whose names start with the last word, which is empty after a space.
    fn option_names(&self, language: Language) -> Vec<Choice> {
        let is_only_the_name =
            self.text.split_whitespace().count() == name(language, self.command).len();
        let (start, word) = match self.text.rsplit_once(' ') {
            Some(split) if !is_only_the_name => split,
            _ => (self.text, ""),
        };
        if start.trim_end().ends_with(':')
            && !matches!(self.given.last(), Some((OptionSpec { takes: Takes::File, .. }, _)))
        {
            return vec![];
        }
        let fits = |option: &&OptionSpec| {
            let names = Language::ALL.map(|any| wording::option_name(any, option));
            names.iter().any(|name| fold(name).starts_with(&fold(word)))
        };
        let choice = |option| {
            let name = wording::option_name(language, option);
            let description = wording::option_description(language, (self.command, option));
            Choice {
                label: format!("{name}: {description}"),
                value: format!("{} {name}:", start.trim_end()),
            }
        };
        self.unused().filter(fits).map(choice).collect()
    }
}

fn fixed_values(language: Language, option: &OptionSpec) -> Vec<Choice> {
    let same = |value: String| Choice { label: value.clone(), value };
    let labelled =
        |value: &str| Choice { label: wording::choice_label(language, value), value: value.into() };
    match option.takes {
        Takes::OneOf(values) => values().into_iter().map(labelled).collect(),
        Takes::Integer { min, max } => {
            (min..=max).take(24).map(|number| same(number.to_string())).collect()
        }
        Takes::Flag => [true, false].map(|flag| same(flag_words(language, flag).remove(0))).into(),
        Takes::Person => people().map(|member| same(member.name)).collect(),
        Takes::Role => vec![same(ROLE_NAME.into())],
        Takes::Text | Takes::File => vec![],
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::playground::line::narrow;

    fn first(language: Language, text: &str) -> String {
        Line::read(text).unwrap().suggestions(language, vec![]).remove(0).value
    }

    #[test]
    fn a_suggestion_is_the_whole_new_line() {
        for (text, line) in [
            ("/play hive", "/play hive opponent:"),
            ("/play hive opponent:b", "/play hive opponent:Basil "),
            ("/play hive col", "/play hive colour:"),
            ("/play hive opponent:Basil CL", "/play hive opponent:Basil clock:"),
        ] {
            assert_eq!(first(Language::English, text), line);
        }
        assert_eq!(first(Language::Japanese, "/対局 ハイブ 色:"), "/対局 ハイブ 色:白 ");
        assert_eq!(commands_like(Language::Japanese, "/pl")[0].value, "/対局 ハイブ ");
    }

    #[test]
    fn every_value_on_offer_is_then_taken() {
        for language in Language::ALL {
            for command in COMMANDS.iter() {
                for option in &command.options {
                    let name = wording::option_name(language, option);
                    let text = format!("/{} {name}:", command.path);
                    for choice in Line::read(&text).unwrap().values(language, vec![]) {
                        let options = Line::read(&narrow(&choice.value)).unwrap().so_far().options;
                        assert!(
                            options.iter().any(|(given, _)| given == option.name),
                            "{choice:?}"
                        );
                    }
                }
            }
        }
    }
}
