//! Turning interactions into requests.

use std::sync::Arc;

use serenity::all::{
    ActionRow, ActionRowComponent, Button, ButtonKind, ChannelType, CommandData, CommandDataOption,
    CommandDataOptionValue, CommandDataResolved, CommandInteraction, ComponentInteraction,
    ComponentInteractionData, ComponentInteractionDataKind, MessageFlags, PartialChannel,
    Permissions, User,
};

use super::responder::{self, Asked};
use super::rest::Rest;
use super::stamp;
use crate::chat::{
    DirectRequest, Input, Invocation, LARGEST_UPLOAD, Pressed, Request, Upload, Value,
};
use crate::host::{Caller, Permission, Place, PlaceKind};
use crate::ids::{ChannelId, Language, Location, Member, RequestId, RoleId, ServerId, UserId};

/// An interaction, read as far as it can be without waiting.
pub struct Incoming {
    pub origin: Origin,
    pub responder: responder::Interaction,
}

pub enum Origin {
    Server(Request),
    DirectMessage(DirectRequest),
}

/// serenity's command and component interactions have these fields in common, but no type.
macro_rules! incoming {
    ($rest:expr, $interaction:ident, $asked:expr, $input:expr, $control_made:expr) => {{
        let nickname = $interaction.member.as_ref().and_then(|member| member.nick.as_deref());
        let permissions = $interaction.member.as_ref().and_then(|member| member.permissions);
        let channel = ChannelId($interaction.channel_id.get().cast_signed());
        let member = member(&$interaction.user, nickname);
        let language = Language::from_locale(&$interaction.locale);
        let input = $input;
        let origin = if let Some(server) = $interaction.guild_id {
            let roles = $interaction.member.iter().flat_map(|member| &member.roles);
            // Everyone has the role whose id is the server's, and Discord does not list it.
            let roles = roles.map(|role| role.get()).chain([server.get()]);
            let caller = Caller {
                request: RequestId($interaction.id.get().cast_signed()),
                server: ServerId(server.get().cast_signed()),
                member,
                is_admin: permissions
                    .is_some_and(|held| held.manage_guild() || held.administrator()),
                roles: roles.map(|role| RoleId(role.cast_signed())).collect(),
                language,
                control_made: $control_made,
                place: place(channel, $interaction.channel.as_ref(), $interaction.app_permissions),
            };
            Origin::Server(Request { caller, input })
        } else {
            Origin::DirectMessage(DirectRequest { user: member.id, language, input })
        };
        let responder = responder::Interaction {
            rest: Arc::clone($rest),
            application: $interaction.application_id,
            id: $interaction.id,
            token: $interaction.token.clone(),
            asked: $asked,
            has_responded: false,
        };
        Some(Incoming { origin, responder })
    }};
}

/// None for a kind of interaction that the bot never asks for.
pub fn read(rest: &Arc<Rest>, interaction: &serenity::all::Interaction) -> Option<Incoming> {
    match interaction {
        serenity::all::Interaction::Command(command) => {
            incoming!(rest, command, Asked::Afresh, Input::Command(invocation(&command.data)), None)
        }
        serenity::all::Interaction::Autocomplete(typing) => completion(rest, typing),
        serenity::all::Interaction::Component(control) => tap(rest, control),
        _ => None,
    }
}

fn completion(rest: &Arc<Rest>, typing: &CommandInteraction) -> Option<Incoming> {
    let field = typing.data.autocomplete()?.name.to_owned();
    incoming!(
        rest,
        typing,
        Asked::ForChoices,
        Input::Complete { command: invocation(&typing.data), field },
        None
    )
}

fn tap(rest: &Arc<Rest>, control: &ComponentInteraction) -> Option<Incoming> {
    let private =
        control.message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
    let ComponentInteractionData { custom_id, kind, resolved, .. } = &control.data;
    let (id, person) = match kind {
        ComponentInteractionDataKind::StringSelect { values } => (values.first()?, None),
        ComponentInteractionDataKind::UserSelect { values } => {
            (custom_id, values.first().and_then(|id| person(resolved, id)))
        }
        _ => (custom_id, None),
    };
    let pressed = control.message.components.iter().find_map(|row| pressed_in(row, id));
    let (id, made) = stamp::split(id);
    incoming!(
        rest,
        control,
        if private { Asked::FromPanel } else { Asked::Afresh },
        Input::Control { id: id.to_owned(), private, person, pressed },
        Some(made)
    )
}

fn pressed_in(row: &ActionRow, id: &str) -> Option<Pressed> {
    row.components.iter().enumerate().find_map(|(column, component)| match component {
        ActionRowComponent::Button(Button {
            data: ButtonKind::NonLink { custom_id, .. },
            label,
            ..
        }) if custom_id == id => Some(Pressed { column, label: label.clone()? }),
        _ => None,
    })
}

fn place(id: ChannelId, channel: Option<&PartialChannel>, held: Option<Permissions>) -> Place {
    let kind = match channel.map(|channel| (channel.kind, channel.thread_metadata)) {
        Some((_, Some(thread))) if thread.locked => PlaceKind::LockedThread,
        Some((ChannelType::PublicThread | ChannelType::NewsThread, _)) => PlaceKind::Thread,
        Some((ChannelType::PrivateThread, _)) => PlaceKind::PrivateThread,
        Some((ChannelType::Text | ChannelType::News, _)) | None => PlaceKind::Channel,
        Some(_) => PlaceKind::Other,
    };
    // Any other channel's parent is its category, and a private thread is not for all who can see its parent.
    let public_thread = channel.filter(|channel| {
        matches!(channel.kind, ChannelType::PublicThread | ChannelType::NewsThread)
    });
    let parent =
        public_thread.and_then(|thread| thread.parent_id).map(|parent| ChannelId(parent.into()));
    let held = held.filter(|held| !held.administrator()).unwrap_or(Permissions::all());
    let needed = [
        (Permissions::VIEW_CHANNEL, Permission::ViewChannel),
        (Permissions::SEND_MESSAGES, Permission::SendMessages),
        (Permissions::ATTACH_FILES, Permission::AttachFiles),
        (Permissions::CREATE_PUBLIC_THREADS, Permission::CreatePublicThreads),
        (Permissions::SEND_MESSAGES_IN_THREADS, Permission::SendMessagesInThreads),
    ];
    Place {
        location: Location { channel: id, parent },
        kind,
        lacking: needed
            .into_iter()
            .filter(|&(bit, _)| !held.contains(bit))
            .map(|(_, permission)| permission)
            .collect(),
    }
}

fn member(user: &User, nickname: Option<&str>) -> Member {
    let name = nickname.unwrap_or(user.display_name()).to_owned();
    Member { id: UserId(user.id.get().cast_signed()), name, username: user.name.clone() }
}

fn person(resolved: &CommandDataResolved, id: &serenity::all::UserId) -> Option<Value> {
    let user = resolved.users.get(id)?;
    let nickname = resolved.members.get(id).and_then(|member| member.nick.as_deref());
    Some(if user.bot { Value::Bot } else { Value::Person(member(user, nickname)) })
}

fn invocation(data: &CommandData) -> Invocation {
    let (path, options) = match &data.options[..] {
        [CommandDataOption { name, value: CommandDataOptionValue::SubCommand(options), .. }] => {
            (format!("{} {name}", data.name), options)
        }
        _ => (data.name.clone(), &data.options),
    };
    let value = |option: &CommandDataOption| match &option.value {
        CommandDataOptionValue::String(text)
        | CommandDataOptionValue::Autocomplete { value: text, .. } => {
            Some(Value::Text(text.clone()))
        }
        &CommandDataOptionValue::Integer(integer) => Some(Value::Integer(integer)),
        &CommandDataOptionValue::Boolean(flag) => Some(Value::Flag(flag)),
        CommandDataOptionValue::User(id) => person(&data.resolved, id),
        CommandDataOptionValue::Role(id) => Some(Value::Role(RoleId(id.get().cast_signed()))),
        CommandDataOptionValue::Attachment(id) => {
            Some(Value::File(match data.resolved.attachments.get(id) {
                Some(file) if file.size as usize > LARGEST_UPLOAD => Upload::TooLarge,
                file => Upload::At(file.map(|file| file.url.clone()).unwrap_or_default()),
            }))
        }
        _ => None,
    };
    Invocation {
        path,
        options: options
            .iter()
            .filter_map(|option| Some((option.name.clone(), value(option)?)))
            .collect(),
    }
}
