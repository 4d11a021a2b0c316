//! Commands, controls and wording, the same for every front end.
//!
//! A front end turns its events into [`Request`]s, and shows the [`Reply`] and [`Message`]s that come
//! back. Text is in Discord's flavour of Markdown.

#[macro_use]
mod words;

mod admin;
mod announce;
mod board;
mod cast;
pub mod commands;
mod control;
mod games;
mod help;
mod leaderboard;
mod lobby;
mod message;
mod picker;
mod problem;
mod request;
mod text;
mod turn;
mod upload;

use std::sync::Arc;

pub use announce::Style;
pub use board::picture_of;
pub use message::{Button, Choice, File, Message, Reply, Row, Tone};
pub use problem::apology;
pub use request::{Input, Invocation, Request, Value};
pub use upload::{LARGEST_UPLOAD, Upload};
pub use words::phrase;

use self::control::Control;
use self::problem::{Problem, Result};
use crate::host::{self, Host};
use crate::ids::GameId;
use crate::session::Action;
use crate::store::{Hosted, Owed};

/// Answers requests and words notices.
pub struct Chat {
    host: Arc<Host>,
}

impl Chat {
    pub fn new(host: Arc<Host>) -> Self {
        Self { host }
    }

    /// Carries out a request. Whatever goes wrong is explained in the reply.
    pub async fn handle(&self, request: Request) -> Reply {
        let handled = match &request.input {
            Input::Command(command) => self.command(&request, command).await,
            Input::Control { id, .. } => self.control(&request, id).await,
            Input::Complete { command, field } => {
                return Reply::Choices(
                    self.suggest(&request, command, field).await.unwrap_or_default(),
                );
            }
        };
        handled.unwrap_or_else(|problem| problem.reply(request.language))
    }

    async fn command(&self, request: &Request, command: &Invocation) -> Result<Reply> {
        match command.path.split_once(' ').unwrap_or((&command.path, "")) {
            ("play", game) => self.play(request, game, command).await,
            ("join", _) => self.join(request).await,
            ("move", _) => self.make_move(request, command).await,
            ("board", _) => self.show_board(request).await,
            ("resign", _) => self.ask_to_resign(request).await,
            ("export", _) => self.export(request).await,
            ("leaderboard", _) => self.leaderboard(request, command).await,
            ("help", _) => help::page(request.language, command.text("topic")).await,
            ("admin", subcommand) => self.admin(request, subcommand, command).await,
            _ => Err(Problem::Unknown),
        }
    }

    async fn control(&self, request: &Request, id: &str) -> Result<Reply> {
        match Control::decode(id).ok_or(Problem::Unknown)? {
            Control::Join(game) => self.act(request, game, Action::Join).await,
            Control::Decline(game) => self.act(request, game, Action::Decline).await,
            Control::Resign(game) => self.act(request, game, Action::Leave).await,
            Control::Pick(game, prompt, step) => self.pick(request, game, prompt, &step).await,
            Control::Play(game, prompt, typed) => {
                self.play_typed(request, &self.game(request, game).await?, prompt, &typed).await
            }
            Control::Help(topic) => help::page(request.language, Some(&topic)).await,
            Control::Cancel => Ok(Reply::Panel(say!(request.language, "cancelled").into())),
        }
    }

    async fn suggest(
        &self,
        request: &Request,
        command: &Invocation,
        field: &str,
    ) -> Result<Vec<Choice>> {
        match command.path.as_str() {
            "move" => self.suggest_move(request, command, field).await,
            _ => Ok(vec![]),
        }
    }

    async fn act(&self, request: &Request, game: GameId, action: Action) -> Result<Reply> {
        Ok(announced(request, self.host.act(&request.caller, game, action).await?))
    }

    /// A game of the asker's server.
    async fn game(&self, request: &Request, id: GameId) -> Result<Hosted> {
        let game = self.host.store().game(id).await?;
        Ok(game.filter(|game| game.server == request.caller.server).ok_or(host::Error::NoGame)?)
    }

    /// The game being played where the request came from.
    async fn game_here(&self, request: &Request) -> Result<Hosted> {
        Ok(self.host.store().game_in(request.channel).await?.ok_or(host::Error::NoGame)?)
    }
}

/// The reply to a request that changed something, and so owes the channel an announcement.
fn announced(request: &Request, owed: Option<Owed>) -> Reply {
    match owed {
        Some(owed) if request.is_from_panel() => {
            Reply::Close(owed, say!(request.language, "done").into())
        }
        Some(owed) => Reply::Announce(owed, say!(request.language, "done").into()),
        None => Reply::Panel(say!(request.language, "done-queued").into()),
    }
}
