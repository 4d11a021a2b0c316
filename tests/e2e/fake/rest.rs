//! The fake's REST routes.

use std::time::{Duration, Instant};

use axum::extract::{FromRequest, Multipart, Request, State};
use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Response};
use axum::{Json, body};
use serde_json::{Value, json};

use super::slow::Bucket;
use super::world::{Fault, Posted, Upload, World};
use super::{APPLICATION, Discord, SERVER, TOKEN, limits};

/// A request's JSON, and the files that came with it.
struct Sent {
    body: Value,
    files: Vec<Vec<u8>>,
}

/// What is settled about a request at the moment that it arrives.
#[derive(Default)]
struct Arrival {
    fault: Option<Fault>,
    latency: Option<Duration>,
    bucket: Option<Bucket>,
}

pub enum Refusal {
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

pub type Answer = Result<Value, Refusal>;

pub async fn handle(State(discord): State<Discord>, request: Request) -> Response {
    if let Some(id) = request.uri().path().strip_prefix("/files/") {
        let file = discord.world().file(id.parse().unwrap());
        return file.ok_or(StatusCode::NOT_FOUND).into_response();
    }
    let line =
        format!("{} {}", request.method(), request.uri().path().trim_start_matches("/api/v10"));
    let authorised = request
        .headers()
        .get("authorization")
        .is_some_and(|header| *header == *format!("Bot {TOKEN}"));
    let agent = request.headers().get("user-agent");
    if !agent.is_some_and(|agent| agent.as_bytes().starts_with(b"DiscordBot (")) {
        discord.change(|world| world.violations.push(format!("{line}: no User-Agent")));
    }
    let wants_response =
        request.uri().query().is_some_and(|query| query.contains("with_response=true"));
    // A bot that is killed may leave a request half sent.
    let Some(sent) = read(request).await else { return StatusCode::BAD_REQUEST.into_response() };
    if !authorised {
        return error(401, 0);
    }
    let arrival = discord.change(|world| world.receive(&line, &sent));
    if let Some(latency) = arrival.latency {
        tokio::time::sleep(latency).await;
    }
    let carry_out = || {
        discord.change(|world| match route(&discord, world, &line, &sent) {
            Ok(_) if line.ends_with("/callback") && !wants_response => {
                StatusCode::NO_CONTENT.into_response()
            }
            Ok(Value::Null) => StatusCode::NO_CONTENT.into_response(),
            Ok(answer) => Json(answer).into_response(),
            Err(Refusal::Code(status, code)) => error(status, code),
            Err(Refusal::Violation(rule)) => {
                world.violations.push(format!("{line}: {rule}"));
                error(400, 50_035)
            }
        })
    };
    let mut response = match arrival.fault {
        None => match arrival.bucket {
            Some(bucket) if bucket.is_exceeded() => rate_limited(bucket.reset_after()),
            _ => carry_out(),
        },
        Some(Fault::Slow(delay)) => {
            tokio::time::sleep(delay).await;
            carry_out()
        }
        Some(Fault::Error(status, code)) => error(status, code),
        Some(Fault::Html(status)) => {
            let page = Html("<!DOCTYPE html><html><body><h1>Access denied</h1></body></html>");
            (StatusCode::from_u16(status).unwrap(), [("retry-after", "1")], page).into_response()
        }
        Some(Fault::RateLimit(seconds)) => rate_limited(seconds),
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
    };
    if let Some(bucket) = arrival.bucket {
        bucket.add_headers(&mut response);
    }
    response
}

fn error(status: u16, code: u64) -> Response {
    let message = match code {
        50_240 => {
            "You cannot remove this app's Entry Point command in a bulk update operation. Please \
             include the Entry Point command in your update request or delete it separately."
        }
        _ => "refused",
    };
    (StatusCode::from_u16(status).unwrap(), Json(json!({ "message": message, "code": code })))
        .into_response()
}

fn rate_limited(seconds: f64) -> Response {
    let body = json!({ "message": "You are being rate limited.", "retry_after": seconds, "global": false });
    let headers =
        [("retry-after", seconds.ceil().to_string()), ("x-ratelimit-scope", "user".to_owned())];
    (StatusCode::TOO_MANY_REQUESTS, headers, Json(body)).into_response()
}

/// The method, and then each part of the path.
fn parts_of(line: &str) -> Vec<&str> {
    line.split([' ', '/']).filter(|part| !part.is_empty()).collect()
}

async fn read(request: Request) -> Option<Sent> {
    let mut sent = Sent { body: Value::Null, files: vec![] };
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
                Some(name) if name == format!("files[{}]", sent.files.len()) => {
                    sent.files.push(field.bytes().await.ok()?.into())
                }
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
    let Sent { body, files } = sent;
    match parts_of(line)[..] {
        ["GET", "users", "@me"] => {
            Ok(json!({ "id": APPLICATION.to_string(), "username": "hivewatch", "bot": true }))
        }
        ["GET", "gateway"] => Ok(json!({ "url": discord.gateway_url() })),
        ["GET", "gateway", "bot"] => Ok(json!({
            "url": discord.gateway_url(), "shards": 1 + world.other_servers.len() / 1000,
            "session_start_limit": {
                "total": 1000, "remaining": world.identifies_left.saturating_sub(world.identifies),
                "reset_after": 2000, "max_concurrency": 1,
            },
        })),
        ["GET", "applications", "@me"] => Ok(world.application()),
        ["GET", "applications", application, "commands"] if id(application)? == APPLICATION => {
            Ok(world.registered_commands())
        }
        ["PUT", "applications", application, "commands"] if id(application)? == APPLICATION => {
            world.register(body)
        }
        ["POST", "interactions", _, token, "callback"] => world.call_back(token, body, files),
        ["GET", "webhooks", _, token, "messages", "@original"] => {
            let original = world.original(token)?;
            Ok(world.message(original).unwrap().json())
        }
        ["PATCH", "webhooks", _, token, "messages", "@original"] => {
            let original = world.original(token)?;
            let edited = world.edit(original, body, files)?;
            Ok(world.answered(token, &edited))
        }
        ["POST", "webhooks", _, token] => {
            world.original(token)?;
            let channel = world.interactions[&interaction_of(token)].channel;
            let posted = world.post(channel, body, files)?;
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
                world.post(channel, body, files)?.json()
            })
        }
        ["POST", "channels", _, "typing"] => Ok(Value::Null),
        ["PATCH", "channels", _, "messages", message] => {
            Ok(world.edit(id(message)?, body, files)?.json())
        }
        ["DELETE", "channels", _, "messages", message] => {
            let index = world.undeleted(id(message)?)?;
            world.messages[index].deleted = true;
            Ok(Value::Null)
        }
        ["GET", "channels", channel] => Ok(world.channel(id(channel)?)),
        ["PATCH", "channels", thread] if body["archived"].is_boolean() => {
            world.edit_thread(id(thread)?, body["archived"] == true, body["name"].as_str())
        }
        ["DELETE", "channels", thread] => world.delete_thread(id(thread)?),
        ["POST", "channels", channel, "messages", message, "threads"] => {
            world.open_thread(id(channel)?, id(message)?, body)
        }
        ["POST", "channels", channel, "threads"] => {
            let is_for_announcements = world.announcement_channels.contains(&id(channel)?);
            if body["type"] != if is_for_announcements { 10 } else { 11 } {
                return Err(format!("a thread of type {}", body["type"]).into());
            }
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

pub fn interaction_of(token: &str) -> u64 {
    token.trim_start_matches("interaction-secret-").parse().unwrap()
}

impl World {
    fn receive(&mut self, line: &str, sent: &Sent) -> Arrival {
        self.requests.push(line.to_owned());
        let route = parts_of(line);
        let mut arrival = Arrival::default();
        if self.slow {
            arrival.latency = Some(self.latency(!sent.files.is_empty()));
        }
        let is_exempt = matches!(route[1], "interactions" | "webhooks");
        if !is_exempt && self.is_over_global_limit() {
            self.violations.push(format!("{line}: over 50 requests in a second"));
            arrival.fault = Some(Fault::Error(400, 50_035));
        } else if self.is_for_unavailable_server(&route) {
            arrival.fault = Some(Fault::Error(503, 0));
        } else if let Some(fault) = self.broken(&route) {
            arrival.fault = Some(fault);
        } else if let Some(saboteur) = &mut self.saboteur {
            arrival.fault = saboteur(line, &sent.body);
        }
        if let ["POST", "channels", _, "messages"] = route[..] {
            if self.closed_until.remove(line).is_some_and(|until| Instant::now() < until) {
                self.violations.push(format!("{line}: sooner than a 429 allowed"));
            }
            if let Some(Fault::RateLimit(seconds)) = arrival.fault {
                self.closed_until
                    .insert(line.to_owned(), Instant::now() + Duration::from_secs_f64(seconds));
            }
        }
        if self.slow && arrival.fault.is_none() {
            arrival.bucket = self.count_in_bucket(&route);
        }
        arrival
    }

    /// Counts a request, and says whether it is over 50 a second.
    fn is_over_global_limit(&mut self) -> bool {
        self.recent_requests.retain(|at| at.elapsed() < Duration::from_secs(1));
        self.recent_requests.push_back(Instant::now());
        self.recent_requests.len() as f64 > 50.0 * (1.0 + self.longest_stall.as_secs_f64())
    }

    fn is_for_unavailable_server(&self, route: &[&str]) -> bool {
        let [_, "channels", channel, ..] = route else { return false };
        let server = channel.parse().ok().and_then(|channel| self.server_of(channel));
        server.is_some_and(|server| self.unavailable_servers.contains(&server))
    }

    /// What an attachment's URL serves, whether a player or the bot uploaded it.
    fn file(&self, id: u64) -> Option<Vec<u8>> {
        if let Some(bytes) = self.files.get(&id) {
            return Some(bytes.clone());
        }
        let mut uploads = self.messages.iter().filter_map(|message| message.file.as_ref());
        uploads.find(|upload| upload.id == id).map(|upload| upload.bytes.to_vec())
    }

    fn call_back(&mut self, token: &str, body: &Value, files: &[Vec<u8>]) -> Answer {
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
                self.post(channel, data, files).map(|posted| (Some(posted.id), Some(posted)))?
            }
            (2 | 3, 5) => {
                let thinking = json!({ "content": "…", "flags": data["flags"], "allowed_mentions": { "parse": [] } });
                (Some(self.post(channel, &thinking, &[])?.id), None)
            }
            (3, 6) => (source, None),
            (3, 7) => (source, Some(self.edit(source.unwrap(), data, files)?)),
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
    fn post(&mut self, channel: u64, body: &Value, files: &[Vec<u8>]) -> Result<Posted, String> {
        limits::message(body, files.len(), true)?;
        let content = body["content"].as_str().unwrap_or_default().to_owned();
        let flags = body["flags"].as_u64().unwrap_or(0);
        let (private, silent) = (flags & 64 != 0, flags & 4096 != 0);
        let allowed = body["allowed_mentions"]["users"]
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(|id| id.as_str()?.parse().ok());
        let notified =
            allowed.filter(|id| !private && content.contains(&format!("<@{id}>"))).collect();
        let components = body["components"].clone();
        let nonce = body["nonce"].as_str().map(String::from);
        let (file, other_files) = self.upload(body, files);
        let posted = Posted {
            id: self.new_id(),
            channel,
            content,
            components,
            file,
            other_files,
            private,
            notified,
            silent,
            nonce,
            reply_to: body["message_reference"]["message_id"]
                .as_str()
                .and_then(|id| id.parse().ok()),
            hung: false,
            at: Instant::now(),
            deleted: false,
        };
        self.messages.push(posted.clone());
        Ok(posted)
    }

    /// A field that is left out stays as it was. `attachments`, if given, is the whole new list.
    fn edit(&mut self, id: u64, body: &Value, files: &[Vec<u8>]) -> Result<Posted, Refusal> {
        limits::message(body, files.len(), false)?;
        let index = self.undeleted(id)?;
        let upload = self.upload(body, files);
        let message = &mut self.messages[index];
        if let Some(content) = body["content"].as_str() {
            content.clone_into(&mut message.content);
        }
        if let Some(components) = body.get("components") {
            message.components = components.clone();
        }
        if body.get("attachments").is_some() {
            (message.file, message.other_files) = upload;
        }
        Ok(message.clone())
    }

    /// The index of a message that still exists.
    fn undeleted(&self, id: u64) -> Result<usize, Refusal> {
        let index = self.position(id).filter(|&index| !self.messages[index].deleted);
        index.ok_or(Refusal::Code(404, 10_008))
    }

    /// The first file, and the rest.
    fn upload(&mut self, body: &Value, files: &[Vec<u8>]) -> (Option<Upload>, Vec<Upload>) {
        let mut uploads = files.iter().enumerate().map(|(index, bytes)| {
            let field = |name: &str| {
                body["attachments"][index][name].as_str().unwrap_or_default().to_owned()
            };
            let kept = if self.forget_pictures && bytes.starts_with(b"\x89PNG") {
                &bytes[..8]
            } else {
                bytes
            };
            let id = self.new_id();
            Upload {
                id,
                url: format!("{}/files/{id}", self.url),
                size: bytes.len(),
                name: field("filename"),
                alt: field("description"),
                bytes: kept.into(),
            }
        });
        (uploads.next(), uploads.collect())
    }

    /// Any id that the fake does not know is a text channel of the usual server.
    fn channel(&self, id: u64) -> Value {
        let server = self.server_of(id).unwrap_or(SERVER);
        let mut channel = json!({
            "id": id.to_string(), "type": if self.announcement_channels.contains(&id) { 5 } else { 0 },
            "guild_id": server.to_string(), "name": "games",
            "flags": 0, "position": 0,
        });
        if let Some((parent, name)) = self.threads.get(&id) {
            channel["type"] = 11.into();
            channel["owner_id"] = APPLICATION.to_string().into();
            channel["name"] = name.as_str().into();
            channel["parent_id"] = parent.to_string().into();
            channel["thread_metadata"] = json!({
                "archived": self.archived.contains(&id), "archive_timestamp": null,
                "auto_archive_duration": 10_080, "locked": false,
            });
        }
        channel
    }

    fn edit_thread(&mut self, thread: u64, archived: bool, name: Option<&str>) -> Answer {
        let (_, old_name) = self.threads.get_mut(&thread).ok_or(Refusal::Code(404, 10_003))?;
        if let Some(name) = name {
            name.clone_into(old_name);
        }
        self.archived.retain(|&other| other != thread);
        if archived {
            self.archived.push(thread);
        }
        Ok(self.channel(thread))
    }

    fn delete_thread(&mut self, thread: u64) -> Answer {
        if !self.manages_threads {
            return Err(Refusal::Code(403, 50_013));
        }
        let deleted = self.channel(thread);
        self.threads.remove(&thread).ok_or(Refusal::Code(404, 10_003))?;
        for message in self.messages.iter_mut().filter(|message| message.channel == thread) {
            message.deleted = true;
        }
        Ok(deleted)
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
