//! Each thing that a game needs of a channel.

use std::time::{Duration, Instant};

use serde_json::json;
use serenity::http::{LightMethod, Request, Route};

use super::finding::{Finding, Problem, Report};
use crate::chat::{self, Message};
use crate::delivery::Failure;
use crate::discord::channels::{Channels, message_route};
use crate::discord::payload::{self, snowflake};
use crate::discord::rest::Refused;
use crate::host::Urgency;
use crate::ids::{ChannelId, MessageId, Nonce};

/// A typed move is answered with its board, and Discord allows three seconds for that.
const LONGEST_UPLOAD: Duration = Duration::from_millis(2_500);
const TRIES: usize = 3;
/// On all that the trial makes.
const NAME: &str = "hivewatch check";

/// One channel under trial, and all that has been made there.
struct Trial<'a> {
    channels: &'a Channels,
    channel: ChannelId,
    messages: Vec<(ChannelId, MessageId)>,
    thread: Option<ChannelId>,
}

pub async fn check(channels: &Channels, channel: ChannelId, report: &mut Report<'_>) {
    let mut trial = Trial { channels, channel, messages: vec![], thread: None };
    let board = chat::sample_board();
    let nonce = Nonce::random();
    let started = Instant::now();
    let posted = match trial.post(channel, &board, nonce).await {
        Ok(posted) => posted,
        Err(refused) => {
            let remedy = "Check the channel's id, that the bot is in its server, and that it has View Channel, \
                          Send Messages and Attach Files there";
            return report("post", Err(failed("a board cannot be posted", &refused, remedy)));
        }
    };
    let taken = started.elapsed();
    report("post", Ok("a board is posted".into()));
    report("upload", upload(&board, taken));
    report("typing", trial.show_typing().await);
    report("edit", trial.edit(posted).await);
    report("nonce", trial.repeat(&board, nonce, posted).await);
    report("shrink", trial.shrink(posted).await);
    report("silent", trial.post_silently().await);
    report("thread", trial.open_thread(posted).await);
    report("clean-up", trial.clean_up().await);
}

/// `remedy` is for a refusal, and not for a failure that may pass.
fn failed(what: &str, refused: &Refused, remedy: &str) -> Problem {
    let may_pass = matches!(
        refused.failure,
        Failure::Transient(_) | Failure::SlowDown(_) | Failure::ShutOut(_)
    );
    Problem::new(
        format!("{what} ({refused})"),
        if may_pass { "Try again in a minute" } else { remedy },
    )
}

fn upload(board: &Message, taken: Duration) -> Finding {
    let kilobytes = board.files.first().map_or(0, |file| file.bytes.len() / 1000);
    let measured = format!("{kilobytes} KB took {} ms", taken.as_millis());
    if taken <= LONGEST_UPLOAD {
        return Ok(measured);
    }
    Err(Problem::new(
        format!(
            "{measured}, so typed moves would often show “did not respond” before their board came"
        ),
        "Run the bot where the connection is faster",
    ))
}

/// Waits out a short rate limit, as a running bot's use of the channel may cause.
async fn patiently<T>(request: impl AsyncFn() -> Result<T, Refused>) -> Result<T, Refused> {
    for _ in 1..TRIES {
        match request().await {
            Err(Refused { failure: Failure::SlowDown(wait), .. })
                if wait <= Duration::from_secs(10) =>
            {
                tokio::time::sleep(wait).await;
            }
            answer => return answer,
        }
    }
    request().await
}

impl Trial<'_> {
    async fn post(
        &mut self,
        channel: ChannelId,
        message: &Message,
        nonce: Nonce,
    ) -> Result<MessageId, Refused> {
        let id = patiently(async || {
            self.channels.create_message(channel, message, nonce, Urgency::Turn).await
        })
        .await?;
        if !self.messages.contains(&(channel, id)) {
            self.messages.push((channel, id));
        }
        Ok(id)
    }

    async fn show_typing(&self) -> Finding {
        let shown = patiently(async || self.channels.show_typing(self.channel).await).await;
        shown.map_err(|refused| {
            failed(
                "it cannot be shown as typing, which timers wait for",
                &refused,
                "Please report it",
            )
        })?;
        Ok("it is shown as typing, as before a reminder or a time-out".into())
    }

    async fn edit(&self, message: MessageId) -> Finding {
        let edited =
            patiently(async || self.channels.strip(self.channel, message, None).await).await;
        let edited = edited.map_err(|refused| {
            failed(
                "its button cannot be removed",
                &refused,
                "Give the bot Read Message History there",
            )
        })?;
        if edited["attachments"].as_array().is_some_and(|files| files.len() == 1) {
            Ok("its button is removed, and its picture stays".into())
        } else {
            Err(Problem::new(
                "removing its button lost its picture, so old turns would have no board",
                "Please report it",
            ))
        }
    }

    async fn shrink(&self, message: MessageId) -> Finding {
        let strip = async || self.channels.strip(self.channel, message, Some(NAME)).await;
        let shrunk = patiently(strip).await.map_err(|refused| {
            failed("it cannot be shrunk to a line of text", &refused, "Please report it")
        })?;
        if shrunk["attachments"].as_array().is_some_and(Vec::is_empty) {
            Ok("it shrinks to a line of text, as an old board does".into())
        } else {
            Err(Problem::new(
                "shrinking it left its picture, so every turn's board would stay",
                "Please report it",
            ))
        }
    }

    async fn post_silently(&mut self) -> Finding {
        let silent = Message { is_silent: true, ..NAME.to_owned().into() };
        self.post(self.channel, &silent, Nonce::random()).await.map_err(|refused| {
            failed("a silent message cannot be posted", &refused, "Please report it")
        })?;
        Ok("a message is posted without a sound".into())
    }

    async fn repeat(&mut self, board: &Message, nonce: Nonce, first: MessageId) -> Finding {
        let second = self.post(self.channel, board, nonce).await;
        if second.map_err(|refused| {
            failed("the board cannot be sent again", &refused, "Please report it")
        })? == first
        {
            Ok("sending it again posts nothing more".into())
        } else {
            Err(Problem::new(
                "sending it again posted it twice, as every retry would",
                "If the bot is behind a proxy, check that. Otherwise please report it",
            ))
        }
    }

    async fn open_thread(&mut self, from: MessageId) -> Finding {
        let opened = patiently(async || {
            self.channels.create_thread(self.channel, Some(from), NAME, Urgency::Turn).await
        })
        .await;
        let remedy = "Give the bot Create Public Threads there. A thread or a voice chat cannot have threads, so name a text channel";
        let thread =
            opened.map_err(|refused| failed("no thread can be opened", &refused, remedy))?;
        self.thread = Some(thread);
        let posted = self.post(thread, &NAME.to_owned().into(), Nonce::random()).await;
        posted.map_err(|refused| {
            failed(
                "nothing can be posted in a thread",
                &refused,
                "Give the bot Send Messages in Threads there",
            )
        })?;
        Ok("a thread is opened, and posted in".into())
    }

    async fn clean_up(&self) -> Finding {
        let mut left = vec![];
        for &(channel, message) in self.messages.iter().rev() {
            left.extend(
                self.send(LightMethod::Delete, message_route(channel, message), None).await.err(),
            );
        }
        let mut done = "all is deleted";
        if let Some(thread) = self.thread {
            let route = Route::Channel { channel_id: snowflake(thread.0) };
            // Deleting a thread needs Manage Threads, which the bot does not ask for.
            if self.send(LightMethod::Delete, route, None).await.is_err() {
                done = "the messages are deleted, and the empty thread is archived";
                left.extend(
                    self.send(LightMethod::Patch, route, Some(json!({ "archived": true })))
                        .await
                        .err(),
                );
            }
        }
        match left.first() {
            None => Ok(done.into()),
            Some(refused) => Err(Problem::new(
                format!("something is left ({refused})"),
                "Delete what says “hivewatch check” by hand",
            )),
        }
    }

    async fn send(
        &self,
        method: LightMethod,
        route: Route<'_>,
        body: Option<serde_json::Value>,
    ) -> Result<(), Refused> {
        let request = || match &body {
            Some(body) => payload::request(method, route, body),
            None => Request::new(route, method),
        };
        self.channels.rest.with_retries(request).await.map(drop)
    }
}
