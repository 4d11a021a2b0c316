//! `/play` and `/join`.

use super::problem::{Problem, Result};
use super::{Chat, Invocation, Reply, Request, Value, announced, games};
use crate::host::Proposal;
use crate::rules::Kind;
use crate::session::{Action, Terms};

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
        let terms = Terms {
            starter: request.user(),
            language: request.language,
            rated: command.flag("rated").unwrap_or(true),
        };
        let proposal = Proposal { channel: request.channel, terms, setup, seat, invited };
        Ok(announced(request, self.host.open(&request.caller, &proposal).await?))
    }

    pub(super) async fn join(&self, request: &Request) -> Result<Reply> {
        self.act(request, self.game_here(request).await?.id, Action::Join).await
    }
}
