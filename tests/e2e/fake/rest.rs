//! The fake's REST routes.

use std::time::{Duration, Instant};

use axum::extract::{FromRequest, Multipart, Request, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::{Json, body};
use serde_json::{Value, json};

use super::world::{Fault, Posted, Upload, World};
use super::{APPLICATION, Discord, TOKEN, limits};

/// A request's JSON, and the file that came with it.
struct Sent {
    body: Value,
    file: Option<Vec<u8>>,
}

enum Refusal {
    /// The HTTP status and the JSON code of something that can happen to any bot.
    Code(u16, u64),
    /// Something that only a faulty bot does.
    Violation(String),
}

impl From<String> for Refusal {
    fn from(rule: String) -> Self {
        Self::Violation(rule)
    }
}

type Answer = Result<Value, Refusal>;

pub async fn handle(State(discord): State<Discord>, request: Request) -> Response {
    if let Some(id) = request.uri().path().strip_prefix("/files/") {
        let file = discord.world().files.get(&id.parse().unwrap()).cloned();
        return file.ok_or(StatusCode::NOT_FOUND).into_response();
    }
    let line =
        format!("{} {}", request.method(), request.uri().path().trim_start_matches("/api/v10"));
    let authorised = request
        .headers()
        .get("authorization")
        .is_some_and(|header| *header == *format!("Bot {TOKEN}"));
    let wants_response =
        request.uri().query().is_some_and(|query| query.contains("with_response=true"));
    // A bot that is killed may leave a request half sent.
    let Some(sent) = read(request).await else { return StatusCode::BAD_REQUEST.into_response() };
    if !authorised {
        return error(401, 0);
    }
    let fault = discord.change(|world| {
        world.requests.push(line.clone());
        world.saboteur.as_mut().and_then(|saboteur| saboteur(&line, &sent.body))
    });
    let carry_out = || {
        discord.change(|world| match route(&discord, world, &line, &sent) {
            Ok(_) if line.ends_with("/callback") && !wants_response => {
                StatusCode::NO_CONTENT.into_response()
            }
            Ok(answer) => Json(answer).into_response(),
            Err(Refusal::Code(status, code)) => error(status, code),
            Err(Refusal::Violation(rule)) => {
                world.violations.push(format!("{line}: {rule}"));
                error(400, 50_035)
            }
        })
    };
    match fault {
        None => carry_out(),
        Some(Fault::Slow(delay)) => {
            tokio::time::sleep(delay).await;
            carry_out()
        }
        Some(Fault::Error(status, code)) => error(status, code),
        Some(Fault::RateLimit(seconds)) => {
            let body = json!({ "message": "You are being rate limited.", "retry_after": seconds, "global": false });
            (
                StatusCode::TOO_MANY_REQUESTS,
                [("retry-after", seconds.ceil().to_string())],
                Json(body),
            )
                .into_response()
        }
        Some(Fault::Hang { carried_out }) => {
            if carried_out {
                let before = discord.world().messages.len();
                drop(carry_out());
                discord.world().messages[before..]
                    .iter_mut()
                    .for_each(|message| message.hung = true);
            }
            std::future::pending().await
        }
    }
}

fn error(status: u16, code: u64) -> Response {
    (StatusCode::from_u16(status).unwrap(), Json(json!({ "message": "refused", "code": code })))
        .into_response()
}

async fn read(request: Request) -> Option<Sent> {
    let mut sent = Sent { body: Value::Null, file: None };
    if request
        .headers()
        .get("content-type")
        .is_some_and(|kind| kind.as_bytes().starts_with(b"multipart/"))
    {
        let mut form = Multipart::from_request(request, &()).await.ok()?;
        while let Some(field) = form.next_field().await.ok()? {
            match field.name() {
                Some("payload_json") => {
                    sent.body = serde_json::from_slice(&field.bytes().await.ok()?).unwrap()
                }
                Some("files[0]") => sent.file = Some(field.bytes().await.ok()?.into()),
                other => panic!("unexpected form field {other:?}"),
            }
        }
    } else {
        sent.body =
            serde_json::from_slice(&body::to_bytes(request.into_body(), 1 << 20).await.ok()?)
                .unwrap_or_default();
    }
    Some(sent)
}

fn route(discord: &Discord, world: &mut World, line: &str, sent: &Sent) -> Answer {
    let id = |text: &str| text.parse::<u64>().map_err(|_| format!("{text} is not an id"));
    let parts: Vec<_> = line.split([' ', '/']).filter(|part| !part.is_empty()).collect();
    if !matches!(parts[1], "interactions" | "webhooks") {
        world.count_towards_global_limit()?;
    }
    let (body, file) = (&sent.body, sent.file.as_deref());
    match parts[..] {
        ["GET", "users", "@me"] => {
            Ok(json!({ "id": APPLICATION.to_string(), "username": "hivewatch", "bot": true }))
        }
        ["GET", "gateway"] | ["GET", "gateway", "bot"] => Ok(
            json!({ "url": discord.gateway_url(), "shards": 1 + world.other_servers.len() / 1000 }),
        ),
        ["PUT", "applications", application, "commands"] if id(application)? == APPLICATION => {
            limits::commands(body)?;
            world.commands = body.clone();
            Ok(json!([]))
        }
        ["POST", "interactions", _, token, "callback"] => world.call_back(token, body, file),
        ["GET", "webhooks", _, token, "messages", "@original"] => {
            let original = world.original(token)?;
            Ok(world.message(original).unwrap().json())
        }
        ["PATCH", "webhooks", _, token, "messages", "@original"] => {
            let original = world.original(token)?;
            let edited = world.edit(original, body, file)?;
            Ok(world.answered(token, &edited))
        }
        ["POST", "webhooks", _, token] => {
            world.original(token)?;
            let channel = world.interactions[&interaction_of(token)].channel;
            let posted = world.post(channel, body, file)?;
            Ok(world.answered(token, &posted))
        }
        ["POST", "channels", channel, "messages"] => {
            let (channel, nonce) =
                (id(channel)?, body["nonce"].as_str().filter(|_| body["enforce_nonce"] == true));
            let earlier = world
                .public_in(channel)
                .rfind(|message| nonce.is_some() && message.nonce.as_deref() == nonce);
            Ok(if let Some(earlier) = earlier {
                earlier.json()
            } else {
                world.post(channel, body, file)?.json()
            })
        }
        ["PATCH", "channels", _, "messages", message] => {
            Ok(world.edit(id(message)?, body, file)?.json())
        }
        ["POST", "channels", channel, "messages", message, "threads"] => {
            world.open_thread(id(channel)?, id(message)?, body)
        }
        ["POST", "channels", channel, "threads"] if body["type"] == 11 => {
            let thread = world.new_id();
            world.open_thread(id(channel)?, thread, body)
        }
        // A person's DM channel has that person's id.
        ["POST", "users", "@me", "channels"] => {
            Ok(json!({ "id": body["recipient_id"], "type": 1 }))
        }
        _ => Err("no such route".to_owned().into()),
    }
}

pub fn token_of(interaction: u64) -> String {
    format!("interaction-secret-{interaction}")
}

fn interaction_of(token: &str) -> u64 {
    token.trim_start_matches("interaction-secret-").parse().unwrap()
}

impl World {
    fn count_towards_global_limit(&mut self) -> Result<(), String> {
        self.recent_requests.retain(|at| at.elapsed() < Duration::from_secs(1));
        self.recent_requests.push_back(Instant::now());
        if self.recent_requests.len() > 50 {
            Err("over 50 requests in a second".into())
        } else {
            Ok(())
        }
    }

    fn call_back(&mut self, token: &str, body: &Value, file: Option<&[u8]>) -> Answer {
        let id = interaction_of(token);
        let interaction = &self.interactions[&id];
        if interaction.callback.is_some() {
            return Err(Refusal::Code(400, 40_060));
        }
        if interaction.sent.elapsed() > Duration::from_secs(3) {
            return Err(Refusal::Code(404, 10_062));
        }
        let (callback, data) = (body["type"].as_u64().unwrap_or_default(), &body["data"]);
        let (channel, source) = (interaction.channel, interaction.source);
        let (original, shown) = match (interaction.kind, callback) {
            (2 | 3, 4) => {
                self.post(channel, data, file).map(|posted| (Some(posted.id), Some(posted)))?
            }
            (2 | 3, 5) => {
                let thinking = json!({ "content": "…", "flags": data["flags"], "allowed_mentions": { "parse": [] } });
                (Some(self.post(channel, &thinking, None)?.id), None)
            }
            (3, 6) => (source, None),
            (3, 7) => (source, Some(self.edit(source.unwrap(), data, file)?)),
            (4, 8) => limits::choices(&data["choices"], "name", 0).map(|()| (None, None))?,
            (kind, _) => {
                return Err(format!("response type {callback} to interaction type {kind}").into());
            }
        };
        let interaction = self.interactions.get_mut(&id).unwrap();
        (interaction.callback, interaction.original) = (Some(callback), original);
        interaction.choices = (callback == 8).then(|| data["choices"].clone());
        Ok(
            json!({ "resource": { "type": callback, "message": shown.map(|shown| self.answered(token, &shown)) } }),
        )
    }

    fn original(&self, token: &str) -> Result<u64, Refusal> {
        self.interactions[&interaction_of(token)].original.ok_or(Refusal::Code(404, 10_015))
    }

    fn answered(&mut self, token: &str, with: &Posted) -> Value {
        self.interactions.get_mut(&interaction_of(token)).unwrap().answer =
            Some((with.clone(), Instant::now()));
        with.json()
    }

    /// Only here is anyone notified: by a new, public message that both mentions and allows them.
    fn post(&mut self, channel: u64, body: &Value, file: Option<&[u8]>) -> Result<Posted, String> {
        limits::message(body, usize::from(file.is_some()), true)?;
        let content = body["content"].as_str().unwrap_or_default().to_owned();
        let flags = body["flags"].as_u64().unwrap_or(0);
        let (private, silent) = (flags & 64 != 0, flags & 4096 != 0);
        let allowed = body["allowed_mentions"]["users"]
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(|id| id.as_str()?.parse().ok());
        let notified = allowed
            .filter(|id| !private && !silent && content.contains(&format!("<@{id}>")))
            .collect();
        let (components, file, nonce) = (
            body["components"].clone(),
            self.upload(body, file),
            body["nonce"].as_str().map(String::from),
        );
        let posted = Posted {
            id: self.new_id(),
            channel,
            content,
            components,
            file,
            private,
            notified,
            nonce,
            hung: false,
        };
        self.messages.push(posted.clone());
        Ok(posted)
    }

    /// A field that is left out stays as it was. `attachments`, if given, is the whole new list.
    fn edit(&mut self, id: u64, body: &Value, file: Option<&[u8]>) -> Result<Posted, Refusal> {
        limits::message(body, usize::from(file.is_some()), false)?;
        let (index, upload) =
            (self.position(id).ok_or(Refusal::Code(404, 10_008))?, self.upload(body, file));
        let message = &mut self.messages[index];
        if let Some(content) = body["content"].as_str() {
            content.clone_into(&mut message.content);
        }
        if let Some(components) = body.get("components") {
            message.components = components.clone();
        }
        if body.get("attachments").is_some() {
            message.file = upload;
        }
        Ok(message.clone())
    }

    fn upload(&self, body: &Value, file: Option<&[u8]>) -> Option<Upload> {
        let field =
            |name: &str| body["attachments"][0][name].as_str().unwrap_or_default().to_owned();
        let bytes = file.map(|bytes| {
            if self.forget_pictures && bytes.starts_with(b"\x89PNG") { &bytes[..8] } else { bytes }
        })?;
        Some(Upload { name: field("filename"), alt: field("description"), bytes: bytes.into() })
    }

    fn open_thread(&mut self, channel: u64, thread: u64, body: &Value) -> Answer {
        let name = body["name"].as_str().unwrap_or_default();
        if !(1..=100).contains(&name.encode_utf16().count()) {
            return Err(format!("bad thread name {name:?}").into());
        }
        if self.threads.contains_key(&channel) {
            return Err(Refusal::Code(400, 50_024));
        }
        if self.threads.insert(thread, (channel, name.to_owned())).is_some() {
            return Err(Refusal::Code(400, 160_004));
        }
        Ok(json!({ "id": thread.to_string(), "type": 11 }))
    }
}
