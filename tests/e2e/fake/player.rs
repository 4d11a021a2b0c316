//! A person at a Discord client.

use std::time::Instant;

use serde_json::{Value, json};

use super::rest::token_of;
use super::world::{Interaction, Posted};
use super::{APPLICATION, Discord, SERVER};

/// All that the invite link asks for.
const INVITED_PERMISSIONS: u64 = 309_237_746_688;
pub const CREATE_PUBLIC_THREADS: u64 = 1 << 35;

#[derive(Clone)]
pub struct Player {
    discord: Discord,
    pub id: u64,
    pub name: String,
    pub locale: &'static str,
    pub server: u64,
    pub channel: u64,
    /// Discord's number for the channel's type, unless the fake knows it as a thread.
    pub channel_type: u8,
    /// Its parent, likewise.
    pub parent: Option<u64>,
    pub thread_locked: bool,
    pub permissions: u64,
    pub roles: Vec<u64>,
    pub bot_permissions: u64,
    pub is_bot: bool,
}

impl Discord {
    /// Someone in channel 100 of the usual server.
    pub fn player(&self, id: u64, name: &str) -> Player {
        Player {
            discord: self.clone(),
            id,
            name: name.to_owned(),
            locale: "en-GB",
            server: SERVER,
            channel: 100,
            channel_type: 0,
            parent: None,
            thread_locked: false,
            permissions: 0,
            roles: vec![],
            bot_permissions: INVITED_PERMISSIONS,
            is_bot: false,
        }
    }

    /// The message that the person is shown in answer to an interaction.
    pub async fn answer_to(&self, interaction: u64) -> Posted {
        self.until("an answer", |world| {
            Some(world.interactions[&interaction].answer.as_ref()?.0.clone())
        })
        .await
    }
}

impl Player {
    pub fn at(&self, channel: u64) -> Self {
        Self { channel, ..self.clone() }
    }

    /// The same person with Manage Server.
    pub fn as_admin(&self) -> Self {
        Self { permissions: 1 << 5, ..self.clone() }
    }

    /// This person, as the value of a user option.
    pub fn as_option(&self) -> Value {
        json!({ "id": self.id.to_string(), "username": format!("user{}", self.id), "global_name": self.name, "bot": self.is_bot })
    }

    /// A file to upload, as the value of an attachment option.
    pub fn upload(&self, bytes: &[u8]) -> Value {
        let mut world = self.discord.world();
        let id = world.new_id();
        world.files.insert(id, bytes.to_vec());
        let url = format!("{}/files/{id}", self.discord.url);
        json!({ "id": id.to_string(), "filename": "game.txt", "size": bytes.len(), "url": url, "proxy_url": url })
    }

    /// Runs a slash command, with options as a JSON object.
    pub async fn run(&self, path: &str, options: Value) -> Posted {
        self.discord.answer_to(self.send(&self.command(path, &options))).await
    }

    pub async fn plays(&self, what: &str) -> Posted {
        self.run("move", json!({ "what": what })).await
    }

    /// The labels and values suggested while typing in `field`.
    pub async fn complete(&self, path: &str, field: &str, options: Value) -> Vec<(String, String)> {
        let id =
            self.send(&self.interaction(4, self.command_data(path, &options, Some(field)), None));
        let choices = self
            .discord
            .until("suggestions", |world| world.interactions[&id].choices.clone())
            .await;
        let text = |choice: &Value, field: &str| choice[field].as_str().unwrap().to_owned();
        choices
            .as_array()
            .unwrap()
            .iter()
            .map(|choice| (text(choice, "name"), text(choice, "value")))
            .collect()
    }

    /// Presses the button, or chooses the menu's option, with this label.
    pub async fn tap(&self, message: &Posted, label: &str) -> Posted {
        self.discord.answer_to(self.send(&self.control(message, label))).await
    }

    /// Chooses someone in a message's menu of people.
    pub async fn choose(&self, message: &Posted, chosen: &Self) -> Posted {
        let menu =
            message.controls().find(|control| control["type"] == 5).expect("a menu of people");
        let id = chosen.id.to_string();
        let data = json!({
            "custom_id": menu["custom_id"],
            "component_type": 5,
            "values": [id],
            "resolved": { "users": { id: chosen.as_option() } },
        });
        self.discord
            .answer_to(self.send(&self.at(message.channel).interaction(3, data, Some(message))))
            .await
    }

    /// A slash command, to [`send`](Self::send).
    pub fn command(&self, path: &str, options: &Value) -> Value {
        self.interaction(2, self.command_data(path, options, None), None)
    }

    /// Runs a slash command in a direct message with the bot.
    pub async fn run_by_dm(&self, path: &str, options: Value) -> Posted {
        let offered = self.discord.world().commands.clone();
        let command = offered.as_array().unwrap().iter().find(|command| command["name"] == path);
        assert!(command.unwrap()["contexts"].as_array().unwrap().contains(&1.into()));
        let mut interaction = Self { channel_type: 1, ..self.at(self.id) }.command(path, &options);
        let fields = interaction.as_object_mut().unwrap();
        fields.retain(|field, _| !["guild_id", "guild_locale", "member"].contains(&field.as_str()));
        fields.insert("user".into(), self.as_option());
        self.discord.answer_to(self.send(&interaction)).await
    }

    /// A tap, to [`send`](Self::send).
    pub fn control(&self, message: &Posted, label: &str) -> Value {
        let data = message.controls().find_map(|control| {
            let id = &control["custom_id"];
            if control["label"] == label && control["disabled"] != true {
                return Some(json!({ "custom_id": id, "component_type": 2 }));
            }
            let option =
                control["options"].as_array()?.iter().find(|option| option["label"] == label)?;
            Some(json!({ "custom_id": id, "component_type": 3, "values": [option["value"]] }))
        });
        let data = data.unwrap_or_else(|| {
            panic!("no {label:?} under {:?}: {}", message.content, message.components)
        });
        self.at(message.channel).interaction(3, data, Some(message))
    }

    /// Sends an interaction, for the first time or again, and returns its id.
    pub fn send(&self, interaction: &Value) -> u64 {
        let number = |value: &Value| value.as_str().map(|text| text.parse::<u64>().unwrap());
        let id = number(&interaction["id"]).unwrap();
        let mut world = self.discord.world();
        let channel = number(&interaction["channel_id"]).unwrap();
        world.channel_servers.insert(channel, self.server);
        world.interactions.entry(id).or_insert_with(|| Interaction {
            channel,
            kind: interaction["type"].as_u64().unwrap(),
            sent: Instant::now(),
            source: number(&interaction["message"]["id"]),
            callback: None,
            original: None,
            answer: None,
            choices: None,
        });
        if !world.unavailable_servers.contains(&self.server) {
            world.dispatch(self.server, "INTERACTION_CREATE", interaction);
        }
        id
    }

    fn interaction(&self, kind: u8, data: Value, message: Option<&Posted>) -> Value {
        let mut world = self.discord.world();
        let id = world.new_id();
        let channel_type =
            if world.threads.contains_key(&self.channel) { 11 } else { self.channel_type };
        let parent = world.threads.get(&self.channel).map(|&(parent, _)| parent).or(self.parent);
        let thread = matches!(channel_type, 11 | 12).then(|| json!({ "archived": false, "auto_archive_duration": 10_080, "locked": self.thread_locked }));
        json!({
            "id": id.to_string(), "application_id": APPLICATION.to_string(), "type": kind, "data": data,
            "guild_id": self.server.to_string(), "channel_id": self.channel.to_string(),
            "channel": {
                "id": self.channel.to_string(), "type": channel_type, "thread_metadata": thread,
                "parent_id": parent.map(|parent| parent.to_string()),
            },
            "member": {
                "user": self.as_option(), "deaf": false, "mute": false, "flags": 0,
                "roles": self.roles.iter().map(u64::to_string).collect::<Value>(),
                "permissions": self.permissions.to_string(),
            },
            "message": message.map(Posted::json), "token": token_of(id), "version": 1, "locale": self.locale,
            "guild_locale": "en-US", "app_permissions": self.bot_permissions.to_string(), "entitlements": [],
            "attachment_size_limit": 10 << 20,
        })
    }

    /// Like a real client, it can only send what the bot has registered.
    fn command_data(&self, path: &str, options: &Value, focused: Option<&str>) -> Value {
        let find = |among: &Value, name: &str| {
            let found = among
                .as_array()
                .and_then(|entries| entries.iter().find(|entry| entry["name"] == name));
            found.unwrap_or_else(|| panic!("{name} of /{path} is not registered")).clone()
        };
        let (name, subcommand) = path
            .split_once(' ')
            .map_or((path, None), |(name, subcommand)| (name, Some(subcommand)));
        let command = find(&self.discord.world().commands, name);
        let registered = subcommand
            .map_or_else(|| command.clone(), |subcommand| find(&command["options"], subcommand));
        let mut resolved = json!({});
        let mut option = |(name, value): (&String, &Value)| {
            let option = find(&registered["options"], name);
            assert!(
                option["choices"]
                    .as_array()
                    .is_none_or(|choices| choices.iter().any(|choice| choice["value"] == *value))
            );
            if let Some(id) = value["id"].as_str() {
                resolved[if option["type"] == 6 { "users" } else { "attachments" }][id] =
                    value.clone();
            }
            json!({ "name": name, "type": option["type"], "value": value.get("id").unwrap_or(value), "focused": focused == Some(name) })
        };
        let mut options: Value = options.as_object().unwrap().iter().map(&mut option).collect();
        if let Some(subcommand) = subcommand {
            options = json!([{ "name": subcommand, "type": 1, "options": options }]);
        }
        json!({ "id": "1", "name": name, "type": 1, "options": options, "resolved": resolved })
    }
}
