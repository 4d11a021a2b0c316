//! Messages as Discord's JSON.

use bytes::Bytes;
use reqwest::RequestBuilder;
use reqwest::multipart::{Form, Part};
use serde_json::{Value, json};
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateButton, CreateSelectMenu, CreateSelectMenuKind,
    CreateSelectMenuOption, MessageFlags,
};
use serenity::http::{LightMethod, Request, Route};

use super::stamp;
use crate::chat::{Button, Effect, File, Message, Row, Tone};

/// Every field is always given, so that an edit replaces all of a message and inherits nothing.
pub fn message(message: &Message) -> Value {
    let attachment = |(id, file): (usize, &File)| match &file.alt {
        Some(alt) => json!({ "id": id, "filename": file.name, "description": alt }),
        None => json!({ "id": id, "filename": file.name }),
    };
    let mut body = json!({
        "content": message.text,
        "allowed_mentions": { "parse": [], "users": message.pings.iter().map(ToString::to_string).collect::<Vec<_>>() },
        "components": message.rows.iter().enumerate().map(row).collect::<Vec<_>>(),
        "attachments": message.files.iter().enumerate().map(attachment).collect::<Vec<_>>(),
    });
    if message.is_silent {
        body["flags"] = MessageFlags::SUPPRESS_NOTIFICATIONS.bits().into();
    }
    body
}

fn stamped(id: &str) -> String {
    stamp::add(id, jiff::Timestamp::now())
}

fn row((index, row): (usize, &Row)) -> CreateActionRow {
    match row {
        Row::Buttons(buttons) => CreateActionRow::Buttons(buttons.iter().map(button).collect()),
        Row::Menu { title, options } => {
            let options = options
                .iter()
                .map(|option| CreateSelectMenuOption::new(&option.label, stamped(&option.value)))
                .collect();
            let menu = CreateSelectMenu::new(
                format!("menu {index}"),
                CreateSelectMenuKind::String { options },
            );
            CreateActionRow::SelectMenu(menu.placeholder(title))
        }
        Row::People { title, id } => {
            let menu = CreateSelectMenu::new(
                stamped(id),
                CreateSelectMenuKind::User { default_users: None },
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
        Effect::Control(id) => CreateButton::new(stamped(id)).style(style),
        Effect::Link { server, channel } => {
            CreateButton::new_link(format!("https://discord.com/channels/{server}/{channel}"))
        }
    };
    bare.label(&button.label).disabled(!button.enabled)
}

/// What a request carries. Hundreds can be in flight, so it holds its JSON as text and shares its files.
#[derive(Clone)]
pub struct Body {
    json: Bytes,
    files: Vec<File>,
}

/// A request, and the form that it uploads, if any. serenity's own forms copy every file twice.
pub struct Call<'a> {
    request: Request<'a>,
    form: Option<Form>,
}

impl Body {
    pub fn new(json: Value, files: &[File]) -> Self {
        Self {
            json: json.to_string().into_boxed_str().into_boxed_bytes().into(),
            files: files.to_vec(),
        }
    }

    pub fn of(message: &Message) -> Self {
        Self::new(self::message(message), &message.files)
    }

    pub fn sent_with<'a>(&self, request: Request<'a>) -> Call<'a> {
        if self.files.is_empty() {
            return request.body(Some(self.json.to_vec())).into();
        }
        let mut form = Form::new().part("payload_json", Part::stream(self.json.clone()));
        for (index, file) in self.files.iter().enumerate() {
            let part = Part::stream(file.bytes.clone()).file_name(file.name.clone());
            form = form.part(format!("files[{index}]"), part);
        }
        Call { request, form: Some(form) }
    }
}

impl<'a> From<Request<'a>> for Call<'a> {
    fn from(request: Request<'a>) -> Self {
        Self { request, form: None }
    }
}

impl Call<'_> {
    pub fn build(
        self,
        client: &reqwest::Client,
        authorization: &str,
        base_url: &str,
    ) -> Option<RequestBuilder> {
        let built = self.request.build(client, authorization, Some(base_url)).ok()?;
        let Some(form) = self.form else { return Some(built) };
        // serenity has given the length of an empty body.
        let mut bare = built.build().ok()?;
        bare.headers_mut().remove(reqwest::header::CONTENT_LENGTH);
        Some(RequestBuilder::from_parts(client.clone(), bare).multipart(form))
    }
}

/// A request with a JSON body.
pub fn request<'a>(method: LightMethod, route: Route<'a>, body: &Value) -> Request<'a> {
    Request::new(route, method).body(Some(body.to_string().into_bytes()))
}

/// The `id` of an object in a response.
pub fn id_of(object: &Value) -> Option<i64> {
    object["id"].as_str()?.parse().ok()
}

/// One of our ids as serenity's, which cannot be zero.
pub fn snowflake<T: From<std::num::NonZeroU64>>(id: i64) -> T {
    std::num::NonZeroU64::new(id.cast_unsigned()).unwrap_or(std::num::NonZeroU64::MIN).into()
}
