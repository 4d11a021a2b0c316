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
mod herald;
mod leaderboard;
mod lobby;
mod message;
mod my_games;
mod picker;
mod place;
mod problem;
mod profile;
mod request;
mod settings;
mod text;
mod times;
mod turn;
mod upload;

use std::sync::Arc;

pub use announce::Style;
pub use board::picture_of;
pub use message::{Button, Choice, File, Message, Reply, Row, Tone};
pub use place::{Permission, Place, PlaceKind};
pub use problem::apology;
pub use request::{Input, Invocation, Request, Value};
pub use upload::{LARGEST_UPLOAD, Upload};
pub use words::phrase;

use self::control::Control;
use self::problem::{Problem, Result};
use crate::host::{self, Host};
use crate::ids::{GameId, Language};
use crate::session::{Action, Offer, Venue};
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
        let (obstacle, handled) = match &request.input {
            Input::Command(command) => {
                (self.look_around(&request).await, self.command(&request, command).await)
            }
            Input::Control { id, .. } => {
                (self.look_around(&request).await, self.control(&request, id).await)
            }
            Input::Complete { command, field } => {
                return Reply::Choices(
                    self.suggest(&request, command, field).await.unwrap_or_default(),
                );
            }
        };
        let mut reply = handled.unwrap_or_else(|problem| problem.reply(request.language));
        if let (Some(obstacle), Reply::Private(message) | Reply::Panel(message)) =
            (obstacle, &mut reply)
        {
            message.add_line(&say!(request.language, "channel-paused", obstacle = obstacle));
        }
        reply
    }

    /// A request shows whether its channel can be posted in. If messages are waiting for that, this
    /// lets them go, or says what is still in their way.
    async fn look_around(&self, request: &Request) -> Option<String> {
        let Err(obstacle) = request.place.check(request.language, Venue::Here) else {
            // If the store is failing, the request itself is about to say so.
            let _ = self.host.note_channel(request.channel, true).await;
            return None;
        };
        self.host.store().is_paused(request.channel).await.ok()?.then_some(obstacle)
    }

    async fn command(&self, request: &Request, command: &Invocation) -> Result<Reply> {
        match command.path.split_once(' ').unwrap_or((&command.path, "")) {
            ("play", game) => self.play(request, game, command).await,
            ("join", _) => self.join(request).await,
            ("move", _) => self.make_move(request, command).await,
            ("board", _) => self.show_board(request).await,
            ("resign", _) => self.ask_to_resign(request).await,
            ("draw", _) => self.offer(request, Offer::Draw).await,
            ("undo", _) => self.offer(request, Offer::Undo).await,
            ("games", _) => self.my_games(request).await,
            ("settings", subcommand) => self.settings(request, subcommand, command).await,
            ("export", _) => self.export(request).await,
            ("leaderboard", _) => self.leaderboard(request, command).await,
            ("profile", _) => self.profile(request, command).await,
            ("help", _) => help::page(request.language, command.text("topic")).await,
            ("admin", subcommand) => self.admin(request, subcommand, command).await,
            _ => Err(Problem::Unknown),
        }
    }

    async fn control(&self, request: &Request, id: &str) -> Result<Reply> {
        match Control::decode(id).ok_or(Problem::Unknown)? {
            Control::Join(game) => self.take_seat(request, &self.game(request, game).await?).await,
            Control::Withdraw(game) => self.act(request, game, Action::Withdraw).await,
            Control::Answer(game, prompt, offer, accept) => {
                self.act(request, game, Action::Answer(offer, prompt, accept)).await
            }
            Control::Claim(game) => self.act(request, game, Action::Claim).await,
            Control::GiveTime(game) => self.act(request, game, Action::GiveTime).await,
            Control::Rematch(game) => self.rematch(request, game).await,
            Control::Relocate(game) => self.relocate(request, game).await,
            Control::Decline(game) => self.act(request, game, Action::Decline).await,
            Control::Resign(game) => self.act(request, game, Action::Leave).await,
            Control::Pick(game, prompt, step) => self.pick(request, game, prompt, &step).await,
            Control::Play(game, prompt, typed) => {
                self.play_typed(request, &self.game(request, game).await?, prompt, &typed).await
            }
            Control::Hint(game, prompt) => self.hint(request, game, prompt).await,
            Control::Help(topic) => help::page(request.language, Some(&topic)).await,
            Control::Leaderboard(ladder, page) => self.turn_page(request, ladder, page).await,
            Control::Show(game) => self.show_past_game(request, game).await,
            Control::Export(game) => self.export_past_game(request, game).await,
            Control::CloseSeason(season) => self.close_season(request, season).await,
            Control::Forget => self.forget(request).await,
            Control::Cancel => Ok(Reply::Panel(say!(request.language, "cancelled").into())),
        }
    }

    async fn suggest(
        &self,
        request: &Request,
        command: &Invocation,
        field: &str,
    ) -> Result<Vec<Choice>> {
        let typed = command.text(field).unwrap_or_default();
        match (command.path.as_str(), field) {
            ("move", _) => self.suggest_move(request, command, field).await,
            (_, "clock") => Ok(times::suggest_clocks(request.language, typed)),
            (_, "season") => self.suggest_seasons(request, typed).await,
            (_, "zone") => Ok(settings::suggest_zones(typed)),
            _ => Ok(vec![]),
        }
    }

    async fn act(&self, request: &Request, game: GameId, action: Action) -> Result<Reply> {
        Ok(announced(request, self.host.act(&request.caller, game, action).await?))
    }

    async fn offer(&self, request: &Request, offer: Offer) -> Result<Reply> {
        self.act(request, self.game_here(request).await?.id, Action::Offer(offer)).await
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
        Some(owed) if request.is_from_panel() || owed.channel != request.channel => {
            Reply::Close(owed, say!(request.language, "done").into())
        }
        Some(owed) => Reply::Announce(owed, say!(request.language, "done").into()),
        None => Reply::Panel(say!(request.language, "done-queued").into()),
    }
}

/// Asks before something that cannot be taken back.
fn confirmation(language: Language, question: String, control: &Control) -> Reply {
    Reply::Private(Message::from(question).with_buttons([
        Button::new(Tone::Danger, say!(language, "button-confirm"), control),
        Button::new(Tone::Plain, say!(language, "button-cancel"), &Control::Cancel),
    ]))
}
