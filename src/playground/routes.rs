//! What the page can ask for.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

use axum::extract::{DefaultBodyLimit, Path, Query, Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::{Deserialize, Deserializer};
use serde_json::{Value, json};

use super::completion::commands_like;
use super::line::{Line, narrow};
use super::room::{self, PageResponder, Room, Shown};
use crate::chat::page_texts::{self, Mistake};
use crate::chat::{self, Choice, DirectRequest, File, Input, LARGEST_UPLOAD, Upload};
use crate::delivery::Courier;
use crate::host::{Caller, Place};
use crate::ids::{ChannelId, Language, Member, MessageId, RequestId, UserId};

type Bot = Arc<Courier<Room>>;

pub fn router(bot: Bot, port: u16) -> Router {
    let file = |kind: &'static str, text: &'static str| {
        get(move || async move { ([(header::CONTENT_TYPE, kind)], text) })
    };
    Router::new()
        .route("/", get(Html(include_str!("page/index.html"))))
        .route("/page.js", file("text/javascript; charset=utf-8", include_str!("page/page.js")))
        .route("/page.css", file("text/css; charset=utf-8", include_str!("page/page.css")))
        .route("/room", get(look))
        .route("/files/{message}", get(attachment))
        .route("/run", post(run))
        .route("/suggest", post(suggest))
        .route("/tap", post(tap))
        // A file arrives as a JSON list of bytes.
        .layer(DefaultBodyLimit::max(5 * LARGEST_UPLOAD))
        .layer(middleware::from_fn_with_state(port, guard))
        .with_state(bot)
}

/// Refuses other sites' pages, whether they call across origins or point their own name at loopback.
async fn guard(State(port): State<u16>, request: Request, next: Next) -> Response {
    let from_elsewhere = request.uri() != "/"
        && request
            .headers()
            .get("sec-fetch-site")
            .is_some_and(|site| site == "cross-site" || site == "same-site");
    if from_elsewhere || !is_same_origin(request.headers(), port) {
        return (StatusCode::FORBIDDEN, "The playground answers only its own page.")
            .into_response();
    }
    let mut response = next.run(request).await;
    let headers = response.headers_mut();
    headers.insert(
        header::CONTENT_SECURITY_POLICY,
        HeaderValue::from_static("default-src 'self'; frame-ancestors 'none'"),
    );
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    response
}

fn is_same_origin(headers: &HeaderMap, port: u16) -> bool {
    let is_ours = |host: &String| headers.get(header::HOST).is_some_and(|named| named == host);
    let host =
        ["127.0.0.1", "localhost"].map(|name| format!("{name}:{port}")).into_iter().find(is_ours);
    host.is_some_and(|host| {
        headers.get(header::ORIGIN).is_none_or(|origin| *origin == format!("http://{host}"))
    })
}

fn language<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Language, D::Error> {
    let code = String::deserialize(deserializer)?;
    Language::from_code(&code).ok_or_else(|| serde::de::Error::custom("the language is en or ja"))
}

#[derive(Deserialize)]
struct Look {
    user: UserId,
    #[serde(deserialize_with = "language")]
    language: Language,
    /// The revision that the page already has.
    seen: i64,
}

/// Everything that one person can see, as soon as it differs from what they have.
async fn look(State(bot): State<Bot>, Query(look): Query<Look>) -> Json<Value> {
    let mut log = bot.transport().0.subscribe();
    drop(
        tokio::time::timeout(
            Duration::from_secs(20),
            log.wait_for(|log| log.revision != look.seen),
        )
        .await,
    );
    let log = log.borrow();
    let show = |Shown { id, revision, channel, only_for, message }: &Shown| {
        let describe = |file: &File| json!({ "name": file.name, "alt": file.alt, "size": size_of_picture(file) });
        let files: Vec<_> = message.files.iter().map(describe).collect();
        json!({
            "id": id, "revision": revision, "channel": channel, "private": only_for.is_some(),
            "text": message.text, "pinged": message.pings.contains(&look.user),
            "silent": message.is_silent,
            "file": files.first(), "files": files, "rows": message.rows,
        })
    };
    let main = (room::MAIN_CHANNEL, page_texts::main_channel(look.language));
    let direct = (room::DIRECT, page_texts::direct_channel(look.language));
    let people = room::people().map(|member| json!({ "id": member.id, "name": member.name }));
    let channels = std::iter::once(&main)
        .chain(&log.threads)
        .chain([&direct])
        .map(|(id, name)| json!({ "id": id, "name": name }));
    let phrases = page_texts::for_the_page(look.language);
    let visible =
        log.messages.iter().filter(|shown| shown.only_for.is_none_or(|user| user == look.user));
    Json(json!({
        "revision": log.revision,
        "people": people.collect::<Value>(),
        "roles": [{ "id": room::ROLE, "name": room::ROLE_NAME }],
        "channels": channels.collect::<Value>(),
        "phrases": phrases.into_iter().collect::<Value>(),
        "messages": visible.map(show).collect::<Value>(),
    }))
}

/// Its width and height, so that the page can make room before it has loaded.
fn size_of_picture(file: &File) -> Option<(u32, u32)> {
    if let Ok(animation) = gif::Decoder::new(&file.bytes[..]) {
        return Some((animation.width().into(), animation.height().into()));
    }
    let mut decoder = png::Decoder::new(std::io::Cursor::new(&file.bytes));
    Some(decoder.read_header_info().ok()?.size())
}

/// One of a message's files.
#[derive(Deserialize)]
struct WhichFile {
    #[serde(default)]
    index: usize,
}

async fn attachment(
    State(bot): State<Bot>,
    Path(message): Path<MessageId>,
    Query(WhichFile { index }): Query<WhichFile>,
) -> Result<Response, StatusCode> {
    let log = bot.transport().0.borrow();
    let shown = log.messages.iter().find(|shown| shown.id == message);
    let file =
        shown.and_then(|shown| shown.message.files.get(index)).ok_or(StatusCode::NOT_FOUND)?;
    let kind = match file.name.rsplit_once('.') {
        Some((_, "png")) => "image/png",
        Some((_, "gif")) => "image/gif",
        _ => "text/plain; charset=utf-8",
    };
    Ok(([(header::CONTENT_TYPE, kind)], file.bytes.clone()).into_response())
}

/// A command or a tap from the page.
#[derive(Deserialize)]
struct Submission {
    user: UserId,
    #[serde(deserialize_with = "language")]
    language: Language,
    channel: ChannelId,
    /// The command box's line, or a control's id.
    text: String,
    panel: Option<MessageId>,
    /// Who was chosen, in a menu of people.
    person: Option<UserId>,
    file: Option<Vec<u8>>,
}

impl Submission {
    /// Hands the input to the bot, and returns any suggestions that it makes.
    async fn ask(&self, bot: &Bot, input: Input) -> Vec<Choice> {
        let Some(member) = room::people().find(|member| member.id == self.user) else {
            return vec![];
        };
        let Self { user, language, channel, panel, .. } = *self;
        let choices = Arc::default();
        let responder = PageResponder {
            bot: Arc::clone(bot),
            user,
            channel,
            panel,
            choices: Arc::clone(&choices),
        };
        if channel == room::DIRECT {
            bot.answer_direct(DirectRequest { user, language, input }, responder).await;
        } else if let Some(watch) =
            bot.answer(chat::Request { caller: self.caller(member), input }, responder).await
        {
            tokio::spawn(watch.run());
        }
        choices.get().cloned().unwrap_or_default()
    }

    fn caller(&self, member: Member) -> Caller {
        static REQUESTS: AtomicI64 = AtomicI64::new(0);
        let place = if self.channel == room::MAIN_CHANNEL {
            Place::channel(self.channel)
        } else {
            Place::thread(self.channel, room::MAIN_CHANNEL)
        };
        Caller {
            request: RequestId(REQUESTS.fetch_add(1, Ordering::Relaxed)),
            server: room::SERVER,
            control_made: None,
            is_admin: room::people().next().as_ref() == Some(&member),
            roles: Vec::from_iter((member.id == room::ROLE_HOLDER).then_some(room::ROLE)),
            member,
            language: self.language,
            place,
        }
    }
}

/// Answers with what is wrong with the line, or with nothing.
async fn run(
    State(bot): State<Bot>,
    Json(mut submission): Json<Submission>,
) -> Json<Option<String>> {
    let file = submission.file.take().map(|bytes| {
        if bytes.len() > LARGEST_UPLOAD { Upload::TooLarge } else { Upload::Received(bytes) }
    });
    let language = submission.language;
    let text = narrow(&submission.text);
    let line = Line::read(&text).ok_or_else(|| {
        if commands_like(language, &text).is_empty() {
            Mistake::NoCommand
        } else {
            Mistake::Unfinished
        }
    });
    match line.and_then(|line| line.invocation(language, file.as_ref())) {
        Ok(command) => {
            submission.ask(&bot, Input::Command(command)).await;
            Json(None)
        }
        Err(mistake) => Json(Some(mistake.explain(language))),
    }
}

async fn suggest(State(bot): State<Bot>, Json(submission): Json<Submission>) -> Json<Vec<Choice>> {
    let text = narrow(&submission.text);
    let Some(line) = Line::read(&text) else {
        return Json(commands_like(submission.language, &text));
    };
    let from_bot = match line.text_field() {
        Some(field) => {
            submission
                .ask(&bot, Input::Complete { command: line.so_far(), field: field.into() })
                .await
        }
        None => vec![],
    };
    Json(line.suggestions(submission.language, from_bot))
}

async fn tap(State(bot): State<Bot>, Json(submission): Json<Submission>) -> Json<()> {
    let person =
        room::people().find(|member| Some(member.id) == submission.person).map(chat::Value::Person);
    let id = submission.text.clone();
    let pressed = submission.panel.and_then(|panel| bot.transport().pressed(panel, &id));
    let input = Input::Control { id, private: submission.panel.is_some(), person, pressed };
    submission.ask(&bot, input).await;
    Json(())
}
