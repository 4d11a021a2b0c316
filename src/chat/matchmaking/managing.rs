//! An admin's list of a server's requests, and ending someone's.

use super::controls::FindControl;
use crate::chat::base::names::{Called, link};
use crate::chat::base::text::dotted;
use crate::chat::base::{Button, Message, Reply, Row, Tone, say};
use crate::chat::handling::{Context, Result, person};
use crate::chat::views::requests::{by_people, terms};
use crate::host::{FindRequest, matchmaking};

pub async fn show(context: &Context<'_>) -> Result<Reply> {
    let &Context { host, caller, language, chosen, .. } = context;
    let admin = caller.as_admin()?;
    let mut lines = vec![];
    if let Some(member) = chosen.map(|value| person(language, value)).transpose()? {
        let name = Called::person(language, member).bold;
        lines.push(if matchmaking::end_requests(host, admin, member.id).await? {
            say!(language, "find-ended", name = name)
        } else {
            say!(language, "find-had-none", name = name)
        });
    }
    let requests = matchmaking::requests_in(host, admin).await?;
    lines.push(say!(language, "find-all", count = requests.len()));
    let describe = |request: &FindRequest| {
        let paused = request.terms.pause.map(|_| "⏸️".to_owned());
        dotted([terms(language, request), link(request.channel), paused.unwrap_or_default()])
    };
    lines.extend(by_people(host, caller.server, language, &requests, describe).await?);
    let mut message = Message::from(lines.join("\n"));
    message.rows.push(Row::people(say!(language, "find-end-menu"), &FindControl::Manage));
    Ok(Reply::Panel(message.with_buttons([Button::new(
        Tone::Plain,
        say!(language, "button-back"),
        &FindControl::Show,
    )])))
}
