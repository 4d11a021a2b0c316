//! The names and descriptions of commands, options and choices, in each language.

#[cfg(test)]
use super::table::COMMANDS;
use crate::chat::base::translated;
use crate::chat::handling::CommandSpec;
use crate::chat::handling::options::OptionSpec;
#[cfg(test)]
use crate::chat::handling::options::Takes;

translated! {
    /// The last word of `path`, which is a command's or a family's.
    pub fn name(path: &str) = "command-{}.name", path.replace(' ', "-"); for paths();
    pub fn description(path: &str) = "command-{}", path.replace(' ', "-"); for paths();
    pub fn option_name(option: &OptionSpec) = "option-{}", option.name;
    for options().map(|(_, option)| option);
    pub fn option_description(of: (&CommandSpec, &OptionSpec)) = "command-{}", attribute(of);
    for options();
    /// What one of an option's fixed choices is shown as.
    pub fn choice_label(value: &str) = "choice-{}", value; for choices();
}

fn attribute((command, option): (&CommandSpec, &OptionSpec)) -> String {
    // The attribute `name` is the command's own.
    let attribute = if option.name == "name" { "name-option" } else { option.name };
    format!("{}.{attribute}", command.path.replace(' ', "-"))
}

#[cfg(test)]
fn paths() -> impl Iterator<Item = &'static str> {
    COMMANDS.iter().flat_map(|command| [command.family(), command.path])
}

#[cfg(test)]
fn options() -> impl Iterator<Item = (&'static CommandSpec, &'static OptionSpec)> {
    COMMANDS.iter().flat_map(|command| command.options.iter().map(move |option| (command, option)))
}

#[cfg(test)]
fn choices() -> impl Iterator<Item = &'static str> {
    options().flat_map(
        |(_, option)| if let Takes::OneOf(values) = option.takes { values() } else { vec![] },
    )
}
