//! The command table as Discord registers it.

use serde_json::{Value, json};
use serenity::all::{ApplicationId, CommandOptionType, Permissions};

use crate::chat::commands::{self, COMMANDS, Command, Opt, Takes, Wording};
use crate::ids::Language;

/// All that the bot asks a server for.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::EMBED_LINKS)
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

/// The body of the request that replaces all global commands.
pub fn commands() -> Value {
    let top = |command: &Command| command.path.split(' ').next().unwrap_or_default();
    let register = |family: &[Command]| {
        let name = top(&family[0]);
        let mut registered = named(name, |language| commands::wording(language, name));
        registered["type"] = 1.into();
        registered["options"] = if family[0].path == name {
            options(&family[0])
        } else {
            family.iter().map(subcommand).collect()
        };
        // Only in servers that have installed the bot: elsewhere it could not post later.
        registered["integration_types"] = json!([0]);
        registered["contexts"] = json!([0]);
        if name == commands::ADMIN {
            registered["default_member_permissions"] =
                Permissions::MANAGE_GUILD.bits().to_string().into();
        }
        registered
    };
    COMMANDS.chunk_by(|a, b| top(a) == top(b)).map(register).collect()
}

fn subcommand(command: &Command) -> Value {
    let name = command.path.rsplit(' ').next().unwrap_or_default();
    let mut registered = named(name, |language| commands::wording(language, command.path));
    registered["type"] = json!(CommandOptionType::SubCommand);
    registered["options"] = options(command);
    registered
}

fn options(command: &Command) -> Value {
    command.options.iter().map(|option| self::option(command, option)).collect()
}

fn option(command: &Command, option: &Opt) -> Value {
    let mut registered = named(option.name, |language| command.option_wording(language, option));
    registered["required"] = option.required.into();
    registered["type"] = json!(match option.takes {
        Takes::Text => {
            registered["autocomplete"] = true.into();
            registered["max_length"] = commands::LONGEST_TEXT.into();
            CommandOptionType::String
        }
        Takes::OneOf(values) => {
            registered["choices"] = values.iter().copied().map(choice).collect();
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
    });
    registered
}

fn choice(value: &str) -> Value {
    let [english, japanese] = Language::ALL.map(|language| commands::choice_label(language, value));
    json!({ "name": english, "name_localizations": { "ja": japanese }, "value": value })
}

fn named(name: &str, wording: impl Fn(Language) -> Wording) -> Value {
    let [english, japanese] = Language::ALL.map(wording);
    json!({
        "name": name,
        "name_localizations": { "ja": japanese.name },
        "description": english.description,
        "description_localizations": { "ja": japanese.description },
    })
}
