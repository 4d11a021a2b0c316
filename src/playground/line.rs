//! The command box: the part of a Discord client that turns `/play hive opponent:Basil` into a command.
//! Every word of a line is obeyed, or the line is refused by name.

use super::room::{ROLE, ROLE_NAME, people};
use crate::chat::commands::{self, COMMANDS, CommandSpec, OptionSpec, Takes, wording};
use crate::chat::page_texts::{Mistake, flag_words};
use crate::chat::{Invocation, Upload, Value, fold};
use crate::ids::Language;

/// A command, as far as it has been typed.
pub struct Line<'a> {
    pub text: &'a str,
    pub command: &'static CommandSpec,
    /// What comes before any option's name, unless the first option takes it whole.
    bare: &'a str,
    /// Each option, and the text given for it, with any spaces after that.
    pub given: Vec<(&'static OptionSpec, &'a str)>,
}

/// Makes full-width letters, digits, marks and spaces plain. A line must be before it is read.
pub fn narrow(text: &str) -> String {
    let narrow = |c| match c {
        '！'..='～' => char::from_u32(u32::from(c) - 0xFEE0).unwrap_or(c),
        '\u{3000}' => ' ',
        _ => c,
    };
    text.chars().map(narrow).collect()
}

/// The words of a command's name in a language: `play`, `hive`.
pub fn name(language: Language, command: &CommandSpec) -> Vec<String> {
    let paths = command.path.split_once(' ').map(|(top, _)| top).into_iter().chain([command.path]);
    paths.map(|path| wording::name(language, path)).collect()
}

/// What follows `word`, if `text` starts with that in any letter case.
fn after<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(word.len())?;
    start.eq_ignore_ascii_case(word).then_some(rest)
}

/// What follows the command's whole name, if `typed` starts with that in any language.
fn after_name<'a>(command: &CommandSpec, typed: &'a str) -> Option<&'a str> {
    Language::ALL.into_iter().find_map(|language| {
        name(language, command).iter().try_fold(typed, |text, word| {
            let rest = after(text.trim_start(), word)?;
            (rest.is_empty() || rest.starts_with(char::is_whitespace)).then_some(rest)
        })
    })
}

/// The option whose name and colon `text` starts with, and what follows them.
fn after_option<'a>(
    command: &'static CommandSpec,
    text: &'a str,
) -> Option<(&'static OptionSpec, &'a str)> {
    command.options.iter().find_map(|option| {
        let names = Language::ALL.map(|language| wording::option_name(language, option));
        let value =
            names.iter().find_map(|name| after(text, name)?.trim_start().strip_prefix(':'))?;
        Some((option, value.trim_start()))
    })
}

impl<'a> Line<'a> {
    /// None unless `text` starts with a whole command's name, in any language.
    pub fn read(text: &'a str) -> Option<Self> {
        let typed = text.trim_start().trim_start_matches('/');
        let (command, mut rest) =
            COMMANDS.iter().find_map(|command| Some((command, after_name(command, typed)?)))?;
        // From the end, so that each value stops where the next option's name begins.
        let mut given = vec![];
        let spaces: Vec<_> = rest.rmatch_indices(' ').map(|(index, _)| index).collect();
        for space in spaces {
            if let Some(option) = after_option(command, &rest[space + 1..]) {
                given.insert(0, option);
                rest = &rest[..space];
            }
        }
        let mut line = Self { text, command, bare: rest.trim_start(), given };
        let takes_all =
            |option: &&OptionSpec| option.required && matches!(option.takes, Takes::Text);
        let first = line.unused().next().filter(takes_all);
        if let Some(first) = first {
            line.given.insert(0, (first, std::mem::take(&mut line.bare)));
        }
        Some(line)
    }

    /// The options that have not been named.
    pub fn unused(&self) -> impl Iterator<Item = &'static OptionSpec> {
        let is_unused =
            |option: &&OptionSpec| self.given.iter().all(|(given, _)| given.name != option.name);
        self.command.options.iter().filter(is_unused)
    }

    pub fn invocation(
        &self,
        language: Language,
        file: Option<&Upload>,
    ) -> Result<Invocation, Mistake> {
        let mut invocation = Invocation { path: self.command.path.into(), options: vec![] };
        for &(option, text) in &self.given {
            let text = text.trim();
            if has(&invocation, option) {
                return Err(Mistake::Repeated(wording::option_name(language, option)));
            }
            let value =
                value(option, text, file).ok_or_else(|| self.unfit(language, option, text))?;
            invocation.options.push((option.name.into(), value));
        }
        self.place_bare_words(language, &mut invocation)?;
        match self
            .command
            .options
            .iter()
            .find(|option| option.required && !has(&invocation, option))
        {
            Some(option) => Err(self.missing(language, option)),
            None => Ok(invocation),
        }
    }

    /// As much of the command as can be read, for asking the bot for suggestions.
    pub fn so_far(&self) -> Invocation {
        let read = |&(option, text): &(&OptionSpec, &str)| {
            Some((option.name.to_owned(), value(option, text.trim(), None)?))
        };
        Invocation {
            path: self.command.path.into(),
            options: self.given.iter().filter_map(read).collect(),
        }
    }

    fn missing(&self, language: Language, option: &OptionSpec) -> Mistake {
        let description = wording::option_description(language, (self.command, option));
        Mistake::Missing(wording::option_name(language, option), description)
    }

    /// Gives the text that names no option, whole or else word by word, to the one option that can take it.
    fn place_bare_words(
        &self,
        language: Language,
        invocation: &mut Invocation,
    ) -> Result<(), Mistake> {
        let whole = self.bare.trim();
        let is_one_value = !whole.is_empty() && !self.takers(invocation, whole).is_empty();
        let words: Vec<_> =
            if is_one_value { vec![whole] } else { whole.split_whitespace().collect() };
        for word in words {
            let takers = self.takers(invocation, word);
            // Required options go in order, and so do opponents.
            let (option, value) = match &takers[..] {
                [] => return Err(self.why_stray(language, invocation, word)),
                [only] => only,
                [first @ (option, _), ..]
                    if option.required || matches!(option.takes, Takes::Person) =>
                {
                    first
                }
                several => {
                    let names =
                        several.iter().map(|(option, _)| wording::option_name(language, option));
                    return Err(Mistake::Ambiguous(word.into(), names.collect()));
                }
            };
            invocation.options.push((option.name.into(), value.clone()));
        }
        Ok(())
    }

    /// A word that nothing takes was most likely meant for an option that is still needed.
    fn why_stray(&self, language: Language, invocation: &Invocation, word: &str) -> Mistake {
        let needed =
            self.command.options.iter().find(|option| option.required && !has(invocation, option));
        needed.map_or_else(
            || Mistake::Stray(word.into()),
            |option| self.unfit(language, option, word),
        )
    }

    /// Why `text` is no value for an option.
    fn unfit(&self, language: Language, option: &OptionSpec, text: &str) -> Mistake {
        let name = wording::option_name(language, option);
        match option.takes {
            Takes::File => Mistake::NoFile(name),
            _ if text.is_empty() => self.missing(language, option),
            Takes::Text => Mistake::TooLong(name, option.longest),
            Takes::Integer { min, max } => Mistake::OutOfRange(name, min, max),
            _ => Mistake::BadValue(name, text.into()),
        }
    }

    /// The options that are still free and could take `text`, each with the value that it would be.
    fn takers(&self, invocation: &Invocation, text: &str) -> Vec<(&'static OptionSpec, Value)> {
        let free = self.command.options.iter().filter(|option| !has(invocation, option));
        let bot_reads = |(option, value): &(&OptionSpec, Value)| {
            let mut trial = invocation.clone();
            trial.options.push((option.name.into(), value.clone()));
            !matches!(option.takes, Takes::Text) || commands::is_readable(&trial)
        };
        free.filter_map(|option| Some((option, value(option, text, None)?)))
            .filter(bot_reads)
            .collect()
    }
}

fn has(invocation: &Invocation, option: &OptionSpec) -> bool {
    invocation.options.iter().any(|(name, _)| name == option.name)
}

/// A choice may be given by its value, or by its label in any language.
fn value(option: &OptionSpec, text: &str, file: Option<&Upload>) -> Option<Value> {
    match option.takes {
        Takes::Text => {
            let fits = (1..=option.longest.into()).contains(&text.chars().count());
            fits.then(|| Value::Text(text.into()))
        }
        Takes::OneOf(values) => {
            let is_meant = |value: &&str| {
                let labels = Language::ALL.map(|language| wording::choice_label(language, value));
                value.eq_ignore_ascii_case(text)
                    || labels.iter().any(|label| fold(label) == fold(text))
            };
            values().into_iter().find(is_meant).map(|value| Value::Text(value.into()))
        }
        Takes::Integer { min, max } => {
            let number: u32 = text.parse().ok()?;
            (min..=max).contains(&number).then_some(Value::Integer(number.into()))
        }
        Takes::Flag => {
            let is_meant = |&flag: &bool| {
                let mut words = Language::ALL.into_iter().flat_map(|any| flag_words(any, flag));
                words.any(|word| fold(&word) == fold(text))
            };
            [true, false].into_iter().find(is_meant).map(Value::Flag)
        }
        Takes::Person => people()
            .find(|member| member.name.eq_ignore_ascii_case(text.trim_start_matches('@')))
            .map(Value::Person),
        Takes::Role => ROLE_NAME
            .eq_ignore_ascii_case(text.trim_start_matches('@'))
            .then_some(Value::Role(ROLE)),
        Takes::File => file.filter(|_| text.is_empty()).cloned().map(Value::File),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The options that a line gives, as `name=value`.
    fn read(text: &str) -> Result<String, Mistake> {
        let show = |(name, value): &(String, Value)| match value {
            Value::Text(text) => format!("{name}={text}"),
            Value::Integer(number) => format!("{name}={number}"),
            Value::Person(member) => format!("{name}={}", member.name),
            other => format!("{name}={other:?}"),
        };
        let text = narrow(text);
        let invocation = Line::read(&text).unwrap().invocation(Language::English, None)?;
        Ok(invocation.options.iter().map(show).collect::<Vec<_>>().join(", "))
    }

    #[test]
    fn what_can_mean_only_one_thing_is_obeyed() {
        for (text, options) in [
            ("/play hive colour:white opponent: Basil", "colour=white, opponent=Basil"),
            ("/PLAY  Hive Computer:EASY", "computer=easy"),
            ("/play hive easy", "computer=easy"),
            ("/play hive @Basil 10m+5s", "opponent=Basil, clock=10m+5s"),
            ("/play nightwatch basil coral", "opponent=Basil, opponent2=Coral"),
            ("/play hive opening:Tournament: not the queen first", "opening=tournament"),
            ("／対局　夜警　相手：Basil　人数：３", "opponent=Basil, players=3"),
            ("/対局 ハイブ コンピューター:やさしい", "computer=easy"),
            ("/指す アリ どこへ:17", "what=アリ, where=17"),
            ("/admin end 1", "number=1"),
            ("/設定 確認 オフ", "ask=Flag(false)"),
            ("/settings quiet 22 8", "from=22, until=8"),
        ] {
            assert_eq!(read(text).as_deref(), Ok(options), "{text}");
        }
        assert!(Line::read("/moves").is_none());
    }

    #[test]
    fn all_else_is_refused_by_name() {
        for (text, mistake) in [
            ("/play hive oponent:Basil", Mistake::Stray("oponent:Basil".into())),
            ("/settings vacation 30", Mistake::OutOfRange("days".into(), 0, 21)),
            ("/resign now", Mistake::Stray("now".into())),
            ("/play hive opponent:Nobody", Mistake::BadValue("opponent".into(), "Nobody".into())),
            ("/play hive colour:white colour:black", Mistake::Repeated("colour".into())),
            ("/play nightwatch players:5", Mistake::OutOfRange("players".into(), 2, 4)),
            (
                "/play nightwatch 3",
                Mistake::Ambiguous(
                    "3".into(),
                    ["players", "computers", "hints"].map(String::from).into(),
                ),
            ),
            ("/play hive record:", Mistake::NoFile("record".into())),
            (&format!("/move {}", "a".repeat(101)), Mistake::TooLong("what".into(), 100)),
        ] {
            assert_eq!(read(text), Err(mistake), "{text}");
        }
        for (text, option) in [("/settings quiet from:22", "until"), ("/move", "what")] {
            assert!(
                matches!(read(text), Err(Mistake::Missing(name, _)) if name == option),
                "{text}"
            );
        }
    }
}
