//! `/play` and `/join`.

use super::problem::{Problem, Result};
use super::{Chat, Invocation, Reply, Request, Value, announced, games, upload};
use crate::host::{Proposal, Start};
use crate::rules::Kind;
use crate::session::{Action, Stakes, Terms};

impl Chat {
    pub(super) async fn play(
        &self,
        request: &Request,
        game: &str,
        command: &Invocation,
    ) -> Result<Reply> {
        let mut invited = vec![];
        for option in ["opponent", "opponent2", "opponent3"] {
            match command.get(option) {
                Some(Value::Person(member)) => invited.push(member.clone()),
                Some(Value::Bot) => return Err(say!(request.language, "challenged-bot").into()),
                _ => {}
            }
        }
        let kind = Kind::from_key(game).ok_or(Problem::Unknown)?;
        let (setup, seat) =
            games::read_options(kind, command, invited.len()).ok_or(Problem::Unknown)?;
        let (start, stakes) = match command.get("record") {
            Some(Value::File(upload)) => (
                Start::Continued(upload::read(request.language, kind, upload).await?),
                Stakes::Continued,
            ),
            _ if command.flag("rated") == Some(false) => (Start::New(setup), Stakes::Casual),
            _ => (Start::New(setup), Stakes::Rated),
        };
        let server = self.host.store().server(request.caller.server).await?;
        let terms = Terms {
            starter: request.user(),
            language: server.language.unwrap_or(request.language),
            stakes,
        };
        let proposal = Proposal { channel: request.channel, terms, start, seat, invited };
        Ok(announced(request, self.host.open(&request.caller, &proposal).await?))
    }

    pub(super) async fn join(&self, request: &Request) -> Result<Reply> {
        self.act(request, self.game_here(request).await?.id, Action::Join).await
    }
}
