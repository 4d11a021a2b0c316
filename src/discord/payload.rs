//! Messages as Discord's JSON.

use serde_json::{Value, json};
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAttachment, CreateButton, CreateSelectMenu,
    CreateSelectMenuKind, CreateSelectMenuOption, MessageFlags,
};
use serenity::http::{LightMethod, Multipart, MultipartUpload, Request, Route};

use crate::chat::{Button, Effect, File, Message, Row, Tone};

/// Every field is always given, so that an edit replaces all of a message and inherits nothing.
pub fn message(message: &Message) -> Value {
    let attachment = |file: &File| match &file.alt {
        Some(alt) => json!({ "id": 0, "filename": file.name, "description": alt }),
        None => json!({ "id": 0, "filename": file.name }),
    };
    let mut body = json!({
        "content": message.text,
        "allowed_mentions": { "parse": [], "users": message.pings.iter().map(ToString::to_string).collect::<Vec<_>>() },
        "components": message.rows.iter().enumerate().map(row).collect::<Vec<_>>(),
        "attachments": message.file.iter().map(attachment).collect::<Vec<_>>(),
    });
    if message.is_silent {
        body["flags"] = MessageFlags::SUPPRESS_NOTIFICATIONS.bits().into();
    }
    body
}

fn row((index, row): (usize, &Row)) -> CreateActionRow {
    match row {
        Row::Buttons(buttons) => CreateActionRow::Buttons(buttons.iter().map(button).collect()),
        Row::Menu { title, options } => {
            let options = options
                .iter()
                .map(|option| CreateSelectMenuOption::new(&option.label, &option.value))
                .collect();
            let menu = CreateSelectMenu::new(
                format!("menu {index}"),
                CreateSelectMenuKind::String { options },
            );
            CreateActionRow::SelectMenu(menu.placeholder(title))
        }
    }
}

fn button(button: &Button) -> CreateButton {
    let style = match button.tone {
        Tone::Plain => ButtonStyle::Secondary,
        Tone::Main => ButtonStyle::Primary,
        Tone::Good => ButtonStyle::Success,
        Tone::Danger => ButtonStyle::Danger,
    };
    let bare = match &button.effect {
        Effect::Control(id) => CreateButton::new(id).style(style),
        Effect::Link { server, channel } => {
            CreateButton::new_link(format!("https://discord.com/channels/{server}/{channel}"))
        }
    };
    bare.label(&button.label).disabled(!button.enabled)
}

/// A request with a JSON body, as multipart if it carries a file.
pub fn request<'a>(
    method: LightMethod,
    route: Route<'a>,
    body: &Value,
    file: Option<&File>,
) -> Request<'a> {
    let request = Request::new(route, method);
    match file {
        None => request.body(Some(body.to_string().into_bytes())),
        Some(file) => request.multipart(Some(Multipart {
            upload: MultipartUpload::Attachments(vec![CreateAttachment::bytes(
                file.bytes.clone(),
                &file.name,
            )]),
            fields: vec![],
            payload_json: Some(body.to_string()),
        })),
    }
}

/// The `id` of an object in a response.
pub fn id_of(object: &Value) -> Option<i64> {
    object["id"].as_str()?.parse().ok()
}

/// One of our ids as serenity's, which cannot be zero.
pub fn snowflake<T: From<std::num::NonZeroU64>>(id: i64) -> T {
    std::num::NonZeroU64::new(id.cast_unsigned()).unwrap_or(std::num::NonZeroU64::MIN).into()
}
