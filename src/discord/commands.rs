//! The command table as Discord registers it.

use serde_json::{Value, json};
use serenity::all::{ApplicationId, CommandOptionType, Permissions};

use crate::chat::commands::{self, COMMANDS, CommandSpec, OptionSpec, Takes, wording};
use crate::ids::Language;

/// All that the bot asks a server for.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::READ_MESSAGE_HISTORY)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::SEND_MESSAGES_IN_THREADS);

pub fn invite_link(application: ApplicationId) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands\
         &permissions={}&integration_type=0",
        PERMISSIONS.bits()
    )
}

pub fn all() -> Vec<Value> {
    let register = |family: &[CommandSpec]| {
        let name = family[0].family();
        let mut registered = command_named(name, name);
        registered["type"] = 1.into();
        registered["options"] = if family[0].path == name {
            options(&family[0])
        } else {
            family.iter().map(subcommand).collect()
        };
        // Only in servers that have installed the bot: elsewhere it could not post later.
        registered["integration_types"] = json!([0]);
        registered["contexts"] =
            if commands::DIRECT.contains(&name) { json!([0, 1]) } else { json!([0]) };
        if name == commands::ADMIN {
            registered["default_member_permissions"] =
                Permissions::MANAGE_GUILD.bits().to_string().into();
        }
        registered
    };
    COMMANDS.chunk_by(|a, b| a.family() == b.family()).map(register).collect()
}

fn subcommand(command: &CommandSpec) -> Value {
    let name = command.path.rsplit(' ').next().unwrap_or_default();
    let mut registered = command_named(name, command.path);
    registered["type"] = json!(CommandOptionType::SubCommand);
    registered["options"] = options(command);
    registered
}

fn options(command: &CommandSpec) -> Value {
    command.options.iter().map(|option| self::option(command, option)).collect()
}

fn option(command: &CommandSpec, option: &OptionSpec) -> Value {
    let mut registered =
        named(option.name, wording::option_name(Language::Japanese, option), |language| {
            wording::option_description(language, (command, option))
        });
    registered["required"] = option.required.into();
    registered["type"] = json!(match option.takes {
        Takes::Text => {
            registered["autocomplete"] = option.has_suggestions().into();
            registered["max_length"] = option.longest.into();
            CommandOptionType::String
        }
        Takes::OneOf(values) => {
            registered["choices"] = values().into_iter().map(choice).collect();
            CommandOptionType::String
        }
        Takes::Integer { min, max } => {
            registered["min_value"] = min.into();
            registered["max_value"] = max.into();
            CommandOptionType::Integer
        }
        Takes::Flag => CommandOptionType::Boolean,
        Takes::File => CommandOptionType::Attachment,
        Takes::Person => CommandOptionType::User,
        Takes::Role => CommandOptionType::Role,
    });
    registered
}

fn choice(value: &str) -> Value {
    let [english, japanese] = Language::ALL.map(|language| wording::choice_label(language, value));
    json!({ "name": english, "name_localizations": { "ja": japanese }, "value": value })
}

fn command_named(name: &str, path: &str) -> Value {
    named(name, wording::name(Language::Japanese, path), |language| {
        wording::description(language, path)
    })
}

fn named(name: &str, japanese_name: String, description: impl Fn(Language) -> String) -> Value {
    json!({
        "name": name,
        "name_localizations": { "ja": japanese_name },
        "description": description(Language::English),
        "description_localizations": { "ja": description(Language::Japanese) },
    })
}
