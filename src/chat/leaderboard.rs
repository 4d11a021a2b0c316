//! `/leaderboard`.

use super::cast::{bold, name_of};
use super::problem::Result;
use super::{Chat, Invocation, Reply, Request, games};
use crate::rules::Kind;

impl Chat {
    pub(super) async fn leaderboard(
        &self,
        request: &Request,
        command: &Invocation,
    ) -> Result<Reply> {
        let (language, server, store) =
            (request.language, request.caller.server, self.host.store());
        let kind = command.text("game").and_then(Kind::from_key).unwrap_or(Kind::Hive);
        let leaders = store.leaders(server, kind, 10).await?;
        let members = store
            .members(server, &leaders.iter().map(|&(user, _)| user).collect::<Vec<_>>())
            .await?;
        let mut lines =
            vec![say!(language, "leaderboard-title", game = games::name(language, kind))];
        for (place, (user, rating)) in (1_u32..).zip(&leaders) {
            let name = members
                .iter()
                .find(|member| member.id == *user)
                .map(|member| bold(&name_of(member)));
            lines.push(format!(
                "{} · {}",
                say!(language, "placed", place = place, name = name.unwrap_or_default()),
                rating.shown()
            ));
        }
        if leaders.is_empty() {
            lines.push(say!(language, "leaderboard-empty"));
        }
        Ok(Reply::Public(lines.join("\n").into()))
    }
}
